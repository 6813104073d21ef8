//! General games: the solvers against plain recursions, the notation of every type, and the faults that authors make.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{Asking, refusal, registry};
use crate::rules::fields::{Limits, SmallPositions, write_fields};
use crate::solve::{Goal, Solution};
use crate::teach::Game;
use crate::theory::{Budget, Outcome};

fn open(game: &str, position: &str) -> Game {
    registry().open(game, position).unwrap()
}

fn solve(game: &Game) -> Solution {
    game.solve(Goal::Value, &Budget::default()).unwrap().solution
}

/// A game on a random graph. Each move is [from, to, who moves next, gain], and `ends` has 0 or 1 where that player
/// has won, 2 for a draw, and -1 where play goes on.
struct Arena {
    moves: Vec<[i64; 4]>,
    ends: Vec<i64>,
}

const VERTICES: i64 = 7;

impl Arena {
    fn random(has_cycles: bool, random: &mut ChaCha8Rng) -> Self {
        let mut number = |end: i64| random.random_range(0..end);
        let moves = (0..14).map(|_| [number(VERTICES), number(VERTICES), number(2), number(9) - 4]).collect_vec();
        let moves = moves.into_iter().filter(|[from, to, ..]| has_cycles || from < to).collect();
        Self { moves, ends: (0..VERTICES).map(|_| (number(12) - 9).max(-1)).collect() }
    }

    fn at(&self, vertex: i64, turn: i64) -> String {
        json!({ "moves": self.moves, "ends": self.ends, "v": vertex, "turn": turn }).to_string()
    }

    fn options(&self, vertex: i64) -> impl Iterator<Item = &[i64; 4]> {
        self.moves.iter().filter(move |[from, ..]| *from == vertex)
    }

    /// Whether `player` can make play end in one of the `wanted` ways within so many moves.
    fn forces(&self, player: i64, wanted: &[i64], (vertex, turn): (i64, i64), moves: u32) -> bool {
        let mut forced = [[false; 2]; VERTICES as usize];
        for round in 0..=moves {
            let before = forced;
            for (vertex, turn) in (0..VERTICES).cartesian_product(0..2) {
                let mut results =
                    self.options(vertex).map(|&[_, to, next, _]| before[to as usize][next as usize]).peekable();
                forced[vertex as usize][turn as usize] = match self.ends[vertex as usize] {
                    -1 if results.peek().is_none() => wanted.contains(&(1 - turn)),
                    -1 if turn == player => round > 0 && results.any(|result| result),
                    -1 => round > 0 && results.all(|result| result),
                    end => wanted.contains(&end),
                };
            }
        }
        forced[vertex as usize][turn as usize]
    }

    /// The first player's total less the second's.
    fn score(&self, vertex: i64, turn: i64) -> i64 {
        let sign = 1 - 2 * turn;
        let totals = self.options(vertex).map(|&[_, to, next, gain]| sign * gain + self.score(to, next));
        match self.ends[vertex as usize] {
            -1 => totals.max_by_key(|total| sign * total).unwrap_or(0),
            end => 5 * end - 3,
        }
    }
}

