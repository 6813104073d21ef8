//! Visits the expressions of a parsed script in order to change them. Rhai's own walk can only look.

use rhai::{BinaryExpr, Expr, FlowControl, FnCallExpr, Stmt, StmtBlock};

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// An argument, a statement or a value that is assigned. No error about the value is placed at the expression.
    Passed,
    /// A condition, an index and so on.
    Examined,
}

type Visit<'a> = &'a dyn Fn(&mut Expr, Role);

/// An expression is visited after those inside it. The parser has bounded the depth.
pub fn block(statements: &mut StmtBlock, visit: Visit<'_>) {
    statements.statements_mut().iter_mut().for_each(|each| statement(each, visit));
}

fn statement(whole: &mut Stmt, visit: Visit<'_>) {
    match whole {
        Stmt::If(parts, _) | Stmt::While(parts, _) | Stmt::Do(parts, ..) => flow(parts, visit),
        Stmt::For(parts, _) => flow(&mut parts.2, visit),
        Stmt::Switch(parts, _) => {
            expression(&mut parts.0, Role::Examined, visit);
            for BinaryExpr { lhs: guard, rhs: result } in &mut parts.1.expressions {
                expression(guard, Role::Examined, visit);
                expression(result, Role::Passed, visit);
            }
        }
        Stmt::Var(parts, ..) => expression(&mut parts.1, Role::Passed, visit),
        Stmt::Assignment(parts) => {
            inside(&mut parts.1.lhs, visit);
            expression(&mut parts.1.rhs, Role::Passed, visit);
        }
        Stmt::FnCall(call, position) => {
            let mut called = Expr::FnCall(call.clone(), *position);
            expression(&mut called, Role::Passed, visit);
            *whole = match called {
                Expr::FnCall(call, position) => Stmt::FnCall(call, position),
                other => Stmt::Expr(Box::new(other)),
            };
        }
        Stmt::Block(statements) => block(statements, visit),
        Stmt::Expr(value) | Stmt::BreakLoop(Some(value), ..) | Stmt::Return(Some(value), ..) => {
            expression(value, Role::Passed, visit);
        }
        _ => {}
    }
}

fn flow(parts: &mut FlowControl, visit: Visit<'_>) {
    expression(&mut parts.expr, Role::Examined, visit);
    block(&mut parts.body, visit);
    block(&mut parts.branch, visit);
}

fn expression(whole: &mut Expr, role: Role, visit: Visit<'_>) {
    inside(whole, visit);
    visit(whole, role);
}

fn arguments(call: &mut FnCallExpr, visit: Visit<'_>) {
    // Rhai places its errors about a function's name or pointer at the argument.
    let role = if matches!(call.name.as_str(), "call" | "Fn" | "is_def_var") { Role::Examined } else { Role::Passed };
    call.args.iter_mut().for_each(|argument| expression(argument, role, visit));
}

fn inside(whole: &mut Expr, visit: Visit<'_>) {
    let examine = |items: &mut [Expr]| items.iter_mut().for_each(|item| expression(item, Role::Examined, visit));
    match whole {
        Expr::FnCall(call, _) | Expr::MethodCall(call, _) => arguments(call, visit),
        Expr::Array(items, _) | Expr::InterpolatedString(items, _) => examine(items),
        Expr::And(items, _) | Expr::Or(items, _) | Expr::Coalesce(items, _) => examine(items),
        Expr::Stmt(statements) => block(statements, visit),
        Expr::Dot(link, ..) | Expr::Index(link, ..) => {
            expression(&mut link.lhs, Role::Examined, visit);
            match link.rhs {
                // The rest of a chain is no expression: that of `g[i].len()` looks just like `i.len()`.
                Expr::Dot(..) | Expr::Index(..) => inside(&mut link.rhs, visit),
                _ => expression(&mut link.rhs, Role::Examined, visit),
            }
        }
        _ => {}
    }
}
