//! Every short cut of every registered game, against a search that knows only the moves.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Asking, examples, open, registry};
use crate::rules::{Convention, Leaves, Part, Shape};
use crate::solve::{Goal, PartSolver};
use crate::teach::Game;
use crate::theory::{Budget, Outcome};

struct Search {
    solver: Arc<PartSolver>,
    values: HashMap<Part, u64>,
}

impl Search {
    fn worth(&mut self, leaves: &Leaves) -> u64 {
        leaves.iter().fold(0, |total, part| total ^ self.value(part))
    }

    fn value(&mut self, part: &Part) -> u64 {
        if !self.values.contains_key(part) {
            let reached: BTreeSet<u64> =
                self.solver.rules.clone().options(part).map(|leaves| self.worth(&leaves)).collect();
            self.values.insert(part.clone(), (0..).find(|value| !reached.contains(value)).unwrap());
        }
        self.values[part]
    }
}

/// Small random graphs of every kind, loops and repeated edges included.
fn random_graphs() -> impl Iterator<Item = (&'static str, String)> {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    (0..240).map(move |index| {
        let (size, count) = (random.random_range(2..8), random.random_range(1..10));
        let edges = (0..count)
            .map(|_| format!("{}-{}", random.random_range(1..=size), random.random_range(1..=size)))
            .join(" ");
        match index % 3 {
            0 => ("hackenbush", format!("1-2 {edges}")),
            1 => ("geography", format!("{edges} @1")),
            _ => ("graph", format!("{edges} @1")),
        }
    })
}

/// For each example: its rules, and all the parts that it can become, with every small part of the same shape.
fn searched(largest_heap: u64) -> impl Iterator<Item = (Search, Vec<Part>)> {
    let examples = examples().into_iter().map(|(game, position)| (game, position.to_owned()));
    let sums = examples
        .chain(random_graphs())
        .filter(|(game, _)| registry().ensure_values(game).is_ok())
        .map(|(game, position)| registry().open(game, &position).unwrap());
    let normal = sums.filter(|sum| sum.sum.convention == Convention::Normal && !sum.can_be_drawn());
    normal.flat_map(|game| game.sum.terms.into_iter().zip(game.kits)).map(move |(term, kit)| {
        // A script is slow, and may have far more moves.
        let largest_heap = if kit.solver.searches() { largest_heap.min(40) } else { largest_heap };
        let small = match term.rules.shape() {
            Shape::Numbers(1) => (0..=largest_heap).map(|size| Part::from_slice(&[size])).collect(),
            Shape::Numbers(2) => (0..=largest_heap / 10)
                .cartesian_product(0..=largest_heap / 10)
                .map(|(a, b)| Part::from_slice(&[a, b]))
                .collect(),
            _ => Vec::new(),
        };
        let mut search = Search { solver: kit.solver.clone(), values: HashMap::new() };
        for part in small.iter().chain(&term.parts) {
            search.value(part);
        }
        let parts = search.values.keys().cloned().sorted().collect();
        (search, parts)
    })
}

#[test]
fn values_theorems_and_options_of_each_value_agree_with_search() {
    for (mut search, parts) in searched(260) {
        let (solver, budget) = (search.solver.clone(), Budget::default());
        let rules = &solver.rules;
        for part in &parts {
            let name = format!("{} {part:?}", rules.spec());
            let value = search.value(part);
            assert_eq!(solver.value(part, &budget).unwrap().grundy, value, "{name}");
            let by_worth = rules.options(part).into_group_map_by(|leaves| search.worth(leaves));
            let expected = |target| by_worth.get(&target).into_iter().flatten().cloned().sorted().collect_vec();
            for target in by_worth.keys().copied().chain(0..8).chain([value, value + 1, u64::MAX]) {
                let found = solver.options_worth(part, target, usize::MAX, &budget).unwrap();
                assert_eq!(found.count, expected(target).len() as u64, "{name} to {target}");
                assert_eq!(found.listed.into_iter().sorted().collect_vec(), expected(target), "{name} to {target}");
            }
            if let Some((outcome, _)) = solver.outcome_by_theorem(part, &budget) {
                let winning = solver.winning_by_theorem(part, 100_000, &budget);
                assert_eq!(outcome, Outcome::of_value(value), "{name}");
                assert_eq!(winning.exact_count(), Some(expected(0).len() as u64), "{name}");
                assert_eq!(winning.listed.into_iter().sorted().collect_vec(), expected(0), "{name}");
            }
        }
    }
}

