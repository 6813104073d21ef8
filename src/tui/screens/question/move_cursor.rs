//! Picking a move on the board with the arrow keys.

use itertools::Itertools;

use crate::rules::Move;
use crate::teach::Picker;
use crate::text::Text;
use crate::tui::input::actions::Action;
use crate::tui::panes::list;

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
        match (action, self.slide(action, picker)) {
            (_, Some(place)) => self.pick(place),
            (Action::Up | Action::PageBack, _) => self.switch_handle(Action::Up, picker),
            (Action::Down | Action::PageOn, _) => self.switch_handle(Action::Down, picker),
            (Action::Left | Action::Right, _) if picker.place(self.handle, None).is_none() => {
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
        match picker.place(self.handle, None) {
            _ if picker.picks(self.handle).next().is_none() => msg!("pick-no-move", name),
            Some(_) => msg!("pick-square", name),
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

    /// On a grid, goes to the nearest square that way: in line if there is one, and else off to the side.
    /// `Some(None)` is the piece's own square, and `None` means that there is nothing that way.
    fn slide(&self, action: Action, picker: Picker<'_>) -> Option<Option<usize>> {
        let home = picker.place(self.handle, None)?;
        let now = picker.place(self.handle, self.current(picker).as_ref())?;
        let distance = |(row, column): (usize, usize)| {
            let (ahead, aside) = match action {
                Action::Up => (now.0.checked_sub(row)?, now.1.abs_diff(column)),
                Action::Down => (row.checked_sub(now.0)?, now.1.abs_diff(column)),
                Action::Left => (now.1.checked_sub(column)?, now.0.abs_diff(row)),
                Action::Right => (column.checked_sub(now.1)?, now.0.abs_diff(row)),
                _ => return None,
            };
            (ahead > 0 && aside <= 1).then_some((aside, ahead))
        };
        let picks = picker.picks(self.handle).take(REACH).enumerate();
        let squares = picks.filter_map(|(place, pick)| Some((picker.place(self.handle, Some(&pick))?, Some(place))));
        squares
            .chain([(home, None)])
            .filter_map(|(square, place)| Some((distance(square)?, place)))
            .min()
            .map(|(_, place)| place)
    }
}
