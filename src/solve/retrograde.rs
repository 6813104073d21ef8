//! Games that may go on for ever: results spread back from the endings, and what they never reach is endless play.

use std::collections::{HashMap, VecDeque};

use super::effort::{Effort, too_large};
use super::minimax::{Rating, expand, lead_of};
use crate::rules::{EndlessPlay, Part, Player, Ruleset};
use crate::theory::{Error, Outcome};

/// All that one position can become, by number.
#[derive(Default)]
struct Reachable {
    numbers: HashMap<Part, usize>,
    positions: Vec<Reached>,
    /// Each move as where it leads, where it starts and whether it keeps the turn, sorted.
    moves: Vec<(u32, u32, bool)>,
}

struct Reached {
    mover: Option<Player>,
    moves: u32,
    /// The lead of the player to move, if play ends here.
    ending: Option<i64>,
}

pub fn rate_all(
    rules: &Ruleset,
    root: &Part,
    endless: EndlessPlay,
    effort: &mut Effort<'_>,
) -> Result<impl Iterator<Item = (Part, Rating)> + use<>, Error> {
    let reachable = Reachable::from(rules, root, effort)?;
    let decided = reachable.spread(|position| position.ending);

    // The player who loses endless play has to force an end, and will settle for a drawn one.
    let loses_endless =
        move |position: &Reached| position.mover.is_some_and(|mover| endless == EndlessPlay::WonBy(mover.other()));
    let if_draw_will_do = reachable.spread(|position| match position.ending? {
        0 => Some(lead_of(Outcome::wins_if(loses_endless(position)))),
        lead => Some(lead),
    });

    let Reachable { numbers, positions, .. } = reachable;
    let rating = move |number: usize| {
        let is_in_need = loses_endless(&positions[number]);
        match (decided[number], if_draw_will_do[number]) {
            (Some(rating), _) => rating,
            _ if endless == EndlessPlay::Drawn => Rating { lead: 0, remoteness: None },
            (None, Some(forced)) if (forced.lead > 0) == is_in_need => Rating { lead: 0, ..forced },
            _ => Rating { lead: lead_of(Outcome::wins_if(!is_in_need)), remoteness: None },
        }
    };
    Ok(numbers.into_iter().map(move |(part, number)| (part, rating(number))))
}

impl Reachable {
    fn from(rules: &Ruleset, root: &Part, effort: &mut Effort<'_>) -> Result<Self, Error> {
        let mut reachable = Self { numbers: HashMap::from([(root.clone(), 0)]), ..Self::default() };
        let mut waiting = VecDeque::from([root.clone()]);

        while let Some(part) = waiting.pop_front() {
            if effort.is_spent() || effort.is_too_many(reachable.numbers.len()) {
                return Err(rules.error_at(root, too_large()));
            }

            let expansion = expand(rules, &part, effort)?;
            let from = reachable.positions.len() as u32;
            reachable.positions.push(Reached {
                mover: rules.mover(&part),
                moves: expansion.steps.len() as u32,
                ending: expansion.ending.map(|ending| ending.lead),
            });

            for step in expansion.steps {
                let fresh = reachable.numbers.len();
                let to = *reachable.numbers.entry(step.to).or_insert_with_key(|part| {
                    waiting.push_back(part.clone());
                    fresh
                });
                reachable.moves.push((to as u32, from, step.keeps_turn));
            }
        }

        reachable.moves.sort_unstable();
        Ok(reachable)
    }

    /// The wins and losses that can be forced. They are found in the order of their remoteness, so the first move that
    /// wins is the quickest, and the last one that loses is the slowest.
    fn spread(&self, ending: impl Fn(&Reached) -> Option<i64>) -> Vec<Option<Rating>> {
        let decisive = |position| ending(position).filter(|&lead| lead != 0);
        let at_the_end = |position| decisive(position).map(|lead| Rating { lead, remoteness: Some(0) });
        let mut ratings: Vec<Option<Rating>> = self.positions.iter().map(at_the_end).collect();
        let mut unrefuted: Vec<u32> = self.positions.iter().map(|position| position.moves).collect();

        let rated = ratings.iter().zip(0..).filter_map(|(rating, number)| Some((number, (*rating)?)));
        let mut waiting: VecDeque<(u32, Rating)> = rated.collect();
        while let Some((number, reply)) = waiting.pop_front() {
            let first = self.moves.partition_point(|&(to, ..)| to < number);

            for &(_, from, keeps_turn) in self.moves[first..].iter().take_while(|&&(to, ..)| to == number) {
                let place = from as usize;
                let lead = if keeps_turn { reply.lead } else { -reply.lead };
                unrefuted[place] -= 1;

                if ratings[place].is_none() && (lead > 0 || unrefuted[place] == 0) {
                    let rating = Rating { lead, remoteness: reply.remoteness.map(|moves| moves + 1) };
                    ratings[place] = Some(rating);
                    waiting.push_back((from, rating));
                }
            }
        }
        ratings
    }
}
