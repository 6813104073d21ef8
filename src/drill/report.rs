//! The stats as charts, for the screen and for a pipe.

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::bank::Bank;
use crate::explain::render::{self, Room};
use crate::progress::stats::{Stats, Tally};
use crate::text::{Line, Locale, Text, Tone};

const BAR_WIDTH: usize = 12;
const LONGEST_NAME: usize = 24;

pub struct Report<'a> {
    pub stats: &'a Stats,
    pub bank: &'a Bank,
    pub locale: Locale,
}

pub fn date(time: Timestamp) -> String {
    TimeZone::system().to_datetime(time).date().to_string()
}

pub fn seconds(seconds: f64) -> Text {
    msg!("seconds", seconds = format!("{seconds:.*}", usize::from(seconds < 10.0)))
}

pub fn mistake_name(id: &str) -> Text {
    msg!("mistake-name", id)
}

fn bar(share: f64, tone: Tone) -> Line {
    let filled = (share * BAR_WIDTH as f64).ceil() as usize;
    Line::of("■".repeat(filled), tone).with("·".repeat(BAR_WIDTH.saturating_sub(filled)), Tone::Faint)
}

fn percent(tally: &Tally) -> String {
    format!("{:.0}%", 100.0 * tally.accuracy.unwrap_or(0.0))
}

impl Report<'_> {
    pub fn weakest(&self) -> Option<&str> {
        self.stats.weakest(|topic| self.bank.puzzles.iter().any(|puzzle| puzzle.topic == topic))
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
        let Stats { tally, best_sprint, due, .. } = self.stats;
        let figures = [
            (msg!("stats-accuracy"), percent(tally).into()),
            (msg!("stats-median"), seconds(tally.median_seconds.unwrap_or(0.0))),
            (msg!("stats-answered"), tally.attempts.into()),
            (msg!("stats-level"), msg!("level-of-five", level = format!("{:.1}", tally.level))),
            (msg!("stats-best-sprint"), if *best_sprint > 0 { (*best_sprint).into() } else { "-".into() }),
            (msg!("stats-due"), (*due).into()),
        ];
        let names = figures.iter().map(|(name, _)| self.locale.line(name, Tone::Faint)).collect();
        let values = figures.iter().map(|(_, value)| self.locale.line(value, Tone::Strong)).collect();
        let note = self.locale.wrap(&msg!("stats-level-note"), Tone::Faint, room.width);
        let chart = self.level_chart(Room { height: room.height.saturating_sub(note.len() + 4), ..room });
        render::stack([render::align(vec![values, names], 4), chart, note])
    }

    /// The attempts are spread evenly from left to right, so that a break leaves no gap.
    fn level_chart(&self, room: Room) -> Vec<Line> {
        let levels = &self.stats.levels;
        let (Some(first), Some(last)) = (levels.first(), levels.last()) else { return Vec::new() };
        let (rows_a_level, columns) =
            ((room.height.saturating_sub(3) / 4).clamp(1, 4), room.width.saturating_sub(4).max(2));
        // The mean of a column's attempts, or the one attempt that it falls in.
        let level_at = |column: usize| {
            let start = column * levels.len() / columns;
            let share = &levels[start..((column + 1) * levels.len() / columns).max(start + 1)];
            share.iter().map(|(_, level)| level).sum::<f64>() / share.len() as f64
        };
        let heights =
            (0..columns).map(|column| ((level_at(column) - 1.0) * rows_a_level as f64).round() as usize).collect_vec();
        let row = |height: usize| {
            let label = if height.is_multiple_of(rows_a_level) {
                format!("{} ┤", height / rows_a_level + 1)
            } else {
                "  │".to_owned()
            };
            heights.iter().fold(Line::of(label, Tone::Faint), |line, &reached| match reached.cmp(&height) {
                std::cmp::Ordering::Equal => line.with("●", Tone::Accent),
                std::cmp::Ordering::Greater => line.with("·", Tone::Faint),
                std::cmp::Ordering::Less => line.gap(1),
            })
        };
        let dates = Line::of(date(first.0), Tone::Faint)
            .indent(3)
            .pad_to((columns + 3).saturating_sub(10))
            .with(date(last.0), Tone::Faint);
        let heading = self.locale.line(&msg!("stats-level-chart"), Tone::Strong);
        [heading].into_iter().chain((0..=4 * rows_a_level).rev().map(row)).chain([dates]).collect()
    }

    fn topics(&self, room: Room) -> Vec<Line> {
        let say = |text: &Text, tone| self.locale.line(text, tone);
        let place = |topic: &str| self.bank.topics.iter().position(|known| known.id == topic).unwrap_or(usize::MAX);
        let slowest = self.stats.topics.iter().filter_map(|topic| topic.tally.median_seconds).fold(1.0, f64::max);
        let (has_bars, weakest) = (room.width >= 78, self.weakest());
        let headings = [
            msg!("stats-topic"),
            msg!("stats-accuracy"),
            msg!("stats-median"),
            msg!("stats-level"),
            msg!("stats-count"),
        ];
        let rows = self.stats.topics.iter().sorted_by_key(|topic| place(&topic.topic)).map(|topic| {
            let (tally, is_weakest) = (&topic.tally, weakest == Some(&topic.topic));
            let time = tally.median_seconds.unwrap_or(0.0);
            let with_bar =
                |figure: Line, share, tone| if has_bars { figure.gap(1).join(bar(share, tone)) } else { figure };
            vec![
                say(&self.bank.topic_name(&topic.topic), if is_weakest { Tone::Lit } else { Tone::Plain })
                    .clip(LONGEST_NAME),
                with_bar(
                    Line::of(percent(tally), Tone::Plain).right_aligned(4),
                    tally.accuracy.unwrap_or(0.0),
                    Tone::Good,
                ),
                with_bar(say(&seconds(time), Tone::Plain).right_aligned(6), time / slowest, Tone::Accent),
                Line::of(format!("{:.1}", tally.level), Tone::Plain),
                Line::of(tally.attempts.to_string(), Tone::Faint),
            ]
        });
        render::align(
            [headings.iter().map(|heading| say(heading, Tone::Faint)).collect()].into_iter().chain(rows).collect(),
            2,
        )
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
