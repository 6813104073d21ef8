//! A position with all that is needed to show it, move in it and solve it.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::description::with_arrows;
use super::drawing::PartView;
use super::kit::Kit;
use crate::explain::{Board, Group, Piece};
use crate::rules::notation::{read_everywhere, read_in_fields, read_listed, read_one_part};
use crate::rules::{Convention, Leaves, Move, Moves, Part, Play, Player, Position, Shape, Sides, Slot, Term};
use crate::solve::Solver;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error};

const LONGEST_SUBJECT: usize = 24;
const LONGEST_NAMING_PART: usize = 9;
const LONGEST_NAMING_LIST: usize = 16;
const MOST_NAMED_BY_NUMBERS: usize = 26;

/// Cheap to clone. Nothing here does long work; `solve` does.
#[derive(Clone)]
pub struct Game {
    pub sum: Position,
    /// One for each term.
    pub kits: SmallVec<[Arc<Kit>; 1]>,
    pub solver: Arc<Solver>,
    /// Whether it is explained by wins and losses alone, to someone who has not met Grundy values or has no use for them.
    pub hides_values: bool,
}

impl Game {
    /// A position that is all of one game.
    pub fn of(kit: &Arc<Kit>, parts: Vec<Part>, convention: Convention) -> Self {
        let sum = Position::new(vec![Term { rules: kit.rules().clone(), parts }], convention);
        Self { sum, kits: smallvec![kit.clone()], solver: kit.alone.clone(), hides_values: false }
    }

    /// The sum of this game and some parts of another.
    pub fn plus(mut self, kit: Arc<Kit>, parts: Vec<Part>) -> Self {
        self.sum.terms.push(Term { rules: kit.rules().clone(), parts });
        self.kits.push(kit);
        self.solver = Arc::new(Solver::new(self.kits.iter().map(|kit| kit.solver.clone()).collect()));
        self
    }

    /// Another position of the same games.
    pub fn at(&self, sum: Position) -> Self {
        Self { sum, kits: self.kits.clone(), solver: self.solver.clone(), hides_values: self.hides_values }
    }

    /// A part of one of its games, as a position of its own under normal play.
    pub fn part_alone(&self, slot: Slot<'_>, part: &Part) -> Self {
        Self::of(&self.kits[slot.term], vec![part.clone()], Convention::Normal)
    }

    pub fn after(&self, chosen: &Move) -> Self {
        self.at(self.sum.after(chosen))
    }

    pub(super) fn kit(&self, slot: Slot<'_>) -> &Kit {
        &self.kits[slot.term]
    }

    pub fn spec(&self) -> String {
        self.sum.spec()
    }

    pub fn position(&self) -> String {
        self.sum.write()
    }

    pub fn identity(&self) -> String {
        self.sum.identity()
    }

    pub fn part_count(&self) -> usize {
        self.sum.part_count()
    }

    pub fn position_after(&self, chosen: &Move) -> String {
        self.sum.write_after(chosen)
    }

    pub fn write_move(&self, chosen: &Move) -> String {
        self.sum.write_move(chosen)
    }

    pub fn label_move(&self, chosen: &Move) -> String {
        self.sum.label_move(chosen)
    }

    pub fn describe_move(&self, chosen: &Move, with_labels: bool) -> Text {
        self.sum.describe_move(chosen, with_labels)
    }

    /// For a reader: `7 → 2, 4`, since `7>2,4` looks like a comparison; or its name, if the rule gives it one.
    pub fn name_move(&self, chosen: &Move) -> Text {
        let changes = self.sum.changes(chosen).map(|(slot, leaves)| self.name_change(slot, leaves));
        changes.reduce(|first, second| msg!("list-close", first, second)).unwrap_or_default()
    }

    fn name_change(&self, slot: Slot<'_>, leaves: &Leaves) -> Text {
        let (rules, is_alone) = (slot.rules, self.part_count() == 1);
        if let Some(shown) = rules.show_own_move(slot.part, leaves) {
            return if is_alone { shown } else { msg!("in-part", label = slot.label(), words = shown) };
        }

        // A list of moves names every part in the one way: by its numbers, if those are short and tell them all apart.
        let is_plain = |slot: Slot<'_>| !slot.rules.shape().is_whole() && slot.written().len() <= LONGEST_NAMING_PART;
        let slots = || self.sum.slots();
        let by_numbers = self.part_count() <= MOST_NAMED_BY_NUMBERS
            && slots().all(is_plain)
            && slots().map(|slot| slot.part).all_unique();
        let is_short_and_alone = is_alone && slot.written().len() <= LONGEST_NAMING_LIST;
        let written = match rules.write_own_move(slot.part, leaves) {
            None if by_numbers => rules.write_move(&slot.written(), leaves),
            // A list is typed as what it becomes, which alone would not read as a move.
            Some(own) if is_short_and_alone && own == rules.write_parts(leaves) => format!("{}>{own}", slot.written()),
            _ => self.sum.label_change(slot, leaves),
        };
        match rules.write_chinese_move(slot.part, leaves).filter(|_| is_alone) {
            Some(chinese) => Text::Bilingual(written.into(), chinese.into()),
            None => with_arrows(&written, rules.shape()).into(),
        }
    }

