//! A cursor over rows, and over tabs.

use crate::text::{Line, Locale, Text, Tone};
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

/// Names to choose among, with the current one marked if there are several.
pub fn choice(names: &[Text], current: usize, locale: Locale) -> Line {
    let name = |(index, name): (usize, &Text)| match locale.say(name) {
        name if names.len() == 1 => Line::of(name, Tone::Strong),
        name if index == current => Line::of(format!("[{name}]"), Tone::Lit),
        name => Line::of(name, Tone::Plain),
    };
    names.iter().enumerate().map(name).reduce(|line, name| line.gap(2).join(name)).unwrap_or_default()
}
