//! `mexdrill stress`: a user's own solution against the engine.

mod cases;
mod child;
mod graphs;

use std::time::Duration;

use itertools::Itertools;
use rand::SeedableRng;

use self::cases::{Case, Maker};
use self::child::{Mishap, Program};
use super::output::{self, FOUND_FAULT, Finished};
use crate::bank::Random;
use crate::cli::setup::Setup;
use crate::drill::shell_word;
use crate::games::Registry;
use crate::solve::Goal;
use crate::text::{Fallible, Locale, Text, Tone, typed};

const MOST_SHRINKING_ROUNDS: usize = 200;
const LONGEST_QUOTED_INPUT: usize = 12;

#[derive(clap::Args)]
#[command(after_help = "Your program reads the number of cases, and for each a count and then that many numbers.
It prints one word for each: first/second, win/lose, yes/no, Alice/Bob or 1/0; or the Grundy value.")]
pub struct Options {
    /// A game whose positions are numbers; or hackenbush or geography, whose numbers are the ends of the edges
    game: String,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    ask: Printed,
    /// The least number in a position
    #[arg(long, value_name = "N", default_value = "0")]
    min: String,
    /// The largest number in a position, as far as the engine reaches
    #[arg(long, value_name = "N", default_value = "1000")]
    max: String,
    /// The most parts in a position [default: 5, or 1 where the theorem is for one; 12 edges of a graph]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1_000))]
    parts: Option<u16>,
    /// How many random cases follow the small ones
    #[arg(long, value_name = "N", default_value_t = 4_000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    cases: u32,
    /// The time allowed for each run of your program
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3_600))]
    timeout: u64,
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Your program and its arguments
    #[arg(last = true, required = true)]
    program: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Printed {
    #[default]
    Outcome,
    Grundy,
}

struct Trial<'a> {
    program: Program,
    maker: Maker<'a>,
    /// The command that explains a position of the game, but for the position.
    explain: String,
}

/// A case, and the word that the program gave for it.
type Disagreement = (Case, String);

pub fn run(options: &Options, registry: &Registry, setup: &Setup) -> Finished {
    let game = &options.game;
    if options.ask == Printed::Grundy {
        registry.ensure_values(game)?;
    }
    let [least, most] = [&options.min, &options.max].map(|number| typed::number(&typed::fold(number)));
    let goal = if options.ask == Printed::Grundy { Goal::Value } else { Goal::Outcome };
    let maker = Maker::new(registry, game, goal, least?..=most?, options.parts.map(usize::from), &setup.budget)?;
    let program = Program::new(&options.program, Duration::from_secs(options.timeout))?;
    let explain =
        ["mexdrill explain".to_owned()].into_iter().chain(setup.sources.flags()).chain([shell_word(game)]).join(" ");
    let trial = Trial { program, maker, explain };

    let small = trial.maker.small();
    if let Some(report) = trial.try_batch(&small)? {
        return print_fault(&report, setup.locale);
    }
    let random = trial.maker.random(options.cases as usize, &mut Random::seed_from_u64(options.seed))?;
    if let Some(report) = trial.try_batch(&random)? {
        return print_fault(&report, setup.locale);
    }
    print(&[conclusion(&[small, random].concat())?], setup.locale)
}

/// Cases that a constant would pass have tested nothing.
fn conclusion(passed: &[Case]) -> Fallible<Text> {
    let first = passed.first().ok_or_else(|| msg!("stress-no-cases"))?;
    let different = passed.iter().map(|case| &case.numbers).unique().count();
    if passed.iter().all(|case| case.has_answer_of(first)) {
        return Err(msg!("stress-one-answer", different, expected = first.expected()));
    }
    let losing = passed.iter().filter(|case| case.loses).count();
    let largest = passed.iter().flat_map(|case| &case.numbers).fold(0, |largest, &number| number.max(largest));
    Ok(msg!("stress-passed", count = passed.len(), losing, largest, different))
}

fn print(report: &[Text], locale: Locale) -> Finished {
    let lines = report.iter().flat_map(|text| locale.wrap(text, Tone::Plain, usize::from(u16::MAX)));
    output::print_lines(&lines.collect_vec(), locale)
}

fn print_fault(report: &[Text], locale: Locale) -> Finished {
    print(report, locale)?;
    Ok(FOUND_FAULT.into())
}

fn input(cases: &[Case]) -> String {
    let each = cases.iter().map(|case| format!("{}\n{}\n", case.numbers.len(), case.numbers.iter().join(" ")));
    format!("{}\n{}", cases.len(), each.collect::<String>())
}

