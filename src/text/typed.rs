//! Reading what people type and save: full-width forms, numbers, misspellings and encodings.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use itertools::Itertools;

use super::shorthand::{self, Fault};
use super::{Fallible, Text};

pub const SEPARATORS: [char; 10] = [' ', '\n', ',', ';', '(', ')', '[', ']', '{', '}'];

/// The ASCII twin of what an input method types for the same key.
pub fn fold_char(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '、' => ',',
        '。' => '.',
        '》' | '〉' | '→' => '>',
        '《' | '〈' => '<',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '−' | '–' | '—' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Typed text in lower-case ASCII forms, with every arrow as `>`.
pub fn fold(text: &str) -> String {
    let folded: String = text.chars().map(|c| fold_char(c).to_ascii_lowercase()).collect();
    folded.trim().replace("->", ">")
}

/// Folds a position, and keeps its line breaks, since a graph may have an edge on each line.
pub fn fold_lines(text: &str) -> String {
    text.split('\n').map(fold).filter(|line| !line.is_empty()).join("\n")
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> Text {
    const LONGEST: usize = 40;
    start_of(text, LONGEST).into()
}

pub fn start_of(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Reads digits, or a contest's shorthand: `1e18`, `2.5e3`, `2^60`, `2*10^9`, `1e9+7`, `2^31-1`.
pub fn number(word: &str) -> Fallible<u64> {
    // A row of coins or pins, or a number in binary. Nobody means 110 by 0110.
    if word.len() > 2 && word.starts_with('0') && word.bytes().all(|digit| digit == b'0' || digit == b'1') {
        return Err(msg!("number-looks-binary", word = excerpt(word)));
    }
    if let Some(number) = word.starts_with(|c: char| c.is_ascii_digit()).then(|| word.parse().ok()).flatten() {
        return Ok(number);
    }
    shorthand::read(word).map_err(|fault| match fault {
        Fault::Malformed if word.contains(['^', '*']) => msg!("number-power-form", word = excerpt(word)),
        Fault::Malformed => msg!("number-expected", word = excerpt(word)),
        Fault::Negative => msg!("number-negative", word = excerpt(word)),
        Fault::TooLarge => msg!("number-too-large", number = excerpt(word), limit = u64::MAX),
    })
}

/// Splits folded text at each `+` that is not within a number, as those of `1e9+7` and `1e+18` are.
pub fn summands(text: &str) -> impl Iterator<Item = &str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_within_number = move |at: usize| {
        let before_exponent = text[..at].trim_end_matches(is_digit);
        let base = ["^", "**", "e", "e+"].iter().find_map(|sign| before_exponent.strip_suffix(sign));
        base.is_some_and(|base| base.ends_with(is_digit)) && text[at + 1..].starts_with(is_digit)
    };
    let ends = text.match_indices('+').map(|(at, _)| at).filter(move |&at| !is_within_number(at));
    ends.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

/// The words of folded text, which spaces, line breaks, commas and brackets separate.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).filter(|word| !word.is_empty())
}

pub fn numbers(text: &str) -> Fallible<Vec<u64>> {
    refuse_thousands(text)?;
    words(text).map(number).collect()
}

/// Commas and spaces separate numbers, so `1,000` or `1 050` would quietly be two.
pub fn refuse_thousands(text: &str) -> Fallible<()> {
    let is_digits = |word: &str| word.bytes().all(|digit| digit.is_ascii_digit());
    let is_thousands = |(before, group): (&str, &str)| {
        let starts_number = before.len() <= 3 && !before.starts_with('0') && is_digits(before);
        starts_number && group.len() == 3 && group.starts_with('0') && is_digits(group)
    };
    if words(text).tuple_windows().any(is_thousands) { Err(msg!("number-has-groups")) } else { Ok(()) }
}

/// The known word that this one is probably a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let (distance, nearest) = known.into_iter().map(|name| (strsim::osa_distance(&word, name), name)).min()?;
    (distance <= (nearest.chars().count() / 3).max(1)).then_some(nearest)
}

pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Text> {
    nearest(word, known).map(|word| msg!("did-you-mean", word))
}

pub fn unreadable(error: std::io::Error) -> Text {
    match error.kind() {
        std::io::ErrorKind::NotFound => msg!("file-missing"),
        _ => msg!("file-unreadable", reason = error.to_string()),
    }
}

/// A file's text, and the encoding that it was read in. Where that is in doubt, Chinese ones are the likeliest.
pub fn decode(bytes: &[u8]) -> Fallible<(Cow<'_, str>, &'static Encoding)> {
    // The detector would say the same, but takes longer than parsing an export or solving a line of a stream.
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) {
        return Ok((text.strip_prefix('\u{feff}').unwrap_or(text).into(), encoding_rs::UTF_8));
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, has_errors) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    if has_errors || text.contains('\0') {
        return Err(msg!("file-not-text"));
    }
    Ok((text, encoding))
}

/// The words of a command, of which there is at least one. A file's path is one word, whatever spaces it has.
pub fn command_words(line: &str) -> Fallible<Vec<String>> {
    let line = line.trim();
    if std::path::Path::new(line).is_file() {
        return Ok(vec![line.to_owned()]);
    }

    // On Windows a backslash parts folders, and escapes nothing.
    let escaped = if cfg!(windows) { line.replace('\\', "/") } else { line.to_owned() };
    let words = shell_words::split(&escaped).ok().filter(|words| !words.is_empty());
    words.ok_or_else(|| msg!("command-form", line = excerpt(line)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_forms_and_arrows_fold() {
        assert_eq!(fold("　Ａ＞１２，３、4》"), "a>12,3,4>");
        assert_eq!(fold("7->2 7→2 7－＞2"), "7>2 7>2 7>2");
    }

    #[test]
    fn numbers_are_exact_or_refused() {
        assert_eq!(numbers("[3, 4] (1e18)"), Ok(vec![3, 4, 1_000_000_000_000_000_000]));
        assert_eq!(number("18446744073709551615"), Ok(u64::MAX));
        for bad in ["18446744073709551616", "2e19", "1e99999999999", "-1", "+1", "1.5", "e", ""] {
            assert!(number(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn thousands_separators_are_refused() {
        for grouped in ["1,000,000", "1 000 000", "12 050", "1,234,005"] {
            assert_eq!(numbers(grouped), Err(msg!("number-has-groups")), "{grouped}");
        }
        assert_eq!(numbers("1,0,100"), Ok(vec![1, 0, 100]));
        assert_eq!(numbers("007 012 03 01"), Ok(vec![7, 12, 3, 1]));
    }

    #[test]
    fn files_from_windows_decode() {
        let text = "id = \"取石子\"";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved = [
            (text.as_bytes().to_vec(), "UTF-8"),
            ([b"\xEF\xBB\xBF", text.as_bytes()].concat(), "UTF-8"),
            ([b"\xFF\xFE".as_slice(), &utf16].concat(), "UTF-16LE"),
            (encoding_rs::GBK.encode(text).0.into_owned(), "GBK"),
        ];
        for (bytes, name) in saved {
            let (decoded, encoding) = decode(&bytes).unwrap();
            assert_eq!((&*decoded, encoding.name()), (text, name));
        }
        assert_eq!(decode(&utf16), Err(msg!("file-not-text")));
        assert_eq!(decode(b"\xEF\xBB\xBF\xFF"), Err(msg!("file-not-text")));
    }
}
