//! The picture of a general game's position: a piece for each field, in the shape of its type.

mod changes;
mod graph;
mod heaps;
mod scene;
mod squares;

use std::sync::Arc;

use itertools::Itertools;

use self::graph::diagram;
use self::scene::{Scene, Token, tokens};
use super::rules::GeneralRules;
use crate::explain::{Diagram, Picture, Piece, Place};
use crate::rules::fields::{Field, FieldType, Look, Value, size_of};
use crate::rules::{Leaves, Part, Player, Rules};
use crate::teach::{Drawing, MOST_DRAWN_HEAPS, PartView};
use crate::text::width_of;

const LARGEST_USUAL_HEAP: i64 = 20;
/// A list with more rows or items than this is only written.
const MOST_CELLS: usize = 400;
/// A picture looks at the moves only of a position with no more items, and no larger a sum, since a script lists them.
const LARGEST_LOOKED_AHEAD: (usize, u128) = (120, 10_000);
const MOST_LOOKED_AT_MOVES: usize = 200;
const MOST_LOOKED_AT_PARTS: usize = 12;

pub struct FieldDrawing {
    rules: Arc<GeneralRules>,
    fields: Vec<Field>,
    /// Of each given field that is a graph. Laying one out is slow, so it is done once.
    diagrams: Vec<Option<Arc<Diagram>>>,
}

impl FieldDrawing {
    pub fn new(rules: Arc<GeneralRules>) -> Self {
        let diagrams =
            rules.given.iter().map(|value| if let Value::Graph(graph) = value { Some(diagram(graph)) } else { None });
        let fields = rules.program.fields();
        Self { diagrams: diagrams.collect(), fields, rules }
    }

    fn look(&self, scene: &Scene<'_>, place: usize) -> Look {
        let field = &self.fields[place];
        let is_heap = |&size: &i64| (0..=LARGEST_USUAL_HEAP).contains(&size);
        let may_be_heaps = self.rules.program.state.len() <= 2 && !field.is_given && !self.rules.play().has_score();

        field.look.unwrap_or(match &scene.before[place] {
            Value::Int(size)
                if may_be_heaps
                    && is_heap(size)
                    && self.rules.program.state.len() == 1
                    && self.rules.given.iter().all(|given| given.as_int().is_some()) =>
            {
                Look::Heaps
            }
            Value::Int(_) => Look::Plain,
            Value::List(sizes) if may_be_heaps && sizes.iter().all(is_heap) && scene.tokens_on(place).is_empty() => {
                Look::Heaps
            }
            _ => Look::Cards,
        })
    }

    fn values(&self, part: &Part) -> Vec<Value> {
        [self.rules.given.clone(), self.rules.state(part)].concat()
    }

    /// What a move leaves, as one position. Of the parts of a split, only lists can be laid end to end.
    fn joined(&self, leaves: &Leaves) -> Option<Vec<Value>> {
        if let [only] = &leaves[..] {
            return Some(self.values(only));
        }
        let [field] = &self.rules.program.state[..] else { return None };
        let states = leaves.iter().flat_map(|part| self.rules.state(part));
        let (mut numbers, mut rows) = (Vec::new(), Vec::new());
        for state in states {
            match state {
                Value::List(own) => numbers.extend(own),
                Value::Rows(own) => rows.extend(own),
                _ => return None,
            }
        }
        let joined = if field.kind == FieldType::Rows { Value::Rows(rows) } else { Value::List(numbers) };
        let joined = field.settle(joined).ok().filter(|_| field.kind.is_list() || field.kind == FieldType::Rows)?;
        Some([self.rules.given.clone(), vec![joined]].concat())
    }

    /// What each move leaves, where that is one position. `None` if it is too much to look at.
    fn options(&self, part: &Part) -> Option<Vec<Vec<Value>>> {
        let (items, magnitude) = size_of(&self.values(part));
        if items > LARGEST_LOOKED_AHEAD.0 || magnitude > LARGEST_LOOKED_AHEAD.1 {
            return None;
        }
        let moves = self.rules.moves(part, Player::First).take(MOST_LOOKED_AT_MOVES + 1).collect_vec();
        (moves.len() <= MOST_LOOKED_AT_MOVES).then(|| moves.iter().filter_map(|leaves| self.joined(leaves)).collect())
    }

