//! Derives a class: by each player's options, and then from the end of play.

use std::sync::Arc;

use itertools::Itertools;

use super::moves::short_name;
use crate::explain::pages::Working;
use crate::explain::{Clues, Derivation, Entry, Figure, Opener, Page, WorkingOrder, pages};
use crate::rules::{Move, Player, Position};
use crate::solve::{Class, Goal};
use crate::teach::description::with_arrows;
use crate::teach::game::Game;
use crate::text::{Text, Tone, list, typed};
use crate::theory::{Budget, Error, Outcome};

const MOST_SHOWN_OPTIONS: usize = 12;
const MOST_SHOWN_PIECES: usize = 4;
const MOST_WORKED_POSITIONS: usize = 40;
/// In one sentence.
pub const MOST_NAMED_OPTIONS: usize = 4;

/// The moves of the player to move, each with whether the opponent then wins.
pub struct Judged {
    pub position: Position,
    pub options: Vec<(Move, bool)>,
}

pub fn player_name(player: Player) -> Text {
    if player == Player::First { msg!("player-left") } else { msg!("player-right") }
}

impl Judged {
    fn of(game: &Game, turn: Player, budget: &Budget) -> Result<Self, Error> {
        let position = game.sum.with_turn(turn);
        let mut options = Vec::new();
        for chosen in position.moves() {
            let after = game.solver.solve(&position.after(&chosen), Goal::Outcome, budget)?;
            options.push((chosen, after.outcome == Outcome::Win));
        }
        Ok(Self { position, options })
    }

    /// The player to move, and the other.
    fn names(&self) -> (Text, Text) {
        (player_name(self.position.turn), player_name(self.position.turn.other()))
    }

    fn winning_move(&self) -> Option<&Move> {
        self.options.iter().find(|(_, opponent_wins)| !opponent_wins).map(|(chosen, _)| chosen)
    }

    pub fn wins(&self) -> bool {
        if self.options.is_empty() {
            self.position.ending().outcome == Outcome::Win
        } else {
            self.winning_move().is_some()
        }
    }

    /// The first `most` options. If not all fit, a winning move must be among those that do.
    pub fn shown(&self, most: usize) -> impl Iterator<Item = &(Move, bool)> {
        self.options.iter().sorted_by_key(|(_, opponent_wins)| self.options.len() > most && *opponent_wins).take(most)
    }

    /// What the opponent makes of the position that a move leaves.
    pub fn fate(&self, option: Text, opponent_wins: bool) -> Text {
        let (_, other) = self.names();
        if opponent_wins {
            msg!("partizan-option-lost", option, other)
        } else {
            msg!("partizan-option-won", option, other)
        }
    }

    /// Right comes second, and so also settles the class.
    pub fn conclusion(&self, class: Class) -> Text {
        let (mover, other) = self.names();
        let result = match self.winning_move() {
            Some(chosen) => msg!("partizan-can-win", mover, other, left = written(&self.position.after(chosen))),
            None if self.wins() => msg!("partizan-stuck-wins", mover),
            None if self.options.is_empty() => msg!("partizan-stuck-loses", mover),
            None => msg!("partizan-cannot-win", mover, other),
        };
        if self.position.turn == Player::Second { result.then(class.in_words()) } else { result }
    }

    /// The first few moves, for a hint.
    fn listing(&self, with_fates: bool) -> Text {
        let moves = list(self.shown(MOST_NAMED_OPTIONS).map(|(chosen, opponent_wins)| {
            let label = with_arrows(&self.position.label_move(chosen), self.position.terms[0].rules.shape()).into();
            if with_fates { self.fate(label, *opponent_wins) } else { label }
        }));
        let (mover, _) = self.names();
        if self.options.len() > MOST_NAMED_OPTIONS {
            msg!("partizan-clue-some-moves", mover, moves)
        } else {
            msg!("partizan-clue-moves", mover, moves)
        }
    }

    /// The positions that prove the result: one good move for a win, and every move for a loss.
    fn grounds(&self) -> Vec<Position> {
        let wins = self.wins();
        let telling = self.options.iter().filter(|(_, opponent_wins)| *opponent_wins != wins);
        let afters = telling.map(|(chosen, _)| self.position.after(chosen).sorted()).unique_by(Position::write);
        if !wins {
            return afters.collect();
        }
        // The smallest position has the shortest proof.
        let size =
            |after: &Position| after.slots().flat_map(|slot| slot.part).map(|&number| u128::from(number)).sum::<u128>();
        afters.min_by_key(size).into_iter().collect()
    }
}

