//! Random keys, pastes and resizes on every screen: nothing panics, and Esc always leads out.

use std::collections::HashSet;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Key::{self, *};
use super::{Input, User};
use crate::analysis::{Request, Source};
use crate::bank::Random;
use crate::drill::tests::{library, registry, unlimited};
use crate::drill::{CrackSitting, PaperPlan, Question, kinds, lessons};
use crate::progress::Progress;
use crate::text::{Lang, Locale};
use crate::theory::Allowance;
use crate::tui::input::actions::{Context, Cracking};
use crate::tui::screens::Destination;

const PASTES: [&str; 7] = [
    "{0|*}",
    "a=1,2 l=0",
    "7>2\n\u{1b}",
    "１２，３＞",
    "rule:to(n + 1);",
    "99999999999999999999",
    "é\u{301}👩‍👩‍👧\u{202e}取",
];

const SCREENS: &str = "Menu TopicMenu Field(Notes) Field(Board) Field(Pattern) Field(Miss) Board Notes Jottings Feedback \
    Review Results Stepper Browser Predicting Predicted GameOver PageFeedback List Lesson GameChoice Explorer Slice \
    CaseList Guessing Ladder Crack(Formula) Crack(Cases) Crack(Position) Crack(Program) Crack(Reply) Crack(Solution) \
    Notebook NotebookPage Stats Settings Help";

/// Each way in, as the keys that are typed from the menu. `!` gives up a question, `p` plays it out,
/// `T` starts a unit's test, `<` is Esc, `v` is Down and `^` is Up.
const WAYS_IN: [&str; 26] = [
    "vvvvT",
    "1!\n!\n!\n!\n!\n!\n!\n!\n!\n!\n",
    "2vv\n9999\n",
    "1",
    "1!",
    "1! ",
    "2",
    "2^\nv\n",
    "2^^\nv\n",
    "3",
    "4",
    "5",
    "5\n",
    "6",
    "7",
    "1!\n!<8",
    "1!<8\n",
    "1!<9",
    "0",
    "?",
    "2vvvv\n! =",
    "2vv\n!p",
    "/",
    "/\ntrue\n",
    "/v\n",
    "/vvvvv\n!!",
];

fn keys() -> Vec<Key> {
    let named = [
        Enter,
        Enter,
        Enter,
        Tab,
        BackTab,
        Up,
        Down,
        Left,
        Right,
        Right,
        Home,
        End,
        PageUp,
        PageDown,
        Backspace,
        Delete,
        Function(2),
        Function(4),
        Function(7),
        Function(8),
        Function(9),
    ];
    named
        .into_iter()
        .chain("0123 4 ?a>,取=-+wl*:!gxc/{|".chars().map(Char))
        .chain("rrntpboxdeuwy".chars().map(Control))
        .collect()
}

/// Takes so many random steps, notes each screen that it sees, and then leaves by Esc.
fn wander(mut user: User, steps: usize, seed: usize, visited: &mut HashSet<String>) {
    let (keys, mut random) = (keys(), Random::seed_from_u64(2 * seed as u64 + user.app.locale.lang as u64));
    for _ in 0..steps {
        if user.app.has_quit() {
            return;
        }
        let context = user.app.context();
        visited.insert(format!("{context:?}"));
        match random.random_range(0..60) {
            0 => user.resize(random.random_range(1..=300), random.random_range(1..=100)).screen(),
            1 => user.resize(1, 1).screen() + user.resize(300, 100).screen().as_str(),
            2..4 => user.resize(60, 18).screen(),
            4 => user.send(Input::Paste(PASTES.choose(&mut random).unwrap().to_string())).screen(),
            5 => user.wait(random.random_range(0..100_000)).screen(),
            6..8 if context != Context::Menu => user.press(&[Esc]).screen(),
            _ => match *keys.choose(&mut random).unwrap() {
                // It would run whichever of this machine's commands the monkey has typed.
                Enter if context == Context::Crack(Cracking::Program) => user.screen(),
                key => user.press(&[key]).screen(),
            },
        };
    }
    user.wait(2_000).press(&[Esc; 40]).wait(2_000).press(&[Esc; 5]);
    assert!(user.app.has_quit() || user.app.context() == Context::Menu, "{seed}");
}

fn from_the_menu(way: &str, locale: Locale) -> User {
    let key = |c| match c {
        '!' => Control('r'),
        'p' => Control('p'),
        'T' => Char('!'),
        '<' => Esc,
        'v' => Down,
        '^' => Up,
        '\n' => Enter,
        _ => Char(c),
    };
    let mut user = User::new(library(), None, locale);
    user.press(&way.chars().map(key).collect_vec());
    user
}

/// What the commands open: the stepper, the explorer and play for every other game, every other lesson, and a paper to
/// crack. The other language takes the other half.
fn from_the_commands(locale: Locale) -> Vec<User> {
    let registry = registry();
    let (mut users, mut destinations) = (Vec::new(), Vec::new());
    for entry in registry.entries().into_iter().skip(locale.lang as usize).step_by(2) {
        let (game, position) = entry.examples().swap_remove(0);
        users.push(User::explaining(&game, &position, locale));

        // Some games cannot be listed or played, and the command refuses them before there is a screen.
        let source = Source::of_game(&registry, &game, "", &Request::default());
        destinations.extend(source.map(|source| Destination::Explorer(source, None)));
        let played = Question::to_play(&registry.open(&game, &position).unwrap(), &unlimited());
        destinations.extend(played.map(|question| Destination::Play(Box::new(question), None)));
    }
    destinations.extend(lessons::all().into_iter().skip(locale.lang as usize).step_by(2).map(Destination::Lesson));

    let (plan, mut progress) = (PaperPlan { seed: 5, levels: None, minutes: Some(3) }, Progress::in_memory(kinds()));
    let paper = CrackSitting::of_paper(plan, &mut progress, Allowance::default(), &unlimited()).unwrap();
    destinations.push(Destination::Crack(Box::new(paper)));

    let mut missed = User::asked("nim", "3 5", "grundy", locale);
    missed.write("9\n");
    let mut reviewing = User::asked("nim", "3 5", "grundy", locale);
    reviewing.press(&[Control('r'), Enter, Down, Down, Enter]);
    users.extend([missed, reviewing]);
    users.extend(destinations.into_iter().map(|destination| User::shown(destination, locale)));
    users
}

fn visits_every_screen(lang: Lang) {
    let mut visited = HashSet::new();
    let topics = (1..=library().bank.topics.len()).map(|topic| format!("2{}\n", "v".repeat(topic)));
    for (seed, way) in WAYS_IN.map(String::from).into_iter().chain(topics).enumerate() {
        wander(from_the_menu(&way, Locale { lang, ascii: seed % 3 == 0 }), 250, seed, &mut visited);
    }
    for (seed, user) in from_the_commands(Locale { lang, ascii: false }).into_iter().enumerate() {
        wander(user, 60, seed, &mut visited);
    }

    assert_eq!(SCREENS.split_whitespace().filter(|screen| !visited.contains(*screen)).collect_vec(), [""; 0]);
}

#[test]
fn in_english() {
    visits_every_screen(Lang::En);
}

#[test]
fn in_chinese() {
    visits_every_screen(Lang::Zh);
}