    pub fn move_forms(&self) -> Text {
        // Only a real move shows how a general game's are written.
        if self.sum.terms[0].rules.shape() == Shape::Fields
            && let Some(first) = self.moves().next()
        {
            return msg!("forms-fields", example = self.name_move(&first));
        }
        self.sum.move_forms()
    }

    /// Its games by name, each with its parts if those are short: `Kayles 7 4 + Nim 3`.
    pub fn subject(&self) -> Text {
        let term = |(kit, Term { rules, parts }): (&Arc<Kit>, &Term)| {
            let (name, parts) =
                (kit.description.name.clone(), parts.iter().map(|part| rules.write_part(part)).join(" "));
            if parts.len() <= LONGEST_SUBJECT { msg!("game-at", name, parts) } else { name }
        };
        let subject = match &self.kits[..] {
            [only] if only.rules().shape() == Shape::Fields => return typed::excerpt(&self.sum.write_briefly()),
            [_, _, _, ..] => msg!("sum-of-games"),
            _ => {
                let terms = self.kits.iter().zip(&self.sum.terms).map(term);
                terms.reduce(|first, second| msg!("game-plus", first, second)).unwrap_or_default()
            }
        };
        match self.sum.convention {
            Convention::Normal => subject,
            Convention::Misere => msg!("game-misere", subject),
            Convention::AntiSg => msg!("game-under", subject, convention = "Anti-SG"),
            Convention::Every => msg!("game-under", subject, convention = "Every-SG"),
        }
    }

    pub fn can_be_drawn(&self) -> bool {
        self.sum.terms.iter().any(|term| term.rules.play().can_be_drawn())
    }

    /// False where a turn needs the opponent's choice too, so that no move can be named.
    pub fn has_plain_moves(&self) -> bool {
        !self.sum.has_term(Play::Enforced)
    }

    /// Itself, or the game that stands for it where both players act at once.
    pub fn as_played(&self) -> Fallible<Self> {
        self.kits[0].played_as.map_or_else(|| Ok(self.clone()), |played_as| played_as(&self.sum))
    }

    /// Itself, or for a general game that is partizan, the same position with either player free to move.
    pub fn as_summand(&self) -> Self {
        let Some(kit) = &self.kits[0].summand else { return self.clone() };
        let mut game = Self::of(kit, vec![kit.rules().canonical(self.sum.slot(0).part.clone())], Convention::Normal);
        game.sum.turn = self.sum.mover().unwrap_or(Player::First);
        game
    }

    /// Says why its moves cannot be asked for or played, if they cannot.
    pub fn ensure_playable(&self) -> Result<(), Error> {
        if self.sum.play() == Play::Bidding {
            return Err(Error::Illegal(msg!("scoring-not-played")));
        }
        if self.sum.play() == Play::SelfInterest {
            return Err(Error::Illegal(msg!("selfish-not-played")));
        }
        if !self.has_plain_moves() {
            return Err(Error::Illegal(msg!("moves-not-plain")));
        }
        self.sum.slots().try_for_each(|slot| self.solver.of(slot).ensure_listed(slot.part))
    }