#[test]
fn winners_and_remoteness_agree_with_what_each_player_can_force() {
    const LONGEST: u32 = 2 * VERTICES as u32;
    let script = "if ends[v] == 2 { draw(); } if ends[v] >= 0 { winner(ends[v]); }
        for step in moves { if step[0] == v { to(step[1]).next(step[2]); } }";
    let (registry, mut random) = (registry(), ChaCha8Rng::seed_from_u64(1));
    let mut kinds = Vec::new();

    for (endless, favoured) in
        [("", None), (",endless=draw", None), (",endless=first", Some(0)), (",endless=second", Some(1))]
    {
        let game = format!("game(given moves:rows,given ends:list,v{endless}):{script}");
        for _ in 0..60 {
            let arena = Arena::random(!endless.is_empty(), &mut random);
            for start @ (vertex, turn) in (0..VERTICES).cartesian_product(0..2) {
                let soonest = |player| (0..=LONGEST).find(|&moves| arena.forces(player, &[player], start, moves));
                let cannot_be_held = |player: &i64| !arena.forces(1 - player, &[1 - player, 2], start, LONGEST);
                let (winner, moves) = match (soonest(0), soonest(1)) {
                    (None, None) => (favoured.filter(cannot_be_held), None),
                    (first, second) => (Some(i64::from(first.is_none())), first.or(second)),
                };

                let solution = solve(&registry.open(&game, &arena.at(vertex, turn)).unwrap());
                let outcome = winner.map_or(Outcome::Draw, |winner| Outcome::wins_if(winner == turn));
                assert_eq!(
                    (solution.outcome, solution.moves_left()),
                    (outcome, moves),
                    "{endless} {}",
                    arena.at(vertex, turn)
                );
                kinds.push((endless, outcome.key(), moves.is_some()));
            }
        }
    }
    // Each kind of game had wins, losses and draws, and each player won some endless play.
    assert_eq!(kinds.into_iter().unique().count(), 3 + 3 + 5 + 5);
}

#[test]
fn scores_and_best_moves_agree_with_a_plain_recursion() {
    let game = "game(given moves:rows,given ends:list,v):if ends[v] >= 0 { score(5 * ends[v] - 3); }
        for step in moves { if step[0] == v { to(step[1]).gain(step[3]).next(step[2]); } }";
    let (registry, budget, mut random) = (registry(), Budget::default(), ChaCha8Rng::seed_from_u64(2));

    for _ in 0..150 {
        let arena = Arena::random(false, &mut random);
        for (vertex, turn) in (0..VERTICES).cartesian_product(0..2) {
            let opened = registry.open(game, &arena.at(vertex, turn)).unwrap();
            let solved = opened.solve(Goal::Value, &budget).unwrap();
            let (sign, total) = (1 - 2 * turn, arena.score(vertex, turn));
            assert_eq!(solved.solution.score(), Some(sign * total), "{}", opened.position());

            let is_best = |&&[_, to, next, gain]: &&[i64; 4]| sign * gain + arena.score(to, next) == total;
            let best = arena.options(vertex).filter(|_| arena.ends[vertex as usize] < 0).filter(is_best).unique();
            assert_eq!(solved.best_moves(&budget).unwrap().unwrap().len(), best.count(), "{}", opened.position());
            for chosen in opened.moves() {
                assert_eq!(opened.read_move(&opened.label_move(&chosen)), Ok(chosen), "{}", opened.position());
            }
        }
    }
}

#[test]
fn an_impartial_one_has_the_values_of_the_built_in_game_and_joins_sums() {
    let kayles = "game(n):for t in 1..=min(2, n) { for a in 0..=n - t { to(a).plus(n - t - a); } }";
    let value = |game: &str, position: &str| solve(&open(game, position)).grundy.unwrap();
    for n in 0..40 {
        assert_eq!(value(kayles, &n.to_string()), value("kayles", &n.to_string()), "{n}");
    }
    assert_eq!(value(kayles, "n=7 | 4 + nim 9"), value("kayles", "7 4 + nim 9"));
    assert_eq!(solve(&open(&format!("misere:{kayles}"), "9")).outcome, Outcome::Lose);

    let sum = open("nim", &format!("9 + {kayles} 7 + rule(x,y):if x > 0 {{ to(x - 1, y); }} 3,1 + cf-1365a 00/00"));
    assert_eq!(solve(&sum).grundy, Some(9 ^ 2 ^ 1));
    for chosen in sum.moves() {
        assert_eq!(open("nim", &sum.position_after(&chosen)).position(), sum.position_after(&chosen));
        assert_eq!(sum.read_move(&sum.write_move(&chosen)), Ok(chosen));
    }
}

