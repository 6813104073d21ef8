//! Lists as cards, text as tiles, and rows, words and grids as boards.

use itertools::{EitherOrBoth, Itertools};

use super::changes::{self, Change};
use super::scene::{Scene, Token, tokens};
use crate::explain::{Cell, Extent, Face, Grid, GridKind, Picture, Square};
use crate::rules::fields::{FieldType, Value};
use crate::text::Tone;

pub fn picture(scene: &Scene<'_>, place: usize) -> Picture {
    let field_type = scene.fields[place].kind;
    let kind = match field_type {
        FieldType::List | FieldType::Multiset => GridKind::Cards,
        FieldType::Text => GridKind::Strip,
        _ => GridKind::Board,
    };
    let leaving = |after: &Value| Grid::new(kind, 0, rows(field_type, &scene.before[place], after));
    let reserved =
        scene.outcomes(place).dedup().map(|after| leaving(after).extent()).fold(Extent::default(), Extent::max);

    let mut grid = Grid { holds_text: true, reserved, ..leaving(&scene.after[place]) };
    if grid.squares().next().is_none() && scene.outcomes(place).all_equal() {
        return Picture::Nothing;
    }
    if kind == GridKind::Board {
        put_tokens(&mut grid, scene, place);
    } else {
        put_pointers(&mut grid, scene, place);
    }
    Picture::Grid(grid)
}

fn rows(field_type: FieldType, before: &Value, after: &Value) -> Vec<Vec<Square>> {
    match (before, after) {
        (Value::List(old), Value::List(new)) if field_type == FieldType::Multiset => {
            vec![row(field_type, changes::in_any_order(old, new))]
        }
        (Value::List(old), Value::List(new)) => vec![row(field_type, changes::in_order(old, new))],
        (Value::Text(old), Value::Text(new)) => vec![row(field_type, changes::in_order(old, new))],
        (Value::Rows(old), Value::Rows(new)) => nested(field_type, old, new),
        (Value::Words(old), Value::Words(new)) => nested(field_type, old, new),
        _ => Vec::new(),
    }
}

fn nested<T: PartialEq + ToString>(field_type: FieldType, before: &[Vec<T>], after: &[Vec<T>]) -> Vec<Vec<Square>> {
    let one_row = |change: Change<'_, Vec<T>>| {
        let (old, new) = change.map_any(Vec::as_slice, Vec::as_slice).or_default();
        row(field_type, changes::in_order(old, new))
    };
    changes::in_order(before, after).into_iter().map(one_row).collect()
}

fn row<T: PartialEq + ToString>(field_type: FieldType, changes: Vec<Change<'_, T>>) -> Vec<Square> {
    let square = |change: Change<'_, T>| match change {
        EitherOrBoth::Left(old) => Square { cell: Cell::new(old.to_string(), Tone::Lit), face: Face::Gone },
        EitherOrBoth::Both(old, new) if old == new => unchanged(field_type, &old.to_string()),
        EitherOrBoth::Both(_, new) | EitherOrBoth::Right(new) => {
            Cell::new(new.to_string(), Tone::Lit).bracketed(true).into()
        }
    };
    changes.into_iter().map(square).collect()
}

/// Contest statements write an empty square as `.`, and a wall as `#`.
fn unchanged(field_type: FieldType, text: &str) -> Square {
    match (field_type, text) {
        (FieldType::Grid, ".") => Square::empty(),
        (FieldType::Grid, "#") => Square { cell: Cell::new(text, Tone::Faint), face: Face::Wall },
        (_, ".") => Cell::new(text, Tone::Faint).into(),
        _ => Cell::new(text, Tone::Strong).into(),
    }
}

fn square_under<'a>(grid: &'a mut Grid, token: Token<'_>) -> Option<&'a mut Square> {
    grid.rows.get_mut(usize::try_from(token.row).ok()?)?.get_mut(usize::try_from(token.column).ok()?)
}

/// A token is drawn on an empty square, and brackets anything else that it stands on.
fn put_tokens(grid: &mut Grid, scene: &Scene<'_>, place: usize) {
    let standing = scene.tokens_on(place);
    let has_rivals = !standing.iter().map(|(token, _)| token.name).all_equal();

    for &(token, has_moved) in &standing {
        let Some(square) = square_under(grid, token) else { continue };
        let tone = if has_moved { Tone::Cursor } else { Tone::Accent };
        let sign = token.name.chars().next().filter(|_| has_rivals).unwrap_or('●');
        square.cell = match square.face {
            Face::Floor => Cell::new(sign, tone).bracketed(has_moved || has_rivals),
            _ => square.cell.clone().toned(tone).bracketed(true),
        };
        square.face = Face::Thing;
    }
    for token in tokens(scene.fields, &scene.before, place) {
        if let Some(square) = square_under(grid, token).filter(|square| square.face == Face::Floor) {
            *square = Cell::new("○", Tone::Lit).into();
        }
    }
}

fn put_pointers(grid: &mut Grid, scene: &Scene<'_>, place: usize) {
    let [before, after] = [&scene.before, &scene.after].map(|values| scene.in_play(place, values));
    let holds = |(first, last): (i64, i64), index: i64| (first..=last).contains(&index);
    for (index, square) in (0..).zip(grid.rows.iter_mut().flatten()).filter(|(index, _)| !holds(after, *index)) {
        let tone = if holds(before, index) { Tone::Lit } else { Tone::Faint };
        *square = Square { cell: square.cell.clone().toned(tone), face: Face::Gone };
    }

    let pointer = |(token, has_moved): (Token<'_>, bool)| {
        let column = usize::try_from(token.column).ok().filter(|&column| column < scene.after[place].length());
        (column, Cell::new(token.name, if has_moved { Tone::Lit } else { Tone::Accent }))
    };
    grid.pointers = scene.tokens_on(place).into_iter().map(pointer).collect();
}