    fn scene(&self, view: &PartView<'_>, looks_ahead: bool) -> Scene<'_> {
        let before = self.values(view.part);
        let has_pointer = self.fields.iter().any(|field| field.on.is_some() && field.start.is_some());
        Scene {
            fields: &self.fields,
            after: view.preview.and_then(|leaves| self.joined(leaves)).unwrap_or_else(|| before.clone()),
            before,
            options: if looks_ahead { self.options(view.part) } else { None },
            onward: if looks_ahead && has_pointer { self.options(view.after()) } else { None },
        }
    }

    fn pieces_of(&self, scene: &Scene<'_>, place: usize) -> Vec<Piece> {
        let (before, after) = (&scene.before[place], &scene.after[place]);
        let picture = match (self.look(scene, place), before) {
            (Look::Plain, _) => Picture::Nothing,
            (Look::Heaps, &Value::Int(size)) => {
                let most = scene.outcomes(place).filter_map(Value::as_int).max().unwrap_or(size);
                heaps::heap(size, after.as_int().unwrap_or(size), most)
            }
            (Look::Heaps, Value::List(sizes)) if (1..=MOST_DRAWN_HEAPS).contains(&sizes.len()) => {
                return heaps::list(scene, place, sizes);
            }
            (_, Value::Graph(graph)) if graph.vertices > 0 => {
                let known = self.diagrams.get(place).cloned().flatten();
                Picture::Graph(graph::picture(scene, place, graph, known.unwrap_or_else(|| diagram(graph))))
            }
            (_, Value::Int(_) | Value::Graph(_)) => Picture::Nothing,
            _ if before.items().max(after.items()) <= MOST_CELLS => squares::picture(scene, place),
            _ => Picture::Nothing,
        };

        let picture = match picture {
            Picture::Nothing if !self.fields[place].is_given => Picture::Change {
                after: (before != after).then(|| after.to_string()),
                widest: scene.outcomes(place).map(|value| width_of(&value.to_string())).max().unwrap_or(0),
            },
            picture => picture,
        };
        let selected = before != after && !matches!(picture, Picture::Graph(_));
        let (label, caption) = (self.fields[place].name.clone(), before.to_string());
        vec![Piece { label, caption, selected, ..Piece::unlabelled(picture) }]
    }

    /// Every token of a position, with the field that it stands on.
    fn all_tokens(&self, values: &[Value]) -> Vec<(usize, Token<'_>)> {
        let on = |base: usize| tokens(&self.fields, values, base).into_iter().map(move |token| (base, token));
        (0..self.fields.len()).flat_map(on).collect()
    }

    fn place_of(&self, values: &[Value], (base, token): (usize, Token<'_>)) -> Option<Place> {
        let (row, column) = (usize::try_from(token.row).ok()?, usize::try_from(token.column).ok()?);
        let Value::Graph(graph) = &values[base] else { return Some((row, column)) };
        let known = self.diagrams.get(base).cloned().flatten();
        known.unwrap_or_else(|| diagram(graph)).places().get(column.checked_sub(1)?).copied()
    }
}

impl Drawing for FieldDrawing {
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let mut pieces = Vec::new();

        for (number, view) in views.iter().enumerate() {
            let scene = self.scene(view, views.len() <= MOST_LOOKED_AT_PARTS);
            let is_repeated =
                |place: usize| number > 0 && self.fields[place].is_given && scene.tokens_on(place).is_empty();
            let places =
                (0..self.fields.len()).filter(|&place| !scene.is_drawn_on_another(place) && !is_repeated(place));
            let mut own = places.flat_map(|place| self.pieces_of(&scene, place)).collect_vec();
            // The pictures come first, so that the plain numbers make one list.
            own.sort_by_key(|piece| matches!(piece.picture, Picture::Nothing | Picture::Change { .. }));

            if let Some(first) = own.first_mut().filter(|_| !view.label.is_empty()) {
                first.label = format!("{}: {}", view.label, first.label);
                first.selected |= view.selected.is_some() || view.preview.is_some();
            }
            pieces.extend(own);
        }
        pieces
    }

    /// Only where every move is of the same one token, and no two take it to the same place.
    fn place(&self, view: &PartView<'_>) -> Option<Place> {
        let before = self.values(view.part);
        let standing = self.all_tokens(&before);
        let options = if standing.is_empty() { None } else { self.options(view.part) }?;
        let moved = options.iter().map(|values| self.all_tokens(values)).collect_vec();
        let never_splits = self.rules.moves(view.part, Player::First).all(|leaves| leaves.len() == 1);
        if !never_splits || moved.iter().any(|tokens| tokens.len() != standing.len()) {
            return None;
        }

        let can_move = |&token: &usize| moved.iter().any(|tokens| tokens[token] != standing[token]);
        let mover = (0..standing.len()).filter(can_move).exactly_one().ok()?;
        let place_in = |values: &[Value]| self.place_of(&before, *self.all_tokens(values).get(mover)?);
        let ends: Vec<Place> = options.iter().map(|values| place_in(values)).collect::<Option<_>>()?;
        if ends.iter().all_unique() { place_in(&self.values(view.after())) } else { None }
    }
}
