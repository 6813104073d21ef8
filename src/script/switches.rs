//! Refuses a `switch` on a value of another kind than its cases. Rhai would take the default case without a word.
//!
//! The value is passed through an operator that compares it with a sample of the cases' kind.

use itertools::Itertools;
use rhai::{Dynamic, Engine, Token};

use super::comparisons::{as_list, refuse_unlike};
use super::indexes::LOOSEST;
use super::lexer::{Lexeme, lex};

const OPERATOR: &str = "switched_like";
const NUMBER_MARK: &str = " switched_like 0 ";
const TRUTH_MARK: &str = " switched_like true ";
const STRING_MARK: &str = " switched_like \"\" ";
const LETTER_MARK: &str = " switched_like ' ' ";
pub const MARKS: [&str; 4] = [NUMBER_MARK, TRUTH_MARK, STRING_MARK, LETTER_MARK];

pub fn register(engine: &mut Engine) -> Result<(), String> {
    engine.register_custom_operator(OPERATOR, LOOSEST)?;
    engine.register_fn(OPERATOR, |value: Dynamic, sample: Dynamic| {
        // The default case is the usual way to handle nothing, as from the `pop` of an empty list.
        if value.is_unit() || value.type_id() == sample.type_id() { Ok(value) } else { refuse_unlike(&value, &sample) }
    });
    // A character, a string and a text are alike in a comparison, so they are here too.
    engine.register_fn(OPERATOR, |value: Dynamic, _: &str| spelling(&value).map_or(value, Dynamic::from));
    engine.register_fn(OPERATOR, |value: Dynamic, _: char| {
        spelling(&value).and_then(|word| word.chars().exactly_one().ok()).map_or(value, Dynamic::from)
    });
    Ok(())
}

fn spelling(value: &Dynamic) -> Option<String> {
    let of_list = || as_list(value)?.iter().map(|letter| letter.as_char().ok()).collect();
    value.as_char().ok().map(String::from).or_else(of_list)
}

/// The script with a mark before the cases of every `switch` whose cases are all of one kind.
pub fn marked(source: &str) -> String {
    let lexemes = lex(source);
    let switches = lexemes.iter().positions(|lexeme| lexeme.token == Token::Switch);
    let marks = switches.filter_map(|place| mark_of(&lexemes[place + 1..]));
    let mut marked = source.to_owned();
    for (offset, mark) in marks.sorted().rev() {
        marked.insert_str(offset, mark);
    }
    marked
}

/// Where the cases of a `switch` start, and the mark for them, from what follows its keyword.
fn mark_of(rest: &[Lexeme]) -> Option<(usize, &'static str)> {
    let (mut depth, mut start, mut marks) = (0_usize, None, Vec::new());
    // The first braces may be those of an `if` in the value.
    let mut has_cases = false;
    for (before, lexeme) in rest[..1].iter().chain(rest).tuple_windows() {
        match (&before.token, &lexeme.token) {
            (_, Token::LeftBrace | Token::LeftParen | Token::LeftBracket | Token::MapStart) => {
                if depth == 0 && lexeme.token == Token::LeftBrace {
                    start = Some(lexeme.start);
                }
                depth += 1;
            }
            (_, Token::RightBrace) if depth == 1 && start.is_some() => break,
            (_, Token::RightBrace | Token::RightParen | Token::RightBracket) => depth = depth.checked_sub(1)?,
            (_, Token::DoubleArrow) if depth == 1 => has_cases = true,
            // A case's own value comes first, after the brace or the case before it.
            (Token::LeftBrace | Token::Comma | Token::RightBrace, case) if depth == 1 && start.is_some() => {
                match case {
                    Token::IntegerConstant(_) => marks.push(NUMBER_MARK),
                    Token::True | Token::False => marks.push(TRUTH_MARK),
                    Token::StringConstant(_) => marks.push(STRING_MARK),
                    Token::CharConstant(_) => marks.push(LETTER_MARK),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    Some((start.filter(|_| has_cases)?, marks.into_iter().all_equal_value().ok()?))
}
