//! Comparisons that refuse what cannot be compared.
//!
//! Rhai's own take `is_prime(n) == 1` or `digits(n) > 1` for false, without a word. Only these six operators are
//! replaced, so that arithmetic keeps Rhai's fast path.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use rhai::{Array, Dynamic, Engine, Token};

use super::helpers::refuse;
use super::lexer::lex;
use super::run::Evaluated;
use crate::text::Text;

/// Rhai's own precedences.
const EQUALITY: u8 = 90;
const ORDER: u8 = 130;

pub type Holds = fn(Ordering) -> bool;

const OPERATORS: [(&str, u8, Holds); 6] = [
    ("==", EQUALITY, Ordering::is_eq),
    ("!=", EQUALITY, Ordering::is_ne),
    ("<", ORDER, Ordering::is_lt),
    ("<=", ORDER, Ordering::is_le),
    (">", ORDER, Ordering::is_gt),
    (">=", ORDER, Ordering::is_ge),
];

thread_local! {
    /// [`expects_nothing`] of the script that is running.
    pub static EXPECTS_NOTHING: Cell<bool> = const { Cell::new(false) };
}

pub fn register(engine: &mut Engine) -> Result<(), String> {
    for (symbol, precedence, holds) in OPERATORS {
        engine.disable_symbol(symbol).register_custom_operator(symbol, precedence)?;
        engine.register_fn(symbol, move |left: i64, right: i64| holds(left.cmp(&right)));
        engine.register_fn(symbol, move |left: char, right: char| holds(left.cmp(&right)));
        engine.register_fn(symbol, move |left: bool, right: bool| holds(left.cmp(&right)));
        engine.register_fn(symbol, move |left: Dynamic, right: Dynamic| {
            compare_others(&left, &right, precedence == EQUALITY).map(holds)
        });
    }
    register_equality::<Range<i64>>(engine);
    register_equality::<RangeInclusive<i64>>(engine);
    Ok(())
}

/// For a type that Rhai's own operators tell equal or not, and that has no order.
fn register_equality<T: PartialEq + Clone + Send + Sync + 'static>(engine: &mut Engine) {
    engine.register_fn("==", |left: T, right: T| left == right);
    engine.register_fn("!=", |left: T, right: T| left != right);
}

pub fn meaning(symbol: &str) -> Option<Holds> {
    OPERATORS.iter().find(|(known, ..)| *known == symbol).map(|&(.., holds)| holds)
}

/// Of two numbers, two characters or two truth values.
pub fn of_plain(left: &Dynamic, right: &Dynamic) -> Option<Ordering> {
    if let (Ok(left), Ok(right)) = (left.as_int(), right.as_int()) {
        return Some(left.cmp(&right));
    }
    if let (Ok(left), Ok(right)) = (left.as_char(), right.as_char()) {
        return Some(left.cmp(&right));
    }
    Some(left.as_bool().ok()?.cmp(&right.as_bool().ok()?))
}

/// Any two values of one kind.
pub fn compare(left: &Dynamic, right: &Dynamic) -> Evaluated<Ordering> {
    of_plain(left, right).map_or_else(|| compare_others(left, right, false), Ok)
}

/// A list, or a string as the list of its characters, so that a text field can be compared with `"abc"`.
pub fn as_list(value: &Dynamic) -> Option<Array> {
    let of_string = || Some(value.as_immutable_string_ref().ok()?.chars().map(Dynamic::from).collect());
    value.as_array_ref().map(|list| list.clone()).ok().or_else(of_string)
}

fn compare_others(left: &Dynamic, right: &Dynamic, is_equality: bool) -> Evaluated<Ordering> {
    let is_text = |value: &Dynamic| value.is_string() || value.is_char();
    if is_text(left) && is_text(right) {
        return Ok(left.to_string().cmp(&right.to_string()));
    }
    if let (Some(left), Some(right)) = (as_list(left), as_list(right)) {
        return compare_lists(&left, &right);
    }
    if left.is_unit() || right.is_unit() {
        if is_equality && EXPECTS_NOTHING.get() {
            return Ok(left.is_unit().cmp(&right.is_unit()));
        }
        return refuse(msg!("script-compares-nothing"));
    }
    refuse_unlike(left, right)
}

pub fn refuse_unlike<T>(left: &Dynamic, right: &Dynamic) -> Evaluated<T> {
    if left.is_bool() && right.is_int() || left.is_int() && right.is_bool() {
        return refuse(msg!("habit-truth"));
    }
    if left.is_char() && right.is_int() || left.is_int() && right.is_char() {
        return refuse(msg!("habit-letter"));
    }
    refuse(msg!("script-compares-unlike", left = kind(left), right = kind(right)))
}

fn kind(value: &Dynamic) -> Text {
    if value.is_int() {
        msg!("script-kind-number")
    } else if value.is_bool() {
        msg!("script-kind-truth")
    } else if value.is_array() {
        msg!("script-kind-list")
    } else if value.is_string() || value.is_char() {
        msg!("script-kind-text")
    } else {
        value.type_name().into()
    }
}

/// Whether the script writes `()` on purpose, as in `v.pop() == ()`. An input or a number is never nothing.
pub fn expects_nothing(source: &str, inputs: &[String]) -> bool {
    if !source.contains("()") {
        return false;
    }
    let is_never_nothing = |token: &Token| match token {
        Token::Identifier(name) => inputs.iter().any(|input| input == name.as_str()),
        other => matches!(other, Token::IntegerConstant(_)),
    };
    lex(source).iter().map(|lexeme| &lexeme.token).tuple_windows().any(|tokens| match tokens {
        (operand, Token::EqualsTo | Token::NotEqualsTo, Token::Unit) => !is_never_nothing(operand),
        // After a name, the brackets are those of a call.
        (_, before, Token::Unit) => !matches!(before, Token::Identifier(_)),
        _ => false,
    })
}

/// Item by item, as words are in a dictionary.
pub fn compare_lists(left: &[Dynamic], right: &[Dynamic]) -> Evaluated<Ordering> {
    for (one, other) in left.iter().zip(right) {
        let order = compare(one, other)?;
        if order.is_ne() {
            return Ok(order);
        }
    }
    Ok(left.len().cmp(&right.len()))
}
