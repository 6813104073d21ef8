use super::registry;
use crate::solve::Goal;
use crate::teach::Game;
use crate::theory::{Budget, Error};

fn solve(game: &Game, budget: &Budget) -> Result<String, Error> {
    let solution = game.solve(Goal::Value, budget)?.solution;
    Ok(format!("{:?} {:?} {:?} {:?}", solution.outcome, solution.grundy, solution.measure, solution.remoteness))
}

#[test]
fn a_search_that_is_stopped_again_and_again_ends_as_one_that_is_not() {
    let cases = [
        ("rule:for a in 0..n-1 { to(a, n - a - 2); }", "300"),
        ("game(a:list):for i in 0..a.len() { if a[i] > 0 { to(changed(a, i, a[i] - 1)); } }", "7,8,9,6"),
        ("game(l,r):if l <= r { to(l + 1, r).gain(l % 7); to(l, r - 1).gain(r % 5); }", "l=0 r=120"),
    ];
    for (game, position) in cases {
        let open = || registry().open(game, position).unwrap();
        let (stopped, mut stops) = (open(), 0);

        let found = loop {
            let mut pulses = 0..=stops;
            match solve(&stopped, &Budget::watched(move |_| pulses.next().is_some())) {
                Err(Error::Cancelled) => stops += 1,
                result => break result,
            }
        };
        assert!(stops > 1, "{game}");
        assert_eq!(found.unwrap(), solve(&open(), &Budget::default()).unwrap(), "{game}");
    }
}
