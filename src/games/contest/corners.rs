//! Turning Corners: coins on a grid, where a head at x,y is worth the nim product of x and y.

use std::sync::Arc;

use itertools::Itertools;

use super::coins::{TURN_VERBS, coin, toggled};
use crate::explain::pages::Working;
use crate::explain::{Figure, Page, Picture, Piece};
use crate::games::WrongMethodResult;
use crate::games::chart::{TableBuilder, TableShape};
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{Leaves, Options, PartView, Valued, whole};
use crate::games::mistakes::xored;
use crate::games::{Impartial, Part, Shape, notation};
use crate::text::{Fallible, Text, typed};
use crate::theory::{nim_inverse, nim_product, nim_sum};

pub const FAMILY: Family = Family {
    usage: "corners",
    summary: || msg!("corners-rule"),
    examples: &[("corners", "2,3 3,1 1,2"), ("corners", "4,2"), ("corners", "1,1 2,5")],
    build: Build::Rules(|_| Ok(Arc::new(Corners))),
};

/// Finding a head's moves takes a division for each number below its smaller coordinate.
const MOST_DIVISIONS: u64 = 200_000;
const LARGEST_GRID_SIDE: u64 = 16;
const MOST_STEPPED_HEADS: usize = 6;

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

fn grid(part: &Part, after: &Part, selected: Option<Square>) -> Picture {
    let (rows, columns) = heads(part).fold((0, 0), |(rows, columns), (x, y)| (x.max(rows), y.max(columns)));
    Picture::cells((columns, Some(rows)), |y, x| {
        coin(heads(part).contains(&(x, y)), heads(after).contains(&(x, y)), selected == Some((x, y)))
    })
}

fn powers_of_two(number: u64) -> impl Iterator<Item = u64> + Clone {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |power| number & power != 0)
}

impl Impartial for Corners {
    fn spec(&self) -> String {
        "corners".to_owned()
    }

    fn name(&self) -> Text {
        msg!("corners-name")
    }

    fn rule(&self) -> Text {
        msg!("corners-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let part = part.clone();
        Box::new((0..part.len() / 2).flat_map(move |head| self.picks(&part, head)))
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        Ok(Valued::by_theorem(nim_sum(heads(part).map(|(x, y)| nim_product(x, y)))))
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

    fn picture(&self, view: &PartView<'_>) -> Picture {
        grid(view.part, view.after(), view.selected.and_then(|head| heads(view.part).nth(head)))
    }

    /// The four corners are together worth (x ⊕ a) ⊗ (y ⊕ b), so each a has just one b.
    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let (change, mut found) = (self.value(part)?.grundy ^ target, OptionMatches::default());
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
        Ok(found)
    }

    fn chart(&self, parts: &[Part]) -> Option<TableShape> {
        let side = |axis: usize| {
            parts
                .iter()
                .flat_map(|part| part.iter().skip(axis).step_by(2))
                .max()
                .map_or(0, |&most| most.min(LARGEST_GRID_SIDE)) as usize
                + 1
        };
        Some(TableShape::Grid { rows: side(0), columns: side(1) })
    }

    fn atoms(&self, part: &Part) -> Vec<Part> {
        part.chunks(2).map(Part::from_slice).collect()
    }

    fn join_atoms(&self, atoms: Vec<Part>) -> Vec<Part> {
        vec![atoms.into_iter().flatten().collect()]
    }

    fn table_dimensions(&self) -> Option<usize> {
        Some(2)
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            let figure = |lit| vec![Figure::Pieces(vec![Piece::unlabelled(grid(part, part, lit))])];
            (working.figures, working.opens) = (figure(None), tables.opener(part));
            working.remark(msg!("corners-theorem"));
            working.remark(msg!("nim-product-rules"));
            for (x, y) in heads(part).take(MOST_STEPPED_HEADS) {
                let (value, terms) =
                    (nim_product(x, y), powers_of_two(x).cartesian_product(powers_of_two(y)).take(7).collect_vec());
                let (products, values) = (
                    terms.iter().map(|(a, b)| format!("{a}⊗{b}")).join(" ⊕ "),
                    terms.iter().map(|&(a, b)| nim_product(a, b)).join(" ⊕ "),
                );
                let caption = if (2..=6).contains(&terms.len()) && x.max(y) < 256 {
                    msg!("corners-expanded", x, y, products, values, value)
                } else {
                    msg!("corners-value", x, y, value)
                };
                (working.figures, working.opens) = (figure(Some((x, y))), tables.opener(&Part::from_slice(&[x, y])));
                working.line(format!("{x} ⊗ {y} = {value}"), caption);
            }
        }
        vec![working.page(self.name())]
    }

    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        Some(heads(part).map(|(x, y)| (format!("g({x},{y})").into(), nim_product(x, y))).collect())
    }

    fn mistakes(&self, part: &Part) -> Vec<WrongMethodResult> {
        let (value, working) = xored(&heads(part).map(|(x, y)| x.wrapping_mul(y)).collect_vec());
        vec![WrongMethodResult::of_value("plain-product", value, msg!("slip-plain-product", working))]
    }

    fn move_method(&self) -> Option<Text> {
        Some(msg!("corners-method"))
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

    /// Two opposite corners, in either order.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let corners = typed::numbers(notation::after_verb(text, &TURN_VERBS)?);
        Some(corners.and_then(|corners| match corners[..] {
            [x, y, a, b] if x != a && y != b => Ok(turning(part, (x.max(a), y.max(b)), (x.min(a), y.min(b)))),
            _ => Err(self.move_forms()),
        }))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        rectangle(part, leaves).map(|((x, y), (a, b))| format!("turn {x},{y} {a},{b}"))
    }

    fn handles(&self, part: &Part) -> Vec<Text> {
        heads(part).map(|(x, y)| msg!("coin-on", place = format!("{x},{y}"))).collect()
    }

    fn picks<'a>(&'a self, part: &Part, head: usize) -> Options<'a> {
        let (part, head) = (part.clone(), (part[2 * head], part[2 * head + 1]));
        Box::new((0..head.0).cartesian_product(0..head.1).map(move |corner| turning(&part, head, corner)))
    }
}
