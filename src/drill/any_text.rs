//! Arbitrary text for every parser above the notation, which has its own test: none may panic, and each refusal says something.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::tests::{everything, grade, library, library_of, spliced, unlimited};
use super::{Attempt, Filter, Library, Notes, Question, Round, Sources, Trainer, kinds};
use crate::analysis::{Answers, Conjecture, Survey, Template, ValueTable};
use crate::progress::{Home, Progress, read_lines};
use crate::rules::fields::Value;
use crate::solve::Goal;
use crate::text::{Fallible, Locale, typed};
use crate::theory::Allowance;
use crate::theory::partizan::{Form, Workings};

static LIBRARY: LazyLock<Library> = LazyLock::new(library);
thread_local! {
    static ROUND: Round = Round::seeded(&LIBRARY, Filter { count: 450, ..everything(&LIBRARY) }, 5, &unlimited()).unwrap();
}

const WORDS: &str = r#"([0-9]{1,2}|1e18|[-a-cnlr>,+/@ 取.:=(){}"\n]|\PC){0,9}"#;
const CODE: &str = r"(to\(|n|[0-3]|[-+*/%^<=,;(){}\[\] ]|/\*|\*/|`|switch |if |for t in 0\.\.|let |loop|g\(|\PC){0,14}";
const TEMPLATE: &str = r"([{}k0-9]|\.\.|[-+*/%^<(), ]|==|&&|min\(|\PC){0,12}";
const SOUND_BANK: &str = "game = 'mine:2'\nposition = { parts = 2, each = '{1..9}' }\nask = ['move']\n[[game]]\nid = 'mine'\nstate = ['n']\nparams = ['k']\nmoves = 'to(n / k);'";
const SOUND_GENERAL_BANK: &str = "game = 'ends'\nposition = 'a=3,1,2'\nask = 'score'\n[[game]]\nid = 'ends'\ngoal = 'score'\n\
    given.a = { type = 'list', len = '1..3', each = '1..4' }\nstate.l = { type = 'int', start = 0, on = 'a' }\n\
    moves = 'if l < a.len() { to(l + 1).gain(a[l]); }'\njudge = { input = '{a.len()} {a}', batch = 'one' }\n\
    samples = [{ position = 'a=2', answer = 2 }]";
const FORM: &str = r"([{}|,*^v/ -]|[0-9]{1,2}|\{\|\}|\PC){0,12}";
const SOUND_ROUND: &str = include_str!("../../tests/fixtures/round-format-1.json");
const SOUND_EXPORT: &str = include_str!("../../tests/fixtures/export-format-1.jsonl");

/// What was accepted. A refusal must have words.
fn accepted<T>(result: Fallible<T>) -> Option<T> {
    result.inspect_err(|reason| assert!(Locale::default().say(reason).contains(char::is_alphabetic))).ok()
}

/// The Grundy value of a heap of 4, and how many of the first four heaps of Nim a guess gets right.
fn run_as_rule_and_guess(script: &str) -> (Option<u64>, Option<u64>) {
    let budget = unlimited().at_most(50_000);
    let game = LIBRARY.registry.open(&format!("rule:{script}"), "4");
    let solved = accepted(game.and_then(|game| Ok(game.solve(Goal::Value, &budget)?)));
    let table = ValueTable::named(&LIBRARY.registry, "nim").unwrap();
    let trial = Conjecture::read(script, table.naming.names(), table.allowance())
        .map(|guess| guess.test_table(&table, 3, &budget));
    let claims =
        accepted(trial.and_then(|trial| trial.fault.map_or(Ok(trial.claims as u64), |fault| Err(fault.into()))));
    (solved.map(|solved| solved.solution.grundy.unwrap()), claims)
}

/// Whether the library's one puzzle gives a question. If it does not, there must be a reason.
fn gives_a_question(library: &Library) -> bool {
    let round = accepted(Round::seeded(library, Filter { count: 1, ..Filter::default() }, 1, &unlimited()));
    assert!(!library.bank.puzzles.is_empty() || !library.bank.faults.is_empty());
    round.inspect(|round| assert_eq!(round.length(), 1)).is_some()
}

