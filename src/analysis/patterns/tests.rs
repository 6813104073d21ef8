//! Real rules, solved by brute force. Every script that is offered is run on its cases.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{Pattern, find_patterns};
use crate::analysis::ValueTable;
use crate::analysis::finding::{Case, Finding};
use crate::games::Registry;
use crate::rules::fields::{Graph, Value};
use crate::script::{Earlier, Script, script_value};
use crate::solve::Class;
use crate::text::{Lang, Locale};
use crate::theory::{Allowance, Budget, Error, Outcome};

type Pair = (i64, i64);

fn grundy<P: Clone + Eq + Hash>(position: &P, moves: &dyn Fn(&P) -> Vec<P>, known: &mut HashMap<P, u64>) -> u64 {
    if let Some(&value) = known.get(position) {
        return value;
    }
    let options = moves(position).iter().map(|option| grundy(option, moves, known)).collect_vec();
    let value = (0..).find(|value| !options.contains(value)).unwrap();
    known.insert(position.clone(), value);
    value
}

fn wins_if(wins: bool) -> Finding {
    Finding::Outcome(Outcome::wins_if(wins))
}

fn heaps(sizes: impl IntoIterator<Item = i64>, mut finding: impl FnMut(i64) -> Finding) -> Vec<Case> {
    sizes.into_iter().map(|n| Case { values: vec![Value::Int(n)], finding: finding(n) }).collect()
}

fn pairs(last: i64, mut finding: impl FnMut(i64, i64) -> Finding) -> Vec<Case> {
    let case = |(a, b)| Case { values: vec![Value::Int(a), Value::Int(b)], finding: finding(a, b) };
    (1..=last).cartesian_product(1..=last).map(case).collect()
}

fn multisets(lengths: &[usize], largest: i64, mut finding: impl FnMut(&Vec<i64>) -> Finding) -> Vec<Case> {
    let lists = lengths.iter().flat_map(|&length| (1..=largest).combinations_with_replacement(length));
    lists.map(|list| Case { finding: finding(&list), values: vec![Value::List(list)] }).collect()
}

fn with(heaps: &[i64], place: usize, size: i64) -> Vec<i64> {
    let mut heaps = heaps.to_vec();
    heaps[place] = size;
    heaps
}

fn nim_moves(heaps: &[i64]) -> Vec<Vec<i64>> {
    let moves = (0..heaps.len()).flat_map(|place| (0..heaps[place]).map(move |size| with(heaps, place, size)));
    moves.map(|heaps| heaps.into_iter().sorted().collect()).collect()
}

fn assert_script_agrees(guess: &str, names: &[String], cases: &[Case]) {
    let script = Script::compile(guess, names.to_vec(), Allowance::default()).unwrap();
    let results = cases.iter().map(|case| (case.finding.number().unwrap_or(0) as i64).into()).collect();
    let mut values = Earlier { first: 0, results };
    let mut claims = 0;
    for case in cases.iter().step_by(1 + cases.len() / 1_000) {
        let fields = case.values.iter().map(script_value).collect();
        let result = script.run_after(&mut values, fields, &Budget::default()).expect(guess);
        let agrees = match (result.as_int(), result.as_bool(), case.finding) {
            _ if result.is_unit() => continue,
            (Ok(number), ..) => case.finding.number() == Some(number.into()),
            (_, Ok(wins), _) => case.finding.outcome() == Outcome::wins_if(wins),
            (.., Finding::Class(class)) => result.to_string() == class.key(),
            _ => result.to_string() == case.finding.outcome().key(),
        };
        assert!(agrees, "{guess} gives {result} for {case:?}");
        claims += 1;
    }
    assert!(claims > 0, "{guess} claims nothing");
}

fn found(names: &str, cases: &[Case]) -> Vec<Pattern> {
    let names = names.split(' ').map(str::to_owned).collect_vec();
    let patterns = find_patterns(&names, cases, &Budget::default()).unwrap();
    for guess in patterns.iter().filter_map(Pattern::guess) {
        assert_script_agrees(&guess, &names, cases);
    }
    patterns
}

