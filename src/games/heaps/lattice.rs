//! Lattice games: subtract one of some vectors, and stay non-negative.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::{Cell, Grid, GridKind, Picture, Place, Spot, Square};
use crate::games::family::{Build, Family};
use crate::rules::{GeneratedRules, LARGEST_NUMBER, Leaves, Listing, MoveGenerator, Part, Shape, alternatives};
use crate::teach::{Blueprint, Drawing, PartView};
use crate::text::{Fallible, Tone};
use crate::theory::{Allowance, Budget, Error};

pub const FAMILY: Family = Family {
    usage: "lattice:V/V/…",
    summary: || msg!("lattice-summary"),
    examples: &[
        ("lattice:1,0/0,2/2,1", "5,6"),
        ("lattice:1,-1/0,2", "4,1 2,3"),
        ("lattice:1,1,0/0,1,2/2,0,0", "4,3,5"),
    ],
    build: Build::Generated(build),
};

const MOST_VECTORS: usize = 200;
const MOST_DIMENSIONS: usize = 8;
const LARGEST_DRAWN_SIDE: usize = 20;

struct Lattice(Vec<Vec<i64>>);

fn build(parameters: &str, allowance: Allowance) -> Fallible<Blueprint> {
    let vector =
        |text: &str| text.trim_matches(['(', ')', '[', ']']).split(',').map(|number| number.parse().ok()).collect();
    let vectors: Vec<Vec<i64>> =
        parameters.split('/').map(vector).collect::<Option<_>>().ok_or_else(|| msg!("lattice-form"))?;
    let size = vectors.iter().map(Vec::len).all_equal_value().map_err(|_| msg!("lattice-form"))?;
    if vectors.len() > MOST_VECTORS || size > MOST_DIMENSIONS {
        return Err(msg!("lattice-too-large", vectors = MOST_VECTORS, dimensions = MOST_DIMENSIONS));
    }
    // The origin must have no move, as an empty part has none.
    if vectors.iter().any(|vector| vector.iter().all(|&number| number <= 0)) {
        return Err(msg!("lattice-takes-nothing"));
    }
    let written = vectors.iter().map(|vector| vector.iter().join(",")).unique().collect_vec();
    let rule = msg!(
        "lattice-rule",
        vectors = alternatives(written.iter().map(|vector| format!("({vector})").into()).collect())
    );
    let lattice = Arc::new(Lattice(vectors));
    let rules =
        GeneratedRules::new(format!("lattice:{}", written.join("/")), Shape::Numbers(size), lattice.clone(), allowance);
    Ok(Blueprint::generated(rules, msg!("lattice-name"), rule).with_note(msg!("lattice-note")).with_drawing(&lattice))
}

impl MoveGenerator for Lattice {
    fn generate(&self, part: &Part, listing: &mut Listing, _budget: &Budget) -> Result<(), Error> {
        for vector in &self.0 {
            let less = |(&number, &taken): (&u64, &i64)| u64::try_from(i128::from(number) - i128::from(taken)).ok();
            let Some(left) = part.iter().zip(vector).map(less).collect::<Option<Part>>() else { continue };
            if left.iter().any(|&number| number > LARGEST_NUMBER) {
                return Err(Error::TooLarge(msg!("script-overflow")));
            }
            listing.add_numbers(&left, Shape::Numbers(left.len()))?;
        }
        Ok(())
    }
}

/// The square of a pair, if it is small enough to draw.
fn square_of(part: &[u64]) -> Option<Place> {
    let &[row, column] = part else { return None };
    (row.max(column) <= LARGEST_DRAWN_SIDE as u64).then_some((row as usize, column as usize))
}

/// A part that reaches the origin has vanished.
fn end_of(leaves: &Leaves) -> Option<Place> {
    leaves.first().map_or(Some((0, 0)), |part| square_of(part))
}

/// A pair is a token on a board, with a ring on each square that it can move to.
impl Drawing for Lattice {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        let Some(at) = square_of(view.part) else { return Picture::Nothing };
        let ends: Option<Vec<Place>> = view.rules.options(view.part).map(|leaves| end_of(&leaves)).collect();
        let Some(ends) = ends else { return Picture::Nothing };
        let to = view.preview.and_then(end_of);

        let square = |spot: Place| match spot {
            _ if to == Some(spot) => Cell::new("●", Tone::Cursor).bracketed(true).into(),
            _ if spot == at && to.is_some() => Cell::new("○", Tone::Lit).into(),
            _ if spot == at => Cell::new("●", Tone::Strong).into(),
            _ if ends.contains(&spot) => Square::floor("◎", Tone::Accent),
            _ => Square::empty(),
        };
        let last = ends.iter().fold(at, |last, end| (last.0.max(end.0), last.1.max(end.1)));
        let rows = (0..=last.0).map(|row| (0..=last.1).map(|column| square((row, column))).collect());
        Picture::Grid(Grid { focus: to.or(Some(at)), ..Grid::new(GridKind::Board, 0, rows.collect()) })
    }

    fn spot(&self, cell: &Part) -> Option<Spot> {
        square_of(cell)
    }

    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        square_of(view.part).and_then(|at| view.preview.map_or(Some(at), end_of))
    }
}
