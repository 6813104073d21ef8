//! One token on a directed graph with cycles, where endless play is a draw.

mod teaching;

use std::sync::Arc;

use super::drawing::TokenBoard;
use super::tokens::TokenGraph;
use crate::explain::Mark;
use crate::games::family::{Build, Family};
use crate::rules::{Part, Play};
use crate::solve::{Labels, OptionMatches, OutcomeTheorem, label_graph};
use crate::teach::Blueprint;
use crate::text::Fallible;
use crate::theory::{Method, Outcome};

pub const FAMILY: Family = Family {
    usage: "graph",
    summary: || msg!("graph-rule"),
    examples: &[("graph", "1-2 2-1 2-3 3-4 1-5 5-5 @1"), ("graph", "1-2 2-3 3-1 3-4 2-5 5-6 6-5 7-1 @2")],
    build: Build::Graph(read),
};

/// The whole graph is labelled once, so that every later position is a look-up.
struct Loopy {
    graph: Arc<TokenGraph>,
    labels: Labels,
    board: Arc<TokenBoard>,
}

fn read(text: &str) -> Fallible<(Blueprint, Vec<Part>)> {
    let (graph, tokens) = TokenGraph::read(text, Play::Loopy, |targets| Ok(targets.keys().copied().collect()))?;
    if tokens.len() > 1 {
        return Err(msg!("graph-one-token"));
    }
    let labels = label_graph(&graph.successors, |_| Outcome::Lose);
    let board = TokenBoard::of(&graph, labels.outcomes.iter().copied().map(Mark::Outcome).collect());
    let game = Arc::new(Loopy { graph, labels, board });
    let blueprint = Blueprint::new(&game.graph, msg!("graph-name"), msg!("graph-rule"));
    Ok((blueprint.with_theorem(&game).with_drawing(&game.board).with_teaching(&game), tokens))
}

impl OutcomeTheorem for Loopy {
    fn outcome(&self, part: &Part) -> Outcome {
        self.labels.outcomes[self.graph.vertex(part)]
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        let targets = self.labels.winning_among(&self.graph.successors[self.graph.vertex(part)]);
        OptionMatches::of(targets.into_iter().map(|to| self.graph.token_on(to)), most)
    }

    fn method(&self) -> Method {
        Method::Search
    }
}
