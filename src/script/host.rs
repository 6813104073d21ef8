//! The one Rhai engine, and the scripts that it compiles and runs.

use std::sync::{Mutex, OnceLock};

use itertools::Itertools;
use rhai::packages::{ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, LogicPackage, Package};
use rhai::{AST, Dynamic, Engine, EvalAltResult, OptimizationLevel, Scope, Token};

use super::dialect::Dialect;
use super::evaluator::Evaluator;
use super::lexer::lex;
use super::run::{EARLIER, Earlier, LINES, LONGEST_LIST, MOVING, Moving, OPERATIONS};
use super::turns::{PLAYING, Playing};
use super::usage::Usage;
use super::{comparisons, depth, direct, faults, helpers, indexes, lists, run, switches, texts, turns, warnings};
use crate::rules::{Listing, Part, Shape, Turns};
use crate::text::{Fallible, Text, acts_on_terminal, typed};
use crate::theory::{Allowance, Budget, Error, lock};

const MOST_CHARACTERS: usize = 20_000;

impl Dialect {
    pub(super) fn engine(self) -> Fallible<&'static Engine> {
        static ENGINES: [OnceLock<Fallible<Engine>>; 3] = [const { OnceLock::new() }; 3];
        let build = || build_engine(self).map_err(|detail| msg!("script-error", detail));
        ENGINES[self as usize].get_or_init(build).as_ref().map_err(Text::clone)
    }
}

/// The first variables of some scripts, which no run changes, and so none has to copy.
#[derive(Default)]
pub struct Constants(Mutex<Scope<'static>>);

impl Constants {
    pub fn new<'a>(named: impl Iterator<Item = (&'a str, Dynamic)>) -> Self {
        let mut scope = Scope::new();
        for (name, value) in named {
            scope.push_constant_dynamic(name, value);
        }
        Self(Mutex::new(scope))
    }
}

fn build_engine(dialect: Dialect) -> Result<Engine, String> {
    // A raw engine has no output, no modules and no `sleep`; it gets only what is added here.
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    helpers::register(&mut engine);
    lists::register(&mut engine);
    texts::register(&mut engine);
    match dialect {
        Dialect::Numbers | Dialect::Formula => helpers::register_to(&mut engine),
        Dialect::Fields => {
            turns::register(&mut engine);
            lists::register_for_fields(&mut engine);
        }
    }
    comparisons::register(&mut engine)?;
    indexes::register(&mut engine)?;
    switches::register(&mut engine)?;
    direct::register(&mut engine);
    // `try` could swallow a refusal, and leave a list of moves that is quietly short.
    for keyword in ["eval", "try", "print", "debug", "curry"] {
        engine.disable_symbol(keyword);
    }
    // Folding constants would settle a mixed comparison before it could be refused.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_strict_variables(true).set_max_expr_depths(64, 48).set_max_variables(200);
    engine.set_max_array_size(LONGEST_LIST).set_max_map_size(200).set_max_string_size(200).set_max_functions(100);

    let stop = |count| (!run::may_go_on(count)).then_some(Dynamic::UNIT);
    match dialect {
        Dialect::Numbers | Dialect::Fields => engine.set_max_call_levels(depth::USUAL_CALLS).on_progress(stop),
        Dialect::Formula => engine.set_max_call_levels(depth::FORMULA_CALLS).on_progress(move |count| {
            if depth::is_stack_full() { Some(Dynamic::from(msg!("script-too-deep"))) } else { stop(count) }
        }),
    };
    Ok(engine)
}

/// A script's text as it is run and shown: full-width forms folded, and no control character but the line break.
pub fn tidy(source: &str) -> String {
    let folded = source.trim().replace("\r\n", "\n");
    folded
        .chars()
        .map(|c| if c == '\n' { c } else { typed::fold_char(c) })
        .filter(|c| *c == '\n' || !acts_on_terminal(*c))
        .collect()
}

pub fn parse(source: &str, variables: &[String], dialect: Dialect) -> Fallible<AST> {
    let mut scope = Scope::new();
    for name in variables {
        scope.push_dynamic(name.as_str(), Dynamic::UNIT);
    }
    dialect.engine()?.compile_with_scope(&scope, source).map_err(|error| faults::of_syntax(&error, source, variables))
}

/// Fails for a word that a script could not use, such as one of Rhai's keywords.
pub fn ensure_variable(word: &str) -> Fallible<()> {
    let is_word = word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    match lex(word).first().map(|lexeme| &lexeme.token) {
        _ if !is_word => Err(msg!("game-variable-form", word = typed::excerpt(word))),
        Some(Token::Identifier(_)) => Ok(()),
        _ => Err(msg!("general-name-is-keyword", word)),
    }
}

pub struct Script {
    source: String,
    evaluator: Evaluator,
    dialect: Dialect,
    variables: Vec<String>,
    allowance: Allowance,
    expects_nothing: bool,
    /// Only its author can use the place of a fault, or advice on how to mend it.
    is_users_own: bool,
    warnings: Vec<Text>,
    /// This warning has to wait for a run that shows it.
    negative_index: OnceLock<Text>,
}

impl Script {
    pub fn compile(source: &str, variables: Vec<String>, allowance: Allowance) -> Fallible<Self> {
        Self::compile_in(Dialect::Numbers, source, variables, allowance)
    }

    pub fn compile_in(dialect: Dialect, source: &str, variables: Vec<String>, allowance: Allowance) -> Fallible<Self> {
        if source.len() > MOST_CHARACTERS {
            return Err(msg!("script-too-long", limit = MOST_CHARACTERS));
        }
        let source = tidy(source);
        let ast = parse(&source, &variables, dialect)?;
        let expects_nothing = comparisons::expects_nothing(&source, &variables);
        Ok(Self {
            source,
            evaluator: Evaluator::new(ast, dialect),
            dialect,
            variables,
            allowance,
            expects_nothing,
            is_users_own: false,
            warnings: Vec::new(),
            negative_index: OnceLock::new(),
        })
    }

