//! The calls with which a general game's script makes its moves and ends play.

use std::cell::RefCell;
use std::iter::once;
use std::sync::Arc;

use itertools::Itertools;
use rhai::{Dynamic, Engine, EvalAltResult, ImmutableString, Position};

use super::fields::pack;
use super::helpers::refuse;
use super::run::Evaluated;
use crate::rules::fields::{Field, Packer, set_mover};
use crate::rules::{Ending, Part, Player, Turn, Turns, ensure_listable};
use crate::text::{Fallible, Text, printable};
use crate::theory::{Allowance, Outcome};

/// A bank may name no more fields in a state.
pub const MOST_FIELDS: usize = 8;

/// What the calls work with during one run.
pub struct Playing {
    pub state: Arc<[Field]>,
    /// `None` in a game where it makes no difference whose turn it is.
    pub mover: Option<Player>,
    pub allowance: Allowance,
    /// For a run that looks for the call which leaves this part.
    pub sought: Option<Part>,
    pub turns: Turns,
    /// In all the parts that the moves leave.
    pub numbers: u64,
}

thread_local! {
    pub static PLAYING: RefCell<Option<Playing>> = const { RefCell::new(None) };
}

/// What `to` returns: the place of its move, for `gain` and the like to add to.
#[derive(Clone, Copy)]
struct Made(usize);

fn playing<T>(call: &str, act: impl FnOnce(&mut Playing) -> Fallible<T>) -> Evaluated<T> {
    let misplaced = || Err(msg!("script-call-misplaced", call));
    PLAYING.with_borrow_mut(|playing| playing.as_mut().map_or_else(misplaced, act)).or_else(refuse)
}

impl Playing {
    fn part<'a>(&mut self, call: &str, values: impl Iterator<Item = &'a Dynamic> + Clone) -> Fallible<Part> {
        let count = values.clone().count();
        if count != self.state.len() {
            let names = self.state.iter().map(|field| &field.name).join(", ");
            return Err(msg!("script-field-count", call, names, count));
        }

        let mut packer = Packer::new(self.mover.map_or(Player::First, Player::other));
        for (field, found) in self.state.iter().zip(values) {
            let misfit = |reason| msg!("script-in-call", call, reason = field.blame(reason));
            pack(field, found, &mut packer).map_err(misfit)?;
        }

        let part = packer.finish();
        self.numbers += part.len() as u64;
        ensure_listable(self.turns.moves.len(), self.numbers, self.allowance)?;
        self.unless_sought(&part)?;
        Ok(part)
    }

    /// An empty reason is reported as the bare place of the call.
    fn unless_sought(&self, part: &Part) -> Fallible<()> {
        if self.sought.as_ref() == Some(part) { Err(Text::default()) } else { Ok(()) }
    }
}

fn to<'a>(values: impl Iterator<Item = &'a Dynamic> + Clone) -> Evaluated<Made> {
    playing("to", |playing| {
        let part = playing.part("to", values)?;
        playing.turns.moves.push(Turn::to(part));
        Ok(Made(playing.turns.moves.len() - 1))
    })
}

fn plus(made: Made, values: &[Dynamic]) -> Evaluated<Made> {
    playing("plus", |playing| {
        let part = playing.part("plus", values.iter())?;
        let leaves = &mut playing.turns.moves[made.0].leaves;
        leaves.push(part);
        leaves.sort();
        Ok(made)
    })
}

fn gain(made: Made, points: i64) -> Evaluated<Made> {
    playing("gain", |playing| {
        let gain = &mut playing.turns.moves[made.0].gain;
        *gain = gain.checked_add(points).ok_or_else(|| msg!("script-overflow"))?;
        Ok(made)
    })
}

pub fn linked_to(first: &Dynamic, rest: &[Dynamic]) -> Option<Evaluated<Dynamic>> {
    (rest.len() < MOST_FIELDS).then(|| to(once(first).chain(rest)).map(Dynamic::from))
}

pub fn linked_gain(made: &Dynamic, rest: &[Dynamic]) -> Option<Evaluated<Dynamic>> {
    Some(gain(*made.read_lock::<Made>()?, rest.first()?.as_int().ok()?).map(Dynamic::from))
}

fn player(call: &str, number: i64) -> Fallible<Player> {
    match number {
        0 => Ok(Player::First),
        1 => Ok(Player::Second),
        _ => Err(msg!("script-player", call, number = number.to_string())),
    }
}

fn next(made: Made, number: i64) -> Evaluated<Made> {
    playing("next", |playing| {
        set_mover(&mut playing.turns.moves[made.0].leaves[0], player("next", number)?);
        playing.unless_sought(&playing.turns.moves[made.0].leaves[0])?;
        Ok(made)
    })
}

/// A name has to be typed, so it is one line with nothing that acts on a terminal.
fn one_line(name: &str) -> String {
    printable(name.split_whitespace().join(" "))
}

fn named(made: Made, name: Text) -> Evaluated<Made> {
    playing("named", |playing| {
        playing.turns.moves[made.0].name = Some(Box::new(name));
        Ok(made)
    })
}

/// A text field is a list of characters, and names a move as the word that it spells.
fn words_of(name: &Dynamic) -> String {
    match name.as_array_ref() {
        Ok(letters) if letters.iter().all(Dynamic::is_char) => one_line(&letters.iter().join("")),
        _ => one_line(&name.to_string()),
    }
}

/// The script stops here, so what follows need not guard against a position that is over.
fn end(call: &str, ending: impl FnOnce(Player) -> Fallible<Ending>) -> Evaluated<()> {
    playing(call, |playing| {
        playing.turns.ending = Some(ending(playing.mover.unwrap_or(Player::First))?);
        playing.turns.moves.clear();
        Ok(())
    })?;
    Err(EvalAltResult::Exit(Dynamic::UNIT, Position::NONE).into())
}

fn score(points: i64) -> Evaluated<()> {
    end("score", |mover| {
        let score = if mover == Player::First { Some(points) } else { points.checked_neg() };
        Ok(Ending { outcome: Outcome::Draw, score: score.ok_or_else(|| msg!("script-overflow"))? })
    })
}

macro_rules! register_moves {
    ($engine:ident: $(($($value:ident)*))*) => {$(
        $engine.register_fn("to", |$($value: Dynamic),*| to([$($value),*].iter()));
        $engine.register_fn("plus", |made: Made, $($value: Dynamic),*| plus(made, &[$($value),*]));
    )*};
}

pub fn register(engine: &mut Engine) {
    register_moves!(engine: () (a) (a b) (a b c) (a b c d) (a b c d e) (a b c d e f) (a b c d e f g) (a b c d e f g h));

    for (call, outcome) in [("win", Outcome::Win), ("lose", Outcome::Lose), ("draw", Outcome::Draw)] {
        engine.register_fn(call, move || end(call, |_| Ok(Ending::of(outcome))));
    }
    engine
        .register_type_with_name::<Made>("move")
        .register_fn("gain", gain)
        .register_fn("next", next)
        .register_fn("named", |made: Made, name: Dynamic| named(made, words_of(&name).into()))
        .register_fn("named", |made: Made, english: ImmutableString, chinese: ImmutableString| {
            named(made, Text::Bilingual(one_line(&english).into(), one_line(&chinese).into()))
        })
        .register_fn("score", score)
        .register_fn("winner", |number: i64| {
            end("winner", |mover| Ok(Ending::of(Outcome::wins_if(player("winner", number)? == mover))))
        });
}
