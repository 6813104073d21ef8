//! Derives a partizan position from values: each part's, their sum, and what its sign says.

use itertools::Itertools;

use super::moves::{MOST_SHOWN_PARTS, add_winning_moves, small_board};
use super::partizan::player_name;
use super::simplest::{Weighed, meaning_of_name, opener};
use crate::explain::pages::Working;
use crate::explain::{Clues, Entry, Page};
use crate::rules::{Play, Player, Shape, Slot, label};
use crate::solve::{Canonical, Class, Goal, Grounds, Measure};
use crate::teach::game::Game;
use crate::teach::solved::Solved;
use crate::text::{Text, Tone, list, typed};
use crate::theory::partizan::GameValue;
use crate::theory::{Budget, Error, Outcome};

/// The others open from the sum.
const MOST_DERIVED_PARTS: usize = 4;

/// As in `1/2 + (-1/4)`.
pub fn written_sum(values: &[GameValue]) -> String {
    let term = |(place, value): (usize, &GameValue)| match value.to_string() {
        _ if place == MOST_SHOWN_PARTS => "…".to_owned(),
        written if place > 0 && written.starts_with('-') => format!("({written})"),
        written => written,
    };
    values.iter().enumerate().take(MOST_SHOWN_PARTS + 1).map(term).join(" + ")
}

/// As in `1/2 + (-1/4) = 1/4`, unless that would say the same twice.
pub fn worked_sum(values: &[GameValue], total: &GameValue) -> String {
    let (sum, total) = (written_sum(values), total.to_string());
    if sum == total { sum } else { format!("{sum} = {total}") }
}

/// What a move has to leave.
pub fn aim_of(mover: Player) -> Text {
    if mover == Player::First { msg!("value-aim-left") } else { msg!("value-aim-right") }
}

/// None at all if the values are out of reach. The last page has the hints.
pub(super) fn pages(solved: &Solved, budget: &Budget) -> Result<Vec<Page>, Error> {
    let solved = solved.for_goal(Goal::Canonical, budget)?;
    let Some(values) = solved.partizan_values().map(<[_]>::to_vec) else { return Ok(Vec::new()) };
    let game = solved.game.as_summand();
    let solved = if solved.game.sum.play() == Play::Partizan { solved } else { game.solve(Goal::Canonical, budget)? };

    let (mut pages, mut hints) = (Vec::new(), None);
    // A part of a sum that is written as its value has nothing to derive.
    let has_working = |(slot, value): &(Slot<'_>, &GameValue)| {
        slot.rules.play() == Play::Partizan
            && (values.len() == 1 || value.written() != Some(slot.written()) || slot.rules.shape() != Shape::Whole)
    };
    let sided = game.sum.slots().zip(&values).filter(has_working);
    for (slot, value) in sided.unique_by(|(slot, _)| (slot.term, slot.part)).take(MOST_DERIVED_PARTS) {
        let kit = game.kit(slot);
        let name = if values.len() == 1 { msg!("page-value") } else { msg!("page-value-of", part = slot.excerpt()) };
        let own = kit.teaching.value_pages(std::slice::from_ref(slot.part), kit.tables(budget));

        // In a sum, a game's own rule is enough. Its options open from the last page.
        if (values.len() == 1 || own.is_empty())
            && let Some(weighed) = Weighed::of(&game.part_alone(slot, slot.part), value, budget)?
        {
            pages.push(weighed.page(name));
            hints = Some(weighed.hints());
        }
        pages.extend(own);
    }

    let clues = clues(&solved, &values, hints.filter(|_| values.len() == 1));
    pages.push(Page { clues: Some(clues), ..sum_page(&solved, &values, budget)? });
    Ok(pages)
}

fn clues(solved: &Solved, values: &[GameValue], of_only_part: Option<[Text; 3]>) -> Clues {
    let aim = aim_of(solved.game.sum.turn);
    if let Some([idea, values, almost]) = of_only_part {
        return Clues { idea: Some(idea), almost_move: Some(aim), values, almost };
    }

    let named = values.iter().enumerate().map(|(index, value)| format!("{} = {value}", label(index)).into());
    let half = list(named.take(values.len().div_ceil(2).min(MOST_SHOWN_PARTS)));
    let almost = msg!("value-clue-add", working = written_sum(values));
    Clues {
        idea: Some(msg!("value-sum-method")),
        values: msg!("clue-values", values = half),
        almost_move: Some(almost.clone().then(aim)),
        almost,
    }
}