fn templated(key: &str, text: &str) -> Library {
    let position = if key == "position" { "" } else { "position = '{k}'\n" };
    library_of(&format!(
        "game = 'nim'\nask = 'grundy'\nvars = {{ k = '1..3' }}\n{position}{key} = {}",
        serde_json::json!(text)
    ))
}

fn reopens(line: &str) -> bool {
    let mut attempts = read_lines(line)
        .filter_map(|record| accepted(record.and_then(|record| Attempt::reopen(&record, &LIBRARY, &unlimited()))));
    attempts.next().inspect(|attempt| assert!(attempt.walk(&unlimited()).is_ok())).is_some()
}

/// The canonical form, in ASCII.
fn value_of(form: &str) -> Option<String> {
    let (mut workings, budget) = (Workings::default(), unlimited().at_most(50_000));
    accepted(Form::read(form).and_then(|form| Ok(form.value(&mut workings.calculator(&budget))?)))?.written()
}

fn filled(template: &str) -> Option<String> {
    let template = Template::read("--input", template, &["k".to_owned()], Allowance::default());
    accepted(template.and_then(|template| template.fill(&[Value::Int(3)], &unlimited())))
}

/// Whether the round of this `round.json` goes on. If it does not, there must be a reason.
fn is_taken_up(saved: &str) -> bool {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("round.json"), saved).unwrap();
    let progress = Progress::open(Some(&Home::at(home.path().to_owned(), None)), kinds());
    assert!(progress.paused.is_some() || !progress.notices().is_empty());
    accepted(Trainer::new(library(), Sources::default(), progress, 1).take_up_waiting_round(&unlimited())).is_some()
}

/// Were everything refused, the tests of arbitrary text would pass too.
#[test]
fn sound_text_is_accepted() {
    assert_eq!(run_as_rule_and_guess("to(n - 1); if n > 1 { to(n - 2); }").0, Some(1));
    assert_eq!(run_as_rule_and_guess("n").1, Some(4));
    for (key, text) in [("position", "{k} 2"), ("require", "k > 1"), ("show_table", "k"), ("idea", "{k + 1}")] {
        assert!(gives_a_question(&templated(key, text)), "{key}");
    }
    assert!(gives_a_question(&library_of(SOUND_BANK)));
    assert!(gives_a_question(&library_of(SOUND_GENERAL_BANK)));
    assert_eq!((value_of("{0,*|0,*}"), filled("{k + 1} x")), (Some("*2".to_owned()), Some("4 x".to_owned())));
    assert!(is_taken_up(SOUND_ROUND));
    assert!(SOUND_EXPORT.lines().take(6).all(reopens));
    assert_eq!(accepted(Filter::read_levels("２-4")), Some(2..=4));
}

