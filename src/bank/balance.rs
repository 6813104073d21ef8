//! What makes one drawn position a better question than another.

use itertools::Itertools;
use rand::RngExt;

use super::{Ask, Pattern, Random, Subject};
use crate::face::{Class, Game, Measure, Solved, WrongMethodResult};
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
    ask: Ask,
    loss: Option<bool>,
    /// A draw takes the place of the outcome, where the game has draws.
    draw: bool,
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
    pub fn new(ask: Ask, pattern: Option<Pattern>, level: u8, random: &mut Random) -> Self {
        let loss = match ask {
            Ask::Pattern if pattern != Some(Pattern::Winner) => None,
            Ask::Outcome | Ask::Pattern | Ask::Play => Some(random.random_ratio(1, 2)),
            Ask::Move | Ask::Count => Some(random.random_ratio(1, 6)),
            _ => None,
        };
        let draw = random.random_ratio(1, 4) && (ask == Ask::Outcome || (ask != Ask::Play && loss == Some(true)));
        // Never giving the positions on which wrong methods happen to work would be a pattern of its own.
        // Among the few values of a pattern, the most telling position would nearly always have the same one.
        let telling = random.random_ratio(3, 4) && ask != Ask::Pattern;
        let class =
            (ask == Ask::Class).then(|| (Class::ALL[random.random_range(0..Class::ALL.len())], TRIES_FOR_CLASS));
        Self { class, ask, loss, draw, few_wins: ask == Ask::Move && level > 1, telling, on_right_side: 0 }
    }

    pub fn judge(&mut self, subject: &Subject, budget: &Budget) -> Fallible<Flaws> {
        let mut flaws = Flaws::default();
        if let (Subject::Game(solved), Some((class, tries @ 1..))) = (subject, &mut self.class) {
            *tries -= 1;
            if solved.solution.measure != Some(Measure::Class(*class)) {
                return Ok(Flaws { wrong_side: true, ..flaws });
            }
        }
        if let (Subject::Game(solved @ Solved { game, solution, .. }), Some(loss)) = (subject, self.loss) {
            let wanted = if self.draw && game.can_be_drawn() { Outcome::Draw } else { Outcome::wins_if(!loss) };
            // In misère play, a game that is over is won without a move.
            if solution.outcome != wanted || (wanted == Outcome::Win && game.moves().next().is_none()) {
                return Ok(Flaws { wrong_side: true, ..flaws });
            }
            if self.few_wins && wanted == Outcome::Win {
                let (wins, moves) = (count_wins(solved, budget)?, count_moves(game));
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

    pub fn is_content_with(&self, best: Flaws) -> bool {
        let is_sound = Flaws { lucky_methods: 0, ..best } == Flaws::default();
        (is_sound && (best.lucky_methods == 0 || self.on_right_side >= TRIES_FOR_TELLING))
            || self.on_right_side >= TRIES_FOR_FEW_WINS
    }

    /// How many of the usual wrong methods happen to give the right answer.
    fn lucky_methods(&self, subject: &Subject, budget: &Budget) -> usize {
        let is_lucky = |belief: &&WrongMethodResult| match subject {
            Subject::Game(Solved { solution, .. }) if solution.measure.is_some() => {
                solution.measure == belief.value.map(|value| Measure::Score(value as i64))
            }
            Subject::Game(Solved { solution, .. })
                if self.ask == Ask::Outcome || belief.value.and(solution.grundy).is_none() =>
            {
                belief.outcome == solution.outcome
            }
            Subject::Game(solved) => belief.value == solved.solution.grundy,
            Subject::Numbers(_, answer) => belief.value == Some(*answer),
        };
        subject.wrong_methods(self.ask, false, budget).iter().filter(is_lucky).unique_by(|belief| belief.id).count()
    }
}

pub fn count_wins(solved: &Solved, budget: &Budget) -> Fallible<u64> {
    Ok(solved.winning_moves(0, budget)?.count.unwrap_or(u64::MAX))
}

pub fn count_moves(game: &Game) -> u64 {
    game.moves().take(MOST_COUNTED_MOVES).count() as u64
}
