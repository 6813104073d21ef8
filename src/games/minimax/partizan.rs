//! Games in which Left and Right have different moves, or win at different endings.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::partizan_rules::{BLACK, Moves, Rules};
use super::{Solution, Solver, State, Turn, refuse_prefix, row};
use crate::explain::{Cell, Chapter, Picture, Piece, RowStyle};
use crate::games::family::{Build, Family};
use crate::games::number_set::NumberSet;
use crate::games::{Class, Measure, Part, heap, notation};
use crate::text::{Fallible, Text, Tone, typed};
use crate::theory::{Method, Outcome, Quota, Recursion, Sequence};

pub const SUBTRACTION: Family = Family {
    usage: "partizan:SET/SET",
    summary: || msg!("partizan-summary"),
    examples: &[
        ("partizan:1,3/2,3", "9"),
        ("partizan:1,2/1,3", "4 5"),
        ("misere:partizan:1,2/1", "5 2"),
        ("misere:partizan:2,3/1,4", "11"),
    ],
    build: Build::Minimax(|sets, prefix| {
        Partizan::build(Moves::Subtraction(NumberSet::read_pair(sets, "partizan:1,3/2,3")?), prefix)
    }),
};

pub const ENDING: Family = Family {
    usage: "ending:SET",
    summary: || msg!("ending-summary"),
    examples: &[("ending:2,3", "11"), ("ending:3,4,7", "16")],
    build: Build::Minimax(|set, prefix| {
        refuse_prefix(prefix, "ending")?;
        Partizan::build(Moves::Ending(NumberSet::read(set)?), "")
    }),
};

pub const BIPASS: Family = Family {
    usage: "bipass",
    summary: || msg!("bipass-rule"),
    examples: &[("bipass", "bwwb bw"), ("bipass", "bbwbww")],
    build: Build::Minimax(|_, prefix| Partizan::build(Moves::Bipass, prefix)),
};

const MOST_WORK: u64 = 30_000_000;
const MOST_REMEMBERED: usize = 2_000_000;
const MOST_NUMBERS: usize = 1_000;

pub(super) struct Partizan {
    rules: Rules,
    /// For one heap: bit 0 if Left wins by starting, bit 1 if Right does.
    pub row: Option<Sequence>,
    memo: Mutex<HashMap<State, bool>>,
}

impl Partizan {
    fn build(moves: Moves, prefix: &str) -> Fallible<Arc<dyn Solver>> {
        refuse_prefix(
            prefix.trim_start_matches("misere:"),
            if matches!(moves, Moves::Bipass) { "bipass" } else { "partizan" },
        )?;
        let rules = Rules { moves, is_misere: !prefix.is_empty() };
        let own = rules.clone();
        let next = move |values: &[u32]| {
            let size = values.len() as u64;
            let wins = |is_right: bool| {
                let mut replies = own
                    .set(is_right)
                    .into_iter()
                    .flat_map(|set| set.up_to(size))
                    .map(|taken| values[(size - taken) as usize])
                    .peekable();
                if replies.peek().is_none() {
                    own.wins_with_no_move(size, is_right)
                } else {
                    replies.any(|bits| bits >> u32::from(!is_right) & 1 == 0)
                }
            };
            u32::from(wins(false)) | u32::from(wins(true)) << 1
        };
        let row = (!rules.sets().is_empty()).then(|| NumberSet::table(rules.sets(), next));
        Ok(Arc::new(Self { rules, row, memo: Mutex::default() }))
    }

    /// Whether Left, and whether Right, wins by starting.
    pub fn wins_first(&self, parts: &[Part]) -> Fallible<([bool; 2], Method)> {
        if let (Some(row), [heap]) = (&self.row, parts) {
            let known = heap::known(row, &self.spec(), heap[0])?;
            return Ok(([1, 2].map(|bit| known.value(heap[0]) & bit != 0), known.method(heap[0])));
        }
        let (mut memo, mut budget) = (self.memo.lock().unwrap_or_else(PoisonError::into_inner), Quota(MOST_WORK));
        if memo.len() > MOST_REMEMBERED {
            memo.clear();
        }
        let mut wins = |is_second| {
            let state = State { parts: parts.iter().cloned().sorted().collect(), is_second };
            self.rules
                .clone()
                .search(&state, &mut memo, &mut budget)
                .ok_or_else(|| msg!("search-too-large", limit = MOST_WORK))
        };
        Ok(([wins(false)?, wins(true)?], Method::Search))
    }

