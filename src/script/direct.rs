//! Links a script's commonest calls straight to our functions.
//!
//! Rhai finds a function anew at each call, by its name and the types of its arguments, and copies a constant list
//! that is passed to it. So each such call is replaced by a node of custom syntax, which nobody can type. Rhai still
//! evaluates the arguments, and makes the call itself unless they are of the usual types.

use std::iter::once;

use rhai::{
    AST, ASTFlags, CustomExpr, Dynamic, Engine, EvalContext, Expr, Expression, FnCallExpr, Position, StmtBlock,
};
use smallvec::SmallVec;

use super::comparisons::{self, Holds};
use super::dialect::Dialect;
use super::run::{Evaluated, Linked};
use super::walk::{self, Role};
use super::{helpers, indexes, lists, turns};

/// No token is spelt so.
const KEY: &str = " ";

#[derive(Clone, Copy)]
enum Target {
    Comparison(Holds),
    WatchedIndex,
    /// `list.len()`. Its inputs are the variable and the call as it was.
    Length,
    Function(Linked),
    Method(Linked),
}

#[derive(Clone)]
struct Call {
    target: Target,
    name: String,
    position: Position,
}

pub fn register(engine: &mut Engine) {
    engine.register_custom_syntax_with_state_raw(KEY, |_, _, _| Ok(None), false, make_call);
}

/// The statements of a script. The functions that it defines are left as they are.
pub fn linked(ast: &AST, dialect: Dialect) -> Expr {
    let is_ours = |call: &FnCallExpr| {
        !call.capture_parent_scope && ast.iter_functions().all(|own| own.name != call.name.as_str())
    };
    let mut statements = StmtBlock::new(ast.statements().iter().cloned(), Position::NONE, Position::NONE);

    walk::block(&mut statements, &|whole, role| {
        let node = match &*whole {
            Expr::FnCall(call, position) if is_ours(call) => function_node(call, *position, dialect),
            // A node has one place, where a method call has both its start and its dot.
            Expr::Dot(link, ..) if role == Role::Passed => match &link.rhs {
                Expr::MethodCall(call, position) if is_ours(call) => method_node(whole, &link.lhs, call, *position),
                _ => None,
            },
            _ => None,
        };
        if let Some(node) = node {
            *whole = Expr::Custom(Box::new(node), whole.start_position());
        }
    });
    Expr::Stmt(Box::new(statements))
}

fn node(target: Target, call: &FnCallExpr, position: Position, inputs: &[Expr]) -> CustomExpr {
    CustomExpr {
        inputs: inputs.iter().cloned().collect(),
        tokens: [KEY.into()].into_iter().collect(),
        state: Dynamic::from(Call { target, name: call.name.to_string(), position }),
        scope_may_be_changed: false,
        self_terminated: false,
    }
}

fn function_node(call: &FnCallExpr, position: Position, dialect: Dialect) -> Option<CustomExpr> {
    let target = match (call.name.as_str(), &call.args[..], dialect) {
        (_, [], _) => return None,
        (indexes::OPERATOR, [_, Expr::IntegerConstant(..)], _) => Target::WatchedIndex,
        (symbol, [_, _], _) if call.op_token.is_some() => Target::Comparison(comparisons::meaning(symbol)?),
        ("to", _, Dialect::Numbers | Dialect::Formula) => Target::Function(helpers::linked_to),
        ("to", _, Dialect::Fields) => Target::Function(turns::linked_to),
        (name, [Expr::Variable(..), rest @ ..], _) => Target::Function(lists::linked_reader(name, rest.len())?),
        _ => return None,
    };
    Some(node(target, call, position, &call.args))
}

fn method_node(whole: &Expr, receiver: &Expr, call: &FnCallExpr, position: Position) -> Option<CustomExpr> {
    let (target, second) = match (receiver, call.name.as_str(), &call.args[..]) {
        (Expr::Variable(..), "len", []) => (Target::Length, whole),
        (Expr::Custom(made, _), "gain", [points]) if is_move(made) => (Target::Method(turns::linked_gain), points),
        _ => return None,
    };
    // `?.` passes over a receiver that is nothing.
    let is_plain = matches!(whole, Expr::Dot(_, flags, _) if !flags.contains(ASTFlags::NEGATED));
    is_plain.then(|| node(target, call, position, &[receiver.clone(), second.clone()]))
}

fn is_move(node: &CustomExpr) -> bool {
    node.state.read_lock::<Call>().is_some_and(|call| call.name == "to")
}

fn make_call(context: &mut EvalContext, inputs: &[Expression], state: &Dynamic) -> Evaluated<Dynamic> {
    let Some(call) = state.read_lock::<Call>() else { return Ok(Dynamic::UNIT) };

    match call.target {
        Target::Comparison(holds) => {
            let mut left = context.eval_expression_tree(&inputs[0])?;
            let mut right = context.eval_expression_tree(&inputs[1])?;
            match comparisons::of_plain(&left, &right) {
                Some(order) => Ok(holds(order).into()),
                None => call.placed(context.call_fn_raw(&call.name, false, false, &mut [&mut left, &mut right])),
            }
        }
        Target::WatchedIndex => {
            let index = context.eval_expression_tree(&inputs[0])?;
            indexes::watch(index.as_int().unwrap_or(0), call.position);
            Ok(index)
        }
        Target::Length => match call.on_variable(context, &inputs[0], lists::linked_length, &[]) {
            Some(length) => length,
            None => context.eval_expression_tree(&inputs[1]),
        },
        Target::Function(function) | Target::Method(function) => call.of_function(context, inputs, function),
    }
}

impl Call {
    fn of_function(&self, context: &mut EvalContext, inputs: &[Expression], function: Linked) -> Evaluated<Dynamic> {
        // As Rhai does, it reads a variable, or a method's receiver, after the other arguments.
        let comes_last = matches!(*inputs[0], Expr::Variable(..)) || matches!(self.target, Target::Method(_));
        let first = if comes_last { None } else { Some(context.eval_expression_tree(&inputs[0])?) };
        let mut rest = SmallVec::<[Dynamic; 3]>::new();
        for input in &inputs[1..] {
            rest.push(context.eval_expression_tree(input)?);
        }

        if let Some(result) = self.on_variable(context, &inputs[0], function, &rest) {
            return result;
        }
        let mut first = first.map_or_else(|| context.eval_expression_tree(&inputs[0]), Ok)?;
        self.placed(function(&first, &rest).unwrap_or_else(|| {
            let mut arguments: Vec<&mut Dynamic> = once(&mut first).chain(&mut rest).collect();
            context.call_fn_raw(&self.name, false, false, &mut arguments)
        }))
    }

    /// If the first argument is a variable, the function reads it where it lies.
    fn on_variable(
        &self,
        context: &EvalContext,
        first: &Expr,
        function: Linked,
        rest: &[Dynamic],
    ) -> Option<Evaluated<Dynamic>> {
        let Expr::Variable(variable, ..) = first else { return None };
        let value = context.scope().get(&variable.1)?;
        let mut result = function(value, rest)?;

        // After its own functions, Rhai notices a list that has grown too large through its items. A constant cannot.
        if value.is_array() && !value.is_read_only() && matches!(self.name.as_str(), "len" | "contains") {
            result = context.engine().ensure_data_size_within_limits(value).and(result);
        }
        Some(self.placed(result))
    }

    fn placed(&self, mut result: Evaluated<Dynamic>) -> Evaluated<Dynamic> {
        if let Err(error) = &mut result
            && error.position().is_none()
        {
            error.set_position(self.position);
        }
        result
    }
}
