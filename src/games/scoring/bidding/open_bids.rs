//! Bidding as a game that can be played: A names a bid, and B answers it.
//!
//! The game has one value in pure strategies, so B gains nothing by seeing A's bid.

use crate::games::Definition;
use crate::games::general::{GeneralGame, inline_definition};
use crate::rules::fields::Value;
use crate::rules::{Author, Convention, Position};
use crate::teach::Game;
use crate::text::Fallible;
use crate::theory::Allowance;

/// `marker` is 0 while A holds it. `bid` is A's, or -1 before it is made.
const RULES: &str = r#"game(items,A,B,marker,bid):
if items == 0 { return; }
if turn == 0 {
    for mine in 0..=A { to(items, A, B, marker, mine).named(`bid ${mine}`, `出价 ${mine}`); }
    return;
}
for mine in 0..=B {
    let holder = if mine == bid { 1 - marker } else { marker };
    let is_won = mine > bid || (mine == bid && marker == 1);
    let paid = if is_won { mine } else { -bid };
    to(items - 1, A + paid, B - paid, holder, -1).gain(if is_won { 1 } else { -1 }).named(`bid ${mine}`, `出价 ${mine}`);
}"#;

pub fn game(position: &Position) -> Fallible<Game> {
    let written = inline_definition(RULES).unwrap_or_else(|| Err(msg!("general-signature-form")))?;
    let definition = Definition {
        id: "bidding".to_owned(),
        name: Some(msg!("bidding-name")),
        rule: Some(msg!("bidding-rule").then(msg!("bidding-open"))),
        author: Author::BuiltIn,
        ..written
    };
    let design = definition.general.clone().unwrap_or_default();

    let numbers = position.slot(0).part.iter().map(|&number| number as i64).chain([0, -1]);
    let values: Vec<Value> = numbers.map(Value::Int).collect();
    GeneralGame::new(&definition, &design, "", Allowance::default())?.position(&values, Convention::Normal)
}
