//! What a family of impartial games has to supply. Everything with a default is a short cut or a refinement.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::WrongMethodResult;
use super::chart::{TableBuilder, TableShape};
use super::found::OptionMatches;
use super::plain_parts::{append_numbers, read_plain_parts, write_plain_part};
use crate::explain::{Page, Picture, Piece};
use crate::text::{Fallible, Text};
use crate::theory::{Method, Outcome, Period};

/// The numbers of one independent part: a heap, a pair, a token's vertex, a whole staircase.
pub type Part = SmallVec<[u64; 2]>;
/// What a move leaves of a part: sorted, and without empty parts.
pub type Leaves = SmallVec<[Part; 2]>;
pub type Options<'a> = Box<dyn Iterator<Item = Leaves> + 'a>;

/// Leaves room to add two numbers, or to square one and multiply by 5 in 128 bits.
pub const LARGEST_NUMBER: u64 = 1 << 62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each part is so many numbers.
    Numbers(usize),
    /// Each part is a token on a graph, which belongs to the rules.
    Token,
    /// All the numbers are one part, which a move changes but never splits.
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Valued {
    pub grundy: u64,
    pub method: Method,
}

/// A part as it is to be drawn.
pub struct PartView<'a> {
    pub label: String,
    pub part: &'a Part,
    /// The handle that is being picked.
    pub selected: Option<usize>,
    pub preview: Option<&'a Leaves>,
}

/// A theorem that says who wins a part on its own, and gives no value. Its results cannot be xored.
pub trait OutcomeTheorem {
    fn outcome(&self, part: &Part) -> Outcome;
    /// Counts the moves that win, and lists up to `most` of them.
    fn winning(&self, part: &Part, most: usize) -> OptionMatches;
    fn page(&self, part: &Part, tables: &TableBuilder) -> Page;

    /// Works out how many moves win, where the theorem has a quicker way than trying each.
    fn count_page(&self, _part: &Part) -> Option<Page> {
        None
    }

    /// Whether the theorem says anything of this part.
    fn covers(&self, _part: &Part) -> bool {
        true
    }

    fn method(&self) -> Method {
        Method::Theorem
    }

    /// Whether a person would use the theorem here, and not a table.
    fn suits(&self, _part: &Part) -> bool {
        true
    }
}

pub trait Impartial: Send + Sync {
    fn spec(&self) -> String;
    fn name(&self) -> Text;
    /// The moves in words. It must not name the game, since recognising it may be the question.
    fn rule(&self) -> Text;
    fn shape(&self) -> Shape;

