//! The engine as the trainer sees it: a game, its solution, and a budget that is passed in.

use std::sync::Arc;

use crate::explain::{Board, Derivation, Layout, MexTable, Opener, Page};
use crate::games::{self, Evaluation};
pub use crate::games::{
    Class, Counterexample, Definition, Entry, Goal, Measure, Move, Moves, Picker, Shape, Slip, Summary,
    WrongMethodResult, miscombined, script_start,
};
use crate::text::{Fallible, Text};
use crate::theory::{Allowance, Budget, Error, Method, Outcome, Period};

/// A position with its rules. It is cheap to clone, and nothing here but `solve` does long work.
#[derive(Clone)]
pub struct Game(Arc<dyn games::Game>);

/// A game and its solution, which is computed once.
#[derive(Clone)]
pub struct Solved {
    pub game: Game,
    pub solution: Solution,
    goal: Goal,
}

#[derive(Clone)]
pub struct Solution {
    pub outcome: Outcome,
    pub grundy: Option<u64>,
    /// What a game without Grundy values has in their place.
    pub measure: Option<Measure>,
    pub method: Method,
}

#[derive(Clone, Debug, Default)]
pub struct WinningMoves {
    pub listed: Vec<Move>,
    pub count: Option<u64>,
}

impl Game {
    pub fn spec(&self) -> String {
        self.0.spec()
    }
    pub fn position(&self) -> String {
        self.0.position()
    }
    pub fn identity(&self) -> String {
        self.0.identity()
    }
    pub fn part_count(&self) -> usize {
        self.0.part_count()
    }
    pub fn can_be_drawn(&self) -> bool {
        self.0.can_be_drawn()
    }
    pub fn has_plain_moves(&self) -> bool {
        self.0.has_plain_moves()
    }
    pub fn ensure_playable(&self) -> Result<(), Error> {
        self.0.ensure_playable().map_err(Error::Illegal)
    }
    pub fn moves(&self) -> Moves<'_> {
        self.0.moves()
    }
    pub fn after(&self, chosen: &Move) -> Self {
        Self(self.0.after(chosen))
    }
    pub fn position_after(&self, chosen: &Move) -> String {
        self.0.position_after(chosen)
    }
    pub fn read_move(&self, typed: &str) -> Result<Move, Error> {
        self.0.read_move(typed).map_err(Error::Illegal)
    }
    pub fn write_move(&self, chosen: &Move) -> String {
        self.0.write_move(chosen)
    }
    pub fn label_move(&self, chosen: &Move) -> String {
        self.0.label_move(chosen)
    }
    pub fn describe_move(&self, chosen: &Move, with_labels: bool) -> Text {
        self.0.describe_move(chosen, with_labels)
    }
    pub fn move_forms(&self) -> Text {
        self.0.move_forms()
    }
    pub fn picker(&self) -> &dyn Picker {
        self.0.picker()
    }
    pub fn board(&self, selected: Option<usize>, preview: Option<&Move>) -> Board {
        self.0.board(selected, preview)
    }
    pub fn counting(&self) -> Text {
        self.0.counting()
    }

    pub fn solve(&self, goal: Goal, budget: &Budget) -> Result<Solved, Error> {
        let (Evaluation { outcome, grundy, method }, measure) =
            budget.enter(|| Ok((self.0.evaluate(goal)?, self.0.measure())))?;
        Ok(Solved { game: self.clone(), solution: Solution { outcome, grundy, measure, method }, goal })
    }
}

impl Solved {
    /// The same solution if it was found for this goal, and otherwise a new one.
    pub fn for_goal(&self, goal: Goal, budget: &Budget) -> Result<Self, Error> {
        if self.goal == goal { Ok(self.clone()) } else { self.game.solve(goal, budget) }
    }
    pub fn outcome_in_words(&self, outcome: Outcome) -> Text {
        self.game.0.outcome_in_words(outcome)
    }
    pub fn summary(&self) -> Option<Summary> {
        self.game.0.summary(self.goal)
    }

    /// Counts the winning moves, and lists up to `most` of them.
    pub fn winning_moves(&self, most: usize, budget: &Budget) -> Result<WinningMoves, Error> {
        let games::WinningMoves { listed, count } = budget.enter(|| self.game.0.winning_moves(most))?;
        Ok(WinningMoves { listed, count })
    }

