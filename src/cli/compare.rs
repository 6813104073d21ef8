//! `mexdrill compare`

use std::io::Write;
use std::process::ExitCode;

use super::output::{self, Finished};
use super::setup::Setup;
use crate::text::{Fallible, Text, typed};
use crate::theory::Budget;
use crate::theory::partizan::{Form, MisereForms, Relation, Workings};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mexdrill compare '{0|1}' 1/2
  mexdrill compare '^' '*'
  mexdrill compare '{*|*}' 0 --misere")]
pub struct Options {
    /// A game written by its options, such as '{0,*|1/2}', or a value such as 3/4, '*2' or '^'
    #[arg(value_name = "G", allow_negative_numbers = true)]
    first: String,
    /// The game to compare it with
    #[arg(value_name = "H", allow_negative_numbers = true)]
    second: String,
    /// Whoever cannot move wins. Both games must be dead-ending, and so must any that are added to them
    #[arg(long)]
    misere: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    let read = |name: &str, text: &str| {
        Form::read(text)
            .map_err(|reason| msg!("in-part", label = name, words = reason).then(msg!("compare-takes-forms")))
    };
    let (first, second) = (read("G", &options.first)?, read("H", &options.second)?);
    let (relation, working) = match options.misere {
        true => (MisereForms::new(&setup.budget).compare(&first, &second)?, msg!("compare-misere")),
        false => by_values(&first, &second, &setup.budget)?,
    };

    let mut out = output::buffered();
    if options.json {
        output::write_json(&mut out, &serde_json::json!({ "relation": relation.key() }))?;
    } else {
        let [first, second] = [first, second].map(|form| setup.locale.say(&typed::excerpt(&form.to_string())));
        writeln!(out, "{first} {} {second}", relation.key())?;
        writeln!(out, "{}", setup.locale.say(&meaning(relation).then(working)))?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn by_values(first: &Form, second: &Form, budget: &Budget) -> Fallible<(Relation, Text)> {
    let mut workings = Workings::default();
    let mut calculator = workings.calculator(budget);
    let (first, second) = (first.value(&mut calculator)?, second.value(&mut calculator)?);
    Ok((calculator.compare(&first, &second)?, msg!("compare-values", first = &first, second = &second)))
}

fn meaning(relation: Relation) -> Text {
    match relation {
        Relation::Equal => msg!("compare-equal"),
        Relation::Greater => msg!("compare-greater"),
        Relation::Less => msg!("compare-less"),
        Relation::Confused => msg!("compare-confused"),
    }
}
