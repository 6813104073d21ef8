//! What the commands on small cases share: their flags, and the printing of a guess's misses and of patterns.

use std::io::Write;
use std::process::ExitCode;

use itertools::Itertools;
use serde_json::{Map, Value as Json, json};

use super::output::{self, FOUND_FAULT, Finished, write_json};
use super::setup::Setup;
use crate::analysis::{Conjecture, Finding, Miss, Request, Survey};
use crate::rules::fields::{Limits, read_range, signed_number};
use crate::text::{Fallible, Text, Tone};

const MISSES_OF_EACH_KIND: usize = 3;

#[derive(clap::Args)]
pub struct CaseArgs {
    /// How long a list or a text is, or how many heaps, rows or vertices there are, such as 1..4
    #[arg(long, value_name = "A..B")]
    len: Option<String>,
    /// The least number in a position
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    min: Option<String>,
    /// The largest number in a position
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    max: Option<String>,
    /// Only the positions that satisfy this, such as 'a.len() % 2 == 0'
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true)]
    condition: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Csv,
    Json,
}

impl CaseArgs {
    pub fn request(&self) -> Fallible<Request> {
        fn read<T>(flag: &str, text: Option<&str>, read: fn(&str) -> Fallible<T>) -> Fallible<Option<T>> {
            text.map(read).transpose().map_err(|reason| msg!("in-flag", flag, reason))
        }

        let limits = Limits {
            len: read("--len", self.len.as_deref(), read_range)?,
            min: read("--min", self.min.as_deref(), signed_number)?,
            max: read("--max", self.max.as_deref(), signed_number)?,
        };
        Ok(Request { limits, condition: self.condition.clone() })
    }
}

/// As `solve` gives them: `outcome`, `grundy`, and `score` or `class` where the game has that.
pub fn finding_keys(finding: Finding) -> Map<String, Json> {
    let keys = [("outcome", json!(finding.outcome().key())), ("grundy", Json::Null)];
    keys.into_iter().chain(finding.measure()).map(|(key, value)| (key.to_owned(), value)).collect()
}

pub fn print_texts(texts: &[Text], setup: &Setup) -> Finished {
    let lines = texts.iter().flat_map(|text| setup.locale.wrap(text, Tone::Plain, usize::from(u16::MAX)));
    output::print_lines(&lines.collect_vec(), setup.locale)
}

fn print_json(value: &Json) -> Finished {
    let mut out = output::buffered();
    write_json(&mut out, value)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

pub fn try_guess(guess: &Conjecture, survey: &Survey, format: Format, setup: &Setup) -> Finished {
    let trial = guess.test(survey, &setup.budget);
    guess.warnings().iter().for_each(|warning| output::warn(warning, setup.locale));
    if let Some(fault) = trial.fault {
        return Err(fault.into());
    }
    if trial.claims == 0 {
        return Err(if survey.cases.is_empty() { msg!("cases-none-such") } else { msg!("guess-silent") }.into());
    }

    let kinds = trial.misses.iter().map(Miss::kind).unique();
    let kinds = kinds.map(|kind| trial.misses.iter().filter(|miss| miss.kind() == kind).collect_vec()).collect_vec();
    let shown = |misses: &Vec<&Miss>| misses.iter().take(MISSES_OF_EACH_KIND).map(|&miss| miss.clone()).collect_vec();

    if format == Format::Json {
        let failure = |miss: Miss| {
            let mut keys = finding_keys(miss.truth);
            keys.insert("position".to_owned(), json!(survey.label(miss.case)));
            keys.insert("guess".to_owned(), miss.guessed.as_value().to_json());
            keys
        };
        let failures = kinds.iter().flat_map(shown).sorted_by_key(|miss| miss.case).map(failure).collect_vec();
        print_json(&json!({ "cases": trial.claims, "wrong": trial.misses.len(), "failures": failures }))?;
    } else if trial.misses.is_empty() {
        print_texts(&[msg!("guess-holds-on", count = trial.claims)], setup)?;
    } else {
        let mut texts = vec![msg!("guess-misses", wrong = trial.misses.len(), count = trial.claims)];
        for misses in &kinds {
            texts.extend(shown(misses).iter().map(|miss| miss.in_words(&survey.label(miss.case))));
            let more = misses.len().saturating_sub(MISSES_OF_EACH_KIND);
            texts.extend((more > 0).then(|| msg!("guess-more-misses", count = more)));
        }
        print_texts(&texts, setup)?;
    }
    Ok(if trial.misses.is_empty() { ExitCode::SUCCESS } else { FOUND_FAULT.into() })
}

pub fn print_patterns(survey: &Survey, format: Format, setup: &Setup) -> Finished {
    let patterns = survey.patterns(&setup.budget)?;
    if format != Format::Json {
        return print_texts(&survey.patterns_in_words(&patterns), setup);
    }

    let records = patterns.iter().map(|pattern| json!({ "pattern": pattern, "guess": pattern.guess() }));
    print_json(&json!({ "cases": survey.observed(), "observed": records.collect_vec() }))
}
