//! Chomp: eat a square and all beyond it, in its row and the later ones. Nobody may eat the first square.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::{Cell, Picture, Place};
use crate::games::family::{Build, Family};
use crate::rules::{LARGEST_NUMBER, Notation, Options, Part, Player, Rules, Shape, read_numbers, whole};
use crate::teach::{Blueprint, Drawing, PartView};
use crate::text::{Fallible, Tone};

pub const FAMILY: Family = Family {
    usage: "chomp",
    summary: || msg!("chomp-rule"),
    examples: &[("chomp", "3 3 2"), ("chomp", "4 4 3 1")],
    build: Build::Rules(|_| {
        let chomp = Arc::new(Chomp);
        let blueprint = Blueprint::new(&chomp, msg!("chomp-name"), msg!("chomp-rule"));
        Ok(blueprint.with_note(msg!("chomp-note")).with_dimensions(2).with_drawing(&chomp))
    }),
};

/// A part is the lengths of the rows, the longest first.
struct Chomp;

impl Rules for Chomp {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let rows = part.clone();
        let squares = part.clone().into_iter().enumerate().flat_map(|(row, end)| (0..end).map(move |at| (row, at)));
        Box::new(squares.skip(1).map(move |(row, at)| {
            let bitten = rows[row..].iter().map(|&end| end.min(at)).filter(|&end| end > 0);
            whole(rows[..row].iter().copied().chain(bitten))
        }))
    }
}

impl Notation for Chomp {
    fn spec(&self) -> String {
        "chomp".to_owned()
    }

    fn canonical(&self, rows: Part) -> Part {
        rows.into_iter().filter(|&end| end > 0).sorted().rev().collect()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let rows = self.canonical(read_numbers(text, LARGEST_NUMBER)?.into());
        if rows.is_empty() { Err(msg!("chomp-form")) } else { Ok(vec![rows]) }
    }
}

impl Drawing for Chomp {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        Picture::board(view.part.iter().copied(), |row, column| match view.after().get(row as usize - 1) {
            _ if (row, column) == (1, 1) => Cell::new("×", Tone::Bad),
            Some(&end) if column <= end => Cell::new("■", Tone::Plain),
            _ => Cell::new("·", Tone::Lit),
        })
    }

    /// The square that is bitten: the first that is gone.
    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        let end = |row: usize| view.after().get(row).copied().unwrap_or(0);
        let row = (0..view.part.len()).find(|&row| end(row) < view.part[row])?;
        Some((row, end(row) as usize))
    }
}
