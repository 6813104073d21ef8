//! Derives one part's partizan value from its options: on a number line, as a mex is found on the ruler.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::moves::{short_name, small_board};
use super::partizan::player_name;
use crate::explain::pages::Working;
use crate::explain::{Derivation, Entry, Figure, LineStage, NumberLine, Opener, Page};
use crate::rules::{Move, Player};
use crate::solve::Goal;
use crate::teach::game::Game;
use crate::text::{Text, Tone, typed};
use crate::theory::partizan::{Dyadic, GameValue, Side};
use crate::theory::{Budget, Error};

/// Of each player. With more, not even the best are sure to be found.
const MOST_WEIGHED_OPTIONS: usize = 1_000;
const MOST_SHOWN_OPTIONS: usize = 6;
/// Beyond this, a slide for each denominator that fails teaches nothing new.
const MOST_TRIED_DENOMINATORS: usize = 3;

/// A position of one part, with what its options are worth.
pub struct Weighed {
    game: Game,
    value: GameValue,
    /// One move for each value, Left's and then Right's. The best are always among them.
    shown: Vec<(Player, Move, GameValue)>,
    /// The values that no other option of the player's is as good as.
    best: [Vec<GameValue>; 2],
}

impl Weighed {
    /// `None` for a part that has too many options.
    pub fn of(game: &Game, value: &GameValue, budget: &Budget) -> Result<Option<Self>, Error> {
        let mut weighed =
            Self { game: game.clone(), value: value.clone(), shown: Vec::new(), best: Default::default() };
        for player in Player::BOTH {
            let position = game.sum.with_turn(player);
            let moves = position.moves().take(MOST_WEIGHED_OPTIONS + 1).collect_vec();
            if moves.len() > MOST_WEIGHED_OPTIONS {
                return Ok(None);
            }

            let mut options = Vec::new();
            for chosen in moves {
                let worth = game.solver.partizan_worth(position.slot(0), &chosen.changes[0].1, budget)?;
                options.push((player, chosen, worth));
            }
            let values = options.iter().map(|(.., worth)| worth.clone()).collect();
            let best = game.solver.calculate(budget, |calculator| calculator.undominated(player.side(), values))?;

            let (good, others): (Vec<_>, Vec<_>) = options
                .into_iter()
                .unique_by(|(.., worth)| worth.clone())
                .partition(|(.., worth)| best.contains(worth));
            weighed.shown.extend(others.into_iter().take(MOST_SHOWN_OPTIONS.saturating_sub(good.len())).chain(good));
            weighed.best[player as usize] = best;
        }
        Ok(Some(weighed))
    }

    /// If each player's best option is a number, or they have none.
    fn number_line(&self) -> Option<NumberLine> {
        let on_line =
            |(player, _, worth): &(Player, Move, GameValue)| Some((player.side(), worth.as_number()?.clone()));
        let options = self.shown.iter().filter_map(on_line).collect_vec();
        let are_numbers = self.best.iter().flatten().all(|best| best.as_number().is_some());
        let simplest = self.value.as_number().cloned();
        (are_numbers && !options.is_empty()).then_some(NumberLine { options, simplest, stage: LineStage::Marking(0) })
    }

    fn method(&self) -> Text {
        if self.value.as_number().is_some() { msg!("simplest-method") } else { msg!("canonical-method") }
    }

    /// The idea, the options' values, and all but the last step.
    pub fn hints(&self) -> [Text; 3] {
        let values_of = |player: Player| {
            let own = self.shown.iter().filter(|(owner, ..)| *owner == player).map(|(.., worth)| worth).join(", ");
            let player = player_name(player);
            if own.is_empty() {
                msg!("value-no-option", player)
            } else {
                msg!("value-options-are", player, values = own)
            }
        };
        let almost = match self.number_line().filter(|line| line.simplest.is_some()) {
            Some(line) => gap_in_words(&line),
            None => msg!("canonical-best", form = self.best_form()),
        };
        [self.method(), values_of(Player::First).then(values_of(Player::Second)), almost]
    }

    /// What is wrong with a number as the value, if the options are numbers too.
    pub fn why_not(&self, said: &Dyadic) -> Option<Text> {
        let line = self.number_line().filter(|line| line.simplest.is_some())?;
        Some(match Side::BOTH.map(|side| line.best(side)) {
            [Some(left), _] if said <= left => msg!("value-not-above", said, left),
            [_, Some(right)] if said >= right => msg!("value-not-below", said, right),
            _ => msg!("value-not-simplest", said),
        })
    }

