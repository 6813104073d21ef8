//! A move as a person sees it: under its name, or by what it changes.

use itertools::Itertools;

use super::rules::GeneralRules;
use crate::rules::fields::{Field, FieldType, Value, mover_of};
use crate::rules::{Leaves, Notation, Part, Rules};
use crate::text::{Lang, Text, typed};
use crate::theory::Budget;

/// A list with more changes than this is written whole.
const MOST_CHANGED_ITEMS: usize = 2;
/// A text no longer than this is written whole, which is easier to read than an index.
const SHORT_TEXT: usize = 12;
pub const PASS: &str = "pass";

/// One thing that a move changes: `l`, `a[2]` or `g[0][1]`, with what it held and holds.
pub struct Change {
    pub place: String,
    pub before: Value,
    pub after: Value,
}

/// Its items, or `None` for a value that has none to index.
pub fn items_of(value: &Value) -> Option<Vec<Value>> {
    match value {
        Value::List(numbers) => Some(numbers.iter().copied().map(Value::Int).collect()),
        Value::Rows(rows) => Some(rows.iter().cloned().map(Value::List).collect()),
        Value::Words(words) => Some(words.iter().cloned().map(Value::Text).collect()),
        Value::Text(letters) => Some(letters.iter().map(|&letter| Value::Text(vec![letter])).collect()),
        Value::Int(_) | Value::Graph(_) => None,
    }
}

fn changes_in(place: String, before: Value, after: Value, splits_text: bool) -> Vec<Change> {
    if before == after {
        return Vec::new();
    }

    let is_whole =
        matches!(&after, Value::Text(letters) if letters.len() == 1 || (letters.len() <= SHORT_TEXT && !splits_text));
    if let (false, Some(old), Some(new)) = (is_whole, items_of(&before), items_of(&after))
        && old.len() == new.len()
    {
        let pairs = old.into_iter().zip(new).enumerate();
        let within = pairs.flat_map(|(index, (old, new))| changes_in(format!("{place}[{index}]"), old, new, true));
        let within = within.collect_vec();
        if within.len() <= MOST_CHANGED_ITEMS {
            return within;
        }
    }
    vec![Change { place, before, after }]
}

/// For a graph that only loses edges, which are hard to spot by comparing two lists.
fn lost_edges(place: &str, before: &Value, after: &Value) -> Option<Text> {
    let (Value::Graph(before), Value::Graph(after)) = (before, after) else { return None };
    let mut lost = before.edges.clone();
    for edge in &after.edges {
        lost.remove(lost.iter().position(|other| other == edge)?);
    }

    let edges = lost.iter().map(|(from, to)| format!("{from}-{to}")).join(", ");
    (before.vertices == after.vertices).then(|| msg!("general-edges-lost", place, edges = typed::excerpt(&edges)))
}

impl GeneralRules {
    pub fn changes(&self, part: &Part, left: &Part) -> Vec<Change> {
        let fields = self.program.state.iter().zip(self.state(part)).zip(self.state(left));
        let changes = |((field, before), after): ((&Field, Value), Value)| match field.kind {
            // Its items move as it is sorted, so an index would not say which one changed.
            FieldType::Multiset if before != after => {
                vec![Change { place: field.name.clone(), before, after }]
            }
            _ => changes_in(field.name.clone(), before, after, false),
        };
        fields.flat_map(changes).collect()
    }

    fn keeps_turn(&self, part: &Part, left: &Part) -> bool {
        self.mover(part) == Some(mover_of(left))
    }

    /// The move as it is typed.
    pub fn label(&self, part: &Part, leaves: &Leaves) -> String {
        let choices = self.choices(part, &Budget::default());
        let choice = choices.find(leaves);
        if let Some(name) = choice.and_then(|choice| choices.own_name(choice, Lang::En)) {
            return name.to_owned();
        }
        let [left] = &leaves[..] else { return leaves.iter().map(|left| self.write_part(left)).join(" | ") };

        let mut words =
            self.changes(part, left).iter().map(|change| format!("{}={}", change.place, change.after)).collect_vec();
        if words.is_empty() {
            words.push(PASS.to_owned());
        }
        words.extend(self.keeps_turn(part, left).then(|| format!("turn={}", mover_of(left) as u8)));
        words.extend(choice.filter(|choice| choice.has_twin).map(|choice| format!("gain={}", choice.gain)));
        words.join(" ")
    }

    /// The move in words.
    pub fn words(&self, part: &Part, leaves: &Leaves) -> Text {
        let choices = self.choices(part, &Budget::default());
        let choice = choices.find(leaves);
        // A lone letter may be a full stop.
        let excerpt = |value: &Value| match value {
            Value::Text(letters) if letters.len() == 1 => format!("{:?}", letters[0]).into(),
            other => typed::excerpt(&other.to_string()),
        };

        let mut sentences = Vec::new();
        sentences.extend(choice.and_then(|choice| choice.names.first()).map(|name| msg!("general-named", name)));
        if let [left] = &leaves[..] {
            for Change { place, before, after } in self.changes(part, left) {
                let whole =
                    || msg!("general-change", place = &place, before = excerpt(&before), after = excerpt(&after));
                sentences.push(lost_edges(&place, &before, &after).unwrap_or_else(whole));
            }
        } else {
            sentences.push(msg!(
                "rule-move",
                part = typed::excerpt(&self.write_part(part)),
                left = self.write_leaves(leaves)
            ));
        }
        if sentences.is_empty() {
            sentences.push(msg!("general-pass"));
        }

        let gain = choice.map(|choice| choice.gain).filter(|_| self.play().has_score());
        sentences.extend(gain.map(|gain| msg!("general-gain", gain = gain.to_string())));
        sentences.extend(self.keeps_turn(part, &leaves[0]).then(|| msg!("general-moves-again")));
        Text::Sentences(sentences)
    }
}
