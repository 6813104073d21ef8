//! The picture of a general game's position: a piece for each field, in the shape of its type.

use std::sync::Arc;

use itertools::Itertools;

use super::rules::GeneralRules;
use crate::explain::{Cell, Diagram, EdgeKind, EdgeLook, GraphPicture, Picture, Piece, RowStyle};
use crate::rules::Rules;
use crate::rules::fields::{Field, FieldType, Graph, Look, Tie, Value};
use crate::teach::{Drawing, MOST_DRAWN_HEAPS, PartView};
use crate::text::Tone;

const LARGEST_USUAL_HEAP: i64 = 20;
/// A list with more rows or items than this is only written.
const MOST_CELLS: usize = 400;

pub struct FieldDrawing {
    rules: Arc<GeneralRules>,
    fields: Vec<Field>,
    /// Of each given field that is a graph. Laying one out is slow, so it is done once.
    diagrams: Vec<Option<Arc<Diagram>>>,
}

/// A position, and the one that a move which is being picked would leave.
struct Scene<'a> {
    fields: &'a [Field],
    before: Vec<Value>,
    after: Vec<Value>,
}

/// Where a field puts its name.
struct Token<'a> {
    name: &'a str,
    row: i64,
    /// The vertex, on a graph.
    column: i64,
    has_moved: bool,
}

fn diagram(graph: &Graph) -> Arc<Diagram> {
    let mut successors = vec![Vec::new(); graph.vertices];
    for &(from, to) in &graph.edges {
        successors[from - 1].push(to - 1);
    }
    let kind = if graph.is_directed { EdgeKind::Directed } else { EdgeKind::Undirected };
    Arc::new(Diagram::new((1..=graph.vertices as u64).collect(), successors, kind))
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

    fn pieces_of(&self, scene: &Scene<'_>, place: usize) -> Vec<Piece> {
        let (before, after) = (&scene.before[place], &scene.after[place]);
        let picture = match (self.look(scene, place), before) {
            (Look::Plain, _) => Picture::Nothing,
            (Look::Heaps, Value::Int(size)) => heap(*size, after.as_int().unwrap_or(*size)),
            (Look::Heaps, Value::List(sizes)) if (1..=MOST_DRAWN_HEAPS).contains(&sizes.len()) => {
                return heaps(&self.fields[place], sizes, after);
            }
            (_, Value::Graph(graph)) if graph.vertices > 0 => {
                let known = self.diagrams.get(place).cloned().flatten();
                Picture::Graph(scene.graph(place, graph, known.unwrap_or_else(|| diagram(graph))))
            }
            _ if before.items().max(after.items()) <= MOST_CELLS => scene.squares(place),
            _ => Picture::Nothing,
        };

        let caption = if before == after { before.to_string() } else { format!("{before} → {after}") };
        let selected = before != after && matches!(picture, Picture::Nothing | Picture::Row(..));
        vec![Piece { label: self.fields[place].name.clone(), caption, selected, ..Piece::unlabelled(picture) }]
    }
}

impl Drawing for FieldDrawing {
    fn pieces(&self, views: &[PartView<'_>]) -> Vec<Piece> {
        let mut pieces = Vec::new();

        for (number, view) in views.iter().enumerate() {
            let values = |part| [self.rules.given.clone(), self.rules.state(part)].concat();
            // A move that splits the part leaves no one position to show in its place.
            let shown = view.preview.filter(|leaves| leaves.len() == 1).map_or(view.part, |leaves| &leaves[0]);
            let scene = Scene { fields: &self.fields, before: values(view.part), after: values(shown) };

            let is_repeated =
                |place: usize| number > 0 && self.fields[place].is_given && scene.tokens_on(place).is_empty();
            let places =
                (0..self.fields.len()).filter(|&place| !scene.is_drawn_on_another(place) && !is_repeated(place));
            let mut own = places.flat_map(|place| self.pieces_of(&scene, place)).collect_vec();
            if let Some(first) = own.first_mut().filter(|_| !view.label.is_empty()) {
                first.label = format!("{}: {}", view.label, first.label);
                first.selected |= view.selected.is_some() || view.preview.is_some();
            }
            pieces.extend(own);
        }
        pieces
    }
}

fn heap(size: i64, left: i64) -> Picture {
    match (u64::try_from(size), u64::try_from(left)) {
        (Ok(size), Ok(left)) if left < size => Picture::row(RowStyle::Heap, size, Some(&[left])),
        (Ok(size), _) => Picture::row(RowStyle::Heap, size, None),
        _ => Picture::Nothing,
    }
}

/// A row for each heap. After a move that adds or drops one, the heaps are no longer in their places.
fn heaps(field: &Field, sizes: &[i64], after: &Value) -> Vec<Piece> {
    let Value::List(after) = after else { return Vec::new() };
    let sizes = if after.len() == sizes.len() { sizes } else { after };
    if sizes.is_empty() {
        return vec![Piece {
            label: field.name.clone(),
            caption: "[]".to_owned(),
            selected: true,
            ..Piece::unlabelled(Picture::Nothing)
        }];
    }

    let piece = |(index, (&size, &left)): (usize, (&i64, &i64))| Piece {
        label: format!("{}[{index}]", field.name),
        caption: left.to_string(),
        selected: left != size,
        ..Piece::unlabelled(heap(size.max(left), left))
    };
    sizes.iter().zip(after).enumerate().map(piece).collect()
}

/// The text of each cell, by rows.
fn cells_of(value: &Value) -> Vec<Vec<String>> {
    fn row<T: ToString>(items: &[T]) -> Vec<String> {
        items.iter().map(T::to_string).collect()
    }

    match value {
        Value::List(numbers) => vec![row(numbers)],
        Value::Text(letters) => vec![row(letters)],
        Value::Rows(rows) => rows.iter().map(|numbers| row(numbers)).collect(),
        Value::Words(words) => words.iter().map(|letters| row(letters)).collect(),
        Value::Int(_) | Value::Graph(_) => Vec::new(),
    }
}

impl Scene<'_> {
    /// Whether all that the field holds shows on the vertices of a graph.
    fn is_drawn_on_another(&self, place: usize) -> bool {
        let Some(tie) = Tie::of(self.fields, place) else { return false };
        let Value::Graph(graph) = &self.after[tie.base()] else { return false };
        let is_vertex = |&vertex: &i64| (1..=graph.vertices as i64).contains(&vertex);

        let is_pictured = self.fields[tie.base()].look != Some(Look::Plain) && graph.vertices > 0;
        is_pictured
            && match (&self.after[place], tie) {
                (_, Tie::Covers(_)) => true,
                (Value::Int(vertex), _) => is_vertex(vertex),
                (Value::List(vertices), _) => !vertices.is_empty() && vertices.iter().all(is_vertex),
                _ => false,
            }
    }

