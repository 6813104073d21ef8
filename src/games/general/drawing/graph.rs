//! Trees and graphs, with the fields that stand on their vertices.

use std::sync::Arc;

use super::scene::Scene;
use crate::explain::{Diagram, EdgeKind, EdgeLook, GraphPicture};
use crate::rules::fields::{Graph, Tie, Value};
use crate::text::Tone;

pub fn diagram(graph: &Graph) -> Arc<Diagram> {
    let mut successors = vec![Vec::new(); graph.vertices];
    for &(from, to) in &graph.edges {
        successors[from - 1].push(to - 1);
    }
    let kind = if graph.is_directed { EdgeKind::Directed } else { EdgeKind::Undirected };
    Arc::new(Diagram::new((1..=graph.vertices as u64).collect(), successors, kind))
}

/// The text of each item.
fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::List(numbers) => numbers.iter().map(i64::to_string).collect(),
        Value::Text(letters) => letters.iter().map(char::to_string).collect(),
        Value::Rows(rows) => rows.iter().flatten().map(i64::to_string).collect(),
        Value::Words(words) => words.iter().flatten().map(char::to_string).collect(),
        Value::Int(_) | Value::Graph(_) => Vec::new(),
    }
}

pub fn picture(scene: &Scene<'_>, place: usize, graph: &Graph, known: Arc<Diagram>) -> GraphPicture {
    let Value::Graph(after) = &scene.after[place] else { return GraphPicture::of(known) };
    let only_loses_edges =
        after.vertices == graph.vertices && after.edges.iter().all(|edge| graph.edges.binary_search(edge).is_ok());
    let is_redrawn = !only_loses_edges && after.vertices > 0;
    let mut picture = GraphPicture::of(if is_redrawn { diagram(after) } else { known });
    let vertices = picture.diagram.names.len();

    for &(from, to) in graph.edges.iter().filter(|edge| only_loses_edges && after.edges.binary_search(edge).is_err()) {
        picture.mark_edge((from - 1, to - 1), EdgeLook::Cut);
    }
    for covering in (0..scene.fields.len()).filter(|&other| Tie::of(scene.fields, other) == Some(Tie::Covers(place))) {
        let [old, new] = [&scene.before, &scene.after].map(|values| texts(&values[covering]));
        for (vertex, text) in new.iter().enumerate().take(vertices) {
            picture.annotate(vertex, text, if old.get(vertex) == Some(text) { Tone::Strong } else { Tone::Lit });
        }
    }
    for (token, has_moved) in
        scene.tokens_on(place).into_iter().filter(|(token, _)| (1..=vertices as i64).contains(&token.column))
    {
        let vertex = token.column as usize - 1;
        picture.annotate(vertex, format!("@{}", token.name), if has_moved { Tone::Lit } else { Tone::Accent });
        if has_moved {
            picture.point_at(vertex);
        }
    }
    picture
}
