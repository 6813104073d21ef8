//! Arbitrary text for every parser above the notation, which has its own test: none may panic, and each refusal says something.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::tests::{library, library_of};
use super::{Attempt, Filter, Library, Notes, Question, Round};
use crate::analysis::{Conjecture, ValueTable};
use crate::drill::tests::{grade, unlimited};
use crate::progress::read_lines;
use crate::solve::Goal;
use crate::text::{Fallible, Locale, typed};

static LIBRARY: LazyLock<Library> = LazyLock::new(library);
thread_local! {
    static ROUND: Round = Round::seeded(&LIBRARY, Filter { count: 300, ..Filter::default() }, 5, &unlimited()).unwrap();
}

const WORDS: &str = r#"([0-9]{1,2}|1e18|[-a-cnlr>,+/@ 取.:=(){}"\n]|\PC){0,9}"#;
const CODE: &str = r"(to\(|n|[0-3]|[-+*/%^<=,;(){}\[\] ]|/\*|\*/|`|switch |if |for t in 0\.\.|let |loop|g\(|\PC){0,14}";
const TEMPLATE: &str = r"([{}k0-9]|\.\.|[-+*/%^<(), ]|==|&&|min\(|\PC){0,12}";
const SOUND_BANK: &str = "game = 'mine:2'\nposition = { parts = 2, each = '{1..9}' }\nask = ['move']\n[[game]]\nid = 'mine'\nstate = ['n']\nparams = ['k']\nmoves = 'to(n / k);'";
const SOUND_EXPORT: &str = include_str!("../../tests/fixtures/export-format-1.jsonl");

/// Puts `text` in place of a few characters somewhere in `sound`.
fn spliced(sound: &str, at: usize, text: &str) -> String {
    let at = at % sound.chars().count();
    sound.chars().take(at).chain(text.chars()).chain(sound.chars().skip(at + at % 3)).collect()
}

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

/// Were everything refused, the tests of arbitrary text would pass too.
#[test]
fn sound_text_is_accepted() {
    assert_eq!(run_as_rule_and_guess("to(n - 1); if n > 1 { to(n - 2); }").0, Some(1));
    assert_eq!(run_as_rule_and_guess("n").1, Some(4));
    for (key, text) in [("position", "{k} 2"), ("require", "k > 1"), ("show_table", "k"), ("idea", "{k + 1}")] {
        assert!(gives_a_question(&templated(key, text)), "{key}");
    }
    assert!(gives_a_question(&library_of(SOUND_BANK)));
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
    fn an_answer_is_refused_or_graded(index in 0..300_usize, text in WORDS) {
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
