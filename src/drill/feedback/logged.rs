//! An attempt becomes a record of the log, and a record becomes the same attempt again.

use std::sync::Arc;
use std::time::Duration;

use super::attempt::Attempt;
use super::marking::{Marking, Submission, mark};
use crate::bank::{PATTERNS, Puzzle, Sample, Subject};
use crate::drill::library::Library;
use crate::drill::question::{Notes, Question};
use crate::explain::Mark;
use crate::progress::{Mode, Record, Setting, fresh_id};
use crate::solve::Goal;
use crate::teach::Solved;
use crate::text::{Fallible, Lang, Locale, Text, typed};
use crate::theory::{Budget, Outcome};

/// Anyone who takes longer has walked away.
const LONGEST_TIME: Duration = Duration::from_secs(30 * 60);

impl Attempt {
    /// The store adds the time of day.
    pub fn record(&self, round: &str, mode: Mode) -> Record {
        let Self { question, submission, marking, .. } = self;
        let (game, position) = question.game_and_position();
        let mut record = Record {
            format: Record::FORMAT,
            id: fresh_id(),
            round: round.to_owned(),
            mode,
            puzzle: question.puzzle.id.clone(),
            topic: question.puzzle.topic.clone(),
            level: question.puzzle.level,
            game,
            position,
            ask: question.kind.key.to_owned(),
            answer: submission.answer.as_ref().map(|answer| question.task.form.write(answer)),
            correct: marking.correct,
            millis: submission.time.min(LONGEST_TIME).as_millis() as u32,
            hints: submission.hints as u8,
            setting: self.setting(!self.is_correct()),
            ..Record::default()
        };
        self.write_diagnosis(&mut record);
        record
    }

    pub fn write_diagnosis(&self, record: &mut Record) {
        record.diagnosis = self.diagnosis.cause.as_ref().map(|cause| cause.id.to_owned());
        record.setting.suspects.clone_from(&self.diagnosis.suspects);
    }

    /// The words and the notes are there only `in_full`.
    pub fn setting(&self, in_full: bool) -> Setting {
        let sample = &self.question.sample;
        let mut setting = Setting {
            pattern: sample.pattern.map(|pattern| pattern.key().to_owned()),
            given: (sample.given > 0).then_some(sample.given),
            hides_values: self.question.hides_values(),
            extras: (!sample.extras.is_empty()).then(|| Box::new(sample.extras.clone())),
            others: sample.others.iter().map(|other| other.game.position()).collect(),
            turning_point: self.marking.turning_point.as_ref().map(|solved| solved.game.position()),
            in_course: true,
            ..Setting::default()
        };
        if !in_full {
            return setting;
        }

        let in_both = |text: &Text| [Lang::En, Lang::Zh].map(|lang| Locale { lang, ascii: false }.say(text));
        setting.statement = sample.statement.as_ref().map(in_both).map(Box::new);
        setting.idea = sample.idea.as_ref().map(in_both).map(Box::new);
        setting.hints = sample.hints.iter().map(in_both).collect();
        for (index, sheet) in self.submission.notes.sheets.iter().enumerate() {
            for (cell, note) in sheet.cells.iter().enumerate().skip(sheet.given) {
                match *note {
                    Some(Mark::Value(value)) => setting.notes.push((index, cell, value)),
                    Some(Mark::Outcome(outcome)) => setting.wins.push((index, cell, outcome == Outcome::Win)),
                    None => {}
                }
            }
        }
        if let Some(pad) = &self.submission.notes.pad {
            let numbers = pad.rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.number?)));
            setting.pad_rows = numbers.collect();
            setting.pad_digits = pad.digits.iter().map(|(&bit, &digit)| (bit, digit)).collect();
        }
        setting
    }

    /// Fails only if the game itself is gone. The puzzle may have changed or been removed.
    pub fn reopen(record: &Record, library: &Library, budget: &Budget) -> Fallible<Self> {
        Self::again(&question_of(record, library, budget)?, record, library, budget)
    }

    pub fn again(question: &Question, record: &Record, library: &Library, budget: &Budget) -> Fallible<Self> {
        let submission = submission_of(record, question, budget);
        let mut marking = mark(question, &submission, budget)?;
        if record.correct && question.kind.is_played {
            marking = Marking { correct: true, verdict: msg!("right"), ..marking };
        }

        if let (Some(game), Some(position)) = (&record.game, &record.setting.turning_point)
            && let Ok(mut game) = question.puzzle.games(&library.registry).open(game, position)
        {
            game.hides_values = question.hides_values();
            let solved = game.solve(Goal::Outcome, budget)?;
            let there = question.at_position(&solved);
            let marked_there = mark(&there, &Submission { answer: None, ..submission.clone() }, budget)?;
            let verdict = msg!("notebook-turning-point").then(there.task.marker.solution(budget)?);
            marking = Marking { verdict, turning_point: Some(solved), ..marked_there };
        }

        let mut attempt = Self::new(question, submission, marking);
        if let Some(id) = &record.diagnosis {
            attempt.recall_cause(id, budget)?;
        }
        Ok(attempt)
    }
}