#[test]
fn remoteness_has_the_winner_hurry_and_the_loser_delay() {
    let nim = "game(a:list):for i in 0..a.len() { for x in 0..a[i] { to(changed(a, i, x)); } }";
    let moves_left = |position| solve(&open(nim, position)).moves_left();
    assert_eq!(["0", "5", "3 3", "3 9", "1 | 1"].map(moves_left), [Some(0), Some(1), Some(6), Some(7), None]);
}

#[test]
fn every_small_value_of_every_type_reads_back_as_printed_and_as_json() {
    let registry = registry();
    for kind in "int list multiset rows text words grid tree graph digraph".split(' ') {
        let game = format!("game(given x:{kind},y:{kind}):if turn > 1 {{ to(x); }}");
        let mut field = registry.general(&game).unwrap().unwrap().0.free_fields().remove(0);
        field.ranges.letters = Some(vec!['R', 'r', '+', '=', '"', '/', ' ', '|', '石', '，', '\u{1b}']);
        field.ranges.len = Some(if kind == "tree" { 1..=4 } else { 0..=2 });
        field.ranges.width = Some(0..=1);

        let limits = Limits { min: Some(-1), max: Some(1), len: None };
        for values in SmallPositions::new(&[field.clone()], &limits).unwrap().all() {
            let as_json = json!({ "x": values[0].to_json(), "y": values[0].to_json(), "turn": 1 });
            let printed = registry.open(&game, &as_json.to_string()).unwrap().position();
            assert_eq!(printed, format!("{} y={} turn=1", write_fields(&[field.clone()], &values), values[0]));
            assert_eq!(registry.open(&game, &printed).unwrap().position(), printed);
            assert!(!printed.contains('\u{1b}'));
        }
    }
}

#[test]
fn a_position_may_be_typed_as_a_person_would() {
    let cases = [
        ("a:list", "4 7 2", "a=4,7,2"),
        ("a:list", "［４，７］", "a=4,7"),
        ("a:list", "10^18 -1e9 1e9+7", "a=1000000000000000000,-1000000000,1000000007"),
        ("a:multiset,k", "k = 2 7 4", "a=4,7 k=2"),
        ("given a:list,l=0,r=a.len()-1", "4 7 2", "a=4,7,2 l=0 r=2"),
        ("x,y", "3 4", "x=3 y=4"),
        ("x,y", "y=4, x=3", "x=3 y=4"),
        ("s:text", "RbRB", "s=RbRB"),
        ("s:text", "0110", "s=0110"),
        ("s:text", "1+2", "s=\"1+2\""),
        ("g:grid", "+-\r\n--\r\n", "g=[\"+-\",\"--\"]"),
        ("g:grid", "[[0,1],[1,1]]", "g=01/11"),
        ("r:rows", "1 2\n3", "r=[[1,2],[3]]"),
        ("t:tree", "2 1\n2 3", "t=1-2,2-3"),
        ("g:digraph", "2->1 2 - 3", "g=2-1,2-3"),
        ("g:graph", "{\"vertices\":3,\"edges\":[[2,1]]}", "g={\"edges\":[[1,2]],\"vertices\":3}"),
    ];
    for (fields, typed, printed) in cases {
        assert_eq!(open(&format!("game({fields}):"), typed).position(), printed, "{typed}");
    }
}

#[test]
fn a_move_may_be_typed_by_its_name_its_change_or_what_it_leaves() {
    let game = open("cf-1396b", "2 1 2");
    let read = |typed| game.read_move(typed).map(|chosen| game.position_after(&chosen));
    for typed in ["a[0]=1", "a[0] = 1 last=0", "1 1 2", "a=1,1,2", "last=0", "{\"a\":[1,1,2]}"] {
        assert_eq!(read(typed), Ok("a=1,1,2 last=0".to_owned()), "{typed}");
    }
    for typed in ["a[0]=0", "a[0]=2", "2 1 2", "a[7]=1", "b=1", ""] {
        assert!(refusal(read(typed)).contains("Legal moves include"), "{typed}");
    }

    let ends = open("dp-l", "4 7 2");
    assert!(["Take the LEFT end", "取左端", "l=1"].map(|typed| ends.read_move(typed).unwrap()).iter().all_equal());
    let twins = open("game(n):if n > 0 { to(0).gain(1); to(0).gain(2); }", "1");
    assert!(refusal(twins.read_move("n=0")).contains("n=0 gain=1 or n=0 gain=2"));
}

