//! Each game that lists its moves by a script or a loop, against its stated rule written out a second time.
//!
//! The second form says which results are allowed, or plays on a board, so it shares no loop with the first.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::{Asking, open, registry};
use crate::games::Entry;
use crate::rules::{Leaves, Part};
use crate::solve::Goal;
use crate::theory::Outcome;

type Numbers = Vec<u64>;

/// A game, and for each of its small parts the lists of parts that one move may leave.
struct Stated {
    game: &'static str,
    options: Vec<(Numbers, Vec<Vec<Numbers>>)>,
}

fn tuples(size: usize, side: u64) -> impl Iterator<Item = Numbers> {
    (0..size).map(move |_| 0..side).multi_cartesian_product()
}

fn stated(
    game: &'static str,
    parts: impl Iterator<Item = Numbers>,
    options: impl Fn(&[u64]) -> Vec<Vec<Numbers>>,
) -> Stated {
    let parts = parts.filter(|part| part.iter().any(|&number| number > 0));
    Stated { game, options: parts.map(|part| (part.clone(), options(&part))).collect() }
}

/// A move changes the numbers of a part. `is_move` is asked about every result within reach.
fn changes(game: &'static str, (size, side): (usize, u64), is_move: impl Fn(&[u64], &[u64]) -> bool) -> Stated {
    stated(game, tuples(size, side), |from| {
        let reach = from.iter().sum::<u64>().min(2 * side) + 1;
        tuples(size, reach).filter(|to| is_move(from, to)).map(|to| vec![to]).collect()
    })
}

fn lowers(game: &'static str, is_move: fn(u64, u64) -> bool) -> Stated {
    changes(game, (1, 100), |from, to| to[0] < from[0] && is_move(from[0], to[0]))
}

/// Every rising list of heaps of at least `least` stones, with up to `total` in all.
fn heap_lists(total: u64, least: u64) -> Vec<Numbers> {
    let starting_with =
        |first| heap_lists(total - first, first).into_iter().map(move |rest| [vec![first], rest].concat());
    (least..=total).flat_map(starting_with).chain([Vec::new()]).collect()
}

/// A move turns a heap into several. `is_move` is given those that are not empty, the smallest first.
fn splits(game: &'static str, is_move: fn(u64, &[u64]) -> bool) -> Stated {
    stated(game, tuples(1, 11), |from| {
        let allowed = heap_lists(2 * from[0], 1).into_iter().filter(|heaps| is_move(from[0], heaps));
        allowed.map(|heaps| heaps.into_iter().map(|heap| vec![heap]).collect()).collect()
    })
}

fn total(numbers: &[u64]) -> u64 {
    numbers.iter().sum()
}

fn shares_factor(a: u64, b: u64) -> bool {
    (2..=a.max(b)).any(|factor| a.is_multiple_of(factor) && b.is_multiple_of(factor))
}

/// How much each number loses.
fn steps(from: &[u64], to: &[u64]) -> Vec<i64> {
    from.iter().zip(to).map(|(&from, &to)| from as i64 - to as i64).collect()
}

/// How many numbers are lowered, if none is raised.
fn lowered(from: &[u64], to: &[u64]) -> Option<usize> {
    let steps = steps(from, to);
    steps.iter().all(|&step| step >= 0).then(|| steps.iter().filter(|&&step| step > 0).count())
}

/// The places of the giver and the taker, if stones only pass from one to the other.
fn passed(from: &[u64], to: &[u64]) -> Option<(usize, usize)> {
    let steps = steps(from, to);
    let giver = steps.iter().positions(|&step| step > 0).exactly_one().ok()?;
    let taker = steps.iter().positions(|&step| step < 0).exactly_one().ok()?;
    (total(from) == total(to)).then_some((giver, taker))
}

fn games_of_one_number() -> Vec<Stated> {
    vec![
        lowers("additive:2,5", |n, m| [2, 5, 7].contains(&(n - m))),
        lowers("larsson-fox", |n, m| [1, 4, 12, 33, 88].contains(&(n - m))),
        lowers("maliquot", |n, m| m > 0 && n % m == 0),
        lowers("saliquot", |n, m| n % (n - m) == 0),
        lowers("maliquant", |n, m| m == 0 || n % m != 0),
        lowers("saliquant", |n, m| n % (n - m) != 0),
        lowers("totative", |n, m| m > 0 && !shares_factor(n, m)),
        lowers("nontotative", shares_factor),
        lowers("take-half", |n, m| 2 * (n - m) <= n),
        lowers("take-a-digit", |n, m| {
            let digits = [n / 10, n % 10].into_iter().filter(|&digit| digit > 0);
            [digits.clone().min(), digits.max()].contains(&Some(n - m))
        }),
        splits("cut:1,3", |n, heaps| total(heaps) == n && [2, 4].contains(&heaps.len())),
        splits("divide-residue", |n, heaps| total(heaps) == n && heaps.len() > 1 && heaps[1..].iter().all_equal()),
        splits("take-or-copy:3", |n, heaps| {
            (heaps.len() < 2 && total(heaps) == n - 1) || (heaps.len() == 3 && heaps.iter().all(|heap| 2 * heap == n))
        }),
        splits("two-smaller", |n, heaps| heaps.len() <= 2 && heaps.iter().all(|&heap| heap < n)),
        splits("chords", |n, heaps| heaps.len() <= 2 && total(heaps) + 2 == n),
        splits("treblecross-gaps", |n, heaps| heaps.len() == 2 && heaps[0] >= 2 && total(heaps) + 1 == n),
    ]
}

