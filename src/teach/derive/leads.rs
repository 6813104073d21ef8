//! The table of an interval DP: the lead of the player to move in each position of a scoring game of two numbers.

use std::collections::HashMap;

use itertools::Itertools;

use super::moves::small_board;
use crate::explain::{Blank, Entry, Figure, Page, Slide};
use crate::rules::fields::Unpacker;
use crate::solve::Goal;
use crate::teach::game::Game;
use crate::teach::solved::Solved;
use crate::text::{Text, Tone};
use crate::theory::{Budget, Error};

/// Enough for a row of eight cards.
const MOST_POSITIONS: usize = 60;
const MOST_SIDE: usize = 8;
const MOST_OPTIONS: usize = 4;

type Pair = (i64, i64);

#[derive(Clone)]
pub struct LeadTable {
    names: [String; 2],
    /// The positions that have a move, each after all that it leads to.
    cells: Vec<LeadCell>,
}

#[derive(Clone)]
struct LeadCell {
    game: Game,
    at: Pair,
    lead: i64,
    options: Vec<LeadOption>,
}

#[derive(Clone)]
struct LeadOption {
    gain: i64,
    /// `None` where play is over.
    to: Option<Pair>,
    their_lead: i64,
}

fn pair_of(game: &Game) -> Pair {
    let mut numbers = Unpacker::new(game.sum.slot(0).part);
    (numbers.int(), numbers.int())
}

fn lead_in(game: &Game, budget: &Budget) -> Result<i64, Error> {
    Ok(game.solve(Goal::Outcome, budget)?.solution.lead())
}

fn name_of((first, second): Pair) -> String {
    format!("f({first},{second})")
}

