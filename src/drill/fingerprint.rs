//! A few characters by which two people can tell that they had the same questions.

use itertools::Itertools;

use super::question::Question;
use crate::bank::stable_hash;
use crate::progress::Paper;

/// The same on every machine, for the same questions in the same order.
pub fn hash_of(questions: &[Question]) -> u64 {
    let described = questions.iter().map(|question| {
        let pattern = question.sample.pattern.map_or("", |pattern| pattern.key());
        let others = question.sample.others.iter().map(|other| format!(" / {}", other.game.position())).join("");
        format!("{} {pattern} {} {}{others}", question.kind.key, question.sample.given, question.sample.notation())
    });
    stable_hash(&described.collect_vec().join("\n"))
}

pub fn fingerprint(hash: u64) -> String {
    let digits = format!("{:06X}", hash >> 40);
    // In a class's report, a spreadsheet would turn 012345 or 12E345 into a number that is written another way.
    let would_be_rewritten = digits.parse::<f64>().is_ok_and(|number| number.to_string() != digits);
    if would_be_rewritten { format!("F{}", &digits[1..]) } else { digits }
}

/// A paper as its first answer remembers it.
pub fn paper(hash: u64, questions: usize, command: String) -> Paper {
    Paper {
        fingerprint: fingerprint(hash),
        hash: format!("{hash:016X}"),
        questions,
        number: 1,
        command,
        interrupted: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_leaves_a_fingerprint_as_it_is() {
        let of = |digits: u64| fingerprint(digits << 40);
        assert_eq!([0x3A_9C01, 0x12_3456, 0x01_2345, 0x12_E345].map(of), ["3A9C01", "123456", "F12345", "F2E345"]);
    }
}
