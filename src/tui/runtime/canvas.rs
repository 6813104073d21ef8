//! The one place where panes and toned lines become terminal cells.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, Clear, Widget};

use super::app::App;
use crate::explain::render::Room;
use crate::text::{Line, Locale, Text, Tone, glyphs};
use crate::tui::panes::layout::{self, FRAME, SMALLEST};
use crate::tui::panes::view::{Pane, View};

const MOST_NOTICE_LINES: usize = 4;

pub struct Canvas {
    pub cells: Buffer,
    pub caret: Option<(u16, u16)>,
    locale: Locale,
    colours: bool,
}

impl Canvas {
    pub fn of(app: &App, size: Room, colours: bool) -> Self {
        let cells = Buffer::empty(Rect::new(0, 0, size.width as u16, size.height as u16));
        let mut canvas = Self { cells, caret: None, locale: app.locale, colours };
        if layout::fits(size) {
            canvas.draw(app, size);
        } else {
            let plea = msg!("too-small", width = SMALLEST.width, height = SMALLEST.height);
            canvas.write(&app.locale.wrap(&plea, Tone::Plain, size.width), canvas.cells.area);
        }
        canvas
    }

    fn draw(&mut self, app: &App, size: Room) {
        let View { title, status, mut panes } = app.view(size);
        let [header, body, bar] = layout::screen(size);
        let [header, bar] = [header, bar].map(|line| line.inner(Margin::new(1, 0)));

        let title_room = usize::from(header.width).saturating_sub(status.width() + 2);
        self.write(&[title.clip(title_room).pad_to(title_room + 2).join(status)], header);
        self.write(&[key_bar(app, bar.width.into())], bar);

        // Neighbours may share a border. The focus has to be whole, and no name may be drawn over.
        panes.retain(|pane| !pane.area.is_empty());
        panes.sort_by_key(|pane| pane.has_focus);
        panes.iter().for_each(|pane| self.border(pane));
        panes.iter().for_each(|pane| self.contents(pane));

        if let Some(notice) = app.notice() {
            self.notice(&notice, body);
        }
    }

    fn border(&mut self, pane: &Pane) {
        let set = match (self.locale.ascii, pane.has_focus) {
            (false, false) => border::ROUNDED,
            (false, true) => border::THICK,
            (true, false) => ascii_border("+", "-", "|"),
            (true, true) => ascii_border("#", "=", "#"),
        };
        let merging = if self.locale.ascii { MergeStrategy::Replace } else { MergeStrategy::Fuzzy };
        let style = self.style(if pane.has_focus { Tone::Accent } else { Tone::Faint });
        Block::bordered().border_set(set).border_style(style).merge_borders(merging).render(pane.area, &mut self.cells);
    }

    fn contents(&mut self, pane: &Pane) {
        let inside = pane.area.inner(Margin::new(FRAME.width as u16 / 2, FRAME.height as u16 / 2));
        let top = Rect { height: 1, ..pane.area.inner(Margin::new(1, 0)) };
        let spaced = |line: &Line, width: usize| line.clone().clip(width.saturating_sub(2)).indent(1).gap(1);

        let mut room = usize::from(top.width);
        if !pane.note.is_blank() {
            let note = spaced(&pane.note, room);
            room -= note.width().min(room);
            self.write(&[note], Rect { x: top.x + room as u16, width: top.width - room as u16, ..top });
        }
        if !pane.name.is_blank() {
            self.write(&[spaced(&pane.name, room)], Rect { width: room as u16, ..top });
        }

        self.write(&pane.lines, inside);
        if let Some((column, line)) = pane.caret.filter(|&(_, line)| line < inside.height.into()) {
            self.caret = Some((inside.x + column as u16, inside.y + line as u16));
        }
    }

    /// It takes the place of the last border, and any lines before its last cover the foot of the panes.
    fn notice(&mut self, notice: &Text, body: Rect) {
        let width = usize::from(body.width) - 2;
        let mut lines = self.locale.hang(Line::of("▸ ", Tone::Lit), notice, Tone::Strong, width);
        lines.truncate(MOST_NOTICE_LINES);

        let height = lines.len() as u16;
        let area = Rect { y: body.bottom() - height, height, ..body };
        Clear.render(area, &mut self.cells);
        self.write(&lines, area.inner(Margin::new(1, 0)));
    }

    fn write(&mut self, lines: &[Line], area: Rect) {
        for (row, line) in area.rows().zip(lines) {
            let line = line.clone().trimmed_to(area.width.into());
            let span = |(text, tone): (&str, Tone)| {
                let text = if self.locale.ascii { glyphs::narrow_text(text) } else { text.to_owned() };
                ratatui::text::Span::styled(text, self.style(tone))
            };
            let spans = line.spans().map(span).collect();
            self.cells.set_line(row.x, row.y, &spans, row.width);
        }
    }

    /// Only the terminal's own named colours, so that light themes work. No tone depends on colour alone.
    fn style(&self, tone: Tone) -> Style {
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
        // It is whole in itself, since a name is written over its border.
        let plain = Style::new().remove_modifier(Modifier::all()).add_modifier(modifier);
        plain.fg(colour.filter(|_| self.colours).unwrap_or(Color::Reset))
    }
}

fn ascii_border(corner: &'static str, level: &'static str, upright: &'static str) -> border::Set<'static> {
    border::Set {
        top_left: corner,
        top_right: corner,
        bottom_left: corner,
        bottom_right: corner,
        vertical_left: upright,
        vertical_right: upright,
        horizontal_top: level,
        horizontal_bottom: level,
    }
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
