//! Bidding for items with chips. The winner of each pays the loser, and a marker settles ties.

use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::{Solution, Solver, State, Turn, refuse_prefix};
use crate::explain::pages::{self, Working};
use crate::explain::{Chapter, Entry, Page, Picture, Piece, RowStyle, render};
use crate::games::Part;
use crate::games::family::{Build, Family};
use crate::games::impartial::LARGEST_NUMBER;
use crate::games::plain_parts::read_numbers;
use crate::text::{Fallible, Text, Tone};
use crate::theory::{Method, Quota};

pub const FAMILY: Family = Family {
    usage: "bidding",
    summary: || msg!("bidding-rule"),
    examples: &[("bidding", "3,2,3"), ("bidding", "2,4,1")],
    build: Build::Minimax(|_, prefix| {
        refuse_prefix(prefix, "bidding").map(|()| Arc::new(Bidding::default()) as Arc<dyn Solver>)
    }),
};

/// Items times the square of the chips.
const MOST_WORK: u64 = 200_000_000;
const MOST_ITEMS: u64 = 100_000;
const MOST_SHOWN: usize = 10;
const MOST_IN_CLUE: usize = 24;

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
    fn with_layers<T>(&self, part: &Part, read: impl FnOnce(&[Layer]) -> T) -> Fallible<T> {
        let (items, total) = (part[0], part[1] + part[2]);
        if items > MOST_ITEMS || (total + 1).saturating_pow(2).saturating_mul(items.max(1)) > MOST_WORK {
            return Err(msg!("bidding-too-large", items = MOST_ITEMS, limit = MOST_WORK));
        }
        let (mut layers, size) = (self.layers.lock().unwrap_or_else(PoisonError::into_inner), total as usize + 1);
        if layers.first().is_none_or(|first| first.len() != size) {
            *layers = vec![vec![[0, 0]; size]];
        }
        let mut budget = Quota(MOST_WORK);
        for done in layers.len()..=items as usize {
            budget.spend(size * size).ok_or_else(crate::theory::work::interruption)?;
            let best = |chips| {
                [false, true]
                    .map(|has_marker| guarantees(&layers[done - 1], chips, has_marker).into_iter().max().unwrap_or(0))
            };
            let layer = (0..size).map(best).collect();
            layers.push(layer);
        }
        Ok(read(&layers[..=items as usize]))
    }
}

fn numbers(row: impl Iterator<Item = (i32, Tone)>) -> impl Iterator<Item = Entry> {
    row.map(|(number, tone)| Entry::of(format!("{number:>2}"), tone))
}

/// The scores with fewer items, which the matrix reads.
fn table_page(layers: &[Layer], chips: usize) -> Page {
    let (mut working, columns) = (Working::default(), render::window(layers[0].len(), chips, MOST_SHOWN + 3));
    let header = [Entry::of(msg!("bidding-chips"), Tone::Faint)]
        .into_iter()
        .chain(numbers(columns.clone().map(|chips| (chips as i32, Tone::Faint))));
    working.row(header.collect(), msg!("bidding-table-method"));
    for (items, layer) in layers.iter().enumerate().skip(layers.len().saturating_sub(5)) {
        for has_marker in [true, false].into_iter().take(if items == 0 { 1 } else { 2 }) {
            let label =
                if has_marker { msg!("bidding-with-marker", items) } else { msg!("bidding-without-marker", items) };
            let scores =
                numbers(layer[columns.clone()].iter().map(|scores| (scores[usize::from(has_marker)], Tone::Plain)));
            let caption = if items == 0 { msg!("bidding-no-items") } else { msg!("bidding-row", label = &label) };
            working.row([Entry::of(label, Tone::Accent)].into_iter().chain(scores).collect(), caption);
        }
    }
    working.page(msg!("bidding-table"))
}

