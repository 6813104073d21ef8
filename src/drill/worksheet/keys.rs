//! The half of a worksheet that a coach keeps: a short key to mark by, and a worked one to teach from.

use super::markdown::{ROOM, code_block, escaped};
use super::variants::Worksheet;
use crate::drill::feedback::{Submission, mark};
use crate::drill::question::Answer;
use crate::explain::transcript;
use crate::text::{Fallible, Locale, Text};
use crate::theory::Budget;

fn heading(title: Text, sheet: &Worksheet<'_>, locale: Locale) -> String {
    let heading = msg!("sheet-key-heading", title, label = sheet.label(), seed = sheet.round.seed);
    format!("# {}", escaped(&heading, locale))
}

/// One line for each question.
pub fn short_key(sheet: &Worksheet<'_>, locale: Locale, budget: &Budget) -> Fallible<String> {
    let mut key = heading(msg!("sheet-short-key"), sheet, locale) + "\n\n";
    for (question, number) in sheet.questions.iter().zip(1..) {
        key += &format!("{number}. {}\n", escaped(&question.task.marker.in_a_key(budget)?, locale));
    }
    if sheet.questions.iter().any(|question| question.task.form.is_move()) {
        key += &format!("\n{}\n", escaped(&msg!("sheet-arrows"), locale));
    }
    Ok(key)
}

pub fn worked_key(sheet: &Worksheet<'_>, locale: Locale, budget: &Budget) -> Fallible<String> {
    let mut paragraphs = vec![heading(msg!("sheet-answers"), sheet, locale)];
    for (question, number) in sheet.questions.iter().zip(1..) {
        paragraphs.push(format!("## {number}. {}", escaped(&question.puzzle.name(), locale)));
        paragraphs.push(format!("**{}**", escaped(&question.task.marker.in_a_key(budget)?, locale)));

        if matches!(question.task.marker.answer(budget)?, Answer::Number(_) | Answer::Score(_)) {
            paragraphs.push(escaped(&question.task.marker.solution(budget)?, locale));
        }

        let mut marking = mark(question, &Submission::default(), budget)?;
        // Where a move is asked for, the line above has them all.
        marking.winning_moves.take_if(|_| question.task.form.is_move());
        paragraphs.extend(marking.all_details().chain(&question.sample.idea).map(|text| escaped(text, locale)));

        let mut derivation = question.task.coach.derive(budget)?;
        // The notes on a game would come again with each of its questions.
        derivation.chapters.truncate(derivation.conclusion() + 1);
        paragraphs.push(code_block(&transcript(&derivation, ROOM.width, locale), locale));
    }
    Ok(paragraphs.join("\n\n") + "\n")
}
