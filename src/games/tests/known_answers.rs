use itertools::Itertools;

use super::{Asking, open, refusal};
use crate::explain::render::{self, Room};
use crate::solve::Goal;
use crate::theory::{Method, Outcome};

fn value(text: &str) -> u64 {
    open(text).evaluate(Goal::Value).unwrap().grundy.unwrap()
}

fn winning(text: &str) -> String {
    let game = open(text);
    game.winning_moves(100).unwrap().listed.iter().map(|chosen| game.write_move(chosen)).join(" ")
}

#[test]
fn tables_start_as_in_the_oeis() {
    let published = [
        ("kayles ", "A002186", "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1 4 6 7"),
        ("dawson ", "A002187", "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0 1 1 3"),
        ("grundy ", "A002188", "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0"),
        ("subtraction:squares ", "A014586", "0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1"),
        ("subtraction:primes ", "A014589", "0 0 1 1 2 2 3 3 4 0 0 1 1 2 2 3 3 4 4 5 5 6 6 7"),
        ("mock-turtles ", "A000069, after a 0", "0 1 2 4 7 8 11 13 14 16 19 21"),
        ("ruler ", "A006519, after a 0", "0 1 2 1 4 1 2 1 8 1 2 1 4"),
        ("wythoff 4,", "A004481", "4 5 3 2 7 6 9 0 1"),
    ];
    for (game, source, values) in published {
        assert_eq!(
            (0..values.split(' ').count()).map(|size| value(&format!("{game}{size}"))).join(" "),
            values,
            "{source}"
        );
    }
}

#[test]
fn every_winning_move_is_found_once() {
    assert_eq!(winning("nim 3 4 5"), "3>1");
    assert_eq!(winning("nim 3 3 3"), "A>0 B>0 C>0");
    assert_eq!(winning("kayles 7 4 2"), "7>6 7>2,4 4>1,1");
    assert_eq!(winning("subtraction:1,3,4 1 2"), "1>0 2>1");
    assert_eq!(winning("kayles 4 + nim 4"), "B>1");
}

#[test]
fn chomp_has_its_known_results() {
    assert_eq!(winning("chomp 3 3 3"), "3 1 1");
    for (first, second) in (1..12).flat_map(|first| (0..=first).map(move |second| (first, second))) {
        assert_eq!(value(&format!("chomp {first} {second}")) == 0, first == second + 1, "{first} {second}");
    }
    for (rows, columns) in (1..6).cartesian_product(1..6) {
        let rectangle = format!("chomp {}", vec![columns; rows].iter().join(" "));
        assert_eq!(value(&rectangle) == 0, (rows, columns) == (1, 1), "{rectangle}");
    }
    assert!(refusal(open("chomp 3").read_move("0")).contains("first square"));
}

#[test]
fn chomp_is_drawn_eaten_below_and_to_the_right() {
    let game = open("chomp 3 3 2");
    let bite = game.read_move("3 1 1").unwrap();
    let lines = render::pieces(&game.board(None, Some(&bite)).pieces(), Room { width: 80, height: 24 });
    let squares = lines.iter().map(|line| line.spans().flat_map(|(text, _)| text.matches(['×', '■', '·'])).join(""));
    assert_eq!(squares.filter(|row| !row.is_empty()).collect_vec(), ["×■■", "■··", "■·"]);
}

#[test]
fn huge_heaps_are_answered_by_period_or_theorem() {
    let cases = [
        ("kayles 1e18", 1, Method::Period),
        ("subtraction:1,3,4 1e18", 1, Method::Period),
        ("subtraction:3-1000000000 1e18", 3, Method::Theorem),
        ("lasker 1e18", 999_999_999_999_999_999, Method::Theorem),
        ("nim 18446744073709551615 1", u64::MAX - 1, Method::Theorem),
    ];
    for (text, grundy, method) in cases {
        let game = open(text);
        let evaluation = game.evaluate(Goal::Value).unwrap();
        assert_eq!((evaluation.grundy, evaluation.method), (Some(grundy), method), "{text}");
        let winning = game.winning_moves(100).unwrap();
        assert_eq!(winning.listed.len() as u64, winning.count.unwrap().min(100), "{text}");
        for chosen in &winning.listed {
            assert_eq!(game.read_move(&game.write_move(chosen)).as_ref(), Ok(chosen));
            assert_eq!(game.after(chosen).evaluate(Goal::Value).unwrap().outcome, Outcome::Lose, "{text}");
        }
    }
}

