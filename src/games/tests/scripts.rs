//! A script means the same on every run, and says where that is not what C++ would make of it.

use super::{Asking, open, refusal, registry};
use crate::analysis::{Conjecture, ValueTable};
use crate::games::Definition;
use crate::solve::Goal;
use crate::teach::Game;
use crate::text::Locale;
use crate::theory::Budget;

#[test]
fn unlike_things_are_never_compared_however_late_it_happens() {
    let table = ValueTable::named(&registry(), "nim").unwrap();
    let cases = [
        ("is_prime(n) == 1", "truth value"),
        ("0 != is_prime(n)", "truth value"),
        ("digits(11) > 1", "a list with a number"),
        ("digits(n) == 1", "a list with a number"),
        ("digits(n) < [[1]]", "a number with a list"),
        ("[n] == [true]", "truth value"),
        ("n == \"1\"", "a number with a text"),
        ("n == ()", "has no value"),
        ("half(n) == 1", "has no value"),
        ("half(n) < 1", "has no value"),
        ("[].pop() == 1", "has no value"),
        ("(switch is_prime(n) { 1 => true, _ => false })", "truth value"),
        ("(switch (n + 1) % 2 { true => { false } _ => true })", "truth value"),
        ("(switch digits(n) { 0 | 1 => true, 2..9 if n > 3 => true, _ => false })", "a list with a number"),
    ];
    for (comparison, reason) in cases {
        let guess =
            format!("fn half(m) {{ if m % 2 == 0 {{ m / 2 }} }} if n > 50 && {comparison} {{ 0 }} else {{ n }}");
        let said = {
            let conjecture = Conjecture::read(&guess, table.naming.names(), table.allowance()).unwrap();
            refusal(conjecture.test_table(&table, 100, &Budget::default()).fault.map_or(Ok(()), Err))
        };
        assert!(said.contains("at 51") && said.contains(reason) && said.contains("column"), "{comparison}: {said}");
    }
}

#[test]
fn like_things_are_compared_with_the_usual_precedence() {
    let claims = [
        "1 < 2 && 2 <= 2 && 3 > -2 && 2 >= 2 && 1 != 2 && !(1 == 2) && -1 == 0 - 1",
        "1 + 1 < 3 == 2 * 2 > 3 && true != false && false < true",
        "[1, [2]] == [1, [2]] && [1] != [1, 2] && 2 in [1, 2] && [3, 4].index_of(4) == 1",
        "\"ab\" < \"b\" && 'a' == \"a\"",
        "let a = switch n { 1 => switch n > 0 { true => 7, _ => 0 }, _ => 0 }; a == 7",
        "let a = switch [].pop() { 1 => 0, _ => 1 }; let b = switch n { true => 0, 1 => 1 }; a + b == 2",
        "let a = switch if n > 0 { 1 } else { 2 } { 1 => 7, _ => 0 }; a == 7",
        "(0..n) == (0..1) && (0..n) != (0..2) && (1..=n) == (1..=1) && (1..=n) != (0..=1)",
        "[].pop() == () && [5].pop() != ()",
        "let seen = [(), 3]; seen.contains(3) && seen[0] != 3",
    ];
    for claim in claims {
        let game = open(&format!("rule:if ({{ {claim} }}) {{ to(0); }} 1"));
        assert_eq!(game.evaluate(Goal::Value).unwrap().grundy, Some(1), "{claim}");
    }
}

/// The value of a heap under a rule, and the warnings.
fn solved(script: &str, heap: &str) -> (u64, Vec<String>) {
    let registry = registry();
    let value = registry.open(&format!("rule:{script}"), heap).unwrap().evaluate(Goal::Value).unwrap().grundy.unwrap();
    (value, registry.warnings().iter().map(|(_, warning)| Locale::default().say(warning)).collect())
}

/// Whether the claim holds, and the warnings.
fn claimed(claim: &str) -> (bool, Vec<String>) {
    let (value, warnings) = solved(&format!("let v = [4, 5, 6];\nif ({{ {claim} }}) {{ to(0); }}"), "1");
    (value == 1, warnings)
}

