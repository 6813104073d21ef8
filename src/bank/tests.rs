use std::collections::HashSet;

use itertools::Itertools;
use rand::SeedableRng;

use super::files::Source;
use super::random::Random;
use super::{Bank, LEVELS, Subject};
use crate::drill::kinds;
use crate::explain::render::{Room, pieces};
use crate::explain::{Cell, Picture};
use crate::games::Registry;
use crate::text::{Locale, Text, Tone, widest};
use crate::theory::{Allowance, Budget, Outcome};

fn load(text: &str) -> (Bank, Registry) {
    let (mut bank, sources) =
        (Bank { kinds: kinds(), ..Bank::default() }, [Source::new("b.toml", text.to_owned().into())]);
    let registry = bank.define(&sources, Allowance::default());
    bank.add(&sources, &registry);
    (bank, registry)
}

fn faults(text: &str) -> Vec<String> {
    let (bank, registry) = load(text);
    let report = bank.check(&registry, &Budget::default());
    report.faults.iter().chain(&report.warnings).map(|fault| Locale::default().say(&fault.text())).collect()
}

fn puzzle(rest: &str) -> String {
    format!("format = 1\n[[puzzle]]\nid = \"p\"\ntopic = \"t\"\nlevel = 2\n{rest}")
}

#[test]
fn the_built_in_bank_is_sound_bilingual_and_covers_every_level_and_kind() {
    let (bank, registry) = Bank::load(true, &[], kinds(), Default::default());
    let report = bank.check(&registry, &Budget::default());
    assert_eq!((report.faults, report.warnings), (Vec::new(), Vec::new()));
    assert!(bank.puzzles.len() >= 110);
    assert!(LEVELS.clone().all(|level| bank.puzzles.iter().any(|puzzle| puzzle.level == level)));
    assert!(kinds().0.iter().all(|kind| bank.puzzles.iter().any(|puzzle| puzzle.kinds.contains(kind))));
    let is_translated = |text: &Text| matches!(text, Text::Bilingual(english, chinese) if english != chinese);
    for puzzle in &bank.puzzles {
        let sample = puzzle
            .sample(puzzle.kinds[0], &registry, &HashSet::new(), &mut Random::seed_from_u64(0), &Budget::default())
            .unwrap()
            .unwrap();
        let texts = [
            puzzle.title.clone().unwrap(),
            sample.idea.unwrap(),
            bank.topic(&puzzle.topic).unwrap().about.clone().unwrap(),
        ];
        assert!(texts.iter().chain(&sample.statement).chain(&sample.hints).all(is_translated), "{}", puzzle.id);
    }
}

#[test]
fn the_built_in_texts_keep_to_one_set_of_terms() {
    let shunned = ["任意正数个", "常规规则", "反 Nim", "的数位", "守住", "every other Fibonacci", "mod {d} + 1"];
    for folder in ["puzzles", "puzzles/ladder", "assets/lessons", "assets/locales/en", "assets/locales/zh"] {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            let text = std::fs::read_to_string(&path).unwrap();
            assert_eq!(shunned.iter().find(|words| text.contains(**words)), None, "{}", path.display());
        }
    }
}

#[test]
fn the_quick_reading_of_the_built_in_bank_agrees_with_a_full_one() {
    let ((quick, _), (full, _)) = (
        Bank::load(true, &[], kinds(), Default::default()),
        Bank::load(false, &["puzzles".into()], kinds(), Allowance::default()),
    );
    let outline = |bank: &Bank| {
        let puzzles = bank.puzzles.iter().map(|puzzle| {
            format!(
                "{:?}",
                (&puzzle.id, &puzzle.topic, puzzle.level, &puzzle.kinds, &puzzle.title, puzzle.ask_place.line)
            )
        });
        // The course puts the built-in topics in an order of its own.
        let topics = bank.topics.iter().map(|topic| format!("{:?}", (&topic.id, &topic.name, &topic.group)));
        puzzles.chain(topics.sorted()).collect_vec()
    };
    assert_eq!(full.faults, Vec::new());
    assert_eq!(outline(&quick), outline(&full));
}

#[test]
fn no_built_in_puzzle_can_be_guessed() {
    let (bank, registry) = Bank::load(true, &[], kinds(), Default::default());
    let mut random = Random::seed_from_u64(7);
    let (mut moves, mut losing_moves, mut few_wins) = (0, 0, 0);
    for puzzle in bank.puzzles {
        for &ask in puzzle.kinds.iter().filter(|ask| ["outcome", "move"].contains(&ask.key)) {
            let mut losing = 0;
            for _ in 0..60 {
                let sample =
                    puzzle.sample(ask, &registry, &HashSet::new(), &mut random, &Budget::default()).unwrap().unwrap();
                let Subject::Game(solved) = sample.subject else { unreachable!() };
                losing += usize::from(solved.solution.outcome == Outcome::Lose);
                if ask.key == "move" && puzzle.level > 1 {
                    moves += 1;
                    losing_moves += usize::from(solved.solution.outcome == Outcome::Lose);
                    let wins = solved.winning_moves(0, &Budget::default()).unwrap().count.unwrap() as usize;
                    few_wins += usize::from(wins == 1 || solved.game.moves().take(4 * wins).count() == 4 * wins);
                }
            }
            assert!(
                if ask.key == "outcome" { 12..=45 } else { 1..=22 }.contains(&losing),
                "{} {ask:?}: {losing} of 60 lose",
                puzzle.id
            );
        }
    }
    assert!((13..=19).contains(&(100 * losing_moves / moves)), "{losing_moves} of {moves} lose");
    assert!(100 * few_wins / moves >= 95, "{few_wins} of {moves} have few winning moves");
}

