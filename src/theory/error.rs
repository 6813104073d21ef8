//! Why the engine gave no result. It becomes a sentence only where it is shown.

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The rules do not allow it: a move, a position, or a question that has no meaning in this game.
    Illegal(Text),
    /// It is beyond a limit of the game's own, which no budget changes.
    TooLarge(Text),
    /// A rule failed, went round in a circle or grew without end.
    FaultyRule(Text),
    /// The steps that the caller allowed are spent.
    OverBudget,
    /// The user stopped it.
    Cancelled,
}

impl Error {
    /// Whether it came from the budget, and so says nothing about the position.
    pub fn is_interruption(&self) -> bool {
        matches!(self, Self::OverBudget | Self::Cancelled)
    }

    /// The same kind of error, told in other words. An interruption has only its own.
    pub fn reworded(self, reword: impl FnOnce(Text) -> Text) -> Self {
        match self {
            Self::Illegal(reason) => Self::Illegal(reword(reason)),
            Self::TooLarge(reason) => Self::TooLarge(reword(reason)),
            Self::FaultyRule(reason) => Self::FaultyRule(reword(reason)),
            Self::OverBudget | Self::Cancelled => self,
        }
    }
}

impl From<Error> for Text {
    fn from(error: Error) -> Self {
        match error {
            Error::Illegal(reason) | Error::TooLarge(reason) | Error::FaultyRule(reason) => reason,
            Error::OverBudget => msg!("work-too-much"),
            Error::Cancelled => msg!("work-stopped"),
        }
    }
}
