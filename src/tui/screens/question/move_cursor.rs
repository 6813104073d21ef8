//! Picking a move on the board with the arrow keys.

use itertools::Itertools;

use crate::explain::Place;
use crate::rules::Move;
use crate::teach::Picker;
use crate::text::Text;
use crate::tui::input::actions::Action;
use crate::tui::panes::{arrows, list};

/// How far along a handle's moves the arrows look.
const REACH: usize = 1_000;

#[derive(Default)]
pub struct MoveCursor {
    pub handle: usize,
    /// Handles and the places of their picks, the latest last.
    picked: Vec<(usize, usize)>,
}

impl MoveCursor {
    pub fn from_move(picker: Picker<'_>, typed: Option<&Move>) -> Self {
        let place = |handle| Some((handle, picker.picks(handle).take(REACH).position(|pick| Some(&pick) == typed)?));
        let picked = (0..picker.handles()).find_map(place);
        let first_movable = || (0..picker.handles()).find(|&handle| picker.picks(handle).next().is_some());
        Self {
            handle: picked.map(|(handle, _)| handle).or_else(first_movable).unwrap_or(0),
            picked: picked.into_iter().collect(),
        }
    }

    /// Returns the text of what is picked now.
    pub fn update(&mut self, action: Action, picker: Picker<'_>) -> String {
        let [handle_keys, pick_keys] = match picker.runs_across(self.handle) {
            true => [[Action::Left, Action::Right], [Action::Up, Action::Down]],
            false => [[Action::Up, Action::Down], [Action::Left, Action::Right]],
        };
        let places = self.places(picker);
        // Running into the edge of a picture must not lose the pick, unless its places are all in one row.
        let is_on_the_way = self.place().is_some()
            && places.as_ref().is_some_and(|places| !places.iter().map(|(_, (row, _))| row).all_equal());
        match (action, places.as_deref().and_then(|places| self.slide(action, places))) {
            (_, Some(index)) => self.pick(index),
            (Action::PageBack, _) => self.switch_handle(Action::Up, picker),
            (Action::Next | Action::PageOn, _) => self.switch_handle(Action::Down, picker),
            _ if handle_keys.contains(&action) && !is_on_the_way => self.switch_handle(action, picker),
            _ if pick_keys.contains(&action) && places.is_none() => {
                // Going round passes through picking nothing, which is how a share of a move is taken back.
                let stops = picker.picks(self.handle).take(REACH).count() + 1;
                self.pick(list::stepped(self.place().map_or(0, |place| place + 1), action, stops).checked_sub(1));
            }
            _ => {}
        }
        picker.write_picks(
            &self.picked.iter().filter_map(|&(handle, place)| picker.picks(handle).nth(place)).collect_vec(),
        )
    }

    pub fn advice(&self, picker: Picker<'_>) -> Text {
        let name = picker.handle_name(self.handle);
        match self.places(picker) {
            _ if picker.picks(self.handle).next().is_none() => msg!("pick-no-move", name),
            Some(_) if picker.handles() == 1 => msg!("pick-place-only"),
            Some(_) => msg!("pick-place", name),
            None if picker.runs_across(self.handle) => msg!("pick-across", name),
            None if picker.handles() == 1 => msg!("pick-only"),
            None => msg!("pick-move", name),
        }
    }

    /// What is picked with the present handle.
    pub fn current(&self, picker: Picker<'_>) -> Option<Move> {
        picker.picks(self.handle).nth(self.place()?)
    }

    fn place(&self) -> Option<usize> {
        self.picked.iter().find(|(handle, _)| *handle == self.handle).map(|(_, place)| *place)
    }

    fn pick(&mut self, place: Option<usize>) {
        self.picked.retain(|(handle, _)| *handle != self.handle);
        self.picked.extend(place.map(|place| (self.handle, place)));
    }

    fn switch_handle(&mut self, action: Action, picker: Picker<'_>) {
        self.handle = list::stepped(self.handle, action, picker.handles());
        if !picker.joins_picks() && picker.handles() > 1 {
            self.picked.clear();
        }
    }

    /// Where the handle stands and where each of its picks ends, if the picture has a place of its own for each.
    fn places(&self, picker: Picker<'_>) -> Option<Vec<(Option<usize>, Place)>> {
        // A bar of chocolate stands nowhere, and only its bites have places.
        let mut places = Vec::from_iter(picker.place(self.handle, None).map(|home| (None, home)));
        for (index, pick) in picker.picks(self.handle).take(REACH).enumerate() {
            places.push((Some(index), picker.place(self.handle, Some(&pick))?));
        }
        (!places.is_empty() && places.iter().map(|(_, place)| place).all_unique()).then_some(places)
    }

    /// The pick that is nearest that way. `Some(None)` is the handle's own place.
    fn slide(&self, action: Action, places: &[(Option<usize>, Place)]) -> Option<Option<usize>> {
        let is_arrow = matches!(action, Action::Left | Action::Right | Action::Up | Action::Down);
        let Some((_, now)) = places.iter().find(|(index, _)| *index == self.place()) else {
            return places.last().filter(|_| is_arrow).map(|(index, _)| *index);
        };
        arrows::nearest(*now, action, places.iter().copied())
    }
}
