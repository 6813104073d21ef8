//! A field's value as a script sees it, and back.

use itertools::Itertools;
use rhai::{Array, Dynamic};

use crate::rules::fields::{Field, FieldType, Graph, MOST_ITEMS, Packer, Unpacker, Value};
use crate::text::{Fallible, Text, typed};

fn list<T>(items: &[T], convert: impl Fn(&T) -> Dynamic) -> Dynamic {
    items.iter().map(convert).collect::<Array>().into()
}

/// Text is a list of characters, and a graph is its adjacency lists.
pub fn script_value(value: &Value) -> Dynamic {
    let numbers = |numbers: &Vec<i64>| list(numbers, |&number| number.into());
    let letters = |letters: &Vec<char>| list(letters, |&letter| letter.into());

    match value {
        Value::Int(number) => (*number).into(),
        Value::List(items) => numbers(items),
        Value::Rows(rows) => list(rows, numbers),
        Value::Text(text) => letters(text),
        Value::Words(words) => list(words, letters),
        Value::Graph(graph) => list(&graph.adjacency(), |targets| list(targets, |&to| (to as i64).into())),
    }
}

/// The next field of a part. The commonest types are spared the way through [`Value`].
pub fn unpack(kind: FieldType, unpacker: &mut Unpacker<'_>) -> Dynamic {
    match kind {
        FieldType::Int => unpacker.int().into(),
        FieldType::List | FieldType::Multiset => Dynamic::from_array(unpacker.each(|item| item.int().into())),
        FieldType::Text => Dynamic::from_array(unpacker.each(|item| item.letter().into())),
        _ => script_value(&unpacker.value(kind)),
    }
}

/// Packs what [`field_value`] gives, and for the commonest types does so without it.
pub fn pack(field: &Field, found: &Dynamic, packer: &mut Packer) -> Fallible<()> {
    let list_of = |is_item: fn(&Dynamic) -> bool| {
        found.as_array_ref().ok().filter(|items| items.len() <= MOST_ITEMS && items.iter().all(is_item))
    };

    if field.kind == FieldType::Int {
        packer.int(number(found)?);
    } else if field.kind == FieldType::List
        && let Some(numbers) = list_of(Dynamic::is_int)
    {
        packer.each(&numbers, |packer, number| packer.int(number.as_int().unwrap_or_default()));
    } else if field.kind == FieldType::Text
        && let Some(letters) = list_of(Dynamic::is_char)
    {
        packer.each(&letters, |packer, letter| packer.letter(letter.as_char().unwrap_or_default()));
    } else {
        packer.value(&field_value(field, found)?);
    }
    Ok(())
}

/// What a script gave, for a message.
pub fn shown(found: &Dynamic) -> Text {
    if found.is_unit() { msg!("script-kind-nothing") } else { typed::excerpt(&format!("{found:?}")) }
}

pub fn field_value(field: &Field, found: &Dynamic) -> Fallible<Value> {
    let value = match field.kind {
        FieldType::Int => Value::Int(number(found)?),
        FieldType::List | FieldType::Multiset => Value::List(items(found, number)?),
        FieldType::Rows => Value::Rows(items(found, |row| items(row, number))?),
        FieldType::Text => Value::Text(text(found)?),
        FieldType::Words | FieldType::Grid => Value::Words(items(found, text)?),
        FieldType::Tree | FieldType::Graph | FieldType::Digraph => {
            let lists = items(found, |targets| items(targets, number))?;
            Value::Graph(graph(&lists, field.kind == FieldType::Digraph)?)
        }
    };
    field.settle(value)
}

fn misfit(found: &Dynamic, wanted: Text) -> Text {
    msg!("script-misfit", found = shown(found), wanted).then_maybe(found.is_unit().then(|| msg!("habit-in-place")))
}

fn number(found: &Dynamic) -> Fallible<i64> {
    found.as_int().map_err(|_| misfit(found, msg!("script-kind-number")))
}

fn items<T>(found: &Dynamic, convert: impl Fn(&Dynamic) -> Fallible<T>) -> Fallible<Vec<T>> {
    let list = found.as_array_ref().map_err(|_| misfit(found, msg!("script-kind-list")))?;

    let mut items = Vec::with_capacity(list.len());
    for (index, item) in list.iter().enumerate() {
        items.push(convert(item).map_err(|reason| msg!("in-item", index, reason))?);
    }
    Ok(items)
}

fn text(found: &Dynamic) -> Fallible<Vec<char>> {
    if let Ok(string) = found.as_immutable_string_ref() {
        return Ok(string.chars().collect());
    }
    if !found.is_array() {
        return Err(misfit(found, msg!("script-kind-text")));
    }
    items(found, letter)
}

/// `"1"` will do for `'1'`, as it does in a comparison.
fn letter(found: &Dynamic) -> Fallible<char> {
    let of_string = || found.as_immutable_string_ref().ok()?.chars().exactly_one().ok();
    found.as_char().ok().or_else(of_string).ok_or_else(|| misfit(found, msg!("script-kind-letter")))
}

fn graph(lists: &[Vec<i64>], is_directed: bool) -> Fallible<Graph> {
    let mut arcs = Vec::new();
    for (from, targets) in lists.iter().enumerate() {
        for &to in targets {
            arcs.push((from, usize::try_from(to).map_err(|_| msg!("field-vertex-zero"))?));
        }
    }

    let vertices = lists.len().saturating_sub(1);
    if is_directed {
        return Ok(Graph::new(vertices, arcs, true));
    }

    let counts = arcs.iter().copied().counts();
    match arcs.iter().find(|&&(from, to)| counts[&(from, to)] > counts.get(&(to, from)).copied().unwrap_or(0)) {
        Some(&(from, to)) => Err(msg!("script-edge-one-way", from, to)),
        None => Ok(Graph::new(vertices, arcs.into_iter().filter(|(from, to)| from <= to), false)),
    }
}