fn sum_page(solved: &Solved, values: &[GameValue], budget: &Budget) -> Result<Page, Error> {
    let game = &solved.game;
    let mut working = Working::default();
    working.figures = small_board(game, None);
    if values.len() > 1 {
        working.remark(msg!("value-sum-method"));
        add_parts(game, values, &mut working);
    }

    if let Some(Canonical { value, atomic_weight }) = solved.solution.canonical.as_deref() {
        match value {
            Ok(total) if values.len() > 1 => {
                let caption = msg!("value-total", working = worked_sum(values, total));
                working.line(format!("= {total}"), caption.then_maybe(meaning_of_name(total)));
            }
            Ok(_) => {}
            Err(_) => working.remark(msg!("value-sum-unwritten")),
        }
        if let Some(weight) = atomic_weight.as_ref().filter(|weight| !weight.is_zero()) {
            working.remark(msg!("value-atomic-weight", weight).then(msg!("value-atomic-weight-means")));
        }
    }

    if let Some(Measure::Class(class)) = solved.solution.measure {
        working.remark(sign_in_words(class).then(class.in_words()));
    }
    working.cover();
    if solved.solution.outcome == Outcome::Win {
        working.remark(msg!("value-to-move", mover = player_name(game.sum.turn)).then(aim_of(game.sum.turn)));
        add_winning_moves(solved, &mut working, budget)?;
    }
    Ok(working.page(if values.len() > 1 { msg!("page-value-sum") } else { msg!("page-value-sign") }))
}

fn add_parts(game: &Game, values: &[GameValue], working: &mut Working) {
    for (slot, value) in game.sum.slots().zip(values).take(2 * MOST_SHOWN_PARTS) {
        let part = typed::excerpt(&slot.written());
        let row = vec![Entry::of(format!("{} = {value}", slot.label()), Tone::Strong), Entry::of(&part, Tone::Faint)];
        let caption = match value.name() {
            Some(name) if slot.rules.play().joins_sums() => {
                msg!("value-impartial", label = slot.label(), grundy = name.nimber, value)
            }
            _ => msg!("value-part", label = slot.label(), value),
        };
        working.opens = Some(opener(game.part_alone(slot, slot.part)));
        working.row(row, caption);
    }
    working.opens = None;
}

fn sign_in_words(class: Class) -> Text {
    match class {
        Class::Left => msg!("value-positive"),
        Class::Right => msg!("value-negative"),
        Class::Previous => msg!("value-zero"),
        Class::Next => msg!("value-confused"),
    }
}

impl Solved {
    /// The canonical form of each part, if those have been found.
    pub fn partizan_values(&self) -> Option<&[GameValue]> {
        match &self.solution.grounds {
            Grounds::PartizanValues(values) => Some(values),
            _ => self.solution.partizan_value().filter(|_| self.game.part_count() == 1).map(std::slice::from_ref),
        }
    }

    /// The same, if they mean something to the reader: they were asked for, or they are plain numbers.
    pub fn telling_values(&self) -> Option<&[GameValue]> {
        let values = self.partizan_values().filter(|_| !self.game.hides_values)?;
        (self.solution.canonical.is_some() || values.iter().all(|value| value.as_number().is_some())).then_some(values)
    }

    /// Why a wrong number is not the position's value, where that can be said in a line.
    pub fn why_not_worth(&self, said: &GameValue, budget: &Budget) -> Result<Option<Text>, Error> {
        let (Some(said), Some(value)) = (said.as_number(), self.solution.partizan_value()) else { return Ok(None) };
        if value.as_number() == Some(&-said) {
            return Ok(Some(msg!("value-wrong-sign", said)));
        }
        if self.game.part_count() > 1 {
            return Ok(None);
        }
        Ok(Weighed::of(&self.game.as_summand(), value, budget)?.and_then(|weighed| weighed.why_not(said)))
    }
}
