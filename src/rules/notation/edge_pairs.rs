//! Edges as bare pairs `u v`, perhaps after the counts `n m`, or after the `n` of a tree.

use std::collections::HashSet;

use itertools::Itertools;

use crate::text::{Fallible, typed};

pub type Edge = (u64, u64);

pub fn read_vertex(word: &str) -> Fallible<u64> {
    typed::number(word).map_err(|_| msg!("graph-form", word = typed::excerpt(word)))
}

pub fn read_pairs(text: &str, has_direction: bool, forbids_cycles: bool) -> Fallible<Vec<Edge>> {
    let numbers: Vec<u64> = typed::words(text).map(read_vertex).try_collect()?;
    if numbers.is_empty() {
        return Ok(Vec::new());
    }
    ensure_grouped_in_pairs(text)?;

    let pairs = |numbers: &[u64]| numbers.iter().copied().tuples().collect::<Vec<Edge>>();
    if numbers.len() % 2 == 1 {
        let (vertices, edges) = (numbers[0], pairs(&numbers[1..]));
        let is_tree_size = !edges.is_empty() && vertices == edges.len() as u64 + 1 && fits(vertices, &edges);
        return if is_tree_size { Ok(edges) } else { Err(msg!("graph-odd-count", count = numbers.len())) };
    }
    let mut edges = pairs(&numbers);
    if is_counts(edges[0], &edges[1..], has_direction, forbids_cycles)? {
        edges.remove(0);
    }
    Ok(edges)
}

/// Where lines, brackets or commas group the numbers, a group of another size is a weighted edge or a list of
/// neighbours, which would quietly be read as other edges.
fn ensure_grouped_in_pairs(text: &str) -> Fallible<()> {
    let size = |group: &str| typed::words(group).count();
    let mut groups =
        text.split(['\n', ';', '(', ')', '[', ']', '{', '}']).filter(|group| size(group) > 0).collect_vec();
    if let [line] = groups[..] {
        let split_at = |sign: char| line.split(sign).filter(|group| size(group) > 0).collect_vec();
        let grouped = [',', ' ']
            .map(split_at)
            .into_iter()
            .find(|groups| groups.len() > 1 && groups[1..].iter().all(|group| size(group) > 1));
        groups = grouped.unwrap_or_default();
    }
    let is_odd_one = |&(index, group): &(usize, &str)| size(group) != 2 && (index, size(group)) != (0, 1);
    let empty_list = text.contains("[]").then_some("[]");
    match groups.into_iter().enumerate().find(is_odd_one).map(|(_, group)| group).or(empty_list) {
        Some(group) => Err(msg!("graph-not-pair", group = typed::excerpt(group.trim()))),
        None => Ok(()),
    }
}

fn ends(edges: &[Edge]) -> impl Iterator<Item = u64> {
    edges.iter().flat_map(|&(from, to)| [from, to])
}

/// Whether so many vertices, from 0 or from 1, hold all the edges.
fn fits(vertices: u64, edges: &[Edge]) -> bool {
    ends(edges).all(|end| end < vertices) || ends(edges).all(|end| (1..=vertices).contains(&end))
}

/// Whether the first pair is the counts of the vertices and of the edges that follow, and not itself an edge.
fn is_counts((vertices, count): Edge, rest: &[Edge], has_direction: bool, forbids_cycles: bool) -> Fallible<bool> {
    if rest.is_empty() || !fits(vertices, rest) {
        return Ok(false);
    }
    if count != rest.len() as u64 {
        // As an edge, it would skip a vertex.
        let is_miscounted = count > vertices.saturating_add(1);
        return if is_miscounted {
            Err(msg!("graph-miscounted", vertices, count, found = rest.len()))
        } else {
            Ok(false)
        };
    }

    let is_from_zero = ends(rest).contains(&0);
    let is_repeat = rest.contains(&(vertices, count)) || (!has_direction && rest.contains(&(count, vertices)));
    let is_no_edge = is_from_zero
        || count >= vertices
        || is_repeat
        || (forbids_cycles && has_path(count, vertices, rest, has_direction));
    if is_no_edge { Ok(true) } else { Err(msg!("graph-counts-or-edge", vertices, count)) }
}

fn has_path(start: u64, goal: u64, edges: &[Edge], has_direction: bool) -> bool {
    let backwards = edges.iter().filter(|_| !has_direction).map(|&(from, to)| (to, from));
    let targets = edges.iter().copied().chain(backwards).into_group_map();
    let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
    while let Some(vertex) = waiting.pop() {
        waiting.extend(targets.get(&vertex).into_iter().flatten().filter(|&&next| seen.insert(next)));
    }
    seen.contains(&goal)
}
