//! Draws a grid of coins, and teaches it by nim products.

use itertools::Itertools;

use super::{Corners, Square, heads, rectangle};
use crate::explain::pages::Working;
use crate::explain::{Figure, Mark, Page, Picture, Piece, Place, Spot};
use crate::games::coins::turning::teaching::coin;
use crate::rules::Part;
use crate::teach::{
    Drawing, PartView, TableBuilder, TableShape, Tabling, Teaching, WrongMethodResult, marks_of, spot_from_one, xored,
};
use crate::text::Text;
use crate::theory::nim_product;

const LARGEST_GRID_SIDE: u64 = 16;
const MOST_STEPPED_HEADS: usize = 6;

fn grid(part: &Part, after: &Part, selected: Option<Square>) -> Picture {
    let (rows, columns) = heads(part).fold((0, 0), |(rows, columns), (x, y)| (x.max(rows), y.max(columns)));
    Picture::board((0..rows).map(|_| columns), |x, y| {
        coin(heads(part).contains(&(x, y)), heads(after).contains(&(x, y)), selected == Some((x, y)))
    })
}

fn head_marks(part: &Part) -> impl Iterator<Item = (Spot, Mark)> {
    heads(part).filter_map(|(x, y)| Some((spot_from_one(x, y)?, Mark::Value(nim_product(x, y)))))
}

fn powers_of_two(number: u64) -> impl Iterator<Item = u64> + Clone {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |power| number & power != 0)
}

/// Multiplied out over the powers of two, if that is short.
fn product_in_words(x: u64, y: u64) -> Text {
    let value = nim_product(x, y);
    let terms = powers_of_two(x).cartesian_product(powers_of_two(y)).take(7).collect_vec();
    if !(2..=6).contains(&terms.len()) || x.max(y) >= 256 {
        return msg!("corners-value", x, y, value);
    }
    let products = terms.iter().map(|(a, b)| format!("{a}⊗{b}")).join(" ⊕ ");
    let values = terms.iter().map(|&(a, b)| nim_product(a, b)).join(" ⊕ ");
    msg!("corners-expanded", x, y, products, values, value)
}

impl Drawing for Corners {
    fn picture(&self, view: &PartView<'_>) -> Picture {
        grid(view.part, view.after(), view.selected.and_then(|head| heads(view.part).nth(head)))
    }

    fn values(&self, view: &PartView<'_>) -> Vec<(Spot, Mark)> {
        head_marks(view.after()).collect()
    }

    /// A move is placed at the rectangle's opposite corner, which may be in row 0 or column 0.
    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        let (x, y) = match view.preview {
            Some(leaves) => rectangle(view.part, leaves)?.1,
            None => heads(view.part).nth(view.selected?)?,
        };
        usize::try_from(x).ok().zip(usize::try_from(y).ok())
    }
}

impl Tabling for Corners {
    fn table_shape(&self, parts: &[Part]) -> TableShape {
        let side = |axis: usize| {
            let coordinates = parts.iter().flat_map(|part| part.iter().copied().skip(axis).step_by(2));
            coordinates.max().unwrap_or(0).min(LARGEST_GRID_SIDE) as usize + 1
        };
        TableShape::Grid { rows: side(0), columns: side(1) }
    }

    fn atoms(&self, part: &Part) -> Vec<Part> {
        part.chunks(2).map(Part::from_slice).collect()
    }

    fn join_atoms(&self, atoms: Vec<Part>) -> Vec<Part> {
        vec![atoms.into_iter().flatten().collect()]
    }
}

impl Teaching for Corners {
    fn value_pages(&self, parts: &[Part], tables: TableBuilder<'_>) -> Vec<Page> {
        let mut working = Working::default();
        for part in parts {
            let figure = |lit, valued: usize| {
                let marks = marks_of(head_marks(part).take(valued));
                vec![Figure::Pieces(vec![Piece { marks, ..Piece::unlabelled(grid(part, part, lit)) }])]
            };
            working.figures = figure(None, 0);
            working.opens = tables.opener(part);
            working.remark(msg!("corners-theorem"));
            working.remark(msg!("nim-product-rules"));
            for (valued, (x, y)) in (1..).zip(heads(part).take(MOST_STEPPED_HEADS)) {
                working.figures = figure(Some((x, y)), valued);
                working.opens = tables.opener(&Part::from_slice(&[x, y]));
                working.line(format!("{x} ⊗ {y} = {}", nim_product(x, y)), product_in_words(x, y));
            }
        }
        vec![working.page(tables.name())]
    }

    fn xor_terms(&self, part: &Part) -> Option<Vec<(Text, u64)>> {
        Some(heads(part).map(|(x, y)| (format!("g({x},{y})").into(), nim_product(x, y))).collect())
    }

    fn move_method(&self) -> Option<Text> {
        Some(msg!("corners-method"))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        let (value, working) = xored(&heads(part).map(|(x, y)| x.wrapping_mul(y)).collect_vec());
        vec![WrongMethodResult::of_value("plain-product", value, msg!("slip-plain-product", working))]
    }
}
