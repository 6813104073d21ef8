//! The cases as a list: those of one result, in groups, the smallest first.

use itertools::Itertools;

use super::grid_view::cell_of;
use crate::analysis::{Finding, Grouping, Survey, is_order_irrelevant};
use crate::explain::render::{self, Lens, Room};
use crate::rules::fields::Value;
use crate::text::{Line, Locale, Text, Tone, width_of};
use crate::theory::Outcome;
use crate::tui::input::actions::Action;
use crate::tui::panes::list;

/// Between two positions, with the mark before the second.
const GAP: usize = 4;
const PAGE_ROWS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Only(Outcome),
    All,
    Missed,
}

const FILTERS: [Shown; 5] =
    [Shown::Only(Outcome::Lose), Shown::Only(Outcome::Win), Shown::Only(Outcome::Draw), Shown::All, Shown::Missed];

pub struct ListView {
    shown: Shown,
    /// The last is for no grouping.
    groupings: Vec<Option<Grouping>>,
    grouping: usize,
    /// Whether a list stands for all its rearrangements, since those have the same result.
    hides_orders: bool,
    groups: Vec<Group>,
}

struct Group {
    key: i128,
    cases: Vec<usize>,
    /// How many of its positions the filter is for, and how many it has.
    share: (usize, usize),
    width: usize,
}

/// A line of the list: a group's heading, or some of its cases.
type Row<'a> = (&'a Group, Option<&'a [usize]>);

/// A lone field needs no name, and its numbers are easier to compare without commas.
fn label(survey: &Survey, case: usize) -> String {
    match &survey.cases[case].values[..] {
        [Value::List(numbers)] if !numbers.is_empty() => numbers.iter().join(" "),
        [only] => only.to_string(),
        _ => survey.label(case),
    }
}

impl ListView {
    pub fn new(survey: &Survey) -> Self {
        let values = survey.cases.first().map_or(&[][..], |case| &case.values);
        let has_scores = survey.cases.iter().any(|case| matches!(case.finding, Finding::Score(_)));
        let mut view = Self {
            shown: if has_scores { Shown::All } else { FILTERS[0] },
            groupings: Grouping::all_of(values).into_iter().map(Some).chain([None]).collect(),
            grouping: 0,
            hides_orders: is_order_irrelevant(&survey.cases),
            groups: Vec::new(),
        };

        view.arrange(survey, &[]);
        view
    }

    /// Brings it up to date. A filter that leaves nothing gives way to the next.
    pub fn arrange(&mut self, survey: &Survey, is_missed: &[bool]) {
        for _ in FILTERS {
            self.groups = self.groups(survey, is_missed);
            if !self.groups.is_empty() {
                return;
            }
            self.step_filter();
        }
    }

    fn groups(&self, survey: &Survey, is_missed: &[bool]) -> Vec<Group> {
        let is_missed = |case: usize| is_missed.get(case) == Some(&true);
        let is_shown = |&case: &usize| match self.shown {
            // A guess is often wrong just where the filter would hide it.
            Shown::Only(outcome) => survey.cases[case].finding.outcome() == outcome || is_missed(case),
            Shown::All => true,
            Shown::Missed => is_missed(case),
        };
        let is_listed = |&case: &usize| {
            !self.hides_orders || survey.cases[case].is_ascending() || (self.shown == Shown::Missed && is_missed(case))
        };
        let key = |&case: &usize| {
            self.groupings[self.grouping].map_or(0, |grouping| grouping.key(&survey.cases[case].values))
        };

        let mut groups = Vec::new();
        for (key, all) in (0..survey.cases.len()).filter(is_listed).into_group_map_by(key) {
            let mut cases = all.iter().copied().filter(is_shown).collect_vec();
            // In dictionary order, positions that start alike stand together.
            cases.sort_by_key(|&case| {
                (survey.cases[case].values.iter().map(Value::items).sum::<usize>(), &survey.cases[case].values)
            });
            let width = cases.iter().map(|&case| self.entry(survey, case, is_missed(case)).width()).max();
            let is_own = |&&case: &&usize| !matches!(self.shown, Shown::Only(outcome) if survey.cases[case].finding.outcome() != outcome);
            let share = (cases.iter().filter(is_own).count(), all.len());
            groups.extend(width.map(|width| Group { key, cases, share, width }));
        }
        groups.sort_by_key(|group| group.key);
        groups
    }

    pub fn step_filter(&mut self) {
        let place = FILTERS.iter().position(|&filter| filter == self.shown).unwrap_or(0);
        self.shown = FILTERS[(place + 1) % FILTERS.len()];
    }

    pub fn show_misses(&mut self) {
        self.shown = Shown::Missed;
    }

    pub fn step_grouping(&mut self, action: Action) {
        let direction = if action == Action::More { Action::Down } else { Action::Up };
        self.grouping = list::stepped(self.grouping, direction, self.groupings.len());
    }

