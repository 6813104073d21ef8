//! Looks for the cause of a miss: in the answer, in the scratch work, and in the one value that it asks for.

use super::attempt::Attempt;
use super::evidence::{Clue, culprit, odds_of, odds_of_number, weigh};
use super::findings::{Cause, Probe};
use super::scratch_work;
use crate::drill::question::{Answer, Trial};
use crate::progress::Suspects;
use crate::text::Fallible;
use crate::theory::Budget;

/// The methods that go wrong only after the parts' values are known.
const OF_COMBINING: [&str; 4] = ["added", "or", "collapsed", "xor-of-sizes"];

impl Attempt {
    /// Holds the attempt against the wrong methods, and names one if there is evidence enough by now.
    pub fn diagnose(&mut self, suspects: &Suspects, budget: &Budget) -> Fallible<()> {
        // A right answer can only clear a suspect.
        if self.is_correct() && suspects.is_empty() {
            return Ok(());
        }
        let clues = self.clues(budget)?;
        // The search for methods gives up quietly when it is stopped.
        budget.check()?;

        self.add_clues(clues, suspects);
        Ok(())
    }

    /// Takes the user's word on the value that a probe asked for.
    pub fn hear(&mut self, probe: Probe, said: u64, suspects: &Suspects) {
        let trials = Trial::all(probe.methods.clone(), &Answer::Number(said));
        let clue = Clue { trials, odds: if self.is_telling(&probe, said) { odds_of_number(said) } else { 1 } };
        self.add_clues(vec![clue], suspects);
        self.diagnosis.told = Some((probe, said));
    }

    /// Someone who has said that the position is lost will say that it is worth 0, whatever their method.
    pub(super) fn is_telling(&self, probe: &Probe, said: u64) -> bool {
        said != probe.value && !(probe.is_whole && said == 0)
    }

    /// Names the cause that the log has, if the attempt bears it out.
    pub(super) fn recall_cause(&mut self, id: &str, budget: &Budget) -> Fallible<()> {
        let clues = self.clues(budget)?;
        let mut trials = clues.iter().flat_map(|clue| &clue.trials);
        self.diagnosis.cause =
            trials.find(|trial| trial.fits && trial.method.id == id).map(|trial| Cause::of(&trial.method));
        Ok(())
    }

    fn add_clues(&mut self, clues: Vec<Clue>, before: &Suspects) {
        let mut suspects = before.clone();
        clues.iter().for_each(|clue| weigh(clue, &mut suspects));
        self.diagnosis.clues.extend(clues);

        if !self.is_correct() {
            self.diagnosis.cause = culprit(&self.diagnosis.clues, &suspects).map(Cause::of);
        }
        if suspects != *before {
            self.diagnosis.suspects = Some(suspects);
        }
    }

    fn clues(&self, budget: &Budget) -> Fallible<Vec<Clue>> {
        let notes = &self.submission.notes;
        // The user's own table is better evidence than any guess at how the answer came about.
        let written = scratch_work::clues(notes);
        if !self.is_correct() && !written.is_empty() {
            return Ok(written);
        }

        let (question, answer) = match (&self.marking.turning_point, self.played()) {
            (Some(there), Some(chosen)) => (&self.question.at_position(there), Answer::Move(Some(chosen.clone()))),
            _ => match &self.submission.answer {
                Some(answer) => (&self.question, answer.clone()),
                None => return Ok(Vec::new()),
            },
        };
        let mut trials = question.task.coach.trials(&answer, budget)?;
        if self.is_correct() {
            return Ok(vec![Clue { trials, odds: 1 }]);
        }
        if notes.show_the_parts_were_right() {
            trials.retain(|trial| OF_COMBINING.contains(&trial.method.id));
        }
        Ok(vec![Clue { trials, odds: odds_of(&answer) }])
    }
}
