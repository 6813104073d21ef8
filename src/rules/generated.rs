//! Impartial rules whose moves come all at once from something that may fail, such as a script.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::listing::{Listed, Listing};
use super::notation::own::Notation;
use super::part::{Leaves, Options, Part, Shape};
use super::play::{Parts, Play, Player};
use super::ruleset::Rules;
use crate::text::Text;
use crate::theory::{Allowance, Budget, Error, lock};

const MOST_CACHED_OPTIONS: usize = 50_000;

pub trait MoveGenerator: Send + Sync {
    /// Adds the moves of a part that is not empty. After a failure, those already added are still legal.
    fn generate(&self, part: &Part, listing: &mut Listing, budget: &Budget) -> Result<(), Error>;

    /// Where the rule makes a move from `part` that leaves `left`, for an error message.
    fn locate(&self, _part: &Part, _left: &Part) -> Option<Text> {
        None
    }

    /// Where the rule may not mean what its author thinks, as far as its runs have shown.
    fn warnings(&self) -> Vec<Text> {
        Vec::new()
    }
}

/// What a search needs of rules that list their moves all at once, and may fail.
pub trait Generated: Send + Sync {
    fn author(&self) -> Author;

    fn list(&self, part: &Part, listing: &mut Listing, budget: &Budget) -> Result<(), Error>;

    /// One part's list is short work, and runs to its end so that it can be kept.
    fn listed(&self, part: &Part, budget: &Budget) -> Arc<Listed>;

    /// Where the rule makes a move from `part` that leaves `left`, for an error message.
    fn locate(&self, part: &Part, left: &Part) -> Option<Text>;

    /// Whether the part is so much larger than the one that play began with that it may never end.
    fn has_grown(&self, root: &Part, part: &Part) -> bool;

    /// Where the rule may not mean what its author thinks, as far as its runs have shown.
    fn warnings(&self) -> Vec<Text>;

    /// Notes that play has reached this part, which may matter for the warnings.
    fn meet(&self, _part: &Part) {}

    fn advice_on_cycles(&self) -> Option<Text> {
        None
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Author {
    /// The rule is known to end, so whatever goes wrong in it is a matter of size.
    BuiltIn,
    #[default]
    User,
}

pub struct GeneratedRules {
    author: Author,
    generator: Arc<dyn MoveGenerator>,
    spec: String,
    shape: Shape,
    is_unordered: bool,
    allowance: Allowance,
    cache: Mutex<Cache>,
    /// Whether a part of zeros has been given, or left by a move.
    has_met_zeros: AtomicBool,
}

#[derive(Default)]
struct Cache {
    listed: HashMap<Part, Arc<Listed>>,
    options: usize,
}

impl GeneratedRules {
    pub fn new(spec: String, shape: Shape, generator: Arc<dyn MoveGenerator>, allowance: Allowance) -> Self {
        Self {
            author: Author::User,
            generator,
            spec,
            shape,
            is_unordered: false,
            allowance,
            cache: Mutex::default(),
            has_met_zeros: AtomicBool::new(false),
        }
    }

    /// `is_unordered` says that the order of a part's numbers means nothing.
    pub fn written_by(self, author: Author, is_unordered: bool) -> Self {
        Self { author, is_unordered, ..self }
    }

    fn notation(&self) -> &(dyn Notation + 'static) {
        self
    }

    /// A part of zeros has no move, whatever the script says. That matters if play has reached one.
    fn denied_move(&self) -> Option<Text> {
        let zeros = self.empty_part()?;
        if zeros.is_empty() || !self.has_met_zeros.load(Ordering::Relaxed) {
            return None;
        }
        let mut listing = Listing::new(self.allowance);
        // Most scripts were never meant for zeros, and a failure on them only ends their list.
        let _ = self.generator.generate(&zeros, &mut listing, &Budget::default());
        let mut moves = listing.moves().map(|parts| parts.map(Part::from_slice).collect::<Leaves>());
        let leaves = moves.find(|leaves| !leaves.is_empty())?;
        Some(msg!("rule-warn-zeros", part = self.write_part(&zeros), left = self.write_leaves(&leaves)))
    }
}

impl Generated for GeneratedRules {
    fn author(&self) -> Author {
        self.author
    }

    fn meet(&self, part: &Part) {
        if self.notation().is_empty(part) {
            self.has_met_zeros.store(true, Ordering::Relaxed);
        }
    }

    fn list(&self, part: &Part, listing: &mut Listing, budget: &Budget) -> Result<(), Error> {
        if self.notation().is_empty(part) {
            self.meet(part);
            return Ok(());
        }
        let result = self.generator.generate(part, listing, budget);
        if listing.dropped > 0 {
            self.has_met_zeros.store(true, Ordering::Relaxed);
        }
        if self.is_unordered {
            listing.sort_each_part();
        }
        result.map_err(|error| self.notation().error_at(part, error))
    }

    fn listed(&self, part: &Part, budget: &Budget) -> Arc<Listed> {
        if let Some(listed) = lock(&self.cache).listed.get(part) {
            return listed.clone();
        }
        let mut listing = Listing::new(self.allowance);
        let fault = self.list(&self.canonical(part.clone()), &mut listing, &budget.uninterrupted()).err();
        let listed = Arc::new(listing.into_listed(fault));

        let mut cache = lock(&self.cache);
        if cache.options > MOST_CACHED_OPTIONS {
            *cache = Cache::default();
        }
        cache.options += listed.options.len() + 1;
        cache.listed.insert(part.clone(), listed.clone());
        listed
    }

    fn warnings(&self) -> Vec<Text> {
        self.generator.warnings().into_iter().chain(self.denied_move()).collect()
    }

    fn locate(&self, part: &Part, left: &Part) -> Option<Text> {
        self.generator.locate(part, left)
    }

    fn has_grown(&self, root: &Part, part: &Part) -> bool {
        let root_total = root.iter().fold(0_u64, |total, &number| total.saturating_add(number));
        let is_larger = part.len() > 2 * root.len() + 8 || part.iter().any(|&number| number > root_total);
        is_larger && self.author == Author::User
    }
}

impl Rules for GeneratedRules {
    fn shape(&self) -> Shape {
        self.shape
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let listed = self.listed(part, &Budget::default());
        Box::new((0..listed.options.len()).map(move |index| listed.options[index].clone()))
    }

    /// A script may always turn out to split.
    fn play(&self) -> Play {
        Play::Impartial(if self.shape == Shape::Whole { Parts::StayWhole } else { Parts::MaySplit })
    }

    fn fault(&self, part: &Part) -> Option<Error> {
        self.listed(part, &Budget::default()).fault.clone()
    }
}

impl Notation for GeneratedRules {
    fn spec(&self) -> String {
        self.spec.clone()
    }

    fn canonical(&self, mut part: Part) -> Part {
        if self.is_unordered {
            part.sort_unstable();
        }
        part
    }

    fn empty_part(&self) -> Option<Part> {
        let size = if let Shape::Numbers(size) = self.shape { size } else { 0 };
        Some(Part::from_elem(0, size))
    }
}
