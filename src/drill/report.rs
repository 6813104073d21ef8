//! The stats as charts, for the screen and for a pipe.

use std::cmp::Ordering;
use std::path::Path;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::commands::profile_flag;
use super::quoting::shell_word;
use crate::bank::{Bank, CourseStep, Unit};
use crate::explain::render::{self, Room};
use crate::progress::stats::Stats;
use crate::progress::{COMPLETE, PASSED};
use crate::text::{Line, Locale, Text, Tone};

const BAR_WIDTH: usize = 12;
const LONGEST_NAME: usize = 24;
const NARROWEST_WITH_BARS: usize = 78;
const LEVELS_ABOVE_ONE: usize = 4;
const AXIS_WIDTH: usize = 3;

pub struct Report<'a> {
    pub stats: &'a Stats,
    pub bank: &'a Bank,
    pub locale: Locale,
}

pub fn date(time: Timestamp) -> String {
    TimeZone::system().to_datetime(time).date().to_string()
}

pub fn date_and_time(time: Timestamp) -> String {
    TimeZone::system().to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn seconds(seconds: f64) -> Text {
    msg!("seconds", seconds = format!("{seconds:.*}", usize::from(seconds < 10.0)))
}

pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn mistake_name(id: &str) -> Text {
    msg!("mistake-name", id)
}

/// What a reset did, and the command that undoes it.
pub fn reset(backup: Option<&Path>, profile: Option<&str>) -> Text {
    let Some(backup) = backup else { return msg!("reset-nothing") };
    let profile = profile_flag(profile).map(|flag| format!(" {flag}")).unwrap_or_default();
    msg!("reset-done", command = format!("mexdrill import{profile} {}", shell_word(&backup.to_string_lossy())))
}

pub fn ruled_heading(title: &Text, width: usize, locale: Locale) -> Line {
    let title = locale.line(title, Tone::Strong).gap(1);
    let rule = "─".repeat(width.saturating_sub(title.width()));
    title.with(rule, Tone::Faint)
}

pub fn mastery_bar(mastery: usize) -> Line {
    let tone = if mastery >= PASSED { Tone::Good } else { Tone::Accent };
    Line::of("■".repeat(mastery), tone).with("·".repeat(COMPLETE - mastery), Tone::Faint)
}

pub fn next_in_course(next: Option<(&Unit, &CourseStep)>) -> Text {
    match next {
        Some((unit, step)) => msg!("unit-and-step", unit = &unit.name, step = &step.title),
        None => msg!("course-nothing-new"),
    }
}

fn bar(share: f64, tone: Tone) -> Line {
    let filled = (share * BAR_WIDTH as f64).ceil() as usize;
    Line::of("■".repeat(filled), tone).with("·".repeat(BAR_WIDTH.saturating_sub(filled)), Tone::Faint)
}

pub fn percent(accuracy: Option<f64>) -> String {
    format!("{:.0}%", 100.0 * accuracy.unwrap_or(0.0))
}

/// The mean level of a column's attempts, or of the one attempt that it falls in. The attempts are spread evenly from
/// left to right, so that a break leaves no gap.
fn level_in(levels: &[(Timestamp, f64)], column: usize, columns: usize) -> f64 {
    let start = column * levels.len() / columns;
    let end = (column + 1) * levels.len() / columns;
    let share = &levels[start..end.max(start + 1)];
    share.iter().map(|(_, level)| level).sum::<f64>() / share.len() as f64
}

fn chart_row(height: usize, rows_a_level: usize, heights: &[usize]) -> Line {
    let mut line = if height.is_multiple_of(rows_a_level) {
        Line::of(format!("{} ┤", height / rows_a_level + 1), Tone::Faint)
    } else {
        Line::of("  │", Tone::Faint)
    };
    for reached in heights {
        line = match reached.cmp(&height) {
            Ordering::Equal => line.with("●", Tone::Accent),
            Ordering::Greater => line.with("·", Tone::Faint),
            Ordering::Less => line.gap(1),
        };
    }
    line
}

impl Report<'_> {
    pub fn weakest(&self) -> Option<&str> {
        self.stats.weakest(|topic| self.bank.has_puzzles_on(topic))
    }

    pub fn section_names() -> [Text; 3] {
        [msg!("stats-overview"), msg!("stats-topics"), msg!("stats-mistakes")]
    }

    pub fn section(&self, index: usize, room: Room) -> Vec<Line> {
        match index {
            _ if self.stats.tally.attempts == 0 => self.locale.wrap(&msg!("stats-empty"), Tone::Plain, room.width),
            0 => self.overview(room),
            1 => self.topics(room),
            _ => self.mistakes(room),
        }
    }

    fn overview(&self, room: Room) -> Vec<Line> {
        let Stats { tally, best_sprint, due, cracked, cracks_tried, .. } = self.stats;
        let figures = [
            (msg!("stats-accuracy"), percent(tally.accuracy).into()),
            (msg!("stats-median"), tally.median_seconds.map_or("-".into(), seconds)),
            (msg!("stats-answered"), tally.attempts.into()),
            (msg!("stats-level"), msg!("level-of-five", level = format!("{:.1}", tally.level))),
            (msg!("stats-best-sprint"), if *best_sprint > 0 { (*best_sprint).into() } else { "-".into() }),
            (msg!("stats-due"), (*due).into()),
        ];
        let names = figures.iter().map(|(name, _)| self.locale.line(name, Tone::Faint)).collect();
        let values = figures.iter().map(|(_, value)| self.locale.line(value, Tone::Strong)).collect();
        let cracks = (*cracks_tried > 0).then(|| msg!("stats-cracked", cracked = *cracked, tried = *cracks_tried));
        let mut note = Vec::from_iter(cracks.map(|cracks| self.locale.line(&cracks, Tone::Plain)));
        note.extend(self.locale.wrap(&msg!("stats-level-note"), Tone::Faint, room.width));
        let chart = self.level_chart(Room { height: room.height.saturating_sub(note.len() + 4), ..room });
        render::stack([render::align(vec![values, names], 4), chart, note])
    }

    fn level_chart(&self, room: Room) -> Vec<Line> {
        let levels = &self.stats.levels;
        let (Some((first, _)), Some((last, _))) = (levels.first(), levels.last()) else { return Vec::new() };
        let rows_a_level = (room.height.saturating_sub(3) / LEVELS_ABOVE_ONE).clamp(1, 4);
        let columns = room.width.saturating_sub(AXIS_WIDTH + 1).max(2);
        let height_of = |level: f64| ((level - 1.0) * rows_a_level as f64).round() as usize;
        let heights = (0..columns).map(|column| height_of(level_in(levels, column, columns))).collect_vec();

        let mut lines = vec![self.locale.line(&msg!("stats-level-chart"), Tone::Strong)];
        for height in (0..=LEVELS_ABOVE_ONE * rows_a_level).rev() {
            lines.push(chart_row(height, rows_a_level, &heights));
        }

        let (first, last) = (date(*first), date(*last));
        let last_starts = (AXIS_WIDTH + columns).saturating_sub(last.len());
        lines.push(Line::of(first, Tone::Faint).indent(AXIS_WIDTH).pad_to(last_starts).with(last, Tone::Faint));
        lines
    }

    fn topics(&self, room: Room) -> Vec<Line> {
        let headings = [
            msg!("stats-topic"),
            msg!("stats-accuracy"),
            msg!("stats-median"),
            msg!("stats-level"),
            msg!("stats-count"),
        ];
        let mut rows = vec![headings.iter().map(|heading| self.locale.line(heading, Tone::Faint)).collect_vec()];

        let weakest = self.weakest();
        let slowest = self.stats.topics.iter().filter_map(|topic| topic.tally.median_seconds).fold(1.0, f64::max);
        let place = |id: &str| self.bank.topics.iter().position(|known| known.id == id).unwrap_or(usize::MAX);
        for topic in self.stats.topics.iter().sorted_by_key(|topic| place(&topic.topic)) {
            let tally = &topic.tally;
            let tone = if weakest == Some(&topic.topic) { Tone::Lit } else { Tone::Plain };
            let name = self.locale.line(&self.bank.topic_name(&topic.topic), tone).clip(LONGEST_NAME);

            let median = tally.median_seconds.unwrap_or(0.0);
            let mut accuracy = Line::of(percent(tally.accuracy), Tone::Plain).right_aligned(4);
            let mut time =
                self.locale.line(&tally.median_seconds.map_or("-".into(), seconds), Tone::Plain).right_aligned(6);
            if room.width >= NARROWEST_WITH_BARS {
                accuracy = accuracy.gap(1).join(bar(tally.accuracy.unwrap_or(0.0), Tone::Good));
                time = time.gap(1).join(bar(median / slowest, Tone::Accent));
            }

            let level = Line::of(format!("{:.1}", tally.level), Tone::Plain);
            let count = Line::of(tally.attempts.to_string(), Tone::Faint);
            rows.push(vec![name, accuracy, time, level, count]);
        }
        render::align(rows, 2)
    }

    fn mistakes(&self, room: Room) -> Vec<Line> {
        let Some(commonest) = self.stats.mistakes.first() else {
            return self.locale.wrap(&msg!("stats-no-mistakes"), Tone::Plain, room.width);
        };
        let rows = self.stats.mistakes.iter().map(|mistake| {
            vec![
                Line::of(mistake.count.to_string(), Tone::Strong).right_aligned(4),
                bar(mistake.count as f64 / commonest.count as f64, Tone::Bad),
                self.locale.line(&mistake_name(&mistake.diagnosis), Tone::Plain),
            ]
        });
        render::stack([
            render::align(rows.collect(), 2),
            self.locale.wrap(&msg!("stats-mistakes-note"), Tone::Faint, room.width),
        ])
    }
}
