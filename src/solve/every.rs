//! Every-SG: a turn is a move in every part that has one, so the part that lasts longest decides.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use super::part_solver::PartSolver;
use super::solution::WinningMoves;
use crate::rules::{Leaves, Move, Part, Parts, Play, Position, Slot};
use crate::theory::{Budget, Error, Quota, Recursion};

/// The options that a search may look at: a second or two.
const MOST_WORK: u64 = 8_000_000;
/// Winning moves are counted only while the parts' options hold no more numbers than this between them.
const MOST_COUNTED_OPTIONS: u64 = 50_000;

const MOST_COUNTED_PARTS: usize = 1_000;

/// A part, and its options by their step counts.
type OptionsByCount = (usize, BTreeMap<u64, Vec<Leaves>>);

/// How many turns parts last when the winner of each drags it out and the loser hurries it.
pub struct Steps<'a> {
    position: &'a Position,
    solvers: &'a [Arc<PartSolver>],
    memo: HashMap<(usize, Leaves), u64>,
    quota: Quota<'a>,
}

/// A state is a term and some of its parts.
struct Tree<'a>(&'a [Arc<PartSolver>]);

fn size(leaves: &Leaves) -> usize {
    1 + leaves.iter().map(Part::len).sum::<usize>()
}

/// The options that can decide a part's count. Without splits, its winner is that of normal play,
/// and a winner considers only winning moves.
fn candidates(solver: &PartSolver, part: &Part, quota: &mut Quota<'_>) -> Result<Vec<Leaves>, Error> {
    let splits = solver.rules.play() == Play::Impartial(Parts::MaySplit);
    if !splits && solver.value(part, quota.budget()).is_ok_and(|valued| valued.grundy != 0) {
        let most = (MOST_COUNTED_OPTIONS as usize / part.len().max(1)).max(1);
        let winning = solver.options_worth(part, 0, most, quota.budget())?;
        if winning.exact_count() == Some(winning.listed.len() as u64) {
            quota.spend(winning.examined as usize / 16)?;
            return quota.collect(winning.listed.into_iter(), size);
        }
    }
    quota.collect(solver.rules.options(part), size)
}

/// The count of the option that the player to move would choose: the longest that they win, or else the shortest.
fn preferred(counts: impl Iterator<Item = u64> + Clone) -> Option<u64> {
    counts.clone().filter(|count| count % 2 == 0).max().or_else(|| counts.min())
}

impl Recursion for Tree<'_> {
    type State = (usize, Leaves);
    type Value = u64;

    fn needs(&mut self, (term, parts): &Self::State, quota: &mut Quota<'_>) -> Result<Vec<Self::State>, Error> {
        let needed = match &parts[..] {
            [part] => candidates(&self.0[*term], part, quota)?,
            parts => parts.iter().map(|part| smallvec![part.clone()]).collect(),
        };
        Ok(needed.into_iter().map(|leaves| (*term, leaves)).collect())
    }

    fn combine(&self, (_, parts): &Self::State, counts: &[u64]) -> u64 {
        match parts.len() {
            1 => preferred(counts.iter().copied()).map_or(0, |count| count + 1),
            _ => counts.iter().copied().max().unwrap_or(0),
        }
    }
}

impl<'a> Steps<'a> {
    /// For a position whose play is known to end. `solvers` has one for each term.
    pub fn new(position: &'a Position, solvers: &'a [Arc<PartSolver>], budget: &'a Budget) -> Self {
        // Each part gets some work of its own, so that a long list of easy parts is not refused.
        let quota = Quota::new(MOST_WORK + 4 * position.part_count() as u64, budget);
        Self { position, solvers, memo: HashMap::new(), quota }
    }

    pub fn of_leaves(&mut self, term: usize, leaves: Leaves) -> Result<u64, Error> {
        let count = Tree(self.solvers).search(&(term, leaves), &mut self.memo, &mut self.quota);
        count.map_err(|error| error.reworded(|_| msg!("search-too-large", limit = MOST_WORK)))
    }

    pub fn of(&mut self, slot: Slot<'_>) -> Result<u64, Error> {
        self.of_leaves(slot.term, smallvec![slot.part.clone()])
    }

    pub fn of_each(&mut self) -> Result<Vec<u64>, Error> {
        self.position.slots().map(|slot| self.of(slot)).collect()
    }

    /// The option that keeps a part to its count, which is one less.
    pub fn best_option(&mut self, slot: Slot<'_>) -> Option<Leaves> {
        let wanted = self.of(slot).ok()?.checked_sub(1)?;
        let mut quota = Quota::new(MOST_WORK, self.quota.budget());
        let options = candidates(&self.solvers[slot.term], slot.part, &mut quota).ok()?;
        options.into_iter().find(|leaves| self.memo.get(&(slot.term, leaves.clone())) == Some(&wanted))
    }

    /// For each part that has a move, its options by their counts. `None` if they are too many.
    pub fn options_by_count(&mut self) -> Option<Vec<OptionsByCount>> {
        let mut room = Quota::new(MOST_COUNTED_OPTIONS, self.quota.budget());
        let mut parts = Vec::new();
        for slot in self.position.movable_slots() {
            let mut groups = BTreeMap::<_, Vec<_>>::new();
            for leaves in room.collect(slot.rules.options(slot.part), size).ok()? {
                groups.entry(self.of_leaves(slot.term, leaves.clone()).ok()?).or_default().push(leaves);
            }
            parts.push((slot.index, groups));
        }
        Some(parts)
    }

    /// For a position that is won.
    pub fn winning_turns(&mut self, most: usize) -> Result<WinningMoves, Error> {
        self.of_each()?;
        if let Some(parts) = self.options_by_count()
            && parts.len() <= MOST_COUNTED_PARTS
        {
            return Ok(all_winning(&parts, most));
        }
        let changes: Option<_> =
            self.position.movable_slots().map(|slot| Some((slot.index, self.best_option(slot)?))).collect();
        let best = changes.map(|changes| Move { changes });
        Ok(WinningMoves { listed: best.into_iter().take(most).collect(), count: None })
    }
}

/// A turn wins if the largest count that it leaves is even. Each is met once, by the first part that leaves that count.
fn all_winning(parts: &[OptionsByCount], most: usize) -> WinningMoves {
    let mut evens = Vec::new();
    for (first, (_, groups)) in parts.iter().enumerate() {
        evens.extend(groups.keys().filter(|count| *count % 2 == 0).map(|&count| (count, first)));
    }

    let mut winning = WinningMoves::none();
    for (largest, first) in evens.into_iter().sorted().rev() {
        let allowed = |place: usize| match place.cmp(&first) {
            std::cmp::Ordering::Less => 0..largest,
            std::cmp::Ordering::Equal => largest..largest + 1,
            std::cmp::Ordering::Greater => 0..largest + 1,
        };
        let groups_of = |place: usize| parts[place].1.range(allowed(place)).map(|(_, options)| options);
        let mut sizes = (0..parts.len()).map(|place| groups_of(place).map(|options| options.len() as u64).sum::<u64>());
        if sizes.clone().contains(&0) {
            continue;
        }
        winning.count_more(sizes.try_fold(1, u64::checked_mul));

        let choices = (0..parts.len())
            .map(|place| groups_of(place).flatten().map(move |leaves| (parts[place].0, leaves.clone())));
        let turns = choices.multi_cartesian_product().map(|changes| Move { changes: changes.into() });
        winning.listed.extend(turns.take(most - winning.listed.len()));
        if winning.count.is_none() && winning.listed.len() == most {
            break;
        }
    }
    winning
}
