//! The parts that a search has met, each kept once and known by its place, so that a move is looked up only once.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::rules::Part;

#[derive(Clone, Copy)]
pub enum Stage<T> {
    /// A move leads to it, and its own moves have not been listed.
    Met,
    /// For the results of its options. A move to it closes a cycle.
    Waiting,
    Settled(T),
}

pub struct Memo<T> {
    parts: IndexSet<Part, FxBuildHasher>,
    stages: Vec<Stage<T>>,
    /// The places of parts that are one small number, which a table looks up millions of times.
    heaps: Vec<Option<u32>>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { parts: IndexSet::default(), stages: Vec::new(), heaps: Vec::new() }
    }
}

impl<T: Copy> Memo<T> {
    pub fn len(&self) -> usize {
        self.stages.len()
    }

    /// A new part gets the next place.
    pub fn place_of(&mut self, part: &[u64]) -> usize {
        let heap = match *part {
            [heap] if heap < self.len() as u64 => heap as usize,
            _ => return self.place_by_hash(part),
        };
        if let Some(&Some(place)) = self.heaps.get(heap) {
            return place as usize;
        }

        let place = self.place_by_hash(part);
        self.heaps.resize(self.heaps.len().max(heap + 1), None);
        self.heaps[heap] = u32::try_from(place).ok();
        place
    }

    fn place_by_hash(&mut self, part: &[u64]) -> usize {
        self.parts.get_index_of(part).unwrap_or_else(|| {
            self.stages.push(Stage::Met);
            self.parts.insert_full(Part::from_slice(part)).0
        })
    }

    pub fn part(&self, place: usize) -> &Part {
        &self.parts[place]
    }

    pub fn stage(&self, place: usize) -> Stage<T> {
        self.stages[place]
    }

    pub fn set(&mut self, place: usize, stage: Stage<T>) {
        self.stages[place] = stage;
    }

    pub fn result_at(&self, place: usize) -> Option<T> {
        if let Stage::Settled(result) = self.stage(place) { Some(result) } else { None }
    }

    pub fn result(&self, part: &[u64]) -> Option<T> {
        self.result_at(self.parts.get_index_of(part)?)
    }

    pub fn absorb(&mut self, mut other: Self) {
        // The smaller is the one that is copied.
        if other.len() > self.len() {
            std::mem::swap(self, &mut other);
        }
        for (part, stage) in other.parts.iter().zip(other.stages) {
            let place = self.place_of(part);
            self.set(place, stage);
        }
    }

    /// After a search that stopped short, and whose first new part had this place. The later places change.
    pub fn forget_unsettled(&mut self, first: usize) {
        self.heaps.clear();
        for place in (first..self.len()).rev() {
            if self.result_at(place).is_none() {
                self.parts.swap_remove_index(place);
                self.stages.swap_remove(place);
            }
        }
    }
}
