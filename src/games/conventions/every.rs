//! Every-SG: a turn is a move in every part that has one, so the part that lasts longest decides.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::{Convention, as_normal_play, ensure_finite, every_pages};
use crate::explain::Derivation;
use crate::games::family::{Build, Family};
use crate::games::game::Summary;
use crate::games::impartial::Leaves;
use crate::games::sum::{Position, Slot, Sum};
use crate::games::{Evaluation, Goal, Impartial, Move, Part, WinningMoves, WrongMethodResult};
use crate::text::{Fallible, Text};
use crate::theory::{Method, Outcome, Quota, Recursion};

pub const FAMILY: Family = Family {
    usage: "every:GAME",
    summary: || msg!("every-summary"),
    examples: &[
        ("every:euclid", "25,7 3,2"),
        ("every:subtraction:1,3,4", "9 6 2"),
        ("every:nim", "3 2 0"),
        ("every:kayles", "5 4"),
        ("every:grundy", "8 6 + dag 1-2 1-3 2-3 3-4 @1"),
    ],
    build: Build::Convention(|| Arc::new(Every)),
};

/// The options that a search may look at: a second or two.
const MOST_WORK: u64 = 8_000_000;
/// Winning moves are counted only while the parts' options hold no more numbers than this between them.
const MOST_COUNTED_OPTIONS: u64 = 50_000;

struct Every;

/// A part, and its options by their step counts.
type OptionsByCount = (usize, BTreeMap<u64, Vec<Leaves>>);

/// How many turns parts last when the winner of each drags it out and the loser hurries it.
pub struct Steps<'a> {
    position: &'a Position,
    memo: HashMap<(usize, Leaves), u64>,
    budget: Quota,
}

/// A state is a term and some of its parts.
struct Rules<'a>(&'a Position);

fn size(leaves: &Leaves) -> usize {
    1 + leaves.iter().map(Part::len).sum::<usize>()
}

/// The options that can decide a part's count. Without splits, its winner is that of normal play,
/// and a winner considers only winning moves.
fn candidates(rules: &Arc<dyn Impartial>, part: &Part, budget: &mut Quota) -> Option<Vec<Leaves>> {
    let is_won = !rules.splits() && rules.value(part).is_ok_and(|valued| valued.grundy != 0);
    let winning = is_won
        .then(|| rules.options_worth(part, 0, (MOST_COUNTED_OPTIONS as usize / part.len().max(1)).max(1)).ok())
        .flatten();
    match winning.filter(|found| found.exact_count() == Some(found.listed.len() as u64)) {
        Some(found) => {
            budget.spend(found.examined as usize / 16).and_then(|()| budget.collect(found.listed.into_iter(), size))
        }
        None => budget.collect(rules.options(part), size),
    }
}

/// The count of the option that the player to move would choose: the longest that they win, or else the shortest.
fn preferred(counts: impl Iterator<Item = u64> + Clone) -> Option<u64> {
    counts.clone().filter(|count| count % 2 == 0).max().or_else(|| counts.min())
}

impl Recursion for Rules<'_> {
    type State = (usize, Leaves);
    type Value = u64;

    fn needs(&mut self, (term, parts): &Self::State, budget: &mut Quota) -> Option<Vec<Self::State>> {
        let needed = match &parts[..] {
            [part] => candidates(&self.0.terms[*term].rules, part, budget)?,
            parts => parts.iter().map(|part| smallvec![part.clone()]).collect(),
        };
        Some(needed.into_iter().map(|leaves| (*term, leaves)).collect())
    }

    fn combine(&self, (_, parts): &Self::State, counts: &[u64]) -> u64 {
        match parts.len() {
            1 => preferred(counts.iter().copied()).map_or(0, |count| count + 1),
            _ => counts.iter().copied().max().unwrap_or(0),
        }
    }
}

impl<'a> Steps<'a> {
    pub fn new(position: &'a Position) -> Fallible<Self> {
        ensure_finite(position, Every.prefix())?;
        // Each part gets some work of its own, so that a long list of easy parts is not refused.
        Ok(Self { position, memo: HashMap::new(), budget: Quota(MOST_WORK + 4 * position.part_count() as u64) })
    }

    pub fn of_leaves(&mut self, term: usize, leaves: Leaves) -> Fallible<u64> {
        let count = Rules(self.position).search(&(term, leaves), &mut self.memo, &mut self.budget);
        count.ok_or_else(|| msg!("search-too-large", limit = MOST_WORK))
    }

    pub fn of(&mut self, slot: Slot<'_>) -> Fallible<u64> {
        self.of_leaves(slot.term, smallvec![slot.part.clone()])
    }

    pub fn of_each(&mut self) -> Fallible<Vec<u64>> {
        self.position.slots().map(|slot| self.of(slot)).collect()
    }

