mod behaviour;
mod coaching;
mod course;
mod crack;
mod every_puzzle;
mod general;
mod keys;
mod mistakes;
mod monkey;
mod progress;
mod screens;

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::screens::Destination;
use crate::drill::tests::{library_of, registry, unlimited};
use crate::drill::{Filter, Library, Round, Sources, Trainer, kinds};
use crate::explain::DerivationCursor;
use crate::explain::render::Room;
use crate::progress::Progress;
use crate::solve::Goal;
use crate::text::{Lang, Line, Locale, width_of};
use crate::tui::input::keys::{Input, Key};
use crate::tui::panes::view::Pane;
use crate::tui::runtime::app::{App, Opening};
use crate::tui::runtime::canvas::Canvas;

const ENGLISH: Locale = Locale { lang: Lang::En, ascii: false };

/// Someone at the keyboard, with a clock of their own.
struct User {
    app: App,
    now: Instant,
}

impl User {
    fn new(library: Library, round: Option<Round>, locale: Locale) -> Self {
        let trainer = Trainer::new(library, Sources::default(), Progress::in_memory(kinds()), 1);
        Self { app: App::drilling(trainer, round.map_or(Opening::Menu, Opening::round), locale), now: Instant::now() }
    }

    fn drilling(keys: &str, locale: Locale) -> Self {
        let library = library_of(keys);
        let round = Round::seeded(&library, Filter::default(), 1, &unlimited()).unwrap();
        Self::new(library, Some(round), locale)
    }

    fn asked(game: &str, position: &str, ask: &str, locale: Locale) -> Self {
        Self::drilling(&format!("game = '{game}'\nposition = '{position}'\nask = '{ask}'"), locale)
    }

    fn explaining(game: &str, position: &str, locale: Locale) -> Self {
        let solved = registry().open(game, position).unwrap().solve(Goal::Outcome, &unlimited()).unwrap();
        let walk = DerivationCursor::new(solved.derive(&unlimited()).unwrap());
        Self::shown(Destination::Stepper(Box::new(walk), Some(solved)), locale)
    }

    fn shown(destination: Destination, locale: Locale) -> Self {
        Self { app: App::showing(destination, registry(), locale, &unlimited()).unwrap(), now: Instant::now() }
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        self.app.tick(self.now, &unlimited());
        self
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now, &unlimited());
        self
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |user, &key| user.wait(if key == Key::Enter { 800 } else { 1 }).send(Input::Key(key)))
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.press(&text.chars().map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) }).collect_vec())
    }

    fn resize(&mut self, width: usize, height: usize) -> &mut Self {
        self.app.size = Room { width, height };
        self
    }

    fn screen(&self) -> String {
        let canvas = Canvas::of(&self.app, self.app.size, true);
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut text = String::new();
            for (column, cell) in cells.iter().enumerate() {
                // The cell after a wide character is covered by it.
                if column == 0 || width_of(cells[column - 1].symbol()) < 2 {
                    text.push_str(cell.symbol());
                }
            }
            text.trim_end().to_owned()
        };
        canvas.cells.content().chunks(self.app.size.width).map(row).join("\n")
    }

    /// The panes' lines with no borders around them, and with each pane's lines run together after them.
    fn words(&self) -> String {
        let panes = self.app.view(self.app.size).panes.into_iter().filter(|pane| !pane.area.is_empty());
        let text = |lines: Vec<Line>| {
            format!(
                "{}\n{}\n",
                lines.iter().join("\n"),
                lines.iter().map(|line| line.to_string().trim().to_owned()).join(" ")
            )
        };
        panes.map(|pane| text(pane.lines)).join("")
    }

    /// Whether a pane has lost any of its lines, or the end of one.
    fn is_cut_off(&self) -> bool {
        let is_cut = |pane: &Pane| {
            pane.lines.len() > pane.room().height
                || pane.lines.iter().any(|line| width_of(&line.to_string()) > pane.room().width)
        };
        self.app.view(self.app.size).panes.iter().filter(|pane| !pane.area.is_empty()).any(is_cut)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text) || (self.words().contains(text) && !self.is_cut_off()),
            "no {text:?} in\n{}",
            self.screen()
        );
        self
    }
}
