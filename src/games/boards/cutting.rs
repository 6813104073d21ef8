//! The Cutting Game: whoever first cuts off a 1×1 square wins.
//!
//! That ends play on every sheet at once, so the sheets are one position and not a sum.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use crate::explain::{Cell, Picture, Piece};
use crate::games::family::{Build, Family};
use crate::rules::{EMPTY_LIST, LARGEST_NUMBER, Notation, Options, Part, Player, Rules, Shape, State, read_numbers};
use crate::solve::Formula;
use crate::teach::{Blueprint, Drawing, PartView, xored};
use crate::text::{Fallible, Text, Tone};
use crate::theory::{Budget, Error, lock, mex};

pub const FAMILY: Family = Family {
    usage: "cutting-game",
    summary: || msg!("cutting-rule"),
    examples: &[("cutting-game", "2,5 2,3")],
    build: Build::Rules(|_| {
        let game = Arc::new(Cutting::default());
        let mut blueprint = Blueprint::new(&game, msg!("cutting-name"), msg!("cutting-rule"));
        blueprint.description.formula = Some(msg!("cutting-formula"));
        Ok(blueprint.with_note(msg!("cutting-note")).with_formula(&game).with_drawing(&game))
    }),
};

/// The judge's limit. The table up to here takes a moment.
const LONGEST_SIDE: u64 = 200;
const LONGEST_WORKED_SIDE: u64 = 9;
const MOST_DRAWN_SHEETS: usize = 4;

/// The shorter side first.
type Sheet = (u64, u64);

#[derive(Default)]
struct Cutting {
    safe_values: Mutex<HashMap<Sheet, u64>>,
}

/// The two pieces of each cut that keeps at least `margin` from the edges.
fn cuts((short, long): Sheet, margin: u64) -> impl Iterator<Item = [Sheet; 2]> {
    let sheet = |one: u64, other: u64| (one.min(other), one.max(other));
    let across = move |cut: u64, kept: u64| (margin..=cut / 2).map(move |at| [sheet(at, kept), sheet(cut - at, kept)]);
    across(short, long).chain(across(long, short))
}

/// The Grundy value of a sheet if no cut may leave a strip 1 wide.
fn safe_value(sheet: Sheet, known: &mut HashMap<Sheet, u64>, budget: &Budget) -> Result<u64, Error> {
    if let Some(&value) = known.get(&sheet) {
        return Ok(value);
    }
    let mut reached = Vec::new();
    for [one, other] in cuts(sheet, 2) {
        reached.push(safe_value(one, known, budget)? ^ safe_value(other, known, budget)?);
    }
    budget.spend(reached.len() as u64)?;
    Ok(*known.entry(sheet).or_insert(mex(reached)))
}

fn sheets(part: &Part) -> Vec<Sheet> {
    State::from_part(part)
}

fn in_order(sheets: Vec<Sheet>) -> Vec<Sheet> {
    sheets.into_iter().map(|(one, other)| (one.min(other), one.max(other))).sorted_unstable().collect()
}

fn strip(sheets: &[Sheet]) -> Option<Sheet> {
    sheets.iter().copied().find(|&(short, _)| short == 1)
}

impl Rules for Cutting {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let sheets = sheets(part);
        if sheets.contains(&(1, 1)) {
            return Box::new(std::iter::empty());
        }
        let cutting_sheet = move |place: usize| {
            let mut others = sheets.clone();
            let sheet = others.remove(place);
            cuts(sheet, 1).map(move |pieces| in_order([&others[..], &pieces].concat()).to_leaves())
        };
        Box::new((0..part.len() / 2).flat_map(cutting_sheet).unique())
    }
}

impl Notation for Cutting {
    fn spec(&self) -> String {
        "cutting-game".to_owned()
    }

    fn empty_part(&self) -> Option<Part> {
        Some(Part::new())
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let sides = read_numbers(text, LARGEST_NUMBER)?;
        if !sides.len().is_multiple_of(2) || sides.contains(&0) {
            return Err(msg!("cutting-form"));
        }
        if sides.is_empty() && text.trim() != EMPTY_LIST {
            return Ok(Vec::new());
        }
        Ok(vec![in_order(State::from_part(&sides)).to_part()])
    }