#[test]
fn what_cpp_reads_otherwise_keeps_its_meaning_and_gets_a_warning() {
    let cases = [
        ("2*(2+1)>>1 == 2", "read as 2 * ((2+1) >> 1), where C++ would read (2 * (2+1)) >> 1"),
        ("1 << 3 - 1 == 7", "read as (1 << 3) - 1, where C++ would read 1 << (3 - 1)"),
        ("max(0, v[0] + v[2] >> 1) == 7", "v[0] + (v[2] >> 1), where C++ would read (v[0] + v[2]) >> 1"),
        ("(1 | 2 ^ 1) == 2", "(1 | 2) ^ 1, where C++ would read 1 | (2 ^ 1)"),
        ("false && true ^ true", "(false && true) ^ true, where C++ would read false && (true ^ true)"),
        ("v.map(|x| x - 2 >> 1) == [3, 4, 5]", "x - (2 >> 1), where C++ would read (x - 2) >> 1"),
        ("v[-1] == 6", "write v[v.len() - 1]"),
        ("v[n - 1] == 4 && v[n - 3] == 5", "The index -2 counts from the end"),
        ("v[n - 2] = 9; v == [4, 5, 9]", "The index -1 counts from the end"),
        ("010 == 10", "read as 10, where C++ would read it as octal"),
        ("true /* a /* b */ && false /* c */ */", "Comments nest"),
    ];
    for (claim, words) in cases {
        let (holds, warnings) = claimed(claim);
        assert!(holds, "{claim}");
        assert!(
            matches!(&warnings[..], [only] if only.contains(words) && only.contains("Line 2")),
            "{claim}: {warnings:?}"
        );
    }
    let (value, warnings) = solved("/* a /* b */ to(n - 1);", "1");
    assert!(value == 0 && warnings[0].contains("Comments nest"));
    assert!(solved("to(n - 1); /* a", "1").1[0].contains("never closed"));
}

/// The explorer compiles a rule after every key.
#[test]
fn every_beginning_of_a_script_is_refused_or_runs() {
    let script = "let v = [n]; /* a /* b */ */ // c\nlet s = `${n}` + \"d\" + 'e'; to(switch v[n - 3] { 1 => 0, _ => n - 1 }); v.pop() == ()";
    let runs = |end: &usize| {
        let game = registry().open(&format!("rule:{}", &script[..*end]), "3");
        game.and_then(|game| game.evaluate(Goal::Value)).is_ok()
    };
    let ends: Vec<usize> = (1..=script.len()).filter(runs).collect();
    assert!(ends.contains(&(script.find("/*").unwrap() + 2)) && !ends.contains(&script.find(']').unwrap()), "{ends:?}");
}

#[test]
fn what_cpp_reads_alike_gets_no_warning() {
    let claims = [
        "(2 * (2 + 1)) >> 1 == 3 && 1 << (3 - 1) == 4 && (1 ^ 2 | 1) == 3 && 2 ** 3 ** 2 == 512",
        "1 + 2 * 3 - 4 / 2 % 3 == 5 || n >> 1 < n << 1",
        "v.map(|x| x ^ 1) == [5, 4, 7] && v.reduce(|a, x| a | x, 0) == 7",
        "v[v.len() - 1] == 6 && [-1][0] == -1 && v[v[0] - 3] == 5 && 6[0..2] == 2",
        "let t = 0; for i in 0..n << 1 { t += 1; } t == 2 && 0x10 == 16 && 07 == 7 /* 010 */ // /* /*\n",
    ];
    for claim in claims {
        assert_eq!(claimed(claim), (true, Vec::new()), "{claim}");
    }
}

#[test]
fn watching_an_index_does_not_move_the_place_of_an_error() {
    let game = open("rule:let v = [1, 0]; to(v[n] / v[n]); 1");
    let said = refusal(game.evaluate(Goal::Value));
    assert!(said.contains("column 25 of the script: let v = [1, 0]; to(v[n] / v[n]);"), "{said}");
}

#[test]
fn a_move_that_zeros_are_denied_is_told_of_once_play_meets_them() {
    let counting_up = "for t in 1..=10 { if n+t<=100 { to(n+t); } }";
    let (value, warnings) = solved(counting_up, "0");
    assert!(value == 0 && warnings[0].contains("would move from 0 to 1"), "{warnings:?}");
    assert_eq!(solved(counting_up, "2"), (10, Vec::new()));
    assert!(solved("if n == 0 { to(7); } else if n < 7 { to(n - 1); }", "2").1[0].contains("from 0 to 7"));
    for script in ["to(n - 1);", "to(n / 2);", "for t in 1..=n { to(n - t); }"] {
        assert_eq!(solved(script, "3").1, [""; 0], "{script}");
    }
}