fn said(names: &str, cases: &[Case]) -> String {
    found(names, cases).iter().map(|pattern| Locale::default().say(&pattern.in_words())).join(" ")
}

#[test]
fn values_of_one_heap() {
    let said = |value: fn(i64) -> i64| said("n", &heaps(0..200, |n| Finding::Grundy(value(n) as u64)));
    insta::assert_snapshot!(
        [
            said(|n| n % 7),
            said(|n| (n + 1) / 3),
            said(|n| n & -n),
            said(|n| n.count_ones().into()),
            said(|n| if n < 5 { 9 } else { n % 7 }),
            said(|n| n / 3 * 2),
            said(|n| n >> n.trailing_ones() >> 1),
            said(|n| [0, 1, 0, 1, 2, 3, 2][n as usize % 7]),
        ]
        .join("\n")
    );
    assert_eq!(said(|n| (n * n * n + 1) % 211), "");
}

#[test]
fn winners_of_one_heap() {
    let said = |loses: fn(i64) -> bool| said("n", &heaps(1..150, |n| wins_if(!loses(n))));
    insta::assert_snapshot!(
        [
            said(|n| n % 2 == 0),
            said(|n| n % 4 == 0 || n == 1),
            said(|n| n.count_ones() == 1),
            said(|n| (n + 1).count_ones() == 1),
            said(|n| [1, 3, 9, 27, 81].contains(&n)),
            said(|n| [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144].contains(&n)),
            said(|n| n.isqrt().pow(2) == n),
            said(|n| n > 1 && (2..n).all(|divisor| n % divisor != 0)),
            said(|n| [0, 2, 7, 11].contains(&(n % 23))),
            said(|n| [0, 2, 7, 11].contains(&(n % 43))),
            said(|n| n == 2),
        ]
        .join("\n")
    );
}

#[test]
fn a_period_with_a_step_shows_after_two_rounds() {
    let registry = Registry::with_built_in(crate::bank::built_in_games, Allowance::default());
    let values = ValueTable::named(&registry, "cut:1,4").unwrap().values(49, &Budget::default()).unwrap();
    let said = |count| said("n", &heaps(0..count, |n| Finding::Grundy(values[n as usize])));
    assert!(said(49).starts_with("g(n+24) = g(n) + 8 from n = 1."), "{}", said(49));
    assert!(!said(48).contains("g(n"));
}

#[test]
fn subtracting_a_proper_divisor_loses_at_odd_numbers_and_odd_powers_of_two() {
    let moves = |&n: &i64| (2..n).filter(|divisor| n % divisor == 0).map(|divisor| n - divisor).collect();
    let mut known = HashMap::new();
    let patterns = found("n", &heaps(1..=500, |n| wins_if(grundy(&n, &moves, &mut known) != 0)));
    let odd = json!({ "of": "n", "test": "residue", "modulus": 2, "remainders": [1] });
    let power = json!({ "of": "n", "test": "in", "set": "odd_powers_of_two" });
    let when = json!({ "any": [odd, power] });
    assert_eq!(
        json!(patterns),
        json!([{ "kind": "condition", "result": "lose", "when": when, "otherwise": "win", "except": [] }])
    );
    assert_eq!(
        Locale { lang: Lang::Zh, ascii: false }.say(&patterns[0].in_words()),
        "先手必败，当且仅当 n 是奇数，或 n 是 2 的奇数次幂（2、8、32……）。"
    );
}

#[test]
fn games_of_two_numbers() {
    let solved = |moves: &dyn Fn(&Pair) -> Vec<Pair>| {
        let mut known = HashMap::new();
        pairs(24, |a, b| Finding::Grundy(grundy(&(a, b), moves, &mut known)))
    };
    let take_up_to = solved(&|&(n, k)| (1..=k.min(n)).map(|taken| (n - taken, k)).collect());
    let wythoff = solved(&|&(a, b)| {
        let moves = (1..=a.max(b)).flat_map(|taken| [(a - taken, b), (a, b - taken), (a - taken, b - taken)]);
        moves.filter(|&(a, b)| a.min(b) >= 0).collect()
    });
    assert_eq!(said("n k", &take_up_to), "The Grundy value is n mod (k + 1).");
    assert_eq!(said("a b", &wythoff), "The first player loses exactly when min(a, b) = ⌊|a − b| × φ⌋.");
    assert_eq!(said("a b", &pairs(20, |a, b| wins_if(a != b))), "The first player loses exactly when a = b.");
    assert_eq!(said("a b", &pairs(20, |a, b| Finding::Score(b - a))), "The first player's lead is b − a.");
}

