//! Draws the leaves, and fills in the tree above them: once for the winner, and once for the fragility.

use itertools::Itertools;

use super::{Costs, Golden, first_moves_at, levels, levels_over};
use crate::explain::{Cell, Clues, Entry, Face, Figure, Mark, Page, Picture, Piece, Place, Slide, Spot, Square};
use crate::rules::Position;
use crate::solve::Measure;
use crate::teach::{Drawing, PartView, Teaching};
use crate::text::{Text, Tone};
use crate::theory::{Budget, Error, Outcome};

/// A deeper tree is drawn only down to the level of this many nodes.
const WIDEST_LEVEL: usize = 16;
const MOST_DRAWN_LEAVES: usize = 32;
const NODE_WIDTH: usize = 3;

/// The tree, filled in from the bottom up to the level `done`.
fn tree(position: &Position, levels: &[Vec<Costs>], done: usize, entry: &dyn Fn(Costs) -> u64) -> Figure {
    let width = levels.last().map_or(1, Vec::len) * NODE_WIDTH;
    let row = |(depth, level): (usize, &Vec<Costs>)| {
        let span = width / level.len();
        let node = |&costs: &Costs| {
            let text = if depth < done { "?".to_owned() } else { entry(costs).to_string() };
            let arms = (span / 2).saturating_sub(1).max(text.len());
            format!("{:^span$}", if depth + 1 == levels.len() { text } else { format!("╭{text:─^arms$}╮") })
        };
        let mover = match first_moves_at(depth, position.turn) {
            _ if level.len() == position.slot(0).part.len() => msg!("golden-leaves"),
            true => msg!("golden-first"),
            false => msg!("golden-second"),
        };
        vec![
            Entry::of(mover, Tone::Faint),
            Entry::of(level.iter().map(node).join(""), if depth == done { Tone::Lit } else { Tone::Plain }),
        ]
    };
    Figure::Rows { rows: levels.iter().enumerate().map(row).collect(), current: Some(done) }
}

/// `caption` is told whether the first player moves at a level.
fn page(
    position: &Position,
    name: Text,
    entry: &dyn Fn(Costs) -> u64,
    [method, entries, ending]: [Text; 3],
    caption: impl Fn(bool) -> Text,
) -> Page {
    let levels = levels(position).into_iter().take_while(|level| level.len() <= WIDEST_LEVEL).collect_vec();
    let (bottom, slide) =
        (levels.len() - 1, |done, caption| Slide::new(vec![tree(position, &levels, done, entry)], caption));
    let opening =
        method.clone().then_maybe((position.slot(0).part.len() > WIDEST_LEVEL).then(|| msg!("golden-deeper")));
    let steps = (0..bottom).rev().map(|depth| slide(depth, caption(first_moves_at(depth, position.turn))));
    let level = |depth: usize| {
        msg!(
            "golden-clue",
            depth,
            entries = &entries,
            nodes = levels[depth].iter().map(|&costs| entry(costs)).join(" ")
        )
    };
    let clues =
        Clues { idea: Some(method), values: level(bottom.min(2)), almost: level(bottom.min(1)), almost_move: None };
    Page {
        name,
        slides: [slide(bottom, opening)].into_iter().chain(steps).chain([slide(0, ending)]).collect(),
        cover: None,
        clues: Some(clues),
    }
}

impl Drawing for Golden {
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let view = &views[0];
        let kept = view.after();
        let is_dropped = |place: usize| (place < kept.len()) != view.part.starts_with(kept);
        let leaf = |(place, leaf): (usize, &u64)| match is_dropped(place) {
            true => Square { cell: Cell::new("·", Tone::Lit), face: Face::Gone },
            false => Cell::new(leaf, Tone::Strong).into(),
        };
        let picture = match view.part.len() {
            ..=MOST_DRAWN_LEAVES => Picture::Halves(view.part.iter().enumerate().map(leaf).collect()),
            _ => Picture::Nothing,
        };
        vec![Piece { label: String::new(), selected: view.selected.is_some(), ..view.piece(picture) }]
    }

    /// The leaf that play from each inner node ends on.
    fn values(&self, view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        if view.part.len() > MOST_DRAWN_LEAVES {
            return Vec::new();
        }
        let mut inner = levels_over(view.part, view.turn);
        inner.pop();

        let level = |(depth, nodes): (usize, Vec<Costs>)| {
            nodes
                .into_iter()
                .enumerate()
                .map(move |(node, [_, to_one])| ((depth, node), Mark::Value(u64::from(to_one == 0))))
        };
        inner.into_iter().enumerate().flat_map(level).collect()
    }

    /// The root, with a child on each side beneath it.
    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        Some(match view.preview {
            None => (0, 1),
            Some(_) if view.part.starts_with(view.after()) => (1, 0),
            Some(_) => (1, 2),
        })
    }
}

impl Teaching for Golden {
    fn position_pages(&self, position: &Position, _budget: &Budget) -> Result<Vec<Page>, Error> {
        let root = levels(position)[0][0];
        let (is_one, flips) = (root[1] == 0, root[0] + root[1]);
        let words = [msg!("golden-method"), msg!("golden-results"), Outcome::wins_if(is_one).in_words()];
        let outcome = page(position, msg!("golden-name"), &|costs| u64::from(costs[1] == 0), words, |is_first| {
            if is_first { msg!("golden-or") } else { msg!("golden-and") }
        });
        let target = usize::from(!is_one);
        let words =
            [msg!("golden-flip-method", target), msg!("golden-flips", target), Measure::Fragility(flips).in_words()];
        let caption = |is_first: bool| {
            if is_first == is_one { msg!("golden-flip-both", target) } else { msg!("golden-flip-either", target) }
        };
        let fragility = page(position, msg!("kind-fragility"), &|costs| costs[target], words, caption);
        Ok(vec![outcome, fragility])
    }
}