    /// Lazily, since a heap may have 10^18.
    pub fn moves(&self) -> Moves<'_> {
        if self.solver.has_stopped(&self.sum) { Box::new(std::iter::empty()) } else { self.sum.moves() }
    }

    /// It and all that it can become, the nearest first. `None` if they are more than `most`.
    pub fn reachable(&self, most: usize, budget: &Budget) -> Result<Option<Vec<Self>>, Error> {
        let (mut found, mut seen) = (vec![self.clone()], HashSet::from([self.position()]));
        let mut next = 0;
        while let Some(game) = found.get(next).cloned() {
            budget.pulse()?;
            for after in game.moves().map(|chosen| game.after(&chosen)) {
                if seen.insert(after.position()) {
                    found.push(after);
                }
                if found.len() > most {
                    return Ok(None);
                }
            }
            next += 1;
        }
        Ok(Some(found))
    }

    pub fn read_move(&self, typed: &str) -> Result<Move, Error> {
        let read = if self.solver.has_stopped(&self.sum) {
            Err(msg!("play-has-stopped"))
        } else if let Some(read) = read_in_fields(&self.sum, typed) {
            read
        } else if !self.sum.play().joins_sums() {
            read_listed(&self.sum, typed)
        } else if self.sum.convention == Convention::Every && self.sum.lone_slot().is_none() {
            read_everywhere(&self.sum, typed)
        } else {
            read_one_part(&self.sum, typed)
        };
        read.map_err(Error::Illegal)
    }

    /// Which moves count as the same, in words.
    pub fn counting(&self) -> Text {
        if self.sum.convention == Convention::Every {
            return msg!("counting-turns");
        }
        let has_places = self.sum.terms.iter().any(|term| term.rules.shape().is_whole());
        if has_places && self.sum.play().joins_sums() { msg!("counting-places") } else { msg!("counting-parts") }
    }

    /// `selected` is one of the picker's handles.
    pub fn board(&self, selected: Option<usize>, preview: Option<&Move>) -> Board {
        let selected = selected.and_then(|handle| self.handles().nth(handle));
        let groups = (0..self.sum.terms.len()).map(|term| self.group(term, selected, preview));
        Board { groups: groups.collect(), ending: self.ending() }
    }

    pub(super) fn pieces(&self, preview: Option<&Move>) -> Vec<Piece> {
        self.board(None, preview).pieces()
    }

    /// Each thing that a move can be made with: its part, and its place among that part's handles.
    pub(super) fn handles(&self) -> impl Iterator<Item = (Slot<'_>, usize)> {
        self.sum.slots().flat_map(|slot| {
            let count = self.kit(slot).handles.as_ref().map_or(1, |handles| handles.handles(slot.part).len().max(1));
            (0..count).map(move |handle| (slot, handle))
        })
    }

    pub(super) fn views<'a>(
        &'a self,
        term: usize,
        selected: Option<(Slot<'_>, usize)>,
        preview: Option<&'a Move>,
    ) -> Vec<PartView<'a>> {
        let kit = &self.kits[term];
        let has_no_letter = self.part_count() == 1
            && match kit.rules().shape() {
                Shape::Whole => self.sum.play().joins_sums(),
                shape => shape == Shape::Fields,
            };
        let changes = preview.map_or(&[][..], |chosen| &chosen.changes);
        let views = self.sum.slots().filter(|slot| slot.term == term).map(|slot| PartView {
            rules: slot.rules,
            label: if has_no_letter { String::new() } else { slot.label() },
            part: slot.part,
            turn: self.sum.turn,
            selected: selected.filter(|(chosen, _)| chosen.index == slot.index).map(|(_, handle)| handle),
            preview: changes.iter().find(|(part, _)| *part == slot.index).map(|(_, leaves)| leaves),
        });
        views.collect()
    }

    fn group(&self, term: usize, selected: Option<(Slot<'_>, usize)>, preview: Option<&Move>) -> Group {
        let (kit, views) = (&self.kits[term], self.views(term, selected, preview));
        let labels = match &views[..] {
            [first, _, _, .., last] => format!("{}-{}", first.label, last.label),
            few => few.iter().map(|view| &view.label).join(" "),
        };
        // A partizan board's last word is on whose turn it is, so who wins goes with the rule.
        let rule = kit.description.rule.clone();
        let rule = match (self.sum.play(), self.sum.convention) {
            _ if term + 1 < self.kits.len() => rule,
            (Play::Partizan, Convention::Misere) => rule.then(msg!("partizan-misere")),
            (Play::Partizan, _) => rule.then(msg!("normal-play")),
            _ => rule,
        };
        Group { name: kit.description.name.clone(), rule, labels, pieces: kit.drawing.pieces(&views) }
    }

    /// What a turn is and who wins; or, where the rule says that, whose turn it is.
    pub(super) fn ending(&self) -> Text {
        if !self.sum.play().joins_sums() {
            return match (self.sum.play().sides(), self.sum.mover().unwrap_or(self.sum.turn)) {
                (Some(Sides::LeftAndRight), Player::First) => msg!("turn-of-left"),
                (Some(Sides::LeftAndRight), Player::Second) => msg!("turn-of-right"),
                (_, Player::Second) => msg!("turn-of-second"),
                (_, Player::First) => Text::default(),
            };
        }
        let ending = match self.sum.convention {
            Convention::Every => return msg!("every-play"),
            Convention::Normal => msg!("normal-play"),
            Convention::Misere => msg!("misere-play"),
            Convention::AntiSg => msg!("anti-sg-play"),
        };
        if self.sum.terms.len() > 1 { msg!("one-part-a-turn").then(ending) } else { ending }
    }
}
