//! A pad of binary columns. It writes the user's numbers in binary, and leaves the xor to them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::answer::Form;
use super::asked::Question;
use crate::bank::Subject;
use crate::text::Text;
use crate::theory::nim_sum;

const MOST_ROWS: usize = 8;
/// Rows with no name would tell how many numbers the method needs, if there were exactly so many.
const FEWEST_UNNAMED_ROWS: usize = 4;
const FEWEST_COLUMNS: u32 = 3;

#[derive(Clone)]
pub struct Pad {
    pub rows: Vec<PadRow>,
    /// The user's digit under each column, by its bit. It may be a count of ones.
    pub digits: BTreeMap<u32, u64>,
    /// Whether the columns are xored, and not counted by some other modulus.
    pub is_xor: bool,
}

#[derive(Clone)]
pub struct PadRow {
    pub label: Text,
    pub number: Option<u64>,
    /// What belongs here, in a row that stands for a part.
    pub right: Option<u64>,
}

impl Pad {
    pub const LARGEST_NUMBER: u64 = 9_999;

    /// `None` for a question with nothing to xor.
    pub fn blank(question: &Question) -> Option<Self> {
        // A heap of Nim is its own value, so typing it again would be no work worth doing.
        let row = |label: Text, right: u64, is_given: bool| PadRow {
            label,
            number: is_given.then_some(right),
            right: Some(right),
        };
        let (mut rows, is_xor) = match &question.sample.subject {
            _ if question.task.exhibit.is_some() => return None,
            Subject::Numbers(numbers, _) if question.is_nim_sum() => {
                (numbers.iter().map(|&number| row(Text::default(), number, true)).collect_vec(), true)
            }
            Subject::Game(solved) if !question.task.form.is_table() && question.pattern().is_none() => {
                let bits = solved.columns()?;
                let is_xor = bits.modulus.is_none();
                if solved.game.part_count() == 1 && is_xor {
                    let unnamed = PadRow { label: Text::default(), number: None, right: None };
                    (vec![unnamed; bits.rows.len().max(FEWEST_UNNAMED_ROWS)], true)
                } else {
                    let is_given = solved.game.sum.is_nim() || !is_xor;
                    (bits.rows.into_iter().map(|(label, right)| row(label, right, is_given)).collect(), is_xor)
                }
            }
            _ => return None,
        };
        let fits =
            (2..=MOST_ROWS).contains(&rows.len()) && rows.iter().all(|row| row.right <= Some(Self::LARGEST_NUMBER));

        // Where moves are sought, a row may hold a move that is being tried out.
        let is_about_moves = !matches!(question.task.form, Form::Outcome(_)) && !question.asks_for_a_value();
        if is_about_moves || question.kind.is_played {
            rows.iter_mut().for_each(|row| row.right = None);
        }
        fits.then_some(Self { rows, digits: BTreeMap::new(), is_xor })
    }

    /// From the log, which may have been imported and may say anything.
    pub fn fill_in(&mut self, rows: &[(usize, u64)], digits: &[(u32, u64)]) {
        for &(index, number) in rows.iter().filter(|(_, number)| *number <= Self::LARGEST_NUMBER) {
            if let Some(row) = self.rows.get_mut(index) {
                row.number = Some(number);
            }
        }
        self.digits.extend(digits.iter().filter(|(_, digit)| *digit < 10).copied());
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.rows.iter().filter_map(|row| row.number)
    }

    pub fn columns(&self) -> u32 {
        self.numbers().filter_map(u64::checked_ilog2).map(|top| top + 1).fold(FEWEST_COLUMNS, u32::max)
    }

    /// The user's digits as a number, once every column has a 0 or a 1.
    pub fn result(&self) -> Option<u64> {
        let bit = |bit: u32| self.digits.get(&bit).filter(|&&digit| digit < 2).map(|digit| digit << bit);
        (0..self.columns()).map(bit).sum::<Option<u64>>().filter(|_| self.is_xor)
    }

    /// The first row that has another number than its part is worth, and that number.
    pub fn first_wrong_row(&self) -> Option<(usize, u64)> {
        let wrong = |(index, row): (usize, &PadRow)| {
            Some((index, row.number.filter(|&number| row.right.is_some_and(|right| right != number))?))
        };
        self.rows.iter().enumerate().find_map(wrong)
    }

    pub fn has_the_right_terms(&self) -> bool {
        !self.digits.is_empty() && self.rows.iter().all(|row| row.number.is_some() && row.number == row.right)
    }

    /// The highest column whose digit is not the xor of the user's own numbers.
    pub fn wrong_column(&self) -> Option<u32> {
        (self.result()? ^ nim_sum(self.numbers())).checked_ilog2()
    }
}