fn written(position: &Position) -> Text {
    typed::excerpt(&position.write_parts())
}

pub(super) fn derive(game: &Game, budget: &Budget) -> Result<Derivation, Error> {
    let left = Judged::of(game, Player::First, budget)?;
    let right = Judged::of(game, Player::Second, budget)?;
    let class = Class::of([left.wins(), right.wins()]);

    // The first page settles who wins if Left starts, and the second the class.
    let (mover, other) = left.names();
    let of_left = Clues {
        idea: Some(msg!("partizan-search-method", mover, other)),
        values: left.listing(false),
        almost: left.listing(true),
        almost_move: None,
    };
    let of_class = Clues {
        idea: Some(msg!("partizan-search-idea")),
        values: left.listing(true),
        almost: left.listing(true).then(right.listing(true)),
        almost_move: None,
    };

    let mut proof = Working::default();
    if let Err(error) = prove(game, &mut proof, budget) {
        proof.remark(error.into());
    }
    let pages = [
        Page { clues: Some(of_left), ..options_page(game, &left, class) },
        Page { clues: Some(of_class), ..options_page(game, &right, class) },
        proof.page(msg!("page-from-the-end")),
    ];
    Ok(Derivation::of_pages(game.subject(), pages))
}

fn options_page(game: &Game, judged: &Judged, class: Class) -> Page {
    let position = &judged.position;
    let (mover, other) = judged.names();
    let mut working = Working::default();
    working.figures = vec![Figure::Pieces(game.pieces(None).into_iter().take(MOST_SHOWN_PIECES).collect())];
    working.remark(msg!("partizan-search-method", mover, other));
    for (chosen, opponent_wins) in judged.shown(MOST_SHOWN_OPTIONS) {
        let (mark, tone, verdict) = if *opponent_wins {
            ("✗", Tone::Plain, msg!("partizan-then-wins", other))
        } else {
            ("✓", Tone::Good, msg!("partizan-then-loses", other))
        };
        let label = short_name(&game.at(position.clone()), chosen);
        let row = vec![Entry::of(mark, tone), Entry::of(label, tone), Entry::of(&verdict, Tone::Faint)];
        working.opens = Some(opener(game.at(position.after(chosen))));
        working.row(row, position.describe_move(chosen, false).then(verdict));
    }
    working.opens = None;
    working.remark(judged.conclusion(class));
    working.page(msg!("partizan-page", mover))
}

/// Opens at the page of the player whose turn it is.
fn opener(after: Game) -> Opener {
    Arc::new(move |budget| {
        let mut derivation = match derive(&after, budget) {
            Ok(derivation) => derivation,
            Err(error) => return Derivation::of_failure(after.position().into(), error),
        };
        if after.sum.turn == Player::Second {
            derivation.chapters.swap(0, 1);
        }
        derivation.chapters.extend(after.kits[0].note().map(pages::note));
        Ok(derivation)
    })
}

fn prove(game: &Game, working: &mut Working, budget: &Budget) -> Result<(), Error> {
    let judge = |position: &Position| Judged::of(&game.at(position.clone()), position.turn, budget);
    let roots = [Player::Second, Player::First].map(|turn| game.sum.with_turn(turn).sorted());
    let order = WorkingOrder::of(roots.into(), MOST_WORKED_POSITIONS, |position| Ok(judge(position)?.grounds()))?;
    working.remark(msg!("partizan-proof-method").then_maybe((!order.is_complete).then(|| msg!("worked-in-part"))));
    for position in &order.positions {
        let judged = judge(position)?;
        let (mover, other) = judged.names();
        let left = list(judged.grounds().iter().take(MOST_SHOWN_OPTIONS).map(written));
        let reason = match (judged.wins(), judged.options.is_empty()) {
            (true, true) => msg!("partizan-stuck-wins", mover),
            (false, true) => msg!("partizan-stuck-loses", mover),
            (true, false) => msg!("partizan-can-win", mover, other, left),
            (false, false) => msg!("partizan-all-lose", mover, other, left),
        };
        let result =
            if judged.wins() { msg!("partizan-starts-wins", mover) } else { msg!("partizan-starts-loses", mover) };
        let row = vec![Entry::of(written(position), Tone::Strong), Entry::of(result, Tone::Plain)];
        working.row(row, msg!("in-part", label = written(position), words = reason));
    }
    Ok(())
}