fn quoted_input(cases: &[Case]) -> Option<Text> {
    (cases.len() <= LONGEST_QUOTED_INPUT)
        .then(|| msg!("stress-input", input = format!("\n{}", input(cases).trim_end())))
}

fn judge(cases: &[Case], output: &str) -> Result<Vec<(usize, Disagreement)>, Mishap> {
    let words = output.split_whitespace().collect_vec();
    let mut wrong = Vec::new();
    for (index, (case, &word)) in cases.iter().zip(&words).enumerate() {
        match case.accepts(word) {
            Some(true) => {}
            Some(false) => wrong.push((index, (case.clone(), word.to_owned()))),
            None => return Err(Mishap::Unreadable(word.to_owned())),
        }
    }
    if words.len() == cases.len() { Ok(wrong) } else { Err(Mishap::Miscounted(words.len(), cases.len())) }
}

impl Trial<'_> {
    /// The cases that the program gets wrong, with their places.
    fn disagreements(&self, cases: &[Case]) -> Fallible<Result<Vec<(usize, Disagreement)>, Mishap>> {
        if cases.is_empty() {
            return Ok(Ok(Vec::new()));
        }
        Ok(self.program.run(input(cases))?.and_then(|output| judge(cases, &output)))
    }

    /// The report, if anything is wrong.
    fn try_batch(&self, batch: &[Case]) -> Fallible<Option<Vec<Text>>> {
        let wrong = match self.disagreements(batch)? {
            Ok(wrong) => wrong,
            Err(mishap) => return self.narrow_mishap(batch, mishap).map(Some),
        };
        let Some((index, (case, word))) = wrong.into_iter().min_by_key(|(_, (case, _))| case.size()) else {
            return Ok(None);
        };
        let Some(alone) = self.fails_alone(&case)? else {
            let pair = index.checked_sub(1).map(|before| &batch[before..=index]);
            let pair = pair.filter(|pair| matches!(self.disagreements(pair), Ok(Ok(wrong)) if !wrong.is_empty()));
            let report = [self.verdict(&(case, word)), msg!("stress-leak", number = index + 1)];
            return Ok(Some(report.into_iter().chain(pair.and_then(quoted_input)).collect()));
        };
        let smallest = self.shrink(alone)?;
        let mut report = vec![self.verdict(&smallest)];
        report.extend(quoted_input(std::slice::from_ref(&smallest.0)));
        report.push(self.advice(&smallest.0));
        if self.maker.is_unusual_sum(&smallest.0) {
            report.push(msg!("stress-parts"));
        }
        Ok(Some(report))
    }

    fn fails_alone(&self, case: &Case) -> Fallible<Option<Disagreement>> {
        let Ok(mut wrong) = self.disagreements(std::slice::from_ref(case))? else { return Ok(None) };
        Ok(wrong.pop().map(|(_, disagreement)| disagreement))
    }

    fn shrink(&self, mut smallest: Disagreement) -> Fallible<Disagreement> {
        for _ in 0..MOST_SHRINKING_ROUNDS {
            let smaller = self.maker.smaller(&smallest.0);
            let Ok(wrong) = self.disagreements(&smaller)? else { break };
            let Some((_, (case, _))) = wrong.first() else { break };
            let Some(next) = self.fails_alone(case)? else { break };
            smallest = next;
        }
        Ok(smallest)
    }

    /// Halves the batch for as long as one half goes wrong in the same way. A time-out is too slow to repeat so often.
    fn narrow_mishap(&self, mut batch: &[Case], mut mishap: Mishap) -> Fallible<Vec<Text>> {
        'halving: while batch.len() > 1 && !matches!(mishap, Mishap::TimeOut(_)) {
            let (first, second) = batch.split_at(batch.len() / 2);
            for half in [first, second] {
                if let Err(again) = self.disagreements(half)?
                    && again.is_like(&mishap)
                {
                    batch = half;
                    mishap = again;
                    continue 'halving;
                }
            }
            break;
        }
        let largest = batch.iter().flat_map(|case| &case.numbers).max().copied().unwrap_or(0);
        let input = quoted_input(batch).unwrap_or_else(|| msg!("stress-batch", count = batch.len(), largest));
        Ok(vec![mishap.in_words(), input])
    }

    fn verdict(&self, (case, word): &Disagreement) -> Text {
        msg!("stress-wrong", position = &case.position, word = typed::excerpt(word), expected = case.expected())
    }

    fn advice(&self, case: &Case) -> Text {
        msg!("stress-explain", command = format!("{} {}", self.explain, case.position))
    }
}
