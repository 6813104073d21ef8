//! Games that are given by nothing but a list of moves for each part, and perhaps a formula: scripts above all.

mod formula;
mod search;

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use itertools::Itertools;

use self::search::Memo;
pub use self::search::{Listing, Trouble, allowance, raise_budgets, within_move_budget};
use super::chart::{TableBuilder, TableShape};
use super::found::OptionMatches;
use super::impartial::{Leaves, Options, OutcomeTheorem, PartView, Valued};
use super::plain_parts::{read_plain_parts, write_plain_part};
use super::{Impartial, Part, Shape, heap};
use crate::explain::{Page, Picture, Piece, RowStyle};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Outcome, work};

/// Beyond these, a table is too slow to fill in just to be shown.
const MOST_CHARTED_HEAPS: u64 = 5_000;
const MOST_CHARTED_CELLS: u64 = 2_500;
const MOST_CHARTING_STEPS: u64 = 40_000_000;
/// Where a formula gives the values, the table is only an illustration.
const LARGEST_ILLUSTRATED: u64 = 40;
const MOST_NAMED_OPTIONS: usize = 6;

pub trait MoveGenerator: Send + Sync {
    /// Adds the moves of a part that is not empty. After a failure, those already added are still legal.
    fn moves(&self, part: &Part, listing: &mut Listing) -> Result<(), Trouble>;

    /// Where the rule makes a move from `part` that leaves `left`, for an error message.
    fn locate(&self, _part: &Part, _left: &Part) -> Option<Text> {
        None
    }

    /// How many numbers of a list belong together.
    fn item_size(&self) -> usize {
        1
    }

    /// The one form of a typed part, or why it is none.
    fn tidy(&self, part: &Part) -> Fallible<Part> {
        Ok(part.clone())
    }

    /// A built-in rule is known to end, so whatever goes wrong in it is a matter of size.
    fn is_built_in(&self) -> bool {
        false
    }

    /// Where the rule may not mean what its author thinks, as far as its runs have shown.
    fn warnings(&self) -> Vec<Text> {
        Vec::new()
    }

    /// The value by a formula, if there is one that covers this part.
    fn value(&self, _part: &Part) -> Result<Option<u64>, Trouble> {
        Ok(None)
    }

    /// Whether the player to move wins, likewise.
    fn wins(&self, _part: &Part) -> Result<Option<bool>, Trouble> {
        Ok(None)
    }

    /// The lines of the calculation, for a part that a formula covers.
    fn working(&self, _part: &Part) -> Result<Vec<String>, Trouble> {
        Ok(Vec::new())
    }
}

pub struct Description {
    pub spec: String,
    pub name: Text,
    pub rule: Text,
    /// The short cut in words.
    pub formula: Option<Text>,
    pub note: Option<Text>,
    pub shape: Shape,
    pub is_unordered: bool,
}

pub struct SearchedRules {
    about: Description,
    mover: Box<dyn MoveGenerator>,
    memo: Mutex<Memo>,
    /// Whether a part of zeros has been given, or left by a move.
    has_met_zeros: AtomicBool,
    passed_over: OnceLock<Text>,
}

impl SearchedRules {
    pub fn new(about: Description, mover: impl MoveGenerator + 'static) -> Self {
        Self {
            about,
            mover: Box::new(mover),
            memo: Mutex::default(),
            has_met_zeros: AtomicBool::new(false),
            passed_over: OnceLock::new(),
        }
    }

    fn memo(&self) -> MutexGuard<'_, Memo> {
        self.memo.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn as_rules(&self) -> &(dyn Impartial + 'static) {
        self
    }

    fn written(&self, leaves: &Leaves) -> Text {
        let separator = if self.shape() == Shape::Numbers(1) { ", " } else { "  " };
        typed::excerpt(&self.as_rules().or_empty(leaves).iter().map(|part| self.write_part(part)).join(separator))
    }

