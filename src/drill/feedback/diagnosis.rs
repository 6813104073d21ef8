//! Names the wrong method that gives the user's answer, and the slip behind a wrong cell.

use itertools::Itertools;

use crate::drill::question::{Answer, Question, Suspects};
use crate::explain::{Cells, MexTable, render};
use crate::teach::Slip;
use crate::text::{Fallible, Text};
use crate::theory::Budget;

const MOST_GUESSES: usize = 2;

pub struct Diagnosis {
    /// The methods that are named, the likeliest first.
    pub ids: Vec<&'static str>,
    pub words: Text,
}

/// Small answers match by chance, so unless one method alone gives a telling one, it is a guess.
pub fn diagnose(question: &Question, wrong: &Answer, budget: &Budget) -> Fallible<Option<Diagnosis>> {
    let Suspects { methods, is_telling } = question.task.coach.suspects(wrong, budget)?;
    let mut methods = methods.into_iter().unique_by(|method| method.id).collect_vec();
    if matches!(wrong, Answer::Outcome(_) | Answer::Move(None) | Answer::Number(0 | 1)) {
        // Adding nearly always says "win", so it is the weakest explanation of a choice of two.
        methods.sort_by_key(|method| ["added", "or"].contains(&method.id));
    }
    methods.truncate(MOST_GUESSES);

    let Some(first) = methods.first() else { return Ok(None) };
    let mut words = first.words.clone();
    if wrong.chosen_move().is_some() {
        words = msg!("after-your-move", words);
    }
    if !is_telling || methods.len() > 1 {
        words = msg!("guess", words);
    }
    if let Some(second) = methods.get(1) {
        words = words.then(msg!("other-guess", words = &second.words));
    }
    Ok(Some(Diagnosis { ids: methods.iter().map(|method| method.id).collect(), words }))
}

/// Why the first wrong cell of a table is wrong. Every cell before it is right, so the slip is in this one.
pub fn diagnose_cell(table: &dyn MexTable, cell: usize, noted: u64) -> Diagnosis {
    let options = table.options(cell);
    let worths = options.iter().map(|option| table.worth(option)).collect_vec();
    let correction =
        msg!("first-slip", cell = table.label(cell), noted, set = render::set(&worths), value = table.value(cell));
    let words = correction.then(misread_option(table, cell, &options, noted));

    let parts = options.iter().map(|option| option.iter().map(|&piece| table.value(piece)).collect()).collect_vec();
    match Slip::OF_SPLITS.into_iter().chain(Slip::OF_MEX).find(|slip| slip.apply(&parts) == noted) {
        Some(slip) => {
            let method = slip.result(noted, noted.into());
            Diagnosis { ids: vec![method.id], words: words.then(msg!("guess", words = method.words)) }
        }
        None => Diagnosis { ids: Vec::new(), words },
    }
}

/// The option that was missed, or else what may have been taken for one.
fn misread_option(table: &dyn MexTable, cell: usize, options: &[Cells], noted: u64) -> Text {
    let shown = |option: &Cells| table.show(cell, option).notation;
    if let Some(missed) = options.iter().find(|option| table.worth(option) == noted) {
        return msg!("option-missed", option = shown(missed), working = table.working(missed), noted);
    }

    let value = table.value(cell);
    for split in options.iter().filter(|option| option.len() > 1) {
        if let Some(&piece) = split.iter().find(|&&piece| table.value(piece) == value) {
            return msg!("option-is-piece", value, piece = table.formula(&[piece]), option = shown(split));
        }
    }
    match (0..cell).rfind(|&earlier| table.value(earlier) == value) {
        Some(earlier) => msg!("option-invented", value, earlier = table.label(earlier), cell = table.label(cell)),
        None => msg!("option-none-worth", value),
    }
}