    fn tokens_on(&self, base: usize) -> Vec<Token<'_>> {
        let has_rows = matches!(self.fields[base].kind, FieldType::Grid | FieldType::Rows | FieldType::Words);
        let mut tokens: Vec<Token<'_>> = Vec::new();

        for (place, field) in self.fields.iter().enumerate() {
            let has_moved = self.before[place] != self.after[place];
            let token = |row, column| Token { name: &field.name, row, column, has_moved };
            match (Tie::of(self.fields, place).filter(|tie| tie.base() == base), &self.after[place]) {
                (Some(Tie::CellOf(_)), Value::List(cell)) if cell.len() == 2 => tokens.push(token(cell[0], cell[1])),
                (Some(Tie::ColumnOf(_)), &Value::Int(column)) => {
                    let row = tokens.pop().unwrap_or(token(0, 0));
                    tokens.push(Token { column, has_moved: has_moved || row.has_moved, name: "", ..row });
                }
                (Some(Tie::PointsInto(_)), &Value::Int(at)) => {
                    tokens.push(if has_rows { token(at, 0) } else { token(0, at) })
                }
                (Some(Tie::PointsInto(_)), Value::List(places)) => {
                    tokens.extend(places.iter().map(|&at| if has_rows { token(at, 0) } else { token(0, at) }));
                }
                _ => {}
            }
        }
        tokens
    }

    fn squares(&self, place: usize) -> Picture {
        let (before, after) = (cells_of(&self.before[place]), cells_of(&self.after[place]));
        let is_same_shape = before.iter().map(Vec::len).eq(after.iter().map(Vec::len));
        if after.iter().all(Vec::is_empty) {
            return Picture::Nothing;
        }

        let tokens = self.tokens_on(place);
        let is_strip = matches!(self.after[place], Value::List(_) | Value::Text(_));
        let cell = |row: usize, column: usize| {
            let text = &after[row][column];
            let token = tokens.iter().find(|token| (token.row, token.column) == (row as i64, column as i64));
            match token {
                Some(token) if token.has_moved => Cell::new(text, Tone::Cursor).bracketed(true),
                Some(_) => Cell::new(text, Tone::Strong).bracketed(true),
                None if !is_same_shape => Cell::new(text, Tone::Lit),
                None if before[row][column] != *text => Cell::new(text, Tone::Cursor).bracketed(true),
                None => Cell::new(text, Tone::Plain),
            }
        };
        let rows = (0..after.len()).map(|row| (0..after[row].len()).map(|column| cell(row, column)).collect());

        let names_at = |column: usize| {
            tokens.iter().filter(|token| token.column == column as i64).map(|token| token.name).unique().join(",")
        };
        let pointers =
            if is_strip && !tokens.is_empty() { (0..after[0].len()).map(names_at).collect() } else { Vec::new() };
        Picture::Squares { rows: rows.collect(), numbers_rows: !is_strip, pointers }
    }

    fn graph(&self, place: usize, graph: &Graph, known: Arc<Diagram>) -> GraphPicture {
        let Value::Graph(after) = &self.after[place] else { return GraphPicture::of(known) };
        let only_loses_edges =
            after.vertices == graph.vertices && after.edges.iter().all(|edge| graph.edges.binary_search(edge).is_ok());
        let is_redrawn = !only_loses_edges && after.vertices > 0;
        let mut picture = GraphPicture::of(if is_redrawn { diagram(after) } else { known });
        let vertices = picture.diagram.names.len();

        for &(from, to) in
            graph.edges.iter().filter(|edge| only_loses_edges && after.edges.binary_search(edge).is_err())
        {
            picture.mark_edge((from - 1, to - 1), EdgeLook::Cut);
        }
        for covering in (0..self.fields.len()).filter(|&other| Tie::of(self.fields, other) == Some(Tie::Covers(place)))
        {
            let [old, new] = [&self.before, &self.after].map(|values| cells_of(&values[covering]).concat());
            for (vertex, text) in new.iter().enumerate().take(vertices) {
                picture.annotate(vertex, text, if old.get(vertex) == Some(text) { Tone::Strong } else { Tone::Lit });
            }
        }
        for token in self.tokens_on(place).iter().filter(|token| (1..=vertices as i64).contains(&token.column)) {
            let vertex = token.column as usize - 1;
            picture.annotate(
                vertex,
                format!("@{}", token.name),
                if token.has_moved { Tone::Lit } else { Tone::Accent },
            );
            if token.has_moved {
                picture.highlight(vertex);
            }
        }
        picture
    }
}
