//! Bipass: Left's black stones pass white ones to the right, and Right's white stones pass black ones to the left.

mod teaching;

use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::subtraction::MOST_NUMBERS;
use crate::games::family::{Build, Family};
use crate::rules::{Leaves, Notation, Options, Part, Play, Player, Rules, Shape, State};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};

pub const FAMILY: Family = Family {
    usage: "bipass",
    summary: || msg!("bipass-rule"),
    examples: &[("bipass", "bwwb bw"), ("bipass", "bbwbww")],
    build: Build::Rules(|_| {
        let game = Arc::new(Bipass);
        Ok(Blueprint::new(&game, "Bipass".into(), msg!("bipass-rule"))
            .with_note(msg!("bipass-note"))
            .with_drawing(&game))
    }),
};

struct Bipass;

/// What a part holds: the letters b and w.
type Strip = Vec<char>;

impl Rules for Bipass {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    /// Passing a run of the other colour comes to swapping with its far end.
    fn moves<'a>(&'a self, part: &Part, player: Player) -> Options<'a> {
        let strip = Strip::from_part(part);
        let (own, direction) = if player == Player::First { ('b', 1) } else { ('w', -1) };
        let mut options = Vec::new();
        for from in strip.iter().positions(|&stone| stone == own) {
            let onwards = (1..).map_while(|distance| from.checked_add_signed(direction * distance));
            for to in onwards.take_while(|&to| strip.get(to).is_some_and(|&stone| stone != own)) {
                let mut left = part.clone();
                left.swap(from, to);
                options.push(smallvec![left]);
            }
        }
        Box::new(options.into_iter())
    }

    fn play(&self) -> Play {
        Play::Partizan
    }
}

impl Notation for Bipass {
    fn spec(&self) -> String {
        "bipass".to_owned()
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let strips: Vec<Strip> = typed::words(text).map(|strip| strip.chars().collect()).collect();
        if strips.iter().flatten().any(|stone| !"bw".contains(*stone)) {
            return Err(msg!("bipass-form"));
        }
        if strips.iter().flatten().count() > MOST_NUMBERS {
            return Err(msg!("minimax-too-long", limit = MOST_NUMBERS));
        }
        Ok(strips.iter().map(State::to_part).collect())
    }

    fn write_part(&self, part: &Part) -> String {
        Strip::from_part(part).into_iter().collect()
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        msg!("rule-move", part = self.write_part(part), left = self.write_parts(leaves))
    }

    fn move_forms(&self) -> Text {
        msg!("forms-bipass")
    }

    // A position has several strips, so a move names its own, as in `A>wb`.

    fn read_own_move(&self, _part: &Part, _text: &str) -> Option<Fallible<Leaves>> {
        None
    }

    fn write_own_move(&self, _part: &Part, _leaves: &Leaves) -> Option<String> {
        None
    }
}
