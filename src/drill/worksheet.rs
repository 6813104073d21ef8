//! A round on paper: a Markdown worksheet and its worked answer key.

use itertools::Itertools;

use super::feedback::{Submission, mark};
use super::question::{Choice, Form, Notes, Question};
use super::round::Round;
use crate::explain::render::{self, Room, TableView};
use crate::explain::{Board, Cell, transcript};
use crate::text::{Fallible, Line, Locale, Text, Tone};
use crate::theory::Budget;

const ROOM: Room = Room { width: 80, height: 24 };
const PATTERN_COLUMNS: usize = 20;
/// Markdown has no page break of its own. Printing from a browser or an editor honours this one.
pub const PAGE_BREAK: &str = "<div style=\"break-after: page\"></div>";

/// Keeps a bank's words from being read as Markdown or HTML.
fn escaped(text: &Text, locale: Locale) -> String {
    let words = locale.say(text).split_whitespace().join(" ");
    let is_list = |at: usize, c: char| "-+=.)".contains(c) && words[..at].chars().all(|before| before.is_ascii_digit());
    let mut safe = String::new();
    for (at, c) in words.char_indices() {
        if "\\`*_[]<>#|~&$!".contains(c) || is_list(at, c) {
            safe.push('\\');
        }
        safe.push(c);
    }
    safe
}

/// Indented, since a fence could be closed from inside.
fn code_block(lines: &[Line], locale: Locale) -> String {
    lines.iter().map(|line| format!("    {}", locale.printed(line)).trim_end().to_owned()).join("\n")
}

fn heading(title: Text, round: &Round, locale: Locale) -> String {
    format!("# {}\n", escaped(&msg!("sheet-heading", title, seed = round.seed), locale))
}

pub fn questions(round: &Round, locale: Locale, budget: &Budget) -> String {
    let mut sections = vec![heading(msg!("sheet-questions"), round, locale)];
    for (question, number) in round.questions.iter().zip(1..) {
        let board = question.game().map(|game| game.board(None, None)).unwrap_or_default();
        let rule = |(labels, rule): (String, Text)| {
            if labels.is_empty() { escaped(&rule, locale) } else { format!("**{labels}** {}", escaped(&rule, locale)) }
        };
        let rules = question.rules(&board, round.names(question)).into_iter().map(rule).join("\n\n");
        let figure = code_block(&figure(question, board, locale, budget), locale);
        // On paper there is nobody to play against.
        let prompt = if question.kind.is_played { msg!("prompt-outcome") } else { question.task.prompt.clone() };
        let level = escaped(&msg!("sheet-level", level = u64::from(question.puzzle.level)), locale);
        sections.push(format!("## {number}. {level}\n\n{rules}\n\n{figure}\n\n**{}**\n", escaped(&prompt, locale)));
    }
    sections.join("\n")
}

/// The position, and the tables that are given or asked for.
fn figure(question: &Question, board: Board, locale: Locale, budget: &Budget) -> Vec<Line> {
    let mut blocks = vec![match (question.pattern(), question.game()) {
        (Some(table), _) => table.draw(board, PATTERN_COLUMNS, ROOM, locale),
        _ if !question.task.shows_board() => Vec::new(),
        (None, Some(_)) => render::pieces(&board.pieces(), ROOM),
        (None, None) => vec![Line::of(question.sample.notation(), Tone::Plain)],
    }];
    blocks.extend(question.task.figure(None).map(|figure| render::figure(&figure, ROOM, locale)));
    if let Form::Choice(choices) = &question.task.form {
        let line = |(choice, number): (&Choice, usize)| {
            Line::of(format!("{number}  "), Tone::Plain).join(locale.line(&choice.words, Tone::Plain))
        };
        blocks.push(choices.iter().zip(1..).map(line).collect());
    }
    for sheet in Notes::blank(question, budget).sheets {
        if sheet.given > 0 || question.task.form.is_table() {
            let cell = |cell: usize| {
                Cell::new(sheet.cells[cell].map_or_else(|| "_".to_owned(), |mark| mark.to_string()), Tone::Plain)
            };
            let view = TableView {
                table: &*sheet.table,
                size: sheet.cells.len(),
                digits: 2,
                cell: &cell,
                focus: &[],
                columns: None,
            };
            blocks.push(view.draw(Room { height: 100, ..ROOM }));
        }
    }
    render::stack(blocks)
}

pub fn answers(round: &Round, locale: Locale, budget: &Budget) -> Fallible<String> {
    let mut sections = vec![heading(msg!("sheet-answers"), round, locale)];
    for (question, number) in round.questions.iter().zip(1..) {
        let title = escaped(&question.puzzle.name(), locale);
        let marking = mark(question, &Submission::default(), budget)?;
        let mut paragraphs = vec![format!("**{}**", escaped(&question.task.marker.solution(budget)?, locale))];
        paragraphs.extend(marking.all_details().chain(&question.sample.idea).map(|text| escaped(text, locale)));
        let working = code_block(&transcript(&question.task.coach.derive(budget)?, ROOM.width, locale), locale);
        sections.push(format!("## {number}. {title}\n\n{}\n\n{working}\n", paragraphs.join("\n\n")));
    }
    Ok(sections.join("\n"))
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
