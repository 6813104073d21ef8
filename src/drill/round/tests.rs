//! Whole rounds, with no terminal and with a clock of the test's own.

use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;

use super::{Answered, Round, RoundKind, Sitting, Stage, Trainer};
use crate::drill::tests::{library_of, right_answer, unlimited};
use crate::drill::{Filter, Sources, kinds};
use crate::progress::{Home, Mode, Progress, Store};
use crate::text::Locale;

const TWO_HEAPS: &str = "game = 'nim'\nposition = '{5..9} {20..9999}'\nask = 'grundy'";

struct Learner {
    trainer: Trainer,
    home: TempDir,
}

impl Learner {
    fn starting(puzzle: &str, kind: RoundKind) -> Self {
        let home = tempfile::tempdir().unwrap();
        let progress = Progress::open(Some(&Home::at(home.path().to_owned(), None)), kinds());
        let mut trainer = Trainer::new(library_of(puzzle), Sources::default(), progress, 1);
        let round = trainer.new_round(kind, Filter { count: 3, ..Filter::default() }, &unlimited()).unwrap();
        trainer.begin(round, &unlimited()).unwrap();
        Self { trainer, home }
    }

    fn sitting(&mut self) -> &mut Sitting {
        self.trainer.sitting.as_mut().unwrap()
    }

    fn wait(&mut self, seconds: u64) {
        self.trainer.tick(self.trainer.now + Duration::from_secs(seconds), &unlimited());
    }

    /// `None` is the right answer.
    fn type_after(&mut self, seconds: u64, text: Option<&str>) {
        self.wait(seconds);
        let now = self.trainer.now;
        self.sitting().note_key(now);
        let working = self.sitting().working_mut().unwrap();
        working.typed = text.map_or_else(|| right_answer(&working.asked), str::to_owned);
    }

    fn answer_after(&mut self, seconds: u64, text: Option<&str>) -> Answered {
        self.type_after(seconds, text);
        let Trainer { sitting: Some(sitting), library, progress, .. } = &mut self.trainer else { unreachable!() };
        sitting.answer(sitting.working().unwrap().typed_answer(), library, progress, &unlimited()).unwrap()
    }

    fn go_on(&mut self) {
        let Trainer { sitting: Some(sitting), library, progress, .. } = &mut self.trainer else { unreachable!() };
        sitting.ask_next(library, progress, &unlimited());
    }

    /// The mode, the result and the seconds of each attempt on disk.
    fn saved(&self) -> Vec<(Mode, bool, u32)> {
        let records = Store::new(self.home.path(), kinds()).attempts().unwrap();
        records.iter().map(|record| (record.mode, record.correct, record.millis / 1_000)).collect_vec()
    }
}

#[test]
fn each_answer_is_saved_at_once_and_a_retry_leaves_the_score() {
    let mut learner = Learner::starting(TWO_HEAPS, RoundKind::Adaptive);
    for (answered, text) in [None, Some("0"), None].into_iter().enumerate() {
        learner.answer_after(4, text);
        assert_eq!(matches!(learner.sitting().stage, Stage::Missed(_)), text.is_some());
        assert_eq!(learner.saved().len(), answered + 1);
        learner.go_on();
    }
    assert!(matches!(learner.sitting().stage, Stage::Over));

    learner.trainer.sitting.as_mut().unwrap().retry_misses(&learner.trainer.progress, &unlimited());
    learner.answer_after(2, None);
    let expected = [(Mode::Drill, true, 4), (Mode::Drill, false, 4), (Mode::Drill, true, 4), (Mode::Retry, true, 2)];
    assert_eq!(learner.saved(), expected);
    assert!(Locale::default().say(&learner.trainer.closing_lines()[0]).starts_with("3 answered, 2 correct."));
}

#[test]
fn a_miss_costs_a_sprint_ten_seconds() {
    let mut learner = Learner::starting(TWO_HEAPS, RoundKind::Sprint);
    learner.answer_after(5, None);
    learner.answer_after(5, Some("0"));
    learner.wait(159);
    assert!(learner.sitting().working().is_some() && !learner.sitting().allows_help());
    learner.wait(1);
    assert!(matches!(learner.sitting().stage, Stage::Over));
    assert_eq!(learner.saved(), [(Mode::Sprint, true, 5), (Mode::Sprint, false, 5)]);
}

#[test]
fn a_contest_takes_what_is_typed_when_time_is_up() {
    let mut learner = Learner::starting(TWO_HEAPS, RoundKind::Seeded);
    learner.trainer.sitting = None;
    let round = Round::mock(&learner.trainer.library, Filter::default(), 1, Some(1), &unlimited()).unwrap();
    learner.trainer.begin(round, &unlimited()).unwrap();

    assert!(matches!(learner.answer_after(20, Some("0")), Answered::Kept));
    learner.type_after(30, None);
    assert_eq!(learner.saved(), []);
    learner.wait(10);
    assert_eq!(learner.saved(), [(Mode::Mock, false, 20), (Mode::Mock, true, 40)]);
}