#[test]
fn a_fault_names_its_field_and_its_place() {
    let cases = [
        ("game(a:list,k):", "a=1,x k=2", "Field \"a\": at [1]: \"x\" is not a whole number"),
        ("game(a:list,k):", "a=1,2", "lacks the field \"k\""),
        ("game(a:list,k):", "1 2 3", "Name each, as in a=1,2,3 k=3"),
        ("game(a:list,k):", "{\"a\":3,\"k\":1}", "Field \"a\": 3 does not fit"),
        ("game(a:list,k):", "a=1 k=1 z=1", "no field \"z\""),
        ("game(a:list,k):", "a=1 k=1 k=2", "given twice"),
        ("game(a:list):", "1,000,000", "Field \"a\""),
        ("game(n):", "{\"n\":1.5}", "not an integer"),
        ("game(g:grid):", "ab/c", "Row 2 has length 1"),
        ("game(given t:tree,v):", "t=1-2,2-3,1-3 v=1", "closes a cycle"),
        ("game(given t:tree,v):", "t=1-2,3-4 v=1", "vertex 3"),
        ("game(t:graph):", "0-1", "numbered from 1"),
        ("game(a:lst):", "1", "\"list\""),
        ("game(turn):", "1", "another name"),
        ("game(loop):", "1", "keyword"),
        ("game(a:list", "1", "in brackets"),
        ("game(a:list,k):\nto(k, a);", "a=1 k=1", "In \"to\": Field \"a\": 1 is not a list. (Line 1, column 1"),
        ("game(s:text):if s.len() > 0 {\n  to([1]); }", "ab", "at [0]: 1 is not a character. (Line 2, column 3"),
        ("game(a:list):to(a[1..]);", "1", "v.extract(1)"),
        ("game(a:list):to(a.sort());", "1", "sorted(v)"),
        ("game(s:text):to(s.substr(1));", "ab", "Did you mean \"extract\""),
        ("game(n):to(0).gian(1);", "1", "Did you mean \"gain\""),
        ("cf-813c", "t=1-2,2-3 runner=0", "numbered from 1"),
        ("0.77", "9", "octal:0.77"),
        ("game(x,y):to(x);", "1 2", "to(x, y). It was given 1"),
        ("game(g:graph):to([[], [2], []]);", "1-2", "both its ends"),
        ("game(given a:list,k):a[0] = 1; to(k);", "a=1 k=1", "cannot be changed"),
        ("game(n):to(n - 1).next(2);", "1", "not 2"),
        ("game(n):to(1 - n);", "1", "endless = \"draw\""),
        ("game(n):if turn >= 0 { to(1 - n); }", "1", "n=1 → n=0 turn=1 → n=1"),
        ("game(n):to(0).gain(1); win();", "1", "cannot call \"win\""),
        ("game(n,endless=draw):to(n).gain(1);", "1", "has to end"),
        ("game(n):to(0).plus(0).gain(1);", "1", "needs an impartial game"),
        ("game(n):if n > 0 { to(n - 1).gain(9 * 10 ** 18).next(turn); }", "2", "Overflow"),
        ("game(a:list):to(a + a);", "1", "grows too long"),
        ("game(n):loop {}", "1", "endless loop"),
        ("dp-l", "1 2 + nim 1", "cannot be added"),
        ("misere:dp-l", "1 2", "no meaning"),
    ];
    for (game, position, reason) in cases {
        let said = refusal(registry().open(game, position).and_then(|game| game.evaluate(Goal::Value)));
        assert!(said.contains(reason), "{game} {position}: {said}");
    }
}

