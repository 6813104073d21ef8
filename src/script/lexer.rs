//! A script's tokens with their places, for what has to be read from its text.

use std::sync::LazyLock;

use rhai::{Engine, Position, Token};

/// It has none of our operators, so every token keeps its standard name.
static PLAIN_ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new_raw);

pub struct Lexeme {
    pub token: Token,
    pub position: Position,
    /// In bytes, from the start of the script.
    pub start: usize,
}

impl Lexeme {
    pub fn is_comment(&self) -> bool {
        matches!(self.token, Token::Comment(_))
    }
}

/// Without the comments. The last token is the end of the script.
pub fn lex(source: &str) -> Vec<Lexeme> {
    lex_with_comments(source).into_iter().filter(|lexeme| !lexeme.is_comment()).collect()
}

pub fn lex_with_comments(source: &str) -> Vec<Lexeme> {
    let inputs = [source];
    let (mut tokens, _) = PLAIN_ENGINE.lex(&inputs);
    tokens.state.include_comments = true;
    let mut lexemes = Vec::new();
    while let Some((token, position)) = tokens.next() {
        // Only the parser can follow a string with code in it.
        if matches!(token, Token::EOF | Token::LexError(_) | Token::InterpolatedString(_)) {
            break;
        }
        lexemes.push(Lexeme { token, position, start: offset(source, position) });
        // A comment that is still open has run to the end, and Rhai would go on giving empty ones for ever.
        if tokens.state.comment_level > 0 {
            break;
        }
    }
    lexemes.push(Lexeme { token: Token::EOF, position: Position::NONE, start: source.len() });
    lexemes
}

fn offset(source: &str, position: Position) -> usize {
    let line = position.line().unwrap_or(1);
    let column = position.position().unwrap_or(1);
    let line_start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
    line_start + source[line_start..].chars().take(column - 1).map(char::len_utf8).sum::<usize>()
}

/// Whether an operator or an index can follow it.
pub fn ends_operand(token: &Token) -> bool {
    matches!(
        token,
        Token::Identifier(_)
            | Token::IntegerConstant(_)
            | Token::StringConstant(_)
            | Token::CharConstant(_)
            | Token::True
            | Token::False
            | Token::Unit
            | Token::RightParen
            | Token::RightBracket
    )
}