    fn write_part(&self, part: &Part) -> String {
        if part.is_empty() {
            EMPTY_LIST.to_owned()
        } else {
            sheets(part).iter().map(|(short, long)| format!("{short},{long}")).join(" ")
        }
    }

    fn move_forms(&self) -> Text {
        msg!("forms-items")
    }
}

/// The sheet that a move cuts, and the smaller of its two pieces.
fn cut_between(before: &[Sheet], after: &[Sheet]) -> Option<(usize, Sheet)> {
    let cut_of = |(place, &sheet): (usize, &Sheet)| {
        let others = [&before[..place], &before[place + 1..]].concat();
        let [smaller, _] = cuts(sheet, 1).find(|pieces| in_order([&others[..], pieces].concat()) == after)?;
        Some((place, smaller))
    };
    before.iter().enumerate().find_map(cut_of)
}

impl Drawing for Cutting {
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        views.iter().flat_map(drawn_sheets).collect()
    }
}

fn drawn_sheets(view: &PartView<'_>) -> Vec<Piece> {
    let before = sheets(view.part);
    if !(1..=MOST_DRAWN_SHEETS).contains(&before.len()) || view.part.iter().any(|&side| side > LONGEST_WORKED_SIDE) {
        return vec![view.piece(Picture::Nothing)];
    }
    let cut = cut_between(&before, &sheets(view.after()));

    let piece = |(place, &(short, long)): (usize, &Sheet)| {
        // The piece that is cut off spans the sheet one way: it is its first rows, or its first columns.
        let (rows, columns) = match cut.filter(|&(sheet, _)| sheet == place) {
            Some((_, (rows, columns))) if columns == long => (rows, long),
            Some((_, (one, other))) => (short, one * other / short),
            None => (0, 0),
        };
        let picture = Picture::board((0..short).map(|_| long), |row, column| {
            if row <= rows && column <= columns { Cell::new("□", Tone::Lit) } else { Cell::new("■", Tone::Plain) }
        });
        // In a sum, the part's letter stands by its first sheet.
        let label = if place == 0 { view.label.clone() } else { String::new() };
        Piece { label, caption: format!("{short},{long}"), ..Piece::unlabelled(picture) }
    };
    before.iter().enumerate().map(piece).collect()
}

impl Formula for Cutting {
    fn wins(&self, part: &Part, budget: &Budget) -> Result<Option<bool>, Error> {
        let sheets = sheets(part);
        if strip(&sheets).is_some() {
            return Ok(Some(!sheets.contains(&(1, 1))));
        }
        if part.iter().any(|&side| side > LONGEST_SIDE) {
            return Ok(None);
        }
        let mut total = 0;
        for sheet in sheets {
            total ^= safe_value(sheet, &mut lock(&self.safe_values), budget)?;
        }
        Ok(Some(total != 0))
    }

    fn working(&self, part: &Part, budget: &Budget) -> Result<Vec<String>, Error> {
        let sheets = sheets(part);
        if let Some((short, long)) = strip(&sheets) {
            return Ok(vec![format!("{short} × {long}")]);
        }
        let value = |sheet| safe_value(sheet, &mut lock(&self.safe_values), budget);
        let mut lines = Vec::new();
        let widest = sheets.iter().map(|&(short, _)| short).max().unwrap_or(0);
        let longest = sheets.iter().map(|&(_, long)| long).max().unwrap_or(0);
        if longest <= LONGEST_WORKED_SIDE {
            for short in 2..=widest {
                let row: Vec<u64> = (short..=longest).map(|long| value((short, long))).try_collect()?;
                lines.push(format!("s({short},{short}) … s({short},{longest}):  {}", row.iter().join("  ")));
            }
        }
        for &(short, long) in sheets.iter().dedup() {
            let mut options = Vec::new();
            for [one, other] in cuts((short, long), 2) {
                options.push(format!("{} ⊕ {}", value(one)?, value(other)?));
            }
            lines.push(format!(
                "s({short},{long}) = mex{{{}}} = {}",
                options.iter().unique().join(", "),
                value((short, long))?
            ));
        }
        if sheets.len() > 1 {
            let values: Vec<u64> = sheets.into_iter().map(value).try_collect()?;
            lines.push(xored(&values).1);
        }
        Ok(lines)
    }
}