#[test]
fn a_game_is_one_attempt_however_many_moves_it_takes() {
    let mut learner = Learner::starting("game = 'subtraction:1,2'\nposition = '4'\nask = 'play'", RoundKind::Seeded);
    assert!(matches!(learner.answer_after(1, None), Answered::GoesOn));
    assert!(matches!(learner.answer_after(2, None), Answered::GoesOn));
    assert!(matches!(learner.answer_after(3, None), Answered::Counted(None)));
    assert_eq!(learner.saved(), [(Mode::Drill, true, 6)]);
}

impl Learner {
    /// Ends the program, and starts it again on the same home.
    fn restart(&mut self, puzzle: &str) {
        self.trainer.wind_up(&unlimited());
        let progress = Progress::open(Some(&Home::at(self.home.path().to_owned(), None)), kinds());
        self.trainer = Trainer::new(library_of(puzzle), Sources::default(), progress, 2);
    }

    fn positions(&mut self) -> Vec<String> {
        self.sitting().round.questions.iter().map(|question| question.identity()).collect()
    }
}

#[test]
fn a_second_try_changes_neither_the_log_nor_the_score() {
    let mut learner = Learner::starting(TWO_HEAPS, RoundKind::Seeded);
    assert!(matches!(learner.answer_after(4, Some("0")), Answered::GoesOn));
    assert!(matches!(learner.answer_after(4, Some("1")), Answered::GoesOn));
    assert!(matches!(learner.answer_after(4, None), Answered::Counted(_)));

    assert!(learner.sitting().round.attempts[0].put_right.is_some());
    assert_eq!((learner.sitting().round.correct(), learner.saved()), (0, vec![(Mode::Drill, false, 4)]));
}

#[test]
fn evidence_is_saved_with_the_miss_and_outlasts_the_run() {
    // Someone who xors the sizes plays for 1 ⊕ 5 ⊕ 4 = 0, and says 7 for g(7).
    let puzzle = "game = 'kayles'\nposition = '7 4'\nask = 'move'";
    let mut learner = Learner::starting(puzzle, RoundKind::Seeded);
    let mut causes = Vec::new();
    for _ in 0..2 {
        learner.answer_after(1, Some("7>1,5"));
        learner.answer_after(1, Some("7"));
        causes.push(Store::new(learner.home.path(), kinds()).attempts().unwrap().pop().unwrap().diagnosis);

        learner.restart(puzzle);
        let round = learner.trainer.new_round(RoundKind::Seeded, Filter::default(), &unlimited()).unwrap();
        learner.trainer.begin(round, &unlimited()).unwrap();
    }
    assert_eq!(causes.last().unwrap().as_deref(), Some("xor-of-sizes"), "{causes:?}");
}

#[test]
fn a_round_that_was_quit_goes_on_at_the_next_start_as_it_would_have() {
    for kind in [RoundKind::Seeded, RoundKind::Adaptive] {
        let mut learner = Learner::starting(TWO_HEAPS, kind);
        learner.answer_after(4, Some("0"));
        learner.go_on();
        learner.type_after(3, Some("12"));
        learner.sitting().working_mut().unwrap().add_hint(&unlimited()).unwrap();
        let (positions, id) = (learner.positions(), learner.sitting().round.id.clone());

        learner.restart(TWO_HEAPS);
        learner.trainer.take_up_waiting_round(&unlimited()).unwrap();
        let working = learner.sitting().working().unwrap();
        assert_eq!((working.typed.as_str(), working.hints.len()), ("12", 1));
        assert_eq!((learner.positions(), &learner.sitting().round.id), (positions, &id));

        for _ in 0..2 {
            learner.answer_after(2, None);
            learner.go_on();
        }
        assert_eq!(learner.saved(), [(Mode::Drill, false, 4), (Mode::Drill, true, 5), (Mode::Drill, true, 2)]);
        assert!(Locale::default().say(&learner.trainer.closing_lines()[0]).starts_with("3 answered, 2 correct."));
        learner.restart(TWO_HEAPS);
        assert!(learner.trainer.waiting_round().is_none());
    }
}

#[test]
fn a_round_against_the_clock_is_not_kept_and_a_damaged_file_is_set_aside() {
    let mut learner = Learner::starting(TWO_HEAPS, RoundKind::Sprint);
    learner.answer_after(4, None);
    learner.restart(TWO_HEAPS);
    assert!(learner.trainer.waiting_round().is_none());

    std::fs::write(learner.home.path().join("round.json"), "{\"format\": 1, \"id\"").unwrap();
    learner.restart(TWO_HEAPS);
    assert!(Locale::default().say(&learner.trainer.closing_lines()[0]).contains("is kept as"));
    assert_eq!(learner.saved().len(), 1);
}

#[test]
fn an_unfinished_round_of_format_1_opens() {
    let mut learner = Learner::starting(TWO_HEAPS, RoundKind::Sprint);
    std::fs::copy("tests/fixtures/round-format-1.json", learner.home.path().join("round.json")).unwrap();
    learner.restart(TWO_HEAPS);
    learner.trainer.take_up_waiting_round(&unlimited()).unwrap();

    let round = &learner.sitting().round;
    assert_eq!((round.attempts.len(), round.correct(), round.length()), (2, 1, 4));
}
