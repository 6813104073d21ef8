//! What some kinds of question need beyond a position. It is plain text, so that the log can keep it.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Random;
use crate::text::Text;

/// How many quantities, or techniques, there are to choose from.
pub const CHOICES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// A script that is true of the symmetric positions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mirror: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub quantities: Vec<Quantity>,
    /// The one that solves the statement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<String>,
    /// In a puzzle, those that do not solve it. In a question, the choices, with the right one among them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub techniques: Vec<String>,
    /// How the starting positions are made of the position's parts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quantity {
    /// In English and in Chinese.
    pub name: [String; 2],
    pub script: String,
}

impl Quantity {
    pub fn name(&self) -> Text {
        Text::Bilingual(self.name[0][..].into(), self.name[1][..].into())
    }
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Draws the choices of one question, in a random order.
    pub(super) fn shuffled(mut self, random: &mut Random) -> Self {
        self.quantities.shuffle(random);
        self.techniques.shuffle(random);
        self.techniques.truncate(CHOICES - 1);
        self.techniques.extend(self.technique.clone());
        self.techniques.shuffle(random);
        self
    }
}
