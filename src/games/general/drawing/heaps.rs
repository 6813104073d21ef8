//! Numbers as heaps of stones.

use itertools::Itertools;

use super::changes::{self, Change};
use super::scene::Scene;
use crate::explain::{Picture, Piece};
use crate::rules::fields::{FieldType, Value};

/// A negative number is no heap.
pub fn heap(size: i64, left: i64, most: i64) -> Picture {
    let Ok(size) = u64::try_from(size) else { return Picture::Nothing };
    Picture::changing_heap(size, left.max(0) as u64, most.max(0) as u64)
}

/// A row for each heap, and blank ones for those that a move may add.
pub fn list(scene: &Scene<'_>, place: usize, sizes: &[i64]) -> Vec<Piece> {
    let field = &scene.fields[place];
    let lists = scene.outcomes(place).filter_map(|value| if let Value::List(list) = value { Some(list) } else { None });
    let lists = lists.collect_vec();
    let most = lists.iter().copied().flatten().copied().max().unwrap_or(0);
    let Value::List(after) = &scene.after[place] else { return Vec::new() };

    let changes = match field.kind {
        FieldType::Multiset => changes::in_any_order(sizes, after),
        _ => changes::in_order(sizes, after),
    };
    let mut indexes = 0..;
    let mut piece = |change: &Change<'_, i64>| {
        let (size, left) = change.clone().left_and_right();
        let index = size.and_then(|_| indexes.next());
        Piece {
            label: index.map(|index| format!("{}[{index}]", field.name)).unwrap_or_default(),
            caption: size.unwrap_or(&0).to_string(),
            selected: size != left,
            ..Piece::unlabelled(heap(size.copied().unwrap_or(0), left.copied().unwrap_or(0), most))
        }
    };

    let rows = lists.iter().map(|list| list.len()).max().unwrap_or(0);
    changes.iter().map(&mut piece).pad_using(rows, |_| Piece::unlabelled(heap(0, 0, most))).collect()
}
