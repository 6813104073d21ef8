//! A script means the same on every run, and says where that is not what C++ would make of it.

use super::{open, refusal};
use crate::games::{Goal, Guess, Registry};

#[test]
fn unlike_things_are_never_compared_however_late_it_happens() {
    let atlas = Registry::built_in().atlas("nim").unwrap();
    let cases = [
        ("is_prime(n) == 1", "truth value"),
        ("0 != is_prime(n)", "truth value"),
        ("digits(11) > 1", "a list with a number"),
        ("digits(n) == 1", "a list with a number"),
        ("digits(n) < [1]", "a list with a list"),
        ("[n] == [true]", "truth value"),
        ("n == \"1\"", "a number with string"),
        ("n == ()", "has no value"),
        ("half(n) == 1", "has no value"),
        ("half(n) < 1", "has no value"),
        ("[].pop() == 1", "has no value"),
    ];
    for (comparison, reason) in cases {
        let guess =
            format!("fn half(m) {{ if m % 2 == 0 {{ m / 2 }} }} if n > 50 && {comparison} {{ 0 }} else {{ n }}");
        let said = refusal(Guess::read(&guess, &atlas).unwrap().test(&atlas, 100));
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
        "[].pop() == () && [5].pop() != ()",
        "let seen = [(), 3]; seen.contains(3) && seen[0] != 3",
    ];
    for claim in claims {
        let game = open(&format!("rule:if ({{ {claim} }}) {{ to(0); }} 1"));
        assert_eq!(game.evaluate(Goal::Value).unwrap().grundy, Some(1), "{claim}");
    }
}