fn matrix_page(next: &Layer, chips: usize) -> Page {
    let (mut working, least) = (Working::default(), guarantees(next, chips, true));
    let (theirs, best) = (0..(next.len() - chips).min(MOST_SHOWN + 2), least.iter().position_max().unwrap_or(0));
    let header = [Entry::of(msg!("bidding-their-bid"), Tone::Faint)]
        .into_iter()
        .chain(numbers(theirs.clone().map(|bid| (bid as i32, Tone::Faint))));
    working.row(header.chain([Entry::of("min", Tone::Faint)]).collect(), msg!("bidding-matrix-method"));
    for bid in (0..=chips).take(MOST_SHOWN).chain([best]).unique() {
        let results = theirs.clone().map(|theirs| result(next, chips, true, bid, theirs));
        let results = numbers(results.map(|score| (score, if score == least[bid] { Tone::Lit } else { Tone::Plain })));
        let row = [Entry::of(msg!("bidding-my-bid", bid), Tone::Accent)].into_iter().chain(results);
        let caption = msg!("bidding-bid", bid, left = chips - bid, least = least[bid].to_string());
        working.row(row.chain(numbers([(least[bid], Tone::Strong)].into_iter())).collect(), caption);
    }
    working.remark(msg!("bidding-best", bid = best, score = least[best].to_string()));
    let scores = |marker: usize| next.iter().take(MOST_IN_CLUE).map(|scores| scores[marker]).join(" ");
    working.clues(
        msg!("bidding-clue-next", held = scores(1), lost = scores(0)),
        msg!("bidding-clue-least", least = least.iter().take(MOST_IN_CLUE).join(", ")),
    );
    working.page(msg!("bidding-matrix"))
}

impl Solver for Bidding {
    fn spec(&self) -> String {
        "bidding".to_owned()
    }

    fn name(&self) -> Text {
        msg!("bidding-name")
    }

    fn rule(&self) -> Text {
        msg!("bidding-rule")
    }

    fn why_no_value(&self) -> Text {
        msg!("no-value-scoring")
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let numbers = read_numbers(text, LARGEST_NUMBER)?;
        if numbers.len() == 3 { Ok(vec![numbers.into()]) } else { Err(msg!("bidding-form")) }
    }

    fn write_part(&self, part: &Part) -> String {
        part.iter().join(",")
    }

    /// The labels are symbols, since a piece's label is not translated. The rule explains them.
    fn pieces(&self, state: &State, _preview: Option<&Turn>) -> Vec<Piece> {
        let piece = |((label, style), &size): ((&str, RowStyle), &u64)| Piece {
            label: label.to_owned(),
            caption: size.to_string(),
            picture: Picture::row(style, size, None),
            selected: false,
        };
        [("n", RowStyle::Heap), ("A", RowStyle::Pins), ("B", RowStyle::Pins)]
            .into_iter()
            .zip(&state.parts[0])
            .map(piece)
            .collect()
    }

    fn solve(&self, state: &State) -> Fallible<Solution> {
        let part = &state.parts[0];
        self.with_layers(part, |layers| {
            Solution::of_score(layers[part[0] as usize][part[1] as usize][1].into(), Method::Search)
        })
    }

    fn derive(self: Arc<Self>, state: &State) -> Fallible<Vec<Chapter>> {
        let chips = state.parts[0][1] as usize;
        self.with_layers(&state.parts[0], |layers| {
            let pages = match &layers[..layers.len() - 1] {
                [] => vec![table_page(layers, chips)],
                earlier @ [.., next] => vec![table_page(earlier, chips), matrix_page(next, chips)],
            };
            pages.into_iter().map(Chapter::Page).chain([pages::note(msg!("bidding-note"))]).collect()
        })
    }

    fn turns(&self, _state: &State) -> Option<Vec<Turn>> {
        None
    }

    fn describe(&self, _state: &State, _turn: &Turn) -> Text {
        self.move_forms()
    }

    fn move_forms(&self) -> Text {
        msg!("scoring-not-played")
    }
}
