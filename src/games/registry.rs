//! The games by name, and the opening of a game and a position written in the notation.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use itertools::Itertools;

use super::audit::{audit_before_use, audit_in_full};
use super::definition::Definition;
use super::entry::Entry;
use super::families::{BEYOND, SYLLABUS};
use super::family::{Build, Family};
use super::spec::fold_spec;
use crate::rules::{Author, Convention, EMPTY_LIST, Part, Play, Player, Shape, split_terms};
use crate::teach::{Game, Kit};
use crate::text::{Fallible, Text, typed};
use crate::theory::{Allowance, Budget, lock};

/// A stream of positions shares its tables, but a stream of different rules must not keep them all.
const MOST_CACHED_KITS: usize = 128;

pub struct Registry {
    pub allowance: Allowance,
    entries: Vec<Entry>,
    /// The games beyond the syllabus, which take a moment to read and are seldom needed.
    later: LazyLock<Vec<Entry>, Box<dyn FnOnce() -> Vec<Entry> + Send>>,
    /// The built-in games, where `entries` are a user's own. Those come first, so a later release breaks no bank.
    beneath: Option<Box<Registry>>,
    /// What has been built, by its name in the notation, so that positions share their tables.
    kits: Mutex<HashMap<String, Arc<Kit>>>,
}

impl Registry {
    /// The games that are written in Rust, and these among them.
    pub fn with_built_in(definitions: fn() -> Vec<Definition>, allowance: Allowance) -> Self {
        let scripted = |definition| Entry::scripted(Definition { author: Author::BuiltIn, ..definition });
        let later = move || definitions().into_iter().map(scripted).chain(BEYOND.iter().map(Entry::Native)).collect();
        Self {
            allowance,
            entries: SYLLABUS.iter().map(Entry::Native).collect(),
            later: LazyLock::new(Box::new(later)),
            beneath: None,
            kits: Mutex::default(),
        }
    }

    pub fn with_own(self, definitions: Vec<Definition>) -> Self {
        if definitions.is_empty() {
            return self;
        }
        Self {
            allowance: self.allowance,
            entries: definitions.into_iter().map(Entry::scripted).collect(),
            later: LazyLock::new(Box::new(Vec::new)),
            beneath: Some(Box::new(self)),
            kits: Mutex::default(),
        }
    }

    /// What built-in puzzles and lessons use, so that their words always fit their games.
    pub fn without_own(&self) -> &Self {
        self.beneath.as_deref().map_or(self, Self::without_own)
    }

    /// A user's own come first.
    pub fn entries(&self) -> Vec<&Entry> {
        let beneath = self.beneath.iter().flat_map(|beneath| beneath.entries());
        self.entries.iter().chain(&*self.later).chain(beneath).collect()
    }

    /// Those of every rule that has been used, each with its game in the notation.
    pub fn warnings(&self) -> Vec<(String, Text)> {
        let mut warnings: Vec<(String, Text)> = Vec::new();
        for kit in lock(&self.kits).values().sorted_by_key(|kit| kit.rules().spec()) {
            for reason in kit.warnings() {
                let warning = msg!("rule-warning", game = &kit.description.name, reason);
                if warnings.iter().all(|(_, earlier)| *earlier != warning) {
                    warnings.push((kit.rules().spec(), warning));
                }
            }
        }
        warnings
    }

    pub fn open(&self, game: &str, position: &str) -> Fallible<Game> {
        let game = fold_spec(game)?;
        let (convention, bare) = self.split_prefix(&game)?;
        let position = typed::fold_lines(position);
        match self.kit(bare, convention)? {
            Some(kit) if !kit.rules().play().joins_sums() => self.open_alone(&kit, bare, convention, &position),
            _ => self.open_sum(bare, convention, &position),
        }
    }

    /// Opens many positions of one game, without looking the game up for each.
    pub fn opener<'a>(&'a self, game: &'a str) -> Fallible<impl Fn(&str) -> Fallible<Game> + 'a> {
        let folded = fold_spec(game)?;
        let (convention, bare) = self.split_prefix(&folded)?;
        let impartial = self.kit(bare, convention)?.filter(|kit| matches!(kit.rules().play(), Play::Impartial(_)));
        let is_plain = |position: &str| {
            position.starts_with(|c: char| c.is_ascii_digit())
                && position.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
        };
        Ok(move |position: &str| match &impartial {
            Some(kit) if is_plain(position) => Ok(Game::of(kit, kit.rules().read_parts(position)?, convention)),
            _ => self.open(game, position),
        })
    }

