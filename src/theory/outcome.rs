//! Who wins, and how that is known.

use crate::text::Text;

/// The result for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Lose,
    Draw,
}

impl Outcome {
    pub fn wins_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Lose }
    }

    pub fn of_value(grundy: u64) -> Self {
        Self::wins_if(grundy != 0)
    }

    pub fn of_lead(lead: i128) -> Self {
        if lead == 0 { Self::Draw } else { Self::wins_if(lead > 0) }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Lose => "lose",
            Self::Draw => "draw",
        }
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Win => msg!("outcome-win"),
            Self::Lose => msg!("outcome-lose"),
            Self::Draw => msg!("outcome-draw"),
        }
    }
}

/// How a result is known. A sum is labelled by the greatest method among its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    Theorem,
    Period,
    Search,
}

impl Method {
    pub fn key(self) -> &'static str {
        match self {
            Self::Theorem => "theorem",
            Self::Period => "period",
            Self::Search => "search",
        }
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Theorem => msg!("method-theorem"),
            Self::Period => msg!("method-period"),
            Self::Search => msg!("method-search"),
        }
    }
}
