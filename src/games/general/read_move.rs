//! Finds the move that a typed text means: by its name, by what it changes, or by the position that it leaves.

use std::cmp::Reverse;

use itertools::Itertools;

use super::choices::{Choice, Choices, spellings, tight};
use super::labels::{Change, items_of};
use super::rules::GeneralRules;
use crate::rules::fields::{
    Field, FieldType, Start, Value, mover_of, place_of, read_position, signed_number, split_outside,
};
use crate::rules::{Leaves, Part};
use crate::text::{Fallible, Lang, Text, typed};
use crate::theory::Budget;

const MOST_NAMED_MOVES: usize = 6;

/// What the text says of the position after the move.
#[derive(Default)]
struct Claims {
    /// A field's place among all the fields, the indexes within it, and the value there.
    values: Vec<(usize, Vec<usize>, Value)>,
    turn: Option<i64>,
    gain: Option<i64>,
}

impl GeneralRules {
    pub fn find_move(&self, part: &Part, text: &str) -> Fallible<Leaves> {
        let choices = self.choices(part, &Budget::default());
        let label = |choice: &Choice| self.label(part, &choice.leaves);

        let (mut meant, unreadable) = match self.called(part, &choices, text) {
            called if !called.is_empty() => (called, None),
            _ => match self.described(part, &choices, text) {
                Ok(described) => (described, None),
                Err(reason) => (Vec::new(), Some(reason).filter(|_| text.contains('='))),
            },
        };
        if meant.is_empty() {
            meant = choices.moves.iter().filter(|choice| self.is_loosely(part, choice, text)).collect();
        }

        match (&meant[..], &choices.fault) {
            ([only], _) => Ok(only.leaves.clone()),
            ([first, second, ..], _) => {
                Err(msg!("general-move-ambiguous", first = label(first), second = label(second)))
            }
            ([], Some(fault)) => Err(fault.clone().into()),
            ([], None) if choices.moves.is_empty() => Err(msg!("play-has-stopped")),
            ([], None) => {
                let illegal = msg!("minimax-illegal", moves = self.nearest_moves(part, &choices, text));
                Err(unreadable.map_or(illegal.clone(), |reason| reason.then(illegal)))
            }
        }
    }

    /// A few legal moves in words, those that share the most numbers with the text first.
    fn nearest_moves(&self, part: &Part, choices: &Choices, text: &str) -> Text {
        let typed = words_of(text);
        let labelled = choices.moves.iter().map(|choice| (self.label(part, &choice.leaves), choice));
        let by_nearness = labelled.sorted_by_cached_key(|(label, _)| Reverse(shared_numbers(label, &typed)));
        let nearest = by_nearness.take(MOST_NAMED_MOVES).collect_vec();

        let english = nearest.iter().map(|(label, _)| label).join("  |  ");
        let chinese =
            nearest.iter().map(|(label, choice)| choices.own_name(choice, Lang::Zh).unwrap_or(label)).join("  |  ");
        Text::Bilingual(english.into(), chinese.into())
    }