    /// A table must hold every option of its cells, each before the cell that reads it.
    fn closed_chart(&self, parts: &[Part]) -> Option<TableShape> {
        let side = |axis: usize| parts.iter().map(|part| part[axis]).max().unwrap_or(0) + 1;
        let widest = |mut cells: Box<dyn Iterator<Item = Part>>| {
            cells.try_fold(0, |widest, cell| Some(self.search(&self.canonical(cell)).ok()?.widest?.max(widest)))
        };
        match self.shape() {
            Shape::Numbers(1) if side(0) <= MOST_CHARTED_HEAPS + 1 => {
                widest(Box::new((0..side(0)).map(|size| Part::from_slice(&[size]))))?;
                Some(TableShape::Row { size: side(0) as usize })
            }
            Shape::Numbers(2) => {
                let (rows, mut columns) = (side(0), side(1));
                for _ in 0..3 {
                    rows.checked_mul(columns).filter(|&cells| cells <= MOST_CHARTED_CELLS)?;
                    match widest(Box::new(
                        (0..rows).cartesian_product(0..columns).map(|(a, b)| Part::from_slice(&[a, b])),
                    ))? {
                        reached if reached < columns => {
                            return Some(TableShape::Grid { rows: rows as usize, columns: columns as usize });
                        }
                        reached => columns = reached + 1,
                    }
                }
                None
            }
            _ => None,
        }
    }
}

impl Impartial for SearchedRules {
    fn spec(&self) -> String {
        self.about.spec.clone()
    }

    fn name(&self) -> Text {
        self.about.name.clone()
    }

    fn rule(&self) -> Text {
        self.about.rule.clone()
    }

    fn note(&self) -> Option<Text> {
        self.about.note.clone()
    }

    fn warnings(&self) -> Vec<Text> {
        self.mover.warnings().into_iter().chain(self.denied_move()).chain(self.passed_over.get().cloned()).collect()
    }

    fn shape(&self) -> Shape {
        self.about.shape
    }

    fn canonical(&self, mut part: Part) -> Part {
        if self.about.is_unordered {
            part.sort_unstable();
        }
        part
    }

    fn empty_part(&self) -> Option<Part> {
        let size = if let Shape::Numbers(size) = self.shape() { size } else { 0 };
        Some(Part::from_elem(0, size))
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        let listed = self.listed(part);
        Box::new((0..listed.options.len()).map(move |index| listed.options[index].clone()))
    }

    fn lists_options(&self, part: &Part) -> Fallible<()> {
        self.listed(part).failure.clone().map_or(Ok(()), Err)
    }

    fn value_by_search(&self, part: &Part) -> Option<Fallible<u64>> {
        Some(self.search(&self.canonical(part.clone())).map(|known| known.value))
    }

    fn is_searched(&self) -> bool {
        true
    }

    fn claimed_outcome(&self, part: &Part) -> Fallible<Option<Outcome>> {
        let wins = if self.as_rules().is_empty(part) { Ok(None) } else { self.mover.wins(part) };
        wins.map(|wins| wins.map(Outcome::wins_if)).map_err(|reason| self.failure_at(part, reason))
    }

    fn try_working(&self, part: &Part) -> Fallible<()> {
        let is_covered = self.value_by_formula(part)?.is_some() || self.claimed_outcome(part)?.is_some();
        if is_covered && !self.as_rules().is_empty(part) {
            self.mover.working(part).map_err(|reason| self.failure_at(part, reason))?;
        }
        Ok(())
    }

