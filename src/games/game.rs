//! What the trainer sees of any game.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::impartial::Leaves;
use super::{PositionTable, ValueTable, WrongMethodResult};
use crate::explain::{Board, Derivation, Page};
use crate::text::{Fallible, Text};
use crate::theory::{Method, Outcome};

/// Only a [`Game`] makes one, so a move never has to be checked again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// Each part that changes, in order, and what is left of it.
    pub(super) changes: SmallVec<[(usize, Leaves); 1]>,
}

impl Move {
    pub(super) fn in_part(part: usize, leaves: Leaves) -> Self {
        Self { changes: smallvec![(part, leaves)] }
    }
}

pub type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub outcome: Outcome,
    /// `None` where the game has no Grundy value, or only its outcome is within reach.
    pub grundy: Option<u64>,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Class(Class),
    /// What the player to move scores, less what the other does.
    Score(i64),
    /// The fewest leaves to flip for the outcome to change.
    Fragility(u64),
}

/// Who wins a game in which Left and Right have different moves or aims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Left,
    Right,
    Next,
    Previous,
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Next, Self::Previous];

    /// From whether Left, and whether Right, wins by starting.
    pub fn of(wins_first: [bool; 2]) -> Self {
        match wins_first {
            [true, false] => Self::Left,
            [false, true] => Self::Right,
            [true, true] => Self::Next,
            [false, false] => Self::Previous,
        }
    }

    pub fn key(self) -> &'static str {
        ["L", "R", "N", "P"][self as usize]
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Left => msg!("class-left"),
            Self::Right => msg!("class-right"),
            Self::Next => msg!("class-next"),
            Self::Previous => msg!("class-previous"),
        }
    }
}

