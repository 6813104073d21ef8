//! Draws a tree that grows rightwards from its first vertex.

use itertools::Itertools;

use crate::explain::{Diagram, EdgeLook, GraphPicture};
use crate::text::{Line, Tone, beside};

pub struct Tree {
    children: Vec<Vec<usize>>,
}

impl Tree {
    pub fn arrange(diagram: &Diagram) -> Option<Self> {
        let (mut children, mut reached) = (vec![Vec::new(); diagram.names.len()], vec![0]);
        let mut next = 0;
        while let Some(&vertex) = reached.get(next) {
            let neighbours = diagram
                .edges()
                .filter(|&(one, other)| one == vertex || other == vertex)
                .map(|(one, other)| one ^ other ^ vertex);
            children[vertex] = neighbours.filter(|neighbour| !reached.contains(neighbour)).sorted().dedup().collect();
            reached.extend(&children[vertex]);
            next += 1;
        }
        (reached.len() == diagram.names.len() && diagram.edges().count() + 1 == reached.len())
            .then_some(Self { children })
    }

    pub fn draw(&self, graph: &GraphPicture) -> Vec<Line> {
        self.branch(graph, 0)
    }

    fn branch(&self, graph: &GraphPicture, vertex: usize) -> Vec<Line> {
        let mut branches = Vec::new();
        for (place, &child) in self.children[vertex].iter().enumerate() {
            let is_last = place + 1 == self.children[vertex].len();
            let fork = [[" ├", " ╰"], ["─┬", "──"]][usize::from(place == 0)][usize::from(is_last)];
            let look = graph.edge((vertex, child));
            let stroke = match look {
                EdgeLook::Gone => "··",
                EdgeLook::Plain => "──",
                EdgeLook::Lit => "━━",
                EdgeLook::Cut => "✗ ",
            };
            let drawn = self.branch(graph, child);
            let is_one_stroke = self.children[vertex].len() == 1 && look != EdgeLook::Cut;
            let start = if is_one_stroke { Line::of(stroke, look.tone()) } else { Line::of(fork, Tone::Plain) };
            let mut stem = vec![start.with(stroke, look.tone())];
            stem.resize(drawn.len(), Line::of(if is_last { "" } else { " │" }, Tone::Plain));
            branches.extend(beside(stem, 0, drawn));
        }
        beside(vec![graph.vertex(vertex)], 0, branches)
    }
}