#[test]
fn every_fault_is_listed_with_its_line_and_sound_puzzles_still_load() {
    let text = r#"format = 1
[[puzzle]]
id = "a"
topic = "nim"
levle = 1
game = "kayels"
position = "{1..k}"
ask = ["grundi"]

[[puzzle]]
id = "a"
level = 9
game = "nim"
position = "3"
ask = "move"

[[puzzle]]
id = “curly”

[[puzzle]]
id = "drawn-wrong"
topic = "nim"
level = 1
game = "wythoff"
position = "{1..5}"
ask = ["grundy", "move"]

[[puzzle]]
id = "sound"
topic = "nim"
level = 1
game = "nim"
position = "3 4 5"
ask = "move"
"#;
    let expected = [
        (5, "Did you mean \"level\"?"),
        (6, "Did you mean \"kayles\"?"),
        (7, "\"k\" is not a variable"),
        (8, "Did you mean \"grundy\"?"),
        (10, "topic = \"nim\""),
        (11, "already used at b.toml:3"),
        (12, "from 1 to 5"),
        (18, "curly quotes"),
        (25, "2 numbers"),
    ];
    let faults = faults(text);
    assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    for (fault, (line, fix)) in faults.iter().zip(expected) {
        assert!(fault.starts_with(&format!("b.toml:{line}: ")) && fault.contains(fix), "{fault}");
    }
    assert!(load(text).0.puzzles.iter().any(|puzzle| puzzle.id == "sound"));
}

#[test]
fn a_puzzle_that_cannot_be_asked_is_a_fault() {
    let cases = [
        ("game = 'wythoff'\nposition = '5000,6000'\nask = 'grundy'", "no Grundy value"),
        ("game = 'grundy'\nposition = '1e9'\nask = 'grundy'", "too large"),
        ("game = 'grundy'\nposition = '6000'\nask = 'grundy'", "Nobody can work this out"),
        ("game = 'kayles'\nposition = '5 + nim 3'\nask = 'table'", "needs one game"),
        ("game = 'kayles'\nposition = '5'\nshow_table = true\nask = 'table'", "cells left"),
        ("game = 'nim'\nposition = '{1..5}'\nrequire = 'g > 9'\nask = 'grundy'", "Loosen it"),
        ("game = 'nim'\nposition = '{5..1}'\nask = 'grundy'", "smaller number first"),
        ("game = 'nim'\nposition = [3, 4, 5]\nask = 'grundy'", "one string"),
        ("game = 'nim'\nposition = { parts = 1000000, each = '1' }\nask = 'grundy'", "from 0 to 100"),
        ("game = 'nim'\nposition = { parts = 5, each = '{1..2}', distinct = true }\nask = 'grundy'", "distinct"),
        ("game = 'nim'\nposition = '{1..1e9} {1..1e9}'\nask = 'outcome'", "only winning"),
        ("game = 'subtraction:{0..0}'\nposition = '3'\nask = 'move'", "b.toml:6: A set may not hold 0"),
        ("position = '3'\nask = 'move'", "\"game\" is missing"),
    ];
    for (rest, reason) in cases {
        let faults = faults(&puzzle(rest));
        assert!(faults.iter().exactly_one().is_ok_and(|fault| fault.contains(reason)), "{rest}: {faults:?}");
    }
    assert_eq!(faults(&puzzle("game = 'kayles'\nposition = '8911 28'\nask = 'grundy'")), [""; 0]);
    assert!(faults("format = 2\nnew = true")[0].contains("Update mexdrill"));
}

#[test]
fn a_users_puzzle_replaces_a_built_in_one_of_the_same_id() {
    let (mut bank, registry) = Bank::load(true, &[], kinds(), Default::default());
    let (count, id) = (bank.puzzles.len(), bank.puzzles[0].id.clone());
    let text = puzzle("position = '0 1'\nask = 'mex'").replace("\"p\"", &format!("\"{id}\""));
    bank.add(&[Source::new("b.toml", text.into())], &registry);
    assert_eq!((bank.puzzles.len(), bank.faults.len()), (count, 0));
    assert_eq!(bank.puzzles.iter().find(|puzzle| puzzle.id == id).unwrap().topic, "t");
}

#[test]
fn every_built_in_graph_is_pictured_on_a_small_screen() {
    let (bank, registry) = Bank::load(true, &[], kinds(), Default::default());
    let mut graphs = 0;
    for puzzle in &bank.puzzles {
        for seed in 0..12 {
            let random = &mut Random::seed_from_u64(seed);
            let sample = puzzle.sample_to_show(puzzle.kinds[0], &registry, &HashSet::new(), random, &Budget::default());
            let board = sample.unwrap().unwrap().subject.solved().map(|solved| solved.game.board(None, None));
            let Some(mut piece) = board.and_then(|board| board.pieces().into_iter().next()) else { break };
            let Picture::Graph(graph) = &piece.picture else { break };
            assert!(graph.diagram.is_pictured(), "{} with seed {seed}", puzzle.id);

            let marks = piece.picture.spots().into_iter().map(|(spot, _)| (spot, Cell::new(3, Tone::Plain)));
            piece.marks.at = marks.collect();
            let lines = pieces(&[piece], Room { width: 74, height: 9 });
            let is_table = lines.iter().any(|line| line.to_string().contains(" =3"));
            assert!(!is_table && lines.len() <= 9 && widest(&lines) <= 74, "{} with seed {seed}", puzzle.id);
            graphs += 1;
        }
    }
    assert!(graphs >= 300, "{graphs}");
}
