//! Games that may go on for ever: results spread back from the endings, and what they never reach is endless play.

use std::collections::VecDeque;

use super::effort::{Effort, too_large};
use super::memo::{Memo, Stage};
use super::minimax::{Rating, expand, lead_of};
use crate::rules::{EndlessPlay, Part, Player, Ruleset};
use crate::theory::{Budget, Error, Outcome};

/// All that one position can become, by its place in the memo.
#[derive(Default)]
struct Reachable {
    memo: Memo<Rating>,
    positions: Vec<Reached>,
    /// Each move as where it leads, where it starts and whether it keeps the turn, sorted.
    moves: Vec<(u32, u32, bool)>,
}

struct Reached {
    mover: Option<Player>,
    moves: u32,
    /// For the player to move, if play ends here.
    ending: Option<Outcome>,
}

pub fn rate_all(
    rules: &Ruleset,
    root: &Part,
    endless: EndlessPlay,
    effort: &mut Effort<'_>,
) -> Result<Memo<Rating>, Error> {
    let reachable = Reachable::from(rules, root, effort)?;
    let decided = reachable.spread(effort.budget, |position| position.ending)?;

    // The player who loses endless play has to force an end, and will settle for a drawn one.
    let loses_endless =
        move |position: &Reached| position.mover.is_some_and(|mover| endless == EndlessPlay::WonBy(mover.other()));
    let if_draw_will_do = reachable.spread(effort.budget, |position| match position.ending? {
        Outcome::Draw => Some(Outcome::wins_if(loses_endless(position))),
        outcome => Some(outcome),
    })?;

    let Reachable { mut memo, positions, .. } = reachable;
    for (place, position) in positions.iter().enumerate() {
        let is_in_need = loses_endless(position);
        let rating = match (decided[place], if_draw_will_do[place]) {
            (Some(rating), _) => rating,
            _ if endless == EndlessPlay::Drawn => Rating { lead: 0, remoteness: None },
            (None, Some(forced)) if (forced.lead > 0) == is_in_need => Rating { lead: 0, ..forced },
            _ => Rating { lead: lead_of(Outcome::wins_if(!is_in_need)), remoteness: None },
        };
        memo.set(place, Stage::Settled(rating));
    }
    Ok(memo)
}

impl Reachable {
    fn from(rules: &Ruleset, root: &Part, effort: &mut Effort<'_>) -> Result<Self, Error> {
        let (mut reachable, mut steps) = (Self::default(), Vec::new());
        let Self { memo, positions, moves } = &mut reachable;
        memo.place_of(root);

        // The memo is the queue, since each new position gets the next place.
        while positions.len() < memo.len() {
            if effort.is_spent() || effort.is_too_many(memo.len()) {
                return Err(rules.error_at(root, too_large()));
            }

            let (from, known) = (positions.len(), memo.len());
            let frame = expand(rules, memo, from, &mut steps, effort)?;
            positions.push(Reached {
                mover: rules.mover(memo.part(from)),
                moves: steps.len() as u32,
                ending: frame.best.map(|ending| Outcome::of_lead(ending.lead.into())),
            });

            // A move to a known position keeps no copy of its numbers.
            let repeated = steps.iter().filter(|step| step.to < known).map(|step| memo.part(step.to).len() as u64);
            effort.settle(repeated.sum());
            moves.extend(steps.drain(..).map(|step| (step.to as u32, from as u32, step.keeps_turn)));
        }

        reachable.moves.sort_unstable();
        Ok(reachable)
    }

    /// The wins and losses that can be forced. They are found in the order of their remoteness, so the first move that
    /// wins is the quickest, and the last one that loses is the slowest.
    fn spread(
        &self,
        budget: &Budget,
        ending: impl Fn(&Reached) -> Option<Outcome>,
    ) -> Result<Vec<Option<Rating>>, Error> {
        let decisive = |position| ending(position).map(lead_of).filter(|&lead| lead != 0);
        let at_the_end = |position| decisive(position).map(|lead| Rating { lead, remoteness: Some(0) });
        let mut ratings: Vec<Option<Rating>> = self.positions.iter().map(at_the_end).collect();
        let mut unrefuted: Vec<u32> = self.positions.iter().map(|position| position.moves).collect();

        let rated = ratings.iter().zip(0..).filter_map(|(rating, number)| Some((number, (*rating)?)));
        let mut waiting: VecDeque<(u32, Rating)> = rated.collect();
        while let Some((number, reply)) = waiting.pop_front() {
            budget.spend(1)?;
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
        Ok(ratings)
    }
}
