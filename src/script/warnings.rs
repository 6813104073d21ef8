//! What a script's text means here, where a C++ programmer would expect something else.

use itertools::Itertools;
use rhai::{Position, Token};

use super::faults::place;
use super::lexer::{Lexeme, ends_operand, lex, lex_with_comments};
use super::precedence;
use crate::text::Text;

type Warning = (Position, Text);

pub fn of_source(source: &str) -> Vec<Text> {
    let (comments, lexemes): (Vec<_>, Vec<_>) = lex_with_comments(source).into_iter().partition(Lexeme::is_comment);
    let mut warnings: Vec<Warning> = precedence::differences(source, &lexemes)
        .into_iter()
        .map(|found| (found.position, msg!("script-warn-brackets", here = found.here, cpp = found.in_cpp)))
        .collect();
    warnings.extend(lexemes.iter().tuple_windows().filter_map(negative_index));
    warnings.extend(lexemes.iter().filter_map(|lexeme| leading_zero(lexeme, source)));
    warnings.extend(comments.iter().filter_map(runaway_comment));
    warnings.sort_by_key(|(position, _)| *position);
    warnings.into_iter().map(|(position, words)| words.then_maybe(place(position, source))).collect()
}

/// `return true` in a general game's moves, where it decides nothing. A function of the script's own may mean it.
pub fn returned_truth(source: &str) -> Option<Text> {
    let lexemes = lex(source);
    if lexemes.iter().any(|lexeme| lexeme.token == Token::Fn) {
        return None;
    }
    let is_truth = |lexeme: &Lexeme| matches!(lexeme.token, Token::True | Token::False);
    let (found, _) = lexemes.iter().tuple_windows().find(|(one, next)| one.token == Token::Return && is_truth(next))?;
    Some(msg!("script-warn-return").then_maybe(place(found.position, source)))
}

pub fn counts_from_end(index: i64) -> Text {
    msg!("script-warn-index", index = index.to_string(), back = index.unsigned_abs())
}

fn negative_index((list, open, index, close): (&Lexeme, &Lexeme, &Lexeme, &Lexeme)) -> Option<Warning> {
    match (&open.token, &index.token, &close.token) {
        (Token::LeftBracket, &Token::IntegerConstant(number @ ..0), Token::RightBracket)
            if ends_operand(&list.token) =>
        {
            Some((index.position, counts_from_end(number)))
        }
        _ => None,
    }
}

fn leading_zero(lexeme: &Lexeme, source: &str) -> Option<Warning> {
    let Token::IntegerConstant(number) = lexeme.token else { return None };
    let digits = source[lexeme.start..].trim_start_matches('-');
    let looks_octal = matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..]) && number.unsigned_abs() > 7;
    looks_octal.then(|| (lexeme.position, msg!("script-warn-octal", number = number.to_string())))
}

fn runaway_comment(lexeme: &Lexeme) -> Option<Warning> {
    let Token::Comment(comment) = &lexeme.token else { return None };
    let inside = comment.strip_prefix("/*")?;
    if inside.contains("/*") {
        return Some((lexeme.position, msg!("script-warn-comment")));
    }
    (!inside.ends_with("*/")).then(|| (lexeme.position, msg!("script-warn-open-comment")))
}
