//! The rulesets by name, and the opening of a game and a position written in the notation.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use itertools::Itertools;

use super::conventions::{self, Convention};
use super::family::{Build, Entry, Family};
use super::plain_parts::EMPTY_LIST;
use super::sum::{Position, Sum, Term};
use super::{Definition, Game, Impartial, Part, Shape, audit, classic, contest, minimax, notation, research};
use crate::text::{Fallible, Text, typed};

/// A stream of positions shares its tables, but a stream of different rules must not keep them all.
const MOST_CACHED_RULES: usize = 128;
/// A user's formulas are compared with search on this many small parts before they are trusted to mark answers.
const CASES_BEFORE_USE: usize = 30;
const LONGEST_GAME: usize = 40_000;

pub struct Registry {
    entries: Vec<Entry>,
    /// The games beyond the syllabus, which take a moment to read and are seldom needed.
    later: LazyLock<Vec<Entry>, Box<dyn FnOnce() -> Vec<Entry> + Send>>,
    /// The built-in games, where `entries` are a user's own. Those come first, so a later release breaks no bank.
    beneath: Option<Box<Registry>>,
    rules: Cache<dyn Impartial>,
    conventions: Cache<dyn Convention>,
    solvers: Cache<dyn minimax::Solver>,
}

/// What has been built, by its name in the notation, so that positions share their tables.
struct Cache<T: ?Sized>(Mutex<HashMap<String, Arc<T>>>);

impl Registry {
    fn of(entries: Vec<Entry>, beneath: Option<Box<Self>>) -> Self {
        Self {
            entries,
            later: LazyLock::new(Box::new(Vec::new)),
            beneath,
            rules: Cache(Mutex::default()),
            conventions: Cache(Mutex::default()),
            solvers: Cache(Mutex::default()),
        }
    }

    /// The games that are written in Rust, and these among them.
    pub fn with_built_in(definitions: fn() -> Vec<Definition>) -> Self {
        let native = |families: Vec<Family>| families.into_iter().map(Entry::Native);
        let first = [classic::families(), conventions::families(), contest::families()].into_iter().flat_map(native);
        let last = [research::families(), minimax::families()].into_iter().flat_map(native);
        let scripted = |definition| Entry::scripted(Definition { is_built_in: true, ..definition });
        let later = move || definitions().into_iter().map(scripted).chain(last).collect();
        Self { later: LazyLock::new(Box::new(later)), ..Self::of(first.collect(), None) }
    }

    pub fn with_own(self, definitions: Vec<Definition>) -> Self {
        if definitions.is_empty() {
            self
        } else {
            Self::of(definitions.into_iter().map(Entry::scripted).collect(), Some(Box::new(self)))
        }
    }

    /// What built-in puzzles and lessons use, so that their words always fit their games.
    pub fn without_own(&self) -> &Self {
        self.beneath.as_deref().map_or(self, Self::without_own)
    }

    /// A user's own come first.
    pub fn entries(&self) -> Vec<&Entry> {
        self.entries
            .iter()
            .chain(&*self.later)
            .chain(self.beneath.iter().flat_map(|beneath| beneath.entries()))
            .collect()
    }

    /// Those of every rule that has been used, each with its game in the notation.
    pub fn warnings(&self) -> Vec<(String, Text)> {
        let used = self.rules.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut warnings: Vec<(String, Text)> = Vec::new();
        for rules in used.values().sorted_by_key(|rules| rules.spec()) {
            for reason in rules.warnings() {
                let warning = msg!("rule-warning", game = rules.name(), reason);
                if warnings.iter().all(|(_, earlier)| *earlier != warning) {
                    warnings.push((rules.spec(), warning));
                }
            }
        }
        warnings
    }

    pub fn open(&self, game: &str, position: &str) -> Fallible<Arc<dyn Game>> {
        let folded = fold_spec(game)?;
        let (convention, bare) = self.convention(&folded)?;
        match self.entry(bare)? {
            (Entry::Native(Family { build: Build::Minimax(build), .. }), parameters) => {
                let (solver, position) =
                    (self.solvers.get(&folded, || build(parameters, convention.prefix()))?, typed::fold(position));
                match typed::words(&position).next() {
                    _ if position.contains('+') => Err(msg!("minimax-no-sum", game = bare).then(solver.why_no_value())),
                    None => Err(msg!("position-missing", game = bare, example = self.example_position(game)?)),
                    Some(_) => minimax::open(solver, &position),
                }
            }
            _ => Ok(Arc::new(self.sum(game, position)?)),
        }
    }

