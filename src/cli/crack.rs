//! `mexdrill crack`

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::ArgGroup;
use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::cases::print_texts;
use super::output::{self, FOUND_FAULT, Finished, write_json};
use super::setup::Setup;
use super::{drill, explain};
use crate::bank::{Bank, Problem, Technique};
use crate::crack::{Crack, Seed, USUAL_TIME_LIMIT, Verdict};
use crate::drill::{CrackSitting, CrackWork, Ladder, kinds, shell_word};
use crate::explain::render;
use crate::progress::{Mode, Progress, fresh_id};
use crate::text::{Fallible, Line, Text, Tone, typed};
use crate::tui::{Destination, Opening};

#[derive(clap::Args)]
#[group(skip)]
#[command(
    group(ArgGroup::new("task").args(["answer", "program", "show", "list", "explain"])),
    group(ArgGroup::new("printing").args(["show", "list"])),
    after_help = "With neither ID nor --seed, it opens the ladder. A verdict is saved like any other attempt.

Examples:
  mexdrill crack --seed 7 --level 2
  mexdrill crack hdu-1847 --answer 'n % 3 != 0'
  mexdrill crack cf-1396b -- a.cpp"
)]
pub struct Options {
    /// A problem of the ladder; --list has their ids
    #[arg(conflicts_with_all = ["technique", "level", "seed", "list"])]
    id: Option<String>,
    /// A program without the `--` before it. It is only here to be refused with advice.
    #[arg(hide = true)]
    stray: Vec<String>,
    /// Only this technique, such as parity or score-dp
    #[arg(long, value_name = "T")]
    technique: Option<String>,
    /// Only this level, from 1 to 5
    #[arg(long, value_name = "L", value_parser = clap::value_parser!(u8).range(1..=5))]
    level: Option<u8>,
    /// Generate a game. The same seed and flags give the same one on every machine
    #[arg(long, value_name = "S", conflicts_with = "list")]
    seed: Option<u64>,
    /// Judge this formula, without the screen
    #[arg(long, value_name = "SCRIPT", allow_hyphen_values = true)]
    answer: Option<String>,
    /// Print the problem with its hints and its solution, for a coach
    #[arg(long)]
    show: bool,
    /// Print the ladder
    #[arg(long)]
    list: bool,
    /// With --show or --list, print JSON
    #[arg(long, requires = "printing")]
    json: bool,
    /// Step through one position of the problem; in a pipe, print its derivation
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    explain: Option<String>,
    /// The time allowed for each run of your program
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_TIME_LIMIT.as_secs(), value_parser = clap::value_parser!(u64).range(1..=3_600))]
    timeout: u64,
    /// Judge this program: a .cpp or .py file, or a command
    #[arg(last = true)]
    program: Vec<String>,
}

impl Options {
    fn technique(&self) -> Fallible<Option<Technique>> {
        self.technique.as_deref().map(Technique::read).transpose()
    }

    /// `None` where neither an id nor a seed names one.
    fn problem(&self, bank: &Bank, setup: &Setup) -> Fallible<Option<Arc<Problem>>> {
        let generated = |seed: Seed| seed.generate(&setup.budget).map(Arc::new).map(Some);
        if let Some(number) = self.seed {
            return generated(Seed { number, technique: self.technique()?, level: self.level });
        }
        let Some(id) = self.id.as_deref().map(|id| typed::fold(id).to_lowercase()) else { return Ok(None) };

        let ladder = bank.ladder();
        match (ladder.iter().find(|problem| problem.id == id), Seed::of_id(&id)) {
            (Some(problem), _) => Ok(Some(problem.clone())),
            (None, Some(seed)) => generated(seed),
            (None, None) => Err(unknown(self.id.as_deref().unwrap_or_default(), &ladder)),
        }
    }

    fn is_judging(&self) -> bool {
        self.answer.is_some() || !self.program.is_empty()
    }
}

