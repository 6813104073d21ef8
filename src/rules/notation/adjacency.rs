//! Edges as adjacency lists: `1: 2 3; 2: 3`.

use std::collections::HashMap;

use itertools::Itertools;

use super::edge_pairs::{Edge, read_vertex};
use crate::text::{Fallible, typed};

/// The edges, and the vertices that head a list. A list runs up to the next head.
pub fn read_lists(text: &str, has_direction: bool) -> Fallible<(Vec<Edge>, Vec<u64>)> {
    let tight = text.split(':').map(str::trim).join(": ");
    let (mut edges, mut heads) = (Vec::new(), Vec::new());
    for word in typed::words(&tight) {
        match (word.strip_suffix(':'), heads.last()) {
            (Some(""), _) | (None, None) => return Err(msg!("graph-list-form", word = typed::excerpt(word))),
            (Some(head), _) => heads.push(read_vertex(head)?),
            (None, Some(&from)) => edges.push((from, read_vertex(word)?)),
        }
    }
    Ok((if has_direction { edges } else { without_mirror_images(edges)? }, heads))
}

/// An edge with no direction may be listed at both its ends, and is still one edge.
fn without_mirror_images(listed: Vec<Edge>) -> Fallible<Vec<Edge>> {
    let mut counts: HashMap<Edge, usize> = HashMap::new();
    let mut edges = Vec::new();
    for (from, to) in listed {
        let mirrored = counts.get(&(to, from)).copied().unwrap_or(0);
        if from == to && mirrored > 0 {
            return Err(msg!("graph-loop-twice", vertex = from));
        }
        let count = counts.entry((from, to)).or_default();
        *count += 1;
        if *count > mirrored {
            edges.push((from, to));
        }
    }
    Ok(edges)
}
