//! The one key table, which feeds dispatch, the key bar and help.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use tui_input::InputRequest as Edit;

use super::actions::{Action, Beside, Context};
use super::binding::{
    ARROWS, Binding, ENDS, ENTER, ERASE, LEFT_RIGHT, LESS_MORE, PAGES, TAB, UP_DOWN, bind, command, digits, editing,
    pair,
};
use super::crack_keys::crack_keys;
use super::keys::Key;

/// `own` is what `-` and `+` do.
fn explorer_keys(context: Context, own: Binding) -> Vec<Binding> {
    let arranging = if context == Context::CaseList {
        command(Action::Filter, msg!("bar-filter"), msg!("key-case-filter"))
    } else {
        pair("< >", [Action::Axis(0), Action::Axis(1)], msg!("bar-axes"), msg!("key-axes"))
    };

    vec![
        bind("←↑↓→", &[ARROWS, PAGES, ENDS].concat(), None, msg!("key-cell")),
        command(Action::Predict, msg!("bar-guess"), msg!("key-guess")),
        command(Action::Hint, msg!("bar-period"), msg!("key-period")),
        bind("Enter", ENTER, msg!("bar-why"), msg!("key-step-cell")),
        own,
        arranging,
        bind("Tab", TAB, msg!("bar-lens"), msg!("key-lens")),
        digits("1-5", msg!("key-lens-number")),
        command(Action::Rewrite, msg!("bar-rewrite"), msg!("key-rewrite")),
        command(Action::Lesson, msg!("page-note"), msg!("key-note")),
    ]
}

impl Context {
    pub fn action(self, key: Key) -> Option<Action> {
        let command = if self.types_every_letter() { key } else { key.as_command() };
        let bound =
            self.bindings().iter().flat_map(|binding| &binding.keys).find(|(bound, _)| *bound == command).copied();
        match (bound, key) {
            (_, Key::Char(c)) if c.is_alphabetic() && self.types_every_letter() => {
                Some(Action::Edit(Edit::InsertChar(c)))
            }
            (Some((_, action)), _) => Some(action),
            (None, Key::Char(c)) if self.takes_text() => Some(Action::Edit(Edit::InsertChar(c))),
            _ => None,
        }
    }

    /// Built once for each context, since every key press reads them twice.
    pub fn bindings(self) -> Rc<[Binding]> {
        thread_local! {
        static BUILT: RefCell<HashMap<Context, Rc<[Binding]>>> = RefCell::default();
        }
        BUILT.with_borrow_mut(|built| built.entry(self).or_insert_with(|| self.all_bindings()).clone())
    }

    fn all_bindings(self) -> Rc<[Binding]> {
        let back = match self {
            Self::Menu => msg!("bar-quit"),
            Self::Field(_) | Self::Results | Self::Feedback => msg!("bar-menu"),
            _ => msg!("bar-back"),
        };
        let help =
            [(Key::Char('?'), Action::Help), (Key::Function(1), Action::Help), (Key::Function(12), Action::Help)];
        let (help_keys, help) = if self.types_a_script() { ("F12", &help[1..]) } else { ("?", &help[..]) };
        let everywhere = [
            bind("F2", &[(Key::Function(2), Action::Language)], None, msg!("key-language")),
            bind("^C", &[(Key::Control('c'), Action::Quit)], None, msg!("key-quit")),
            bind(help_keys, help, (self != Self::Help).then(|| msg!("bar-help")), msg!("key-help")),
            bind("Esc", &[(Key::Esc, Action::Back)], back, msg!("key-back")),
        ];
        let in_contests = [
            pair("F7 F8", [Action::PreviousQuestion, Action::NextQuestion], msg!("bar-question"), msg!("key-question")),
            command(Action::AnswerSheet, msg!("bar-sheet"), msg!("key-sheet")),
        ];
        let is_asking = matches!(self, Self::Field(_) | Self::Board | Self::Notes | Self::Jottings);
        self.own_bindings().into_iter().chain(in_contests.into_iter().filter(|_| is_asking)).chain(everywhere).collect()
    }

