//! What the registry holds for each name.

use super::definition::Definition;
use super::family::{Build, Family};
use crate::text::Text;

pub enum Entry {
    Native(&'static Family),
    Scripted(Box<Definition>),
}

impl Entry {
    pub(super) fn scripted(definition: Definition) -> Self {
        Self::Scripted(Box::new(definition))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Native(family) => family.name(),
            Self::Scripted(definition) => &definition.id,
        }
    }

    pub fn usage(&self) -> String {
        match self {
            Self::Native(family) => family.usage.to_owned(),
            Self::Scripted(definition) => definition.usage(),
        }
    }

    pub(super) fn takes_parameters(&self) -> bool {
        match self {
            Self::Native(family) => family.usage.contains(':'),
            Self::Scripted(definition) => definition.takes_parameters(),
        }
    }

    pub fn is_general(&self) -> bool {
        match self {
            Self::Native(family) => matches!(family.build, Build::General),
            Self::Scripted(definition) => definition.general.is_some(),
        }
    }

    pub fn summary(&self) -> Text {
        match self {
            Self::Native(family) => (family.summary)(),
            Self::Scripted(definition) => definition.summary(),
        }
    }

    /// Never empty.
    pub fn examples(&self) -> Vec<(String, String)> {
        match self {
            Self::Native(family) => {
                family.examples.iter().map(|&(game, position)| (game.to_owned(), position.to_owned())).collect()
            }
            Self::Scripted(definition) => definition.examples(),
        }
    }
}
