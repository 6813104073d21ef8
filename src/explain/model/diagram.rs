//! A graph to be drawn, where its vertices go, and what is marked on it.

use std::any::Any;
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, OnceLock};

use itertools::Itertools;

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
    /// The vertex whose successors are lit, unless some edges are picked out instead.
    source: Option<usize>,
    /// What stands on a vertex, such as its tokens.
    notes: HashMap<usize, Line>,
    /// What a vertex is worth, as in `=3`.
    marks: HashMap<usize, Line>,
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

    pub(in crate::explain) fn is_ground(&self, vertex: usize) -> bool {
        vertex == 0 && self.kind == EdgeKind::Grounded
    }

    /// The far end of each edge that can be followed from a vertex, and whether the edge before led there too.
    pub(in crate::explain) fn edges_at(&self, vertex: usize) -> impl Iterator<Item = (usize, bool)> {
        let listed_earlier = self.edges().take_while(move |&(from, _)| from < vertex && !self.kind.is_directed());
        let earlier = listed_earlier.filter(move |&(_, to)| to == vertex).map(|(from, _)| from);
        let mut before = None;
        earlier.chain(self.successors[vertex].iter().copied()).map(move |to| (to, before.replace(to) == Some(to)))
    }

    /// The other vertices that share an edge with this one, whichever way it leads.
    pub(in crate::explain) fn neighbours(&self, vertex: usize) -> Vec<usize> {
        let touching = self.edges().filter(|&(from, to)| (from == vertex) != (to == vertex));
        touching.map(|(from, to)| if from == vertex { to } else { from }).sorted().dedup().collect()
    }

    /// How many edges each vertex is from the first, or `usize::MAX`.
    pub(in crate::explain) fn depths(&self) -> Vec<usize> {
        let mut around = vec![Vec::new(); self.names.len()];
        for (from, to) in self.edges() {
            around[from].push(to);
            around[to].push(from);
        }
        let mut depths = vec![usize::MAX; self.names.len()];
        let mut waiting = VecDeque::from([(0, 0)]);
        while let Some((vertex, depth)) = waiting.pop_front() {
            if depths.get(vertex) == Some(&usize::MAX) {
                depths[vertex] = depth;
                waiting.extend(around[vertex].iter().map(|&next| (next, depth + 1)));
            }
        }
        depths
    }
}

impl GraphPicture {
    pub fn of(diagram: Arc<Diagram>) -> Self {
        Self {
            diagram,
            focus: 0,
            source: None,
            notes: HashMap::new(),
            marks: HashMap::new(),
            highlighted: HashMap::new(),
            edges: HashMap::new(),
        }
    }

    /// A note that starts with `=` is the vertex's mark, and has a place of its own.
    pub fn annotate(&mut self, vertex: usize, note: impl Into<String>, tone: Tone) {
        let note = note.into();
        let written = if note.starts_with('=') { &mut self.marks } else { &mut self.notes };
        written.entry(vertex).or_default().push(note, tone);
    }

    /// Puts the cursor on a vertex, which lights its successors.
    pub fn highlight(&mut self, vertex: usize) {
        self.point_at(vertex);
        self.source = Some(vertex);
    }

    /// Puts the cursor on a vertex, and lights nothing else.
    pub fn point_at(&mut self, vertex: usize) {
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
        let is_picked = selected || moving_to.is_some();
        // It stands where the move leaves it, beside the value that it then has.
        self.annotate(moving_to.unwrap_or(vertex), label, if is_picked { Tone::Lit } else { Tone::Accent });
        if is_picked || (self.notes.len() == 1 && self.source.is_none()) {
            self.focus = vertex;
        }
        if is_picked {
            self.source = Some(vertex);
        }
        if let Some(to) = moving_to {
            self.bracket(to, Tone::Cursor);
            self.mark_edge((vertex, to), EdgeLook::Lit);
        }
    }

    /// On the ground, a vertex's successors are those that stand on it.
    pub(in crate::explain) fn with_successors_lit(&self) -> Self {
        let mut lit = self.clone();
        let Some(source) = self.source.filter(|_| self.edges.is_empty()) else { return lit };
        let depths = self.diagram.is_ground(0).then(|| self.diagram.depths());
        for (to, _) in self.diagram.edges_at(source) {
            if depths.as_ref().is_none_or(|depths| depths[to] >= depths[source]) {
                lit.mark_edge((source, to), EdgeLook::Lit);
                lit.highlighted.entry(to).or_insert(Tone::Lit);
            }
        }
        lit
    }

    /// In Hackenbush a cut takes only the first of several edges between the same vertices.
    pub(in crate::explain) fn edge(&self, ends: (usize, usize), is_repeat: bool) -> EdgeLook {
        match self.edges.get(&self.key(ends)) {
            Some(EdgeLook::Cut) if is_repeat && self.diagram.kind == EdgeKind::Grounded => EdgeLook::Plain,
            look => look.copied().unwrap_or(EdgeLook::Plain),
        }
    }

    /// In the order of the diagram's edges.
    pub(in crate::explain) fn edge_looks(&self) -> impl Iterator<Item = EdgeLook> {
        let mut before = None;
        self.diagram.edges().map(move |ends| self.edge(ends, before.replace(ends) == Some(ends)))
    }

    /// The vertex's number, in brackets if it is picked out.
    pub(in crate::explain) fn name(&self, vertex: usize) -> Line {
        let name = self.diagram.names[vertex];
        match self.highlighted.get(&vertex) {
            Some(&tone) => Line::of(format!("[{name}]"), tone),
            None if self.has_fallen(vertex) => Line::of(format!("({name})"), Tone::Faint),
            None => Line::of(format!("({name})"), Tone::Strong),
        }
    }

    pub(in crate::explain) fn note(&self, vertex: usize) -> Line {
        self.notes.get(&vertex).cloned().unwrap_or_default()
    }

    pub(in crate::explain) fn mark(&self, vertex: usize) -> Line {
        self.marks.get(&vertex).cloned().unwrap_or_default()
    }

    /// The vertex on one line, as in `(4)A=2`.
    pub(in crate::explain) fn vertex(&self, vertex: usize) -> Line {
        self.name(vertex).join(self.note(vertex)).join(self.mark(vertex))
    }

    fn has_fallen(&self, vertex: usize) -> bool {
        let is_lost = |(to, is_repeat)| matches!(self.edge((vertex, to), is_repeat), EdgeLook::Cut | EdgeLook::Gone);
        self.diagram.kind == EdgeKind::Grounded && vertex > 0 && self.diagram.edges_at(vertex).all(is_lost)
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