    /// The case itself if it is in the list, and else the first that is.
    pub fn nearest(&self, case: usize) -> usize {
        let mut listed = self.groups.iter().flat_map(|group| group.cases.iter().copied());
        if listed.clone().contains(&case) { case } else { listed.next().unwrap_or(case) }
    }

    fn rows(&self, width: usize) -> Vec<Row<'_>> {
        let has_headings = self.groupings[self.grouping].is_some();
        let mut rows = Vec::new();
        for group in &self.groups {
            rows.extend(has_headings.then_some((group, None)));
            rows.extend(group.cases.chunks((width / (group.width + GAP)).max(1)).map(|cases| (group, Some(cases))));
        }
        rows
    }

    /// The case that a key leads to.
    pub fn moved(&self, case: usize, action: Action, width: usize) -> Option<usize> {
        let rows = self.rows(width).into_iter().filter_map(|(_, cases)| cases).collect_vec();
        let (row, column) = rows
            .iter()
            .enumerate()
            .find_map(|(row, cases)| Some((row, cases.iter().position(|&other| other == case)?)))?;
        let last = rows.len() - 1;

        let (row, column) = match action {
            Action::Left if column == 0 => (row.checked_sub(1)?, usize::MAX),
            Action::Left => (row, column - 1),
            Action::Right if column + 1 == rows[row].len() && row < last => (row + 1, 0),
            Action::Right => (row, column + 1),
            Action::Up => (row.saturating_sub(1), column),
            Action::Down => (row + 1, column),
            Action::PageBack => (row.saturating_sub(PAGE_ROWS), column),
            Action::PageOn => (row + PAGE_ROWS, column),
            Action::First => (0, 0),
            Action::Last => (last, usize::MAX),
            _ => return None,
        };
        let cases = rows[row.min(last)];
        Some(cases[column.min(cases.len() - 1)])
    }

    /// What is listed, and how.
    pub fn status(&self) -> Text {
        let shown = match self.shown {
            Shown::Only(Outcome::Lose) => msg!("shown-losing"),
            Shown::Only(Outcome::Win) => msg!("shown-winning"),
            Shown::Only(Outcome::Draw) => msg!("shown-drawn"),
            Shown::All => msg!("shown-all"),
            Shown::Missed => msg!("shown-missed"),
        };
        // A guess may be wrong in one order only, so its misses are listed in every order.
        if self.hides_orders && self.shown != Shown::Missed { msg!("shown-in-any-order", shown) } else { shown }
    }

    /// With its result, unless the filter says that.
    fn entry(&self, survey: &Survey, case: usize, is_missed: bool) -> Line {
        let finding = survey.cases[case].finding;
        let position = Line::of(label(survey, case), if is_missed { Tone::Bad } else { Tone::Plain });
        if self.shown == Shown::Only(finding.outcome()) && matches!(finding, Finding::Outcome(_) | Finding::Grundy(0)) {
            return position;
        }

        let cell = cell_of(finding, is_missed);
        position.with(": ", Tone::Faint).with(cell.text(Lens::Values, 0), cell.tone())
    }

    pub fn draw(
        &self,
        survey: &Survey,
        is_missed: &[bool],
        cursor: Option<usize>,
        room: Room,
        locale: Locale,
    ) -> Vec<Line> {
        let rows = self.rows(room.width);
        let has_cursor =
            |(_, cases): &Row<'_>| cases.zip(cursor).is_some_and(|(cases, cursor)| cases.contains(&cursor));
        let shown = render::window(rows.len(), rows.iter().position(has_cursor).unwrap_or(0), room.height.max(1));

        let entry = |case: usize, width: usize| {
            let is_missed = is_missed.get(case) == Some(&true);
            let mark = match (cursor == Some(case), is_missed) {
                (true, true) => Line::of("▸", Tone::Lit).with("✗", Tone::Bad),
                (true, false) => Line::of(" ▸", Tone::Lit),
                (false, true) => Line::of(" ✗", Tone::Bad),
                (false, false) => Line::of("  ", Tone::Plain),
            };
            mark.join(self.entry(survey, case, is_missed)).pad_to(width + GAP)
        };
        let line = |&(group, cases): &Row<'_>| match (cases, self.groupings[self.grouping]) {
            (Some(cases), _) => cases.iter().fold(Line::default(), |line, &case| line.join(entry(case, group.width))),
            (None, grouping) => {
                let name = grouping.map(|grouping| grouping.name(&survey.names)).unwrap_or_default();
                let share = locale.say(&msg!("group-share", count = group.share.0, whole = group.share.1));
                let heading = format!("{name} = {}", group.key);
                let rule = "─".repeat(room.width.saturating_sub(width_of(&heading) + width_of(&share) + 2));
                Line::of(heading, Tone::Accent).with(format!(" {rule} {share}"), Tone::Faint)
            }
        };
        rows[shown].iter().map(|row| line(row).trimmed().clip(room.width)).collect()
    }
}
