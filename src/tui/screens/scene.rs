//! The room that a screen's body has, and who is reading.

use crate::explain::render::Room;
use crate::text::{Line, Locale, Text, Tone};
use crate::tui::panes::view::View;

#[derive(Clone, Copy)]
pub struct Scene {
    pub room: Room,
    pub locale: Locale,
}

impl Scene {
    /// A view under the program's name and a heading.
    pub fn view(self, heading: &Text, body: Vec<Line>) -> View {
        let title = Line::of("mexdrill", Tone::Accent).gap(3).join(self.locale.line(heading, Tone::Strong));
        View { title, body, width: self.room.width, ..View::default() }
    }

    pub fn wrap(self, text: &Text, tone: Tone) -> Vec<Line> {
        self.locale.wrap(text, tone, self.room.width)
    }
}