    fn open_sum(&self, game: &str, convention: Convention, position: &str) -> Fallible<Game> {
        if position.contains("rule:") {
            return Err(msg!("rule-misplaced"));
        }
        let (first, rest) = split_terms(position)?;
        let (kit, parts) = self.term(game, first)?;
        let mut sum = Game::of(&kit, parts, convention);
        for (game, position) in rest {
            let (kit, parts) = self.term(game, position)?;
            sum = sum.plus(kit, parts);
        }
        if !sum.sum.terms.iter().all(|term| term.rules.play().allows(convention)) {
            return Err(msg!("prefix-unsupported", prefix = convention.prefix(), game));
        }
        Ok(sum)
    }

    fn term(&self, game: &str, position: &str) -> Fallible<(Arc<Kit>, Vec<Part>)> {
        let (entry, _) = self.entry(game)?;
        let kit = self.kit(game, Convention::Normal)?;
        if let Some(why) = kit.as_ref().and_then(|kit| kit.why_no_value()) {
            return Err(msg!("minimax-no-sum", game).then(why));
        }
        let may_be_empty = kit.as_ref().is_some_and(|kit| kit.rules().empty_part() == Some(Part::new()));
        let is_given = typed::words(position).next().is_some() || (may_be_empty && position.trim() == EMPTY_LIST);
        match (entry, kit) {
            (_, Some(kit)) if is_given => Ok((kit.clone(), kit.rules().read_parts(position)?)),
            (Entry::Native(Family { build: Build::Graph(read), .. }), _) if is_given => {
                let (blueprint, parts) = read(position)?;
                Ok((blueprint.finish(self.allowance), parts))
            }
            _ => Err(msg!("position-missing", game = entry.name(), example = &entry.examples()[0].1)),
        }
    }

    /// For a game that joins no sums.
    fn open_alone(&self, kit: &Arc<Kit>, game: &str, convention: Convention, position: &str) -> Fallible<Game> {
        if typed::summands(position).count() > 1 {
            return Err(msg!("minimax-no-sum", game).then_maybe(kit.why_no_value()));
        }
        if typed::words(position).next().is_none() {
            return Err(msg!("position-missing", game, example = self.example_position(game)?));
        }
        let unmarked = kit.rules().play().second_mark().and_then(|mark| position.strip_suffix(mark));
        let parts = kit.rules().read_parts(unmarked.unwrap_or(position))?;
        if parts.is_empty() {
            return Err(msg!("minimax-position-empty"));
        }
        let mut opened = Game::of(kit, parts, convention);
        if unmarked.is_some() {
            opened.sum.turn = Player::Second;
        }
        Ok(opened)
    }

    /// The entry that a game names, beneath any prefix.
    pub fn find(&self, game: &str) -> Fallible<&Entry> {
        Ok(self.entry(self.split_prefix(&fold_spec(game)?)?.1)?.0)
    }

    pub fn example_position(&self, game: &str) -> Fallible<String> {
        Ok(self.find(game)?.examples().swap_remove(0).1)
    }

    /// Explains why a game has no Grundy values, if it is one that joins no sums.
    pub fn ensure_values(&self, game: &str) -> Fallible<()> {
        let folded = fold_spec(game)?;
        let (_, bare) = self.split_prefix(&folded)?;
        self.kit(bare, Convention::Normal)?.and_then(|kit| kit.why_no_value()).map_or(Ok(()), Err)
    }

    /// Checks a game's name and parameters. Returns its kit, unless it needs a position, has a prefix or joins no sums.
    pub fn rules(&self, game: &str) -> Fallible<Option<Arc<Kit>>> {
        let game = fold_spec(game)?;
        let (convention, bare) = self.split_prefix(&game)?;
        let kit = self.kit(bare, convention)?;
        Ok(kit.filter(|kit| convention == Convention::Normal && kit.rules().play().joins_sums()))
    }

    /// The shape of a game's parts and whether only a lone part has a theorem, if its positions are just numbers.
    pub fn numbers_of(&self, game: &str) -> Fallible<Option<(Shape, bool)>> {
        let folded = fold_spec(game)?;
        let (convention, bare) = self.split_prefix(&folded)?;
        let Some(kit) = self.kit(bare, convention)?.filter(|kit| kit.rules().play().joins_sums()) else {
            return Ok(None);
        };
        let example = kit.rules().read_parts(self.example_position(game)?.split('+').next().unwrap_or_default());
        let stands_alone =
            matches!(example.as_deref(), Ok([first, ..]) if kit.solver.theorem_covers(first, &Budget::default()));
        Ok(Some((kit.rules().shape(), stands_alone)))
    }

