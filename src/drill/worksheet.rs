//! A round on paper: a Markdown worksheet and its worked answer key.

use itertools::Itertools;

use super::{Notes, Question, Round};
use crate::bank::Ask;
use crate::explain::render::{self, Room, TableView};
use crate::explain::{Cell, transcript};
use crate::text::{Fallible, Line, Locale, Text, Tone};
use crate::theory::Budget;

const ROOM: Room = Room { width: 80, height: 24 };
/// Markdown has no page break of its own. Printing from a browser or an editor honours this one.
pub const PAGE_BREAK: &str = "<div style=\"break-after: page\"></div>";

/// Keeps a bank's words from being read as Markdown or HTML.
fn escaped(text: &Text, locale: Locale) -> String {
    let words = locale.say(text).split_whitespace().join(" ");
    let is_list = |at: usize, c: char| "-+=.)".contains(c) && words[..at].chars().all(|before| before.is_ascii_digit());
    let escape = |(at, c): (usize, char)| {
        ("\\`*_[]<>#|~&$!".contains(c) || is_list(at, c)).then_some('\\').into_iter().chain([c])
    };
    words.char_indices().flat_map(escape).collect()
}

/// Indented, since a fence could be closed from inside.
fn code_block(lines: &[Line], locale: Locale) -> String {
    lines.iter().map(|line| format!("    {}", locale.printed(line)).trim_end().to_owned()).join("\n")
}

fn heading(title: Text, round: &Round, locale: Locale) -> String {
    format!("# {}\n", escaped(&msg!("sheet-heading", title, seed = round.seed), locale))
}

pub fn questions(round: &Round, locale: Locale, budget: &Budget) -> String {
    let question = |(index, question): (usize, &Question)| {
        let board = question.game().map(|game| game.board(None, None)).unwrap_or_default();
        let rule = |(labels, rule): (String, Text)| {
            if labels.is_empty() { escaped(&rule, locale) } else { format!("**{labels}** {}", escaped(&rule, locale)) }
        };
        let rules = question.rules(&board, round.names(question)).into_iter().map(rule).join("\n\n");
        let picture = if question.kind == Ask::Pattern {
            question.pattern_picture(board.clone(), 20, ROOM, locale)
        } else if question.game().is_some() {
            render::pieces(&board.pieces(), ROOM)
        } else {
            vec![Line::of(question.notation(), Tone::Plain)]
        };
        let notes = Notes::blank(question, budget);
        let tables = notes.sheets.iter().filter(|sheet| sheet.given > 0 || question.table().is_some()).map(|sheet| {
            let cell = |cell: usize| {
                Cell::new(sheet.cells[cell].map_or_else(|| "_".to_owned(), |value| value.to_string()), Tone::Plain)
            };
            TableView {
                table: &*sheet.table,
                size: sheet.cells.len(),
                digits: 2,
                cell: &cell,
                focus: &[],
                columns: None,
            }
            .draw(Room { height: 100, ..ROOM })
        });
        let (figure, prompt) = (
            code_block(&render::stack([picture].into_iter().chain(tables)), locale),
            escaped(&if question.kind == Ask::Play { msg!("prompt-outcome") } else { question.prompt() }, locale),
        );
        let level = escaped(&msg!("sheet-level", level = u64::from(question.puzzle.level)), locale);
        format!("## {}. {level}\n\n{rules}\n\n{figure}\n\n**{prompt}**\n", index + 1)
    };
    [heading(msg!("sheet-questions"), round, locale)]
        .into_iter()
        .chain(round.questions.iter().enumerate().map(question))
        .join("\n")
}

pub fn answers(round: &Round, locale: Locale, budget: &Budget) -> Fallible<String> {
    let answer = |(index, question): (usize, &Question)| {
        let attempt = question.grade(None, Notes::blank(question, budget), budget)?;
        let title = question.puzzle.title.clone().unwrap_or_else(|| (&question.puzzle.id).into());
        let sentences = attempt.details.iter().chain(&question.drawn.idea).map(|text| escaped(text, locale));
        let verdict = format!("**{}**", escaped(&question.solution(budget)?, locale));
        let working = code_block(&transcript(&question.derive(budget)?, ROOM.width, locale), locale);
        Ok(format!(
            "## {}. {}\n\n{}\n\n{working}\n",
            index + 1,
            escaped(&title, locale),
            [verdict].into_iter().chain(sentences).join("\n\n")
        ))
    };
    let answers: Vec<String> = round.questions.iter().enumerate().map(answer).collect::<Fallible<_>>()?;
    Ok([heading(msg!("sheet-answers"), round, locale)].into_iter().chain(answers).join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_banks_words_stay_words() {
        let said = |text: &str| escaped(&text.into(), Locale::default());
        assert_eq!(said("1. <b>*x*</b>\n# [a](b)"), r"1\. \<b\>\*x\*\</b\> \# \[a\](b)");
        assert_eq!(said("- 2-3"), r"\- 2-3");
    }
}
