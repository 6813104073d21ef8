//! The value of a Hackenbush graph, by the fusion and colon principles.
//!
//! Fusing each cycle turns its edges into loops, worth 1 each, and leaves a tree of bridges.

use crate::games::graphs::edges::Indexed;

/// The ground is the least vertex.
pub const GROUND: usize = 0;

pub struct Fused {
    /// The vertices that hang from the ground, each before all that hang from it.
    pub order: Vec<usize>,
    /// The vertex that each is fused into, which is the one nearest the ground.
    pub head: Vec<usize>,
    /// For a head above the ground: the bridge beneath it, and the head at the bridge's other end.
    pub bridge: Vec<Option<(usize, usize)>>,
    /// For a head: how many edges were fused into it.
    pub loops: Vec<u64>,
    /// For a head: the value of all that stands on it.
    pub value: Vec<u64>,
}

impl Fused {
    pub fn new(graph: &Indexed, without: Option<usize>) -> Self {
        let count = graph.names.len();
        let (order, parent, is_bridged) = find_bridges(graph, without);
        let (mut head, mut bridge) = (vec![usize::MAX; count], vec![None; count]);
        for &vertex in &order {
            head[vertex] = match parent[vertex] {
                Some((below, _)) if !is_bridged[vertex] => head[below],
                Some((below, edge)) => {
                    bridge[vertex] = Some((edge, head[below]));
                    vertex
                }
                None => vertex,
            };
        }
        let mut loops = vec![0; count];
        for (edge, &(one, other)) in graph.edges.iter().enumerate() {
            if Some(edge) != without && head[one] == head[other] && head[one] != usize::MAX {
                loops[head[one]] += 1;
            }
        }
        let mut value: Vec<u64> = loops.iter().map(|loops| loops % 2).collect();
        for &vertex in order.iter().rev() {
            if let Some((_, below)) = bridge[vertex] {
                value[below] ^= value[vertex] + 1;
            }
        }
        Self { order, head, bridge, loops, value }
    }

    /// The bridges whose cutting leaves `target`. Each head passes up the value that its branch would need.
    pub fn bridges_worth(&self, target: u64) -> Vec<usize> {
        let (mut needed, mut cuts) = (vec![None; self.head.len()], Vec::new());
        needed[GROUND] = Some(target);
        for &vertex in &self.order {
            let Some((edge, below)) = self.bridge[vertex] else { continue };
            match needed[below].map(|needed| needed ^ self.value[below] ^ (self.value[vertex] + 1)) {
                Some(0) => cuts.push(edge),
                branch => needed[vertex] = branch.map(|branch| branch - 1),
            }
        }
        cuts
    }
}

type Parents = Vec<Option<(usize, usize)>>;

/// Tarjan's method, with its own stack. Returns the depth-first order, each vertex's parent and the edge to it,
/// and whether that edge is a bridge.
fn find_bridges(graph: &Indexed, without: Option<usize>) -> (Vec<usize>, Parents, Vec<bool>) {
    let count = graph.names.len();
    let (mut order, mut parent, mut rank) = (vec![GROUND], vec![None; count], vec![usize::MAX; count]);
    rank[GROUND] = 0;
    let mut lowest = rank.clone();
    let mut stack = vec![(GROUND, graph.adjacent[GROUND].iter())];
    while let Some((vertex, onward)) = stack.last_mut() {
        let vertex = *vertex;
        match onward.next() {
            Some(&(_, edge)) if Some(edge) == without || parent[vertex].is_some_and(|(_, up)| up == edge) => {}
            Some(&(next, edge)) if rank[next] == usize::MAX => {
                (rank[next], lowest[next], parent[next]) = (order.len(), order.len(), Some((vertex, edge)));
                order.push(next);
                stack.push((next, graph.adjacent[next].iter()));
            }
            Some(&(next, _)) => lowest[vertex] = lowest[vertex].min(rank[next]),
            None => {
                stack.pop();
                if let Some((below, _)) = parent[vertex] {
                    lowest[below] = lowest[below].min(lowest[vertex]);
                }
            }
        }
    }
    (order, parent, lowest.iter().zip(&rank).map(|(lowest, rank)| lowest == rank).collect())
}
