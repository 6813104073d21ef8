//! Undirected vertex geography: the vertex that the token leaves is deleted.

mod matching;
mod teaching;

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use self::matching::{avoidable, matching};
use super::drawing::RecentDiagrams;
use super::edges::{Edge, Indexed, in_order, pairs};
use super::tokens::illegal_step;
use crate::games::family::{Build, Family};
use crate::rules::{EdgeList, Edges, Leaves, Notation, Options, Part, Player, Rules, Shape, State};
use crate::solve::{OptionMatches, OutcomeTheorem, Valued, Values, value_of_state};
use crate::teach::Blueprint;
use crate::text::{Fallible, Text, typed};
use crate::theory::{Budget, Error, Outcome, Quota};

pub const FAMILY: Family = Family {
    usage: "geography",
    summary: || msg!("geography-rule"),
    examples: &[("geography", "1-2 2-3 3-1 3-4 @1"), ("geography", "1-2 2-3 3-4 4-5 5-1 3-6 6-7 7-8 6-8 2-9 @2")],
    build: Build::Rules(|_| {
        let game = Arc::new(Geography::default());
        Ok(Blueprint::new(&game, msg!("geography-name"), msg!("geography-rule"))
            .with_values(&game)
            .with_theorem(&game)
            .with_drawing(&game)
            .with_teaching(&game))
    }),
};
/// A matching takes time that grows with the vertices times the edges.
const MOST_VERTICES: usize = 1_000;
/// The moves that the search for a value may try.
const MOST_SEARCHED_MOVES: u64 = 600_000;

#[derive(Default)]
struct Geography {
    diagrams: RecentDiagrams,
}

/// What a part holds.
type TokenAndEdges = (u64, Vec<Edge>);

/// The graph, and the token's index in it.
fn graph(part: &Part) -> (Indexed, usize) {
    let graph = Indexed::new(&part[1..], part[0]);
    let token = graph.index(part[0]);
    (graph, token)
}

fn neighbours(part: &Part) -> Vec<u64> {
    let (token, edges) = TokenAndEdges::from_part(part);
    let touching = edges.into_iter().filter(|&(one, other)| one == token || other == token);
    touching.map(|(one, other)| if one == token { other } else { one }).collect()
}

fn moving(part: &Part, to: u64) -> Leaves {
    let (token, mut edges) = TokenAndEdges::from_part(part);
    edges.retain(|&(one, other)| one != token && other != token);
    (to, edges).to_leaves()
}

impl Rules for Geography {
    fn shape(&self) -> Shape {
        Shape::Whole
    }

    fn moves<'a>(&'a self, part: &Part, _player: Player) -> Options<'a> {
        let part = part.clone();
        Box::new(neighbours(&part).into_iter().map(move |to| moving(&part, to)))
    }
}

impl Notation for Geography {
    fn spec(&self) -> String {
        "geography".to_owned()
    }

    /// A loop is no move, since its vertex is deleted, and a repeated edge adds none.
    fn read_parts(&self, text: &str) -> Fallible<Vec<Part>> {
        let EdgeList { edges, tokens, .. } = EdgeList::read(text, Edges::Undirected)?;
        let token = match tokens[..] {
            [] => return Err(msg!("graph-needs-token")),
            [token] => token,
            _ => return Err(msg!("graph-one-token")),
        };
        let part = (token, in_order(edges).filter(|(one, other)| one != other).dedup().collect_vec()).to_part();
        if graph(&part).0.names.len() > MOST_VERTICES {
            return Err(msg!("geography-too-large", limit = MOST_VERTICES));
        }
        Ok(vec![part])
    }

    fn write_part(&self, part: &Part) -> String {
        EdgeList::new(pairs(&part[1..]).collect(), vec![part[0]]).to_string()
    }

    fn check(&self, part: &Part, leaves: &Leaves) -> Fallible<()> {
        let to = leaves[0][0];
        match neighbours(part) {
            targets if !targets.contains(&to) => Err(illegal_step(part[0], targets.into_iter())),
            _ if moving(part, to) != *leaves => Err(self.move_forms()),
            _ => Ok(()),
        }
    }

    fn describe(&self, part: &Part, leaves: &Leaves) -> Text {
        msg!("geography-move", from = part[0], to = leaves[0][0])
    }

    fn move_forms(&self) -> Text {
        msg!("forms-vertex")
    }

    /// The vertex to go to, with or without the one that is left.
    fn read_own_move(&self, part: &Part, text: &str) -> Option<Fallible<Leaves>> {
        let vertices = text.strip_prefix('@').unwrap_or(text).replacen(['-', '>'], " ", 1);
        match typed::numbers(&vertices).ok()?[..] {
            [from, _] if from != part[0] => Some(Err(msg!("no-token-there", vertex = from))),
            [to] | [_, to] => Some(Ok(moving(part, to))),
            _ => None,
        }
    }

    fn write_own_move(&self, part: &Part, leaves: &Leaves) -> Option<String> {
        Some(format!("{}>{}", part[0], leaves[0][0]))
    }
}

impl Values for Geography {
    /// The search is over the vertices that are left, as bits, and the token's.
    fn value(&self, part: &Part, budget: &Budget) -> Result<Valued, Error> {
        let past_limit = || msg!("geography-past-limit", limit = MOST_SEARCHED_MOVES).then(msg!("outcome-only"));
        let (graph, token) = graph(part);
        if graph.names.len() > u64::BITS as usize {
            return Err(Error::TooLarge(past_limit()));
        }
        let options = |&(left, token): &(u64, usize)| {
            let targets = graph.adjacent[token].iter().map(|&(to, _)| to).filter(|to| left >> to & 1 == 1);
            targets.map(|to| (left & !(1 << token), to)).collect()
        };
        let mut quota = Quota::new(MOST_SEARCHED_MOVES, budget);
        let value = value_of_state(&(u64::MAX, token), options, &mut HashMap::new(), &mut quota);
        value.map(Valued::by_search).map_err(|error| error.reworded(|_| past_limit()))
    }
}

impl OutcomeTheorem for Geography {
    fn outcome(&self, part: &Part) -> Outcome {
        let (graph, token) = graph(part);
        Outcome::wins_if(matching(&graph, Some(token)).len() < matching(&graph, None).len())
    }

    fn winning(&self, part: &Part, most: usize) -> OptionMatches {
        let (graph, token) = graph(part);
        // A move wins if the opponent then starts on a vertex that some maximum matching leaves out.
        let is_lost = avoidable(&graph, token, &matching(&graph, Some(token)));
        let mut found = OptionMatches::default();
        for &(to, _) in &graph.adjacent[token] {
            found.consider(is_lost[to], most, || moving(part, graph.names[to]));
        }
        found
    }
}
