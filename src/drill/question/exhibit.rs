//! The pictures of the feedback, and the kinds of question that have pictures of their own.

use super::answer::Answer;
use crate::explain::{Board, Derivation, Figure, Page, Slide};
use crate::teach::{Game, Solved};
use crate::text::{Fallible, Text};
use crate::theory::Budget;

#[derive(Clone)]
pub struct Frame {
    pub name: Text,
    pub board: Board,
    /// An exhibit's, which stands with the board or in its place.
    pub figure: Option<Figure>,
    /// The working that goes with the board: binary columns, or the ruler of a mex.
    pub working: Option<Figure>,
    pub caption: Text,
    /// The position that the frame ends in.
    pub after: Option<Solved>,
}

pub struct Replay {
    /// Never empty.
    pub frames: Vec<Frame>,
    /// The frame to show first.
    pub start: usize,
}

/// For a question that is about something other than the result of its one position.
pub trait Exhibit {
    fn shows_board(&self) -> bool {
        true
    }

    /// What stands with the board, or in its place, while the answer is typed.
    fn figure(&self, _typed: Option<&Answer>) -> Option<Figure> {
        None
    }

    /// The same on a worksheet, which has no cursor.
    fn on_paper(&self) -> Option<Figure> {
        self.figure(None)
    }

    fn replay(&self, answer: Option<&Answer>, budget: &Budget) -> Fallible<Replay>;

    /// The frames as a page, for a kind whose feedback is all that there is to derive.
    fn derivation(&self, subject: Text, name: Text, budget: &Budget) -> Fallible<Derivation> {
        let slide = |frame: Frame| {
            let board = self.shows_board().then(|| Figure::Pieces(frame.board.pieces()));
            Slide::new(board.into_iter().chain(frame.figure).collect(), frame.caption)
        };
        let slides = self.replay(None, budget)?.frames.into_iter().map(slide).collect();
        Ok(Derivation::of_pages(subject, [Page { name, slides, cover: None, clues: None }]))
    }
}

impl Frame {
    pub fn of(game: &Game, figure: Option<Figure>, caption: Text) -> Self {
        Self {
            name: msg!("frame-position"),
            board: game.board(None, None),
            figure,
            working: None,
            caption,
            after: None,
        }
    }
}

impl Replay {
    pub fn of_one(frame: Frame) -> Self {
        Self { frames: vec![frame], start: 0 }
    }
}
