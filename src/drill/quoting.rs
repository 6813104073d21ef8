//! Writing words for a command line that the user will paste.

/// Quotes a word if a shell would otherwise change it.
pub fn shell_word(word: &str) -> String {
    // PowerShell takes `1,2` for a list, and `@1` for a variable.
    let plain_signs = if cfg!(windows) { "-_./:=@+\\" } else { "-_./:=@+," };
    let is_plain = |c: char| c.is_alphanumeric() || plain_signs.contains(c);
    if !word.is_empty() && word.chars().all(is_plain) && !word.starts_with(['@', '=']) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// As several words where none of them needs quotes, and else as one.
pub fn position_words(position: &str) -> String {
    let is_plain = position.split(' ').all(|word| shell_word(word) == word);
    if is_plain { position.to_owned() } else { shell_word(position) }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_quoted_only_where_a_shell_would_change_it() {
        assert_eq!(position_words("7 4 + nim a=1,2"), "7 4 + nim a=1,2");
        assert_eq!(position_words("1>2 @1"), "'1>2 @1'");
        assert_eq!(position_words("3 @right"), "'3 @right'");
        assert_eq!(shell_word("it's"), r"'it'\''s'");
    }
}
