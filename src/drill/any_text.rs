//! Arbitrary text for every parser above the notation, which has its own test: none may panic.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::tests::{library, library_of};
use super::{Attempt, Filter, Library, Notes, Question, Round};
use crate::games::{Goal, Guess};
use crate::progress::read_lines;
use crate::text::typed;
use crate::theory::work;

static LIBRARY: LazyLock<Library> = LazyLock::new(library);
static ROUND: LazyLock<Round> =
    LazyLock::new(|| Round::draw(&LIBRARY, Filter { count: 300, ..Filter::default() }, 5).unwrap());

const WORDS: &str = r#"([0-9]{1,2}|1e18|[-a-cnlr>,+/@ 取.:=(){}"\n]|\PC){0,9}"#;
const CODE: &str = r"(to\(|n|[0-3]|[-+*/%^<=,;(){}\[\] ]|if |for t in 0\.\.|let |loop|g\(|\PC){0,14}";
const TEMPLATE: &str = r"([{}k0-9]|\.\.|[-+*/%^<(), ]|==|&&|min\(|\PC){0,12}";

/// Puts `text` in place of a few characters somewhere in `sound`.
fn spliced(sound: &str, at: usize, text: &str) -> String {
    let at = at % sound.chars().count();
    sound.chars().take(at).chain(text.chars()).chain(sound.chars().skip(at + at % 3)).collect()
}

fn grade_if_read(question: &Question, text: &str) {
    if let Some(answer) = question.read(text).ok().filter(|answer| question.is_complete(answer)) {
        assert_eq!(question.read(&question.write(&answer)).as_ref(), Ok(&answer));
        assert!(question.grade(Some(answer), Notes::blank(question)).is_ok());
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_answer_is_refused_or_graded(index in 0..300_usize, text in WORDS) {
        grade_if_read(&ROUND.questions[index], &text);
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
        work::within(50_000, || {
            let value = LIBRARY.registry.open(&format!("rule:{text}"), "4").and_then(|game| game.evaluate(Goal::Value));
            let atlas = LIBRARY.registry.atlas("nim").unwrap();
            let claims = Guess::read(&text, &atlas).and_then(|guess| guess.test(&atlas, 3)).map_or(0, |(_, claims)| claims);
            assert!(claims <= 4 && value.iter().all(|evaluation| evaluation.grundy.is_some()));
        });
    }

    #[test]
    fn a_template_is_a_fault_or_is_drawn(text in TEMPLATE, key in "position|require|show_table|idea") {
        let position = if key == "position" { "" } else { "position = '{k}'\n" };
        let library = library_of(&format!("game = 'nim'\nask = 'grundy'\nvars = {{ k = '1..3' }}\n{position}{key} = {}", serde_json::json!(text)));
        prop_assert!(library.bank.puzzles.len() + library.bank.faults.len() > 0);
        let round = Round::draw(&library, Filter { count: 1, ..Filter::default() }, 1);
prop_assert!(round.iter().all(|round| round.length() == 1));
    }

    #[test]
    fn a_damaged_bank_has_faults_or_puzzles(at in any::<usize>(), text in WORDS) {
        let sound = "game = 'mine:2'\nposition = { parts = 2, each = '{1..9}' }\nask = ['move']\n[[game]]\nid = 'mine'\nstate = ['n']\nparams = ['k']\nmoves = 'to(n / k);'";
        let Library { bank, .. } = library_of(&spliced(sound, at, &text));
        prop_assert!(bank.puzzles.len() + bank.faults.len() > 0);
    }

    #[test]
    fn a_damaged_export_is_refused_or_reopens(line in 0..6_usize, at in any::<usize>(), text in WORDS) {
        let sound = include_str!("../../tests/fixtures/export-format-1.jsonl").lines().nth(line).unwrap();
        for record in read_lines(&spliced(sound, at % 420, &text)).flatten() {
            prop_assert!(Attempt::reopen(&record, &LIBRARY).iter().all(|attempt| attempt.walk().is_ok()));
        }
    }

    #[test]
    fn flags_and_bytes_are_refused_or_in_range(text in WORDS, bytes in prop::collection::vec(any::<u8>(), 0..12)) {
        prop_assert!(Filter::read_levels(&text).iter().all(|levels| *levels.start() >= 1 && *levels.end() <= 5));
        prop_assert!(Round::repeat(&LIBRARY, &text).iter().all(|round| round.length() > 0));
        prop_assert!(typed::decode(&bytes).iter().all(|(text, _)| text.chars().count() <= bytes.len()));
    }
}
