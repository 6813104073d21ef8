//! Numbers, rows and graphs as contests write them.

use super::{Asking, open, refusal, registry, try_open};
use crate::solve::Goal;

/// Each reads as the position beside it, which is printed as it stands and so reads back.
fn assert_read_as(cases: &[(&str, &str)]) {
    for (typed, printed) in cases {
        for text in [typed, printed] {
            let game = open(text);
            assert_eq!(format!("{} {}", game.spec(), game.position()), *printed, "{text}");
        }
    }
}

fn assert_refused(cases: &[(&str, &str)]) {
    for (text, reason) in cases {
        let said = refusal(try_open(text));
        assert!(said.contains(reason), "{text}: {said}");
    }
}

fn after(position: &str, typed: &str) -> String {
    let game = open(position);
    game.position_after(&game.read_move(typed).unwrap())
}

#[test]
fn powers_are_read_wherever_a_number_is() {
    assert_read_as(&[
        ("nim 10^18 2^60 2*10^9", "nim 1000000000000000000 1152921504606846976 2000000000"),
        ("nim 1e9+7 10^9+7 2^31-1 1e18-1", "nim 1000000007 1000000007 2147483647 999999999999999999"),
        ("nim 2.5e3 1.50*10^2 2**10 2×10^3 1E+3 1e+3+7", "nim 2500 150 1024 2000 1000 1007"),
        ("nim 2^64-1", "nim 18446744073709551615"),
        ("kayles 1e3+7+nim 1e1+nim 3", "kayles 1007 + nim 10 + nim 3"),
        ("partizan:1/2 1e3+7 @right", "partizan:1/2 1007 @right"),
        ("additive:2^2,1e1+1 5", "additive:4,11 5"),
        ("subtraction:1-1e9,2^31-1 5", "subtraction:1-1000000000,2147483647 5"),
        ("subtraction:1e3-2000 5", "subtraction:1000-2000 5"),
        ("subtraction:2^4-1-2^5-1,100-2^8-1 5", "subtraction:15-31,100-255 5"),
        ("nim 1 + subtraction:1-1e3+7 5", "nim 1 + subtraction:1-1007 5"),
        ("dag 1e1-3 @1e1", "dag 10-3 @10"),
    ]);
    assert_refused(&[
        ("nim 2^64", "too large"),
        ("nim 9^99999999999", "too large"),
        ("nim 1.25e1", "not a whole number"),
        ("nim 1e1-11", "negative"),
        ("nim 10^{18}", "no spaces or brackets"),
        ("nim 3*4", "Write a power"),
        ("nim 1e9 + 7", "no spaces"),
        ("nim 3+4", "name of a game"),
        ("subtraction:5-2 5", "smaller number first"),
    ]);
}

#[test]
fn a_sign_in_a_move_keeps_its_meaning_where_that_is_legal() {
    assert_eq!(after("nim 1e9 5", "1e9-3"), "999999997 5");
    assert_eq!(after("kayles 7", "7>2+4"), "2 4");
    assert_eq!(after("kayles 18", "A>1e1+7"), "7 10");
    assert_eq!(after("kayles 18", "A>10^1+7"), "17");
    assert_eq!(after("nim 2e9", "A>1e9+7"), "1000000007");
    assert_eq!(after("nim 2^8-1 3", "2^8-1>2^4-1"), "15 3");
    assert_eq!(after("nim 300 3", "A-2^8-1"), "45 3");
}

#[test]
fn rows_are_read_as_their_runs_or_places() {
    assert_read_as(&[
        ("kayles IIXI", "kayles 2 1"),
        ("kayles XIII..I 5 II", "kayles 3 1 5 2"),
        ("dawson 0110111", "dawson 2 3"),
        ("octal:0.07 XXX", "octal:0.07 0"),
        ("kayles 110 01", "kayles 110 1"),
        ("kayles 11111111110111111111", "kayles 10 9"),
        ("turtles 0110", "turtles 2 3"),
        ("turtles 110", "turtles 110"),
        ("ruler 1 0 1 1", "ruler 1 3 4"),
        ("mock-turtles 000", "mock-turtles 0"),
        ("silver-dollar .o..o", "silver-dollar 2 5"),
        ("silver-dollar 01001", "silver-dollar 2 5"),
    ]);
    assert_refused(&[
        ("kayles X..X", "which pins stand"),
        ("kayles 0110 110", "such as IIX"),
        ("kayles IIOI", "as in IIXI"),
        ("kayles 1,000", "separate numbers"),
        ("nim 0110", "0s and 1s"),
        ("turtles 01", "\"TH\""),
        ("silver-dollar ox.o", "one sign"),
        ("silver-dollar 000", "at least one coin"),
    ]);
    assert_eq!(after("kayles IIII", "IXII"), "1 2");
    assert_eq!(after("silver-dollar .o..o", "o...o"), "1 5");
    assert!(open("turtles 1 2 3").read_move("turn 0 1 1").is_err());
}