#[test]
fn the_grundy_solver_gets_every_games_values_from_its_moves_alone() {
    for (mut search, parts) in searched(24) {
        for part in &parts {
            let found = search.solver.search(part, &Budget::default()).unwrap().value;
            assert_eq!(found, search.value(part), "{} {part:?}", search.solver.rules.spec());
        }
    }
}

/// A scripted game checks a move by listing them all, so `stated_rules` tests those.
#[test]
fn exactly_the_options_are_legal() {
    for (search, parts) in searched(24).filter(|(search, _)| !search.solver.searches()) {
        let rules = &search.solver.rules;
        let sample = parts.iter().step_by(parts.len() / 40 + 1).cloned().collect_vec();
        let pairs = sample.iter().cloned().combinations_with_replacement(2).map(|parts| rules.leaves(parts));
        let singles = parts.iter().map(|part| rules.leaves([part.clone()]));
        let others = pairs
            .chain([Leaves::new(), rules.leaves(vec![parts[0].clone(); 3])])
            .filter(|_| rules.shape() != Shape::Whole);
        let candidates: BTreeSet<Leaves> = singles.chain(others).collect();
        for part in &sample {
            let options = rules.options(part).collect_vec();
            assert!(options.iter().all_unique(), "{} {part:?} repeats an option", rules.spec());
            for leaves in candidates.iter().chain(&options) {
                assert_eq!(
                    rules.check(part, leaves).is_ok(),
                    options.contains(leaves),
                    "{} {part:?} to {leaves:?}",
                    rules.spec()
                );
            }
        }
    }
}

/// Plays the whole position out, with no Grundy values and no xor.
fn wins(game: &Game, known: &mut HashMap<String, bool>) -> bool {
    if let Some(&result) = known.get(&game.identity()) {
        return result;
    }
    let last_move_loses = ["misere:", "anti-sg:"].iter().any(|prefix| game.spec().starts_with(prefix));
    let result = game.moves().any(|chosen| !wins(&game.after(&chosen), known))
        || (last_move_loses && game.moves().next().is_none());
    known.insert(game.identity(), result);
    result
}

#[test]
fn sums_agree_with_playing_them_out() {
    let sums = [
        "kayles 5 + nim 3 + wythoff 2,3",
        "grundy 7 + dag 1-2 1-3 2-3 @1 @2 + subtraction:2,3 6",
        "lasker 4 + dawson 6 0",
        "moore:2 2 1 + fibonacci-nim 6,2 + geography 1-2 2-3 1-3 @1",
        "hackenbush 1-2 2-3 + turtles 1 3",
    ];
    let examples = examples().into_iter().map(|(game, position)| format!("{game} {position}"));
    for text in examples.chain(sums.map(String::from)) {
        let (start, mut known) = (open(&text), HashMap::new());
        let has_own_endings = matches!(start.sum.play(), crate::rules::Play::General(_));
        if has_own_endings || start.can_be_drawn() || start.measure().is_some() || start.ensure_playable().is_err() {
            continue;
        }
        for game in start.moves().take(12).map(|chosen| start.after(&chosen)).chain([start.clone()]) {
            let expected = game.moves().filter(|chosen| !wins(&game.after(chosen), &mut known)).collect_vec();
            let winning = game.winning_moves(100_000).unwrap();
            assert_eq!(
                game.evaluate(Goal::Value).unwrap().outcome,
                Outcome::wins_if(wins(&game, &mut known)),
                "{}",
                game.identity()
            );
            assert_eq!(winning.count, Some(expected.len() as u64), "{}", game.identity());
            assert!(expected.iter().all(|chosen| winning.listed.contains(chosen)), "{}", game.identity());
        }
    }
}

