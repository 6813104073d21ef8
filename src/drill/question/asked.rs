//! One question as it is put to the user.

use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;

use super::kinds::outcome::PLAY;
use super::kinds::{MIRROR, NIM_SUM, moves, task_of};
use super::mirror::Mirror;
use super::pattern_table::PatternTable;
use super::task::{ShownRules, Task, candidate_of};
use crate::bank::{HINTS, Kind, Puzzle, Sample, Subject, lesson_of};
use crate::explain::Board;
use crate::progress::Purpose;
use crate::solve::Goal;
use crate::teach::{Game, Solved};
use crate::text::{Fallible, Text};
use crate::theory::Budget;

const MOST_PLAYED_PARTS: usize = 100;

#[derive(Clone)]
pub struct Question {
    pub puzzle: Arc<Puzzle>,
    pub kind: &'static Kind,
    pub sample: Sample,
    pub task: Task,
    /// Why an adaptive round asks it.
    pub purpose: Purpose,
    /// Whether the user has seen its answer before.
    pub is_retry: bool,
    pub aside: Option<Rc<Aside>>,
}

/// What stands beside a question whose idea is new.
pub struct Aside {
    pub title: Text,
    pub idea: Text,
    /// A worked example, and its position.
    pub example: Option<(Text, Question)>,
}

impl Question {
    pub fn new(puzzle: Arc<Puzzle>, kind: &'static Kind, mut sample: Sample, budget: &Budget) -> Fallible<Self> {
        // The puzzle may have needed the value, where the question is explained without it.
        if let Subject::Game(solved) = &mut sample.subject {
            *solved = solved.for_goal(kind.goal_for(sample.pattern.as_slice()), budget)?;
        }
        let task = task_of(kind, &sample, budget)?;
        Ok(Self { puzzle, kind, sample, task, purpose: Purpose::Practice, is_retry: false, aside: None })
    }

    /// A game to be played out, from no puzzle.
    pub fn to_play(game: &Game, budget: &Budget) -> Fallible<Self> {
        let solved = game.as_played()?.solve(Goal::Outcome, budget)?;
        ensure_worth_playing(&solved, budget)?;
        Self::new(Arc::new(Puzzle::none()), &PLAY, Sample::bare(Subject::Game(solved)), budget)
    }

    /// Its position as a game to be played out, with its statement and its given cells. `None` for a warm-up.
    pub fn played_out(&self, budget: &Budget) -> Fallible<Option<Self>> {
        let Some(solved) = self.solved() else { return Ok(None) };
        let solved = solved.game.as_played()?.solve(Goal::Outcome, budget)?;
        ensure_worth_playing(&solved, budget)?;

        let given = if self.pattern().is_some() { 0 } else { self.sample.given };
        let sample = Sample { statement: self.sample.statement.clone(), given, ..Sample::bare(Subject::Game(solved)) };
        Self::new(self.puzzle.clone(), &PLAY, sample, budget).map(Some)
    }

    /// Asks for a move in a later position of the same game.
    pub fn at_position(&self, solved: &Solved) -> Self {
        let mut sample = Sample { subject: Subject::Game(solved.clone()), ..self.sample.clone() };
        // The first hint is the idea. Later ones may be about the position that it started from.
        sample.hints.truncate(1);
        Self { sample, task: moves::turn_task(solved), ..self.clone() }
    }

    /// What each move has to restore, if the question is about that.
    pub fn mirror(&self) -> Fallible<Option<Mirror>> {
        (*self.kind == MIRROR).then(|| Mirror::of(&candidate_of(&self.sample)?)).transpose()
    }

    pub fn solved(&self) -> Option<&Solved> {
        self.sample.subject.solved()
    }

    pub fn game(&self) -> Option<&Game> {
        self.solved().map(|solved| &solved.game)
    }

    pub fn pattern(&self) -> Option<&PatternTable> {
        self.task.pattern.as_ref()
    }

    /// Whether the answer is a Grundy value, a mex or a xor; or a table or a pattern of values.
    pub fn asks_for_a_value(&self) -> bool {
        self.kind.goal == Goal::Value || self.kind.warm_up.is_some()
    }

    pub fn hides_values(&self) -> bool {
        self.game().is_some_and(|game| game.hides_values)
    }

    /// The name of a game would give its pattern away to anyone who remembers it.
    pub fn may_be_named(&self) -> bool {
        self.pattern().is_none()
    }

    pub fn lesson(&self) -> &str {
        lesson_of(&self.puzzle)
    }

    pub fn is_nim_sum(&self) -> bool {
        *self.kind == NIM_SUM
    }

    pub fn identity(&self) -> String {
        self.sample.subject.identity(self.sample.pattern)
    }

    /// The game, unless it is a warm-up, and the position, as `solve` reads them.
    pub fn game_and_position(&self) -> (Option<String>, String) {
        match &self.sample.subject {
            Subject::Game(Solved { game, .. }) => (Some(game.spec()), game.position()),
            Subject::Numbers(numbers, _) => (None, numbers.iter().join(" ")),
        }
    }

    /// The rules in paragraphs, each with the letters of the parts that follow it where there are several.
    pub fn rules(&self, board: &Board, names_games: bool) -> Vec<(String, Text)> {
        match (&self.sample.statement, &self.task.rules) {
            (Some(words), _) | (None, ShownRules::Own(words)) => vec![(String::new(), words.clone())],
            (None, ShownRules::WithoutEnding) => board.clone().without_ending().rules(names_games),
            (None, ShownRules::OfBoard) => board.rules(names_games),
        }
    }

    /// What stands under the field while it is empty.
    pub fn advice(&self) -> Text {
        if self.pattern().is_some_and(PatternTable::is_row) { msg!("advice-pattern") } else { self.task.form.advice() }
    }

    /// The puzzle's own hints, and the engine's for the rest.
    pub fn hints(&self, budget: &Budget) -> Fallible<[Text; HINTS]> {
        let mut hints = self.task.coach.hints(budget)?;
        if let (Some(mirror), Some(game)) = (self.mirror()?, self.game()) {
            hints = mirror.hints(game, budget)?.unwrap_or(hints);
        }
        for (hint, own) in hints.iter_mut().zip(&self.sample.hints) {
            hint.clone_from(own);
        }
        Ok(hints)
    }
}

fn ensure_worth_playing(solved: &Solved, budget: &Budget) -> Fallible<()> {
    solved.game.ensure_playable()?;
    let winning = solved.winning_moves(1, budget)?;
    if solved.game.part_count() > MOST_PLAYED_PARTS {
        return Err(msg!("play-too-large", limit = MOST_PLAYED_PARTS));
    }
    if solved.game.moves().next().is_none() {
        return Err(msg!("play-has-stopped"));
    }
    if winning.count != Some(0) && winning.listed.is_empty() {
        return Err(msg!("moves-unlisted"));
    }
    Ok(())
}
