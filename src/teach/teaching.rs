//! A family's own teaching. Whatever it leaves out is derived from the rules.

use super::tables::TableBuilder;
use super::wrong_methods::WrongMethodResult;
use crate::explain::{Bits, Page};
use crate::rules::{Part, Position};
use crate::text::Text;
use crate::theory::{Budget, Error};

pub trait Teaching: Send + Sync {
    /// Derives the values by a theorem or a period, where a person would use that and not a table.
    fn value_pages(&self, _parts: &[Part], _tables: TableBuilder<'_>) -> Vec<Page> {
        Vec::new()
    }

    /// Applies the theorem that says who wins a part on its own.
    fn theorem_page(&self, _part: &Part, _tables: TableBuilder<'_>) -> Option<Page> {
        None
    }

    /// Works out how many moves win, where the theorem has a quicker way than trying each.
    fn count_page(&self, _part: &Part) -> Option<Page> {
        None
    }

    /// Derives a whole position of a game without Grundy values.
    fn position_pages(&self, _position: &Position, _budget: &Budget) -> Result<Vec<Page>, Error> {
        Ok(Vec::new())
    }

    /// The numbers whose xor a part is worth by its theorem, such as the odd steps, each with a name.
    fn xor_terms(&self, _part: &Part) -> Option<Vec<(Text, u64)>> {
        None
    }

    /// The binary columns of a part whose theorem counts them in some other way than by xor.
    fn columns(&self, _part: &Part) -> Option<Bits> {
        None
    }

    /// Two hints towards the value of a part on its own, for a game in which nobody would look at the options.
    fn clues(&self, _part: &Part, _tables: TableBuilder<'_>) -> Option<(Text, Text)> {
        None
    }

    /// How a contestant finds the move to 0, where that takes more than a look through the options.
    fn move_method(&self) -> Option<Text> {
        None
    }

    /// The wrong methods that are this game's own.
    fn wrong_methods(&self, _part: &Part) -> Vec<WrongMethodResult> {
        Vec::new()
    }
}
