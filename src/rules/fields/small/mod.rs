//! The small positions of some fields: the ranges that each is drawn from, and every value within them.

mod values;

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::field::{Field, FieldType, Look, MOST_ITEMS};
use super::value::{Value, size_of};
use crate::text::Fallible;

/// The largest default number, by how many number fields there are.
const LARGEST_NUMBERS: [i64; 4] = [100, 20, 8, 5];

const ITEMS_OF_A_POSITION: u128 = 64;

/// What a user's flags say of all the fields at once. They outrank what the fields say of themselves.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Limits {
    pub len: Option<RangeInclusive<i64>>,
    pub min: Option<i64>,
    pub max: Option<i64>,
}

/// The ranges of one field, with every default filled in.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub kind: FieldType,
    pub each: RangeInclusive<i64>,
    pub len: RangeInclusive<i64>,
    pub width: RangeInclusive<i64>,
    pub edges: RangeInclusive<i64>,
    pub letters: Vec<char>,
    pub cycles: bool,
    pub tie: Option<Tie>,
}

/// How a field's range follows from the value of another, which is given by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// Its numbers are vertices of a graph, or indexes of a list or of a grid's rows.
    PointsInto(usize),
    ColumnOf(usize),
    /// It is a row and a column of a grid.
    CellOf(usize),
    /// It has a number for each vertex or item.
    Covers(usize),
}

/// The fields that a position has to be given. Those with a `start` follow from them.
#[derive(Clone)]
pub struct SmallPositions {
    pub bounds: Vec<Bounds>,
    limits: Limits,
}

impl SmallPositions {
    pub fn new(fields: &[Field], limits: &Limits) -> Fallible<Self> {
        if let (Some(first), Some(last)) = (limits.min, limits.max)
            && first > last
        {
            return Err(msg!("range-backwards", first = first.to_string(), last = last.to_string()));
        }
        if limits.len.as_ref().is_some_and(|len| *len.start() < 0 || *len.end() > MOST_ITEMS as i64) {
            return Err(msg!("field-length-range", limit = MOST_ITEMS));
        }

        let bounds = (0..fields.len()).map(|place| Bounds::of(fields, place, limits)).collect();
        Ok(Self { bounds, limits: limits.clone() })
    }

    /// At least as many as there are. A long position counts as several, for the room that it takes.
    pub fn count(&self) -> u128 {
        let widest = self.bounds.iter().map(|bounds| bounds.widest(&self.bounds));
        let items: u128 = widest.clone().map(|bounds| bounds.most_items()).sum();
        widest.map(|bounds| bounds.count()).fold(1 + items / ITEMS_OF_A_POSITION, u128::saturating_mul)
    }

    /// Lowers the ends of the ranges until at most `most` positions are left. False if they cannot go so low.
    pub fn narrow_to(&mut self, most: u128, keeps_limits: bool) -> bool {
        let kept = if keeps_limits { self.limits.clone() } else { Limits::default() };

        while self.count() > most {
            if !self.narrow_once(&kept) {
                return false;
            }
        }
        true
    }

    /// Lowers the widest range that is not `kept` by a quarter. False if there is none.
    pub fn narrow_once(&mut self, kept: &Limits) -> bool {
        let mut ranges = self.bounds.iter_mut().flat_map(|bounds| bounds.narrowable(kept)).collect_vec();
        ranges.retain(|(_, range)| range.start() < range.end());
        // A longer list costs more than a larger number.
        let spread =
            |(key, range): &(&str, &mut RangeInclusive<i64>)| values::span(range) * if *key == "each" { 2 } else { 3 };
        let Some((_, range)) = ranges.into_iter().max_by_key(spread) else { return false };

        let cut = (values::span(range) / 4).max(1) as i64;
        *range = *range.start()..=*range.end() - cut;
        true
    }

    /// Whether each value is within its ranges.
    pub fn admits(&self, position: &[Value]) -> bool {
        let admits =
            |(bounds, value): (&Bounds, &Value)| bounds.within(position).holds(value) && bounds.fits(value, position);
        self.bounds.iter().zip(position).all(admits)
    }

