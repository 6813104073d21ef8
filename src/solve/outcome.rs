//! The solver for win, lose or draw. It plays whole positions out, for games whose parts cannot be valued one by one.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::part_solver::PartSolver;
use crate::rules::{Convention, Part, Play, Player, Position};
use crate::theory::{Budget, Error, Outcome, Quota, Recursion};

/// The parts that a search may look at, each time it meets them: a second or two.
pub const MOST_WORK: u64 = 30_000_000;
/// What a part costs when it is first met, beyond its numbers: it is stored, hashed and given its options.
const NEW_PART_WORK: usize = 40;
/// The same where the players differ. It is less, since each of them meets the part.
const NEW_SIDED_PART_WORK: usize = 4;
/// What is remembered between searches is dropped once it has cost this much.
const MOST_REMEMBERED_WORK: u64 = 2 * MOST_WORK;

/// Parts by their numbers in [`Tree::parts`].
type Numbered = SmallVec<[u32; 4]>;

/// A position, with its parts sorted.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    parts: Numbered,
    turn: Player,
}

/// What has been searched of one sum of games, under one convention.
#[derive(Default)]
pub struct OutcomeSearch {
    /// By the address of a part's solver, which `parts` keeps alive.
    numbers: HashMap<(usize, Part), u32>,
    parts: Vec<KnownPart>,
    outcomes: HashMap<Node, Outcome>,
    spent: u64,
}

struct KnownPart {
    solver: Arc<PartSolver>,
    part: Part,
    /// Whether its value is 0, under Anti-SG.
    is_zero: bool,
    /// For each player.
    options: [Option<Arc<[Numbered]>>; 2],
}

/// The positions of a search, which are made as they are needed.
struct Tree<'a> {
    numbers: &'a mut HashMap<(usize, Part), u32>,
    parts: &'a mut Vec<KnownPart>,
    root: &'a Position,
}

impl OutcomeSearch {
    /// For a game that always ends. `solvers` has one for each term.
    pub fn outcome(
        &mut self,
        position: &Position,
        solvers: &[Arc<PartSolver>],
        quota: &mut Quota<'_>,
    ) -> Result<Outcome, Error> {
        if self.spent > MOST_REMEMBERED_WORK && quota.used() == 0 {
            *self = Self::default();
        }
        let used_before = quota.used();
        let mut tree = Tree { numbers: &mut self.numbers, parts: &mut self.parts, root: position };
        let root = tree.root_node(solvers, quota.budget())?;
        let outcome = tree.search(&root, &mut self.outcomes, quota);

        let stored: usize = position.slots().map(|slot| slot.part.len() + NEW_PART_WORK).sum();
        self.spent += quota.used() - used_before + stored as u64;
        outcome
    }
}

impl Tree<'_> {
    fn root_node(&mut self, solvers: &[Arc<PartSolver>], budget: &Budget) -> Result<Node, Error> {
        let mut parts = Numbered::new();
        for slot in self.root.slots() {
            parts.extend(self.number(&solvers[slot.term], slot.part, budget)?);
        }
        parts.sort_unstable();
        Ok(Node { parts, turn: self.root.turn })
    }

    /// `None` for a part that no longer matters, since nobody can move in it and it decides no ending.
    fn number(&mut self, solver: &Arc<PartSolver>, part: &Part, budget: &Budget) -> Result<Option<u32>, Error> {
        if solver.rules.play().joins_sums() && !solver.rules.has_move(part) {
            return Ok(None);
        }
        let key = (Arc::as_ptr(solver).addr(), part.clone());
        if let Some(&number) = self.numbers.get(&key) {
            return Ok(Some(number));
        }
        let is_zero = self.root.convention == Convention::AntiSg && solver.value(part, budget)?.grundy == 0;
        let number = self.parts.len() as u32;
        self.parts.push(KnownPart { solver: solver.clone(), part: part.clone(), is_zero, options: [None, None] });
        self.numbers.insert(key, number);
        Ok(Some(number))
    }

    fn options_of_part(
        &mut self,
        number: u32,
        player: Player,
        quota: &mut Quota<'_>,
    ) -> Result<Arc<[Numbered]>, Error> {
        let known = &self.parts[number as usize];
        if let Some(options) = &known.options[player as usize] {
            return Ok(options.clone());
        }
        let solver = known.solver.clone();
        let work = if solver.rules.play().sides().is_some() { NEW_SIDED_PART_WORK } else { NEW_PART_WORK };
        let moves = solver.rules.moves(&known.part, player);
        let mut options = Vec::new();
        for leaves in quota.collect(moves, |leaves| work + leaves.iter().map(Part::len).sum::<usize>())? {
            let mut numbered = Numbered::new();
            for left in &leaves {
                numbered.extend(self.number(&solver, left, quota.budget())?);
            }
            options.push(numbered);
        }
        Ok(self.parts[number as usize].options[player as usize].insert(options.into()).clone())
    }

    /// The result for the player to move, if they have no move.
    fn ending(&self, node: &Node) -> Outcome {
        match (self.root.play(), node.parts.first()) {
            (Play::Sided(_), Some(&first)) => {
                let KnownPart { solver, part, .. } = &self.parts[first as usize];
                solver.rules.ending(part, node.turn).outcome
            }
            _ => self.root.ending().outcome,
        }
    }
}