    /// For a user's script: it gathers [`Self::warnings`], and checks the value of each `switch`.
    pub fn watched(mut self) -> Self {
        self.is_users_own = true;
        self.warnings = warnings::of_source(&self.source);
        let marked = switches::marked(&indexes::marked(&self.source));
        // A script that is nested to the very limit has no room for the marks, and must still run.
        if let Ok(ast) = parse(&marked, &self.variables, self.dialect) {
            (self.source, self.evaluator) = (marked, Evaluator::new(ast, self.dialect));
        }
        self
    }

    /// For a `moves` script.
    pub fn warn_of_moves(&mut self) {
        let mut words = self.source.split(|c: char| !c.is_alphanumeric() && c != '_');
        if !words.contains(&"to") {
            self.warnings.push(msg!("script-warn-no-move"));
        }
        if let (Dialect::Fields, true) = (self.dialect, self.is_users_own) {
            self.warnings.extend(warnings::returned_truth(&self.source));
        }
    }

    pub fn usage(&self) -> Usage {
        Usage::of(&self.evaluator.ast)
    }

    /// Whether it would not compile without this variable.
    pub fn needs(&self, variable: &str) -> bool {
        let others = self.variables.iter().filter(|name| *name != variable).cloned().collect_vec();
        parse(&self.source, &others, self.dialect).is_err()
    }

    pub fn warnings(&self) -> Vec<Text> {
        self.warnings.iter().chain(self.negative_index.get()).cloned().collect()
    }

    /// With a value for each variable, in order.
    pub fn run(&self, values: Vec<Dynamic>, budget: &Budget) -> Result<Dynamic, Error> {
        self.run_with(&Constants::default(), values, budget)
    }

    /// With a value for each variable that follows the constants. An index outside its list is [`Error::Illegal`].
    pub fn run_with(&self, constants: &Constants, values: Vec<Dynamic>, budget: &Budget) -> Result<Dynamic, Error> {
        let engine = self.dialect.engine().map_err(Error::FaultyRule)?;
        let mut scope = lock(&constants.0);
        let kept = scope.len();
        for (name, value) in self.variables[kept..].iter().zip(values) {
            scope.push_dynamic(name.as_str(), value);
        }

        comparisons::EXPECTS_NOTHING.set(self.expects_nothing);
        let result = run::metered(budget, self.allowance, || self.evaluator.evaluate(engine, &mut scope));
        scope.rewind(kept);
        let negative_index = indexes::NEGATIVE.take();
        match result {
            Ok(value) => {
                if let Some((index, position)) = negative_index {
                    let place = || faults::place(position, &self.source);
                    self.negative_index.get_or_init(|| warnings::counts_from_end(index).then_maybe(place()));
                }
                Ok(value)
            }
            Err(error) => {
                budget.check()?;
                Err(self.fault(&error))
            }
        }
    }

    fn fault(&self, error: &EvalAltResult) -> Error {
        match error.unwrap_inner() {
            _ if !self.is_users_own => Error::TooLarge(faults::of_built_in(error)),
            EvalAltResult::ErrorArrayBounds(..) => Error::Illegal(faults::of_run(error, &self.source)),
            _ => Error::FaultyRule(faults::of_run(error, &self.source)),
        }
    }

    /// The moves of a general game. After a failure, those that were already made are still legal.
    pub fn list_turns(
        &self,
        constants: &Constants,
        values: Vec<Dynamic>,
        playing: Playing,
        budget: &Budget,
    ) -> (Turns, Option<Error>) {
        PLAYING.set(Some(playing));
        let fault = self.run_with(constants, values, budget).err();
        let turns = PLAYING.take().map(|playing| playing.turns).unwrap_or_default();
        (Turns { steps: OPERATIONS.get(), ..turns }, fault)
    }

    pub fn list_moves(
        &self,
        values: Vec<Dynamic>,
        shape: Shape,
        listing: &mut Listing,
        budget: &Budget,
    ) -> Result<(), Error> {
        MOVING.set(Some(Moving { listing: std::mem::take(listing), shape, sought: None }));
        let result = self.run(values, budget);
        *listing = MOVING.take().map(|moving| moving.listing).unwrap_or_default();
        listing.steps = OPERATIONS.get();
        result.map(drop)
    }

    pub fn write_lines(
        &self,
        constants: &Constants,
        values: Vec<Dynamic>,
        budget: &Budget,
    ) -> Result<Vec<String>, Error> {
        LINES.set(Some(Vec::new()));
        let result = self.run_with(constants, values, budget);
        let lines = LINES.take();
        result.map(|_| lines.into_iter().flatten().collect())
    }

    /// The place of the call that leaves this part.
    pub fn locate(&self, values: Vec<Dynamic>, shape: Shape, left: &Part) -> Option<Text> {
        MOVING.set(Some(Moving { listing: Listing::new(self.allowance), shape, sought: Some(left.clone()) }));
        let result = self.run(values, &Budget::default());
        MOVING.take();
        result.err().map(Text::from)
    }

    /// Runs it where `g` can read these values.
    pub fn run_after(&self, earlier: &mut Earlier, values: Vec<Dynamic>, budget: &Budget) -> Result<Dynamic, Error> {
        EARLIER.set(std::mem::take(earlier));
        let result = self.run(values, budget);
        *earlier = EARLIER.take();
        result
    }
}
