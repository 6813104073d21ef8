//! Tree Nim: heaps on the vertices of a tree, which can be lowered only from the outside in.

mod teaching;

use std::sync::Arc;

use itertools::Itertools;
use petgraph::unionfind::UnionFind;

use crate::games::family::{Build, Family};
use crate::rules::{
    EdgeList, Edges, Handles, LARGEST_NUMBER, Leaves, Notation, Options, Part, Player, Rules, Shape, around,
    read_numbers, whole,
};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};

pub const FAMILY: Family = Family {
    usage: "tree-nim",
    summary: || msg!("tree-nim-rule"),
    examples: &[("tree-nim", "1-2 1-3 1=2 2=3 3=1"), ("tree-nim", "1-2 2-3 3-4 2-5 1=1 2=2 3=2 4=1 5=2")],
    build: Build::Graph(build),
};
const MOST_VERTICES: usize = 200;

/// A part is the heaps of the vertices, in the order of their numbers.
struct TreeNim {
    edges: String,
    names: Vec<u64>,
    neighbours: Vec<Vec<usize>>,
}

fn lowered(part: &Part, vertex: usize, left: u64) -> Part {
    part.iter().enumerate().map(|(other, &size)| if other == vertex { left } else { size }).collect()
}

/// The edges, and each `vertex=heap`.
fn read(text: &str) -> Fallible<(EdgeList, Vec<(u64, u64)>)> {
    let tight = text.split('=').map(str::trim).join("=");
    let heaps = typed::words(&tight).filter(|word| word.contains('='));
    // The separators stay, since they may group bare pairs. Among edges such as `1-2` they mean nothing.
    let edges: String = tight
        .split_inclusive(typed::SEPARATORS)
        .map(
            |word| if word.contains('=') { word.trim_start_matches(|c| !typed::SEPARATORS.contains(&c)) } else { word },
        )
        .collect();
    let edges = if edges.contains('-') { typed::words(&edges).join(" ") } else { edges };
    let heap = |word: &str| match around(word, '=').as_ref().map(|(vertex, size)| (&vertex[..], &size[..])) {
        Some((&[vertex], &[size @ ..=LARGEST_NUMBER])) => Ok((vertex, size)),
        _ => Err(msg!("tree-nim-form")),
    };
    let heaps: Vec<(u64, u64)> = heaps.map(heap).try_collect()?;
    let graph = EdgeList::read(&edges, Edges::Forest).map_err(|reason| reason.then(msg!("tree-nim-form")))?;
    match heaps.iter().map(|(vertex, _)| *vertex).duplicates().next() {
        Some(vertex) => Err(msg!("tree-nim-twice", vertex)),
        None if heaps.is_empty() || !graph.tokens.is_empty() => Err(msg!("tree-nim-form")),
        None => Ok((graph, heaps)),
    }
}

fn build(text: &str) -> Fallible<(Blueprint, Vec<Part>)> {
    let (graph, heaps) = read(text)?;
    let ends = graph.edges.iter().flat_map(|&(one, other)| [one, other]);
    let names = ends.chain(heaps.iter().map(|(vertex, _)| *vertex)).sorted().dedup().collect_vec();
    if names.len() > MOST_VERTICES {
        return Err(msg!("tree-nim-too-large", limit = MOST_VERTICES));
    }
    let index = |name: u64| names.partition_point(|&other| other < name);
    let edges = graph.edges.iter().map(|&(one, other)| (one.min(other), one.max(other))).sorted().dedup().collect_vec();
    let (mut joined, mut neighbours) = (UnionFind::new(names.len()), vec![Vec::new(); names.len()]);
    for &(one, other) in &edges {
        if !joined.union(index(one), index(other)) {
            return Err(msg!("tree-nim-cycle", one, other));
        }
        neighbours[index(one)].push(index(other));
        neighbours[index(other)].push(index(one));
    }
    let drawing = Arc::new(teaching::TreeDrawing::new(&names, &neighbours));
    let edges = edges.iter().map(|(one, other)| format!("{one}-{other} ")).join("");
    let game = Arc::new(TreeNim { edges, names, neighbours });
    let blueprint = Blueprint::new(&game, msg!("tree-nim-name"), msg!("tree-nim-rule"))
        .with_note(msg!("tree-nim-note"))
        .with_handles(&game)
        .with_drawing(&drawing);
    Ok((blueprint, game.read_parts(text)?))
}

impl TreeNim {
    fn is_open(&self, part: &Part, vertex: usize) -> bool {
        self.neighbours[vertex].iter().filter(|&&other| part[other] > 0).count() <= 1
    }

    fn changed(part: &Part, leaves: &Leaves) -> Option<usize> {
        (0..part.len()).filter(|&vertex| leaves[0].get(vertex) != Some(&part[vertex])).exactly_one().ok()
    }
}

impl Rules for TreeNim {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let part = part.clone();
        Box::new((0..part.len()).flat_map(move |vertex| self.picks(&part, vertex)))
    }
}

impl Notation for TreeNim {
    fn spec(&self) -> String {
        "tree-nim".to_owned()
    }

    /// The heaps in order, or the position as it is printed.
    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        if !text.contains('=') {
            return Ok(vec![read_numbers(text, LARGEST_NUMBER)?.into()]);
        }
        let (_, heaps) = read(text)?;
        let size = |name: &u64| heaps.iter().find(|(vertex, _)| vertex == name).map_or(0, |(_, size)| *size);
        Ok(vec![self.names.iter().map(size).collect()])
    }

    fn write_parts(&self, parts: &[Part]) -> String {
        let heaps = self.names.iter().zip(&parts[0]).map(|(vertex, size)| format!("{vertex}={size}"));
        format!("{}{}", self.edges, heaps.format(" "))
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        match Self::changed(part, leaves).filter(|_| leaves[0].len() == part.len()) {
            None => Err(msg!("tree-nim-one-vertex")),
            Some(vertex) if leaves[0][vertex] > part[vertex] => Err(msg!("illegal-heap-grows")),
            Some(vertex) if !self.is_open(part, vertex) => Err(msg!("tree-nim-enclosed", vertex = self.names[vertex])),
            Some(_) => Ok(()),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        let vertex = Self::changed(part, leaves).unwrap_or(0);
        msg!("tree-nim-move", vertex = self.names[vertex], size = part[vertex], left = leaves[0][vertex])
    }

    fn move_forms(&self) -> Text {
        msg!("forms-tree-nim")
    }

    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        if text.contains('-') && text.contains('=') {
            return Some(self.read_parts(text).map(Leaves::from));
        }
        let (name, left) = around(text, '=')?;
        let (&[name], &[left]) = (&name[..], &left[..]) else { return None };
        let vertex = self.names.binary_search(&name).map_err(|_| msg!("tree-nim-no-vertex", vertex = name));
        Some(vertex.map(|vertex| whole(lowered(part, vertex, left))))
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        Self::changed(part, leaves).map(|vertex| format!("{}={}", self.names[vertex], leaves[0][vertex]))
    }
}

impl Handles for TreeNim {
    fn handles(&self, _part: &Part) -> Vec<Text> {
        self.names.iter().map(|&vertex| msg!("tree-nim-vertex", vertex)).collect()
    }

    fn picks<'a>(&'a self, part: &Part, vertex: usize) -> Options<'a> {
        let size = if self.is_open(part, vertex) { part[vertex] } else { 0 };
        let part = part.clone();
        Box::new((0..size).rev().map(move |left| whole(lowered(&part, vertex, left))))
    }
}