    /// `None` for a game whose rules are read from its position.
    fn kit(&self, game: &str, convention: Convention) -> Fallible<Option<Arc<Kit>>> {
        let (entry, parameters) = self.entry(game)?;
        let mut kits = lock(&self.kits);
        if !kits.contains_key(game) {
            let Some(kit) = self.build(entry, parameters)? else { return Ok(None) };
            if kits.len() >= MOST_CACHED_KITS {
                kits.clear();
            }
            kits.insert(game.to_owned(), kit);
        }
        let play = kits[game].rules().play();
        if !play.joins_sums() && !play.allows(convention) {
            return Err(msg!("prefix-unsupported", prefix = convention.prefix(), game = entry.name()));
        }
        Ok(Some(kits[game].clone()))
    }

    fn build(&self, entry: &Entry, parameters: &str) -> Fallible<Option<Arc<Kit>>> {
        let blueprint = match entry {
            Entry::Scripted(definition) => definition.build(parameters, self.allowance)?,
            Entry::Native(family) => match family.build {
                Build::Rules(build) => build(parameters)?,
                Build::Generated(build) => build(parameters, self.allowance)?,
                Build::Graph(_) => return Ok(None),
                Build::Prefix(_) => return Err(msg!("prefix-misplaced", name = family.name())),
            },
        };
        let kit = blueprint.finish(self.allowance);
        if let Entry::Scripted(definition) = entry
            && definition.author == Author::User
        {
            audit_before_use(&kit, definition)?;
        }
        Ok(Some(kit))
    }

    /// Tries a scripted game out, with the parameters of its own examples and with those of `games`.
    pub fn audit(&self, definition: &Definition, games: &[String], budget: &Budget) -> Fallible<()> {
        let examples = definition.examples();
        let used = games.iter().map(|game| (game.clone(), examples[0].1.clone()));
        let named = examples.iter().filter(|_| games.is_empty() || !definition.examples.is_empty()).cloned();
        for (game, position) in named.chain(used).unique() {
            if let Some(kit) = self.rules(&game)? {
                audit_in_full(&kit, definition, &game, &position, budget)?;
            }
        }
        Ok(())
    }

    /// The convention that a game's prefix names, and the rest of the game.
    fn split_prefix<'a>(&self, game: &'a str) -> Fallible<(Convention, &'a str)> {
        match self.entry(game)? {
            (Entry::Native(Family { build: Build::Prefix(convention), .. }), rest) => Ok((*convention, rest)),
            _ => Ok((Convention::Normal, game)),
        }
    }

    /// Two entries may share a name where only one of them takes parameters.
    fn named(&self, name: &str, has_parameters: bool) -> Option<&Entry> {
        let fits = |entry: &&Entry| entry.name() == name && entry.takes_parameters() == has_parameters;
        // The later games are read only if the first ones do not have it.
        for registry in [self, self.without_own()] {
            if let Some(entry) = registry.entries.iter().find(fits).or_else(|| registry.later.iter().find(fits)) {
                return Some(entry);
            }
        }
        self.entries().into_iter().find(|entry| entry.name() == name)
    }

    fn entry<'a>(&self, game: &'a str) -> Fallible<(&Entry, &'a str)> {
        let (name, parameters) = game.split_once(':').unwrap_or((game, ""));
        let entry = self.named(name, !parameters.is_empty()).ok_or_else(|| self.unknown(name))?;
        match (entry.takes_parameters(), parameters.is_empty()) {
            (true, true) => Err(msg!("parameters-missing", name, example = &entry.examples()[0].0)),
            (false, false) => Err(msg!("parameters-unwanted", name)),
            _ => Ok((entry, parameters)),
        }
    }

    pub fn unknown(&self, name: &str) -> Text {
        let suggestion = typed::suggestion(name, self.entries().into_iter().map(Entry::name));
        let suggestion = suggestion.or_else(|| name.contains("to(").then(|| msg!("rule-needs-prefix")));
        msg!("game-unknown", name = typed::excerpt(name)).then(suggestion.unwrap_or_else(|| msg!("game-list")))
    }
}