fn games_of_several_numbers() -> Vec<Stated> {
    let takes = |from: &[u64], to: &[u64]| to[1] > 0 && to[0] + to[1] == from[0];
    let is_among = |allowed: [[i64; 2]; 3], steps: Vec<i64>| allowed.contains(&[steps[0], steps[1]]);
    vec![
        changes("mem", (2, 12), |from, to| takes(from, to) && to[1] >= from[1]),
        changes("mem-plus", (2, 12), |from, to| takes(from, to) && to[1] > from[1]),
        changes("mem-zero", (2, 12), |from, to| takes(from, to) && to[1] != from[1]),
        changes("transfer:2,3", (2, 10), |from, to| is_among([[2, 0], [0, 3], [1, -1]], steps(from, to))),
        changes("lattice:1,0/0,2/2,1", (2, 10), |from, to| is_among([[1, 0], [0, 2], [2, 1]], steps(from, to))),
        changes("wythoff:3", (2, 12), |from, to| {
            lowered(from, to) == Some(1) || matches!(steps(from, to)[..], [a, b] if a > 0 && a == b && a % 3 == 0)
        }),
        changes("own-fraction", (2, 14), |from, to| {
            from[0] > 0 && to[0] == from[0] && to[1] < from[1] && (from[1] - to[1]) * from[0] <= from[1]
        }),
        changes("drop-and-split", (2, 10), |from, to| !to.contains(&0) && from.contains(&total(to))),
        changes("exact:2", (4, 3), |from, to| lowered(from, to) == Some(2)),
        changes("one-from-each", (3, 4), |from, to| {
            from != to && steps(from, to).iter().all(|step| (0..=1).contains(step))
        }),
        changes("star-nim", (3, 5), |from, to| {
            lowered(from, to) == Some(1) && to.iter().filter(|&&heap| heap == 0).count() <= 1
        }),
        changes("tripod", (4, 3), |from, to| {
            let outer_heaps = from[1..].iter().filter(|&&heap| heap > 0).count();
            lowered(from, to) == Some(1) && (from[0] == to[0] || outer_heaps <= 1)
        }),
        changes("sharing", (3, 6), |from, to| passed(from, to).is_some_and(|(giver, taker)| to[taker] <= to[giver])),
        changes("pass-left", (4, 3), |from, to| passed(from, to).is_some_and(|(giver, taker)| taker + 1 == giver)),
        changes("poker-nim", (3, 5), |from, to| {
            (lowered(from, to) == Some(1) && from[2] == to[2]) || passed(from, to).is_some_and(|(giver, _)| giver == 2)
        }),
    ]
}

fn no_repeats() -> Stated {
    stated("no-repeats", tuples(2, 8).filter(|part| part[1] < 1 << part[0]), |part| {
        let used = (1..=part[0]).filter(|amount| (part[1] >> (amount - 1)) % 2 == 1).collect_vec();
        let taking = |amount: u64| {
            let left = part[0] - amount;
            let marks = used.iter().chain([&amount]).filter(|&&used| used <= left).map(|used| 1 << (used - 1));
            vec![vec![left, marks.sum()]]
        };
        (1..=part[0]).filter(|amount| !used.contains(amount)).map(taking).collect()
    })
}

fn closing_pairs() -> Stated {
    let placings = || (1..=8).combinations(4);
    stated("closing-pairs:2", placings(), |from| {
        let is_move = |to: &Numbers| {
            let steps = steps(from, to);
            let keeps_direction = steps.iter().tuples().all(|(&white, &black)| white <= 0 && black >= 0);
            keeps_direction && (1..=2).contains(&steps.iter().filter(|&&step| step != 0).count())
        };
        placings().filter(is_move).map(|to| vec![to]).collect()
    })
}