    /// Each option once, lazily.
    fn options<'a>(&'a self, part: &Part) -> Options<'a>;
    /// If a part has a value, so does every part that it can become.
    fn value(&self, part: &Part) -> Fallible<Valued>;
    /// Says why `leaves` is not an option, if it is not.
    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()>;

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text;
    fn move_forms(&self) -> Text;
    fn picture(&self, view: &PartView<'_>) -> Picture;

    /// What is known of the game, and what is open.
    fn note(&self) -> Option<Text> {
        None
    }

    /// Where a user's rule may not mean what they think, as far as its use has shown.
    fn warnings(&self) -> Vec<Text> {
        Vec::new()
    }

    // For games whose values are searched position by position, and whose rules may fail.

    /// Fails where [`Self::options`] gives only some of them.
    fn lists_options(&self, _part: &Part) -> Fallible<()> {
        Ok(())
    }

    /// The value by a search of all that the part can become, with no formula. `None` for other games.
    fn value_by_search(&self, _part: &Part) -> Option<Fallible<u64>> {
        None
    }

    /// Whether any numbers are a position, and a value says nothing of whether smaller positions have one.
    fn is_searched(&self) -> bool {
        false
    }

    /// What the game's own formula says, for it to be checked.
    fn claimed_outcome(&self, _part: &Part) -> Fallible<Option<Outcome>> {
        Ok(None)
    }

    /// Fails if the game's own account of its formula does, for that to be checked too.
    fn try_working(&self, _part: &Part) -> Fallible<()> {
        Ok(())
    }

    // What the conventions of play need to know.

    /// False where a turn is more than one player's choice, so that the options give values but cannot be played.
    fn is_playable(&self) -> bool {
        true
    }

    /// Whether a move can leave more than one part.
    fn splits(&self) -> bool {
        false
    }

    /// Whether play can go on for ever.
    fn loops(&self) -> bool {
        false
    }

    /// Whether a part is a Nim heap already.
    fn is_nim(&self) -> bool {
        false
    }

    // Short cuts, each of which the tests compare with a search of the options.

    /// Counts the options worth `target`, and lists up to `most` of them.
    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        let mut found = OptionMatches::default();
        for leaves in self.options(part) {
            let worth =
                leaves.iter().try_fold(0, |total, left| self.value(left).map(|valued| total ^ valued.grundy))?;
            found.consider(worth == target, most, || leaves);
        }
        Ok(found)
    }

    fn verdict(&self) -> Option<&dyn OutcomeTheorem> {
        None
    }

    /// The least period of a one-heap game, if the values up to `limit` prove one or a theorem gives it.
    fn period(&self, _limit: u64) -> Option<Period> {
        None
    }

    /// The period that this part's value comes from, if it comes from one.
    fn known_period(&self, _part: &Part) -> Option<Period> {
        None
    }

    /// The wrong methods that are this game's own.
    fn mistakes(&self, _part: &Part) -> Vec<WrongMethodResult> {
        Vec::new()
    }

    // Derivations.

    /// The table that these parts' values are found in. Without one, the positions they can reach are listed.
    fn chart(&self, _parts: &[Part]) -> Option<TableShape> {
        None
    }

    /// The entries of the table whose xor a part is worth, such as its single heads.
    fn atoms(&self, part: &Part) -> Vec<Part> {
        vec![part.clone()]
    }

    /// The inverse of [`Self::atoms`], over all that a move leaves.
    fn join_atoms(&self, atoms: Vec<Part>) -> Vec<Part> {
        atoms
    }

    /// How many numbers an atom has, if the game has a table that runs over all such.
    fn table_dimensions(&self) -> Option<usize> {
        if let Shape::Numbers(size) = self.shape() { Some(size) } else { None }
    }

    /// Derives the values by a theorem or a period, where a person would use that and not a table.
    fn short_cut_pages(&self, _parts: &[Part], _tables: &TableBuilder) -> Vec<Page> {
        Vec::new()
    }

    /// The numbers whose xor a part is worth by its theorem, such as the odd steps, each with a name.
    fn xor_terms(&self, _part: &Part) -> Option<Vec<(Text, u64)>> {
        None
    }

    /// Two hints towards the value of a part on its own, for a game in which nobody would look at the options.
    fn clues(&self, _part: &Part) -> Option<(Text, Text)> {
        None
    }

    /// How a contestant finds the move to 0, where that takes more than a look through the options.
    fn move_method(&self) -> Option<Text> {
        None
    }

    // Notation.

    /// The one form of a part whose numbers have no order.
    fn canonical(&self, part: Part) -> Part {
        part
    }

    fn largest_number(&self) -> u64 {
        LARGEST_NUMBER
    }

    fn empty_part(&self) -> Option<Part> {
        if let Shape::Numbers(size) = self.shape() { Some(smallvec![0; size]) } else { None }
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        read_plain_parts(self, text)
    }

    fn write_part(&self, part: &Part) -> String {
        write_plain_part(self.shape(), part)
    }

    fn write_parts(&self, parts: &[Part]) -> String {
        // A stream of positions spends most of its time here, so plain numbers go straight into one string.
        let Shape::Numbers(size) = self.shape() else {
            return parts.iter().map(|part| self.write_part(part)).join(" ");
        };
        let mut written = String::with_capacity(parts.len() * size * 8);
        for part in parts {
            written.extend((!written.is_empty()).then_some(' '));
            append_numbers(&mut written, part, ',');
        }
        written
    }

    /// Reads a move in the game's own form, such as `turn 2 5`. `None` if the text is not in that form.
    fn read_own_move(&self, _part: &Part, _text: &str) -> Option<Fallible<Leaves>> {
        None
    }

    fn write_own_move(&self, _part: &Part, _leaves: &Leaves) -> Option<String> {
        None
    }

    // The board.

    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        parts.iter().map(|view| view.piece(self.write_part(view.part), self.picture(view))).collect()
    }

    /// The things in a part that a move may be made with, if there is a choice: its coins, say.
    fn handles(&self, _part: &Part) -> Vec<Text> {
        Vec::new()
    }

    /// The options that are made with one handle.
    fn picks<'a>(&'a self, part: &Part, _handle: usize) -> Options<'a> {
        self.options(part)
    }

    /// One move out of picks with several handles, for a game that allows it.
    fn join_picks(&self, _picks: &[&Leaves]) -> Option<Leaves> {
        None
    }
}

