//! The derivation for Every-SG: each part's step count, and the parity of the largest.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::MOST_SHOWN_PARTS;
use super::every::Steps;
use super::misere_pages::search_opener;
use super::normal_pages::{each_move, small_board};
use crate::explain::pages::Working;
use crate::explain::{Chapter, Derivation, Entry, Opener, Page, WorkingOrder};
use crate::games::impartial::Leaves;
use crate::games::sum::{Position, Slot, Sum, Term};
use crate::games::{Impartial, Move, Part};
use crate::text::{Fallible, Text, Tone, list, typed};

const MOST_LISTED_OPTIONS: usize = 60;
const MOST_WORKED_PARTS: usize = 40;
/// In one sentence.
const MOST_NAMED_OPTIONS: usize = 10;

pub fn derive(sum: &Sum) -> Fallible<Derivation> {
    let mut working = Working::default();
    let longest = count_parts(&sum.position, &mut working)?;
    let counts = working.page(msg!("page-steps"));

    let mut working = Working::default();
    (working.figures, working.opens) = (small_board(&sum.position, None), search_opener(sum));
    if longest % 2 == 1 {
        working.remark(msg!("every-theorem").then(msg!("steps-odd", longest)).then(msg!("steps-aim")));
        working = each_move(sum, working)?;
    } else {
        working.remark(msg!("every-theorem").then(msg!("steps-even", longest)));
    }
    let pages = [from_the_end(&sum.position), counts, working.page(msg!("page-moves"))];
    Ok(Derivation::new(sum.subject(), pages.into_iter().map(Chapter::Page).collect()))
}

/// Works out the count of each part from those of the smaller ones that it can become.
fn from_the_end(position: &Position) -> Page {
    let mut working = Working::default();
    if let Err(reason) = count_upwards(position, &mut working) {
        working.remark(reason);
    }
    working.page(msg!("page-from-the-end"))
}

fn count_upwards(position: &Position, working: &mut Working) -> Fallible<()> {
    let mut steps = Steps::new(position)?;
    let roots = position.slots().take(MOST_SHOWN_PARTS).map(|slot| (slot.term, slot.part.clone())).collect();
    let order = WorkingOrder::of(roots, MOST_WORKED_PARTS, |(term, part)| {
        let options = named_options(&mut steps, position, *term, part);
        Ok(options.into_iter().flatten().map(|left| (*term, left)).collect())
    })?;
    working.remark(msg!("steps-rule").then_maybe((!order.is_complete).then(|| msg!("worked-in-part"))));
    for (term, part) in &order.positions {
        let rules = &position.terms[*term].rules;
        let (name, count) = (typed::excerpt(&rules.write_part(part)), steps.of_leaves(*term, smallvec![part.clone()])?);
        let mut lasting = Vec::new();
        for leaves in named_options(&mut steps, position, *term, part) {
            let parts = rules.or_empty(&leaves).iter().map(|left| rules.write_part(left)).join(" ");
            let option = typed::excerpt(&if leaves.len() > 1 { format!("[{parts}]") } else { parts });
            lasting.push(msg!("steps-option-lasts", option, count = steps.of_leaves(*term, leaves)?));
        }
        let (part, options) = (&name, list(lasting.into_iter()));
        let caption = match count {
            0 => msg!("steps-none", label = part),
            _ => msg!("steps-options", part, options).then(choice(count)),
        };
        working.row(vec![Entry::of(name, Tone::Strong), Entry::of(msg!("steps-count", count), Tone::Plain)], caption);
    }
    Ok(())
}

/// The first few options, and the one that decides the count.
fn named_options(steps: &mut Steps<'_>, position: &Position, term: usize, part: &Part) -> Vec<Leaves> {
    let slot = Slot { index: 0, term, rules: &position.terms[term].rules, part };
    slot.rules.options(part).take(MOST_NAMED_OPTIONS).chain(steps.best_option(slot)).unique().collect()
}