/// The strips after each move, drawn cell by cell.
fn crossed(gaps: &[u64]) -> Vec<Numbers> {
    let strip = format!("x{}x", gaps.iter().map(|&gap| ".".repeat(gap as usize)).join("x"));
    let cross = |(cell, _)| {
        let after = format!("{}x{}", &strip[..cell], &strip[cell + 1..]);
        after[1..after.len() - 1].split('x').map(|gap| gap.len() as u64).collect()
    };
    strip.match_indices('.').filter(|_| !strip.contains("xxx")).map(cross).collect()
}

/// The two pieces of every cut of a sheet.
fn pieces(width: u64, height: u64) -> impl Iterator<Item = [[u64; 2]; 2]> {
    let upright = (1..width).map(move |left| [[left, height], [width - left, height]]);
    upright.chain((1..height).map(move |top| [[width, top], [width, height - top]]))
}

/// The sides of all sheets after each cut, in the order in which the game writes them.
fn cut_sheets(sides: &[u64]) -> Vec<Numbers> {
    let sheets: Vec<[u64; 2]> = sides.iter().tuples().map(|(&width, &height)| [width, height]).collect();
    let mut results = Vec::new();
    for (place, &[width, height]) in sheets.iter().enumerate().filter(|_| !sheets.contains(&[1, 1])) {
        for cut in pieces(width, height) {
            let after = [&sheets[..place], &cut, &sheets[place + 1..]].concat();
            results.push(after.into_iter().map(|[a, b]| [a.min(b), a.max(b)]).sorted().flatten().collect());
        }
    }
    results
}

fn sheet_pairs(longest: u64) -> impl Iterator<Item = Numbers> {
    let sheets = (1..=longest).combinations_with_replacement(2);
    sheets.combinations_with_replacement(2).map(|sheets| sheets.concat())
}

fn games_on_boards() -> Vec<Stated> {
    let alone = |results: Vec<Numbers>| results.into_iter().map(|result| vec![result]).collect();
    vec![
        no_repeats(),
        closing_pairs(),
        stated("treblecross", tuples(3, 5), |gaps| alone(crossed(gaps))),
        stated("cutting-game", sheet_pairs(4), |sides| alone(cut_sheets(sides))),
        stated("cut-paper", (2..9).combinations_with_replacement(2), |sides| {
            let wide_enough = pieces(sides[0], sides[1]).filter(|cut| !cut.as_flattened().contains(&1));
            wide_enough.map(|cut| cut.map(Vec::from).to_vec()).collect()
        }),
    ]
}

#[test]
fn every_scripted_game_has_exactly_the_moves_that_it_states() {
    let registry = registry();
    let all =
        [games_of_one_number(), games_of_several_numbers(), games_on_boards()].into_iter().flatten().collect_vec();
    for Stated { game, options } in &all {
        assert!(options.iter().any(|(_, results)| results.len() > 1), "{game}");
        for (numbers, results) in options {
            let term = registry.open(game, &numbers.iter().join(" ")).unwrap().sum.terms.remove(0);
            let (rules, part) = (&term.rules, &term.parts[0]);
            let expected: BTreeSet<Leaves> =
                results.iter().map(|parts| rules.leaves(parts.iter().map(|left| Part::from_slice(left)))).collect();
            assert_eq!(rules.options(part).collect::<BTreeSet<_>>(), expected, "{game} {numbers:?}");
            assert!(expected.iter().all(|leaves| rules.check(part, leaves).is_ok()), "{game} {numbers:?}");
        }
    }
    for entry in
        registry.entries().into_iter().filter(|entry| matches!(entry, Entry::Scripted(_)) && !entry.is_general())
    {
        let is_stated = all.iter().any(|stated| stated.game.split(':').next() == Some(entry.name()));
        assert!(is_stated, "write out the rule of {}", entry.name());
    }
}

fn wins(part: Numbers, moves: fn(&[u64]) -> Vec<Numbers>, known: &mut HashMap<Numbers, bool>) -> bool {
    if !known.contains_key(&part) {
        let result = moves(&part).into_iter().any(|left| !wins(left, moves, known));
        known.insert(part.clone(), result);
    }
    known[&part]
}

#[test]
fn games_that_end_at_a_goal_have_the_winner_that_play_on_the_board_gives() {
    let check = |game: &str, parts: Vec<Numbers>, moves: fn(&[u64]) -> Vec<Numbers>| {
        let mut known = HashMap::new();
        for part in parts {
            let name = format!("{game} {}", part.iter().join(" "));
            let outcome = open(&name).evaluate(Goal::Outcome).unwrap().outcome;
            assert_eq!(outcome, Outcome::wins_if(wins(part, moves, &mut known)), "{name}");
        }
    };
    check("treblecross", tuples(2, 9).collect(), crossed);
    check("cutting-game", sheet_pairs(4).chain([vec![2, 7], vec![3, 6], vec![4, 5]]).collect(), cut_sheets);
}
