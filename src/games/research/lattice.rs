//! Lattice games: subtract one of some vectors, and stay non-negative.

use std::sync::Arc;

use itertools::Itertools;

use crate::games::family::{Build, Family};
use crate::games::impartial::LARGEST_NUMBER;
use crate::games::number_set::alternatives;
use crate::games::ruled::{Description, Listing, MoveGenerator, SearchedRules, Trouble};
use crate::games::{Impartial, Part, Shape};
use crate::text::Fallible;

pub const FAMILY: Family = Family {
    usage: "lattice:V/V/…",
    summary: || msg!("lattice-summary"),
    examples: &[
        ("lattice:1,0/0,2/2,1", "5,6"),
        ("lattice:1,-1/0,2", "4,1 2,3"),
        ("lattice:1,1,0/0,1,2/2,0,0", "4,3,5"),
    ],
    build: Build::Rules(build),
};

const MOST_VECTORS: usize = 200;
const MOST_DIMENSIONS: usize = 8;

struct Lattice(Vec<Vec<i64>>);

fn build(parameters: &str) -> Fallible<Arc<dyn Impartial>> {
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
    let about = Description {
        spec: format!("lattice:{}", written.join("/")),
        name: msg!("lattice-name"),
        rule: msg!(
            "lattice-rule",
            vectors = alternatives(written.iter().map(|vector| format!("({vector})").into()).collect())
        ),
        formula: None,
        note: Some(msg!("lattice-note")),
        shape: Shape::Numbers(size),
        is_unordered: false,
    };
    Ok(Arc::new(SearchedRules::new(about, Lattice(vectors))))
}

impl MoveGenerator for Lattice {
    fn moves(&self, part: &Part, listing: &mut Listing) -> Result<(), Trouble> {
        for vector in &self.0 {
            let left = part
                .iter()
                .zip(vector)
                .map(|(&number, &taken)| u64::try_from(i128::from(number) - i128::from(taken)).ok());
            match left.collect::<Option<Part>>() {
                Some(left) if left.iter().any(|&number| number > LARGEST_NUMBER) => {
                    return Err(msg!("script-overflow"));
                }
                Some(left) => listing.add(&left)?,
                None => {}
            }
        }
        Ok(())
    }
}
