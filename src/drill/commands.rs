//! The command lines that the program tells its user to type.

use itertools::Itertools;

use super::library::Sources;
use super::quoting::{position_words, shell_word};

pub fn profile_flag(profile: Option<&str>) -> Option<String> {
    profile.map(|name| format!("--profile {}", shell_word(name)))
}

pub fn drill_topic(topic: &str, profile: Option<&str>, sources: &Sources) -> String {
    let flags =
        profile_flag(profile).into_iter().chain(sources.flags()).chain([format!("--topic {}", shell_word(topic))]);
    format!("mexdrill drill {}", flags.format(" "))
}

pub fn explain(game: &str, position: &str, sources: &Sources) -> String {
    let words = sources.flags().into_iter().chain([shell_word(game), position_words(position)]);
    format!("mexdrill explain {}", words.format(" "))
}

pub fn show_problem(id: &str) -> String {
    format!("mexdrill crack {} --show", shell_word(id))
}
