//! Draws numbers in binary columns above their xor.

use super::{Room, align};
use crate::explain::Bits;
use crate::text::{Line, Locale, Tone, widest};
use crate::theory::nim_sum;

pub fn bits(bits: &Bits, room: Room, locale: Locale) -> Vec<Line> {
    let place_width = (1_u64 << (bits.columns() - 1)).to_string().len() + 2;
    let styles = [(place_width, true), (2, true), (1, true), (1, false)];
    let mut drawings = styles.into_iter().map(|(width, decimal)| draw(bits, width, decimal, locale));
    let plainest = drawings.next_back().unwrap_or_default();
    drawings.find(|lines| widest(lines) <= room.width).unwrap_or(plainest)
}

fn draw(bits: &Bits, width: usize, with_decimal: bool, locale: Locale) -> Vec<Line> {
    let digits = |digit: &dyn Fn(u32) -> (String, Tone)| {
        (0..bits.columns()).rev().fold(Line::default(), |line, bit| {
            let (text, tone) = digit(bit);
            line.with(format!("{text:>width$}"), if bits.lit == Some(bit) { Tone::Lit } else { tone })
        })
    };
    let digit_of = |value: u64, bit: u32, one: Tone| {
        if value >> bit & 1 == 1 { ("1".to_owned(), one) } else { ("0".to_owned(), Tone::Faint) }
    };
    let total = nim_sum(bits.rows.iter().map(|(_, value)| *value));
    let decimal_width =
        bits.rows.iter().map(|(_, value)| *value).chain([total]).chain(bits.said).max().unwrap_or(0).to_string().len();
    let decimal = |text: String, tone| {
        if with_decimal { Line::of(format!("{text:>decimal_width$}"), tone) } else { Line::default() }
    };

    let mut rows = Vec::new();
    if width > 2 {
        rows.push(vec![Line::default(), Line::default(), digits(&|bit| ((1_u64 << bit).to_string(), Tone::Accent))]);
    }
    for (label, value) in &bits.rows {
        let row = digits(&|bit| digit_of(*value, bit, Tone::Plain));
        rows.push(vec![locale.line(label, Tone::Accent), decimal(value.to_string(), Tone::Plain), row]);
    }
    let summed = |result: &dyn Fn(u32) -> u64| {
        digits(&|bit| match result(bit) {
            _ if bit < bits.summed_from => ("?".to_owned(), Tone::Faint),
            0 => ("0".to_owned(), Tone::Faint),
            result => (result.to_string(), Tone::Strong),
        })
    };
    if let Some(modulus) = bits.modulus {
        rows.push(vec![Line::of("+", Tone::Accent), Line::default(), summed(&|bit| bits.ones(bit))]);
        rows.push(vec![
            Line::of(format!("mod {modulus}"), Tone::Accent),
            Line::default(),
            summed(&|bit| bits.ones(bit) % modulus),
        ]);
    } else {
        let finished = bits.summed_from == 0 && bits.lit.is_none();
        let shown =
            if finished { decimal(total.to_string(), Tone::Strong) } else { decimal("?".to_owned(), Tone::Faint) };
        rows.push(vec![Line::of("⊕", Tone::Accent), shown, summed(&|bit| total >> bit & 1)]);
    }
    let differing = bits.said.map_or(0, |said| said ^ total);
    if let Some(said) = bits.said {
        let digit =
            |bit: u32| ((said >> bit & 1).to_string(), if differing >> bit & 1 == 1 { Tone::Bad } else { Tone::Faint });
        rows.push(vec![
            locale.line(&msg!("bits-yours"), Tone::Bad),
            decimal(said.to_string(), Tone::Bad),
            digits(&digit),
        ]);
    }
    let pointed = bits.lit.map_or(differing, |lit| 1 << lit);
    if pointed != 0 {
        rows.push(vec![
            Line::default(),
            Line::default(),
            digits(&|bit| (if pointed >> bit & 1 == 1 { "▲" } else { "" }.to_owned(), Tone::Plain)),
        ]);
    }
    let mut lines = align(rows, 2);
    lines.insert(usize::from(width > 2) + bits.rows.len(), Line::of("─".repeat(widest(&lines)), Tone::Faint));
    lines
}
