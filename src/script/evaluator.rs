//! Runs a parsed script again and again. Rhai's `eval` would forget each time which functions it had found.

use std::sync::Mutex;

use rhai::{AST, Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Scope};

use super::dialect::Dialect;
use super::direct;
use super::run::Evaluated;
use crate::theory::lock;

pub struct Evaluator {
    pub ast: AST,
    statements: Expr,
    found_functions: Mutex<Caches>,
}

impl Evaluator {
    pub fn new(ast: AST, dialect: Dialect) -> Self {
        Self { statements: direct::linked(&ast, dialect), ast, found_functions: Mutex::default() }
    }

    pub fn evaluate(&self, engine: &Engine, scope: &mut Scope<'_>) -> Evaluated<Dynamic> {
        let mut state = engine.new_global_runtime_state();
        if self.ast.has_functions() {
            state.lib.push(self.ast.shared_lib().clone());
        }

        let mut found_functions = lock(&self.found_functions);
        let mut context = EvalContext::new(engine, &mut state, &mut found_functions, scope, None);
        context.eval_expression_tree(&(&self.statements).into()).or_else(|error| match *error {
            EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _) => Ok(value),
            _ => Err(error),
        })
    }
}
