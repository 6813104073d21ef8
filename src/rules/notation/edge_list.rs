//! A graph and its tokens. Its vertices keep the numbers that they were given, from 0 or from 1.

use std::fmt;

use itertools::Itertools;

use super::adjacency::read_lists;
use super::edge_pairs::{read_pairs, read_vertex};
use crate::text::{Fallible, typed};

/// A graph as it is printed: `1-2 1-3 @1`.
#[derive(Default)]
pub struct EdgeList {
    pub edges: Vec<(u64, u64)>,
    pub tokens: Vec<u64>,
    /// The vertices that head an adjacency list, which no edge need touch. They are not printed.
    pub heads: Vec<u64>,
}

/// What a game's edges are like, which decides how some forms are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    Directed,
    Acyclic,
    Undirected,
    Forest,
}

impl Edges {
    fn have_direction(self) -> bool {
        matches!(self, Self::Directed | Self::Acyclic)
    }
}

impl EdgeList {
    pub fn new(edges: Vec<(u64, u64)>, tokens: Vec<u64>) -> Self {
        Self { edges, tokens, heads: Vec::new() }
    }

    /// Edges as in `1-2 1-3`, `1 2 1 3` or `1: 2 3`, with tokens before or after them.
    pub fn read(text: &str, kind: Edges) -> Fallible<Self> {
        if text.contains(['-', '>']) || text.trim().is_empty() {
            return Self::read_printed(text, kind);
        }
        let (body, tokens) = take_tokens(text)?;
        if body.contains(':') {
            let (edges, heads) = read_lists(&body, kind.have_direction())?;
            return Ok(Self { edges, tokens, heads });
        }
        let edges = read_pairs(&body, kind.have_direction(), matches!(kind, Edges::Acyclic | Edges::Forest))?;
        Ok(Self::new(edges, tokens))
    }

    /// Only edges as in `1-2` or `1>2`.
    pub fn read_printed(text: &str, kind: Edges) -> Fallible<Self> {
        if !kind.have_direction() && text.contains('>') {
            return Err(msg!("graph-has-arrow"));
        }
        let spaced = text.replace('>', "-").replace('@', " @").split_whitespace().join(" ");
        let tight = spaced.replace(" -", "-").replace("- ", "-").replace("@ ", "@");
        let mut graph = Self::default();
        for word in typed::words(&tight) {
            let malformed = || msg!("graph-form", word = typed::excerpt(word));
            // Here a sign is always an edge's, so `1-1e1-2` is no edge to vertex 8.
            let vertex = |text: &str| typed::number(text).ok().filter(|_| !text.contains('-')).ok_or_else(malformed);
            match (word.strip_prefix('@'), word.split_once('-')) {
                (Some(token), _) => graph.tokens.push(vertex(token)?),
                (None, Some((from, to))) => graph.edges.push((vertex(from)?, vertex(to)?)),
                (None, None) if word.contains(':') => return Err(malformed().then(msg!("graph-mixed-forms"))),
                (None, None) => return Err(malformed()),
            }
        }
        Ok(graph)
    }
}

/// The text without its tokens, and their vertices.
fn take_tokens(text: &str) -> Fallible<(String, Vec<u64>)> {
    let mut pieces = text.split('@');
    let mut body = pieces.next().unwrap_or_default().to_owned();
    let starts_with_edges = typed::words(&body).next().is_some();
    let mut tokens = Vec::new();
    for piece in pieces.map(str::trim_start) {
        let word = typed::words(piece).next().filter(|word| piece.starts_with(word)).unwrap_or_default();
        tokens.push(read_vertex(word).map_err(|_| msg!("graph-form", word = typed::excerpt(&format!("@{word}"))))?);
        let rest = &piece[word.len()..];
        // In `1 2 @1 2 3` the last two may be more tokens, or another edge.
        if starts_with_edges && let Some(word) = typed::words(rest).next() {
            return Err(msg!("graph-after-token", word = typed::excerpt(word)));
        }
        body.push_str(rest);
    }
    Ok((body, tokens))
}

impl fmt::Display for EdgeList {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = self.edges.iter().map(|(from, to)| format!("{from}-{to}"));
        write!(out, "{}", edges.chain(self.tokens.iter().map(|token| format!("@{token}"))).format(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_may_be_spaced_or_arrowed() {
        let graph = EdgeList::read("1 - 2, 1>3  2  >  3@1 @ 2", Edges::Directed).unwrap();
        assert_eq!((graph.edges, graph.tokens), (vec![(1, 2), (1, 3), (2, 3)], vec![1, 2]));
    }
}
