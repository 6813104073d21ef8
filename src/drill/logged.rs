//! An attempt becomes a record of the log, and a record becomes the same attempt again.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::{Answer, Attempt, Library, Notes, Question, Round, RoundKind};
use crate::bank::{Ask, Drawn, PATTERNS, Pattern, Puzzle, Subject};
use crate::face::{Goal, Solved};
use crate::progress::{Mode, Purpose, Record, Setting, fresh_id};
use crate::text::{Fallible, Lang, Locale, Text, typed};
use crate::theory::Budget;

/// Anyone who takes longer has walked away.
const LONGEST_TIME: Duration = Duration::from_secs(30 * 60);

impl Question {
    /// The game, unless it is a warm-up, and the position, as `solve` reads them.
    pub fn game_and_position(&self) -> (Option<String>, String) {
        match &self.drawn.subject {
            Subject::Game(Solved { game, .. }) => (Some(game.spec()), game.position()),
            Subject::Numbers(numbers, _) => (None, numbers.iter().join(" ")),
        }
    }

    /// An answer as it could be typed.
    pub fn write(&self, answer: &Answer) -> String {
        match (answer, self.game()) {
            (Answer::Number(number), _) => number.to_string(),
            (Answer::Score(score), _) => score.to_string(),
            (Answer::Class(class), _) => class.key().to_owned(),
            (Answer::Outcome(outcome), _) => outcome.key().to_owned(),
            (Answer::Move(Some(chosen)), Some(game)) => game.label_move(chosen),
            (Answer::Move(_), _) => "none".to_owned(),
            (Answer::Table(values), _) => values.iter().join(" "),
        }
    }
}

impl Attempt {
    /// The store adds the time.
    pub fn record(&self, round: &Round) -> Record {
        let Question { puzzle, drawn, .. } = &self.question;
        let mode = match round.kind {
            _ if self.question.is_retry => Mode::Retry,
            RoundKind::Sprint => Mode::Sprint,
            RoundKind::Mock(_) => Mode::Mock,
            _ if self.question.purpose == Purpose::Review => Mode::Review,
            _ => Mode::Drill,
        };
        let both = |text: &Text| [Lang::En, Lang::Zh].map(|lang| Locale { lang, ascii: false }.say(text));
        let noted = self.notes.sheets.iter().enumerate().filter(|_| !self.correct).flat_map(|(index, sheet)| {
            sheet
                .cells
                .iter()
                .enumerate()
                .skip(sheet.given)
                .filter_map(move |(cell, note)| Some((index, cell, (*note)?)))
        });
        let setting = Setting {
            pattern: drawn.pattern.map(|pattern| pattern.key().to_owned()),
            given: Some(drawn.given).filter(|&given| given > 0),
            statement: drawn.statement.as_ref().filter(|_| !self.correct).map(both),
            idea: drawn.idea.as_ref().filter(|_| !self.correct).map(both),
            hints: drawn.hints.iter().filter(|_| !self.correct).map(both).collect(),
            notes: noted.collect(),
            turning_point: self.turning_point.as_ref().map(|solved| solved.game.position()),
        };
        let (game, position) = self.question.game_and_position();
        Record {
            format: Record::FORMAT,
            id: fresh_id(),
            round: round.id.clone(),
            mode,
            puzzle: puzzle.id.clone(),
            topic: puzzle.topic.clone(),
            level: puzzle.level,
            game,
            position,
            ask: self.question.kind.key().to_owned(),
            answer: self.answer.as_ref().map(|answer| self.question.write(answer)),
            correct: self.correct,
            millis: self.time.min(LONGEST_TIME).as_millis() as u32,
            hints: self.hints as u8,
            diagnosis: self.diagnosis.first().map(|&id| id.to_owned()),
            setting,
            ..Record::default()
        }
    }

    /// Fails only if the game itself is gone. The puzzle may have changed or been removed.
    pub fn reopen(record: &Record, library: &Library, budget: &Budget) -> Fallible<Self> {
        let question = question_of(record, library, budget)?;
        let mut notes = Notes::blank(&question, budget);
        for &(sheet, cell, value) in &record.setting.notes {
            if let Some(note) = notes.sheets.get_mut(sheet).and_then(|sheet| sheet.cells.get_mut(cell)) {
                *note = Some(value);
            }
        }
        let answer = record.answer.as_ref().and_then(|text| question.read(text).ok());
        let attempt = question.grade(answer.filter(|answer| question.is_complete(answer)), notes, budget)?;
        let turning = record.game.as_ref().zip(record.setting.turning_point.as_ref());
        match turning.and_then(|(game, position)| question.puzzle.games(&library.registry).open(game, position).ok()) {
            Some(game) => {
                let solved = game.solve(Goal::Outcome, budget)?;
                let there = question.turned_to(solved.clone()).grade(None, attempt.notes.clone(), budget)?;
                let verdict = msg!("notebook-turning-point").then(there.question.solution(budget)?);
                Ok(Self { verdict, details: there.details, turning_point: Some(solved), ..attempt })
            }
            None => Ok(attempt),
        }
    }
}

fn question_of(record: &Record, library: &Library, budget: &Budget) -> Fallible<Question> {
    let (kind, setting) = (Ask::read(&record.ask)?, &record.setting);
    let current = library.bank.puzzles.iter().find(|puzzle| puzzle.id == record.puzzle).cloned();
    let puzzle = current.unwrap_or_else(|| {
        let mut gone = Puzzle::none();
        (gone.id, gone.topic, gone.level) = (record.puzzle.clone(), record.topic.clone(), record.level);
        Arc::new(gone)
    });
    let subject = match &record.game {
        Some(game) => {
            let game = puzzle.games(&library.registry).open(game, &record.position)?;
            let goal =
                if setting.pattern.as_deref() == Some(Pattern::Winner.key()) { Goal::Outcome } else { kind.goal() };
            Subject::Game(game.solve(goal, budget)?)
        }
        None => Subject::of_numbers(typed::numbers(&typed::fold(&record.position))?, kind),
    };
    let text = |[english, chinese]: &[String; 2]| Text::Bilingual(english[..].into(), chinese[..].into());
    let drawn = Drawn {
        subject,
        statement: setting.statement.as_ref().map(text),
        idea: setting.idea.as_ref().map(text),
        hints: setting.hints.iter().map(text).collect(),
        given: setting.given.unwrap_or(0),
        pattern: PATTERNS.iter().find(|(key, _)| Some(*key) == setting.pattern.as_deref()).map(|(_, pattern)| *pattern),
    };
    // An imported record may say anything.
    drawn.ensure_askable(kind, budget)?;
    Ok(Question::new(puzzle, kind, drawn, budget)?)
}
