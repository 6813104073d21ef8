//! Every built-in puzzle fits on 80×24: asked, answered and derived.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Key, User};
use crate::bank::HINTS;
use crate::drill::tests::{everything, library, right_answer, unlimited};
use crate::drill::{Filter, Round};
use crate::text::{Lang, Locale, width_of};
use crate::tui::input::actions::Context;

const MOST_STEPS: usize = 40;

/// A hint or a pad is extra, and may push the rule into scrolling.
fn is_cut_off(user: &User, screen: &str, stage: &str) -> bool {
    user.is_cut_off() || (matches!(stage, "asked" | "answered" | "derived") && screen.contains("(PgUp PgDn)"))
}

fn play_every_puzzle(locale: Locale, seed: u64) {
    let library = library();
    let count = 2 * library.bank.puzzles.len();
    let round = Round::seeded(&library, Filter { count, ..everything(&library) }, seed, &unlimited()).unwrap();
    let questions = round.questions.clone();
    let plays = questions.iter().filter(|question| question.kind.is_played).count();
    let mut user = User::new(library, Some(round), locale);
    let mut cut_off = BTreeMap::new();
    for question in questions {
        let mut look = |user: &mut User, stage: &'static str| {
            let screen = user.screen();
            let is_plain = |c: char| c.is_ascii() || (locale.lang == Lang::Zh && width_of(&c.to_string()) == 2);
            assert!(!locale.ascii || screen.chars().all(is_plain), "{screen}");
            if is_cut_off(user, &screen, stage) {
                cut_off.insert((question.puzzle.id.clone(), stage), screen.clone());
            }
            screen
        };
        look(&mut user, "asked");
        // Each pane that can be written in.
        for _ in 0..5 {
            look(user.press(&[Key::Tab]), "in a pane");
            if matches!(user.app.context(), Context::Field(_)) {
                break;
            }
        }
        for _ in 0..HINTS {
            look(user.press(&[Key::Control('t')]), "hinted");
        }
        look(user.write(&right_answer(&question)), "typed");
        look(user.press(&[Key::Enter]), "answered");
        if question.kind.is_played {
            look(user.press(&[Key::Control('r')]), "answered");
        }
        user.write(" ");
        for chapter in 1..=question.task.coach.derive(&unlimited()).unwrap().chapters.len() {
            look(user.write(&chapter.to_string()).press(&[Key::End]), "derived");
        }
        user.write("1");
        let mut last_screen = String::new();
        for _ in 0..MOST_STEPS {
            let screen = look(user.press(&[Key::Right]), "derived");
            // The derivation has ended.
            if screen == last_screen {
                break;
            }
            last_screen = screen;
        }
        user.press(&[Key::Esc, Key::Enter]);
    }
    assert!(cut_off.is_empty(), "{}", cut_off.iter().map(|(place, screen)| format!("{place:?}\n{screen}")).join("\n"));
    user.sees(&locale.say(&msg!("summary-score", correct = count - plays, count)));
}

#[test]
fn in_english() {
    play_every_puzzle(Locale { lang: Lang::En, ascii: false }, 1);
}

#[test]
fn in_chinese() {
    play_every_puzzle(Locale { lang: Lang::Zh, ascii: false }, 2);
}

#[test]
fn in_ascii() {
    play_every_puzzle(Locale { lang: Lang::En, ascii: true }, 3);
}

#[test]
fn in_chinese_with_ascii_symbols() {
    play_every_puzzle(Locale { lang: Lang::Zh, ascii: true }, 4);
}
