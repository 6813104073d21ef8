//! What makes one position a better question than another.

use itertools::Itertools;
use rand::RngExt;

use super::subject::Subject;
use crate::bank::Random;
use crate::bank::kind::{Mix, Pattern};
use crate::solve::{Class, Measure};
use crate::teach::{Game, Solved, WrongMethodResult};
use crate::text::Fallible;
use crate::theory::{Budget, Outcome};

/// Some games never have few winning moves; after this many positions on the right side, the best is taken.
const TRIES_FOR_FEW_WINS: usize = 40;
/// A right answer means more where wrong methods would not give it. The best of this many positions is taken.
const TRIES_FOR_TELLING: usize = 4;
const TRIES_FOR_CLASS: usize = 30;
const MOST_COUNTED_MOVES: usize = 1_000;

/// What is wanted of one question, decided before any position is seen.
pub struct Balance {
    asks_outcome: bool,
    outcome: Option<Outcome>,
    /// A draw takes the place of the outcome, where the game has draws.
    prefers_drawn: bool,
    few_wins: bool,
    telling: bool,
    /// How many positions so far had the wanted outcome.
    on_right_side: usize,
    /// The class that is wanted, and how many more tries it gets, since many games lack one.
    class: Option<(Class, usize)>,
}

/// Less is better, and each field outranks those after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    wrong_side: bool,
    /// The percentage of moves that win, if it is over a quarter.
    winning_share: u64,
    lucky_methods: usize,
}

impl Balance {
    pub fn new(mix: Mix, pattern: Option<Pattern>, level: u8, random: &mut Random) -> Self {
        let outcome = match (mix.one_lost_in, pattern) {
            (Some(count), None | Some(Pattern::Winner)) => Some(Outcome::wins_if(!random.random_ratio(1, count))),
            _ => None,
        };
        let prefers_drawn =
            random.random_ratio(1, 4) && outcome.is_some_and(|outcome| mix.draws_replace.contains(&outcome));
        // Never giving the positions on which wrong methods happen to work would be a pattern of its own.
        let telling = random.random_ratio(3, 4) && mix.wants_telling;
        let class =
            mix.wants_each_class.then(|| (Class::ALL[random.random_range(0..Class::ALL.len())], TRIES_FOR_CLASS));
        let few_wins = mix.wants_few_wins && level > 1;
        Self { asks_outcome: mix.asks_outcome, outcome, prefers_drawn, few_wins, telling, on_right_side: 0, class }
    }

    pub fn judge(&mut self, subject: &Subject, budget: &Budget) -> Fallible<Flaws> {
        let mut flaws = Flaws::default();
        if let Subject::Game(solved) = subject {
            if !self.accepts_class(solved) || !self.accepts_outcome(solved) {
                return Ok(Flaws { wrong_side: true, ..flaws });
            }
            if self.few_wins && solved.solution.outcome == Outcome::Win {
                let (wins, moves) = (count_wins(solved, budget)?, count_moves(&solved.game));
                flaws.winning_share = if wins.saturating_mul(4) <= moves { 0 } else { wins.min(moves) * 100 / moves };
            }
        }

        self.on_right_side += 1;
        if self.telling {
            flaws.lucky_methods =
                if self.on_right_side <= TRIES_FOR_TELLING { self.lucky_methods(subject, budget) } else { usize::MAX };
        }
        Ok(flaws)
    }

    fn accepts_class(&mut self, solved: &Solved) -> bool {
        let Some((class, tries @ 1..)) = &mut self.class else { return true };
        *tries -= 1;
        solved.solution.measure == Some(Measure::Class(*class))
    }

    fn accepts_outcome(&self, Solved { game, solution, .. }: &Solved) -> bool {
        match self.outcome {
            None => true,
            Some(_) if self.prefers_drawn && game.can_be_drawn() => solution.outcome == Outcome::Draw,
            // In misère play, a game that is over is won without a move.
            Some(Outcome::Win) => solution.outcome == Outcome::Win && game.moves().next().is_some(),
            Some(wanted) => solution.outcome == wanted,
        }
    }

    pub fn is_content_with(&self, best: Flaws) -> bool {
        let is_sound = Flaws { lucky_methods: 0, ..best } == Flaws::default();
        (is_sound && (best.lucky_methods == 0 || self.on_right_side >= TRIES_FOR_TELLING))
            || self.on_right_side >= TRIES_FOR_FEW_WINS
    }

    /// How many of the usual wrong methods happen to give the right answer.
    fn lucky_methods(&self, subject: &Subject, budget: &Budget) -> usize {
        let methods = subject.wrong_methods(budget);
        methods.iter().filter(|method| self.is_lucky(method, subject)).unique_by(|method| method.id).count()
    }

    fn is_lucky(&self, method: &WrongMethodResult, subject: &Subject) -> bool {
        let Subject::Game(Solved { solution, .. }) = subject else { return method.value == subject.value() };
        if solution.measure.is_some() {
            solution.measure == method.value.map(|value| Measure::Score(value as i64))
        } else if self.asks_outcome || method.value.is_none() || solution.grundy.is_none() {
            method.outcome == solution.outcome
        } else {
            method.value == solution.grundy
        }
    }
}

pub fn count_wins(solved: &Solved, budget: &Budget) -> Fallible<u64> {
    Ok(solved.winning_moves(0, budget)?.count.unwrap_or(u64::MAX))
}

pub fn count_moves(game: &Game) -> u64 {
    game.moves().take(MOST_COUNTED_MOVES).count() as u64
}
