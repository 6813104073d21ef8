//! `invariant`: which of four quantities no move changes. The feedback has a move that changes each of the others.

use itertools::Itertools;

use crate::bank::{CHOICES, Candidate, HINTS, Kind, Mix, Sample};
use crate::drill::question::{
    Answer, Choice, Coach, Exhibit, Form, Frame, Marker, Replay, Task, Verdict, candidate_of, known,
};
use crate::explain::Derivation;
use crate::games::Gauge;
use crate::rules::Move;
use crate::teach::Game;
use crate::text::{Fallible, Text, typed};
use crate::theory::Budget;

const MOST_POSITIONS: usize = 3_000;

pub static INVARIANT: Kind = Kind {
    mix: Mix::FIRST_THAT_SUITS,
    suits: Some(|candidate, budget| Ok(Quantities::of(candidate, budget)?.unchanged().is_some())),
    validate,
    ..Kind::new("invariant", || msg!("kind-invariant"))
};

/// The one that no first move changes must stay as it is to the end of play.
fn validate(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<()> {
    let quantities = Quantities::of(candidate, budget)?;
    let kept = &quantities.all[known(quantities.unchanged())?];
    let positions = quantities.game.reachable(MOST_POSITIONS, budget)?;

    for game in positions.ok_or_else(|| msg!("search-too-wide", limit = MOST_POSITIONS))? {
        if kept.gauge.number(&game, budget)? != kept.value {
            return Err(msg!(
                "invariant-changes-later",
                name = &kept.name,
                position = typed::excerpt(&game.position())
            ));
        }
    }
    Ok(())
}

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let quantities = Quantities::of(&candidate_of(sample)?, budget)?;
    let choice =
        |(quantity, number): (&Quantity, usize)| Choice { key: number.to_string(), words: quantity.name.clone() };
    let form = Form::Choice(quantities.all.iter().zip(1..).map(choice).collect());
    Ok(Task::exhibiting(msg!("prompt-invariant"), form, quantities))
}

struct Quantities {
    game: Game,
    all: Vec<Quantity>,
}

struct Quantity {
    name: Text,
    gauge: Gauge,
    value: i64,
    /// A first move that changes it, and what it is then.
    change: Option<(Move, i64)>,
}

impl Quantity {
    fn of(name: Text, gauge: Gauge, game: &Game, budget: &Budget) -> Fallible<Self> {
        let value = gauge.number(game, budget)?;
        for chosen in game.moves() {
            let after = gauge.number(&game.after(&chosen), budget)?;
            if after != value {
                return Ok(Self { name, gauge, value, change: Some((chosen, after)) });
            }
        }
        Ok(Self { name, gauge, value, change: None })
    }

    fn in_words(&self, game: &Game) -> Text {
        let (name, value) = (&self.name, self.value.to_string());
        match &self.change {
            Some((chosen, after)) => {
                msg!("invariant-broken", name, chosen = game.name_move(chosen), value, after = after.to_string())
            }
            None => msg!("invariant-kept", name, value),
        }
    }
}

impl Quantities {
    fn of(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<Self> {
        let (Some(general), CHOICES) = (candidate.general, candidate.extras.quantities.len()) else {
            return Err(msg!("ask-needs-quantities"));
        };
        let game = candidate.solved.game.clone();
        let mut all = Vec::new();
        for written in &candidate.extras.quantities {
            let read = Gauge::new(general, &written.script)
                .and_then(|gauge| Quantity::of(written.name(), gauge, &game, budget));
            all.push(read.map_err(|reason| msg!("in-quantity", name = written.name(), reason))?);
        }
        Ok(Self { game, all })
    }

    /// `None` unless the first moves change all but one.
    fn unchanged(&self) -> Option<usize> {
        self.all.iter().positions(|quantity| quantity.change.is_none()).exactly_one().ok()
    }
}

impl Marker for Quantities {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        known(self.unchanged()).map(Answer::Choice)
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        let index = known(self.unchanged())?;
        Ok(msg!("solution-choice", number = index + 1, words = &self.all[index].name))
    }

    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict> {
        Ok(Verdict::with_solution(*answer == self.answer(budget)?, answer.denial(), self.solution(budget)?))
    }

    fn objection(&self, answer: &Answer) -> Text {
        if let Answer::Choice(index) = answer { self.all[*index].in_words(&self.game) } else { answer.denial() }
    }
}

impl Coach for Quantities {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        let broken = self.all.iter().filter(|quantity| quantity.change.is_some());
        let (first, second) = known(broken.map(|quantity| quantity.in_words(&self.game)).next_tuple())?;
        Ok([msg!("hint-invariant"), first, second])
    }

    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        self.derivation(self.game.subject(), INVARIANT.name(), budget)
    }
}

impl Exhibit for Quantities {
    fn replay(&self, answer: Option<&Answer>, _budget: &Budget) -> Fallible<Replay> {
        let frame = |(quantity, number): (&Quantity, usize)| Frame {
            name: number.into(),
            board: self.game.board(None, quantity.change.as_ref().map(|(chosen, _)| chosen)),
            ..Frame::of(&self.game, None, quantity.in_words(&self.game))
        };
        let start = if let Some(&Answer::Choice(index)) = answer { index } else { known(self.unchanged())? };
        Ok(Replay { frames: self.all.iter().zip(1..).map(frame).collect(), start })
    }
}
