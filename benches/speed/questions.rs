//! The time to draw a question and grade it, for every puzzle and kind.

use std::time::Instant;

use itertools::Itertools;
use mexdrill::internals::{Attempt, Budget, Filter, Notes, Round, Sources, Submission};

use crate::{Outcome, quantile};

const DRAWS: u64 = 20;

pub fn run() -> Outcome<()> {
    let mut times = Vec::new();
    for seed in 0..DRAWS {
        // A fresh library has no tables yet, as at the start of a round.
        let library = Sources::default().load();
        for (puzzle, &kind) in
            library.bank.puzzles.iter().flat_map(|puzzle| puzzle.kinds.iter().map(move |kind| (puzzle, kind)))
        {
            let (filter, started) = (
                Filter { puzzles: vec![puzzle.id.clone()], kinds: vec![kind], count: 1, ..Filter::default() },
                Instant::now(),
            );
            let question = Round::seeded(&library, filter, seed, &Budget::default())
                .map_err(|_| format!("{} was not drawn", puzzle.id))?
                .questions
                .remove(0);
            // A wrong answer is the slow case, since it is diagnosed.
            let some_move = question.game().and_then(|game| Some(game.label_move(&game.moves().next()?)));
            let answer =
                some_move.iter().map(String::as_str).chain(["2"]).find_map(|text| question.task.form.read_whole(text));
            let submission =
                Submission { answer, notes: Notes::blank(&question, &Budget::default()), ..Submission::default() };
            Attempt::grade(&question, submission, &Budget::default()).map_err(|_| "not graded")?;
            times.push((format!("{} {}", puzzle.id, kind.key), started.elapsed().as_secs_f64() * 1e3));
        }
    }
    let [median, p99, longest] =
        [0.5, 0.99, 1.0].map(|share| quantile(times.iter().map(|(_, time)| *time).collect(), share));
    println!("{} questions: median {median:.2} ms, 99th percentile {p99:.2} ms, longest {longest:.2} ms", times.len());
    let by_puzzle = times.into_iter().into_group_map().into_iter().map(|(name, times)| (quantile(times, 1.0), name));
    let slowest = by_puzzle.sorted_by(|one, other| other.0.total_cmp(&one.0)).take(12);
    println!("Slowest: {}", slowest.map(|(time, name)| format!("{name} {time:.1}")).join(", "));
    Ok(())
}
