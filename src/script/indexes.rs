//! Notices an index that turns out negative, as `v[i - 1]` does at 0. Rhai counts it from the end of the list.
//!
//! Rhai has no hook for an index, so each is passed through an operator that only looks at it.

use std::cell::Cell;

use itertools::Itertools;
use rhai::{Dynamic, Engine, NativeCallContext, Position, Token};

use super::lexer::{ends_operand, lex};

pub const OPERATOR: &str = "watched_index";
/// The least precedence that is parsed: 1 is that of a whole expression.
pub const LOOSEST: u8 = 2;
/// What is written after each index. The operator binds more loosely than any other.
pub const MARK: &str = " watched_index 0";

thread_local! {
    /// The first negative index since this was last taken.
    pub static NEGATIVE: Cell<Option<(i64, Position)>> = const { Cell::new(None) };
}

pub fn register(engine: &mut Engine) -> Result<(), String> {
    engine.register_custom_operator(OPERATOR, LOOSEST)?;
    engine.register_fn(OPERATOR, |context: NativeCallContext<'_>, index: i64, _: i64| {
        watch(index, context.call_position());
        index
    });
    engine.register_fn(OPERATOR, |range: Dynamic, _: i64| range);
    Ok(())
}

pub fn watch(index: i64, position: Position) {
    if index < 0 && NEGATIVE.get().is_none() {
        NEGATIVE.set(Some((index, position)));
    }
}

/// The script with [`MARK`] after every index that is more than a plain number.
pub fn marked(source: &str) -> String {
    let lexemes = lex(source);
    let mut marked = String::new();
    let mut copied = 0;
    let mut is_index = Vec::new();
    if lexemes[0].token == Token::LeftBracket {
        is_index.push(false);
    }
    for (place, (before, lexeme)) in lexemes.iter().tuple_windows().enumerate() {
        if lexeme.token == Token::LeftBracket {
            is_index.push(ends_operand(&before.token));
        }
        if lexeme.token == Token::RightBracket && is_index.pop() == Some(true) {
            let is_plain =
                matches!(before.token, Token::IntegerConstant(_)) && lexemes[place - 1].token == Token::LeftBracket;
            if !is_plain {
                marked.push_str(&source[copied..lexeme.start]);
                marked.push_str(MARK);
                copied = lexeme.start;
            }
        }
    }
    marked + &source[copied..]
}
