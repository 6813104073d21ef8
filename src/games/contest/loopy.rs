//! One token on a directed graph with cycles, where endless play is a draw.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;

use crate::explain::pages::Working;
use crate::explain::{EdgeKind, EdgeLook, Figure, GraphPicture, Page, Picture, Piece};
use crate::games::WrongMethodResult;
use crate::games::chart::TableBuilder;
use crate::games::family::{Build, Family};
use crate::games::found::OptionMatches;
use crate::games::impartial::{Leaves, Options, OutcomeTheorem, PartView, Valued};
use crate::games::sum::Term;
use crate::games::tokens::{MOST_NAMED_VERTICES, TokenGraph};
use crate::games::{Impartial, Part, Shape};
use crate::text::{Fallible, Text, Tone, list};
use crate::theory::{Method, Outcome};

pub const FAMILY: Family = Family {
    usage: "graph",
    summary: || msg!("graph-rule"),
    examples: &[("graph", "1-2 2-1 2-3 3-4 1-5 5-5 @1"), ("graph", "1-2 2-3 3-1 3-4 2-5 5-6 6-5 7-1 @2")],
    build: Build::Graph(read),
};

const MOST_STEPPED_VERTICES: usize = 40;

struct Loopy {
    graph: TokenGraph,
    outcomes: Vec<Outcome>,
    /// The vertices that are not draws, in the order that they are labelled.
    labelled: Vec<usize>,
}

/// Retrograde analysis: labels spread back from the vertices that have no move.
fn read(text: &str) -> Fallible<Term> {
    let (graph, parts) = TokenGraph::read(text, EdgeKind::Directed, |targets| Ok(targets.keys().copied().collect()))?;
    if parts.len() > 1 {
        return Err(msg!("graph-one-token"));
    }
    let successors = &graph.diagram.successors;
    let mut sources = vec![Vec::new(); successors.len()];
    successors.iter().enumerate().for_each(|(from, targets)| targets.iter().for_each(|&to| sources[to].push(from)));
    let mut unrefuted = successors.iter().map(Vec::len).collect_vec();
    let mut outcomes =
        unrefuted.iter().map(|&moves| if moves == 0 { Outcome::Lose } else { Outcome::Draw }).collect_vec();
    let (mut waiting, mut labelled) =
        (unrefuted.iter().positions(|&moves| moves == 0).collect::<VecDeque<_>>(), Vec::new());
    while let Some(vertex) = waiting.pop_front() {
        labelled.push(vertex);
        for &source in &sources[vertex] {
            unrefuted[source] -= 1;
            if outcomes[source] == Outcome::Draw && (outcomes[vertex] == Outcome::Lose || unrefuted[source] == 0) {
                outcomes[source] = Outcome::wins_if(outcomes[vertex] == Outcome::Lose);
                waiting.push_back(source);
            }
        }
    }
    Ok(Term { rules: Arc::new(Loopy { graph, outcomes, labelled }), parts })
}

fn letter(outcome: Outcome) -> (&'static str, Tone) {
    match outcome {
        Outcome::Win => ("W", Tone::Good),
        Outcome::Lose => ("L", Tone::Bad),
        Outcome::Draw => ("D", Tone::Accent),
    }
}

impl Loopy {
    fn targets(&self, vertex: usize, outcome: Outcome) -> impl Iterator<Item = usize> {
        self.graph.diagram.successors[vertex].iter().copied().filter(move |&to| self.outcomes[to] == outcome)
    }

    /// The losing targets, the one labelled first leading: always moving there ends the game, and others may go round.
    fn winning_targets(&self, vertex: usize) -> Vec<usize> {
        let mut rank = vec![0; self.outcomes.len()];
        self.labelled.iter().enumerate().for_each(|(place, &labelled)| rank[labelled] = place);
        self.targets(vertex, Outcome::Lose).sorted_by_key(|&to| rank[to]).collect()
    }

    /// The targets that give a vertex its label, and the reason in words.
    fn reason(&self, vertex: usize) -> (Vec<usize>, Text) {
        let names = &self.graph.diagram.names;
        let targets = match self.outcomes[vertex] {
            Outcome::Win => self.winning_targets(vertex).into_iter().take(1).collect_vec(),
            Outcome::Lose => self.targets(vertex, Outcome::Win).collect(),
            Outcome::Draw => self.targets(vertex, Outcome::Draw).take(1).collect(),
        };
        let (name, to) = (names[vertex], targets.iter().take(MOST_NAMED_VERTICES).map(|&to| names[to]).join(", "));
        let words = match self.outcomes[vertex] {
            Outcome::Win => msg!("label-wins", name, to),
            Outcome::Lose if targets.is_empty() => msg!("label-terminal", name),
            Outcome::Lose => msg!("label-loses", name, to),
            Outcome::Draw => msg!("label-draws", name, to),
        };
        (targets, words)
    }
}

