//! Derives a class: by a row for each player where there is one heap, and else by each player's options.

use std::sync::Arc;

use itertools::Itertools;

use super::partizan::Partizan;
use super::posed::Posed;
use super::row::{Row, Step};
use super::{Solver, State, Turn};
use crate::explain::pages::{self, Working};
use crate::explain::{Chapter, Clues, Derivation, Entry, Figure, Opener, Page};
use crate::games::{Class, Game, Goal, Part, heap};
use crate::text::{Fallible, Text, Tone, list, typed};
use crate::theory::Known;

const MOST_SHOWN_OPTIONS: usize = 12;
/// In one sentence.
const MOST_NAMED_OPTIONS: usize = 4;

pub(super) fn player(is_right: bool) -> Text {
    if is_right { msg!("player-right") } else { msg!("player-left") }
}

/// What the opponent makes of the position that a move leaves.
fn fate(option: impl Into<Text>, opponent_is_right: bool, opponent_wins: bool) -> Text {
    let (option, other) = (option.into(), player(opponent_is_right));
    if opponent_wins { msg!("partizan-option-lost", option, other) } else { msg!("partizan-option-won", option, other) }
}

/// The first `most` options. If not all fit, a winning move must be among those that do.
fn shown(options: &[(Turn, bool)], most: usize) -> impl Iterator<Item = &(Turn, bool)> {
    options.iter().sorted_by_key(|(_, opponent_wins)| options.len() > most && *opponent_wins).take(most)
}

impl Partizan {
    pub(super) fn chapters(self: Arc<Self>, state: &State) -> Fallible<Vec<Chapter>> {
        let pages = match (&self.row, &state.parts[..]) {
            (Some(row), [heap]) => vec![self.row_page(&heap::known(row, &self.spec(), heap[0])?, heap[0])],
            _ => {
                let [left, right] = [false, true].map(|is_second| State { is_second, ..state.clone() });
                let both = [self.judged(&left)?, self.judged(&right)?];
                vec![self.options_page(&left, &both)?, self.options_page(&right, &both)?, self.proof_page(state)]
            }
        };
        Ok(pages.into_iter().map(Chapter::Page).chain([pages::note(self.note())]).collect())
    }

    /// Each move, and whether the opponent then wins.
    pub(super) fn judged(&self, state: &State) -> Fallible<Vec<(Turn, bool)>> {
        let judge = |turn: Turn| {
            Ok((turn.clone(), self.wins_first(&state.after(&turn, self).parts)?.0[usize::from(!state.is_second)]))
        };
        self.turns(state).into_iter().flatten().map(judge).collect()
    }

    fn conclusion(&self, state: &State, options: &[(Turn, bool)], wins: [bool; 2]) -> Text {
        let (mover, other) = (player(state.is_second), player(!state.is_second));
        let result =
            match (options.iter().find(|(_, opponent_wins)| !opponent_wins), wins[usize::from(state.is_second)]) {
                (Some((turn, _)), _) => {
                    msg!(
                        "partizan-can-win",
                        mover,
                        other,
                        left = typed::excerpt(
                            &state.after(turn, self).parts.iter().map(|part| self.write_part(part)).join(" ")
                        )
                    )
                }
                (None, true) => msg!("partizan-stuck-wins", mover),
                (None, false) if options.is_empty() => msg!("partizan-stuck-loses", mover),
                (None, false) => msg!("partizan-cannot-win", mover, other),
            };
        result.then_maybe(state.is_second.then(|| Class::of(wins).in_words()))
    }