pub fn question_of(record: &Record, library: &Library, budget: &Budget) -> Fallible<Question> {
    let kind = library.bank.kinds.read(&record.ask)?;
    let setting = &record.setting;
    let pattern =
        PATTERNS.iter().find(|(key, _)| Some(*key) == setting.pattern.as_deref()).map(|(_, pattern)| *pattern);
    let puzzle = puzzle_of(record, library);
    let registry = puzzle.games(&library.registry);
    let solve = |position: &String| -> Fallible<Solved> {
        let mut game = registry.open(record.game.as_deref().unwrap_or_default(), position)?;
        game.hides_values = setting.hides_values;
        Ok(game.solve(kind.goal_for(pattern.as_slice()), budget)?)
    };
    let subject = match (&record.game, &kind.warm_up) {
        (Some(_), _) => Subject::Game(solve(&record.position)?),
        (None, Some(warm_up)) => Subject::Numbers(typed::numbers(&typed::fold(&record.position))?, warm_up),
        (None, None) => return Err(msg!("question-inconsistent")),
    };

    let text = |[english, chinese]: &[String; 2]| Text::Bilingual(english[..].into(), chinese[..].into());
    let mut sample = Sample {
        subject,
        statement: setting.statement.as_deref().map(text),
        idea: setting.idea.as_deref().map(text),
        hints: setting.hints.iter().map(text).collect(),
        given: setting.given.unwrap_or(0),
        pattern,
        extras: setting.extras.as_deref().cloned().unwrap_or_default(),
        general: None,
        others: setting.others.iter().map(solve).collect::<Fallible<_>>()?,
    };
    sample.find_general(registry)?;
    // An imported record may say anything.
    sample.validate(kind, budget)?;
    Question::new(puzzle, kind, sample, budget)
}

fn puzzle_of(record: &Record, library: &Library) -> Arc<Puzzle> {
    if let Some(current) = library.bank.puzzles.iter().find(|puzzle| puzzle.id == record.puzzle) {
        return current.clone();
    }
    let mut gone = Puzzle::none();
    gone.id.clone_from(&record.puzzle);
    gone.topic.clone_from(&record.topic);
    gone.level = record.level;
    Arc::new(gone)
}

pub fn submission_of(record: &Record, question: &Question, budget: &Budget) -> Submission {
    let mut notes = Notes::blank(question, budget);
    let values = record.setting.notes.iter().map(|&(sheet, cell, value)| (sheet, cell, Mark::Value(value)));
    let outcomes =
        record.setting.wins.iter().map(|&(sheet, cell, wins)| (sheet, cell, Mark::Outcome(Outcome::wins_if(wins))));
    for (sheet, cell, mark) in values.chain(outcomes) {
        if let Some(note) = notes.sheets.get_mut(sheet).and_then(|sheet| sheet.cells.get_mut(cell)) {
            *note = Some(mark);
        }
    }
    if let Some(pad) = &mut notes.pad {
        pad.fill_in(&record.setting.pad_rows, &record.setting.pad_digits);
    }
    let answer = record.answer.as_deref().and_then(|text| question.task.form.read_whole(text));
    Submission { answer, notes, hints: record.hints.into(), time: Duration::from_millis(record.millis.into()) }
}