#[test]
fn games_of_a_list() {
    let winners = |lengths: &[usize], moves: &dyn Fn(&Vec<i64>) -> Vec<Vec<i64>>| {
        let mut known = HashMap::new();
        said("a", &multisets(lengths, 6, |heaps| wins_if(grundy(heaps, moves, &mut known) != 0)))
    };

    let mut known = HashMap::new();
    let nim = multisets(&[0, 1, 2, 3, 4], 6, |a| Finding::Grundy(grundy(a, &|a| nim_moves(a), &mut known)));
    // Misère play is normal play in which nobody may take the last stone.
    let misere =
        winners(&[1, 2, 3, 4, 5], &|a| nim_moves(a).into_iter().filter(|a| a.iter().any(|&x| x > 0)).collect());
    let chop_logs = winners(&[1, 2, 3], &|logs| {
        let cuts = (0..logs.len()).flat_map(|place| (1..logs[place]).map(move |size| (place, size)));
        cuts.map(|(at, size)| with(logs, at, size).into_iter().chain([logs[at] - size]).sorted().collect()).collect()
    });
    let lower_half_the_heaps = winners(&[2, 4], &|heaps| {
        let lowered = heaps.iter().map(|&size| 0..=size).multi_cartesian_product();
        let is_legal = |left: &Vec<i64>| 2 * left.iter().zip(heaps).filter(|(x, y)| x != y).count() == heaps.len();
        lowered.filter(is_legal).map(|left| left.into_iter().sorted().collect()).collect()
    });

    let not_the_same_heap = |(heaps, last): &(Vec<i64>, Option<usize>)| {
        let allowed = (0..heaps.len()).filter(|&place| heaps[place] > 0 && Some(place) != *last);
        allowed.map(|place| (with(heaps, place, heaps[place] - 1), Some(place))).collect()
    };
    let mut known = HashMap::new();
    let stoned =
        multisets(&[1, 2, 3, 4], 6, |a| wins_if(grundy(&(a.clone(), None), &not_the_same_heap, &mut known) != 0));

    insta::assert_snapshot!([said("a", &nim), misere, chop_logs, lower_half_the_heaps, said("a", &stoned)].join("\n"));
}

#[test]
fn text_grids_graphs_draws_and_classes() {
    let words = || (0..=7).flat_map(|length| (0..length).map(|_| ['a', 'b']).multi_cartesian_product());
    let count = |word: &[char], letter| word.iter().filter(|&&other| other == letter).count() as i64;
    let text = words().map(|word| {
        let outcome = Finding::Score(count(&word, 'a') - count(&word, 'b')).outcome();
        Case { values: vec![Value::Text(word)], finding: Finding::Outcome(outcome) }
    });
    let grids = words().map(|word| Case {
        finding: wins_if(count(&word, 'b') % 3 != 0),
        values: vec![Value::Words(word.chunks(3).map(<[char]>::to_vec).collect())],
    });
    let trees = (2..=6).flat_map(|size| (1..size).map(|last| 1..=last).multi_cartesian_product()).map(|parents| {
        let tree = Graph::new(parents.len() + 1, parents.into_iter().zip(2..), false);
        let leaves = tree.adjacency().iter().filter(|neighbours| neighbours.len() == 1).count();
        Case { values: vec![Value::Graph(tree)], finding: wins_if(leaves % 2 == 1) }
    });
    let classes = heaps(0..90, |n| Finding::Class([Class::Previous, Class::Left, Class::Next][n as usize % 3]));

    let trees = trees.collect_vec();
    assert_eq!(found("t", &trees)[0].guess(), None);
    let all = [said("s", &text.collect_vec()), said("s", &grids.collect_vec()), said("t", &trees), said("n", &classes)];
    insta::assert_snapshot!(all.join("\n"));
}

