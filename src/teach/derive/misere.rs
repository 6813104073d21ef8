//! The derivation by misère Nim's rule, which the SJ theorem extends to Anti-SG, and Ferguson's to subtraction games.

use itertools::Itertools;

use super::heap_pages::SHORT_TABLE;
use super::moves::{MOST_SHOWN_PARTS, add_winning_moves, small_board, xor_rows_of_parts};
use super::normal::values_of_parts;
use super::options::options_opener;
use crate::explain::pages::Working;
use crate::explain::{Chapter, Derivation, pages};
use crate::rules::Convention;
use crate::solve::{Tally, Valued};
use crate::teach::solved::{Solved, tally_in_words};
use crate::text::{Text, list};
use crate::theory::{Budget, Error, Outcome};

pub fn derive(solved: &Solved, values: &[Valued], budget: &Budget) -> Result<Derivation, Error> {
    let game = &solved.game;
    let tally = Tally::of(values);
    let mut derivation = values_of_parts(game, budget)?;
    let rows = xor_rows_of_parts(values);
    if rows.len() > 1 {
        let working = rows.iter().map(|(_, value)| value).join(" ⊕ ");
        let ending = msg!("nim-sum-result", working, total = tally.total);
        derivation.chapters.push(Chapter::Page(pages::xor(rows, msg!("sj-xor-first"), ending)));
    }

    let mut working = Working::default();
    working.figures = small_board(game, None);
    working.opens = options_opener(solved);
    let shown = list(values.iter().take(MOST_SHOWN_PARTS).map(|valued| valued.grundy.into()));
    working.clues(msg!("clue-values", values = shown), msg!("clue-tally", large = tally.large, total = tally.total));
    working.remark(match game.sum.convention {
        Convention::AntiSg => msg!("sj-theorem"),
        _ if game.sum.is_nim() => msg!("misere-nim-theorem"),
        _ => msg!("ferguson-theorem"),
    });
    working.line(msg!("sj-tally", large = tally.large, total = tally.total), tally_in_words(tally));
    if tally.outcome() == Outcome::Win && game.moves().next().is_some() {
        working.remark(if tally.large > 1 { msg!("sj-aim-zero") } else { msg!("sj-aim-odd") });
        add_winning_moves(solved, &mut working, budget)?;
    }
    derivation.chapters.push(Chapter::Page(working.page(msg!("page-sj"))));
    Ok(derivation)
}

/// What opens a derivation that goes through the options.
pub fn why_by_options(solved: &Solved, budget: &Budget) -> Text {
    let game = &solved.game;
    match game.solver.misere_period_behind(&game.sum, budget) {
        Some((period, size)) if size > SHORT_TABLE => msg!("misere-period").then(period.in_words()).then(msg!(
            "misere-same-as",
            size,
            equal = period.reduce(size)
        )),
        _ => Tally::why_searched(game.sum.convention),
    }
}