    /// The ranges that can be narrowed, as a bank would write them.
    pub fn written(&self, fields: &[Field]) -> String {
        let of_field = |(field, bounds): (&Field, &Bounds)| {
            let mut bounds = bounds.clone();
            let ranges = bounds.narrowable(&Limits::default());
            let ranges =
                ranges.iter().map(|(key, range)| format!("{key} {}..{}", range.start(), range.end())).join(", ");
            (!ranges.is_empty()).then(|| format!("{}: {ranges}", field.name))
        };
        fields.iter().zip(&self.bounds).filter_map(of_field).join("; ")
    }

    /// The fields' places, with each after the one that it is tied to.
    pub fn order(&self) -> Vec<usize> {
        (0..self.bounds.len()).sorted_by_key(|&place| self.bounds[place].tie.is_some()).collect()
    }

    /// The smallest first.
    pub fn all(&self) -> Vec<Vec<Value>> {
        let mut positions = vec![vec![Value::Int(0); self.bounds.len()]];

        for place in self.order() {
            let bounds = &self.bounds[place];
            let untied = bounds.tie.is_none().then(|| bounds.values());
            let mut longer = Vec::new();
            for position in positions {
                for value in untied.clone().unwrap_or_else(|| bounds.tied_values(&position)) {
                    let mut position = position.clone();
                    position[place] = value;
                    longer.push(position);
                }
            }
            positions = longer;
        }

        positions.sort_unstable();
        positions.sort_by_cached_key(|position| size_of(position));
        positions
    }
}

impl Bounds {
    fn of(fields: &[Field], place: usize, limits: &Limits) -> Self {
        let Field { kind, ranges, .. } = &fields[place];
        let numbers = fields.iter().filter(|field| field.kind == FieldType::Int && field.on.is_none()).count();
        let has_company = numbers < fields.len();

        let usual_each = match kind {
            FieldType::Int if has_company => 0..=4,
            FieldType::Int => 0..=LARGEST_NUMBERS[numbers.clamp(1, LARGEST_NUMBERS.len()) - 1],
            FieldType::Rows => 1..=3,
            _ => 1..=5,
        };
        let usual_len = match kind {
            FieldType::Text => 1..=6,
            FieldType::Tree => 1..=6,
            FieldType::Rows | FieldType::Words | FieldType::Grid => 1..=3,
            _ => 1..=4,
        };
        let usual_width = if *kind == FieldType::Grid { 1..=3 } else { 1..=2 };

        let each = ranges.each.clone().unwrap_or(usual_each);
        let each = match (limits.min, limits.max) {
            (Some(min), Some(max)) => min..=max,
            (Some(min), None) if min > *each.end() => {
                min..=min.saturating_add(each.end().saturating_sub(*each.start()))
            }
            (Some(min), None) => min..=*each.end(),
            (None, Some(max)) => max.min(*each.start())..=max,
            (None, None) => each,
        };

        let tie = Tie::of(fields, place);
        let own_len = ranges.len.clone().unwrap_or(if tie.is_some() { 1..=2 } else { usual_len });
        let grid_width = limits.len.clone().filter(|_| *kind == FieldType::Grid);
        Self {
            kind: *kind,
            each,
            len: limits.len.clone().filter(|_| tie.is_none()).unwrap_or(own_len),
            width: ranges.width.clone().or(grid_width).unwrap_or(usual_width),
            edges: ranges.edges.clone().unwrap_or(0..=i64::MAX),
            letters: ranges.letters.clone().unwrap_or_else(|| vec!['a', 'b']),
            cycles: ranges.cycles.unwrap_or(false),
            tie,
        }
    }

