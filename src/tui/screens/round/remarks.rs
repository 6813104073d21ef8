//! What the end of a round says beneath the score: the repeated mistake, what has changed, and what comes next.

use itertools::Itertools;

use crate::drill::{Changes, Sitting, Slip, Trainer, report};
use crate::progress::PASSED;
use crate::text::{self, Line, Text, Tone};
use crate::tui::screens::Scene;

/// Passing one unit can pass all the foundations with it.
const MOST_UNITS: usize = 4;

pub fn remarks(sitting: &Sitting, trainer: &Trainer, scene: Scene) -> Vec<Line> {
    let (round, course) = (&sitting.round, trainer.library.bank.course());
    let mut sentences = Vec::from_iter(sitting.timed_result(round));
    sentences
        .extend(round.passes_its_test().map(|passes| if passes { msg!("test-passed") } else { msg!("test-failed") }));
    if round.is_mock() {
        sentences.extend(trainer.command(round).map(|command| msg!("mock-again", command)));
    }
    sentences.extend(round.repeated_slip(course).map(slip_in_words));
    let mut lines = sentences.iter().flat_map(|sentence| scene.wrap(sentence, Tone::Plain)).collect_vec();

    let changes = sitting.changes(course, &trainer.progress.learner);
    lines.extend(unit_lines(&changes, scene));

    let [before, after] = changes.levels.map(|level| format!("{level:.1}"));
    let level = (before != after).then(|| msg!("summary-level", before, after));
    let next = round.leads_on_to_course().then(|| {
        let mastery = trainer.mastery();
        msg!("summary-next", next = report::next_in_course(trainer.outlook(&mastery).next))
    });
    if let Some(words) = level.into_iter().chain(next).reduce(Text::then) {
        lines.extend(scene.wrap(&words, Tone::Plain));
    }
    lines
}

fn slip_in_words(Slip { numbers, name, is_method }: Slip) -> Text {
    let numbers = text::series(numbers.into_iter().map(Text::from));
    if is_method { msg!("summary-same-slip", numbers, name) } else { msg!("summary-same-step", numbers, name) }
}

fn unit_lines(changes: &Changes<'_>, scene: Scene) -> Vec<Line> {
    let locale = scene.locale;
    // Those that the round asked about matter more than those that were passed with them.
    let listed = changes.units.iter().sorted_by_key(|change| change.learnt.is_empty() && change.mastery[1] >= PASSED);
    let mut lines = Vec::new();
    for change in listed.take(MOST_UNITS) {
        let [before, after] = change.mastery;
        let name = &change.unit.name;
        let words = if before < PASSED && after >= PASSED {
            msg!("summary-unit-passed", name)
        } else if change.learnt.is_empty() {
            msg!("summary-unit-begun", name)
        } else {
            msg!("summary-unit-learnt", name, steps = text::series(change.learnt.iter().map(|step| step.title.clone())))
        };
        let mut bars = report::mastery_bar(after);
        if before != after {
            bars = report::mastery_bar(before).with(" → ", Tone::Faint).join(bars);
        }
        lines.push(bars.gap(2).join(locale.line(&words, Tone::Plain)).clip(scene.room.width));
    }

    let count = changes.units.len().saturating_sub(MOST_UNITS);
    lines.extend((count > 0).then(|| locale.line(&msg!("summary-more-units", count), Tone::Faint)));
    lines
}