    /// The option that keeps a part to its count, which is one less.
    pub fn best_option(&mut self, slot: Slot<'_>) -> Option<Leaves> {
        let wanted = self.of(slot).ok()?.checked_sub(1)?;
        let options = candidates(slot.rules, slot.part, &mut Quota(MOST_WORK))?;
        options.into_iter().find(|leaves| self.memo.get(&(slot.term, leaves.clone())) == Some(&wanted))
    }

    /// For each part that has a move, its options by their counts. `None` if they are too many.
    pub fn options_by_count(&mut self) -> Option<Vec<OptionsByCount>> {
        let (position, mut room) = (self.position, Quota(MOST_COUNTED_OPTIONS));
        let grouped = |slot: Slot<'_>| {
            let mut groups = BTreeMap::<_, Vec<_>>::new();
            for leaves in room.collect(slot.rules.options(slot.part), size)? {
                groups.entry(self.of_leaves(slot.term, leaves.clone()).ok()?).or_default().push(leaves);
            }
            Some((slot.index, groups))
        };
        position.movable_slots().map(grouped).collect()
    }
}

/// A turn wins if the largest count that it leaves is even. Each is met once, by the first part that leaves that count.
fn all_winning(parts: &[OptionsByCount], most: usize) -> WinningMoves {
    let mut winning = WinningMoves { listed: Vec::new(), count: Some(0) };
    let evens = parts.iter().enumerate().flat_map(|(first, (_, groups))| {
        groups.keys().filter(|count| *count % 2 == 0).map(move |&count| (count, first))
    });
    for (largest, first) in evens.sorted().rev() {
        let allowed = |place: usize| match place.cmp(&first) {
            std::cmp::Ordering::Less => 0..largest,
            std::cmp::Ordering::Equal => largest..largest + 1,
            std::cmp::Ordering::Greater => 0..largest + 1,
        };
        let choices = parts.iter().enumerate().map(|(place, (part, groups))| {
            groups.range(allowed(place)).flat_map(|(_, options)| options).map(move |leaves| (*part, leaves.clone()))
        });
        let sizes = parts.iter().enumerate().map(|(place, (_, groups))| {
            groups.range(allowed(place)).map(|(_, options)| options.len() as u64).sum::<u64>()
        });
        let product = if sizes.clone().contains(&0) { Some(0) } else { sizes.clone().try_fold(1, u64::checked_mul) };
        winning.count = winning.count.zip(product).and_then(|(count, more)| count.checked_add(more));
        if product != Some(0) {
            let room = most - winning.listed.len();
            winning
                .listed
                .extend(choices.multi_cartesian_product().take(room).map(|changes| Move { changes: changes.into() }));
        }
        if winning.count.is_none() && winning.listed.len() == most {
            break;
        }
    }
    winning
}

impl Convention for Every {
    fn prefix(&self) -> &'static str {
        "every:"
    }

    fn ending(&self, _position: &Position) -> Text {
        msg!("every-play")
    }

    fn moves_everywhere(&self) -> bool {
        true
    }

    fn evaluate(&self, position: &Position, _goal: Goal) -> Fallible<Evaluation> {
        let longest = Steps::new(position)?.of_each()?.into_iter().max().unwrap_or(0);
        Ok(Evaluation { outcome: Outcome::wins_if(longest % 2 == 1), grundy: None, method: Method::Search })
    }

    fn winning_moves(&self, position: &Position, most: usize) -> Fallible<WinningMoves> {
        let mut steps = Steps::new(position)?;
        if steps.of_each()?.into_iter().max().unwrap_or(0) % 2 == 0 {
            return Ok(WinningMoves { listed: Vec::new(), count: Some(0) });
        }
        if let Some(parts) = steps.options_by_count().filter(|parts| parts.len() <= 1_000) {
            return Ok(all_winning(&parts, most));
        }
        let changes: Option<_> =
            position.movable_slots().map(|slot| Some((slot.index, steps.best_option(slot)?))).collect();
        Ok(WinningMoves {
            listed: changes.map(|changes| Move { changes }).into_iter().take(most).collect(),
            count: None,
        })
    }

    fn uses_values(&self, _position: &Position, _goal: Goal) -> bool {
        false
    }

    fn summary(&self, position: &Position, _goal: Goal) -> Option<Summary> {
        let counts = Steps::new(position).ok()?.of_each().ok()?;
        let longest = counts.iter().copied().max()?;
        let parity = if longest % 2 == 1 { msg!("steps-odd", longest) } else { msg!("steps-even", longest) };
        Some(Summary {
            has_arithmetic: true,
            sentence: msg!("steps-are", counts = counts.iter().join(", ")).then(parity),
            brief: None,
            aim: Some(msg!("steps-aim")),
        })
    }

    fn beliefs(&self, position: &Position, _thorough: bool) -> Vec<WrongMethodResult> {
        as_normal_play(position).into_iter().collect()
    }

    fn derive(&self, sum: &Sum, _goal: Goal) -> Fallible<Derivation> {
        every_pages::derive(sum)
    }
}