    /// For a person to read: a move that leaves a mirror comes first.
    pub fn plainest_moves(&self, most: usize, budget: &Budget) -> Result<WinningMoves, Error> {
        let games::WinningMoves { listed, count } =
            budget.enter(|| games::WinningMoves::plainest(&*self.game.0, most))?;
        Ok(WinningMoves { listed, count })
    }

    pub fn listing(&self, winning: &WinningMoves) -> Text {
        games::WinningMoves { listed: winning.listed.clone(), count: winning.count }.listing(&*self.game.0)
    }

    /// In a scoring game whose moves can be named, those that get the best score.
    pub fn best_moves(&self, budget: &Budget) -> Result<Option<Vec<Move>>, Error> {
        budget.enter(|| Ok(self.game.0.best_moves()))
    }

    pub fn derive(&self, budget: &Budget) -> Result<Derivation, Error> {
        budget.enter(|| self.game.0.derive(self.goal))
    }

    pub fn count_page(&self, budget: &Budget) -> Result<Option<Page>, Error> {
        budget.enter(|| self.game.0.count_page().transpose())
    }

    /// What each wrong method makes of the position, the likeliest first. The slow ones run only if `thorough`.
    pub fn wrong_methods(&self, thorough: bool, budget: &Budget) -> Vec<WrongMethodResult> {
        budget.enter(|| Ok(self.game.0.beliefs(thorough))).unwrap_or_default()
    }

    pub fn tables(&self, budget: &Budget) -> Vec<PositionTable> {
        let tables = budget.enter(|| Ok(self.game.0.tables(self.goal))).unwrap_or_default();
        let wrapped = |old: games::PositionTable| PositionTable {
            needed: old.needed.clone(),
            searched: old.searched,
            by_hand: old.by_hand,
            old,
        };
        tables.into_iter().map(wrapped).collect()
    }
}

#[derive(Clone)]
pub struct PositionTable {
    old: games::PositionTable,
    pub needed: Option<Vec<usize>>,
    pub searched: bool,
    pub by_hand: bool,
}

impl PositionTable {
    pub fn size(&self) -> usize {
        self.old.size()
    }
    pub fn layout(&self) -> Layout {
        self.old.layout()
    }
    pub fn fill(&self, budget: &Budget) -> Result<Arc<dyn MexTable>, Error> {
        budget.enter(|| self.old.fill())
    }
    pub fn fill_first(&self, cells: usize, budget: &Budget) -> Result<Arc<dyn MexTable>, Error> {
        budget.enter(|| self.old.fill_first(cells))
    }
}

/// Builds the deeper derivation that a slide or an option opens.
pub fn open(opener: &Opener, budget: &Budget) -> Result<Derivation, Error> {
    budget.enter(|| Ok(opener()))
}

/// The patterns that a row of values seems to follow.
pub fn observations(values: &[u64], budget: &Budget) -> Result<Vec<Text>, Error> {
    let patterns = budget.enter(|| Ok(crate::theory::observations(values)))?;
    budget.check().map(|()| patterns)
}

#[derive(Clone)]
pub struct ValueTable {
    old: games::ValueTable,
    pub dimensions: usize,
    pub leading: Vec<u64>,
}

impl ValueTable {
    fn wrap(old: games::ValueTable) -> Self {
        Self { dimensions: old.dimensions, leading: old.leading.clone(), old }
    }
    /// The whole table of a position that is all of one game under normal play.
    pub fn of_game(game: &Game) -> Option<Self> {
        game.0.atlas().map(Self::wrap)
    }
    pub fn named(registry: &Registry, game: &str) -> Fallible<Self> {
        registry.old.atlas(game).map(Self::wrap)
    }
    /// The table, or else the slice through a position, which is the game's example if none is given.
    pub fn named_or_slice(registry: &Registry, game: &str, position: &str) -> Fallible<Self> {
        registry.old.atlas_or_slice(game, position).map(Self::wrap)
    }
    pub fn spec(&self) -> String {
        self.old.spec()
    }
    pub fn rule(&self) -> Text {
        self.old.rule()
    }
    pub fn note(&self) -> Option<Text> {
        self.old.note()
    }
    pub fn remark(&self, fault: Option<Text>) -> Option<Text> {
        self.old.remark(fault)
    }
    pub fn label(&self, numbers: &[u64]) -> String {
        self.old.label(numbers)
    }
    pub fn is_searched(&self) -> bool {
        self.old.is_searched()
    }
    pub fn game(&self, numbers: &[u64]) -> Game {
        Game(self.old.game(numbers))
    }
    pub fn value(&self, numbers: &[u64], budget: &Budget) -> Result<u64, Error> {
        budget.enter(|| self.old.value(numbers))
    }
    pub fn values(&self, side: u64, budget: &Budget) -> Result<Vec<u64>, Error> {
        budget.enter(|| self.old.values(side))
    }
    pub fn prepare(&self, last: u64, budget: &Budget) -> Result<(), Error> {
        budget.enter(|| self.old.prepare(last))
    }
    pub fn period(&self, limit: u64, budget: &Budget) -> Result<Option<Period>, Error> {
        budget.enter(|| Ok(self.old.period(limit)))
    }
    pub fn losing_positions(&self, count: usize, budget: &Budget) -> Result<Vec<String>, Error> {
        budget.enter(|| self.old.losing_positions(count))
    }
    pub fn derive(&self, numbers: &[u64], budget: &Budget) -> Result<Derivation, Error> {
        budget.enter(|| self.old.derive(numbers))
    }

