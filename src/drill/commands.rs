//! The command lines that the program tells its user to type.

use itertools::Itertools;

use super::filter::shell_word;
use super::library::Sources;

pub fn profile_flag(profile: Option<&str>) -> Option<String> {
    profile.map(|name| format!("--profile {}", shell_word(name)))
}

pub fn drill_topic(topic: &str, profile: Option<&str>, sources: &Sources) -> String {
    let flags =
        profile_flag(profile).into_iter().chain(sources.flags()).chain([format!("--topic {}", shell_word(topic))]);
    format!("mexdrill drill {}", flags.format(" "))
}