#[test]
fn every_small_position_under_each_prefix_agrees_with_playing_it_out() {
    let games = ["nim", "subtraction:2,3", "subtraction:1,3,4", "kayles", "grundy", "lasker"];
    for (prefix, game) in ["misere", "anti-sg", "every"].into_iter().cartesian_product(games) {
        let (registry, mut known) = (registry(), HashMap::new());
        for heaps in (0..6).combinations_with_replacement(3) {
            let game = registry.open(&format!("{prefix}:{game}"), &heaps.iter().join(" ")).unwrap();
            let count = game.moves().filter(|chosen| !wins(&game.after(chosen), &mut known)).count() as u64;
            assert_eq!(
                game.evaluate(Goal::Value).unwrap().outcome,
                Outcome::wins_if(wins(&game, &mut known)),
                "{}",
                game.identity()
            );
            assert_eq!(game.winning_moves(0).unwrap().count, Some(count), "{}", game.identity());
        }
    }
}

/// Who can force the end within so many moves. Beyond twice the vertices, nobody ever can.
fn forced(game: &Game, moves: usize, known: &mut HashMap<(String, usize), Outcome>) -> Outcome {
    if !known.contains_key(&(game.position(), moves)) {
        let replies = game
            .moves()
            .map(|chosen| if moves == 0 { Outcome::Draw } else { forced(&game.after(&chosen), moves - 1, known) })
            .collect_vec();
        let undecided = !replies.contains(&Outcome::Lose) && replies.contains(&Outcome::Draw);
        known.insert(
            (game.position(), moves),
            if undecided { Outcome::Draw } else { Outcome::wins_if(replies.contains(&Outcome::Lose)) },
        );
    }
    known[&(game.position(), moves)]
}

#[test]
fn draws_agree_with_playing_a_bounded_game() {
    let mut outcomes = BTreeSet::new();
    for (name, position) in random_graphs().filter(|(name, _)| *name == "graph") {
        let (game, mut known) = (open(&format!("{name} {position}")), HashMap::new());
        let count =
            game.moves().filter(|chosen| forced(&game.after(chosen), 16, &mut known) == Outcome::Lose).count() as u64;
        assert_eq!(game.evaluate(Goal::Value).unwrap().outcome, forced(&game, 16, &mut known), "{position}");
        assert_eq!(game.winning_moves(0).unwrap().count, Some(count), "{position}");
        outcomes.insert(forced(&game, 16, &mut known).key());
    }
    assert_eq!(outcomes.len(), 3);
}

/// A wrongly proved period would show as a difference further along the table.
#[test]
fn every_short_octal_code_and_subtraction_set_agrees_with_search() {
    let codes = (0..128).map(|code| format!("octal:{}.{:02o}", code / 64 * 4, code % 64));
    let sets = (1..=7).powerset().skip(1).map(|set| format!("subtraction:{}", set.iter().join(",")));
    for game in codes.chain(sets) {
        let mut search =
            Search { solver: registry().rules(&game).unwrap().unwrap().solver.clone(), values: HashMap::new() };
        for part in (0..200).map(|size| Part::from_slice(&[size])) {
            assert_eq!(
                search.solver.value(&part, &Budget::default()).unwrap().grundy,
                search.value(&part),
                "{game} {part:?}"
            );
        }
    }
}

/// The rules themselves, on a row of actual pins.
#[test]
fn kayles_and_dawson_agree_with_knocking_pins_down() {
    let kayles = |pins: usize, at: usize| {
        [1 << at, 3 << at].into_iter().filter(|hit| pins & hit == *hit).map(|hit| pins ^ hit).collect_vec()
    };
    let dawson =
        |pins: usize, at: usize| (pins >> at & 1 == 1).then_some(pins & !(7 << at >> 1)).into_iter().collect_vec();
    for (name, moves) in [("kayles", &kayles as &dyn Fn(usize, usize) -> Vec<usize>), ("dawson", &dawson)] {
        let mut values = Vec::new();
        for pins in 0..1 << 14 {
            let reached = (0..14).flat_map(|at| moves(pins, at)).map(|left| values[left]).collect_vec();
            values.push((0..).find(|value| !reached.contains(value)).unwrap());
        }
        for size in 0..=14 {
            assert_eq!(
                open(&format!("{name} {size}")).evaluate(Goal::Value).unwrap().grundy,
                Some(values[(1 << size) - 1])
            );
        }
    }
}