/// To stand after a minus sign.
fn subtracted(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

impl LeadCell {
    fn of(game: Game, budget: &Budget) -> Result<Self, Error> {
        let mut options = Vec::new();
        for chosen in game.moves() {
            let after = game.after(&chosen);
            let to = after.moves().next().map(|_| pair_of(&after));
            options.push(LeadOption { gain: game.sum.gain(&chosen), to, their_lead: lead_in(&after, budget)? });
        }
        Ok(Self { at: pair_of(&game), lead: lead_in(&game, budget)?, options, game })
    }

    /// As in `max(5 − f(2,3), 2 − f(1,2))`, or with the numbers filled in.
    fn formula(&self, has_numbers: bool) -> String {
        let term = |option: &LeadOption| match option.to {
            Some(to) if !has_numbers => format!("{} − {}", option.gain, name_of(to)),
            _ => format!("{} − {}", option.gain, subtracted(option.their_lead)),
        };
        match &self.options.iter().map(term).unique().collect_vec()[..] {
            [only] => only.clone(),
            terms => format!("max({})", terms.join(", ")),
        }
    }
}

impl LeadTable {
    /// `None` for another sort of game, or a position whose table would not fit a screen.
    pub fn of(Solved { game, solution, .. }: &Solved, budget: &Budget) -> Result<Option<Self>, Error> {
        let is_symmetric_scoring = solution.score().is_some() && game.sum.mover().is_none();
        let Some(names) = game.kits[0].description.two_numbers.clone().filter(|_| is_symmetric_scoring) else {
            return Ok(None);
        };
        let Some(positions) = game.reachable(MOST_POSITIONS, budget)? else { return Ok(None) };

        let open = positions.into_iter().filter(|game| game.moves().next().is_some());
        let cells = open.map(|game| LeadCell::of(game, budget)).try_collect()?;
        let table = Self { names, cells: shortest_first(cells) };
        let is_small = table.rows().len().max(table.columns().len()) <= MOST_SIDE
            && table.cells.iter().all(|cell| cell.options.len() <= MOST_OPTIONS);
        Ok((is_small && !table.cells.is_empty()).then_some(table))
    }

    pub fn leads(&self) -> Vec<i64> {
        self.cells.iter().map(|cell| cell.lead).collect()
    }

    fn rows(&self) -> Vec<i64> {
        self.cells.iter().map(|cell| cell.at.0).sorted().dedup().collect()
    }

    fn columns(&self) -> Vec<i64> {
        self.cells.iter().map(|cell| cell.at.1).sorted().dedup().collect()
    }

    /// As in `f(1,3)`.
    pub fn name(&self, cell: usize) -> String {
        name_of(self.cells[cell].at)
    }

    pub fn meaning(&self) -> Text {
        msg!("leads-meaning", first = &self.names[0], second = &self.names[1])
    }

    /// A cell's formula, with no cell looked up yet.
    pub fn formula(&self, cell: usize) -> String {
        format!("{} = {}", self.name(cell), self.cells[cell].formula(false))
    }

    /// All the way to its lead.
    pub fn working(&self, cell: usize) -> String {
        let steps = [self.name(cell), self.cells[cell].formula(false), self.cells[cell].formula(true)];
        steps.into_iter().dedup().chain([self.cells[cell].lead.to_string()]).join(" = ")
    }

    /// `look` gives what stands in a cell, and `bracketed` marks some for where there is no colour.
    pub fn figure(&self, look: impl Fn(usize) -> (String, Tone), bracketed: &[usize]) -> Figure {
        let width = (0..self.cells.len()).map(|cell| look(cell).0.chars().count()).fold(2, usize::max) + 1;
        let entry = |at: Pair| {
            let Some(cell) = self.cells.iter().position(|cell| cell.at == at) else {
                return Entry::of("", Tone::Faint);
            };
            let (text, tone) = look(cell);
            let text = if bracketed.contains(&cell) { format!("[{text}]") } else { format!("{text} ") };
            Entry::of(format!("{text:>0$}", width + 1), tone)
        };

        let corner = Entry::of(format!("{}\\{}", self.names[0], self.names[1]), Tone::Faint);
        let heads = self.columns().into_iter().map(|column| Entry::of(format!("{column:>width$} "), Tone::Accent));
        let mut rows = vec![[corner].into_iter().chain(heads).collect()];
        for row in self.rows() {
            let cells = self.columns().into_iter().map(|column| entry((row, column)));
            rows.push([Entry::of(row.to_string(), Tone::Accent)].into_iter().chain(cells).collect());
        }
        Figure::Rows { rows, current: None }
    }

    /// Slide 0 says what a cell means, and slide n + 1 works out cell n.
    pub fn page(&self) -> Page {
        let empty = self.figure(|_| ("·".to_owned(), Tone::Faint), &[]);
        let mut opening = small_board(&self.cells[self.cells.len() - 1].game, None);
        opening.push(empty);

        let mut slides = vec![Slide::new(opening, self.meaning().then(msg!("leads-method")))];
        slides.extend((0..self.cells.len()).map(|cell| self.slide(cell)));
        Page { name: msg!("page-leads"), slides, cover: None, clues: None }
    }

    fn slide(&self, current: usize) -> Slide {
        let LeadCell { game, lead, options, .. } = &self.cells[current];
        let read =
            self.cells.iter().positions(|cell| options.iter().any(|option| option.to == Some(cell.at))).collect_vec();
        let figures = |own: String| {
            let look = |cell: usize| match cell {
                _ if cell == current => (own.clone(), Tone::Cursor),
                _ if cell > current => ("·".to_owned(), Tone::Faint),
                _ => (self.cells[cell].lead.to_string(), if read.contains(&cell) { Tone::Lit } else { Tone::Plain }),
            };
            [small_board(game, None), vec![self.figure(look, &read)]].concat()
        };

        let blank = Blank {
            number: *lead,
            figures: figures("?".to_owned()),
            prompt: msg!("leads-ask", cell = self.name(current)),
        };
        Slide { blank: Some(blank), ..Slide::new(figures(lead.to_string()), self.working(current).into()) }
    }
}

/// By the most moves that are left, which for an interval is its length. A scoring game has no cycles.
fn shortest_first(mut cells: Vec<LeadCell>) -> Vec<LeadCell> {
    let mut lengths: HashMap<Pair, usize> = cells.iter().map(|cell| (cell.at, 1)).collect();
    for _ in 0..cells.len() {
        for cell in &cells {
            let longest = cell.options.iter().filter_map(|option| lengths.get(&option.to?)).max().copied();
            lengths.insert(cell.at, longest.unwrap_or(0) + 1);
        }
    }
    cells.sort_by_key(|cell| (lengths[&cell.at], cell.at));
    cells
}
