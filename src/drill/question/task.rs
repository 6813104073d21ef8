//! What a kind of question makes of one position.

use std::rc::Rc;

use super::answer::{Answer, Form};
use super::exhibit::Exhibit;
use super::pattern_table::PatternTable;
use crate::bank::{Candidate, HINTS, Sample};
use crate::explain::{Derivation, Figure};
use crate::teach::{Solved, WrongMethodResult};
use crate::text::{Fallible, Text};
use crate::theory::Budget;

#[derive(Clone)]
pub struct Task {
    pub prompt: Text,
    pub form: Form,
    pub marker: Rc<dyn Marker>,
    pub coach: Rc<dyn Coach>,
    pub rules: ShownRules,
    /// Stands in place of the scratch tables.
    pub pattern: Option<PatternTable>,
    pub exhibit: Option<Rc<dyn Exhibit>>,
}

/// What is shown where the puzzle has no statement.
#[derive(Clone)]
pub enum ShownRules {
    OfBoard,
    WithoutEnding,
    Own(Text),
}

/// Says what is right.
pub trait Marker {
    /// One right answer.
    fn answer(&self, budget: &Budget) -> Fallible<Answer>;
    /// The right answer, as a sentence.
    fn solution(&self, budget: &Budget) -> Fallible<Text>;
    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict>;

    /// The solution for someone who marks a paper by it, with no screen to look at.
    fn in_a_key(&self, budget: &Budget) -> Fallible<Text> {
        // The sentence may have other numbers in it too.
        match self.answer(budget)? {
            Answer::Number(number) => Ok(number.into()),
            Answer::Score(score) => Ok(score.to_string().into()),
            _ => self.solution(budget),
        }
    }

    /// That an answer is wrong, and no more than leaves it worth another try.
    fn objection(&self, answer: &Answer) -> Text {
        answer.denial()
    }
}

/// Says how to get there.
pub trait Coach {
    /// The idea, the values that are needed, and all but the last step.
    fn hints(&self, budget: &Budget) -> Fallible<[Text; HINTS]>;
    fn derive(&self, budget: &Budget) -> Fallible<Derivation>;

    /// What closes the feedback, if the verdict is not enough.
    fn recap(&self, _budget: &Budget) -> Fallible<Option<Recap>> {
        Ok(None)
    }

    /// Each wrong method that has something to say to the question, held against an answer.
    fn trials(&self, _answer: &Answer, _budget: &Budget) -> Fallible<Vec<Trial>> {
        Ok(Vec::new())
    }
}

pub struct Verdict {
    pub correct: bool,
    pub words: Text,
}

pub struct Recap {
    pub summary: Option<Text>,
    /// Whether it works the result out, and does not just state it.
    pub has_arithmetic: bool,
    pub winning_moves: Option<Text>,
}

#[derive(Clone)]
pub struct Trial {
    pub method: WrongMethodResult,
    /// Whether someone who trusts the method would have given the answer.
    pub fits: bool,
}

/// The marker of a question that has just one right answer.
pub struct Exact {
    pub answer: Answer,
    pub solution: Text,
}

impl Task {
    pub fn new(prompt: Text, form: Form, marker: impl Marker + 'static, coach: impl Coach + 'static) -> Self {
        Self {
            prompt,
            form,
            marker: Rc::new(marker),
            coach: Rc::new(coach),
            rules: ShownRules::OfBoard,
            pattern: None,
            exhibit: None,
        }
    }

    /// For a kind whose one type marks, coaches and draws.
    pub fn exhibiting(prompt: Text, form: Form, whole: impl Marker + Coach + Exhibit + 'static) -> Self {
        let whole = Rc::new(whole);
        let (marker, coach, rules) = (whole.clone(), whole.clone(), ShownRules::OfBoard);
        Self { prompt, form, marker, coach, rules, pattern: None, exhibit: Some(whole) }
    }

    pub fn shows_board(&self) -> bool {
        self.exhibit.as_ref().is_none_or(|exhibit| exhibit.shows_board())
    }

    /// What its exhibit shows while this is typed.
    pub fn figure(&self, typed: Option<&Answer>) -> Option<Figure> {
        self.exhibit.as_ref()?.figure(typed)
    }
}

impl Verdict {
    pub fn new(correct: bool, words: Text) -> Self {
        Self { correct, words }
    }

    /// "Correct" or the objection, and then the solution.
    pub fn with_solution(correct: bool, objection: Text, solution: Text) -> Self {
        Self::new(correct, if correct { msg!("right") } else { objection }.then(solution))
    }
}

impl Trial {
    /// For a number, a score, an outcome, or the claim that no move wins.
    pub fn all(methods: Vec<WrongMethodResult>, answer: &Answer) -> Vec<Self> {
        methods.into_iter().filter_map(|method| Some(Self { fits: answer.follows_from(&method)?, method })).collect()
    }
}

impl Marker for Exact {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(self.answer.clone())
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(self.solution.clone())
    }

    fn judge(&self, answer: &Answer, _budget: &Budget) -> Fallible<Verdict> {
        Ok(Verdict::with_solution(*answer == self.answer, answer.denial(), self.solution.clone()))
    }
}

/// An answer is never marked against a result that the engine failed to reach.
pub fn known<T>(result: Option<T>) -> Fallible<T> {
    result.ok_or_else(|| msg!("answer-unknown"))
}

pub fn position_of(sample: &Sample) -> Fallible<&Solved> {
    sample.subject.solved().ok_or_else(|| msg!("question-inconsistent"))
}

pub fn candidate_of(sample: &Sample) -> Fallible<Candidate<'_>> {
    sample.candidate(&[]).ok_or_else(|| msg!("question-inconsistent"))
}