#[test]
fn scripts_serve_empty_lists_places_and_rows() {
    let lists = || (0..=4).flat_map(|length| (0..length).map(|_| 0..4).multi_cartesian_product());
    let of_lists = |finding: fn(&[i64]) -> Finding| {
        said("a", &lists().map(|a| Case { finding: finding(&a), values: vec![Value::List(a)] }).collect_vec())
    };
    let rows = lists().map(|a| Case {
        finding: Finding::Score(3 - 2 * a.iter().sum::<i64>()),
        values: vec![Value::Rows(a.chunks(2).map(<[i64]>::to_vec).collect())],
    });
    let all = [
        of_lists(|a| wins_if(a.iter().max().is_some_and(|largest| largest % 2 == 1))),
        of_lists(|a| wins_if(a.last().is_some_and(|&last| last > 1))),
        of_lists(|a| wins_if(a.iter().step_by(2).fold(0, |all, x| all ^ x) != 0)),
        of_lists(|a| wins_if(a == [0] || a.iter().sum::<i64>() % 2 == 1)),
        said("a", &rows.collect_vec()),
    ];
    insta::assert_snapshot!(all.join("\n"));
}

#[test]
fn cases_may_be_sparse_unordered_huge_or_negative() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let sizes = (0..300).map(|_| random.random_range(-(1 << 62)..=1 << 62)).collect_vec();
    let multiples = heaps(sizes.clone(), |n| wins_if(n % 3 != 0));
    assert_eq!(said("n", &multiples), "The first player loses exactly when n is a multiple of 3.");

    let scores = heaps(sizes.iter().map(|n| n / 4), |n| Finding::Score([4, -7, 1, 1, 9][n.rem_euclid(5) as usize]));
    assert_eq!(found("n", &scores)[0].period_length(), Some(5));

    let extremes = [i64::MIN, i64::MAX].into_iter().chain(sizes).collect_vec();
    let noise = extremes.iter().tuple_windows().map(|(&a, &b)| Case {
        values: vec![Value::Int(a), Value::Int(b), Value::List(vec![a, b, a])],
        finding: Finding::Score(random.random()),
    });
    assert_eq!(said("a b c", &noise.collect_vec()), "");
    assert_eq!(said("n", &heaps(extremes, |_| Finding::Score(random.random()))), "");
}

#[test]
fn one_large_case_refutes_a_pattern() {
    for (odd_one, count) in [(777, 1), (12_345, 0), (19_999, 0)] {
        let cases = heaps(0..20_000, |n| wins_if((n % 3 == 0) == (n == odd_one)));
        let patterns = found("n", &cases);
        assert_eq!(patterns.len(), count);
        assert!(patterns.iter().all(|found| matches!(found, Pattern::OutcomePeriod { start: 778, length: 3, .. })));
    }
}

#[test]
fn noise_has_no_pattern() {
    for seed in 0..120 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut finding = || match seed % 4 {
            0 => wins_if(random.random_bool(0.5)),
            1 => wins_if(random.random_bool(0.8)),
            2 => Finding::Grundy(random.random_range(0..3)),
            _ => Finding::Score(random.random_range(-2..=2)),
        };
        let size = [4, 5, 9][seed as usize % 3];
        assert_eq!(said("n", &heaps(0..size * size, |_| finding())), "", "{seed}");
        assert_eq!(said("a b", &pairs(size, |_, _| finding())), "", "{seed}");
        assert_eq!(said("a", &multisets(&[1, 2, 3], size - 1, |_| finding())), "", "{seed}");
    }
}

#[test]
fn repeating_a_few_cases_is_no_evidence() {
    assert_eq!(said("n", &heaps((0..6).cycle().take(600), |n| wins_if(n % 2 == 0))), "");
}

#[test]
fn a_search_can_be_cancelled() {
    let mut pulses = 0;
    let budget = Budget::watched(move |_| {
        pulses += 1;
        pulses < 3
    });
    let cases = heaps(0..100, |n| wins_if(n % 2 == 0));
    assert!(matches!(find_patterns(&["n".to_owned()], &cases, &budget), Err(Error::Cancelled)));
}
