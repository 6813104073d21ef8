//! `losers`: which of five positions lose. A rule gets all five, and a guess one time in thirty-two.

use std::sync::Arc;

use itertools::Itertools;

use super::outcome::OUTCOME;
use crate::bank::{Candidate, HINTS, Kind, Sample};
use crate::drill::question::{
    Answer, Coach, Exhibit, Focus, Form, Frame, Marker, PositionCoach, Replay, Task, Verdict,
};
use crate::explain::{Derivation, Entry, Figure, Page, Slide};
use crate::teach::Solved;
use crate::text::{Fallible, Text, Tone};
use crate::theory::{Budget, Outcome};

const POSITIONS: usize = 5;
const LONGEST_POSITION: usize = 62;

pub static LOSERS: Kind = Kind {
    mix: OUTCOME.mix,
    validate,
    others: POSITIONS - 1,
    length: 2,
    ..Kind::new("losers", || msg!("kind-losers"))
};

fn validate(Candidate { solved, .. }: &Candidate<'_>, _budget: &Budget) -> Fallible<()> {
    if solved.game.sum.play().has_score() {
        return Err(msg!("ask-needs-no-score"));
    }
    if solved.game.position().chars().count() > LONGEST_POSITION {
        return Err(msg!("ask-needs-short", limit = LONGEST_POSITION));
    }
    Ok(())
}

pub fn task(sample: &Sample, _budget: &Budget) -> Fallible<Task> {
    let lineup = Lineup(sample.positions().cloned().collect());
    Ok(Task::exhibiting(msg!("prompt-losers"), Form::Picks(lineup.0.len()), lineup))
}

struct Lineup(Vec<Solved>);

fn result_in_brief(solved: &Solved) -> Text {
    match solved.solution.outcome {
        Outcome::Win => msg!("lineup-won"),
        Outcome::Lose => msg!("lineup-lost"),
        Outcome::Draw => msg!("lineup-drawn"),
    }
}

fn picks_of(answer: Option<&Answer>) -> Option<&[usize]> {
    if let Some(Answer::Picks(picks)) = answer { Some(picks) } else { None }
}

impl Lineup {
    fn losers(&self) -> Vec<usize> {
        self.0.iter().positions(|solved| solved.solution.outcome == Outcome::Lose).map(|index| index + 1).collect()
    }

    /// The numbers of the positions that were taken for what they are not.
    fn misjudged(&self, picks: &[usize]) -> Vec<usize> {
        let losers = self.losers();
        (1..=self.0.len()).filter(|number| losers.contains(number) != picks.contains(number)).collect()
    }

    /// `remark` gives what stands after the position of this number.
    fn rows(&self, remark: impl Fn(usize, &Solved) -> Entry, current: Option<usize>) -> Figure {
        let row = |(solved, number): (&Solved, usize)| {
            let position = Entry::of(solved.game.position(), Tone::Strong);
            vec![Entry::of(format!("({number})"), Tone::Accent), position, remark(number, solved)]
        };
        Figure::Rows { rows: self.0.iter().zip(1..).map(row).collect(), current }
    }

    fn results(&self, misjudged: &[usize], current: usize) -> Figure {
        let remark = |number: usize, solved: &Solved| match misjudged.contains(&number) {
            true => Entry::of(msg!("lineup-misjudged", result = result_in_brief(solved)), Tone::Bad),
            false => Entry::of(result_in_brief(solved), Tone::Plain),
        };
        self.rows(remark, Some(current))
    }

    /// One position's result, with its arithmetic and a move that wins, as far as it has those.
    fn why(&self, index: usize, budget: &Budget) -> Fallible<Text> {
        let solved = &self.0[index];
        let working = solved.summary().filter(|_| solved.solution.measure.is_none()).map(|summary| summary.sentence);
        let winning = solved.plainest_moves(1, budget)?.listed.pop();
        let winning = winning.map(|chosen| msg!("solution-move", chosen = solved.game.name_move(&chosen)));

        let result =
            msg!("lineup-result", number = index + 1, result = solved.outcome_in_words(solved.solution.outcome));
        Ok(result.then_maybe(working).then_maybe(winning))
    }
}

impl Marker for Lineup {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Picks(self.losers()))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(match &self.losers()[..] {
            [] => msg!("solution-no-losers"),
            losers => msg!("solution-losers", numbers = losers.iter().join(", ")),
        })
    }

    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict> {
        Ok(Verdict::with_solution(*answer == self.answer(budget)?, self.objection(answer), self.solution(budget)?))
    }

    fn objection(&self, answer: &Answer) -> Text {
        msg!("wrong-losers", count = self.misjudged(picks_of(Some(answer)).unwrap_or_default()).len())
    }
}

impl Coach for Lineup {
    fn hints(&self, budget: &Budget) -> Fallible<[Text; HINTS]> {
        let [idea, ..] = PositionCoach::new(&self.0[0], Focus::Winner).hints(budget)?;
        Ok([idea, self.why(0, budget)?, msg!("hint-losers-count", count = self.losers().len())])
    }

    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        let mut slides = Vec::new();
        for (index, solved) in self.0.iter().cloned().enumerate() {
            let slide = Slide::new(vec![self.results(&[], index)], self.why(index, budget)?);
            slides.push(slide.opening(Some(Arc::new(move |budget| solved.derive(budget)))));
        }
        let page = Page { name: LOSERS.name(), slides, cover: None, clues: None };
        Ok(Derivation::of_pages(self.0[0].game.kits[0].description.name.clone(), [page]))
    }
}

impl Exhibit for Lineup {
    fn shows_board(&self) -> bool {
        false
    }

    fn figure(&self, typed: Option<&Answer>) -> Option<Figure> {
        let is_picked = |number: usize| picks_of(typed).is_some_and(|picks| picks.contains(&number));
        Some(self.rows(|number, _| Entry::of(if is_picked(number) { "◂ L" } else { "   " }, Tone::Lit), None))
    }

    fn replay(&self, answer: Option<&Answer>, budget: &Budget) -> Fallible<Replay> {
        let misjudged = picks_of(answer).map(|picks| self.misjudged(picks)).unwrap_or_default();
        let mut frames = Vec::new();
        for (index, solved) in self.0.iter().enumerate() {
            let frame = Frame::of(&solved.game, Some(self.results(&misjudged, index)), self.why(index, budget)?);
            frames.push(Frame { name: (index + 1).into(), ..frame });
        }
        Ok(Replay { frames, start: misjudged.first().map_or(0, |number| number - 1) })
    }
}
