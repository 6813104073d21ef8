//! A position as it is to be drawn: its fields before and after a move, and the tokens that stand on them.

use crate::rules::fields::{Field, FieldType, Look, Start, Tie, Value};

/// Each position is the value of every field, the given ones first.
pub struct Scene<'a> {
    pub fields: &'a [Field],
    pub before: Vec<Value>,
    /// As the move that is being picked would leave it.
    pub after: Vec<Value>,
    /// What each move from `before` leaves, if they are few enough to look at.
    pub options: Option<Vec<Vec<Value>>>,
    /// The same from `after`, where a pointer makes it matter.
    pub onward: Option<Vec<Vec<Value>>>,
}

/// Where a field puts its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub name: &'a str,
    pub row: i64,
    /// The vertex, on a graph.
    pub column: i64,
}

/// The tokens that stand on the field `base`, in one position.
pub fn tokens<'a>(fields: &'a [Field], values: &[Value], base: usize) -> Vec<Token<'a>> {
    let has_rows = matches!(fields[base].kind, FieldType::Grid | FieldType::Rows | FieldType::Words);
    let mut tokens: Vec<Token<'_>> = Vec::new();

    for (place, field) in fields.iter().enumerate() {
        let token = |row, column| Token { name: &field.name, row, column };
        let at_index = |&index: &i64| if has_rows { token(index, 0) } else { token(0, index) };
        match (Tie::of(fields, place).filter(|tie| tie.base() == base), &values[place]) {
            (Some(Tie::CellOf(_)), Value::List(cell)) if cell.len() == 2 => tokens.push(token(cell[0], cell[1])),
            (Some(Tie::ColumnOf(_)), &Value::Int(column)) => {
                let row = tokens.pop().map_or(0, |token| token.row);
                tokens.push(Token { name: "", row, column });
            }
            (Some(Tie::PointsInto(_)), Value::Int(index)) => tokens.push(at_index(index)),
            (Some(Tie::PointsInto(_)), Value::List(indexes)) => tokens.extend(indexes.iter().map(at_index)),
            _ => {}
        }
    }
    tokens
}

impl Scene<'_> {
    /// As the move leaves them, each with whether it has moved.
    pub fn tokens_on(&self, base: usize) -> Vec<(Token<'_>, bool)> {
        let before = tokens(self.fields, &self.before, base);
        tokens(self.fields, &self.after, base).into_iter().map(|token| (token, !before.contains(&token))).collect()
    }

    /// All that a preview may make of a field, so that its picture can have the room for any.
    pub fn outcomes(&self, place: usize) -> impl Iterator<Item = &Value> {
        let options = self.options.iter().flatten().map(move |values| &values[place]);
        [&self.before[place], &self.after[place]].into_iter().chain(options)
    }

    /// Whether all that the field holds shows on the vertices of a graph.
    pub fn is_drawn_on_another(&self, place: usize) -> bool {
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

    /// The first and the last index of a given strip that are still in play, in `values`.
    ///
    /// Rules do not say this. An item counts as out of play once a pointer that starts at its end of the strip has
    /// passed it, so long as neither this turn nor the next can take that pointer back.
    pub fn in_play(&self, base: usize, values: &[Value]) -> (i64, i64) {
        let (mut first, mut last) = (0, i64::MAX);
        let (Some(options), Some(onward), true) = (&self.options, &self.onward, self.fields[base].is_given) else {
            return (first, last);
        };

        for (place, field) in self.fields.iter().enumerate() {
            let (Some(at), true) = (values[place].as_int(), Tie::of(self.fields, place) == Some(Tie::PointsInto(base)))
            else {
                continue;
            };
            let steps = options.iter().map(|to| (&self.before, to)).chain(onward.iter().map(|to| (&self.after, to)));
            let mut directions = steps.map(|(from, to)| to[place].cmp(&from[place]));
            match &field.start {
                Some(Start::Value(Value::Int(0))) if directions.all(|way| way.is_ge()) => first = first.max(at),
                Some(Start::Script(start)) if start.contains("len") && directions.all(|way| way.is_le()) => {
                    last = last.min(at);
                }
                _ => {}
            }
        }
        (first, last)
    }
}
