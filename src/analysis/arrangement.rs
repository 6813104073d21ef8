//! Lays cases out so that a pattern can be seen: two of their numbers as a grid, or a list in groups.

use std::collections::HashMap;

use itertools::Itertools;

use super::finding::{Case, Finding};
use crate::rules::fields::Value;

/// Of a list, so many items can be axes.
const MOST_ITEMS: usize = 6;
/// A grid may have this many cells for each case, and so many more. A sparser one would show nothing.
const MOST_HOLES: (usize, usize) = (8, 2_500);

/// One number of a case: a field, or an item of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Axis {
    field: usize,
    item: Option<usize>,
}

/// The cases that differ from one another only along its axes.
pub struct Grid {
    /// Row by row, each cell's case.
    pub cells: Vec<Option<usize>>,
    /// `None` for one axis alone, whose cells can be cut into rows of any width.
    pub columns: Option<usize>,
    /// The numbers of the first row and of the first column.
    pub origin: (i64, i64),
}

/// What a list of cases can be grouped by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grouping {
    field: usize,
    measure: Measure,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Itself,
    Length,
    Sum,
    Xor,
    Min,
    Max,
    Vertices,
    Edges,
}

impl Axis {
    pub fn all_of(values: &[Value]) -> Vec<Self> {
        let axes = |(field, value): (usize, &Value)| match value {
            Value::Int(_) => vec![Self { field, item: None }],
            Value::List(items) => {
                (0..items.len().min(MOST_ITEMS)).map(|item| Self { field, item: Some(item) }).collect()
            }
            _ => Vec::new(),
        };
        values.iter().enumerate().flat_map(axes).collect()
    }

    pub fn name(self, names: &[String]) -> String {
        let index = self.item.map(|item| format!("[{item}]")).unwrap_or_default();
        format!("{}{index}", names[self.field])
    }

    pub fn read(self, values: &[Value]) -> Option<i64> {
        match (&values[self.field], self.item) {
            (Value::List(items), Some(item)) => items.get(item).copied(),
            (value, _) => value.as_int(),
        }
    }

    /// Whether two cases differ only along these axes, which the first has.
    pub fn agree_but_for(axes: &[Self], one: &[Value], other: &[Value]) -> bool {
        let mut moved = one.to_vec();
        for axis in axes {
            axis.set(&mut moved, axis.read(other).unwrap_or(0));
        }
        moved == other
    }

    pub fn set(self, values: &mut [Value], number: i64) {
        match (&mut values[self.field], self.item) {
            (Value::List(items), Some(item)) => items[item] = number,
            (value, _) => *value = Value::Int(number),
        }
    }
}

impl Grid {
    /// Through the case `anchor`, along one axis or two that it has. `None` if it would be nearly all holes.
    pub fn through(cases: &[Case], anchor: usize, axes: &[Axis]) -> Option<Self> {
        let fixed = &cases[anchor].values;
        let place_of = |case: &Case| {
            let place: Vec<i64> = axes.iter().map(|axis| axis.read(&case.values)).collect::<Option<_>>()?;
            Axis::agree_but_for(axes, fixed, &case.values)
                .then_some((*place.first()?, place.get(1).copied().unwrap_or(0)))
        };
        let placed =
            cases.iter().enumerate().filter_map(|(case, values)| Some((place_of(values)?, case))).collect_vec();

        let (top, bottom) = placed.iter().map(|((row, _), _)| *row).minmax().into_option()?;
        let (left, right) = placed.iter().map(|((_, column), _)| *column).minmax().into_option()?;
        let columns = usize::try_from(right.abs_diff(left)).ok()?.checked_add(1)?;
        let size = usize::try_from(bottom.abs_diff(top)).ok()?.checked_add(1)?.checked_mul(columns)?;
        if size > placed.len() * MOST_HOLES.0 + MOST_HOLES.1 {
            return None;
        }

        let mut cells = vec![None; size];
        for ((row, column), case) in placed {
            cells[(row - top) as usize * columns + (column - left) as usize] = Some(case);
        }
        Some(Self { cells, columns: (axes.len() > 1).then_some(columns), origin: (top, left) })
    }
}

impl Grouping {
    /// Those by the size of a list come first, since they are the likeliest to show something.
    pub fn all_of(values: &[Value]) -> Vec<Self> {
        let measures = |value: &Value| match value {
            Value::Int(_) if values.len() == 1 => &[][..],
            Value::Int(_) => &[Measure::Itself],
            Value::List(_) => &[Measure::Length, Measure::Sum, Measure::Max, Measure::Min, Measure::Xor],
            Value::Graph(_) => &[Measure::Vertices, Measure::Edges],
            Value::Rows(_) | Value::Text(_) | Value::Words(_) => &[Measure::Length],
        };

        let all = values
            .iter()
            .enumerate()
            .flat_map(|(field, value)| measures(value).iter().map(move |&measure| Self { field, measure }));
        all.sorted_by_key(|grouping| !matches!(grouping.measure, Measure::Length | Measure::Vertices)).collect()
    }

    /// As a guess would write it.
    pub fn name(self, names: &[String]) -> String {
        let name = &names[self.field];
        match self.measure {
            Measure::Itself => name.clone(),
            Measure::Length => format!("{name}.len()"),
            Measure::Sum => format!("sum({name})"),
            Measure::Xor => format!("xor({name})"),
            Measure::Min => format!("min({name})"),
            Measure::Max => format!("max({name})"),
            Measure::Vertices => format!("{name}.len() - 1"),
            Measure::Edges => format!("{name}_edges.len()"),
        }
    }

    pub fn key(self, values: &[Value]) -> i128 {
        match (&values[self.field], self.measure) {
            (Value::Int(number), _) => (*number).into(),
            (Value::List(items), Measure::Sum) => items.iter().copied().map(i128::from).sum(),
            (Value::List(items), Measure::Xor) => items.iter().fold(0, |total, item| total ^ item).into(),
            (Value::List(items), Measure::Min) => items.iter().copied().min().unwrap_or(0).into(),
            (Value::List(items), Measure::Max) => items.iter().copied().max().unwrap_or(0).into(),
            (Value::Graph(graph), Measure::Edges) => graph.edges.len() as i128,
            (other, _) => other.length() as i128,
        }
    }
}

/// Whether some cases only rearrange the lists of others, and each has the result of the one whose lists ascend.
pub fn is_order_irrelevant(cases: &[Case]) -> bool {
    let findings: HashMap<&[Value], Finding> = cases.iter().map(|case| (&case.values[..], case.finding)).collect();
    let mut rearranged = cases.iter().filter(|case| !case.is_ascending()).peekable();

    let has_same_result = |case: &Case| {
        let mut sorted = case.values.clone();
        for value in &mut sorted {
            if let Value::List(items) = value {
                items.sort_unstable();
            }
        }
        findings.get(&sorted[..]) == Some(&case.finding)
    };
    rearranged.peek().is_some() && rearranged.all(has_same_result)
}

impl Case {
    pub fn is_ascending(&self) -> bool {
        self.values.iter().all(|value| !matches!(value, Value::List(items) if !items.is_sorted()))
    }
}
