//! Bidding for items with chips. The winner of each pays the loser, and a marker settles ties.

mod open_bids;
mod teaching;

use std::sync::{Arc, Mutex, MutexGuard};

use crate::games::family::{Build, Family};
use crate::rules::{LARGEST_NUMBER, Notation, Options, Part, Play, Player, Position, Rules, Shape, read_numbers};
use crate::solve::{Measures, Solution};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text};
use crate::theory::{Budget, Error, Method, Quota, lock};

pub const FAMILY: Family = Family {
    usage: "bidding",
    summary: || msg!("bidding-rule"),
    examples: &[("bidding", "3,2,3"), ("bidding", "2,4,1")],
    build: Build::Rules(|_| {
        let game = Arc::new(Bidding::default());
        let blueprint = Blueprint::new(&game, msg!("bidding-name"), msg!("bidding-rule"));
        Ok(blueprint
            .with_note(msg!("bidding-note"))
            .with_measures(&game)
            .with_drawing(&game)
            .with_teaching(&game)
            .played_as(open_bids::game))
    }),
};

/// Items times the square of the chips.
const MOST_WORK: u64 = 200_000_000;
const MOST_ITEMS: u64 = 100_000;

/// My score by my chips: first when they hold the marker, then when I do.
type Layer = Vec<[i32; 2]>;

#[derive(Default)]
struct Bidding {
    /// A layer for each number of items, for the total of chips that was last asked about.
    layers: Mutex<Vec<Layer>>,
}

/// My score if I bid `mine` and they bid `theirs`, with `next` for the items after this one.
fn result(next: &Layer, chips: usize, has_marker: bool, mine: usize, theirs: usize) -> i32 {
    let marker = usize::from(has_marker != (mine == theirs));
    if mine > theirs || (mine == theirs && has_marker) {
        1 + next[chips - mine][marker]
    } else {
        next[chips + theirs][marker] - 1
    }
}

/// For each of my bids, the least that I score whatever theirs is.
fn guarantees(next: &Layer, chips: usize, has_marker: bool) -> Vec<i32> {
    let (most_theirs, mut outbid) = (next.len() - 1 - chips, i32::MAX);
    let mut least = vec![0; chips + 1];
    // All their lower bids come to the same, and their higher ones are gathered on the way down.
    for bid in (0..=chips.max(most_theirs)).rev() {
        if let Some(least) = least.get_mut(bid) {
            let others = [0, bid.min(most_theirs)].map(|theirs| result(next, chips, has_marker, bid, theirs));
            *least = outbid.min(others[0]).min(others[1]);
        }
        if (1..=most_theirs).contains(&bid) {
            outbid = outbid.min(result(next, chips, has_marker, 0, bid));
        }
    }
    least
}

impl Bidding {
    /// The layers up to the part's number of items, and perhaps beyond.
    fn layers(&self, part: &Part, budget: &Budget) -> Result<MutexGuard<'_, Vec<Layer>>, Error> {
        let items = part[0];
        let size = part[1] + part[2] + 1;
        if items > MOST_ITEMS || size.saturating_pow(2).saturating_mul(items.max(1)) > MOST_WORK {
            return Err(Error::TooLarge(msg!("bidding-too-large", items = MOST_ITEMS, limit = MOST_WORK)));
        }
        let size = size as usize;
        let mut layers = lock(&self.layers);
        if layers.first().is_none_or(|first| first.len() != size) {
            *layers = vec![vec![[0, 0]; size]];
        }
        let mut quota = Quota::new(MOST_WORK, budget);
        for done in layers.len()..=items as usize {
            quota.spend(size * size)?;
            let best =
                |chips, has_marker| guarantees(&layers[done - 1], chips, has_marker).into_iter().max().unwrap_or(0);
            let layer = (0..size).map(|chips| [best(chips, false), best(chips, true)]).collect();
            layers.push(layer);
        }
        Ok(layers)
    }
}

impl Rules for Bidding {
    /// The items, my chips and theirs.
    fn shape(&self) -> Shape {
        Shape::Numbers(3)
    }

    fn moves<'a>(&'a self, _part: &Part, _player: Player) -> Options<'a> {
        Box::new(std::iter::empty())
    }

    fn play(&self) -> Play {
        Play::Bidding
    }
}

impl Notation for Bidding {
    fn spec(&self) -> String {
        "bidding".to_owned()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let numbers = read_numbers(text, LARGEST_NUMBER)?;
        if numbers.len() == 3 { Ok(vec![numbers.into()]) } else { Err(msg!("bidding-form")) }
    }

    fn move_forms(&self) -> Text {
        msg!("scoring-not-played")
    }
}

impl Measures for Bidding {
    fn solve(&self, position: &Position, budget: &Budget) -> Result<Option<Solution>, Error> {
        let part = position.slot(0).part;
        let [_, with_marker] = self.layers(part, budget)?[part[0] as usize][part[1] as usize];
        Ok(Some(Solution::of_score(with_marker.into(), Method::Search)))
    }
}