    pub fn note(&self) -> Text {
        match self.rules.moves {
            Moves::Subtraction(_) => msg!("partizan-note"),
            Moves::Ending(_) => msg!("ending-note"),
            Moves::Bipass => msg!("bipass-note"),
        }
    }
}

impl Solver for Partizan {
    fn spec(&self) -> String {
        let prefix = if self.rules.is_misere { "misere:" } else { "" };
        match &self.rules.moves {
            Moves::Subtraction([left, right]) => format!("{prefix}partizan:{left}/{right}"),
            Moves::Ending(set) => format!("ending:{set}"),
            Moves::Bipass => format!("{prefix}bipass"),
        }
    }

    fn name(&self) -> Text {
        match self.rules.moves {
            Moves::Subtraction(_) => msg!("partizan-name"),
            Moves::Ending(_) => msg!("ending-name"),
            Moves::Bipass => "Bipass".into(),
        }
    }

    fn rule(&self) -> Text {
        let ending = if self.rules.is_misere { msg!("partizan-misere") } else { msg!("normal-play") };
        match &self.rules.moves {
            Moves::Subtraction([left, right]) => {
                msg!("partizan-rule", left = left.in_words(), right = right.in_words()).then(ending)
            }
            Moves::Ending(set) => msg!("ending-rule", amounts = set.in_words()),
            Moves::Bipass => msg!("bipass-rule").then(ending),
        }
    }

    fn why_no_value(&self) -> Text {
        if matches!(self.rules.moves, Moves::Ending(_)) { msg!("no-value-ending") } else { msg!("no-value-partizan") }
    }

    fn second_mark(&self) -> Option<&'static str> {
        Some("@right")
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let stone = |letter: char| "bw".find(letter).map(|colour| colour as u64).ok_or_else(|| msg!("bipass-form"));
        let parts: Vec<Part> = match self.rules.moves {
            Moves::Bipass => typed::words(text).map(|strip| strip.chars().map(stone).collect()).try_collect()?,
            _ => row::read_heaps(text, matches!(self.rules.moves, Moves::Ending(_)))?,
        };
        if parts.iter().map(Part::len).sum::<usize>() > MOST_NUMBERS {
            Err(msg!("minimax-too-long", limit = MOST_NUMBERS))
        } else {
            Ok(parts)
        }
    }

    fn write_part(&self, part: &Part) -> String {
        if self.row.is_some() {
            part[0].to_string()
        } else {
            part.iter().map(|&stone| if stone == BLACK { 'b' } else { 'w' }).collect()
        }
    }

    fn pieces(&self, state: &State, preview: Option<&Turn>) -> Vec<Piece> {
        let strip = |(index, part): (usize, &Part)| {
            let left = preview.filter(|turn| turn.part == index).map_or(part, |turn| &turn.left);
            let stone = |place: u64, _| {
                let (before, stone) = (part[place as usize - 1], left[place as usize - 1]);
                let tone = if stone == BLACK { Tone::Strong } else { Tone::Accent };
                Cell::new(if stone == BLACK { "b" } else { "w" }, if before == stone { tone } else { Tone::Lit })
                    .bracketed(before != stone)
            };
            let picture = Picture::cells((part.len() as u64, None), stone);
            Piece { label: notation::label(index), caption: self.write_part(part), picture, selected: left != part }
        };
        if self.row.is_some() {
            row::pieces(state, preview)
        } else {
            state.parts.iter().enumerate().map(strip).collect()
        }
    }

    fn solve(&self, state: &State) -> Fallible<Solution> {
        let (wins, method) = self.wins_first(&state.parts)?;
        Ok(Solution {
            outcome: Outcome::wins_if(wins[usize::from(state.is_second)]),
            measure: Measure::Class(Class::of(wins)),
            method,
        })
    }

    fn derive(self: Arc<Self>, state: &State) -> Fallible<Vec<Chapter>> {
        self.chapters(state)
    }

    fn turns(&self, state: &State) -> Option<Vec<Turn>> {
        let of_part = |(part, numbers)| {
            self.rules.options(numbers, state.is_second).map(move |left| Turn { part, left, gain: 0 })
        };
        Some(state.parts.iter().enumerate().flat_map(of_part).collect())
    }

    fn describe(&self, state: &State, turn: &Turn) -> Text {
        let part = &state.parts[turn.part];
        match self.row {
            Some(_) => heap::describe(RowStyle::Heap, part, &heap::heaps([turn.left[0]])),
            None => msg!("rule-move", part = self.write_part(part), left = self.write_part(&turn.left)),
        }
    }

    fn move_forms(&self) -> Text {
        if self.row.is_some() { msg!("forms-take") } else { msg!("forms-bipass") }
    }
}
