//! The area that a screen or one of its panes has, and who is reading.

use ratatui::layout::Rect;

use crate::explain::render::Room;
use crate::text::{Line, Locale, Text, Tone};
use crate::tui::panes::layout;
use crate::tui::panes::view::{Pane, View};

#[derive(Clone, Copy)]
pub struct Scene {
    pub area: Rect,
    /// Inside a pane that fills the area.
    pub room: Room,
    pub locale: Locale,
}

impl Scene {
    pub fn new(area: Rect, locale: Locale) -> Self {
        Self { area, room: layout::inside(area), locale }
    }

    pub fn within(self, area: Rect) -> Self {
        Self::new(area, self.locale)
    }

    pub fn is_wide(self) -> bool {
        layout::is_wide(self.area)
    }

    /// A view under the program's name and a heading.
    pub fn view(self, heading: &Text, panes: impl Into<Vec<Pane>>) -> View {
        let title = Line::of("mexdrill", Tone::Accent).gap(2).join(self.locale.line(heading, Tone::Strong));
        View { title, panes: panes.into(), ..View::default() }
    }

    /// A pane that fills the area.
    pub fn pane(self, name: &Text, lines: Vec<Line>) -> Pane {
        Pane { area: self.area, name: self.locale.line(name, Tone::Strong), lines, ..Pane::default() }
    }

    pub fn wrap(self, text: &Text, tone: Tone) -> Vec<Line> {
        self.locale.wrap(text, tone, self.room.width)
    }
}
