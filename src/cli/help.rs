//! `--help` in Chinese.
//!
//! clap has no translations, and breaks lines only at spaces. So it lays the English out with no limit of width, and
//! each phrase is then replaced and wrapped here.

use super::output::PAGE_WIDTH;
use crate::text::{Line, Locale, Phrasebook, Tone};

const PHRASES: &str = include_str!("../../assets/help.zh.toml");

pub fn translated(unwrapped_help: &str, locale: Locale) -> Vec<Line> {
    let help = Phrasebook::of(PHRASES).translate(unwrapped_help);

    let mut lines = Vec::new();
    for line in help.lines().map(str::trim_end) {
        // An example stays on one line, so that it can be copied.
        if line.starts_with("  mexdrill ") {
            lines.push(Line::of(line, Tone::Plain));
            continue;
        }
        // Two spaces part a flag from what is said of it.
        let (flag, words) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
        lines.extend(locale.hang(Line::of(flag, Tone::Plain), &words.into(), Tone::Plain, PAGE_WIDTH));
    }
    lines
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::dispatch::Cli;
    use crate::text::Lang;

    /// The short and the long help of the program and of each command.
    fn every_help() -> Vec<String> {
        let mut program = Cli::command().term_width(0);
        program.build();
        let commands = program.get_subcommands().cloned().chain([program.clone()]);
        commands
            .flat_map(|mut command| [command.render_help(), command.render_long_help()])
            .map(|help| help.to_string())
            .collect()
    }

    #[test]
    fn every_phrase_is_in_the_help() {
        assert_eq!(Phrasebook::of(PHRASES).unused_in(&every_help().concat()), [""; 0]);
    }

    #[test]
    fn no_english_sentence_is_left_and_every_line_fits() {
        let common_words = ["the", "a", "an", "of", "or", "to", "this", "as", "and", "is", "with", "your", "print"];
        for line in every_help().iter().flat_map(|help| translated(help, Locale { lang: Lang::Zh, ascii: false })) {
            let text = line.to_string().to_lowercase();
            let has_chinese = !text.is_ascii();
            assert!(has_chinese || !text.split(' ').any(|word| common_words.contains(&word)), "{line}");
            assert!(!text.contains(" the ") && !text.contains("default") && !text.contains("such as"), "{line}");
            assert!(line.width() <= PAGE_WIDTH || text.starts_with("  mexdrill "), "{line}");
        }
    }
}