#[test]
fn a_period_is_not_applied_before_it_starts() {
    assert_eq!((value("kayles 70"), value("kayles 82")), (6, 2));
    assert_eq!(value("subtraction:1,4,10 1100000000000000016"), value("subtraction:1,4,10 16"));
    assert_ne!(value("octal:0.161 519"), value("octal:0.36 519"));
}

#[test]
fn wythoff_stays_exact_where_floats_fail() {
    // Consecutive Fibonacci numbers F(2k), F(2k+1) are losing pairs, and the hardest to round.
    let fibonacci = std::iter::successors(Some((1_u64, 2_u64)), |&(a, b)| Some((a + b, a + 2 * b)));
    for (a, b) in fibonacci.take_while(|&(_, b)| b < 1 << 62).skip(8) {
        assert_eq!(open(&format!("wythoff {a},{b}")).evaluate(Goal::Value).unwrap().outcome, Outcome::Lose);
        let game = open(&format!("wythoff {},{}", b + 1, a + 1));
        assert_eq!(game.evaluate(Goal::Value).unwrap().grundy, None);
        assert!(winning(&game.identity()).contains(&format!(">{b},{a}")));
    }
}

#[test]
fn what_is_out_of_reach_is_refused_with_its_limit() {
    for (text, limit) in [
        ("grundy 1e18", "100000"),
        ("subtraction:squares 1e7", "1000000"),
        ("subtraction:1,1000000000 1e18", "1000000"),
        ("wythoff 5000,6000 1,2", "2000"),
        ("wythoff 5000,6000 + nim 1", "cannot be xored"),
        ("moore:2 900 800 700 + nim 1", "cannot be xored"),
        ("fibonacci-nim 9000,5 8000,5", "cannot be xored"),
        ("graph 1-2 2-1 @1 + nim 1", "no Grundy value"),
        ("misere:graph 1-2 2-1 @1", "always ends"),
        ("misere:octal:0.303 1e18 5", "30000000"),
        ("every:kayles 1e9", "8000000"),
    ] {
        assert!(refusal(open(text).evaluate(Goal::Value)).contains(limit), "{text}");
    }
}

#[test]
fn theorems_are_not_used_outside_their_conditions() {
    let outcome = |text: &str| open(text).evaluate(Goal::Value).unwrap().outcome;
    // CGSuite's misère values. The SJ rule would say the opposite of 8 and 9.
    let losing = (1..=20).filter(|size| outcome(&format!("misere:kayles {size}")) == Outcome::Lose);
    assert_eq!(losing.collect_vec(), [1, 4, 9, 12, 20]);
    assert_eq!(open("anti-sg:kayles 9").evaluate(Goal::Value).unwrap().method, Method::Search);
    assert_eq!(winning("moore:2 2 1"), "0 0");
    // Euclid ends at 0 here; the formula for the game that ends at equal numbers gives 0.
    assert_eq!(value("euclid 4,4"), 1);
}

/// The first listed move must leave a loss.
fn assert_is_won(text: &str) {
    let game = open(text);
    let chosen = game.winning_moves(1).unwrap().listed.pop().unwrap_or_else(|| panic!("{text:.40}"));
    assert_eq!(game.after(&chosen).evaluate(Goal::Outcome).unwrap().outcome, Outcome::Lose, "{text:.40}");
}

#[test]
fn huge_numbers_get_a_winning_move() {
    let games = [
        "euclid 1e18,999999999999999",
        "fibonacci-nim 1e18,999999999999999999",
        "moore:3 1e18 3e17 5 77 1e9",
        "every:nim 1e18 5",
    ];
    games
        .into_iter()
        .chain(["mock-turtles 1e18 3e17 12", "staircase 1e18 4e18 3", "misere:nim 1e18 1", "corners 9,1e19 7,3"])
        .for_each(assert_is_won);
}

#[test]
fn long_positions_need_no_stack() {
    let path = (1..200_000).map(|from| format!("{from}-{}", from + 1)).join(" ");
    [format!("dag {path} @1"), format!("graph {path} @1"), format!("hackenbush {path}")]
        .iter()
        .for_each(|text| assert_is_won(text));
    assert_eq!(value(&format!("hackenbush {path} 200000-1 1-1")), 1);
    let heaps = (1..=100_001).map(|index| 3 * index).join(" ");
    for game in
        ["nim", "misere:nim", "every:nim", "staircase", "silver-dollar", "moore:4", "turtles", "mock-turtles", "ruler"]
    {
        assert_is_won(&format!("{game} {heaps}"));
    }
    assert_is_won(&format!(
        "geography {} @1",
        (1..=400).flat_map(|from| [1, 2].map(|step| format!("{from}-{}", (from + step) % 400 + 1))).join(" ")
    ));
}