    fn best_form(&self) -> String {
        format!("{{{}|{}}}", self.best[0].iter().format(","), self.best[1].iter().format(","))
    }

    pub fn page(&self, name: Text) -> Page {
        let (game, line) = (&self.game, self.number_line());
        let figures = |stage: LineStage, preview: Option<&Move>| {
            let line = line.as_ref().map(|line| Figure::NumberLine(line.at(stage)));
            line.into_iter().chain(small_board(game, preview)).collect()
        };
        let mut working = Working::default();
        working.figures = figures(LineStage::Marking(0), None);
        working.remark(self.method());

        let mut marked = 0;
        for (player, chosen, worth) in &self.shown {
            marked += usize::from(worth.as_number().is_some());
            let mover = player_name(*player);
            let row = vec![
                Entry::of(&mover, if *player == Player::First { Tone::Accent } else { Tone::Bad }),
                Entry::of(short_name(game, chosen), Tone::Plain),
                Entry::of(msg!("value-worth", value = worth), Tone::Strong),
            ];
            let left = typed::excerpt(&game.sum.after(chosen).write_parts());
            working.figures = figures(LineStage::Marking(marked), Some(chosen));
            working.opens = Some(opener(game.at(game.sum.with_turn(*player).after(chosen))));
            let caption = match left == Text::from(worth) {
                true => msg!("value-option-itself", mover, value = worth),
                false => msg!("value-option", mover, left, value = worth),
            };
            working.row(row, caption);
        }

        working.opens = None;
        working.figures = figures(LineStage::Gap, None);
        for step in self.steps(line.as_ref()) {
            working.remark(step);
        }
        working.figures = figures(LineStage::Found, None);
        working.remark(self.conclusion(line.as_ref()).then_maybe(meaning_of_name(&self.value)));
        working.page(name)
    }

    /// From the options to just before the result.
    fn steps(&self, line: Option<&NumberLine>) -> Vec<Text> {
        let Some((line, number)) = line.zip(self.value.as_number()) else {
            let is_trimmed = self.shown.len() > self.best.iter().flatten().count();
            return Vec::from_iter(is_trimmed.then(|| msg!("canonical-best", form = self.best_form())));
        };

        let tried = (0..number.exponent().min(MOST_TRIED_DENOMINATORS)).map(|exponent| match exponent {
            0 => msg!("simplest-no-whole"),
            _ => msg!("simplest-none-over", denominator = 1_u64 << exponent),
        });
        [gap_in_words(line)].into_iter().chain(tried).collect()
    }

    fn conclusion(&self, line: Option<&NumberLine>) -> Text {
        let value = &self.value;
        let has_best_as_options = |side: Side| {
            let best = &self.best[side as usize];
            value.options(side).take(best.len() + 1).collect::<HashSet<_>>() == best.iter().cloned().collect()
        };

        match (value.as_number(), line) {
            _ if self.shown.is_empty() => msg!("simplest-no-moves"),
            (Some(number), Some(_)) if number.exponent() == 0 => msg!("simplest-whole", value),
            (Some(_), Some(_)) => msg!("simplest-fraction", value),
            (Some(_), None) => msg!("simplest-among-games", value),
            (None, Some(_)) => msg!("simplest-no-gap", value),
            (None, None) if Side::BOTH.into_iter().all(has_best_as_options) => msg!("canonical-result", value),
            (None, None) => msg!("canonical-reversed", value),
        }
    }
}

fn gap_in_words(line: &NumberLine) -> Text {
    match Side::BOTH.map(|side| line.best(side).map(Text::from)) {
        [Some(left), Some(right)] => msg!("simplest-between", left, right),
        [Some(left), None] => msg!("simplest-above", left),
        [None, right] => msg!("simplest-below", right = right.unwrap_or_default()),
    }
}

/// What the signs in a value's name stand for.
pub fn meaning_of_name(value: &GameValue) -> Option<Text> {
    let name = value.name().filter(|name| !name.is_number())?;
    let of_ups = (name.ups != 0).then(|| msg!("value-means-up"));
    let of_nimber = (name.nimber != 0).then(|| msg!("value-means-star"));
    Some(of_ups.unwrap_or_default().then_maybe(of_nimber))
}

/// Opens the derivation of a position's value.
pub fn opener(game: Game) -> Opener {
    Arc::new(move |budget| match game.solve(Goal::Canonical, budget) {
        Ok(solved) => solved.derive(budget),
        Err(error) => Derivation::of_failure(game.subject(), error),
    })
}
