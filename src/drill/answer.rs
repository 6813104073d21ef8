//! Reads a typed answer. What cannot be read is explained, and is never a mistake.

use super::Question;
use crate::bank::Ask;
use crate::face::{Class, Measure, Move};
use crate::text::{Fallible, Text, typed};
use crate::theory::Outcome;

const NO_MOVE: [&str; 8] = ["none", "no move", "no", "-1", "无", "無", "没有", "无解"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(u64),
    Outcome(Outcome),
    Class(Class),
    Score(i64),
    /// `None` claims that no move wins.
    Move(Option<Move>),
    /// The cells after the given ones, perhaps not all of them yet.
    Table(Vec<u64>),
}

impl Question {
    /// The numbered choices, for the kinds that have them.
    pub fn choices(&self) -> Vec<Answer> {
        match self.ask {
            Ask::Outcome => self.outcomes().into_iter().map(Answer::Outcome).collect(),
            Ask::Class => Class::ALL.map(Answer::Class).into(),
            _ => Vec::new(),
        }
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let draw =
            self.game().is_some_and(|game| game.can_be_drawn() && self.kind != Ask::Play).then_some(Outcome::Draw);
        [Outcome::Win, Outcome::Lose].into_iter().chain(draw).collect()
    }

    /// The right answer to a `class`, `score` or `fragility` question.
    pub fn measured(&self) -> Option<Answer> {
        Some(match self.solved()?.solution.measure? {
            Measure::Class(class) => Answer::Class(class),
            Measure::Score(score) => Answer::Score(score),
            Measure::Fragility(flips) => Answer::Number(flips),
        })
    }

    pub fn cells_to_fill(&self) -> usize {
        self.table().map_or(0, |table| table.size() - self.drawn.given)
    }

    pub fn read(&self, text: &str) -> Fallible<Answer> {
        let text = typed::fold(text);
        match (self.ask, self.game()) {
            (Ask::Outcome, _) => read_outcome(&text, &self.outcomes()).map(Answer::Outcome),
            (Ask::Class, _) => read_class(&text).map(Answer::Class),
            (Ask::Score, _) => read_score(&text).map(Answer::Score),
            (Ask::Move, Some(game)) if self.kind != Ask::Move => Ok(Answer::Move(Some(game.read_move(&text)?))),
            (Ask::Move, _) if NO_MOVE.contains(&text.trim_matches(['"', '“', '”', '.'])) => Ok(Answer::Move(None)),
            (Ask::Move, _) if "none".starts_with(&text) => Err(msg!("none-unfinished")),
            (Ask::Move, Some(game)) => Ok(Answer::Move(Some(game.read_move(&text)?))),
            (Ask::Table, _) if typed::words(&text).any(|word| word.len() > 1 && word.starts_with('0')) => {
                Err(msg!("table-run-together"))
            }
            (Ask::Table, _) => match typed::numbers(&text)? {
                values if values.len() > self.cells_to_fill() => {
                    Err(msg!("table-overfull", count = self.cells_to_fill()))
                }
                values => Ok(Answer::Table(values)),
            },
            _ => typed::number(&text).map(Answer::Number),
        }
    }

    pub(super) fn outcome_in_words(&self, outcome: Outcome) -> Text {
        self.solved().map_or_else(|| outcome.in_words(), |solved| solved.outcome_in_words(outcome))
    }

    pub fn is_complete(&self, answer: &Answer) -> bool {
        !matches!(answer, Answer::Table(values) if values.len() < self.cells_to_fill())
    }

    /// How an answer is being read. It never says whether the answer is right.
    pub fn reading(&self, answer: &Answer) -> Text {
        match (answer, self.game()) {
            (Answer::Move(Some(chosen)), Some(game)) => game.describe_move(chosen, true),
            (Answer::Move(_), ..) => msg!("reading-none"),
            (Answer::Outcome(Outcome::Win), _) if self.kind == Ask::Play => msg!("side-first"),
            (Answer::Outcome(_), _) if self.kind == Ask::Play => msg!("side-second"),
            (Answer::Outcome(outcome), ..) => self.outcome_in_words(*outcome),
            (Answer::Class(class), _) => class.in_words(),
            (Answer::Score(score), _) => msg!("reading-number", number = score.to_string()),
            (Answer::Number(number), ..) => msg!("reading-number", number = *number),
            (Answer::Table(values), ..) if !self.is_complete(answer) => {
                msg!("reading-table", done = values.len(), count = self.cells_to_fill())
            }
            (Answer::Table(_), ..) => msg!("reading-table-full"),
        }
    }
}

/// Reads a choice's number, a letter, or a phrase of who and what: "second wins", 先手必败.
fn read_outcome(text: &str, choices: &[Outcome]) -> Fallible<Outcome> {
    if let Ok(number) = text.parse::<usize>() {
        return number.checked_sub(1).and_then(|index| choices.get(index).copied()).ok_or_else(|| msg!("outcome-form"));
    }
    let phrase = text.replace([' ', '-', '.'], "").replace("player", "").replace("position", "");
    let phrase = phrase.trim_start_matches("the").trim_end_matches(['态', '点']);
    let players = [("first", true), ("先手", true), ("second", false), ("后手", false), ("後手", false)];
    let named = players.into_iter().find_map(|(name, is_first)| Some((is_first, phrase.strip_prefix(name)?)));
    let (is_first, result) = named.unwrap_or((true, phrase));
    let wins = match result.trim_start_matches('必') {
        "" if named.is_some() && result.is_empty() => true,
        "n" if named.is_none() => true,
        "p" if named.is_none() => false,
        "w" | "win" | "wins" | "winning" | "胜" | "赢" | "获胜" | "勝" => true,
        "l" | "lose" | "loses" | "losing" | "loss" | "败" | "输" | "负" | "敗" => false,
        "d" | "draw" | "平" | "平局" | "和" | "和局" => {
            return choices.get(2).copied().ok_or_else(|| msg!("outcome-no-draw"));
        }
        _ => return Err(msg!("outcome-form")),
    };
    Ok(Outcome::wins_if(wins == is_first))
}

/// A space may follow the sign, but `1 2` is not 12.
fn read_score(text: &str) -> Fallible<i64> {
    text.replace("- ", "-").replace("+ ", "+").parse().map_err(|_| msg!("advice-score"))
}

/// Reads a choice's number, a class's letter, or who wins.
fn read_class(text: &str) -> Fallible<Class> {
    let names = [
        ["1", "l", "left", "左"],
        ["2", "r", "right", "右"],
        ["3", "n", "first", "先手"],
        ["4", "p", "second", "后手"],
    ];
    let word = text.trim_end_matches("wins").trim_end_matches(['胜', '必', '方', ' ']);
    names
        .iter()
        .position(|names| names.contains(&word))
        .map(|index| Class::ALL[index])
        .ok_or_else(|| msg!("class-form"))
}
