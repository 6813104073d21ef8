//! Works a partizan sum out from the end of play: one good move for a win, and every move for a loss.

use itertools::Itertools;

use super::partizan::Partizan;
use super::partizan_pages::player;
use super::{Solver, State};
use crate::explain::pages::Working;
use crate::explain::{Entry, Page, WorkingOrder};
use crate::text::{Fallible, Text, Tone, list, typed};

const MOST_WORKED_POSITIONS: usize = 40;
const MOST_NAMED_OPTIONS: usize = 12;

fn sorted(state: State) -> State {
    State { parts: state.parts.into_iter().sorted().collect(), ..state }
}

impl Partizan {
    pub(super) fn proof_page(&self, state: &State) -> Page {
        let mut working = Working::default();
        if let Err(reason) = self.prove(state, &mut working) {
            working.remark(reason);
        }
        working.page(msg!("page-from-the-end"))
    }

    /// Whether the player to move wins, and the options that show it.
    fn grounds(&self, state: &State) -> Fallible<(bool, Vec<State>)> {
        let wins = self.wins_first(&state.parts)?.0[usize::from(state.is_second)];
        let options = self.judged(state)?.into_iter().filter(|(_, opponent_wins)| *opponent_wins != wins);
        let mut options = options.map(|(turn, _)| sorted(state.after(&turn, self))).unique().collect_vec();
        if wins {
            // The smallest position has the shortest proof.
            options.sort_by_key(|after| after.parts.iter().flatten().map(|&number| u128::from(number)).sum::<u128>());
            options.truncate(1);
        }
        Ok((wins, options))
    }

    fn written(&self, state: &State) -> Text {
        typed::excerpt(&state.parts.iter().map(|part| self.write_part(part)).join(" "))
    }

    fn prove(&self, state: &State, working: &mut Working) -> Fallible<()> {
        let roots = [true, false].map(|is_second| sorted(State { is_second, ..state.clone() }));
        let order = WorkingOrder::of(roots.into(), MOST_WORKED_POSITIONS, |state| Ok(self.grounds(state)?.1))?;
        working.remark(msg!("partizan-proof-method").then_maybe((!order.is_complete).then(|| msg!("worked-in-part"))));
        for state in &order.positions {
            let (wins, options) = self.grounds(state)?;
            let (mover, other) = (player(state.is_second), player(!state.is_second));
            let left = list(options.iter().take(MOST_NAMED_OPTIONS).map(|after| self.written(after)));
            let reason = match (wins, options.is_empty()) {
                (true, true) => msg!("partizan-stuck-wins", mover = &mover),
                (false, true) => msg!("partizan-stuck-loses", mover = &mover),
                (true, false) => msg!("partizan-can-win", mover = &mover, other, left),
                (false, false) => msg!("partizan-all-lose", mover = &mover, other, left),
            };
            let result = if wins { msg!("partizan-starts-wins", mover) } else { msg!("partizan-starts-loses", mover) };
            let row = vec![Entry::of(self.written(state), Tone::Strong), Entry::of(result, Tone::Plain)];
            working.row(row, msg!("in-part", label = self.written(state), words = reason));
        }
        Ok(())
    }
}
