//! One line of the key table, and the groups of keys that the table is written with.

use tui_input::InputRequest as Edit;

use super::actions::Action;
use super::keys::{EDITOR_KEY, Key};
use crate::text::Text;

#[derive(Clone)]
pub struct Binding {
    /// The keys as the bar and help show them.
    pub shown: &'static str,
    pub keys: Vec<(Key, Action)>,
    /// `None` keeps it out of the key bar.
    pub bar: Option<Text>,
    pub help: Text,
}

pub fn bind(shown: &'static str, keys: &[(Key, Action)], bar: impl Into<Option<Text>>, help: Text) -> Binding {
    Binding { shown, keys: keys.to_vec(), bar: bar.into(), help }
}

pub fn digits(shown: &'static str, help: Text) -> Binding {
    let keys = ('0'..='9').zip(0..).map(|(digit, number)| (Key::Char(digit), Action::Pick(number))).collect();
    Binding { shown, keys, bar: None, help }
}

pub const ENTER: &[(Key, Action)] = &[(Key::Enter, Action::Confirm)];
pub const TAB: &[(Key, Action)] = &[(Key::Tab, Action::NextFocus), (Key::BackTab, Action::PreviousFocus)];
pub const UP_DOWN: &[(Key, Action)] = &[(Key::Up, Action::Up), (Key::Down, Action::Down)];
pub const LEFT_RIGHT: &[(Key, Action)] = &[(Key::Left, Action::Left), (Key::Right, Action::Right)];
pub const ARROWS: &[(Key, Action)] = &[LEFT_RIGHT[0], LEFT_RIGHT[1], UP_DOWN[0], UP_DOWN[1]];
pub const PAGES: &[(Key, Action)] = &[(Key::PageUp, Action::PageBack), (Key::PageDown, Action::PageOn)];
pub const ENDS: &[(Key, Action)] = &[(Key::Home, Action::First), (Key::End, Action::Last)];
pub const ERASE: &[(Key, Action)] = &[
    (Key::Backspace, Action::Edit(Edit::DeletePrevChar)),
    (Key::Delete, Action::Edit(Edit::DeleteNextChar)),
    (Key::Control('w'), Action::Edit(Edit::DeletePrevWord)),
];
pub const LESS_MORE: &[(Key, Action)] = &[(Key::Char('-'), Action::Less), (Key::Char('+'), Action::More)];
pub const LINE_EDITING: &[(Key, Action)] = &[
    (Key::Control('u'), Action::Edit(Edit::DeleteLine)),
    (Key::Left, Action::Edit(Edit::GoToPrevChar)),
    (Key::Right, Action::Edit(Edit::GoToNextChar)),
    (Key::Home, Action::Edit(Edit::GoToStart)),
    (Key::End, Action::Edit(Edit::GoToEnd)),
    (Key::Control('a'), Action::Edit(Edit::GoToStart)),
    (Key::Control('e'), Action::Edit(Edit::GoToEnd)),
];

/// An action's own keys, which are the same wherever it is offered.
///
/// tmux takes Ctrl-B, VS Code takes Ctrl-E, F, G and P and F1, and an input method takes letters, so each has a key
/// that is none of those. Letters work only where they are not text.
fn keys_of(action: Action) -> (&'static str, &'static [Key]) {
    use Key::{Char, Control, Function};
    match action {
        Action::Reveal => ("^R", &[Control('r')]),
        Action::Hint => ("^T", &[Control('t')]),
        Action::Lesson => ("^O", &[Control('o')]),
        Action::Twin => ("^N", &[Control('n')]),
        Action::Retry => ("^Y", &[Control('y')]),
        Action::Explore => ("^X", &[Control('x')]),
        Action::AnswerSheet => ("^D", &[Control('d')]),
        Action::Editor => ("^S", &[EDITOR_KEY]),
        Action::Crack => ("/", &[Char('/'), Char('c')]),
        Action::TestOut => ("!", &[Char('!'), Char('t')]),
        Action::Undo => ("F4", &[Function(4), Control('b')]),
        Action::PreviousQuestion => ("F7", &[Function(7)]),
        Action::NextQuestion => ("F8", &[Function(8)]),
        Action::PlayOn => ("F9", &[Function(9), Char('p'), Control('p')]),
        Action::Derive => ("Space", &[Char(' ')]),
        Action::Predict => ("=", &[Char('='), Char('g')]),
        Action::Filter => ("*", &[Char('*'), Char('f')]),
        Action::Rewrite => (":", &[Char(':'), Char('e')]),
        Action::Axis(0) => ("<", &[Char('<'), Char('y')]),
        Action::Axis(_) => (">", &[Char('>'), Char('x')]),
        _ => ("", &[]),
    }
}

pub fn editing() -> Binding {
    bind("^U ^W", &[LINE_EDITING, ERASE].concat(), None, msg!("key-erase"))
}

pub fn command(action: Action, bar: impl Into<Option<Text>>, help: Text) -> Binding {
    let (shown, keys) = keys_of(action);
    Binding { shown, keys: keys.iter().map(|&key| (key, action)).collect(), bar: bar.into(), help }
}

/// Two commands that the bar shows as one.
pub fn pair(shown: &'static str, actions: [Action; 2], bar: Text, help: Text) -> Binding {
    let keys = actions.into_iter().flat_map(|action| keys_of(action).1.iter().map(move |&key| (key, action)));
    Binding { shown, keys: keys.collect(), bar: Some(bar), help }
}