impl Impartial for Loopy {
    fn spec(&self) -> String {
        "graph".to_owned()
    }

    fn name(&self) -> Text {
        msg!("graph-name")
    }

    fn rule(&self) -> Text {
        msg!("graph-rule")
    }

    fn shape(&self) -> Shape {
        Shape::Token
    }

    fn options<'a>(&'a self, part: &Part) -> Options<'a> {
        self.graph.options(part)
    }

    fn value(&self, _part: &Part) -> Fallible<Valued> {
        Err(msg!("graph-no-value"))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        self.graph.check(part, leaves)
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        msg!("token-moves", from = part[0], to = leaves[0][0])
    }

    fn move_forms(&self) -> Text {
        msg!("forms-vertex")
    }

    fn picture(&self, _view: &PartView<'_>) -> Picture {
        Picture::Nothing
    }

    fn loops(&self) -> bool {
        true
    }

    fn mistakes(&self, part: &Part) -> Vec<WrongMethodResult> {
        let is_drawn = self.outcome(part) == Outcome::Draw;
        is_drawn
            .then(|| WrongMethodResult::of_outcome("draw-as-loss", Outcome::Lose, msg!("slip-draw-as-loss")))
            .into_iter()
            .collect()
    }

    fn verdict(&self) -> Option<&dyn OutcomeTheorem> {
        Some(self)
    }

    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        TokenGraph::read_parts(text)
    }

    fn write_parts(&self, parts: &[Part]) -> String {
        self.graph.write_parts(parts)
    }

    fn pieces(&self, parts: &[PartView<'_>]) -> Vec<Piece> {
        self.graph.pieces(parts)
    }
}

impl OutcomeTheorem for Loopy {
    fn outcome(&self, part: &Part) -> Outcome {
        self.outcomes[self.graph.vertex(part)]
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        OptionMatches::of(
            self.winning_targets(self.graph.vertex(part)).into_iter().map(|to| self.graph.token_on(to)),
            most,
        )
    }

    fn method(&self) -> Method {
        Method::Search
    }

    fn page(&self, part: &Part, _tables: &TableBuilder) -> Page {
        let mut working = Working::default();
        let mut show = |picture: &GraphPicture, lit: Option<usize>, caption: Text| {
            let mut picture = picture.clone();
            if let Some(vertex) = lit {
                picture.highlight(vertex);
                self.reason(vertex).0.into_iter().for_each(|to| picture.mark_edge((vertex, to), EdgeLook::Lit));
            }
            working.figures = vec![Figure::Pieces(vec![Piece::unlabelled(Picture::Graph(picture))])];
            working.remark(caption);
        };
        let label = |picture: &mut GraphPicture, vertex: usize| {
            picture.annotate(vertex, letter(self.outcomes[vertex]).0, letter(self.outcomes[vertex]).1)
        };
        let mut picture = GraphPicture::of(self.graph.diagram.clone());
        show(&picture, None, msg!("retrograde-method"));
        if self.outcomes.len() <= MOST_STEPPED_VERTICES {
            for &vertex in &self.labelled {
                label(&mut picture, vertex);
                show(&picture, Some(vertex), self.reason(vertex).1);
            }
            if self.labelled.len() < self.outcomes.len() {
                self.outcomes
                    .iter()
                    .positions(|&outcome| outcome == Outcome::Draw)
                    .for_each(|vertex| label(&mut picture, vertex));
                show(&picture, None, msg!("retrograde-draws"));
            }
        }
        let token = self.graph.vertex(part);
        show(
            &picture,
            Some(token),
            msg!("token-stands", name = part[0]).then(self.reason(token).1).then(self.outcomes[token].in_words()),
        );
        let labels = |vertices: &mut dyn Iterator<Item = usize>| {
            let others = vertices.filter(|&vertex| vertex != token).take(MOST_STEPPED_VERTICES);
            list(others.map(|vertex| {
                format!("{} {}", self.graph.diagram.names[vertex], letter(self.outcomes[vertex]).0).into()
            }))
        };
        let first = labels(&mut self.labelled.iter().copied().take(self.labelled.len().div_ceil(2)));
        working.clues(
            msg!("clue-first-labels", labels = first),
            msg!("clue-other-labels", labels = labels(&mut (0..self.outcomes.len()))),
        );
        working.page(self.name())
    }
}