    /// The moves that have the text as their label or name. Letter case counts only where it tells two apart.
    fn called<'a>(&self, part: &Part, choices: &'a Choices, text: &str) -> Vec<&'a Choice> {
        let text = tight(text);
        let labels = choices.moves.iter().map(|choice| tight(&self.label(part, &choice.leaves))).collect_vec();
        let having = |is_same: &dyn Fn(&str) -> bool| {
            let has_it = |(choice, label): &(&Choice, &String)| {
                is_same(label) || choice.names.iter().flat_map(spellings).any(|name| is_same(&tight(name)))
            };
            choices.moves.iter().zip(&labels).filter(has_it).map(|(choice, _)| choice).collect_vec()
        };

        let exact = having(&|name| name == text && !name.is_empty());
        if exact.is_empty() { having(&|name| name.eq_ignore_ascii_case(&text) && !name.is_empty()) } else { exact }
    }

    /// Whether the text is a move's name with other punctuation, or says what it does to one number as for a heap.
    fn is_loosely(&self, part: &Part, choice: &Choice, text: &str) -> bool {
        if choice.names.iter().flat_map(spellings).any(|name| words_of(name) == words_of(text)) {
            return true;
        }

        let [left] = &choice.leaves[..] else { return false };
        let (changes, text) = (self.changes(part, left), tight(text).replace("->", ">"));
        let field_of = |change: &Change| change.place.split('[').next().map(str::to_owned);
        changes.iter().any(|change| {
            let Change { place, before: Value::Int(before), after: Value::Int(after) } = change else { return false };
            // Where several items change, as in a list that is sorted again, no one of them is the move.
            let is_alone = changes.iter().filter(|other| field_of(other) == field_of(change)).count() == 1;
            let taken = i128::from(*before) - i128::from(*after);
            is_alone && (text == format!("{place}>{after}") || text == format!("{place}-{taken}"))
        })
    }

    /// The moves that fit what the text says. If several do, those that change nothing else.
    fn described<'a>(&self, part: &Part, choices: &'a Choices, text: &str) -> Fallible<Vec<&'a Choice>> {
        let pieces: Vec<Claims> = split_outside(text, '|').into_iter().map(|piece| self.claims(piece)).try_collect()?;
        let [claims] = &pieces[..] else {
            return Ok(choices.moves.iter().filter(|choice| self.leaves_all(choice, &pieces)).collect());
        };

        // What holds already says nothing of a move, unless it is the whole position that a pass leaves.
        let is_news = |choice: &Choice| {
            !self.holds(claims, part) || claims.gain.is_some() || self.state(&choice.leaves[0]) == self.state(part)
        };
        let fits = |choice: &&Choice| {
            let [left] = &choice.leaves[..] else { return false };
            self.holds(claims, left) && claims.gain.is_none_or(|gain| gain == choice.gain) && is_news(choice)
        };
        let fitting = choices.moves.iter().filter(fits).collect_vec();

        let fields = self.program.fields();
        let is_claimed = |place: &str| {
            let written = |(field, indexes, _): &(usize, Vec<usize>, Value)| {
                format!("{}{}", fields[*field].name, indexes.iter().map(|index| format!("[{index}]")).join(""))
            };
            claims.values.iter().map(written).any(|claimed| place == claimed || place.starts_with(&(claimed + "[")))
        };
        let is_all_said =
            |choice: &&Choice| self.changes(part, &choice.leaves[0]).iter().all(|change| is_claimed(&change.place));
        let plain = fitting.iter().copied().filter(is_all_said).collect_vec();
        Ok(if plain.is_empty() { fitting } else { plain })
    }

    /// Whether each part that the move leaves fits one of the pieces, in any order.
    fn leaves_all(&self, choice: &Choice, pieces: &[Claims]) -> bool {
        let mut left = choice.leaves.to_vec();
        let mut take = |claims: &Claims| {
            left.iter().position(|part| self.holds(claims, part)).map(|place| left.swap_remove(place)).is_some()
        };
        choice.leaves.len() == pieces.len() && pieces.iter().all(&mut take)
    }

    fn holds(&self, claims: &Claims, part: &Part) -> bool {
        let values = [self.given.clone(), self.state(part)].concat();
        let item = |value: Value, &index: &usize| items_of(&value)?.into_iter().nth(index);
        let is_so = |(field, indexes, value): &(usize, Vec<usize>, Value)| {
            indexes.iter().try_fold(values[*field].clone(), item).as_ref() == Some(value)
        };

        let is_its_turn = |turn| !self.program.kind.has_sides || turn == mover_of(part) as i64;
        claims.values.iter().all(is_so) && claims.turn.is_none_or(is_its_turn)
    }

    /// Words such as `a[2]=3` and `gain=5` are read here, and the rest as a position with fields left out.
    fn claims(&self, text: &str) -> Fallible<Claims> {
        let fields = self.program.fields();
        let text = text.chars().map(typed::fold_char).collect::<String>().split('=').map(str::trim).join("=");
        let mut claims = Claims::default();
        let mut rest = Vec::new();

        for word in split_outside(&text, ' ') {
            match word.split_once('=') {
                Some(("gain", gain)) if fields.iter().all(|field| field.name != "gain") => {
                    claims.gain = Some(signed_number(gain)?);
                }
                Some((place, value)) if place.ends_with(']') => claims.values.push(item_claim(&fields, place, value)?),
                _ => rest.push(word),
            }
        }

        // A bare value is for the first field of the state.
        let mut readable = fields.clone();
        for field in readable.iter_mut().skip(self.given.len() + 1).filter(|field| field.start.is_none()) {
            field.start = Some(Start::Value(Value::Int(0)));
        }
        readable[self.given.len()].start = None;
        let typed = read_position(&readable, &self.given, &rest.join(" "))?;

        claims.turn = typed.turn.map(|turn| turn as i64);
        let state = typed.values.into_iter().enumerate().skip(self.given.len());
        claims.values.extend(state.filter_map(|(field, value)| Some((field, Vec::new(), value?))));
        if claims.values.is_empty() && claims.gain.is_none() { Err(Text::default()) } else { Ok(claims) }
    }
}

/// Reads `a[2]` or `g[0][1]`, and the value that it is said to have.
fn item_claim(fields: &[Field], place: &str, value: &str) -> Fallible<(usize, Vec<usize>, Value)> {
    let (name, indexes) = place.split_once('[').unwrap_or((place, ""));
    let field = place_of(fields, name)?;
    let indexes: Vec<usize> =
        typed::words(indexes).map(|word| typed::number(word).map(|index| index as usize)).try_collect()?;

    let kind = match fields[field].kind {
        kind if kind.has_letters() => FieldType::Text,
        FieldType::Rows if indexes.len() == 1 => FieldType::List,
        _ => FieldType::Int,
    };
    Ok((field, indexes, Field::new(place, kind).read_typed(value)?))
}

/// Runs of digits and runs of all else, whatever commas, brackets and spaces stood between them.
fn words_of(name: &str) -> Vec<String> {
    let (mut words, mut last): (Vec<String>, char) = (Vec::new(), ' ');
    for mut letter in typed::fold(name).chars() {
        // After a digit a dash joins two numbers, and elsewhere it is a sign.
        if ",()[]、".contains(letter) || (letter == '-' && last.is_ascii_digit()) {
            letter = ' ';
        }
        match words.last_mut() {
            _ if letter == ' ' => {}
            Some(word) if last != ' ' && last.is_ascii_digit() == letter.is_ascii_digit() => word.push(letter),
            _ => words.push(letter.to_string()),
        }
        last = letter;
    }
    words
}

/// How many of a label's numbers are among the typed words.
fn shared_numbers(label: &str, typed: &[String]) -> usize {
    words_of(label).iter().filter(|word| word.starts_with(|c: char| c.is_ascii_digit()) && typed.contains(word)).count()
}