/// The leaves of a move in a game whose part stays whole.
pub fn whole(numbers: impl IntoIterator<Item = u64>) -> Leaves {
    smallvec![numbers.into_iter().collect()]
}

impl dyn Impartial {
    pub fn is_empty(&self, part: &Part) -> bool {
        part.iter().all(|&number| number == 0) && self.empty_part().is_some_and(|empty| empty.len() == part.len())
    }

    pub fn worth(&self, leaves: &[Part]) -> Fallible<u64> {
        leaves.iter().try_fold(0, |total, left| Ok(total ^ self.value(left)?.grundy))
    }

    pub fn has_move(&self, part: &Part) -> bool {
        self.options(part).next().is_some() || self.lists_options(part).is_err()
    }

    pub fn leaves(&self, parts: impl IntoIterator<Item = Part>) -> Leaves {
        parts.into_iter().filter(|part| !self.is_empty(part)).map(|part| self.canonical(part)).sorted().collect()
    }

    /// The parts, or one empty part in place of none.
    pub fn or_empty(&self, parts: &[Part]) -> Vec<Part> {
        if parts.is_empty() { self.empty_part().into_iter().collect() } else { parts.to_vec() }
    }

    /// The move as `name>leaves`, where the name is the part's letter or its numbers.
    pub fn write_move(&self, name: &str, leaves: &Leaves) -> String {
        let separator = if self.shape() == Shape::Numbers(1) { "," } else { " " };
        let (mut written, empty) =
            (String::with_capacity(name.len() + 24), self.empty_part().filter(|_| leaves.is_empty()));
        written.push_str(name);
        written.push('>');
        for (index, part) in leaves.iter().chain(&empty).enumerate() {
            written.push_str(if index > 0 { separator } else { "" });
            written.push_str(&self.write_part(part));
        }
        written
    }
}

impl<'a> PartView<'a> {
    /// A part on its own, with no letter.
    pub fn of(part: &'a Part, preview: Option<&'a Leaves>) -> Self {
        Self { label: String::new(), part, selected: None, preview }
    }

    /// The part as it would be left, in a game whose part stays whole.
    pub fn after(&self) -> &'a Part {
        self.preview.and_then(|leaves| leaves.first()).unwrap_or(self.part)
    }

    pub fn piece(&self, caption: String, picture: Picture) -> Piece {
        Piece {
            label: self.label.clone(),
            caption,
            picture,
            selected: self.selected.is_some() || self.preview.is_some(),
        }
    }
}

impl Valued {
    pub fn by_theorem(grundy: u64) -> Self {
        Self { grundy, method: Method::Theorem }
    }

    pub fn by_search(grundy: u64) -> Self {
        Self { grundy, method: Method::Search }
    }
}
