//! A linked script has to do just what Rhai does with it as it was parsed.

use std::sync::Arc;

use itertools::Itertools;
use rhai::{Array, Dynamic, Scope};

use super::dialect::Dialect;
use super::evaluator::Evaluator;
use super::host::parse;
use super::run::{Evaluated, MOVING, Moving};
use super::turns::{PLAYING, Playing};
use super::{faults, indexes};
use crate::rules::fields::{Field, FieldType, Ranges};
use crate::rules::{Listing, Shape, Turns};
use crate::theory::Allowance;

/// `X` and `Y` stand for each of the operands in turn.
const FORMS: [&str; 32] = [
    "X == Y",
    "X <= Y",
    "if X > Y { 1 }",
    "X in Y",
    "let v = X; count(v, Y)",
    "let v = X; [sum(v), Y]",
    "let v = X; min(v) + max(v) + xor(v) + len(v) + max(v, Y)",
    "let v = X; without(v, Y)",
    "let v = X; changed(v, n - 2, Y) + changed(rows, Y, X)",
    "let v = X; v.len() + Y",
    "let v = X; if v.len() { Y }",
    "let v = X; for i in v.len() { Y; }",
    "let v = X; v?.len()",
    "let v = X; call(v.len())",
    "let v = X; let i = Y; v[i].len()",
    "let v = X; v[Y] = 5; v",
    "let v = X; v[v.len() - 1] + Y",
    "given[X] + rows[Y][0]",
    "to(X)",
    "to(X, Y)",
    "to(X, Y, 1, 2, 3, 4, 5, 6, 7)",
    "let v = X; to(v, Y); v",
    "let v = X; to(v, v.pop())",
    "let v = X; to(v + [], v.pop())",
    "to(a, X).gain(Y)",
    "to(X, 1).gain(given[Y]).gain(2)",
    "let m = if n > 0 { to(a, X) }; m.gain(Y)",
    "to(a, { n += 1; n }).gain({ n *= 5; n }); to(a, n)",
    "fn to(p, q) { [p, q] } fn len() { 9 } [to(X, Y), a.len()]",
    "switch n { 3 if X < Y => to(a, 1), _ => to(a, 2) }",
    "let i = 0; while i < 2 { i += 1; if X != Y { return i; } } do { win(); } while i < 9; 7",
    "a.map(|item| item < X) + [Y]",
];
const OPERANDS: [&str; 16] = [
    "1",
    "n",
    "(n - 4)",
    "(1 / 0)",
    "true",
    "'c'",
    "\"ac\"",
    "()",
    "a",
    "given",
    "rows",
    "[]",
    "['c', 1]",
    "(0..2)",
    "#{len: || 4}",
    "{ let big = [0, 0]; big[0] = filled(15000, 0); big[1] = big[0]; big }",
];

fn variables() -> Scope<'static> {
    let list = |numbers: &[i64]| Dynamic::from_array(numbers.iter().map(|&number| number.into()).collect());
    let rows: Array = vec![list(&[1]), list(&[2, 3])];

    let mut scope = Scope::new();
    scope.push_constant_dynamic("given", list(&[3, 1, 4])).push_constant("rows", rows);
    scope.push_dynamic("a", list(&[1, 2])).push("n", 3_i64);
    scope
}

fn field(name: &str, kind: FieldType) -> Field {
    Field { name: name.into(), kind, is_given: false, start: None, ranges: Ranges::default(), look: None, on: None }
}

/// The result or the error with its place, the moves, and the index that would be warned of.
fn effects(source: &str, evaluate: impl Fn(&mut Scope<'_>) -> Evaluated<Dynamic>) -> String {
    let state = Arc::from([field("a", FieldType::List), field("n", FieldType::Int)]);
    let allowance = Allowance::default();
    PLAYING.set(Some(Playing { state, mover: None, allowance, sought: None, turns: Turns::default(), numbers: 0 }));
    MOVING.set(Some(Moving { listing: Listing::default(), shape: Shape::Numbers(1), sought: None }));

    let result = evaluate(&mut variables()).map_err(|error| faults::of_run(&error, source));
    let turns = PLAYING.take().unwrap().turns.moves.into_iter().map(|turn| (turn.leaves, turn.gain)).collect_vec();
    let options = MOVING.take().unwrap().listing.into_listed(None).options;
    format!("{result:?} {turns:?} {options:?} {:?}", indexes::NEGATIVE.take())
}

#[test]
fn linking_changes_no_result_move_error_or_place() {
    let names = ["given", "rows", "a", "n"].map(String::from);
    let mut compared = 0;

    for (form, x, y) in itertools::iproduct!(FORMS, OPERANDS, OPERANDS) {
        let written = form.replace('X', x).replace('Y', y);
        for (source, dialect) in [(indexes::marked(&written), Dialect::Fields), (written, Dialect::Numbers)] {
            let Ok(ast) = parse(&source, &names, dialect) else { continue };
            let (engine, linked) = (dialect.engine().unwrap(), Evaluator::new(ast.clone(), dialect));

            let expected = effects(&source, |scope| engine.eval_ast_with_scope(scope, &ast));
            assert_eq!(effects(&source, |scope| linked.evaluate(engine, scope)), expected, "{source}");
            compared += 1;
        }
    }
    assert!(compared > 10_000, "{compared}");
}
