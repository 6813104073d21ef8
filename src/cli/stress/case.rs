//! One position that a solution is tried on, and what makes them.

use rand::seq::SliceRandom;

use crate::analysis::Facts;
use crate::bank::Random;
use crate::rules::fields::{Value, size_of};
use crate::text::{Fallible, Text};
use crate::theory::Outcome;

/// How many of the smallest positions are tried before any random one.
pub const SMALL_CASES: usize = 400;

#[derive(Clone)]
pub struct Case {
    /// What its maker made it from, and shrinks.
    pub values: Vec<Value>,
    /// What the judge's templates see.
    pub variables: Vec<Value>,
    /// As it is typed after the game.
    pub position: String,
    pub facts: Facts,
    /// Which of the game's drawn parameters it has, where they count from the smallest.
    pub variant: usize,
}

/// The cases of one game.
pub trait Maker {
    /// The smallest first.
    fn small(&self) -> Fallible<Vec<Case>>;

    /// Rich in edge cases, and about half of them losing.
    fn random(&self, count: usize, random: &mut Random) -> Fallible<Vec<Case>>;

    /// Those that a step of shrinking gives, the smallest first. Some may be no smaller.
    fn smaller(&self, case: &Case) -> Fallible<Vec<Case>>;

    /// `None` if the values make no legal position, or one beyond the engine.
    fn case(&self, values: &[Value]) -> Fallible<Option<Case>>;

    /// Why a program might fail on this case without being wrong about the game.
    fn advice(&self, _case: &Case) -> Option<Text> {
        None
    }
}

impl Case {
    pub fn size(&self) -> ((usize, u128), usize, Vec<Value>) {
        (size_of(&self.values), self.variant, self.values.clone())
    }

    pub fn loses(&self) -> bool {
        self.facts.outcome == Outcome::Lose
    }
}

/// As many of each side, up to `half`. Where one is rare, its cases come again in place of ever more of the other.
pub fn balanced(sides: [Vec<Case>; 2], half: usize, random: &mut Random) -> Vec<Case> {
    let each = sides[0].len().max(sides[1].len()).min(half);
    let mut cases: Vec<Case> = sides.iter().flat_map(|side| side.iter().cycle().take(each).cloned()).collect();
    cases.shuffle(random);
    cases
}