    /// The ranges that may be lowered, each with its key.
    fn narrowable(&mut self, kept: &Limits) -> Vec<(&'static str, &mut RangeInclusive<i64>)> {
        let has_numbers = matches!(self.kind, FieldType::Int | FieldType::List | FieldType::Multiset | FieldType::Rows);
        let has_own_numbers = has_numbers && matches!(self.tie, None | Some(Tie::Covers(_)));
        let has_own_length = self.kind != FieldType::Int && matches!(self.tie, None | Some(Tie::PointsInto(_)));
        let has_width = matches!(self.kind, FieldType::Rows | FieldType::Words | FieldType::Grid);

        let mut ranges = Vec::new();
        ranges.extend((has_own_numbers && kept.max.is_none()).then_some(("each", &mut self.each)));
        ranges.extend((has_own_length && kept.len.is_none()).then_some(("len", &mut self.len)));
        ranges.extend((has_width && kept.len.is_none()).then_some(("width", &mut self.width)));
        ranges
    }

    /// The ranges in a position whose other fields have these values.
    pub fn within(&self, position: &[Value]) -> Self {
        let Some(tie) = self.tie else { return self.clone() };
        let (first, length, width) = match &position[tie.base()] {
            Value::Graph(graph) => (1, graph.vertices, 0),
            Value::Words(rows) => (0, rows.len(), rows.first().map_or(0, Vec::len)),
            Value::Rows(rows) => (0, rows.len(), rows.first().map_or(0, Vec::len)),
            other => (0, other.items(), 0),
        };
        self.tied(tie, first, length as i64, width as i64)
    }

    /// The ranges where the field that it is tied to is at its largest.
    fn widest(&self, all: &[Self]) -> Self {
        let Some(tie) = self.tie else { return self.clone() };
        let base = &all[tie.base()];
        self.tied(tie, 0, *base.len.end(), *base.width.end())
    }

    fn tied(&self, tie: Tie, first: i64, length: i64, width: i64) -> Self {
        let own = self.clone();
        match tie {
            Tie::PointsInto(_) => Self { each: first..=first + length - 1, ..own },
            Tie::ColumnOf(_) => Self { each: 0..=width - 1, ..own },
            Tie::CellOf(_) => Self { each: 0..=length.max(width) - 1, len: 2..=2, ..own },
            Tie::Covers(_) => Self { len: length..=length, ..own },
        }
    }

    /// Whether a value that lies within the ranges also fits the field that it is tied to.
    pub fn fits(&self, value: &Value, position: &[Value]) -> bool {
        let (Some(Tie::CellOf(base)), Value::List(cell)) = (self.tie, value) else { return true };
        let row = cell[0] as usize;
        let width = match &position[base] {
            Value::Words(rows) => rows.get(row).map(Vec::len),
            Value::Rows(rows) => rows.get(row).map(Vec::len),
            _ => None,
        };
        width.is_some_and(|width| (cell[1] as usize) < width)
    }

    fn tied_values(&self, position: &[Value]) -> Vec<Value> {
        self.within(position).values().into_iter().filter(|value| self.fits(value, position)).collect()
    }
}

impl Tie {
    /// On a grid, one list is a cell; of two numbers, the first is its row and the second its column.
    pub fn of(fields: &[Field], place: usize) -> Option<Self> {
        let field = &fields[place];
        let base = fields.iter().position(|other| Some(&other.name) == field.on.as_ref())?;
        let is_flat = !matches!(fields[base].kind, FieldType::Grid | FieldType::Rows);
        let earlier = fields[..place].iter().filter(|other| other.on == field.on && other.kind == FieldType::Int);

        Some(match field.kind {
            _ if field.look == Some(Look::Values) => Self::Covers(base),
            FieldType::Int if !is_flat && earlier.count() % 2 == 1 => Self::ColumnOf(base),
            FieldType::List if !is_flat => Self::CellOf(base),
            _ => Self::PointsInto(base),
        })
    }

    pub fn base(self) -> usize {
        let (Self::PointsInto(base) | Self::ColumnOf(base) | Self::CellOf(base) | Self::Covers(base)) = self;
        base
    }
}
