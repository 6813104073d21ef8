//! Splits a row of items into its independent games, from the rules alone.
//!
//! Two items belong together if one move changes both, or if a move on one ever changes what can be done with the
//! other. What is left apart is a sum: every move is in one part, and leaves the moves of the others as they were.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::game::GeneralGame;
use crate::rules::Play;
use crate::rules::fields::{Unpacker, Value, write_fields};
use crate::teach::Game;
use crate::text::Fallible;
use crate::theory::Budget;

const MOST_POSITIONS: usize = 20_000;
const MOST_ITEMS: usize = 14;

type Row = Vec<String>;
/// A move, as the places that it changes and what it puts there.
type Change = Vec<(usize, String)>;

pub struct Independence {
    pub items: Row,
    /// Places from 0, all in order. An item that no move ever changes is in none.
    pub parts: Vec<Vec<usize>>,
    /// Enough of them to hold each part together.
    pub links: Vec<Link>,
}

/// Why two places are in one part.
#[derive(Clone, Copy)]
pub struct Link {
    pub places: [usize; 2],
    /// Otherwise a move on the first changes what can be done with the second.
    pub is_one_move: bool,
}

fn change(before: &Row, after: &Row) -> Change {
    after.iter().cloned().enumerate().filter(|(place, item)| before[*place] != *item).collect()
}

impl GeneralGame {
    fn row_of(&self, game: &Game) -> Fallible<Row> {
        if game.part_count() == 1 && matches!(self.play(), Play::Impartial(_)) {
            match &Unpacker::unpack(game.sum.slot(0).part, &self.program.state)[..] {
                [Value::List(items)] if items.len() <= MOST_ITEMS => {
                    return Ok(items.iter().map(i64::to_string).collect());
                }
                [Value::Text(items)] if items.len() <= MOST_ITEMS => {
                    return Ok(items.iter().map(char::to_string).collect());
                }
                _ => {}
            }
        }
        Err(msg!("ask-needs-row", limit = MOST_ITEMS))
    }

    /// Each row that can arise, with those that are one move on from it.
    fn rows_from(&self, start: &Game, budget: &Budget) -> Fallible<Vec<(Row, Vec<Row>)>> {
        let length = self.row_of(start)?.len();
        let positions = start.reachable(MOST_POSITIONS, budget)?;

        let mut rows = Vec::new();
        for game in positions.ok_or_else(|| msg!("search-too-wide", limit = MOST_POSITIONS))? {
            let row = self.row_of(&game)?;
            if row.len() != length {
                return Err(msg!("ask-needs-row", limit = MOST_ITEMS));
            }
            rows.push((row, game.moves().map(|chosen| self.row_of(&game.after(&chosen))).try_collect()?));
        }
        Ok(rows)
    }

    /// The fields of a position that no move changes, as they are typed.
    pub fn write_given(&self, game: &Game) -> Fallible<String> {
        let (given, values) = (&self.program.given, self.values_of(&game.position())?);
        Ok(write_fields(given, &values[..given.len()]))
    }

    pub fn independence(&self, start: &Game, budget: &Budget) -> Fallible<Independence> {
        let rows = self.rows_from(start, budget)?;
        let changes: HashMap<&Row, BTreeSet<Change>> =
            rows.iter().map(|(row, next)| (row, next.iter().map(|after| change(row, after)).collect())).collect();
        let mut joining = Joining::new(rows[0].0.len());

        for made in rows.iter().flat_map(|(row, _)| &changes[row]) {
            for (&(first, _), &(second, _)) in made.iter().tuple_windows() {
                joining.join(Link { places: [first, second], is_one_move: true });
            }
        }
        for (row, next) in &rows {
            budget.pulse()?;
            for after in next {
                let Some(&(moved, _)) = change(row, after).first() else { continue };
                for &(affected, _) in
                    changes[row].symmetric_difference(&changes[after]).filter_map(|other| other.first())
                {
                    joining.join(Link { places: [moved, affected], is_one_move: false });
                }
            }
        }

        let live: BTreeSet<usize> = changes.values().flatten().flatten().map(|(place, _)| *place).collect();
        let parts =
            live.into_iter().into_group_map_by(|&place| joining.part_of[place]).into_values().sorted().collect();
        Ok(Independence { items: rows[0].0.clone(), parts, links: joining.links })
    }
}

struct Joining {
    part_of: Vec<usize>,
    links: Vec<Link>,
}

impl Joining {
    fn new(places: usize) -> Self {
        Self { part_of: (0..places).collect(), links: Vec::new() }
    }

    fn join(&mut self, link: Link) {
        let [kept, gone] = link.places.map(|place| self.part_of[place]);
        if kept != gone {
            self.part_of.iter_mut().filter(|part| **part == gone).for_each(|part| *part = kept);
            self.links.push(link);
        }
    }
}
