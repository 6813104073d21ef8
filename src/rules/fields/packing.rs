//! Packs fields into a [`Part`], a byte for each small number, so that a search can keep millions of positions.
//!
//! The first byte is whose turn it is. Whatever follows the last field is ignored.

use super::field::{Field, FieldType};
use super::value::{Graph, Value};
use crate::rules::{Part, Player};

/// A byte holds seven bits of a number, and this one if more follow.
const MORE: u64 = 0x80;

pub fn mover_of(part: &Part) -> Player {
    Player::BOTH[(part[0] & 1) as usize]
}

pub fn set_mover(part: &mut Part, mover: Player) {
    part[0] = part[0] & !1 | mover as u64;
}

pub struct Packer {
    part: Part,
    bytes: usize,
}

impl Packer {
    pub fn new(mover: Player) -> Self {
        Self { part: Part::from_slice(&[mover as u64]), bytes: 1 }
    }

    pub fn pack(values: &[Value], mover: Player) -> Part {
        let mut packer = Self::new(mover);
        values.iter().for_each(|value| packer.value(value));
        packer.finish()
    }

    pub fn finish(self) -> Part {
        self.part
    }

    fn byte(&mut self, byte: u64) {
        let (word, place) = (self.bytes / 8, self.bytes % 8);
        if place == 0 {
            self.part.push(0);
        }
        self.part[word] |= byte << (8 * place);
        self.bytes += 1;
    }

    fn unsigned(&mut self, mut number: u64) {
        while number >= MORE {
            self.byte((number % MORE) | MORE);
            number /= MORE;
        }
        self.byte(number);
    }

    pub fn length(&mut self, length: usize) {
        self.unsigned(length as u64);
    }

    /// The sign goes in the lowest bit, so that -1 is as short as 1.
    pub fn int(&mut self, number: i64) {
        self.unsigned(((number << 1) ^ (number >> 63)).cast_unsigned());
    }

    pub fn letter(&mut self, letter: char) {
        self.unsigned(letter.into());
    }

    pub fn each<T>(&mut self, items: &[T], pack: impl Fn(&mut Self, &T)) {
        self.length(items.len());
        for item in items {
            pack(self, item);
        }
    }

    fn list(&mut self, numbers: &[i64]) {
        self.each(numbers, |packer, &number| packer.int(number));
    }

    fn text(&mut self, letters: &[char]) {
        self.each(letters, |packer, &letter| packer.letter(letter));
    }

    pub fn value(&mut self, value: &Value) {
        match value {
            Value::Int(number) => self.int(*number),
            Value::List(numbers) => self.list(numbers),
            Value::Rows(rows) => self.each(rows, |packer, row| packer.list(row)),
            Value::Text(letters) => self.text(letters),
            Value::Words(words) => self.each(words, |packer, word| packer.text(word)),
            Value::Graph(graph) => {
                self.length(graph.vertices);
                self.each(&graph.edges, |packer, &(from, to)| {
                    packer.length(from);
                    packer.length(to);
                });
            }
        }
    }
}

pub struct Unpacker<'a> {
    part: &'a Part,
    bytes: usize,
}

impl<'a> Unpacker<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self { part, bytes: 1 }
    }

    pub fn unpack(part: &Part, fields: &[Field]) -> Vec<Value> {
        let mut unpacker = Unpacker::new(part);
        fields.iter().map(|field| unpacker.value(field.kind)).collect()
    }

    fn unsigned(&mut self) -> u64 {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = (self.part[self.bytes / 8] >> (8 * (self.bytes % 8))) & 0xFF;
            self.bytes += 1;
            number |= (byte % MORE) << shift;
            if byte < MORE {
                return number;
            }
            shift += 7;
        }
    }

    pub fn length(&mut self) -> usize {
        self.unsigned() as usize
    }

    pub fn int(&mut self) -> i64 {
        let folded = self.unsigned();
        (folded >> 1).cast_signed() ^ -(folded & 1).cast_signed()
    }

    pub fn letter(&mut self) -> char {
        char::from_u32(self.unsigned() as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    pub fn each<T>(&mut self, unpack: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.length()).map(|_| unpack(self)).collect()
    }

    pub fn value(&mut self, kind: FieldType) -> Value {
        match kind {
            FieldType::Int => Value::Int(self.int()),
            FieldType::List | FieldType::Multiset => Value::List(self.each(Self::int)),
            FieldType::Rows => Value::Rows(self.each(|row| row.each(Self::int))),
            FieldType::Text => Value::Text(self.each(Self::letter)),
            FieldType::Words | FieldType::Grid => Value::Words(self.each(|word| word.each(Self::letter))),
            FieldType::Tree | FieldType::Graph | FieldType::Digraph => Value::Graph(Graph {
                vertices: self.length(),
                edges: self.each(|edge| (edge.length(), edge.length())),
                is_directed: kind == FieldType::Digraph,
            }),
        }
    }
}
