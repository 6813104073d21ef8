//! Users' scripts, in Rhai with integers only. They can reach nothing outside, and every run has a budget.

mod comparisons;
mod faults;
mod helpers;
mod indexes;
mod lexer;
mod precedence;
mod switches;
mod warnings;

use std::cell::{Cell, RefCell};
use std::sync::{LazyLock, OnceLock};
use std::time::{Duration, Instant};

use itertools::Itertools;
pub use rhai::Dynamic;
use rhai::packages::{ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, LogicPackage, Package};
use rhai::{AST, Array, Engine, EvalAltResult, OptimizationLevel, Scope};

use super::ruled::{Listing, Trouble, allowance};
use super::{Part, Shape};
use crate::text::{Fallible, Text, acts_on_terminal, typed};
use crate::theory::work;

const MOST_CHARACTERS: usize = 20_000;
const MOST_OPERATIONS: u64 = 3_000_000;
/// Some operations, such as those on long lists, are far slower than the rest.
const MOST_MILLIS: u64 = 1_500;
pub const LONGEST_LIST: usize = 20_000;
const OPERATIONS_BETWEEN_CHECKS: u64 = 256;

type Evaluated<T> = Result<T, Box<EvalAltResult>>;

/// What `to` works with during a run of a `moves` script.
struct Moving {
    listing: Listing,
    shape: Shape,
    /// A run that looks for the call which leaves this part.
    sought: Option<Part>,
}

thread_local! {
    static MOVING: RefCell<Option<Moving>> = const { RefCell::new(None) };
    /// The values that a guess may read through `g`.
    static EARLIER: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
    /// What `line` has written during a run of a `working` script.
    static LINES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    /// Set at the first check, so that a short run never reads the clock.
    static STARTED: Cell<Option<Instant>> = const { Cell::new(None) };
}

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
    engine.on_progress(|count| {
        OPERATIONS.set(count);
        (count.is_multiple_of(OPERATIONS_BETWEEN_CHECKS) && !may_go_on(count)).then_some(Dynamic::UNIT)
    });
    Ok(engine)
}

fn may_go_on(count: u64) -> bool {
    let started = STARTED.get().unwrap_or_else(Instant::now);
    STARTED.set(Some(started));
    let is_in_time = started.elapsed() < Duration::from_millis(allowance(MOST_MILLIS));
    work::spend(OPERATIONS_BETWEEN_CHECKS) && count < allowance(MOST_OPERATIONS) && is_in_time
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

pub fn list(numbers: impl IntoIterator<Item = u64>) -> Dynamic {
    numbers.into_iter().map(number).collect::<Array>().into()
}

/// Every number in a position is at most 2^62, so it fits.
pub fn number(number: u64) -> Dynamic {
    (number as i64).into()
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
    expects_nothing: bool,
    /// Only its author can use the place of a fault, or advice on how to mend it.
    is_users_own: bool,
    warnings: Vec<Text>,
    /// This warning has to wait for a run that shows it.
    negative_index: OnceLock<Text>,
}

impl Script {
    pub fn compile(source: &str, variables: Vec<String>) -> Fallible<Self> {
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
    pub fn run(&self, values: Vec<Dynamic>) -> Result<Dynamic, Trouble> {
        let mut scope = Scope::new();
        for (name, value) in self.variables.iter().zip(values) {
            scope.push_dynamic(name.as_str(), value);
        }
        OPERATIONS.set(0);
        STARTED.set(None);
        comparisons::EXPECTS_NOTHING.set(self.expects_nothing);
        let result = engine()?.eval_ast_with_scope(&mut scope, &self.ast);
        work::spend(OPERATIONS.get() % OPERATIONS_BETWEEN_CHECKS);
        if let (Some((index, position)), true) = (indexes::NEGATIVE.take(), result.is_ok()) {
            let place = || faults::place(position, &self.source);
            self.negative_index.get_or_init(|| warnings::counts_from_end(index).then_maybe(place()));
        }
        result.map_err(|error| {
            if self.is_users_own { faults::of_run(&error, &self.source) } else { faults::of_built_in(&error) }
        })
    }

    pub fn list_moves(&self, values: Vec<Dynamic>, shape: Shape, listing: &mut Listing) -> Result<(), Trouble> {
        MOVING.set(Some(Moving { listing: std::mem::take(listing), shape, sought: None }));
        let result = self.run(values);
        *listing = MOVING.take().map(|moving| moving.listing).unwrap_or_default();
        listing.steps = OPERATIONS.get();
        result.map(drop)
    }

    pub fn write_lines(&self, values: Vec<Dynamic>) -> Result<Vec<String>, Trouble> {
        LINES.set(Some(Vec::new()));
        let result = self.run(values);
        let lines = LINES.take();
        result.map(|_| lines.into_iter().flatten().collect())
    }

    /// The place of the call that leaves this part.
    pub fn locate(&self, values: Vec<Dynamic>, shape: Shape, left: &Part) -> Option<Text> {
        MOVING.set(Some(Moving { listing: Listing::default(), shape, sought: Some(left.clone()) }));
        let result = self.run(values);
        MOVING.take();
        result.err()
    }
}

/// Lets the scripts that `work` runs read, through `g`, the values that it has passed to [`extend_earlier`].
pub fn with_earlier<T>(work: impl FnOnce() -> T) -> T {
    let result = work();
    EARLIER.take();
    result
}

pub fn extend_earlier(value: u64) {
    EARLIER.with_borrow_mut(|values| values.push(value));
}
