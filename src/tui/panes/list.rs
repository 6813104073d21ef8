//! A cursor over rows, and text that scrolls.

use crate::explain::render::hidden_note;
use crate::text::{Line, Locale, Tone};
use crate::tui::input::actions::Action;

pub const WIDEST_ROW: usize = 400;

/// Where Up or Down takes a cursor among `count` rows, going round at the ends.
pub fn stepped(cursor: usize, action: Action, count: usize) -> usize {
    match action {
        Action::Up | Action::Left | Action::PreviousFocus => (cursor + count - 1) % count,
        Action::Down | Action::Right | Action::NextFocus => (cursor + 1) % count,
        _ => cursor,
    }
}

/// Where a key takes a cursor among cells in rows of `columns`, before it is kept to the last. `None` for other keys.
pub fn moved(cursor: usize, action: Action, columns: usize) -> Option<usize> {
    const PAGE_ROWS: usize = 5;
    Some(match action {
        Action::Left => cursor.saturating_sub(1),
        Action::Right => cursor + 1,
        Action::Up => cursor.saturating_sub(columns),
        Action::Down => cursor + columns,
        Action::PageBack => cursor.saturating_sub(columns * PAGE_ROWS),
        Action::PageOn => cursor + columns * PAGE_ROWS,
        Action::First => 0,
        Action::Last => usize::MAX,
        _ => return None,
    })
}

/// The width of a table's rows after a key that changes it.
pub fn rewidened(columns: usize, action: Action) -> usize {
    (if action == Action::More { columns + 1 } else { columns - 1 }).clamp(1, WIDEST_ROW)
}

pub fn marker(selected: bool) -> Line {
    Line::of(if selected { "▸ " } else { "  " }, Tone::Lit)
}

pub fn tone(selected: bool) -> Tone {
    if selected { Tone::Lit } else { Tone::Plain }
}

/// Numbered names with the current one marked. If they do not fit, the others keep only their numbers.
pub fn tabs(names: &[String], current: usize, width: usize) -> Line {
    let tabs = |name_others: bool| {
        let tab = |(index, name): (usize, &String)| match index + 1 {
            number if index == current => Line::of(format!("[{number} {name}]"), Tone::Lit),
            number if name_others => Line::of(format!("{number} "), Tone::Accent).with(name, Tone::Plain),
            number => Line::of(number.to_string(), Tone::Accent),
        };
        names
            .iter()
            .enumerate()
            .map(tab)
            .reduce(|line, tab| line.with(" ─ ", Tone::Faint).join(tab))
            .unwrap_or_default()
    };
    let named = tabs(true);
    if named.width() + 3 <= width { named } else { tabs(false) }
}

/// How far some lines are scrolled.
#[derive(Clone, Copy, Default)]
pub struct Scroll(usize);

impl Scroll {
    pub fn by(&mut self, action: Action, lines: usize, height: usize) {
        let change = match action {
            Action::Up => -1,
            Action::Down => 1,
            Action::PageBack => -(height as isize / 2),
            Action::PageOn => height as isize / 2,
            _ => 0,
        };
        let furthest = Self::furthest(lines, height);
        self.0 = self.0.min(furthest).saturating_add_signed(change).min(furthest);
    }

    pub fn at_end() -> Self {
        Self(usize::MAX)
    }

    /// The lines that fit. If that is not all, the last says how many more there are.
    pub fn show(self, lines: Vec<Line>, height: usize, locale: Locale) -> Vec<Line> {
        if lines.len() <= height {
            return lines;
        }
        let furthest = Self::furthest(lines.len(), height);
        let above = self.0.min(furthest);
        let more = hidden_note(above, furthest - above, locale).with("   (PgUp PgDn)", Tone::Faint);
        lines.into_iter().skip(above).take(height.saturating_sub(1)).chain([more]).collect()
    }

    fn furthest(lines: usize, height: usize) -> usize {
        if lines <= height { 0 } else { lines + 1 - height.max(1) }
    }
}
