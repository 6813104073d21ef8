//! The questions that a seed alone gives: spread evenly over the chosen puzzles, with each kind kept together.

use std::sync::Arc;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::questions::{Round, RoundKind};
use crate::bank::{Kind, Kinds, Puzzle, Random};
use crate::drill::filter::Filter;
use crate::drill::library::Library;
use crate::text::Fallible;
use crate::theory::Budget;

impl Round {
    pub fn seeded(library: &Library, filter: Filter, seed: u64, budget: &Budget) -> Fallible<Self> {
        filter.select(&library.bank)?;
        let pool = filter.seeded_pool(&library.bank);
        let mut round = Self::empty(RoundKind::Seeded, filter.clone(), seed, &pool);
        round.fill(library, pool, |puzzle| filter.kinds_of(puzzle), budget);
        round.unless_empty(budget)
    }

    /// A game against the engine shows at once how it is going, so a contest has none.
    pub fn mock(library: &Library, filter: Filter, seed: u64, minutes: Option<u16>, budget: &Budget) -> Fallible<Self> {
        let kinds = |puzzle: &Puzzle| filter.kinds_of(puzzle).into_iter().filter(|kind| !kind.is_played).collect_vec();
        let pool = filter.select(&library.bank)?.into_iter().filter(|puzzle| !kinds(puzzle).is_empty()).collect_vec();
        let pool = filter.without_groups(pool, &library.bank, |_| false);
        if pool.is_empty() {
            return Err(msg!("mock-no-play"));
        }
        let mut round = Self::empty(RoundKind::Mock(minutes), filter.clone(), seed, &pool);
        round.fill(library, pool, kinds, budget);
        round.questions.sort_by_key(|question| question.puzzle.level);
        round.unless_empty(budget)
    }

    /// The round is shorter than asked only if its puzzles have no more distinct positions.
    fn fill(
        &mut self,
        library: &Library,
        mut pool: Vec<Arc<Puzzle>>,
        kinds: impl Fn(&Puzzle) -> Vec<&'static Kind>,
        budget: &Budget,
    ) {
        while self.questions.len() < self.filter.count && !pool.is_empty() {
            for puzzle in spread(&pool, self.filter.count - self.questions.len(), &mut self.random) {
                let kind = kinds(&puzzle).choose(&mut self.random).copied();
                match kind.and_then(|kind| self.fresh(library, &puzzle, kind, budget)) {
                    Some(question) => self.questions.push(question),
                    None => pool.retain(|other| !Arc::ptr_eq(other, &puzzle)),
                }
            }
        }
        self.keep_kinds_together(library.bank.kinds);
    }

    /// Switching between kinds causes slips that teach nothing. The easiest kind goes first, and each gets harder.
    fn keep_kinds_together(&mut self, kinds: Kinds) {
        let levels =
            self.questions.iter().map(|question| (question.kind, usize::from(question.puzzle.level))).into_group_map();
        let mean_level = |kind: &Kind| 100 * levels[kind].iter().sum::<usize>() / levels[kind].len();
        self.questions.shuffle(&mut self.random);
        self.questions.sort_by_cached_key(|question| {
            (mean_level(question.kind), kinds.place(question.kind), question.puzzle.level)
        });
    }
}

/// Up to `count` different puzzles, each as likely as any other, spread evenly over the levels.
fn spread(pool: &[Arc<Puzzle>], count: usize, random: &mut Random) -> Vec<Arc<Puzzle>> {
    let mut ranked = pool.to_vec();
    ranked.shuffle(random);
    ranked.sort_by_key(|puzzle| puzzle.level);
    let (count, offset) = (count.min(pool.len()), random.random_range(0..pool.len()));
    (0..count).map(|index| ranked[(index * pool.len() + offset) / count].clone()).collect()
}
