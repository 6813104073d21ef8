//! Teaches a bid by the scores with fewer items, and the matrix of both players' bids.

use itertools::Itertools;

use super::{Bidding, Layer, guarantees, result};
use crate::explain::pages::Working;
use crate::explain::{Entry, Page, Picture, Piece, RowStyle, render};
use crate::rules::Position;
use crate::teach::{Drawing, PartView, Teaching};
use crate::text::Tone;
use crate::theory::{Budget, Error};

const MOST_SHOWN: usize = 10;
const MOST_IN_CLUE: usize = 24;

fn numbers(row: impl Iterator<Item = (i32, Tone)>) -> impl Iterator<Item = Entry> {
    row.map(|(number, tone)| Entry::of(format!("{number:>2}"), tone))
}

/// The scores with fewer items, which the matrix reads.
fn table_page(layers: &[Layer], chips: usize) -> Page {
    let mut working = Working::default();
    let columns = render::window(layers[0].len(), chips, MOST_SHOWN + 3);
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
    let theirs = 0..(next.len() - chips).min(MOST_SHOWN + 2);
    let best = least.iter().position_max().unwrap_or(0);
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

impl Drawing for Bidding {
    /// The labels are symbols, since a piece's label is not translated. The rule explains them.
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let piece = |((label, style), &size): ((&str, RowStyle), &u64)| Piece {
            label: label.to_owned(),
            caption: size.to_string(),
            ..Piece::unlabelled(Picture::row(style, size, None))
        };
        let rows = [("n", RowStyle::Heap), ("A", RowStyle::Pins), ("B", RowStyle::Pins)];
        rows.into_iter().zip(views[0].part).map(piece).collect()
    }
}

impl Teaching for Bidding {
    fn position_pages(&self, position: &Position, budget: &Budget) -> Result<Vec<Page>, Error> {
        let part = position.slot(0).part;
        let chips = part[1] as usize;
        let layers = self.layers(part, budget)?;
        Ok(match &layers[..part[0] as usize] {
            [] => vec![table_page(&layers[..1], chips)],
            earlier @ [.., next] => vec![table_page(earlier, chips), matrix_page(next, chips)],
        })
    }
}
