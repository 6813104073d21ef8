//! The adapter that makes a [`Game`] of a solver and one of its positions.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::{Solver, State, Turn};
use crate::explain::{Board, Derivation, Group};
use crate::games::game::{Moves, Summary};
use crate::games::{
    Evaluation, Game, Goal, Measure, Move, Picker, PositionTable, ValueTable, WinningMoves, WrongMethodResult, notation,
};
use crate::text::{Fallible, Text, typed};
use crate::theory::Outcome;

const MOST_NAMED_MOVES: usize = 8;
const LONGEST_BRIEF: usize = 30;

#[derive(Clone)]
pub struct Posed {
    pub solver: Arc<dyn Solver>,
    pub state: State,
}

pub fn open(solver: Arc<dyn Solver>, position: &str) -> Fallible<Arc<dyn Game>> {
    let unmarked = solver.second_mark().and_then(|mark| position.strip_suffix(mark));
    let parts = solver.read_parts(unmarked.unwrap_or(position))?;
    if parts.is_empty() {
        return Err(msg!("minimax-position-empty"));
    }
    Ok(Arc::new(Posed { state: State { parts, is_second: unmarked.is_some() }, solver }))
}

fn move_of(turn: &Turn) -> Move {
    Move::in_part(turn.part, smallvec![turn.left.clone()])
}

impl Posed {
    pub fn turns(&self) -> Vec<Turn> {
        self.solver.turns(&self.state).unwrap_or_default()
    }

    fn turn(&self, chosen: &Move) -> Turn {
        let (part, leaves) = &chosen.changes[0];
        let own = self.turns().into_iter().find(|turn| turn.part == *part && turn.left == leaves[0]);
        own.unwrap_or_else(|| Turn { part: *part, left: leaves[0].clone(), gain: 0 })
    }

    pub fn played(&self, turn: &Turn) -> Self {
        Self { solver: self.solver.clone(), state: self.state.after(turn, &*self.solver) }
    }

    pub fn label(&self, turn: &Turn) -> String {
        let own = self.solver.own_forms(&self.state, turn).into_iter().next();
        own.unwrap_or_else(|| format!("{}>{}", notation::label(turn.part), self.solver.write_part(&turn.left)))
    }

    fn written_parts(&self) -> String {
        self.state.parts.iter().map(|part| self.solver.write_part(part)).join(" ")
    }

    fn is_meant_by(&self, turn: &Turn, text: &str) -> bool {
        let (before, left) = (self.solver.write_part(&self.state.parts[turn.part]), self.solver.write_part(&turn.left));
        let taken =
            before.parse::<u64>().ok().zip(left.parse().ok()).and_then(|(before, left)| before.checked_sub(left));
        let taken = taken.filter(|_| turn.left.len() == 1 && self.state.parts[turn.part].len() == 1);
        let names = [notation::label(turn.part).to_lowercase(), before];
        let leaving = names.iter().map(|name| format!("{name}>{left}"));
        let taking = names.iter().map(|name| format!("{name}-")).chain(["take", "取"].map(str::to_owned));
        let mut forms = leaving
            .chain(taking.filter_map(|verb| Some(format!("{verb}{}", taken?))))
            .chain(self.solver.own_forms(&self.state, turn));
        let after = self.played(turn);
        forms.contains(&text.replace(' ', ""))
            || [after.written_parts(), after.position()].contains(&typed::words(text).join(" "))
    }

    /// What the mover scores in the end after each move, in a scoring game.
    fn scores(&self) -> Option<Vec<(Turn, i64)>> {
        let score = |turn: Turn| match self.played(&turn).measure()? {
            Measure::Score(reply) => Some((turn.clone(), turn.gain - reply)),
            _ => None,
        };
        matches!(self.measure()?, Measure::Score(_))
            .then(|| self.solver.turns(&self.state)?.into_iter().map(score).collect())?
    }
}

impl Game for Posed {
    fn spec(&self) -> String {
        self.solver.spec()
    }

    fn position(&self) -> String {
        let mark = self.solver.second_mark().filter(|_| self.state.is_second);
        [self.written_parts()].into_iter().chain(mark.map(str::to_owned)).join(" ")
    }

    fn identity(&self) -> String {
        let state = State { parts: self.state.parts.iter().cloned().sorted().collect(), ..self.state };
        format!("{} {}", self.spec(), Self { state, solver: self.solver.clone() }.position())
    }

    fn part_count(&self) -> usize {
        self.state.parts.len()
    }

    fn can_be_drawn(&self) -> bool {
        matches!(self.measure(), Some(Measure::Score(_)))
    }

    fn ensure_playable(&self) -> Fallible<()> {
        if self.can_be_drawn() { Err(msg!("scoring-not-played")) } else { Ok(()) }
    }

    fn measure(&self) -> Option<Measure> {
        self.solver.solve(&self.state).ok().map(|solution| solution.measure)
    }

    fn best_moves(&self) -> Option<Vec<Move>> {
        Some(
            self.scores()?
                .iter()
                .max_set_by_key(|(_, score)| *score)
                .into_iter()
                .map(|(turn, _)| move_of(turn))
                .collect(),
        )
    }

