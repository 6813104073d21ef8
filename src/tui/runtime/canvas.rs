//! The frame around every screen, and the one place where toned lines become terminal cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::app::App;
use crate::explain::render::Room;
use crate::text::{Line, Locale, Text, Tone, glyphs};
use crate::tui::panes::view::{HEADER_LINES, SMALLEST, View, body_room, fits};

const MOST_NOTICE_LINES: usize = 4;

/// The whole screen as lines, so that a frame can be compared with the last one row by row.
#[derive(Default)]
pub struct Canvas {
    pub lines: Vec<Line>,
    pub margin: u16,
    pub caret: Option<(u16, u16)>,
    pub ascii: bool,
}

impl Canvas {
    pub fn of(app: &App, size: Room) -> Self {
        let (mut lines, margin, caret) = if fits(size) {
            let view = app.view(size);
            let margin = (size.width - view.width) / 2;
            let caret = view.caret.map(|(column, line)| ((margin + column) as u16, (HEADER_LINES + line) as u16));
            (framed(view, app, size), margin as u16, caret)
        } else {
            let plea = msg!("too-small", width = SMALLEST.width, height = SMALLEST.height);
            (app.locale.wrap(&plea, Tone::Plain, size.width), 0, None)
        };
        lines.resize(size.height, Line::default());
        Self { lines, margin, caret, ascii: app.locale.ascii }
    }

    pub fn has_same_row(&self, other: &Self, row: usize) -> bool {
        (self.margin, self.ascii, self.lines.get(row)) == (other.margin, other.ascii, other.lines.get(row))
    }

    pub fn cells(&self, row: usize, width: usize, colours: bool) -> Buffer {
        let mut cells = Buffer::empty(Rect::new(0, row as u16, width as u16, 1));
        let span = |(text, tone): (&str, Tone)| {
            let text: String = if self.ascii { glyphs::narrow_text(text) } else { text.to_owned() };
            ratatui::text::Span::styled(text, style(tone, colours))
        };
        if let Some(line) = self.lines.get(row).filter(|_| width > usize::from(self.margin)) {
            cells.set_line(self.margin, row as u16, &line.spans().map(span).collect(), width as u16 - self.margin);
        }
        cells
    }
}

fn framed(view: View, app: &App, size: Room) -> Vec<Line> {
    let View { title, status, tabs, mut body, width, .. } = view;
    let title_room = width.saturating_sub(status.width() + 2);
    let header = title.clip(title_room).pad_to(title_room + 2).join(status);
    let mut notice = app.notice().map(|notice| app.locale.wrap(&notice, Tone::Lit, width - 4)).unwrap_or_default();
    notice.truncate(MOST_NOTICE_LINES);
    // A notice ends in the rule, and any lines before that cover the foot of the body.
    let (last, earlier) = (notice.pop().unwrap_or_default(), notice);
    body.resize(body_room(size, false).height - earlier.len(), Line::default());
    body.extend(earlier.into_iter().map(|line| line.indent(2)));
    let lines = [vec![header, rule(tabs, width)], body, vec![rule(last, width), key_bar(app, width)]];
    lines.into_iter().flatten().map(|line| line.clip(width)).collect()
}

fn rule(inset: Line, width: usize) -> Line {
    let start =
        if inset.is_blank() { Line::default() } else { Line::of("─ ", Tone::Faint).join(inset).gap(1).clip(width) };
    let rest = "─".repeat(width - start.width());
    start.with(rest, Tone::Faint)
}

/// If the bar is too long, it first closes up, and then drops the last keys before help and Esc.
fn key_bar(app: &App, width: usize) -> Line {
    let offered = app.bindings(|binding| binding.bar.is_some()).into_iter();
    let mut items: Vec<Line> =
        offered.filter_map(|binding| Some(item(binding.shown, &binding.bar?, app.locale))).collect();
    let length =
        |items: &[Line], gap: usize| items.iter().map(|item| item.width() + gap).sum::<usize>().saturating_sub(gap);
    while length(&items, 2) > width && items.len() > 2 {
        items.remove(items.len() - 3);
    }
    let gap = if length(&items, 3) <= width { 3 } else { 2 };
    items.into_iter().reduce(|bar, item| bar.gap(gap).join(item)).unwrap_or_default()
}

fn item(keys: &str, label: &Text, locale: Locale) -> Line {
    Line::of(keys, Tone::Accent).gap(1).join(locale.line(label, Tone::Plain))
}

/// Only the terminal's own named colours, so that light themes work. No tone depends on colour alone.
fn style(tone: Tone, colours: bool) -> Style {
    let (colour, modifier) = match tone {
        Tone::Plain => (None, Modifier::empty()),
        Tone::Faint => (None, Modifier::DIM),
        Tone::Axis => (None, Modifier::DIM | Modifier::UNDERLINED),
        Tone::Strong => (None, Modifier::BOLD),
        Tone::Accent => (Some(Color::Cyan), Modifier::empty()),
        Tone::Lit => (Some(Color::Magenta), Modifier::BOLD),
        Tone::Value(0) => (None, Modifier::REVERSED),
        Tone::Value(value) => {
            let hues = [Color::Cyan, Color::Magenta, Color::Green, Color::Red, Color::LightBlue, Color::Yellow];
            (
                Some(hues[usize::from(value - 1) % hues.len()]),
                if (value - 1) / 6 % 2 == 0 { Modifier::BOLD } else { Modifier::UNDERLINED },
            )
        }
        Tone::Good => (Some(Color::Green), Modifier::BOLD),
        Tone::Bad => (Some(Color::Red), Modifier::BOLD),
        Tone::Cursor => (None, Modifier::REVERSED | Modifier::BOLD),
    };
    Style { fg: colour.filter(|_| colours), ..Style::new().add_modifier(modifier) }
}
