//! Teaches the class of one heap by a row for each player.

use smallvec::smallvec;

use super::{OneHeap, wins_first};
use crate::explain::Page;
use crate::rules::{Move, Player, Position};
use crate::solve::Class;
use crate::teach::Teaching;
use crate::teach::partizan::{Judged, MOST_NAMED_OPTIONS, player_name};
use crate::teach::row::{CellSlide, Row};
use crate::text::{Text, list};
use crate::theory::{Budget, Error, Known};

const MOST_NAMED_HEAPS: u64 = 8;

impl Teaching for OneHeap {
    fn position_pages(&self, position: &Position, budget: &Budget) -> Result<Vec<Page>, Error> {
        let Some((size, known)) = self.known(position, budget)? else { return Ok(Vec::new()) };
        let slides = |size: u64| Vec::from(Player::BOTH.map(|player| slide(position, &known, size, player)));
        let row = Row {
            name: self.name.clone(),
            method: msg!("partizan-method"),
            labels: vec![player_name(Player::First), player_name(Player::Second), msg!("kind-class")],
            values: &known,
            entry: &|row, bits| if row == 2 { class(bits).key().to_owned() } else { (bits >> row & 1).to_string() },
            steps: &|size, _| slides(size),
        };
        let page = row.page(size, |last| {
            let named = |size: u64| format!("{size}: {}", class(known.value(size)).key()).into();
            let classes = list((last.saturating_sub(MOST_NAMED_HEAPS)..last).map(named));
            let lines = slides(last).into_iter().flat_map(|slide| slide.lines);
            (msg!("partizan-clue-classes", classes), Text::Sentences(lines.collect()))
        });
        Ok(vec![page])
    }
}

fn class(bits: u64) -> Class {
    Class::of(wins_first(bits))
}

/// Whether a player wins a heap by starting, from the other player's row.
fn slide(start: &Position, known: &Known<'_>, size: u64, player: Player) -> CellSlide {
    let mut position = start.with_turn(player);
    position.terms[0].parts = vec![smallvec![size]];
    let left = |chosen: &Move| chosen.changes[0].1[0][0];
    let other_row = player.other() as usize;
    let options = position.moves().map(|chosen| {
        let opponent_wins = wins_first(known.value(left(&chosen)))[other_row];
        (chosen, opponent_wins)
    });
    let judged = Judged { options: options.collect(), position };

    let mover = player_name(player);
    let line = if judged.options.is_empty() {
        msg!("partizan-stuck-line", mover, size)
    } else {
        let reached = judged.shown(MOST_NAMED_OPTIONS).map(|(chosen, wins)| judged.fate(left(chosen).into(), *wins));
        msg!("partizan-reaches", mover, size, reached = list(reached))
    };
    CellSlide {
        read: (other_row, judged.options.iter().map(|(chosen, _)| left(chosen)).collect()),
        // Right's row brings the class with it.
        filled: if player == Player::First { 1 } else { 3 },
        lines: vec![line],
        caption: msg!("in-part", label = size, words = judged.conclusion(class(known.value(size)))),
    }
}
