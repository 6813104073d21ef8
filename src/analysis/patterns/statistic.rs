//! The numbers that are read off one field.

use itertools::Itertools;

use crate::rules::fields::{Graph, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statistic {
    /// A field that is a number.
    Itself,
    Length,
    Sum,
    Xor,
    /// This and the next three are 0 for an empty list. The flag is set if the table has one, which a script must test.
    Min {
        may_be_empty: bool,
    },
    Max {
        may_be_empty: bool,
    },
    First {
        may_be_empty: bool,
    },
    Last {
        may_be_empty: bool,
    },
    CountOdd,
    CountEven,
    Count(i64),
    CountOfMin {
        may_be_empty: bool,
    },
    CountOfMax {
        may_be_empty: bool,
    },
    /// Of the items at odd places, counting from 1, as in staircase Nim.
    XorOfOddPlaces,
    XorOfEvenPlaces,
    Letter(char),
    Rows,
    /// Of all the rows together, as are the next two.
    Cells,
    SumOfCells,
    LetterInCells(char),
    Vertices,
    Edges,
    Leaves,
    EvenVertices,
}

impl Statistic {
    /// `None` on overflow, and for a field of another kind.
    pub(super) fn of(self, value: &Value) -> Option<i64> {
        match (self, value) {
            (Self::Itself, Value::Int(number)) => Some(*number),
            (_, Value::List(items)) => self.of_list(items),
            (Self::Length, Value::Text(letters)) => Some(letters.len() as i64),
            (Self::Letter(letter), Value::Text(letters)) => Some(count(letters, |&other| other == letter)),
            (Self::Rows, Value::Rows(rows)) => Some(rows.len() as i64),
            (Self::Rows, Value::Words(rows)) => Some(rows.len() as i64),
            (Self::Cells, Value::Rows(rows)) => Some(rows.iter().flatten().count() as i64),
            (Self::Cells, Value::Words(rows)) => Some(rows.iter().flatten().count() as i64),
            (Self::SumOfCells, Value::Rows(rows)) => rows.iter().try_fold(0, |all, row| sum(row)?.checked_add(all)),
            (Self::LetterInCells(letter), Value::Words(rows)) => {
                Some(rows.iter().map(|row| count(row, |&other| other == letter)).sum())
            }
            (Self::Vertices, Value::Graph(graph)) => Some(graph.vertices as i64),
            (Self::Edges, Value::Graph(graph)) => Some(graph.edges.len() as i64),
            (Self::Leaves, Value::Graph(graph)) => Some(count(&degrees(graph)?, |&degree| degree == 1)),
            (Self::EvenVertices, Value::Graph(graph)) => Some(count(&degrees(graph)?, |degree| degree % 2 == 0)),
            _ => None,
        }
    }

    fn of_list(self, items: &[i64]) -> Option<i64> {
        let or_zero = |item: Option<&i64>, may_be_empty: bool| item.copied().or(may_be_empty.then_some(0));
        let copies = |wanted: i64| count(items, |&item| item == wanted);
        match self {
            Self::Length => Some(items.len() as i64),
            Self::Sum => sum(items),
            Self::Xor => Some(xor(items.iter())),
            Self::Min { may_be_empty } => or_zero(items.iter().min(), may_be_empty),
            Self::Max { may_be_empty } => or_zero(items.iter().max(), may_be_empty),
            Self::First { may_be_empty } => or_zero(items.first(), may_be_empty),
            Self::Last { may_be_empty } => or_zero(items.last(), may_be_empty),
            Self::CountOdd => Some(count(items, |item| item % 2 != 0)),
            Self::CountEven => Some(count(items, |item| item % 2 == 0)),
            Self::Count(item) => Some(copies(item)),
            Self::CountOfMin { may_be_empty } => or_zero(items.iter().min(), may_be_empty).map(copies),
            Self::CountOfMax { may_be_empty } => or_zero(items.iter().max(), may_be_empty).map(copies),
            Self::XorOfOddPlaces => Some(xor(items.iter().step_by(2))),
            Self::XorOfEvenPlaces => Some(xor(items.iter().dropping(1).step_by(2))),
            _ => None,
        }
    }

    /// Whether it measures how much there is, so that adding it to another, or subtracting it, may mean something.
    pub(super) fn is_amount(self) -> bool {
        use Statistic::*;
        !matches!(
            self,
            Xor | XorOfOddPlaces
                | XorOfEvenPlaces
                | First { .. }
                | Last { .. }
                | CountOdd
                | CountEven
                | Count(_)
                | CountOfMin { .. }
                | CountOfMax { .. }
                | EvenVertices
        )
    }

    pub(super) fn cost(self) -> u32 {
        match self {
            Self::Itself => 1,
            Self::Length | Self::Sum | Self::Rows | Self::Vertices => 2,
            Self::Xor => 3,
            _ if self.is_amount() => 3,
            _ => 4,
        }
    }
}

fn count<T>(items: &[T], is_counted: impl Fn(&T) -> bool) -> i64 {
    items.iter().filter(|item| is_counted(item)).count() as i64
}

fn sum(items: &[i64]) -> Option<i64> {
    items.iter().copied().try_fold(0, i64::checked_add)
}

fn xor<'a>(items: impl Iterator<Item = &'a i64>) -> i64 {
    items.fold(0, |all, item| all ^ item)
}

/// Whatever the direction of the edges.
fn degrees(graph: &Graph) -> Option<Vec<usize>> {
    let mut degrees = vec![0; graph.vertices];
    for end in graph.edges.iter().flat_map(|&(from, to)| [from, to]) {
        *degrees.get_mut(end.checked_sub(1)?)? += 1;
    }
    Some(degrees)
}

pub fn bits_of(number: i128) -> u32 {
    u128::BITS - number.unsigned_abs().leading_zeros()
}