    /// Opens many positions of one game, without looking the game up for each.
    pub fn opener<'a>(&'a self, game: &'a str) -> Fallible<impl Fn(&str) -> Fallible<Arc<dyn Game>> + 'a> {
        let folded = fold_spec(game)?;
        let (convention, bare) = self.convention(&folded)?;
        let rules = self.bare_rules(bare, convention.prefix())?.filter(|rules| rules.is_playable());
        Ok(move |position: &str| match &rules {
            Some(rules)
                if position.starts_with(|c: char| c.is_ascii_digit())
                    && position.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') =>
            {
                let term = Term { parts: rules.read_parts(position)?, rules: rules.clone() };
                Ok(Arc::new(Sum { position: Position::new(vec![term]), convention: convention.clone() })
                    as Arc<dyn Game>)
            }
            _ => self.open(game, position),
        })
    }

    pub(super) fn sum(&self, game: &str, position: &str) -> Fallible<Sum> {
        let (game, position) = (fold_spec(game)?, typed::fold(position));
        let (convention, game) = self.convention(&game)?;
        if position.contains("rule:") {
            return Err(msg!("rule-misplaced"));
        }
        let (first, rest) = notation::split_terms(&position)?;
        let terms = [(game, first)].into_iter().chain(rest).map(|(game, position)| self.term(game, position));
        let position = Position::new(terms.collect::<Fallible<_>>()?);
        if !convention.prefix().is_empty() && !position.is_playable() {
            return Err(msg!("prefix-unsupported", prefix = convention.prefix(), game));
        }
        Ok(Sum { position, convention })
    }

    /// The entry that a game names, beneath any prefix.
    pub fn find(&self, game: &str) -> Fallible<&Entry> {
        Ok(self.entry(self.convention(&fold_spec(game)?)?.1)?.0)
    }

    pub(super) fn example_position(&self, game: &str) -> Fallible<String> {
        Ok(self.find(game)?.examples().swap_remove(0).1)
    }

    /// Explains why a game has no Grundy values, if it is one that is solved by minimax.
    pub fn ensure_values(&self, game: &str) -> Fallible<()> {
        let folded = fold_spec(game)?;
        match self.entry(self.convention(&folded)?.1)? {
            (Entry::Native(Family { build: Build::Minimax(build), .. }), parameters) => {
                Err(build(parameters, "")?.why_no_value())
            }
            _ => Ok(()),
        }
    }

    /// Checks a game's name and parameters. Returns its rules, unless they need a position or have a prefix.
    pub fn rules(&self, game: &str) -> Fallible<Option<Arc<dyn Impartial>>> {
        let game = fold_spec(game)?;
        let (convention, game) = self.convention(&game)?;
        Ok(self.bare_rules(game, convention.prefix())?.filter(|_| convention.prefix().is_empty()))
    }

    /// The shape of a game's parts and whether only a lone part has a theorem, if its positions are just numbers.
    pub fn numbers_of(&self, game: &str) -> Fallible<Option<(Shape, bool)>> {
        let folded = fold_spec(game)?;
        let (convention, bare) = self.convention(&folded)?;
        let Some(rules) = self.bare_rules(bare, convention.prefix())? else { return Ok(None) };
        let example =
            rules.read_parts(self.example_position(game)?.split('+').next().unwrap_or_default()).unwrap_or_default();
        let stands_alone = rules.verdict().zip(example.first()).is_some_and(|(verdict, part)| verdict.covers(part));
        Ok(Some((rules.shape(), stands_alone)))
    }