#[test]
fn edges_may_be_pairs_or_adjacency_lists() {
    assert_read_as(&[
        ("dag 1 2 1 3 2 3 @1", "dag 1-2 1-3 2-3 @1"),
        ("dag 3 3\r\n1 2\r\n1 3\r\n2 3\r\n@1 @2\r\n", "dag 1-2 1-3 2-3 @1 @2"),
        ("dag 3 2\n1 2\n2 3 @1", "dag 1-2 2-3 @1"),
        ("dag 3 2 0 1 0 2 @0", "dag 0-1 0-2 @0"),
        ("dag [[0,1],[1,2]] @0", "dag 0-1 1-2 @0"),
        ("dag 1: 2 3; 2 : 3; 3: @1", "dag 1-2 1-3 2-3 @1"),
        ("graph {0:[1], 1:[0,2]} @0", "graph 0-1 1-0 1-2 @0"),
        ("geography @0 0: 1 2\n1: 0\n2: 0", "geography 0-1 0-2 @0"),
        ("hackenbush 4\n1 2\n2 3\n2 4", "hackenbush 1-2 2-3 2-4"),
        ("hackenbush 1: 2 2 1; 2: 1 1 3", "hackenbush 1-1 1-2 1-2 2-3"),
        ("hackenbush 1 2, 2 3 +\nnim\n3", "hackenbush 1-2 2-3 + nim 3"),
        ("tree-nim 3 2\n1 2\n1 3\n1=2 2=3 3=1", "tree-nim 1-2 1-3 1=2 2=3 3=1"),
        ("tree-nim 0: 1 2 0=2 1=3 2=1", "tree-nim 0-1 0-2 0=2 1=3 2=1"),
    ]);
    assert_refused(&[
        ("dag 3 2 3 1 2 1 @3", "or the first edge"),
        ("dag 3 5\n1 2\n2 3 @1", "after it is 2"),
        ("dag 1 2 5\n2 3 7 @1", "\"1 2 5\" is not an edge"),
        ("dag 1 2 5, 2 3 7 @1", "no weights"),
        ("dag [[1,2],[],[]] @0", "needs a colon"),
        ("dag 1 2 3 @1", "is odd"),
        ("dag 1 2 @1 2 3", "its own @"),
        ("dag 3 1: 2 @1", "no vertex's list"),
        ("dag 1: 2 2-3 @1", "one form"),
        ("dag 1 2 @", "\"@\""),
        ("hackenbush 1: 1 1", "one loop or two"),
        ("hackenbush 0: ; 1: 2", "no edge touches it"),
    ]);
}

#[test]
fn vertex_zero_is_the_ground_and_a_pair_is_still_a_cut() {
    let value = |position: &str| open(position).evaluate(Goal::Value).unwrap().grundy;
    assert_eq!(
        [value("hackenbush 0-1 1-2"), value("hackenbush 1-2 1-3"), value("hackenbush 0-0")],
        [2, 0, 1].map(Some)
    );
    assert_eq!(after("hackenbush 0-1 1-2", "0-1"), "0");
    assert_eq!(after("hackenbush 1-2 2-3", "1 2"), "0");
    assert_eq!(after("hackenbush 1-2 2-3", "A>1 2"), "0");
    assert!(open("hackenbush 0-1 1-2 2-3").read_move("1-2 2-3").is_err());
}

#[test]
fn every_move_on_a_graph_from_zero_reads_back() {
    for text in ["dag 1-0 0-2 1-2 @1 @0", "geography 0-1 1-2 0-2 @1", "hackenbush 0-1 0-0 1-2", "tree-nim 0-1 0=1 1=2"]
    {
        let game = open(text);
        for chosen in game.moves() {
            assert_eq!(game.read_move(&game.write_move(&chosen)).as_ref(), Ok(&chosen), "{text}");
            let reopened = registry().open(&game.spec(), &game.position_after(&chosen)).unwrap();
            assert_eq!(reopened.evaluate(Goal::Value), game.after(&chosen).evaluate(Goal::Value), "{text}");
        }
    }
}
