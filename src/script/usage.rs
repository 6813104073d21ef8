//! What a script calls and mentions, which tells what kind of game it is without running it.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Stmt};

/// A string in any other call may be the name of a move.
const TEXT_CALLS: [&str; 8] = ["==", "!=", "contains", "count", "index_of", "starts_with", "ends_with", "changed"];

#[derive(Default)]
pub struct Usage {
    /// The functions and methods that it calls, but for those that it defines itself.
    calls: BTreeSet<String>,
    /// The characters that it writes out, such as `'#'`, and those of the strings that it looks for in a text.
    pub letters: BTreeSet<char>,
}

impl Usage {
    pub(super) fn of(ast: &AST) -> Self {
        let own: BTreeSet<_> = ast.iter_functions().map(|function| (function.name, function.params.len())).collect();
        let mut usage = Self::default();

        ast.walk(&mut |path: &[ASTNode<'_>]| {
            match path.last() {
                Some(
                    ASTNode::Stmt(Stmt::FnCall(call, _))
                    | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)),
                ) if !own.contains(&(call.name.as_str(), call.args.len())) => {
                    usage.calls.insert(call.name.to_string());
                    usage.letters.extend(quoted_letters(call));
                }
                Some(ASTNode::Expr(Expr::CharConstant(letter, _))) => {
                    usage.letters.insert(*letter);
                }
                _ => {}
            }
            true
        });
        usage
    }

    /// The first of these that it calls.
    pub fn first_call<'a>(&self, names: &[&'a str]) -> Option<&'a str> {
        names.iter().copied().find(|&name| self.calls.contains(name))
    }

    pub fn calls(&self, name: &str) -> bool {
        self.calls.contains(name)
    }
}

fn quoted_letters(call: &FnCallExpr) -> impl Iterator<Item = char> {
    let arguments = call.args.iter().filter(|_| TEXT_CALLS.contains(&call.name.as_str()));
    arguments.flat_map(|argument| match argument {
        Expr::StringConstant(words, _) => words.chars(),
        _ => "".chars(),
    })
}