    /// How many numbers from 0, up to `side`, have their values within the budget, and the fault that ended them.
    pub fn reach(&self, side: u64, budget: &Budget) -> (u64, Option<Text>) {
        budget.enter(|| Ok(self.old.reach(side, u64::MAX))).unwrap_or((0, None))
    }
}

pub struct Conjecture(games::Conjecture);

impl Conjecture {
    pub fn read(formula: &str, table: &ValueTable) -> Fallible<Self> {
        games::Conjecture::read(formula, &table.old).map(Self)
    }
    pub fn warnings(&self) -> Vec<Text> {
        self.0.warnings()
    }
    pub fn test(&self, table: &ValueTable, last: u64, budget: &Budget) -> Result<(Option<Counterexample>, u64), Error> {
        budget.enter(|| self.0.test(&table.old, last))
    }
}

pub struct Registry {
    old: games::Registry,
    plain: Option<Box<Registry>>,
    definitions: fn() -> Vec<Definition>,
    pub allowance: Allowance,
}

impl Registry {
    pub fn with_built_in(definitions: fn() -> Vec<Definition>, allowance: Allowance) -> Self {
        games::raise_budgets(allowance.0);
        Self { old: games::Registry::with_built_in(definitions), plain: None, definitions, allowance }
    }

    pub fn with_own(self, own: Vec<Definition>) -> Self {
        let plain = Self::with_built_in(self.definitions, self.allowance);
        Self { old: self.old.with_own(own), plain: Some(Box::new(plain)), ..self }
    }

    pub fn without_own(&self) -> &Self {
        self.plain.as_deref().unwrap_or(self)
    }
    pub fn entries(&self) -> Vec<&Entry> {
        self.old.entries()
    }
    pub fn warnings(&self) -> Vec<(String, Text)> {
        self.old.warnings()
    }
    pub fn find(&self, game: &str) -> Fallible<&Entry> {
        self.old.find(game)
    }
    pub fn unknown(&self, name: &str) -> Text {
        self.old.unknown(name)
    }
    pub fn ensure_values(&self, game: &str) -> Fallible<()> {
        self.old.ensure_values(game)
    }
    pub fn numbers_of(&self, game: &str) -> Fallible<Option<(Shape, bool)>> {
        self.old.numbers_of(game)
    }
    pub fn open(&self, game: &str, position: &str) -> Fallible<Game> {
        self.old.open(game, position).map(Game)
    }

    pub fn opener<'a>(&'a self, game: &'a str) -> Fallible<impl Fn(&str) -> Fallible<Game> + 'a> {
        let open = self.old.opener(game)?;
        Ok(move |position: &str| open(position).map(Game))
    }

    /// Checks a game's name and parameters. Returns its kit, unless it needs a position or has a prefix.
    pub fn rules(&self, game: &str) -> Fallible<Option<Kit>> {
        Ok(self.old.rules(game)?.map(Kit))
    }

    /// Tries a scripted game out, with the parameters of its own examples and with those of `games`.
    pub fn audit(&self, definition: &Definition, games: &[String], budget: &Budget) -> Result<(), Error> {
        budget.enter(|| definition.audit(games, &self.old))
    }
}

#[cfg(test)]
impl games::Registry {
    pub fn built_in() -> Self {
        Self::with_built_in(crate::bank::built_in_games)
    }
}

pub struct Kit(Arc<dyn games::Impartial>);

impl Kit {
    pub fn note(&self) -> Option<Text> {
        self.0.note()
    }
}