    fn row_page(&self, values: &Known<'_>, size: u64) -> Page {
        let state = |size: u64, is_second| State { parts: vec![Part::from_slice(&[size])], is_second };
        let wins = |size: u64| [1, 2].map(|bit| values.value(size) & bit != 0);
        let step = |size: u64, is_right: bool| {
            let (state, row) = (state(size, is_right), usize::from(is_right));
            let judge = |turn: Turn| (turn.clone(), wins(turn.left[0])[1 - row]);
            let options = self.turns(&state).into_iter().flatten().map(judge).collect_vec();
            let reached = shown(&options, MOST_NAMED_OPTIONS).map(|(turn, wins)| fate(turn.left[0], !is_right, *wins));
            let line = match options[..] {
                [] => msg!("partizan-stuck-line", mover = player(is_right), size),
                _ => msg!("partizan-reaches", mover = player(is_right), size, reached = list(reached)),
            };
            let read = (1 - row, options.iter().map(|(turn, _)| turn.left[0]).collect());
            let caption = msg!("in-part", label = size, words = self.conclusion(&state, &options, wins(size)));
            Step { read, filled: 1 + 2 * row, lines: vec![line], caption }
        };
        let class = |bits: u64| Class::of([bits & 1 != 0, bits & 2 != 0]).key();
        let row = Row {
            name: self.name(),
            method: msg!("partizan-method"),
            labels: vec![player(false), player(true), msg!("kind-class")],
            values,
            entry: &|row, bits| if row == 2 { class(bits).to_owned() } else { (bits >> row & 1).to_string() },
            steps: &|size, _| vec![step(size, false), step(size, true)],
        };
        row.page(size, |last| {
            let earlier =
                (last.saturating_sub(8)..last).map(|size| format!("{size}: {}", class(values.value(size))).into());
            let lines = [false, true].into_iter().flat_map(|is_right| step(last, is_right).lines);
            (msg!("partizan-clue-classes", classes = list(earlier)), Text::Sentences(lines.collect()))
        })
    }

    /// `both` holds the judged moves of Left and of Right.
    fn options_page(self: &Arc<Self>, state: &State, both: &[Vec<(Turn, bool)>; 2]) -> Fallible<Page> {
        let (posed, options) =
            (Posed { solver: self.clone(), state: state.clone() }, &both[usize::from(state.is_second)]);
        let (mover, other) = (player(state.is_second), player(!state.is_second));
        let mut working = Working::default();
        working.figures = vec![Figure::Pieces(self.pieces(state, None).into_iter().take(4).collect())];
        working.remark(msg!("partizan-search-method", mover, other));
        for (turn, opponent_wins) in shown(options, MOST_SHOWN_OPTIONS) {
            let after = posed.played(turn);
            let verdict =
                if *opponent_wins { msg!("partizan-then-wins", other) } else { msg!("partizan-then-loses", other) };
            let tone = if *opponent_wins { Tone::Plain } else { Tone::Good };
            working.opens = Some(opener(after));
            let row = vec![
                Entry::of(if *opponent_wins { "✗" } else { "✓" }, tone),
                Entry::of(typed::excerpt(&posed.label(turn)), tone),
                Entry::of(&verdict, Tone::Faint),
            ];
            working.row(row, self.describe(state, turn).then(verdict));
        }
        working.opens = None;
        working.remark(self.conclusion(state, options, self.wins_first(&state.parts)?.0));
        let listed = |is_second: bool, judged: usize| {
            let options = &both[usize::from(is_second)];
            let moves = shown(options, MOST_NAMED_OPTIONS).enumerate().map(|(index, (turn, wins))| {
                if index < judged { fate(posed.label(turn), !is_second, *wins) } else { posed.label(turn).into() }
            });
            let (mover, moves) = (player(is_second), list(moves));
            if options.len() > MOST_NAMED_OPTIONS {
                msg!("partizan-clue-some-moves", mover, moves)
            } else {
                msg!("partizan-clue-moves", mover, moves)
            }
        };
        // The first page settles who wins if Left starts, and the second the class.
        let (idea, values, almost) = match state.is_second {
            false => {
                (msg!("partizan-search-method", mover = &mover, other), listed(false, 0), listed(false, usize::MAX))
            }
            true => (
                msg!("partizan-search-idea"),
                listed(false, usize::MAX),
                listed(false, usize::MAX).then(listed(true, usize::MAX)),
            ),
        };
        let page = Page {
            clues: Some(Clues { idea: Some(idea), values, almost, almost_move: None }),
            ..working.page(msg!("partizan-page", mover))
        };
        Ok(page)
    }
}

/// Opens at the page of the player whose turn it is.
fn opener(after: Posed) -> Opener {
    Arc::new(move || {
        let fallback = |reason| Derivation::new(after.position().into(), vec![pages::note(reason)]);
        let mut derivation = after.derive(Goal::Outcome).unwrap_or_else(fallback);
        if after.state.is_second && derivation.chapters.len() > 2 {
            derivation.chapters.swap(0, 1);
        }
        derivation
    })
}