fn grade_if_read(question: &Question, text: &str) {
    if let Some(answer) = question.task.form.read(text).ok().filter(|answer| question.task.form.is_complete(answer)) {
        assert_eq!(question.task.form.read(&question.task.form.write(&answer)).as_ref(), Ok(&answer));
        assert!(grade(question, Some(answer), Notes::blank(question, &unlimited())).is_ok());
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_answer_is_refused_or_graded(index in 0..450_usize, text in WORDS) {
        ROUND.with(|round| grade_if_read(&round.questions[index], &text));
    }

    #[test]
    fn a_game_is_refused_or_reads_back(index in any::<prop::sample::Index>(), text in WORDS) {
        let entries = LIBRARY.registry.entries();
        let entry = index.get(&entries);
        let position = &entry.examples()[0].1;
        if let Ok(game) = LIBRARY.registry.open(&format!("{}:{text}", entry.name()), position) {
            prop_assert_eq!(LIBRARY.registry.open(&game.spec(), &game.position()).unwrap().identity(), game.identity());
        }
    }

    #[test]
    fn a_script_is_refused_or_runs(text in CODE) {
        run_as_rule_and_guess(&text);
    }

    #[test]
    fn a_template_is_a_fault_or_is_drawn(text in TEMPLATE, key in "position|require|show_table|idea") {
        gives_a_question(&templated(&key, &text));
    }

    #[test]
    fn a_damaged_bank_is_a_fault_or_is_drawn(at in any::<usize>(), text in WORDS) {
        gives_a_question(&library_of(&spliced(SOUND_BANK, at, &text)));
    }

    #[test]
    fn a_damaged_general_game_is_a_fault_or_is_drawn(at in any::<usize>(), text in WORDS) {
        gives_a_question(&library_of(&spliced(SOUND_GENERAL_BANK, at, &text)));
    }

    /// Arbitrary text is seldom a position of a general game, a board or a tree. A damaged example often is.
    #[test]
    fn a_damaged_position_is_refused_or_reads_back(index in any::<prop::sample::Index>(), at in any::<usize>(), text in "[0-9]|[-a-z,=@/.#|(){}\\[\\]\" ]{0,2}") {
        let (name, position) = index.get(&LIBRARY.registry.entries()).examples().swap_remove(0);
        if let Some(game) = accepted(LIBRARY.registry.open(&name, &spliced(&position, at, &text))) {
            prop_assert_eq!(LIBRARY.registry.open(&game.spec(), &game.position()).unwrap().identity(), game.identity());
        }
    }

    #[test]
    fn a_form_is_refused_or_its_value_reads_back(text in FORM) {
        for form in [text.clone(), format!("{{{text}|0}}")] {
            if let Some(value) = value_of(&form) {
                prop_assert_eq!(value_of(&value), Some(value));
            }
        }
    }

    #[test]
    fn a_judges_format_is_refused_or_filled_in(text in TEMPLATE) {
        if !text.contains(['{', '}', '\\']) && text.is_ascii() && !text.trim().is_empty() {
            prop_assert_eq!(filled(&text).map(|case| case.trim().to_owned()), Some(text.trim().to_owned()));
        }
        filled(&text);
        accepted(Answers::read("--says", &text, &["k".to_owned()], Allowance::default()));
    }

    #[test]
    fn a_printed_table_is_refused_or_has_cases(text in "([0-9]{1,2}|[-nwlr=:,\\[\\]\" \n]|sg|胜|\\PC){0,14}") {
        if let Some(survey) = accepted(Survey::of_printed("out.txt", &text)) {
            prop_assert!(!survey.cases.is_empty());
        }
    }

    #[test]
    fn a_damaged_round_is_refused_or_goes_on(at in any::<usize>(), text in "[0-9]{1,2}|\\PC?") {
        is_taken_up(&spliced(SOUND_ROUND, at, &text));
    }

    #[test]
    fn a_damaged_export_is_refused_or_reopens(line in 0..6_usize, at in any::<usize>(), text in WORDS) {
        reopens(&spliced(SOUND_EXPORT.lines().nth(line).unwrap(), at % 420, &text));
    }

    #[test]
    fn levels_are_read_exactly_if_they_rise_within_the_range(first in 0..8_u8, last in 0..8_u8) {
        let is_sound = 1 <= first && first <= last && last <= 5;
        prop_assert_eq!(accepted(Filter::read_levels(&format!("{first}-{last}"))), is_sound.then_some(first..=last));
    }

    #[test]
    fn flags_and_bytes_are_refused_or_usable(text in WORDS, bytes in prop::collection::vec(any::<u8>(), 0..12)) {
        if let Some(levels) = accepted(Filter::read_levels(&text)) {
            prop_assert!(*levels.start() >= 1 && *levels.end() <= 5);
        }
        if let Some(round) = accepted(Round::repeat(&LIBRARY, &text, &unlimited())) {
            prop_assert!(round.current().is_some());
        }
        if let Some((decoded, _)) = accepted(typed::decode(&bytes)) {
            prop_assert!(!decoded.contains('\0'));
        }
    }
}
