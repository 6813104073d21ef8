//! A graph to be drawn, where its vertices go, and what is marked on it.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use crate::text::{Line, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EdgeKind {
    /// Every edge leads from a higher index to a lower.
    Acyclic,
    Directed,
    /// Each edge is listed once, at its lower index.
    Undirected,
    /// Undirected, with the ground at index 0.
    Grounded,
}

pub struct Diagram {
    /// The vertices' numbers in the notation.
    pub names: Vec<u64>,
    pub successors: Vec<Vec<usize>>,
    pub kind: EdgeKind,
    /// Where its vertices go, which is slow to find. Only the renderer knows the type.
    pub(in crate::explain) placement: OnceLock<Box<dyn Any + Send + Sync>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum EdgeLook {
    Gone,
    Plain,
    Lit,
    Cut,
}

#[derive(Clone)]
pub struct GraphPicture {
    pub diagram: Arc<Diagram>,
    /// The vertex to keep in view if the graph is only listed.
    pub focus: usize,
    /// What follows a vertex: its tokens, or its value.
    notes: HashMap<usize, Line>,
    highlighted: HashMap<usize, Tone>,
    edges: HashMap<(usize, usize), EdgeLook>,
}

impl EdgeKind {
    pub fn is_directed(self) -> bool {
        matches!(self, Self::Acyclic | Self::Directed)
    }
}

impl Diagram {
    pub fn new(names: Vec<u64>, successors: Vec<Vec<usize>>, kind: EdgeKind) -> Self {
        Self { names, successors, kind, placement: OnceLock::new() }
    }

    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.successors.iter().enumerate().flat_map(|(from, targets)| targets.iter().map(move |&to| (from, to)))
    }
}

impl GraphPicture {
    pub fn of(diagram: Arc<Diagram>) -> Self {
        Self { diagram, focus: 0, notes: HashMap::new(), highlighted: HashMap::new(), edges: HashMap::new() }
    }

    pub fn annotate(&mut self, vertex: usize, note: impl Into<String>, tone: Tone) {
        self.notes.entry(vertex).or_default().push(note, tone);
    }

    pub fn highlight(&mut self, vertex: usize) {
        self.bracket(vertex, Tone::Cursor);
        self.focus = vertex;
    }

    pub fn bracket(&mut self, vertex: usize, tone: Tone) {
        self.highlighted.insert(vertex, tone);
    }

    pub fn mark_edge(&mut self, ends: (usize, usize), look: EdgeLook) {
        self.edges.insert(self.key(ends), look);
    }

    pub fn place_token(&mut self, label: &str, vertex: usize, selected: bool, moving_to: Option<usize>) {
        self.annotate(vertex, label, if selected || moving_to.is_some() { Tone::Lit } else { Tone::Accent });
        if selected || self.notes.len() == 1 {
            self.focus = vertex;
        }
        if let Some(to) = moving_to {
            self.bracket(to, Tone::Cursor);
            self.mark_edge((vertex, to), EdgeLook::Lit);
        }
    }

    pub(in crate::explain) fn edge(&self, ends: (usize, usize)) -> EdgeLook {
        self.edges.get(&self.key(ends)).copied().unwrap_or(EdgeLook::Plain)
    }

    pub(in crate::explain) fn vertex(&self, vertex: usize) -> Line {
        let name = self.diagram.names[vertex];
        let body = match self.highlighted.get(&vertex) {
            Some(&tone) => Line::of(format!("[{name}]"), tone),
            None if vertex == 0 && self.diagram.kind == EdgeKind::Grounded => {
                Line::of(format!("≡{name}≡"), Tone::Strong)
            }
            None => {
                Line::of(format!("({name})"), if self.notes.contains_key(&vertex) { Tone::Strong } else { Tone::Plain })
            }
        };
        body.join(self.notes.get(&vertex).cloned().unwrap_or_default())
    }

    fn key(&self, (from, to): (usize, usize)) -> (usize, usize) {
        if self.diagram.kind.is_directed() { (from, to) } else { (from.min(to), from.max(to)) }
    }
}

impl EdgeLook {
    pub(in crate::explain) fn tone(self) -> Tone {
        match self {
            Self::Gone => Tone::Faint,
            Self::Plain => Tone::Plain,
            Self::Lit => Tone::Lit,
            Self::Cut => Tone::Bad,
        }
    }
}
