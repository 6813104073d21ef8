//! The time to draw a question and grade it, for every puzzle and kind.

use std::time::Instant;

use itertools::Itertools;
use mexdrill::internals::{Budget, Filter, Notes, Round, Sources};

use crate::{Outcome, quantile};

const DRAWS: u64 = 20;

pub fn run() -> Outcome<()> {
    let mut times = Vec::new();
    for seed in 0..DRAWS {
        // A fresh library has no tables yet, as at the start of a round.
        let library = Sources::default().load();
        for (puzzle, &ask) in
            library.bank.puzzles.iter().flat_map(|puzzle| puzzle.asks.iter().map(move |ask| (puzzle, ask)))
        {
            let (filter, started) = (
                Filter { puzzles: vec![puzzle.id.clone()], asks: vec![ask], count: 1, ..Filter::default() },
                Instant::now(),
            );
            let question = Round::draw(&library, filter, seed, &Budget::default())
                .map_err(|_| format!("{} was not drawn", puzzle.id))?
                .questions
                .remove(0);
            // A wrong answer is the slow case, since it is diagnosed.
            let some_move = question.game().and_then(|game| Some(game.label_move(&game.moves().next()?)));
            let answer = some_move.iter().map(String::as_str).chain(["2"]).find_map(|text| question.read(text).ok());
            question
                .grade(
                    answer.filter(|answer| question.is_complete(answer)),
                    Notes::blank(&question, &Budget::default()),
                    &Budget::default(),
                )
                .map_err(|_| "not graded")?;
            times.push((format!("{} {}", puzzle.id, ask.key()), started.elapsed().as_secs_f64() * 1e3));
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
