//! Draws a row of coins, and teaches it head by head.

use itertools::Itertools;
use smallvec::smallvec;

use super::{Coins, heads};
use crate::explain::pages::Working;
use crate::explain::{Cell, Figure, GridKind, Mark, Page, Picture, Piece, Spot};
use crate::rules::Part;
use crate::teach::{
    Drawing, PartView, TableBuilder, TableShape, Tabling, Teaching, WrongMethodResult, marks_of, spot_from_one, xored,
};
use crate::text::{Text, Tone};

const LONGEST_TABLE: u64 = 64;
const MOST_STEPPED_HEADS: usize = 8;

/// A coin as a move would leave it.
pub fn coin(was_heads: bool, is_heads: bool, is_selected: bool) -> Cell {
    let tone = match is_heads {
        _ if was_heads != is_heads => Tone::Lit,
        _ if is_selected => Tone::Cursor,
        true => Tone::Strong,
        false => Tone::Faint,
    };
    Cell::new(if is_heads { "●" } else { "○" }, tone).bracketed(matches!(tone, Tone::Lit | Tone::Cursor))
}

impl Coins {
    fn head_marks(self, part: &Part) -> impl Iterator<Item = (Spot, Mark)> {
        heads(part).filter_map(move |place| Some((spot_from_one(1, place)?, Mark::Value(self.head_value(place)))))
    }
}

impl Drawing for Coins {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let selected = view.selected.map(|head| view.part[head]);
        Picture::strip(GridKind::Strip, view.part.last().copied().unwrap_or(0), |place| {
            coin(view.part.contains(&place), view.after().contains(&place), selected == Some(place))
        })
    }

    /// A row too long to draw is a list of its heads.
    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        let caption = |part: &Part| {
            if part[0] == 0 { "○".to_owned() } else { part.iter().map(|place| format!("● {place}")).join("   ") }
        };
        parts.iter().map(|view| Piece { caption: caption(view.part), ..view.piece(self.picture(view)) }).collect()
    }

    fn spot(&self, cell: &Part) -> Option<Spot> {
        spot_from_one(1, *cell.first()?)
    }

    fn values(&self, view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        self.head_marks(view.after()).collect()
    }

    fn handles_run_across(&self) -> bool {
        true
    }
}

impl Tabling for Coins {
    fn table_shape(&self, parts: &[Part]) -> TableShape {
        let last = parts.iter().flatten().copied().max().unwrap_or(0);
        TableShape::Row { size: last.min(LONGEST_TABLE) as usize + 1 }
    }

    fn atoms(&self, part: &Part) -> Vec<Part> {
        part.iter().map(|&place| smallvec![place]).collect()
    }

    fn join_atoms(&self, atoms: Vec<Part>) -> Vec<Part> {
        vec![atoms.into_iter().flatten().collect()]
    }
}

impl Teaching for Coins {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            let figure = |lit: u64| {
                let picture = Picture::strip(GridKind::Strip, part[part.len() - 1], |place| {
                    coin(part.contains(&place), part.contains(&place), place == lit)
                });
                let marks = marks_of(self.head_marks(part).take(heads(part).filter(|&place| place <= lit).count()));
                vec![Figure::Pieces(vec![Piece { marks, ..Piece::unlabelled(picture) }])]
            };
            working.figures = figure(0);
            working.opens = tables.opener(part);
            working.remark(msg!("coins-theorem"));
            for place in heads(part).take(MOST_STEPPED_HEADS) {
                let value = self.head_value(place);
                let caption = match self {
                    Self::Turtles => msg!("turtles-value", place),
                    Self::MockTurtles => msg!("mock-turtles-value", place, double = 2 * (place - 1), value),
                    Self::Ruler => msg!("ruler-value", place, value),
                };
                working.figures = figure(place);
                working.opens = tables.opener(&smallvec![place]);
                working.line(format!("g({place}) = {value}"), caption);
            }
        }
        vec![working.page(tables.name())]
    }

    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        Some(heads(part).map(|place| (format!("g({place})").into(), self.head_value(place))).collect())
    }

    fn clues(&self, part: &Part, _tables: TableBuilder<'_>) -> Option<(Text, Text)> {
        let binary = |number: u64| msg!("clue-in-binary", number, bits = format!("{number:b}"));
        match (self, heads(part).next()?) {
            (Self::Turtles, _) => None,
            (Self::MockTurtles, place) => Some((msg!("clue-odious"), binary(2 * (place - 1)))),
            (Self::Ruler, place) => Some((msg!("clue-lowbit"), binary(place))),
        }
    }

    fn move_method(&self) -> Option<Text> {
        Some(msg!("coins-method"))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let shifted = |(variant, shift): (usize, i64)| {
            let (value, working) =
                xored(&heads(part).map(|place| self.head_value(place.saturating_add_signed(shift))).collect_vec());
            WrongMethodResult::of_value("coin-index", value, msg!("slip-coin-index", working)).numbered(variant)
        };
        let (value, working) = xored(part);
        let places = (*self != Self::Turtles)
            .then(|| WrongMethodResult::of_value("xor-of-sizes", value, msg!("slip-places", working)));
        [-1, 1].into_iter().enumerate().map(shifted).chain(places).collect()
    }
}
