//! The adapter that makes a [`Game`] of impartial parts and a convention that says who wins.

mod picker;
mod position;
mod read_everywhere;
mod read_move;

use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

pub use self::position::{Position, Slot, Term};
use super::chart::TableBuilder;
use super::conventions::{Convention, counting};
use super::game::{Moves, Summary};
use super::impartial::Leaves;
use super::{
    Evaluation, Game, Goal, Move, Part, Picker, PositionTable, Shape, ValueTable, WinningMoves, WrongMethodResult,
};
use crate::explain::{Board, Derivation, Page};
use crate::text::{Fallible, Text};

const LONGEST_SUBJECT: usize = 36;

#[derive(Clone)]
pub struct Sum {
    pub position: Position,
    pub convention: Arc<dyn Convention>,
}

impl Sum {
    pub fn played(&self, chosen: &Move) -> Self {
        Self { position: self.position.after(chosen), convention: self.convention.clone() }
    }

    /// The position for a breadcrumb, or a name for it if it is too long.
    pub fn subject(&self) -> Text {
        match (format!("{} {}", self.spec(), self.position()), &self.position.terms[..]) {
            (written, _) if written.len() <= LONGEST_SUBJECT => written.into(),
            (_, [only]) => only.rules.name(),
            _ => msg!("sum-of-games"),
        }
    }

    fn changes<'a>(&'a self, chosen: &'a Move) -> impl Iterator<Item = (Slot<'a>, &'a Leaves)> {
        chosen.changes.iter().map(|(part, leaves)| (self.position.slot(*part), leaves))
    }
}

impl Game for Sum {
    fn spec(&self) -> String {
        format!("{}{}", self.convention.prefix(), self.position.terms[0].rules.spec())
    }

    fn position(&self) -> String {
        self.position.write()
    }

    fn identity(&self) -> String {
        format!("{} {}", self.spec(), self.position.sorted().write())
    }

    fn part_count(&self) -> usize {
        self.position.part_count()
    }

    fn can_be_drawn(&self) -> bool {
        self.position.terms.iter().any(|term| term.rules.loops())
    }

    fn is_mirrored(&self) -> bool {
        let parts = self.position.slots().filter(|slot| !slot.rules.is_empty(slot.part));
        parts.map(|slot| (slot.term, slot.part)).counts().values().all(|count| count % 2 == 0)
    }

    fn has_plain_moves(&self) -> bool {
        self.position.is_playable()
    }

    fn ensure_playable(&self) -> Fallible<()> {
        if !self.has_plain_moves() {
            return Err(msg!("moves-not-plain"));
        }
        self.position.slots().try_for_each(|slot| slot.rules.lists_options(slot.part))
    }

    fn evaluate(&self, goal: Goal) -> Fallible<Evaluation> {
        self.convention.evaluate(&self.position, goal)
    }

    fn winning_moves(&self, most: usize) -> Fallible<WinningMoves> {
        self.convention.winning_moves(&self.position, most)
    }

    fn moves(&self) -> Moves<'_> {
        match self.convention.moves_everywhere() {
            _ if self.convention.has_stopped(&self.position) => Box::new(std::iter::empty()),
            true => self.position.moves_everywhere(),
            false => self.position.moves_in_one_part(),
        }
    }

    fn after(&self, chosen: &Move) -> Arc<dyn Game> {
        Arc::new(self.played(chosen))
    }

    fn position_after(&self, chosen: &Move) -> String {
        let ([Term { rules, parts }], [(moved, leaves)]) = (&self.position.terms[..], &chosen.changes[..]) else {
            return self.position.after(chosen).write();
        };
        // The common case, which a stream of positions meets for every winning move, needs no new position.
        let left = parts[..*moved].iter().chain(leaves).chain(&parts[moved + 1..]).filter(|part| !rules.is_empty(part));
        let left: SmallVec<[Part; 8]> = left.map(|part| Part::from_slice(part)).collect();
        if left.is_empty() { rules.write_parts(&rules.or_empty(&left)) } else { rules.write_parts(&left) }
    }

    fn read_move(&self, typed: &str) -> Fallible<Move> {
        match self.convention.moves_everywhere() {
            _ if self.convention.has_stopped(&self.position) => Err(msg!("play-has-stopped")),
            true if self.position.lone_slot().is_none() => read_everywhere::read_everywhere(&self.position, typed),
            _ => read_move::read(&self.position, typed),
        }
    }

    fn write_move(&self, chosen: &Move) -> String {
        match self.changes(chosen).exactly_one() {
            Ok((slot, leaves)) if self.position.is_named_by_numbers(slot) => {
                slot.rules.write_move(&slot.written(), leaves)
            }
            _ => self.label_move(chosen),
        }
    }

    fn label_move(&self, chosen: &Move) -> String {
        self.changes(chosen).map(|(slot, leaves)| self.position.label_move(slot, leaves)).join(" ")
    }

    fn describe_move(&self, chosen: &Move, with_labels: bool) -> Text {
        let described = self.changes(chosen).map(|(slot, leaves)| match slot.rules.describe(slot.part, leaves) {
            words if with_labels && self.part_count() > 1 => msg!("in-part", label = slot.label(), words),
            words => words,
        });
        Text::Sentences(described.collect())
    }

    fn move_forms(&self) -> Text {
        let forms = self.position.terms.iter().map(|term| term.rules.move_forms()).dedup();
        if self.convention.moves_everywhere() {
            msg!("forms-every")
        } else {
            forms.exactly_one().unwrap_or_else(|_| msg!("forms-any"))
        }
    }

    fn picker(&self) -> &dyn Picker {
        self
    }

    fn board(&self, selected: Option<usize>, preview: Option<&Move>) -> Board {
        let groups = self.position.groups(selected.and_then(|handle| self.handle(handle)), preview);
        Board { groups, ending: self.convention.ending(&self.position) }
    }

    fn tables(&self, goal: Goal) -> Vec<PositionTable> {
        let terms = self.position.terms.iter().filter(|_| self.convention.uses_values(&self.position, goal));
        terms.filter_map(|term| TableBuilder(term.rules.clone()).tabulate(&term.parts)).collect()
    }

    fn summary(&self, goal: Goal) -> Option<Summary> {
        self.convention.summary(&self.position, goal)
    }

    fn derive(&self, goal: Goal) -> Fallible<Derivation> {
        self.convention.derive(self, goal)
    }

    fn counting(&self) -> Text {
        match self.position.terms.iter().any(|term| term.rules.shape() == Shape::Whole) {
            _ if self.convention.moves_everywhere() => msg!("counting-turns"),
            true => msg!("counting-places"),
            false => msg!("counting-parts"),
        }
    }

    fn count_page(&self) -> Option<Fallible<Page>> {
        Some(counting::page(self))
    }

    fn beliefs(&self, thorough: bool) -> Vec<WrongMethodResult> {
        self.convention.beliefs(&self.position, thorough)
    }

    fn atlas(&self) -> Option<ValueTable> {
        let only = self.position.terms.iter().exactly_one().ok().filter(|_| self.convention.prefix().is_empty())?;
        ValueTable::of(only.rules.clone()).or_else(|| ValueTable::slice(&only.rules, &only.parts[0]))
    }
}
