use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{CrackSitting, HandIn, Ladder, PaperPlan, Standing};
use crate::bank::{Bank, Problem};
use crate::crack::Seed;
use crate::drill::kinds;
use crate::progress::stats::{Stats, misses};
use crate::progress::{Home, Mode, Progress, read_lines};
use crate::theory::{Allowance, Budget};

fn at_home(folder: &Path) -> Progress {
    Progress::open(Some(&Home::at(folder.to_owned(), None)), kinds())
}

fn generated(number: u64) -> Arc<Problem> {
    Arc::new(Seed { number, technique: None, level: Some(2) }.generate(&Budget::default()).unwrap())
}

fn sit(problem: &Arc<Problem>, progress: &mut Progress) -> CrackSitting {
    CrackSitting::at(problem.clone(), progress, Allowance::default(), &Budget::default()).unwrap()
}

/// `None` for an error.
fn submit(formula: &str, sitting: &mut CrackSitting, progress: &mut Progress) -> Option<bool> {
    let work = sitting.work_mut();
    work.draft.formula = formula.to_owned();
    work.hand_in(HandIn::Formula, progress, &Budget::default()).ok()?;
    Some(work.verdict.as_ref()?.is_accepted())
}

#[test]
fn only_the_first_verdict_is_rated_and_an_error_is_none() {
    let (mut progress, problem) = (Progress::in_memory(kinds()), generated(1));
    let mut sitting = sit(&problem, &mut progress);
    let verdicts = ["1 +", "7", "true", &problem.solution].map(|formula| submit(formula, &mut sitting, &mut progress));
    assert_eq!(verdicts, [None, None, Some(false), Some(true)]);

    let history = progress.history();
    assert_eq!(
        history.iter().map(|record| (record.mode, record.correct)).collect_vec(),
        [(Mode::Drill, false), (Mode::Retry, true)]
    );
    assert!(matches!(&misses(&history)[..], [miss] if miss.is_corrected));

    let stats = Stats::of(&history, kinds());
    assert_eq!((stats.cracked, stats.cracks_tried, stats.tally.accuracy), (1, 1, Some(0.0)));
}

#[test]
fn a_crack_raises_the_level_but_is_never_due_and_passes_no_topic() {
    let mut progress = Progress::in_memory(kinds());
    let before = progress.learner.rating.level();
    for problem in (0..4).map(generated) {
        assert_eq!(submit(&problem.solution, &mut sit(&problem, &mut progress), &mut progress), Some(true));
        assert!(!progress.learner.knows(problem.technique.key()));
    }

    assert!(progress.learner.rating.level() > before + 1.0);
    assert_eq!(progress.learner.skills_due(jiff::Timestamp::MAX), 0);
}

#[test]
fn a_draft_is_saved_while_it_is_typed_and_goes_once_the_game_is_cracked() {
    let (folder, problem) = (tempfile::tempdir().unwrap(), generated(2));
    let mut progress = at_home(folder.path());
    let mut sitting = sit(&problem, &mut progress);
    (sitting.work_mut().draft.formula, sitting.work_mut().draft.hints) = ("let x = 1;\nx".to_owned(), 2);
    sitting.note_change();
    assert_eq!(sitting.tick(Instant::now() + Duration::from_secs(61), &mut progress), None);

    // It was never closed, as when the terminal goes.
    let mut progress = at_home(folder.path());
    let unfinished = Ladder::new(&Bank::default(), &mut progress).others.remove(0);
    assert!(unfinished.standing == Standing::Begun);
    let mut sitting = sit(&unfinished.problem, &mut progress);
    let draft = &sitting.work().draft;
    assert_eq!((&draft.formula[..], draft.hints, draft.millis / 1_000), ("let x = 1;\nx", 2, 61));

    submit(&problem.solution, &mut sitting, &mut progress);
    sitting.close(&mut progress);
    assert_eq!(progress.crack_drafts(), []);
    assert!(Ladder::new(&Bank::default(), &mut progress).others[0].standing == Standing::Cracked);
}

#[test]
fn a_draft_that_cannot_be_read_is_set_aside_and_told_of() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cracks")).unwrap();
    fs::write(folder.path().join("cracks/0.json"), "{\"format\": 1, \"formula\": \"n % ").unwrap();

    let mut progress = at_home(folder.path());
    assert_eq!((progress.crack_drafts().len(), progress.notices().len()), (0, 1));
    let kept = fs::read_dir(folder.path().join("cracks")).unwrap().exactly_one().ok().unwrap().unwrap().path();
    assert!(kept.extension().unwrap() == "damaged" && fs::read_to_string(kept).unwrap().ends_with("n % "));
}

#[test]
fn the_cracks_and_the_draft_of_format_1_reopen_with_no_bank() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cracks")).unwrap();
    fs::copy("tests/fixtures/crack-draft-format-1.json", folder.path().join("cracks/any.json")).unwrap();
    let mut progress = at_home(folder.path());

    let export = fs::read_to_string("tests/fixtures/crack-export-format-1.jsonl").unwrap();
    let mut verdicts = Vec::new();
    for record in read_lines(&export).map(Result::unwrap) {
        let mut sitting =
            CrackSitting::again(&record, &mut progress, Allowance::default(), &Budget::default()).unwrap();
        let formula = sitting.work().draft.formula.clone();
        verdicts.push((submit(&formula, &mut sitting, &mut progress), record.correct));
    }
    assert_eq!(verdicts, [(Some(false), false), (Some(true), true), (Some(true), true)]);

    let unfinished = Ladder::new(&Bank::default(), &mut progress).others.remove(0);
    let sitting = sit(&unfinished.problem, &mut progress);
    assert_eq!((&sitting.work().draft.formula[..], sitting.work().hints().len()), ("n % 5", 1));
}

#[test]
fn a_paper_rises_in_level_and_judges_what_is_typed_when_time_is_up() {
    let mut progress = Progress::in_memory(kinds());
    let plan = PaperPlan { seed: 5, levels: None, minutes: Some(1) };
    let mut sitting = CrackSitting::of_paper(plan, &mut progress, Allowance::default(), &Budget::default()).unwrap();
    assert_eq!(sitting.works.iter().map(|work| work.crack.problem.level).collect_vec(), [2, 3, 4]);

    sitting.works[0].draft.formula = sitting.works[0].crack.problem.solution.clone();
    sitting.works[1].draft.formula = "half typed (".to_owned();
    assert!(sitting.tick(Instant::now() + Duration::from_secs(59), &mut progress).is_none() && sitting.is_under_way());
    assert!(sitting.tick(Instant::now() + Duration::from_secs(61), &mut progress).is_some() && !sitting.is_under_way());

    assert_eq!(sitting.score(), Some(msg!("paper-score", cracked = 1_u64, count = 3_u64)));
    assert_eq!(
        progress.history().iter().map(|record| (record.mode, record.correct)).collect_vec(),
        [(Mode::Mock, true)]
    );
    assert_eq!(progress.crack_drafts().iter().map(|draft| &draft.formula).collect_vec(), ["half typed ("]);
}