    fn own_bindings(self) -> Vec<Binding> {
        let answer = || bind("Enter", ENTER, msg!("bar-answer"), msg!("key-answer"));
        let focus = |bar| bind("Tab", TAB, Some(bar), msg!("key-focus"));
        let reveal = || command(Action::Reveal, msg!("bar-reveal"), msg!("key-reveal"));
        let scroll = || bind("PgUp/Dn", PAGES, None, msg!("key-scroll"));
        let choose = || bind("↑↓", UP_DOWN, msg!("bar-choose"), msg!("key-choose"));
        let open = || bind("Enter", ENTER, msg!("bar-open"), msg!("key-open"));
        let derive = || command(Action::Derive, msg!("bar-derive"), msg!("key-derive"));
        let ends = || bind("Home End", ENDS, None, msg!("key-ends"));
        let hint = || command(Action::Hint, msg!("bar-hint"), msg!("key-hint"));
        let lesson = || command(Action::Lesson, msg!("bar-lesson"), msg!("key-lesson"));
        let undo = || command(Action::Undo, msg!("bar-undo"), msg!("key-undo"));
        let play_on = |bar| command(Action::PlayOn, Some(bar), msg!("key-play-on"));
        let predict = |bar| command(Action::Predict, Some(bar), msg!("key-predict"));
        let width = || bind("- +", LESS_MORE, msg!("bar-width"), msg!("key-width"));
        let scroll_lines = |bar| bind("↑↓", &[UP_DOWN, PAGES].concat(), bar, msg!("key-scroll"));
        let twin = || command(Action::Twin, msg!("bar-twin"), msg!("key-twin"));
        let retry = || command(Action::Retry, msg!("bar-retry"), msg!("key-retry"));
        let replay = || bind("←→", LEFT_RIGHT, msg!("bar-replay"), msg!("key-replay"));
        let chapters = || Binding { bar: Some(msg!("bar-chapter")), ..digits("1-9", msg!("key-chapter")) };
        match self {
            Self::Menu => vec![
                bind("←↑↓→", ARROWS, msg!("bar-choose"), msg!("key-choose")),
                open(),
                lesson(),
                command(Action::TestOut, msg!("bar-test-out"), msg!("key-test-out")),
                digits("0-9", msg!("key-menu-number")),
                command(Action::Crack, None, msg!("key-crack")),
            ],
            Self::TopicMenu => vec![
                bind("↑↓", UP_DOWN, msg!("bar-topic"), msg!("key-topic")),
                bind("←→", LEFT_RIGHT, msg!("bar-level"), msg!("key-level")),
                digits("0-5", msg!("key-level-number")),
                bind("Tab", TAB, msg!("bar-kind"), msg!("key-kind")),
                bind("Enter", ENTER, msg!("bar-start"), msg!("key-start")),
                bind("- +", LESS_MORE, msg!("bar-fold"), msg!("key-fold")),
            ],
            Self::Field(beside) => {
                let explore = command(Action::Explore, None, msg!("key-explore"));
                let second = match beside {
                    Beside::Pattern => vec![width(), explore, bind("Tab", TAB, None, msg!("key-focus"))],
                    Beside::Board => vec![focus(msg!("bar-focus"))],
                    Beside::Miss => vec![
                        command(Action::Retry, msg!("bar-try-again"), msg!("key-try-again")),
                        command(Action::Reveal, msg!("bar-show-answer"), msg!("key-show-answer")),
                        focus(msg!("bar-focus")),
                        Binding { bar: None, ..width() },
                    ],
                    Beside::Notes => vec![focus(msg!("bar-focus-notes"))],
                };
                let arrows = bind("↑↓", UP_DOWN, None, msg!("key-field-arrows"));
                [answer()]
                    .into_iter()
                    .chain(second)
                    .chain([undo(), hint()])
                    .chain((beside != Beside::Miss).then(reveal))
                    .chain([lesson(), arrows, editing(), scroll()])
                    .collect()
            }
            Self::Board => vec![
                bind("←↑↓→", ARROWS, msg!("bar-move"), msg!("key-move")),
                bind(
                    "Space",
                    &[(Key::Char(' '), Action::Next), PAGES[0], PAGES[1]],
                    msg!("bar-part"),
                    msg!("key-part"),
                ),
                answer(),
                focus(msg!("bar-focus-on")),
                bind("Backspace", ERASE, None, msg!("key-to-field")),
                undo(),
                hint(),
                reveal(),
                lesson(),
            ],
            Self::Notes => vec![
                bind(
                    "Space",
                    &[(Key::Char(' '), Action::Next), (Key::Enter, Action::Next)],
                    msg!("bar-next-cell"),
                    msg!("key-next-cell"),
                ),
                bind("←↑↓→", ARROWS, msg!("bar-cell"), msg!("key-cell")),
                bind("Backspace", ERASE, None, msg!("key-erase-cell")),
                ends(),
                focus(msg!("bar-focus-on")),
                hint(),
                reveal(),
                lesson(),
                scroll(),
            ],
            Self::Jottings => vec![
                bind(
                    "Tab",
                    &[TAB, &[(Key::Enter, Action::NextFocus)]].concat(),
                    msg!("bar-focus-on"),
                    msg!("key-focus"),
                ),
                editing(),
                hint(),
                reveal(),
                lesson(),
            ],
            Self::Feedback | Self::Review => vec![
                replay(),
                derive(),
                bind("Enter", ENTER, msg!("bar-next"), msg!("key-next")),
                twin(),
                play_on(msg!("bar-play-on")),
                lesson(),
                scroll_lines(None),
            ],
            Self::Results => vec![choose(), open(), derive()],
            Self::Stepper => vec![
                bind("←→", LEFT_RIGHT, msg!("bar-step"), msg!("key-step")),
                chapters(),
                bind("↑↓", UP_DOWN, None, msg!("key-option")),
                bind("Enter", ENTER, msg!("bar-open"), msg!("key-open-option")),
                bind("Tab", TAB, msg!("bar-browse"), msg!("key-browse")),
                command(Action::Derive, msg!("bar-play"), msg!("key-play")),
                predict(msg!("bar-predict")),
                bind("PgUp/Dn", PAGES, msg!("bar-cell"), msg!("key-skip")),
                ends(),
            ],
            Self::Browser => vec![
                bind("←↑↓→", ARROWS, msg!("bar-cell"), msg!("key-cell")),
                bind("Enter", &[ENTER, TAB].concat(), msg!("bar-step-cell"), msg!("key-step-cell")),
                bind("PgUp/Dn", PAGES, None, msg!("key-leap")),
                ends(),
                chapters(),
            ],
            Self::Predicting => vec![
                digits("0-9", msg!("key-predict-digits")),
                bind("-", &LESS_MORE[..1], None, msg!("key-predict-minus")),
                bind("Enter", &[ENTER, ERASE].concat(), msg!("bar-check"), msg!("key-check")),
                bind("→", &[LEFT_RIGHT, PAGES].concat(), msg!("bar-show"), msg!("key-show")),
                predict(msg!("bar-stop-asking")),
            ],
            Self::Predicted => vec![
                bind("Enter", ENTER, msg!("bar-next"), msg!("key-next")),
                bind("←→", LEFT_RIGHT, msg!("bar-step"), msg!("key-step")),
                predict(msg!("bar-stop-asking")),
                bind("PgUp/Dn", &[PAGES, ENDS].concat(), msg!("bar-cell"), msg!("key-skip")),
                chapters(),
            ],
            Self::GameOver => {
                vec![
                    replay(),
                    bind("Enter", ENTER, msg!("bar-again"), msg!("key-again")),
                    derive(),
                    undo(),
                    scroll_lines(None),
                ]
            }
            Self::PageFeedback => vec![
                replay(),
                derive(),
                bind("Enter", ENTER, msg!("bar-read-on"), msg!("key-read-on")),
                retry(),
                scroll_lines(None),
            ],
            Self::List => vec![choose(), open()],
            Self::Lesson => vec![
                bind("←→", LEFT_RIGHT, msg!("bar-page"), msg!("key-page")),
                bind("Enter", ENTER, None, msg!("key-page-on")),
                derive(),
                play_on(msg!("bar-play-it")),
                command(Action::Explore, msg!("bar-explore"), msg!("key-explore")),
                command(Action::Crack, msg!("bar-ladder"), msg!("key-ladder")),
                scroll_lines(None),
            ],
            Self::GameChoice => vec![choose(), open(), editing()],
            Self::Explorer | Self::Slice | Self::CaseList => {
                let own = match self {
                    Self::Explorer => width(),
                    Self::Slice => bind("- +", LESS_MORE, msg!("bar-slice"), msg!("key-slice")),
                    _ => bind("- +", LESS_MORE, msg!("bar-group"), msg!("key-group")),
                };
                [explorer_keys(self, own), vec![play_on(msg!("bar-play-it"))]].concat()
            }
            Self::Guessing => vec![bind("Enter", ENTER, msg!("bar-test-guess"), msg!("key-test-guess")), editing()],
            Self::Ladder => vec![
                bind("↑↓", &[UP_DOWN, PAGES, ENDS].concat(), msg!("bar-choose"), msg!("key-choose")),
                bind("←→", LEFT_RIGHT, msg!("bar-level"), msg!("key-new-game-level")),
                open(),
            ],
            Self::Crack(cracking) => crack_keys(cracking),
            Self::Notebook => vec![
                open(),
                retry(),
                bind("←→", LEFT_RIGHT, msg!("bar-topic"), msg!("key-notebook-topic")),
                command(Action::Filter, msg!("bar-filter"), msg!("key-filter")),
                twin(),
                derive(),
                bind("↑↓", &[UP_DOWN, PAGES, ENDS].concat(), None, msg!("key-choose")),
            ],
            Self::NotebookPage => {
                vec![replay(), derive(), retry(), twin(), play_on(msg!("bar-play-on")), lesson(), scroll_lines(None)]
            }
            Self::Stats => vec![
                bind("←→", &[LEFT_RIGHT, TAB].concat(), msg!("bar-page"), msg!("key-page")),
                digits("1-3", msg!("key-chapter")),
                bind("Enter", ENTER, msg!("bar-weakest"), msg!("key-weakest")),
                scroll_lines(None),
            ],
            Self::Settings => {
                let change = [LEFT_RIGHT, ENTER].concat();
                vec![choose(), bind("←→", &change, msg!("bar-change"), msg!("key-change"))]
            }
            Self::Help => vec![scroll_lines(Some(msg!("bar-scroll")))],
        }
    }
}
