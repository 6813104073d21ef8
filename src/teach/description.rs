//! A game and its moves in words.

use crate::rules::Shape;
use crate::text::Text;

#[derive(Clone, Default)]
pub struct Description {
    /// The names of a general game's state, if that is two numbers, as the ends of an interval are.
    pub two_numbers: Option<[String; 2]>,
    pub name: Text,
    /// The moves. It must not name the game, since recognising it may be the question.
    pub rule: Text,
    /// What is known of the game, and what is open.
    pub note: Option<Text>,
    /// Its formula, if it has one.
    pub formula: Option<Text>,
    /// Why it has no Grundy value, where its kind of play does not say enough.
    pub why_no_value: Option<Text>,
    /// About a script that ran once, when the game was built.
    pub warnings: Vec<Text>,
}

/// A move in the notation, as it is shown. It can still be typed so.
pub(super) fn with_arrows(written: &str, shape: Shape) -> String {
    match shape {
        // A name of the user's own may hold anything.
        Shape::Fields => written.to_owned(),
        Shape::Numbers(1) => written.replace('>', " → ").replace(',', ", "),
        _ => written.replace('>', " → "),
    }
}
