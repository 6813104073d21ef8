//! `mexdrill games`

use itertools::Itertools;

use super::output::{self, Finished, PAGE_WIDTH};
use super::setup::Setup;
use crate::analysis::Headline;
use crate::drill::{position_words, shell_word};
use crate::explain::Chapter;
use crate::games::{Entry, Registry};
use crate::rules::Author;
use crate::solve::Goal;
use crate::text::{Fallible, Line, Text, Tone, typed, width_of};
use crate::theory::Budget;

#[derive(clap::Args)]
pub struct Options {
    /// Describe only this game, with what is known about it
    name: Option<String>,
}

/// The last chapter of any derivation of a game that has a note.
fn note(entry: &Entry, registry: &Registry, budget: &Budget) -> Fallible<Option<Text>> {
    if let Entry::Scripted(definition) = entry {
        return Ok(definition.note.clone());
    }
    let (game, position) = entry.examples().swap_remove(0);
    let solved = registry.open(&game, &position)?.solve(Goal::Outcome, budget)?;
    Ok(match solved.derive(budget)?.chapters.pop() {
        Some(Chapter::Page(mut page)) if page.name == msg!("page-note") => page.slides.pop().map(|slide| slide.caption),
        _ => None,
    })
}

/// Numbers that were made up for a user's rule might mean nothing in it, so it gets names in their place.
fn example(entry: &Entry) -> String {
    match entry {
        Entry::Scripted(definition) if definition.examples.is_empty() => {
            format!("{} {}", definition.usage(), definition.position_form())
        }
        _ => {
            let (game, position) = entry.examples().swap_remove(0);
            format!("{} {}", shell_word(&game), position_words(&position))
        }
    }
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let (registry, locale) = (setup.registry(), setup.locale);
    let name = options.name.as_ref().and_then(|name| typed::fold(name).split(':').next().map(str::to_owned));
    let is_wanted = |entry: &&Entry| name.as_ref().is_none_or(|name| entry.name() == name);
    let entries = registry.entries().into_iter().filter(is_wanted).unique_by(|entry| entry.usage()).collect_vec();
    let Some(longest) = entries.iter().map(|entry| width_of(&entry.usage())).max() else {
        return Err(registry.unknown(name.as_deref().unwrap_or_default()).into());
    };
    let margin = longest.min(PAGE_WIDTH / 3) + 1;
    let hang = |lead: String, text: &Text| {
        locale.hang(Line::of(lead, Tone::Strong).pad_to(margin).gap(1), text, Tone::Plain, PAGE_WIDTH)
    };

    let command = |words: String| locale.line(&format!("mexdrill {words}").into(), Tone::Faint).indent(margin + 1);

    let mut lines = Vec::new();
    for entry in entries {
        lines.extend(hang(entry.usage(), &entry.summary()));
        if name.is_some()
            && let Some(note) = note(entry, &registry, &setup.budget)?
        {
            lines.extend(hang(String::new(), &note));
        }
        lines.push(command(format!("solve {}", example(entry))));

        let is_own = matches!(entry, Entry::Scripted(definition) if definition.author == Author::User);
        if let Some(headline) = Headline::of(entry.name()).filter(|_| name.is_some() && !is_own) {
            lines.extend(hang(String::new(), &(headline.claim)().then(msg!("games-reproduce"))));
            lines.push(command(format!("reproduce {}", entry.name())));
        }
    }
    if name.is_none() {
        lines.push(Line::default());
        lines.extend(locale.wrap(&msg!("games-footer"), Tone::Plain, PAGE_WIDTH));
    }
    output::print_lines(&lines, locale)
}