/// How a count above 0 follows from those of the options.
fn choice(count: u64) -> Text {
    if count % 2 == 1 {
        msg!("steps-longest-even", best = count - 1, count)
    } else {
        msg!("steps-shortest", best = count - 1, count)
    }
}

/// Adds a row for each part, with the line of best play, and returns the largest count.
fn count_parts(position: &Position, working: &mut Working) -> Fallible<u64> {
    let mut steps = Steps::new(position)?;
    working.figures = small_board(position, None);
    working.remark(msg!("steps-method"));
    for slot in position.slots().take(MOST_SHOWN_PARTS) {
        let (label, count, best) = (slot.label(), steps.of(slot)?, steps.best_option(slot));
        let caption = match best.as_ref().map(|leaves| typed::excerpt(&position.label_move(slot, leaves))) {
            None => msg!("steps-none", label),
            Some(best) if count % 2 == 1 => msg!("steps-won", label, best, count),
            Some(best) => msg!("steps-lost", label, best, count),
        };
        working.figures = small_board(position, best.map(|leaves| Move::in_part(slot.index, leaves)).as_ref());
        working.opens = (count > 0).then(|| opener(slot.rules, [slot.part.clone()].into_iter().collect()));
        working.row(
            vec![
                Entry::of(label, Tone::Accent),
                Entry::of(slot.excerpt(), Tone::Strong),
                Entry::of(msg!("steps-count", count), Tone::Plain),
            ],
            caption,
        );
    }
    let counts = steps.of_each()?;
    let shown = || position.slots().zip(&counts).take(MOST_SHOWN_PARTS);
    let winners = list(shown().map(|(slot, count)| {
        msg!("in-part", label = slot.label(), words = if count % 2 == 1 { msg!("clue-won") } else { msg!("clue-lost") })
    }));
    working.clues(
        winners,
        msg!("steps-are", counts = shown().map(|(_, count)| count).join(", ")).then(msg!("every-theorem")),
    );
    Ok(counts.into_iter().max().unwrap_or(0))
}

fn opener(rules: &Arc<dyn Impartial>, leaves: Leaves) -> Opener {
    let position = Position::new(vec![Term { parts: rules.or_empty(&leaves), rules: rules.clone() }]);
    Arc::new(move || {
        let mut working = Working::default();
        let counted = if position.part_count() == 1 {
            count_options(&position, &mut working)
        } else {
            count_parts(&position, &mut working).map(drop)
        };
        counted.unwrap_or_else(|reason| working.remark(reason));
        let parts: Text = typed::excerpt(&position.slots().map(|slot| slot.written()).join(" "));
        Derivation::new(msg!("steps-of", parts), vec![Chapter::Page(working.page(msg!("page-steps")))])
    })
}

/// Why a lone part has its count.
fn count_options(position: &Position, working: &mut Working) -> Fallible<()> {
    let (mut steps, slot) = (Steps::new(position)?, position.slot(0));
    let count = steps.of(slot)?;
    for leaves in slot.rules.options(slot.part).take(MOST_LISTED_OPTIONS) {
        let left = steps.of_leaves(0, leaves.clone())?;
        let caption = if left % 2 == 0 {
            msg!("steps-option-even", count = left)
        } else {
            msg!("steps-option-odd", count = left)
        };
        let row = vec![
            Entry::of(typed::excerpt(&position.label_move(slot, &leaves)), Tone::Plain),
            Entry::of(msg!("steps-count", count = left), Tone::Strong),
        ];
        working.figures = small_board(position, Some(&Move::in_part(0, leaves.clone())));
        working.opens = Some(opener(slot.rules, leaves.clone()));
        working.row(row, slot.rules.describe(slot.part, &leaves).then(caption));
    }
    (working.figures, working.opens) = (small_board(position, None), None);
    working.remark(match count {
        0 => msg!("steps-none", label = slot.excerpt()),
        _ => choice(count),
    });
    Ok(())
}