    fn evaluate(&self, _goal: Goal) -> Fallible<Evaluation> {
        self.solver.solve(&self.state).map(|solution| Evaluation {
            outcome: solution.outcome,
            grundy: None,
            method: solution.method,
        })
    }

    fn winning_moves(&self, most: usize) -> Fallible<WinningMoves> {
        let outcome = self.evaluate(Goal::Outcome)?.outcome;
        let winning: Vec<Turn> = match (self.scores(), self.solver.turns(&self.state)) {
            (_, None) => return Ok(WinningMoves { listed: Vec::new(), count: (outcome != Outcome::Win).then_some(0) }),
            (Some(scores), _) => scores.into_iter().filter(|(_, score)| *score > 0).map(|(turn, _)| turn).collect(),
            (None, Some(turns)) => {
                let judged = turns
                    .into_iter()
                    .map(|turn| self.played(&turn).evaluate(Goal::Outcome).map(|after| (turn, after.outcome)));
                judged.filter_map_ok(|(turn, outcome)| (outcome == Outcome::Lose).then_some(turn)).try_collect()?
            }
        };
        Ok(WinningMoves { listed: winning.iter().take(most).map(move_of).collect(), count: Some(winning.len() as u64) })
    }

    fn moves(&self) -> Moves<'_> {
        Box::new(self.turns().into_iter().map(|turn| move_of(&turn)))
    }

    fn after(&self, chosen: &Move) -> Arc<dyn Game> {
        Arc::new(self.played(&self.turn(chosen)))
    }

    fn read_move(&self, typed: &str) -> Fallible<Move> {
        let (text, turns) = (typed::fold(typed), self.turns());
        let meant = turns.iter().filter(|turn| self.is_meant_by(turn, &text));
        match meant.unique_by(|turn| self.played(turn).identity()).collect_vec()[..] {
            [only] => Ok(move_of(only)),
            [first, second, ..] => Err(msg!("move-ambiguous", first = self.label(first), second = self.label(second))),
            [] if turns.is_empty() => Err(msg!("play-has-stopped")),
            [] => Err(msg!(
                "minimax-illegal",
                moves = turns.iter().take(MOST_NAMED_MOVES).map(|turn| self.label(turn)).join("  ")
            )),
        }
    }

    fn write_move(&self, chosen: &Move) -> String {
        self.label_move(chosen)
    }

    fn label_move(&self, chosen: &Move) -> String {
        self.label(&self.turn(chosen))
    }

    fn describe_move(&self, chosen: &Move, with_labels: bool) -> Text {
        let turn = self.turn(chosen);
        match self.solver.describe(&self.state, &turn) {
            words if with_labels && self.part_count() > 1 => msg!("in-part", label = notation::label(turn.part), words),
            words => words,
        }
    }

    fn move_forms(&self) -> Text {
        self.solver.move_forms()
    }

    fn picker(&self) -> &dyn Picker {
        self
    }

    fn board(&self, selected: Option<usize>, preview: Option<&Move>) -> Board {
        let mut pieces = self.solver.pieces(&self.state, preview.map(|chosen| self.turn(chosen)).as_ref());
        pieces.iter_mut().skip(selected.unwrap_or(usize::MAX)).take(1).for_each(|piece| piece.selected = true);
        let group = Group { name: self.solver.name(), rule: self.solver.rule(), labels: String::new(), pieces };
        let ending = match (self.measure(), self.state.is_second) {
            (Some(Measure::Class(_)), false) => msg!("turn-of-left"),
            (Some(Measure::Class(_)), true) => msg!("turn-of-right"),
            (_, true) => msg!("turn-of-second"),
            _ => Text::default(),
        };
        Board { groups: vec![group], ending }
    }

    fn tables(&self, _goal: Goal) -> Vec<PositionTable> {
        Vec::new()
    }

    fn summary(&self, _goal: Goal) -> Option<Summary> {
        let brief = Some(self.written_parts()).filter(|parts| parts.len() <= LONGEST_BRIEF);
        Some(Summary { sentence: self.measure()?.in_words(), has_arithmetic: false, brief, aim: None })
    }

    fn derive(&self, _goal: Goal) -> Fallible<Derivation> {
        self.solver.solve(&self.state)?;
        let subject = typed::excerpt(&format!("{} {}", self.spec(), self.position()));
        self.solver.clone().derive(&self.state).map(|chapters| Derivation::new(subject, chapters))
    }

    fn counting(&self) -> Text {
        msg!("counting-parts")
    }

    fn beliefs(&self, _thorough: bool) -> Vec<WrongMethodResult> {
        self.solver.mistakes(&self.state)
    }

    fn atlas(&self) -> Option<ValueTable> {
        None
    }
}

impl Picker for Posed {
    fn handles(&self) -> usize {
        self.part_count()
    }

    fn handle_name(&self, handle: usize) -> Text {
        notation::label(handle).into()
    }

    fn picks(&self, handle: usize) -> Moves<'_> {
        Box::new(self.moves().filter(move |chosen| chosen.changes[0].0 == handle))
    }

    fn joins_picks(&self) -> bool {
        false
    }

    fn write_picks(&self, picks: &[Move]) -> String {
        picks.last().map(|chosen| self.label_move(chosen)).unwrap_or_default()
    }

    fn square(&self, _handle: usize, _after: Option<&Move>) -> Option<(u64, u64)> {
        None
    }
}
