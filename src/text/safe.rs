//! Keeps text from a bank or an imported record from acting on the terminal.

/// Control characters start escape sequences, and the others here reorder or break the line that they are in.
pub fn acts_on_terminal(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Without those characters, but for line breaks. A tab becomes a space, so that the words beside it stay apart.
pub fn printable(mut text: String) -> String {
    if text.contains('\t') {
        text = text.replace('\t', " ");
    }
    text.retain(|c| c == '\n' || !acts_on_terminal(c));
    text
}