    fn bare_rules(&self, game: &str, prefix: &str) -> Fallible<Option<Arc<dyn Impartial>>> {
        let (entry, parameters) = self.entry(game)?;
        let build = || match entry {
            Entry::Native(Family { build: Build::Rules(build), .. }) => build(parameters),
            Entry::Native(family) => Err(msg!("prefix-misplaced", name = family.name())),
            Entry::Scripted(definition) => {
                let rules = definition.build(parameters)?;
                let is_own = self.beneath.is_some() && self.entries.iter().any(|own| std::ptr::eq(own, entry));
                if is_own && (definition.value.is_some() || definition.outcome.is_some()) {
                    audit::compare(&*rules, &definition.examples()[0].1, CASES_BEFORE_USE, false)?;
                }
                Ok(rules)
            }
        };
        match entry {
            Entry::Native(Family { build: Build::Graph(_), .. }) => Ok(None),
            Entry::Native(Family { build: Build::Minimax(build), .. }) => build(parameters, prefix).map(|_| None),
            _ => self.rules.get(game, build).map(Some),
        }
    }

    /// The convention that a game's prefix names, and the rest of the game.
    fn convention<'a>(&self, game: &'a str) -> Fallible<(Arc<dyn Convention>, &'a str)> {
        match self.entry(game)? {
            (Entry::Native(family @ Family { build: Build::Convention(build), .. }), rest) => {
                Ok((self.conventions.get(family.name(), || Ok(build()))?, rest))
            }
            _ => Ok((Arc::new(conventions::Normal), game)),
        }
    }

    fn term(&self, game: &str, position: &str) -> Fallible<Term> {
        let (entry, _) = self.entry(game)?;
        let missing = || msg!("position-missing", game = entry.name(), example = &entry.examples()[0].1);
        match (entry, self.bare_rules(game, "")?) {
            (_, Some(rules)) if position.trim() == EMPTY_LIST && rules.empty_part() == Some(Part::new()) => {
                Ok(Term { parts: vec![Part::new()], rules })
            }
            (Entry::Native(Family { build: Build::Graph(_), .. }), _) | (_, Some(_))
                if typed::words(position).next().is_none() =>
            {
                Err(missing())
            }
            (Entry::Native(Family { build: Build::Graph(build), .. }), _) => build(position),
            (_, Some(rules)) => Ok(Term { parts: rules.read_parts(position)?, rules }),
            (_, None) => Err(msg!("minimax-no-sum", game).then_maybe(self.ensure_values(game).err())),
        }
    }

    /// Two entries may share a name where only one of them takes parameters.
    fn named(&self, name: &str, has_parameters: bool) -> Option<&Entry> {
        let fits = |entry: &&Entry| entry.name() == name && entry.takes_parameters() == has_parameters;
        let fitting = self.entries.iter().find(fits).or_else(|| self.later.iter().find(fits));
        let fitting = fitting.or_else(|| self.beneath.as_ref()?.named(name, has_parameters).filter(fits));
        fitting.or_else(|| self.entries().into_iter().find(|entry| entry.name() == name))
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

impl<T: ?Sized> Cache<T> {
    fn get(&self, name: &str, build: impl FnOnce() -> Fallible<Arc<T>>) -> Fallible<Arc<T>> {
        let mut cache = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(built) = cache.get(name) {
            return Ok(built.clone());
        }
        let built = build()?;
        if cache.len() >= MOST_CACHED_RULES {
            cache.clear();
        }
        cache.insert(name.to_owned(), built.clone());
        Ok(built)
    }
}

/// Whether a game ends in a script, whose spaces and letter case matter. If so, where the script starts.
pub fn script_start(game: &str) -> Option<usize> {
    let colons = game.char_indices().filter(|&(_, c)| typed::fold_char(c) == ':').take(2);
    let mut ends = colons.map(|(at, c)| (at, at + c.len_utf8()));
    ends.find(|&(at, _)| typed::fold(&game[..at]).rsplit(':').next().is_some_and(|name| name.trim() == "rule"))
        .map(|(_, start)| start)
}

/// Spaces beside punctuation mean nothing, but `1 3` must not become `13`.
fn fold_spec(game: &str) -> Fallible<String> {
    if game.len() > LONGEST_GAME {
        return Err(msg!("game-too-long", limit = LONGEST_GAME));
    }
    let (names, script) = game.split_at(script_start(game).unwrap_or(game.len()));
    let mut spec = String::new();
    for word in typed::fold(names).split_whitespace() {
        if spec.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            spec.push(' ');
        }
        spec.push_str(word);
    }
    Ok(spec + script.trim())
}
