//! `technique`: which of four techniques solves a statement. The puzzle says which, since no search can.

use itertools::Itertools;

use crate::bank::{CHOICES, HINTS, Kind, Mix, Sample, Technique};
use crate::drill::question::{
    Answer, Choice, Coach, Exhibit, Form, Frame, Marker, Replay, Task, Verdict, known, position_of,
};
use crate::explain::Derivation;
use crate::teach::Game;
use crate::text::{Fallible, Text};
use crate::theory::Budget;

pub static TECHNIQUE: Kind = Kind {
    mix: Mix::FIRST_THAT_SUITS,
    validate: |candidate, _| match (&candidate.extras.technique, candidate.extras.techniques.len()) {
        (Some(_), count) if count >= CHOICES - 1 => Ok(()),
        _ => Err(msg!("ask-needs-technique")),
    },
    ..Kind::new("technique", || msg!("kind-technique"))
};

pub fn task(sample: &Sample, _budget: &Budget) -> Fallible<Task> {
    let extras = &sample.extras;
    let choices: Vec<Technique> = extras.techniques.iter().map(|key| Technique::read(key)).try_collect()?;
    let right = known(extras.techniques.iter().position(|key| Some(key) == extras.technique.as_ref()))?;

    let choice = |technique: &Technique| Choice { key: technique.key().to_owned(), words: technique.name() };
    let form = Form::Choice(choices.iter().map(choice).collect());
    Ok(Task::exhibiting(
        msg!("prompt-technique"),
        form,
        Naming { game: position_of(sample)?.game.clone(), choices, right },
    ))
}

struct Naming {
    game: Game,
    choices: Vec<Technique>,
    right: usize,
}

impl Naming {
    fn signs_of(&self, technique: Technique) -> Text {
        let (name, signs) = (technique.name(), msg!("technique-signs", key = technique.key()));
        if technique == self.choices[self.right] {
            msg!("technique-with-signs", name, signs)
        } else {
            msg!("technique-not-this", name, signs)
        }
    }
}

impl Marker for Naming {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Choice(self.right))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(msg!("solution-choice", number = self.right + 1, words = self.choices[self.right].name()))
    }

    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict> {
        Ok(Verdict::with_solution(*answer == Answer::Choice(self.right), answer.denial(), self.solution(budget)?))
    }
}

impl Coach for Naming {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        let wrong = self.choices.iter().filter(|&&choice| choice != self.choices[self.right]);
        let (first, second) = known(wrong.map(|choice| msg!("hint-not-technique", name = choice.name())).next_tuple())?;
        Ok([msg!("hint-technique"), first, second])
    }

    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        self.derivation(self.game.subject(), TECHNIQUE.name(), budget)
    }
}

impl Exhibit for Naming {
    fn replay(&self, _answer: Option<&Answer>, _budget: &Budget) -> Fallible<Replay> {
        let frame = |(&choice, number): (&Technique, usize)| Frame {
            name: number.into(),
            ..Frame::of(&self.game, None, self.signs_of(choice))
        };
        Ok(Replay { frames: self.choices.iter().zip(1..).map(frame).collect(), start: self.right })
    }
}