fn unknown(word: &str, ladder: &[Arc<Problem>]) -> Text {
    let id = typed::fold(word).to_lowercase();
    if id.ends_with(".toml") {
        return msg!("crack-id-is-a-file", path = shell_word(word));
    }

    // People know a problem by its number at the judge, such as P2953.
    let ids = ladder.iter().map(|problem| problem.id.as_str());
    let by_number = ids.clone().find(|known| known.split_once('-').is_some_and(|(_, number)| number == id));
    let suggestion = by_number.map(|word| msg!("did-you-mean", word)).or_else(|| typed::suggestion(&id, ids));
    msg!("crack-unknown", id = typed::excerpt(&id)).then_maybe(suggestion)
}

pub fn run(options: &Options, setup: &Setup) -> Finished {
    if !options.stray.is_empty() {
        return Err(msg!("crack-program-after-dashes", program = shell_words::join(&options.stray)).into());
    }
    if !options.list && !options.show && options.explain.is_none() && !options.is_judging() {
        return open(options, setup);
    }

    let bank = setup.load(&setup.sources).bank;
    if options.list {
        return list(&bank, options, setup);
    }
    let problem = options.problem(&bank, setup)?.ok_or_else(|| msg!("crack-which"))?;
    if options.is_judging() {
        return judge(problem, options, setup);
    }

    let crack = Crack::open(problem, setup.sources.allowance, &setup.budget)?;
    match &options.explain {
        Some(position) => explain::show(&crack.position(position)?, setup),
        None if options.json => print_json([as_json(&crack, setup)?]),
        None => show(&crack, setup),
    }
}

fn open(options: &Options, setup: &Setup) -> Finished {
    let technique = options.technique()?;
    drill::start(setup, setup.sources.clone(), drill::fresh_seed(), |library, progress| {
        let mut screens = vec![Destination::Ladder(technique, options.level)];
        if let Some(problem) = options.problem(&library.bank, setup)? {
            let sitting = CrackSitting::at(problem, progress, setup.sources.allowance, &setup.budget)?;
            screens.push(Destination::Crack(Box::new(sitting)));
        }
        Ok(Opening::Screens(screens))
    })
}

fn judge(problem: Arc<Problem>, options: &Options, setup: &Setup) -> Finished {
    let (budget, mut progress) = (&setup.budget, Progress::open(setup.home.as_ref(), kinds()));
    let mut work =
        CrackWork::open(problem, (Mode::Drill, &fresh_id()), &mut progress, setup.sources.allowance, budget)?;
    match &options.answer {
        Some(formula) => work.hand_in_formula(formula, &mut progress, budget)?,
        None => work.hand_in_program(&options.program, Duration::from_secs(options.timeout), &mut progress, budget)?,
    }

    let of_draft = work.is_cracked.then(|| work.keep(&mut progress)).flatten();
    let trouble = progress.trouble.clone().map(|reason| msg!("not-saved").then(reason)).or(of_draft);
    let remarks = work.warnings.iter().chain(progress.notices()).chain(&progress.profile_notice).chain(&trouble);
    remarks.for_each(|remark| output::warn(remark, setup.locale));

    let problem = &work.crack.problem;
    let mut texts = Vec::from_iter(work.verdict.as_ref().map(Verdict::in_words));
    let Some(Verdict::Rejected(failure)) = &work.verdict else {
        texts.extend(solution(problem));
        return print_texts(&texts, setup);
    };

    texts.extend(failure.input().map(|input| msg!("stress-input", input = format!("\n{}", input.trim_end()))));
    if let Some(position) = failure.test.as_ref().and_then(|test| work.crack.searchable(test, budget)) {
        let words = ["mexdrill crack".to_owned(), shell_word(&problem.id)].into_iter().chain(setup.sources.flags());
        texts.push(msg!(
            "stress-explain",
            command = format!("{} --explain {}", words.format(" "), shell_word(&position))
        ));
    }
    print_texts(&texts, setup).map(|_| FOUND_FAULT.into())
}

