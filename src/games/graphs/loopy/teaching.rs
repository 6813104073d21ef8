//! Teaches retrograde analysis, one label at a time.

use itertools::Itertools;

use super::Loopy;
use crate::explain::pages::Working;
use crate::explain::{EdgeLook, GraphPicture, Page};
use crate::games::graphs::drawing::graph_figure;
use crate::games::graphs::tokens::MOST_NAMED_VERTICES;
use crate::rules::Part;
use crate::solve::{Labels, OutcomeTheorem};
use crate::teach::{TableBuilder, Teaching, WrongMethodResult};
use crate::text::{Text, Tone, list};
use crate::theory::Outcome;

const MOST_STEPPED_VERTICES: usize = 40;

/// As on the board, the losing places stand out, since they are the ones to aim for.
fn letter(outcome: Outcome) -> (&'static str, Tone) {
    match outcome {
        Outcome::Win => ("W", Tone::Plain),
        Outcome::Lose => ("L", Tone::Good),
        Outcome::Draw => ("D", Tone::Accent),
    }
}

impl Loopy {
    /// The targets that give a vertex its label, and the reason in words.
    fn reason(&self, vertex: usize) -> (Vec<usize>, Text) {
        let Labels { outcomes, .. } = &self.labels;
        let successors = &self.graph.successors[vertex];
        let targets = match outcomes[vertex] {
            Outcome::Win => self.labels.winning_among(successors).into_iter().take(1).collect_vec(),
            Outcome::Lose => successors.clone(),
            Outcome::Draw => successors.iter().copied().filter(|&to| outcomes[to] == Outcome::Draw).take(1).collect(),
        };
        let name = self.graph.names[vertex];
        let to = targets.iter().take(MOST_NAMED_VERTICES).map(|&to| self.graph.names[to]).join(", ");
        let words = match outcomes[vertex] {
            Outcome::Win => msg!("label-wins", name, to),
            Outcome::Lose if targets.is_empty() => msg!("label-terminal", name),
            Outcome::Lose => msg!("label-loses", name, to),
            Outcome::Draw => msg!("label-draws", name, to),
        };
        (targets, words)
    }

    fn label(&self, picture: &mut GraphPicture, vertex: usize) {
        let (letter, tone) = letter(self.labels.outcomes[vertex]);
        picture.annotate(vertex, format!("={letter}"), tone);
    }

    /// Shows a vertex with the edges that give it its label, and returns the reason.
    fn light(&self, mut picture: GraphPicture, vertex: usize, working: &mut Working) -> Text {
        let (targets, reason) = self.reason(vertex);
        picture.highlight(vertex);
        for to in targets {
            picture.mark_edge((vertex, to), EdgeLook::Lit);
        }
        working.figures = graph_figure(picture);
        reason
    }

    /// The labels of some vertices, but never the token's.
    fn listing(&self, vertices: impl Iterator<Item = usize>, token: usize) -> Text {
        let others = vertices.filter(|&vertex| vertex != token).take(MOST_STEPPED_VERTICES);
        list(
            others.map(|vertex| {
                format!("{} {}", self.graph.names[vertex], letter(self.labels.outcomes[vertex]).0).into()
            }),
        )
    }
}

impl Teaching for Loopy {
    fn theorem_page(&self, part: &Part, tables: TableBuilder<'_>) -> Option<Page> {
        let Labels { outcomes, order } = &self.labels;
        let mut picture = GraphPicture::of(self.board.diagram.clone());
        let mut working = Working::default();
        working.figures = graph_figure(picture.clone());
        working.remark(msg!("retrograde-method"));
        if outcomes.len() <= MOST_STEPPED_VERTICES {
            for &vertex in order {
                self.label(&mut picture, vertex);
                let reason = self.light(picture.clone(), vertex, &mut working);
                working.remark(reason);
            }
            if order.len() < outcomes.len() {
                for vertex in outcomes.iter().positions(|&outcome| outcome == Outcome::Draw) {
                    self.label(&mut picture, vertex);
                }
                working.figures = graph_figure(picture.clone());
                working.remark(msg!("retrograde-draws"));
            }
        }

        let token = self.graph.vertex(part);
        let reason = self.light(picture, token, &mut working);
        working.remark(msg!("token-stands", name = part[0]).then(reason).then(outcomes[token].in_words()));
        let first_half = order.iter().copied().take(order.len().div_ceil(2));
        working.clues(
            msg!("clue-first-labels", labels = self.listing(first_half, token)),
            msg!("clue-other-labels", labels = self.listing(0..outcomes.len(), token)),
        );
        Some(working.page(tables.name()))
    }

    fn wrong_methods(&self, part: &Part) -> Vec<WrongMethodResult> {
        if self.outcome(part) != Outcome::Draw {
            return Vec::new();
        }
        vec![WrongMethodResult::of_outcome("draw-as-loss", Outcome::Lose, msg!("slip-draw-as-loss"))]
    }
}