    fn value(&self, part: &Part) -> Fallible<Valued> {
        let part = self.canonical(part.clone());
        match self.value_by_formula(&part)? {
            Some(value) => Ok(Valued::by_theorem(value)),
            None => self.search(&part).map(|known| Valued::by_search(known.value)),
        }
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let listed = self.listed(part);
        match &listed.failure {
            _ if listed.options.contains(leaves) => Ok(()),
            Some(reason) => Err(reason.clone()),
            None if listed.options.is_empty() => Err(msg!("rule-no-move", part = self.write_part(part))),
            None if listed.options.len() > MOST_NAMED_OPTIONS => {
                Err(msg!("rule-illegal", part = self.write_part(part), left = self.written(leaves)))
            }
            None => {
                let options = listed
                    .options
                    .iter()
                    .map(|leaves| self.written(leaves))
                    .tree_reduce(|first, second| msg!("list-bar", first, second));
                Err(msg!("rule-only", part = self.write_part(part), options = options.unwrap_or_default()))
            }
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        msg!("rule-move", part = typed::excerpt(&self.write_part(part)), left = self.written(leaves))
    }

    fn move_forms(&self) -> Text {
        match self.shape() {
            Shape::Numbers(1) => msg!("forms-heap"),
            Shape::Numbers(size) => msg!("forms-numbers", example = (1..=size).join(",")),
            _ if self.mover.item_size() > 1 => msg!("forms-items"),
            _ => msg!("forms-whole"),
        }
    }

    fn picture(&self, view: &PartView<'_>) -> Picture {
        let left = view.preview.into_iter().flatten().try_fold(0_u64, |sum, part| sum.checked_add(part[0]));
        match self.shape() {
            Shape::Numbers(1) if left.is_some_and(|left| left <= view.part[0]) => heap::picture(RowStyle::Heap, view),
            Shape::Numbers(1) => Picture::row(RowStyle::Heap, view.part[0], None),
            _ => Picture::Nothing,
        }
    }

    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        let pieces = |view: &PartView<'_>| match self.shape() {
            Shape::Whole if self.mover.item_size() == 1 => {
                heap::rows_of_heaps(&PartView { label: view.label.clone(), selected: None, ..*view })
            }
            _ => vec![view.piece(self.write_part(view.part), self.picture(view))],
        };
        parts.iter().flat_map(pieces).collect()
    }

    /// A script may always turn out to.
    fn splits(&self) -> bool {
        self.shape() != Shape::Whole
    }

    fn options_worth(&self, part: &Part, target: u64, most: usize) -> Fallible<OptionMatches> {
        Ok(self.options_that(part, most, |leaves| Ok(self.as_rules().worth(leaves)? == target)))
    }

    fn verdict(&self) -> Option<&dyn OutcomeTheorem> {
        Some(self)
    }

    fn chart(&self, parts: &[Part]) -> Option<TableShape> {
        let is_large = |part: &Part| part.iter().any(|&number| number > LARGEST_ILLUSTRATED);
        if parts.iter().any(|part| is_large(part) && !matches!(self.value_by_formula(part), Ok(None))) {
            return None;
        }
        work::within(MOST_CHARTING_STEPS, || self.closed_chart(parts))
    }

    fn short_cut_pages(&self, parts: &[Part], tables: &TableBuilder) -> Vec<Page> {
        self.formula_page(parts, tables).into_iter().collect()
    }

    fn clues(&self, part: &Part) -> Option<(Text, Text)> {
        self.formula_clues(part)
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        read_plain_parts(self, text)?.iter().map(|part| self.mover.tidy(part)).collect()
    }

    fn write_part(&self, part: &Part) -> String {
        match self.mover.item_size() {
            size @ 2.. if !part.is_empty() => part.chunks(size).map(|item| item.iter().join(",")).join(" "),
            _ => write_plain_part(self.shape(), part),
        }
    }

    fn read_own_move(&self, _part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let parts = (self.shape() == Shape::Whole).then(|| self.read_parts(text))?.ok()?;
        (!parts.is_empty()).then(|| Ok(self.as_rules().leaves(parts)))
    }

    fn write_own_move(&self, _part: &Part, leaves: &Leaves) -> Option<String> {
        (self.shape() == Shape::Whole).then(|| self.write_parts(&self.as_rules().or_empty(leaves)))
    }
}
