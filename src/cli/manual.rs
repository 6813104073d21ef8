//! `mexdrill completions` and `mexdrill man`

use std::io::Write;

use clap::Command;
use clap_mangen::Man;

use super::output::{self, Finished};

pub fn completions(shell: clap_complete::Shell, mut command: Command) -> Finished {
    // It is gathered first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "mexdrill", &mut script);
    output::print_bytes(&script)
}

/// One page, with a section for each command.
pub fn page(command: Command) -> Finished {
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (name, mut options) = (subcommand.get_name(), Vec::new());
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(page, ".SH \"MEXDRILL {}\"\n{about}.", name.to_uppercase())?;
        Man::new(subcommand.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        String::from_utf8_lossy(&options)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(page, "{line}"))?;
    }
    man.render_extra_section(&mut page)?;
    output::print_bytes(&page)
}