/// After a blank line and a heading.
fn section(heading: Text, texts: impl IntoIterator<Item = Text>) -> Vec<Text> {
    [Text::default(), heading].into_iter().chain(texts).collect()
}

fn solution(problem: &Problem) -> Vec<Text> {
    let why = section(msg!("crack-why"), [problem.explanation()]);
    [section(msg!("crack-solution"), [problem.solution.clone().into()]), why].concat()
}

fn show(crack: &Crack, setup: &Setup) -> Finished {
    let problem = &crack.problem;
    let heading = msg!(
        "crack-heading",
        title = &problem.title,
        id = &problem.id,
        technique = problem.technique.name(),
        level = u64::from(problem.level)
    );
    let mut texts = vec![heading, Text::default(), problem.statement.clone(), crack.limits_in_words()];
    texts.extend(problem.credit());

    texts.extend(section(msg!("crack-format"), [crack.format_in_words()]));
    for (input, output) in crack.samples(&setup.budget)? {
        texts.extend(section(msg!("crack-sample-input"), [input.into()]));
        texts.extend([msg!("crack-sample-output"), output.into()]);
    }

    let hints = problem.hints.iter().zip(1_u64..).map(|(hint, number)| msg!("crack-hint", number, hint));
    print_texts(&[texts, section(msg!("crack-hints"), hints), solution(problem)].concat(), setup)
}

/// What both `--list` and `--show` give.
fn heading_json(problem: &Problem, setup: &Setup) -> Json {
    let source = problem
        .origin
        .as_ref()
        .map(|origin| json!({ "judge": origin.judge, "id": origin.id, "link": origin.link, "rating": origin.rating }));
    json!({
        "id": problem.id,
        "technique": problem.technique.key(),
        "level": problem.level,
        "title": setup.locale.say(&problem.title),
        "source": source,
    })
}

fn as_json(crack: &Crack, setup: &Setup) -> Fallible<Json> {
    let (problem, say) = (&crack.problem, |text: &Text| setup.locale.say(text));
    let samples =
        crack.samples(&setup.budget)?.into_iter().map(|(input, output)| json!({ "input": input, "output": output }));

    let mut keys = heading_json(problem, setup);
    keys["statement"] = say(&problem.statement.clone().then(crack.limits_in_words())).into();
    keys["format"] = say(&crack.format_in_words()).into();
    keys["samples"] = samples.collect();
    keys["ask"] = problem.wanted.key().into();
    keys["bank"] = problem.bank.clone().into();
    keys["game"] = problem.game.id.clone().into();
    keys["hints"] = problem.hints.iter().map(say).collect();
    keys["solution"] = problem.solution.clone().into();
    keys["proof"] = say(&problem.proof).into();
    keys["pattern"] = problem.pattern.clone().into();
    Ok(keys)
}

fn print_json(values: impl IntoIterator<Item = Json>) -> Finished {
    let mut out = output::buffered();
    values.into_iter().try_for_each(|value| write_json(&mut out, &value))?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn list(bank: &Bank, options: &Options, setup: &Setup) -> Finished {
    let mut ladder = Ladder::new(bank, &mut Progress::in_memory(kinds()));
    ladder.retain(options.technique()?, options.level);
    let problems = ladder.rungs.iter().map(|rung| &rung.problem);
    if ladder.rungs.is_empty() {
        return Err(msg!("crack-none-such").into());
    }
    if options.json {
        return print_json(problems.map(|problem| heading_json(problem, setup)));
    }

    let row = |problem: &Arc<Problem>| {
        let words = [problem.id.clone(), problem.technique.key().to_owned(), problem.level.to_string()];
        let words = words.map(Text::from).into_iter().chain([problem.title.clone(), problem.source_in_brief()]);
        words.map(|text| setup.locale.line(&text, Tone::Plain)).collect_vec()
    };
    let lines = render::align(problems.map(row).collect(), 2).into_iter().map(Line::trimmed);
    output::print_lines(&lines.collect_vec(), setup.locale)
}