impl Recursion for Tree<'_> {
    type State = Node;
    type Value = Outcome;

    fn needs(&mut self, node: &Node, quota: &mut Quota<'_>) -> Result<Vec<Node>, Error> {
        let mut options = Vec::new();
        if node.parts.iter().all(|&number| self.parts[number as usize].is_zero) {
            return Ok(options);
        }
        let turn = if self.root.play().sides().is_some() { node.turn.other() } else { node.turn };
        for (place, &number) in node.parts.iter().enumerate() {
            if place > 0 && node.parts[place - 1] == number {
                continue;
            }
            for leaves in self.options_of_part(number, node.turn, quota)?.iter() {
                let mut parts: Numbered =
                    node.parts[..place].iter().chain(&node.parts[place + 1..]).chain(leaves).copied().collect();
                quota.spend(parts.len() + 1)?;
                parts.sort_unstable();
                options.push(Node { parts, turn });
            }
        }
        // Positions with few parts are settled soonest.
        options.sort_by_key(|option| option.parts.len());
        Ok(options)
    }

    fn combine(&self, node: &Node, for_opponent: &[Outcome]) -> Outcome {
        match for_opponent.last() {
            None => self.ending(node),
            Some(Outcome::Lose) => Outcome::Win,
            Some(_) if for_opponent.contains(&Outcome::Draw) => Outcome::Draw,
            Some(_) => Outcome::Lose,
        }
    }

    fn settles(&self, for_opponent: Outcome) -> bool {
        for_opponent == Outcome::Lose
    }
}

/// The outcome at each vertex of a graph that may have cycles.
pub struct Labels {
    pub outcomes: Vec<Outcome>,
    /// The vertices that are not draws, in the order that they are labelled.
    pub order: Vec<usize>,
}

impl Labels {
    /// The targets that lose, the one labelled first leading: always moving there ends the game, and others may go round.
    pub fn winning_among(&self, targets: &[usize]) -> Vec<usize> {
        let losing: HashSet<usize> = targets.iter().copied().filter(|&to| self.outcomes[to] == Outcome::Lose).collect();
        self.order.iter().copied().filter(|vertex| losing.contains(vertex)).collect()
    }
}

/// Retrograde analysis: labels spread back from the vertices that have no move, and what they never reach is a draw.
pub fn label_graph(successors: &[Vec<usize>], ending: impl Fn(usize) -> Outcome) -> Labels {
    let mut sources = vec![Vec::new(); successors.len()];
    let mut outcomes = vec![Outcome::Draw; successors.len()];
    let mut waiting = VecDeque::new();
    for (vertex, targets) in successors.iter().enumerate() {
        for &to in targets {
            sources[to].push(vertex);
        }
        if targets.is_empty() && ending(vertex) != Outcome::Draw {
            outcomes[vertex] = ending(vertex);
            waiting.push_back(vertex);
        }
    }

    let mut unrefuted = successors.iter().map(Vec::len).collect_vec();
    let mut order = Vec::new();
    while let Some(vertex) = waiting.pop_front() {
        order.push(vertex);
        let is_lost = outcomes[vertex] == Outcome::Lose;
        for &source in &sources[vertex] {
            unrefuted[source] -= 1;
            if outcomes[source] == Outcome::Draw && (is_lost || unrefuted[source] == 0) {
                outcomes[source] = Outcome::wins_if(is_lost);
                waiting.push_back(source);
            }
        }
    }
    Labels { outcomes, order }
}
