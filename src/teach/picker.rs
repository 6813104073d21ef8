//! Picking a move on the board: first a handle, such as a heap, a coin or a step, and then what to do with it.

use itertools::Itertools;
use smallvec::SmallVec;

use super::drawing::PartView;
use super::game::Game;
use crate::explain::Place;
use crate::rules::{Convention, Move, Moves};
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct Picker<'a>(&'a Game);

impl Game {
    pub fn picker(&self) -> Picker<'_> {
        Picker(self)
    }
}

impl<'a> Picker<'a> {
    pub fn handles(self) -> usize {
        self.0.handles().count()
    }

    pub fn handle_name(self, handle: usize) -> Text {
        let Some((slot, place)) = self.0.handles().nth(handle) else { return Text::default() };
        let mut names = self.0.kit(slot).handles.iter().flat_map(|handles| handles.handles(slot.part));
        names.nth(place).unwrap_or_else(|| slot.label().into())
    }

    /// Where several picks make one move, each of these is only a share of it.
    pub fn picks(self, handle: usize) -> Moves<'a> {
        let game = self.0;
        match game.handles().nth(handle) {
            Some((slot, place)) if !game.solver.has_stopped(&game.sum) => match &game.kit(slot).handles {
                Some(handles) => {
                    Box::new(handles.picks(slot.part, place).map(move |leaves| Move::in_part(slot.index, leaves)))
                }
                None => game.sum.moves_in(slot),
            },
            _ => Box::new(std::iter::empty()),
        }
    }

    pub fn joins_picks(self) -> bool {
        let mut handles = self.0.kits.iter().flat_map(|kit| &kit.handles);
        self.0.sum.convention == Convention::Every || handles.any(|handles| handles.join_picks(&[]).is_some())
    }

    /// The text of the move that these picks make, the latest last. It may yet be illegal.
    pub fn write_picks(self, picks: &[Move]) -> String {
        let game = self.0;
        let picked = picks.iter().flat_map(|pick| &pick.changes).collect_vec();
        let most_parts = if game.sum.convention == Convention::Every { usize::MAX } else { 1 };
        let latest_parts = picked.iter().rev().map(|(part, _)| *part).unique().take(most_parts);

        let mut changes = SmallVec::new();
        for part in latest_parts.sorted() {
            let own = picked.iter().filter(|(other, _)| *other == part).map(|(_, leaves)| leaves).collect_vec();
            let joined = game.kit(game.sum.slot(part)).handles.as_ref().and_then(|handles| handles.join_picks(&own));
            changes.push((part, joined.unwrap_or_else(|| own[own.len() - 1].clone())));
        }
        game.label_move(&Move { changes })
    }

    /// Where a handle is drawn, or where a move with it ends, if the picture has such places.
    pub fn place(self, handle: usize, after: Option<&Move>) -> Option<Place> {
        let (slot, own) = self.0.handles().nth(handle)?;
        let view = PartView::of(slot.rules, slot.part, after.map(|chosen| &chosen.changes[0].1));
        self.0.kit(slot).drawing.place(&PartView { selected: Some(own), ..view })
    }

    pub fn runs_across(self, handle: usize) -> bool {
        self.0.handles().nth(handle).is_some_and(|(slot, _)| self.0.kit(slot).drawing.handles_run_across())
    }
}
