//! The rules of tokens on a directed graph, with or without cycles.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use itertools::Itertools;
use smallvec::smallvec;

use crate::rules::{EdgeList, Edges, Leaves, Notation, Options, Part, Play, Player, Rules, Shape, alternatives, whole};
use crate::text::{Fallible, Text, typed};

pub const MOST_NAMED_VERTICES: usize = 12;

pub struct TokenGraph {
    play: Play,
    edges: Vec<(u64, u64)>,
    /// The vertices' numbers in the notation.
    pub names: Vec<u64>,
    pub successors: Vec<Vec<usize>>,
    /// The index of each vertex.
    pub vertices: Arc<HashMap<u64, usize>>,
}

impl TokenGraph {
    /// Returns the graph and its tokens. `order` is given each vertex's targets, and lists the vertices.
    pub fn read(
        text: &str,
        play: Play,
        order: impl Fn(&BTreeMap<u64, Vec<u64>>) -> Fallible<Vec<u64>>,
    ) -> Fallible<(Arc<Self>, Vec<Part>)> {
        let kind = if play == Play::Loopy { Edges::Directed } else { Edges::Acyclic };
        let EdgeList { edges, tokens, .. } = EdgeList::read(text, kind)?;
        if tokens.is_empty() {
            return Err(msg!("graph-needs-token"));
        }
        let edges = edges.into_iter().unique().collect_vec();
        let mut targets: BTreeMap<u64, Vec<u64>> = tokens.iter().map(|&token| (token, Vec::new())).collect();
        for &(from, to) in &edges {
            targets.entry(from).or_default().push(to);
            targets.entry(to).or_default();
        }
        let names = order(&targets)?;
        let vertices: HashMap<u64, usize> = names.iter().copied().zip(0..).collect();
        let successors =
            names.iter().map(|name| targets[name].iter().sorted().map(|to| vertices[to]).collect()).collect();
        let graph = Self { play, edges, names, successors, vertices: Arc::new(vertices) };
        Ok((Arc::new(graph), tokens.into_iter().map(|token| smallvec![token]).collect()))
    }

    pub fn vertex(&self, part: &Part) -> usize {
        self.vertices[&part[0]]
    }

    pub fn token_on(&self, vertex: usize) -> Leaves {
        whole([self.names[vertex]])
    }
}

impl Rules for TokenGraph {
    fn shape(&self) -> Shape {
        Shape::Token
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        Box::new(self.successors[self.vertex(part)].iter().map(|&to| self.token_on(to)))
    }

    fn play(&self) -> Play {
        self.play
    }
}

impl Notation for TokenGraph {
    fn spec(&self) -> String {
        if self.play == Play::Loopy { "graph" } else { "dag" }.to_owned()
    }

    /// The tokens' vertices, alone or after the edges as the position is printed.
    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let tokens = if text.contains('@') {
            EdgeList::read_printed(text, Edges::Directed)?.tokens
        } else {
            typed::numbers(text)?
        };
        Ok(tokens.into_iter().map(|token| smallvec![token]).collect())
    }

    fn write_parts(&self, parts: &[Part]) -> String {
        EdgeList::new(self.edges.clone(), parts.iter().map(|token| token[0]).collect()).to_string()
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let options = || self.moves(part, Player::First);
        if options().contains(leaves) {
            Ok(())
        } else {
            Err(illegal_step(part[0], options().map(|leaves| leaves[0][0])))
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        msg!("token-moves", from = part[0], to = leaves[0][0])
    }

    fn move_forms(&self) -> Text {
        if self.play == Play::Loopy { msg!("forms-vertex") } else { msg!("forms-token") }
    }
}

/// Why a token cannot go where it was sent.
pub fn illegal_step(from: u64, targets: impl Iterator<Item = u64>) -> Text {
    match targets.take(MOST_NAMED_VERTICES).map(Text::from).collect_vec() {
        targets if targets.is_empty() => msg!("illegal-no-edge-out", from),
        targets => msg!("illegal-edge", from, targets = alternatives(targets)),
    }
}
