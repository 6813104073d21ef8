//! Turning Corners: coins on a grid, where a head at x,y is worth the nim product of x and y.

mod teaching;

use std::sync::Arc;

use itertools::Itertools;

use super::turning::{TURN_VERBS, toggled};
use crate::games::family::{Build, Family};
use crate::rules::{Handles, Leaves, Notation, Options, Part, Player, Rules, Shape, after_verb, whole};
use crate::solve::{OptionMatches, Valued, Values};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error, nim_inverse, nim_product, nim_sum};

pub const FAMILY: Family = Family {
    usage: "corners",
    summary: || msg!("corners-rule"),
    examples: &[("corners", "2,3 3,1 1,2"), ("corners", "4,2"), ("corners", "1,1 2,5")],
    build: Build::Rules(|_| {
        let game = Arc::new(Corners);
        Ok(Blueprint::new(&game, msg!("corners-name"), msg!("corners-rule"))
            .with_values(&game)
            .with_handles(&game)
            .with_drawing(&game)
            .with_tabling(&game)
            .with_dimensions(2)
            .with_teaching(&game))
    }),
};
/// Finding a head's moves takes a division for each number below its smaller coordinate.
const MOST_DIVISIONS: u64 = 200_000;

type Square = (u64, u64);

/// A part is its heads' coordinates in order, or 0,0 if it has none.
struct Corners;

fn is_on_board(&(x, y): &Square) -> bool {
    x > 0 && y > 0
}

fn heads(part: &[u64]) -> impl Iterator<Item = Square> + Clone {
    part.iter().copied().tuples().filter(is_on_board)
}

fn part_of(heads: impl Iterator<Item = Square>) -> Part {
    heads.pad_using(1, |_| (0, 0)).flat_map(<[u64; 2]>::from).collect()
}

fn turning(part: &Part, (x, y): Square, (a, b): Square) -> Leaves {
    whole(part_of(toggled(heads(part), [(a, b), (a, y), (x, b), (x, y)].into_iter().filter(is_on_board))))
}

/// The head that was picked and the opposite corner, if the coins that changed could be a rectangle's.
fn rectangle(part: &Part, leaves: &Leaves) -> Option<(Square, Square)> {
    let turned = toggled(heads(part), heads(&leaves[0])).collect_vec();
    let (first, head) = (*turned.first()?, *turned.last()?);
    let other = |first: u64, head: u64| if first < head { first } else { 0 };
    Some((head, (other(first.0, head.0), other(first.1, head.1))))
}

impl Rules for Corners {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let part = part.clone();
        Box::new((0..part.len() / 2).flat_map(move |head| self.picks(&part, head)))
    }
}

impl Notation for Corners {
    fn spec(&self) -> String {
        "corners".to_owned()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let numbers = typed::numbers(text)?;
        // A head with a 0 is off the board. It has no move, and its nim product is 0.
        let squares = heads(&numbers).sorted_unstable().collect_vec();
        match squares.iter().tuple_windows().find(|(square, next)| square == next) {
            _ if numbers.is_empty() => Ok(Vec::new()),
            _ if numbers.len() % 2 == 1 && numbers != [0] => {
                Err(msg!("part-incomplete", size = 2_u64, count = numbers.len()))
            }
            Some(((x, y), _)) => Err(msg!("place-repeated", place = format!("{x},{y}"))),
            None => Ok(vec![part_of(squares.into_iter())]),
        }
    }

    fn write_part(&self, part: &Part) -> String {
        part.chunks(2).map(|square| square.iter().join(",")).join(" ")
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        match rectangle(part, leaves) {
            None => Err(msg!("illegal-unchanged")),
            Some((head, corner)) if turning(part, head, corner) != *leaves => Err(msg!("illegal-rectangle")),
            Some(((x, y), _)) if !heads(part).contains(&(x, y)) => Err(msg!("illegal-corner", x, y)),
            Some(_) => Ok(()),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        let places = toggled(heads(part), heads(&leaves[0])).map(|(x, y)| format!("({x},{y})")).collect_vec();
        msg!("coins-turn", count = places.len(), places = places.join(" "))
    }

    fn move_forms(&self) -> Text {
        msg!("forms-corners")
    }

    /// Two opposite corners, in either order.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let corners = typed::numbers(after_verb(text, &TURN_VERBS)?);
        Some(corners.and_then(|corners| match corners[..] {
            [x, y, a, b] if x != a && y != b => Ok(turning(part, (x.max(a), y.max(b)), (x.min(a), y.min(b)))),
            _ => Err(self.move_forms()),
        }))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        rectangle(part, leaves).map(|((x, y), (a, b))| format!("turn {x},{y} {a},{b}"))
    }
}

impl Handles for Corners {
    fn handles(&self, part: &Part) -> Vec<Text> {
        heads(part).map(|(x, y)| msg!("coin-on", place = format!("{x},{y}"))).collect()
    }

    fn picks<'a>(&'a self, part: &Part, head: usize) -> Options<'a> {
        let (part, head) = (part.clone(), (part[2 * head], part[2 * head + 1]));
        Box::new((0..head.0).cartesian_product(0..head.1).map(move |corner| turning(&part, head, corner)))
    }
}

impl Values for Corners {
    fn value(&self, part: &Part, _budget: &Budget) -> Result<Valued, Error> {
        Ok(Valued::by_theorem(nim_sum(heads(part).map(|(x, y)| nim_product(x, y)))))
    }

    /// The four corners are together worth (x ⊕ a) ⊗ (y ⊕ b), so each a has just one b.
    fn options_worth(
        &self,
        part: &Part,
        target: u64,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<OptionMatches>, Error> {
        let change = self.value(part, budget)?.grundy ^ target;
        let mut found = OptionMatches::default();
        for head in heads(part).filter(|_| change != 0) {
            let in_order = |(one, other): Square| if head.0 <= head.1 { (one, other) } else { (other, one) };
            let (small, large) = in_order(head);
            if small > MOST_DIVISIONS.saturating_sub(found.examined) {
                found.incomplete = true;
                found.consider(nim_product(small, large) == change, most, || turning(part, head, (0, 0)));
                continue;
            }
            for below_small in 0..small {
                let below_large = large ^ nim_product(change, nim_inverse(small ^ below_small));
                found.consider(below_large < large, most, || turning(part, head, in_order((below_small, below_large))));
            }
        }
        Ok(Some(found))
    }
}