#[test]
fn a_search_that_was_stopped_gives_the_right_answer_afterwards() {
    for game in ["game(n):if n > 0 { to(n - 1).gain(n); }", "game(n,endless=draw):if n > 0 { to(n - 1); }"] {
        let opened = open(game, "3001");
        assert!(opened.solve(Goal::Value, &Budget::default().at_most(5_000)).is_err());
        assert_eq!(solve(&opened), solve(&open(game, "3001")));
        assert_eq!(solve(&opened).outcome, Outcome::Win);
    }
}

#[test]
fn a_given_list_can_be_read_in_every_way() {
    let reads = [
        "a.extract(1, 1) == [7]",
        "a.extract(1) == [7, 2]",
        "a.extract(0..2) == [4, 7] && a.extract(1..=5) == [7, 2] && a.extract(-1, 2) == [4] && a.extract(2, -1) == []",
        "!is_distinct(a + [4]) && is_distinct(g) && is_distinct([])",
        "'x' + g[0] + \"yz\" == \"xO.yz\" && \"at \" + g[1] == \"at .O\" && `${a}` == \"[4, 7, 2]\"",
        "a.contains(7) && 2 in a && a.index_of(2) == 2 && a.get(1) == 7 && a.get(-1) == () && a.get(3) == ()",
        "a.map(|x| x + 1) == [5, 8, 3] && a.filter(|x| x > 3).len() == 2 && a.some(|x| x == 2) && a.all(|x| x > 1)",
        "sum(a) == 13 && a.sum() == 13 && xor(a) == 1 && max(a) == 7 && count(a, 7) == 1 && is_distinct(a)",
        "sorted(a) == [2, 4, 7] && a.reversed() == [2, 7, 4] && without(a, 0) == [7, 2] && a + [1] > a",
        "count(g, 'O') == 2 && g[0] == \"O.\" && g[0] + 'x' == \"O.x\" && `${g[1]}` == \".O\" && chr(ord('a') + 1) == 'b'",
    ];
    for read in reads {
        let game = open(&format!("game(given a:list,given g:grid,k):if {read} {{ win(); }}"), "a=4,7,2 g=O./.O k=0");
        assert_eq!(game.evaluate(Goal::Value).map(|found| found.outcome), Ok(Outcome::Win), "{read}");
    }
}

#[test]
fn a_text_is_searched_and_switched_on_as_the_word_that_it_spells() {
    let truths = [
        r#"s.contains("11") && !s.contains("00") && "10" in s && s.contains(s.extract(1)) && '0' in s"#,
        r#"s.index_of("10") == 2 && s.index_of("01") == -1 && count(s, "11") == 2 && count(s, "1") == 3"#,
        r#"s.starts_with("111") && !s.starts_with("11100") && s.ends_with("10") && !s.ends_with("01110")"#,
        r#"g.contains('O') && !g.contains('#') && g.contains(".O") && g.index_of(".O") == 1 && !g.contains("O")"#,
        r#""aeiou".contains('e') && !"aeiou".contains(s[0])"#,
        r#"switch s[0] { "0" => false, "1" => true, _ => false }"#,
        r#"switch s { "111" => false, "1110" => true, _ => false }"#,
        r#"switch s.extract(3) { '0' => true, _ => false }"#,
    ];
    for truth in truths {
        let game = format!("game(given g:grid,s:text):let holds = {truth}; if holds {{ win(); }}");
        assert_eq!(solve(&open(&game, "g=O./.O s=1110")).outcome, Outcome::Win, "{truth}");
    }

    let fills = open(r#"game(s:text):if s[0] == "0" { to(changed(s, 0, "1")); }"#, "01");
    assert_eq!(solve(&fills).outcome, Outcome::Win);
}

#[test]
fn bidding_in_the_open_has_the_score_of_bidding_at_once() {
    for ((items, mine), theirs) in (0..5).cartesian_product(0..5).cartesian_product(0..5) {
        let game = open("bidding", &format!("{items},{mine},{theirs}"));
        assert_eq!(game.as_played().unwrap().measure(), game.measure(), "{}", game.position());
    }
}