impl Measure {
    pub fn in_words(self) -> Text {
        match self {
            Self::Class(class) => class.in_words(),
            Self::Score(score) => msg!("measure-score", score = score.to_string()),
            Self::Fragility(flips) => msg!("measure-fragility", flips),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct WinningMoves {
    /// Empty in spite of a win where no move could be found or written down.
    pub listed: Vec<Move>,
    /// `None` where there are too many to count.
    pub count: Option<u64>,
}

/// What has to be found. A theorem that gives only the outcome is quicker, but will not do for the value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Value,
    Outcome,
}

/// A position together with its rules.
pub trait Game: Send + Sync {
    /// The game in the notation, such as `subtraction:1,3,4`.
    fn spec(&self) -> String;
    /// The position in the notation.
    fn position(&self) -> String;
    /// The same for positions that differ only in the order of their parts.
    fn identity(&self) -> String;
    fn part_count(&self) -> usize;
    fn can_be_drawn(&self) -> bool;

    /// Whether every part has a twin, so that each move can be answered by copying it.
    fn is_mirrored(&self) -> bool {
        false
    }

    /// False where a turn needs the opponent's choice too, so that no move can be named.
    fn has_plain_moves(&self) -> bool {
        true
    }

    /// Says why its moves cannot be asked for or played, if they cannot.
    fn ensure_playable(&self) -> Fallible<()>;

    /// What a game without Grundy values is solved by, beyond its outcome.
    fn measure(&self) -> Option<Measure> {
        None
    }

    fn outcome_in_words(&self, outcome: Outcome) -> Text {
        match (outcome, self.measure()) {
            (Outcome::Draw, Some(Measure::Score(_))) => msg!("outcome-level"),
            _ => outcome.in_words(),
        }
    }

    /// In a scoring game, the moves that get the best score.
    fn best_moves(&self) -> Option<Vec<Move>> {
        None
    }

    fn evaluate(&self, goal: Goal) -> Fallible<Evaluation>;
    /// Counts the winning moves, and lists up to `most` of them.
    fn winning_moves(&self, most: usize) -> Fallible<WinningMoves>;

    /// Lazily, since a heap may have 10^18.
    fn moves(&self) -> Moves<'_>;
    fn after(&self, chosen: &Move) -> Arc<dyn Game>;

    /// The position after a move, in the notation.
    fn position_after(&self, chosen: &Move) -> String {
        self.after(chosen).position()
    }

    fn read_move(&self, typed: &str) -> Fallible<Move>;
    /// As in `7>2,4`, or with the part's letter where its numbers would not single it out.
    fn write_move(&self, chosen: &Move) -> String;
    /// As in `A>2,4`.
    fn label_move(&self, chosen: &Move) -> String;
    /// The move in words, with or without the letters of its parts.
    fn describe_move(&self, chosen: &Move, with_labels: bool) -> Text;
    /// How a move is typed, with examples.
    fn move_forms(&self) -> Text;
    fn picker(&self) -> &dyn Picker;

    /// `selected` is one of the picker's handles.
    fn board(&self, selected: Option<usize>, preview: Option<&Move>) -> Board;
    fn tables(&self, goal: Goal) -> Vec<PositionTable>;
    /// One line of arithmetic that gives the result, such as `g(7) ⊕ g(4) = 2 ⊕ 1 = 3`.
    fn summary(&self, goal: Goal) -> Option<Summary>;
    fn derive(&self, goal: Goal) -> Fallible<Derivation>;
    /// Which moves count as the same, in words.
    fn counting(&self) -> Text;
    /// Works out the number of winning moves, where the derivation does not already go through every move.
    fn count_page(&self) -> Option<Fallible<Page>> {
        None
    }
    /// What each wrong method makes of the position, the likeliest first. The slow ones run only if `thorough`.
    fn beliefs(&self, thorough: bool) -> Vec<WrongMethodResult>;
    /// The whole table of a position that is all of one game under normal play.
    fn atlas(&self) -> Option<ValueTable>;
}

pub struct Summary {
    pub sentence: Text,
    /// Whether it says more than the bare value.
    pub has_arithmetic: bool,
    /// Just the numbers, as in `2 ⊕ 1 = 3`, where they mean something alone.
    pub brief: Option<String>,
    /// What a winning move has to do about it.
    pub aim: Option<Text>,
}

/// Picking a move on the board: first a handle, such as a heap, a coin or a step, and then what to do with it.
pub trait Picker {
    fn handles(&self) -> usize;
    fn handle_name(&self, handle: usize) -> Text;
    /// Where several picks make one move, each of these is only a share of it.
    fn picks(&self, handle: usize) -> Moves<'_>;
    fn joins_picks(&self) -> bool;
    /// The text of the move that these picks make, the latest last. It may yet be illegal.
    fn write_picks(&self, picks: &[Move]) -> String;
    /// Where a handle stands, or stands after a move, if it is drawn on a grid and so moved square by square.
    fn square(&self, handle: usize, after: Option<&Move>) -> Option<(u64, u64)>;
}

impl WinningMoves {
    /// For a person to read: a move that leaves a mirror needs no table, so it comes first.
    pub fn plainest(game: &dyn Game, most: usize) -> Fallible<Self> {
        const MOST_COMPARED: usize = 60;
        let mut winning = game.winning_moves(most.max(MOST_COMPARED))?;
        winning.listed.sort_by_cached_key(|chosen| !game.after(chosen).is_mirrored());
        winning.listed.truncate(most);
        Ok(winning)
    }

    pub fn listing(&self, game: &dyn Game) -> Text {
        listing(&self.listed.iter().map(|chosen| game.label_move(chosen)).collect::<Vec<_>>(), self.count)
    }
}

/// Some moves, and how many there are in all if that is more.
pub(super) fn listing(written: &[String], count: Option<u64>) -> Text {
    // Spaces alone would read as one Every-SG turn.
    let moves = written.join(if written.iter().any(|chosen| chosen.contains(' ')) { "  |  " } else { " | " });
    match count {
        Some(count) if count == written.len() as u64 => moves.into(),
        _ if written.is_empty() => msg!("moves-unlisted"),
        Some(count) => msg!("moves-some-of", moves, count),
        None => msg!("moves-some-of-many", moves),
    }
}
