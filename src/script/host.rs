//! The one Rhai engine, and the scripts that it compiles and runs.

use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;
use rhai::packages::{ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, LogicPackage, Package};
use rhai::{AST, Dynamic, Engine, OptimizationLevel, Scope};

use super::run::{EARLIER, LINES, LONGEST_LIST, MOVING, Moving, OPERATIONS};
use super::{comparisons, faults, helpers, indexes, run, switches, warnings};
use crate::rules::{Listing, Part, Shape};
use crate::text::{Fallible, Text, acts_on_terminal, typed};
use crate::theory::{Allowance, Budget, Error};

const MOST_CHARACTERS: usize = 20_000;
static ENGINE: LazyLock<Fallible<Engine>> =
    LazyLock::new(|| build_engine().map_err(|detail| msg!("script-error", detail)));

fn engine() -> Fallible<&'static Engine> {
    ENGINE.as_ref().map_err(Text::clone)
}

fn build_engine() -> Result<Engine, String> {
    // A raw engine has no output, no modules and no `sleep`; it gets only what is added here.
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    helpers::register(&mut engine);
    comparisons::register(&mut engine)?;
    indexes::register(&mut engine)?;
    switches::register(&mut engine)?;
    // `try` could swallow a refusal, and leave a list of moves that is quietly short.
    for keyword in ["eval", "try", "print", "debug", "curry"] {
        engine.disable_symbol(keyword);
    }
    // Folding constants would settle a mixed comparison before it could be refused.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_strict_variables(true).set_max_expr_depths(64, 48).set_max_call_levels(24).set_max_variables(200);
    engine.set_max_array_size(LONGEST_LIST).set_max_map_size(200).set_max_string_size(200).set_max_functions(100);
    engine.on_progress(|count| (!run::may_go_on(count)).then_some(Dynamic::UNIT));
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

fn parse(source: &str, variables: &[String]) -> Fallible<AST> {
    let mut scope = Scope::new();
    for name in variables {
        scope.push_dynamic(name.as_str(), Dynamic::UNIT);
    }
    engine()?.compile_with_scope(&scope, source).map_err(|error| faults::of_syntax(&error, source, variables))
}

pub struct Script {
    source: String,
    ast: AST,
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
        if source.len() > MOST_CHARACTERS {
            return Err(msg!("script-too-long", limit = MOST_CHARACTERS));
        }
        let source = tidy(source);
        let ast = parse(&source, &variables)?;
        let expects_nothing = comparisons::expects_nothing(&source, &variables);
        Ok(Self {
            source,
            ast,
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
        if let Ok(ast) = parse(&marked, &self.variables) {
            (self.source, self.ast) = (marked, ast);
        }
        self
    }

    /// For a `moves` script.
    pub fn warn_unless_it_moves(&mut self) {
        let mut words = self.source.split(|c: char| !c.is_alphanumeric() && c != '_');
        if !words.contains(&"to") {
            self.warnings.push(msg!("script-warn-no-move"));
        }
    }

    pub fn warnings(&self) -> Vec<Text> {
        self.warnings.iter().chain(self.negative_index.get()).cloned().collect()
    }

    /// With a value for each variable, in order.
    pub fn run(&self, values: Vec<Dynamic>, budget: &Budget) -> Result<Dynamic, Error> {
        let mut scope = Scope::new();
        for (name, value) in self.variables.iter().zip(values) {
            scope.push_dynamic(name.as_str(), value);
        }
        let engine = engine().map_err(Error::FaultyRule)?;
        comparisons::EXPECTS_NOTHING.set(self.expects_nothing);
        let result = run::metered(budget, self.allowance, || engine.eval_ast_with_scope(&mut scope, &self.ast));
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
                if self.is_users_own {
                    Err(Error::FaultyRule(faults::of_run(&error, &self.source)))
                } else {
                    Err(Error::TooLarge(faults::of_built_in(&error)))
                }
            }
        }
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

    pub fn write_lines(&self, values: Vec<Dynamic>, budget: &Budget) -> Result<Vec<String>, Error> {
        LINES.set(Some(Vec::new()));
        let result = self.run(values, budget);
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
    pub fn run_after(&self, earlier: &mut Vec<u64>, values: Vec<Dynamic>, budget: &Budget) -> Result<Dynamic, Error> {
        EARLIER.set(std::mem::take(earlier));
        let result = self.run(values, budget);
        *earlier = EARLIER.take();
        result
    }
}