#[test]
fn a_failure_that_the_result_does_without_is_still_told_of() {
    let game = |moves: &str, outcome: &str| Definition {
        id: "own".to_owned(),
        state: vec!["n".to_owned()],
        moves: Some(moves.to_owned()),
        outcome: Some(outcome.to_owned()),
        ..Definition::default()
    };
    for faulty in
        [game("to(n - 1);", "n % (2 + n / (99 - n) * 0) == 1"), game("to(n - 1 + 0 / (99 - n));", "n % 2 == 1")]
    {
        let registry = registry().with_own(vec![faulty]);
        let game = registry.open("own", "99").unwrap();
        assert_eq!(game.evaluate(Goal::Outcome).unwrap().outcome, crate::theory::Outcome::Win);
        game.winning_moves(1).unwrap();
        let said = Locale::default().say(&registry.warnings()[0].1);
        assert!(said.contains("at 99") && said.contains("Division by zero"), "{said}");
    }
}

#[test]
fn a_cell_that_fails_never_shows_as_zero() {
    let faulty = Definition {
        id: "own".to_owned(),
        state: vec!["n".to_owned()],
        moves: Some("to(n - 1);".to_owned()),
        value: Some("n % 2 + 0 / (35 - n)".to_owned()),
        ..Definition::default()
    };
    let registry = registry().with_own(vec![faulty]);
    assert!(refusal(ValueTable::named(&registry, "own").unwrap().values(40, &Budget::default())).contains("at 35"));
    let tables =
        registry.open("own", "37").unwrap().solve(Goal::Value, &Budget::default()).unwrap().tables(&Budget::default());
    assert!(refusal(tables[0].1.fill(&Budget::default())).contains("at 35"));
}

#[test]
fn a_variable_outside_a_function_is_not_called_undeclared() {
    let said = |script: &str| {
        refusal(registry().open(&format!("rule:{script}"), "5").and_then(|game| game.evaluate(Goal::Value)))
    };
    for script in ["to([1, 2].filter(|x| x < n));", "let k = 2; to([1].map(|x| x * k));", "fn f(x) { x + n } f(1);"] {
        assert!(said(script).contains("sees only its own arguments"), "{script}: {}", said(script));
    }
    for script in ["to([1].map(|x| x * m));", "fn f(x) { x } for k in 0..2 { } { let j = 1; } to(j);"] {
        assert!(said(script).contains("is not a variable"), "{script}: {}", said(script));
    }
}

#[test]
fn a_list_that_becomes_empty_stays_empty_and_has_no_move() {
    let ends = Definition {
        id: "ends".to_owned(),
        state: vec!["v".to_owned()],
        is_whole: true,
        moves: Some("let rest = v; rest.pop(); to(rest); if v[0] > 1 { v.shift(); v.pop(); to(v); }".to_owned()),
        ..Definition::default()
    };
    let registry = registry().with_own(vec![ends]);
    let value = |position| registry.open("ends", position).unwrap().evaluate(Goal::Value).unwrap().grundy.unwrap();
    assert_eq!(["[]", "0", "1 1", "2 1", "1 1 1", "[] + nim 3"].map(value), [0, 1, 0, 2, 1, 3]);
    let game = registry.open("ends", "2 1").unwrap();
    let winning = game.winning_moves(9).unwrap().listed.remove(0);
    assert_eq!([game.write_move(&winning), game.position_after(&winning)], ["[]", "[]"]);
    assert_eq!(game.read_move("[]").as_ref(), Ok(&winning));
    let derive = |game: &Game| game.solve(Goal::Outcome, &Budget::default())?.derive(&Budget::default());
    assert!(derive(&game).is_ok() && derive(&game.after(&winning)).is_ok());
    assert!(refusal(registry.open("nim", "[]")).contains("needs a position"));
}

#[test]
fn a_slip_in_a_script_gets_its_own_advice() {
    assert!(solved("for i in 1..=n { n - i }", "3").1[0].contains("never calls"));
    for (script, words) in
        [("let f = |x| x - 1; to(f(n));", "f.call("), ("let v = [1, true]; v.sort(); to(0);", "sorted")]
    {
        let said = refusal(open(&format!("rule:{script} 3")).evaluate(Goal::Value));
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(solved("let f = |x| x - 1; to(f.call(n));", "3"), (1, Vec::new()));
    let take = Some("[]".to_owned());
    let empty = Definition { id: "own".to_owned(), state: vec!["n".to_owned()], take, ..Definition::default() };
    assert!(refusal(registry().with_own(vec![empty]).open("own", "3")).contains("no amounts"));
}
