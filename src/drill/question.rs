//! One drawn question: what is shown, and what is asked.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::Library;
use crate::bank::{Ask, Drawn, Fault, Pattern, Puzzle, Random, Subject};
use crate::explain::render::{self, Lens, Room, ValueGrid};
use crate::explain::{Board, Chapter, Derivation, MexTable, TableChapter, pages};
use crate::face::{Game, Goal, Measure, Solved, ValueTable};
use crate::progress::Purpose;
use crate::text::{Fallible, Line, Locale, Text, Tone};
use crate::theory::{Budget, Error, Period};

const MOST_PLAYED_PARTS: usize = 100;

#[derive(Clone)]
pub struct Question {
    pub puzzle: Arc<Puzzle>,
    /// As the bank and the filters name it.
    pub kind: Ask,
    /// The form of the answer. A `pattern` or `play` question takes that of a simpler kind.
    pub ask: Ask,
    pub drawn: Drawn,
    /// Why an adaptive round asks it.
    pub purpose: Purpose,
    /// Whether the user has seen its answer before.
    pub is_retry: bool,
    /// The period of a `pattern` question's table.
    pub period: Option<Period>,
    pub(super) table: Option<Arc<dyn MexTable>>,
    pub(super) evidence: Option<Fallible<Evidence>>,
}

/// What a `pattern` question shows of its game.
#[derive(Clone)]
pub(super) enum Evidence {
    Values(Vec<u64>),
    LosingPositions(Vec<String>),
}

pub fn ask_name(ask: Ask) -> Text {
    match ask {
        Ask::Mex => "mex".into(),
        Ask::NimSum => msg!("kind-nim-sum"),
        Ask::Table => msg!("kind-table"),
        Ask::Grundy => msg!("kind-grundy"),
        Ask::Outcome => msg!("kind-outcome"),
        Ask::Move => msg!("kind-move"),
        Ask::Count => msg!("kind-count"),
        Ask::Pattern => msg!("kind-pattern"),
        Ask::Play => msg!("kind-play"),
        Ask::Class => msg!("kind-class"),
        Ask::Score => msg!("kind-score"),
        Ask::BestMove => msg!("kind-best-move"),
        Ask::Fragility => msg!("kind-fragility"),
    }
}

impl Question {
    pub fn new(puzzle: Arc<Puzzle>, kind: Ask, mut drawn: Drawn, budget: &Budget) -> Result<Self, Error> {
        let ask = match (kind, drawn.pattern) {
            (Ask::Play, _) | (_, Some(Pattern::Winner)) => Ask::Outcome,
            (Ask::Pattern, _) => Ask::Grundy,
            (Ask::BestMove, _) => Ask::Move,
            _ => kind,
        };
        let (mut period, mut table, mut evidence) = (None, None, None);
        if let Subject::Game(solved) = &mut drawn.subject {
            *solved = solved.for_goal(ask.goal(), budget)?;
            if kind == Ask::Table {
                table = solved.tables(budget).pop().map(|table| table.fill(budget)).transpose()?;
            }
            if let Some(values) = ValueTable::of_game(&solved.game).filter(|_| kind == Ask::Pattern) {
                let found = match values.dimensions {
                    1 => values.values(drawn.given as u64, budget).map(Evidence::Values),
                    _ => values.losing_positions(drawn.given, budget).map(Evidence::LosingPositions),
                };
                evidence = Some(found.map_err(Text::from));
                period = drawn.subject.period(budget)?;
            }
        }
        Ok(Self { puzzle, kind, ask, drawn, purpose: Purpose::Practice, is_retry: false, period, table, evidence })
    }

    /// `None` if every position that came up is among those `seen`.
    pub fn draw(
        puzzle: &Arc<Puzzle>,
        kind: Ask,
        library: &Library,
        seen: &HashSet<String>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Self>, Fault> {
        let Some(drawn) = puzzle.draw(kind, &library.registry, seen, random, budget)? else { return Ok(None) };
        Self::new(puzzle.clone(), kind, drawn, budget).map(Some).map_err(|error| puzzle.fault(error.into()))
    }

    pub fn identity(&self) -> String {
        self.drawn.subject.identity(self.drawn.pattern)
    }

    /// A game to be played out, from no puzzle.
    pub fn to_play(game: &Game, budget: &Budget) -> Fallible<Self> {
        let solved = game.solve(Goal::Outcome, budget)?;
        game.ensure_playable()?;
        let winning = solved.winning_moves(1, budget)?;
        match winning.count {
            _ if game.part_count() > MOST_PLAYED_PARTS => {
                return Err(msg!("play-too-large", limit = MOST_PLAYED_PARTS));
            }
            _ if game.moves().next().is_none() => return Err(msg!("play-has-stopped")),
            count if count != Some(0) && winning.listed.is_empty() => return Err(msg!("moves-unlisted")),
            _ => {}
        }
        let subject = Subject::Game(solved);
        let drawn = Drawn { subject, statement: None, idea: None, hints: Vec::new(), given: 0, pattern: None };
        Ok(Self::new(Arc::new(Puzzle::none()), Ask::Play, drawn, budget)?)
    }

    /// With the puzzle, the statement and the given cells of the question that it came from.
    pub fn told_as(self, other: &Self) -> Self {
        let given = if other.kind == Ask::Pattern { 0 } else { other.drawn.given };
        Self {
            puzzle: other.puzzle.clone(),
            drawn: Drawn { statement: other.drawn.statement.clone(), given, ..self.drawn },
            ..self
        }
    }

    /// Asks for a move in a later position of the same game.
    pub fn turned_to(&self, solved: Solved) -> Self {
        // The first hint is the idea. Later ones may be about the position that was drawn.
        let hints = self.drawn.hints.iter().take(1).cloned().collect();
        Self {
            ask: Ask::Move,
            drawn: Drawn { subject: Subject::Game(solved), hints, ..self.drawn.clone() },
            ..self.clone()
        }
    }

    /// Whether it asks about the table itself, and has no position.
    pub fn is_about_period(&self) -> bool {
        matches!(self.drawn.pattern, Some(Pattern::Period | Pattern::Preperiod))
    }

    /// Whether it is a `pattern` question with a table. One on a game of several numbers lists losing positions.
    pub fn shows_a_row(&self) -> bool {
        self.kind == Ask::Pattern
            && self.game().and_then(ValueTable::of_game).is_some_and(|table| table.dimensions == 1)
    }

    pub fn solved(&self) -> Option<&Solved> {
        match &self.drawn.subject {
            Subject::Game(solved) => Some(solved),
            Subject::Numbers(..) => None,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.solved().map(|solved| &solved.game)
    }

    /// The right answer, for the kinds that ask for a number.
    pub fn number(&self, budget: &Budget) -> Result<Option<u64>, Error> {
        Ok(match &self.drawn.subject {
            _ if self.drawn.pattern == Some(Pattern::Period) => self.period.map(|period| period.length),
            _ if self.drawn.pattern == Some(Pattern::Preperiod) => self.period.map(|period| period.start),
            Subject::Game(solved) if self.ask == Ask::Count => solved.winning_moves(0, budget)?.count,
            Subject::Game(solved) => match solved.solution.measure {
                Some(Measure::Fragility(flips)) => Some(flips),
                _ => solved.solution.grundy,
            },
            Subject::Numbers(_, answer) => Some(*answer),
        })
    }

    /// The table that a `table` question asks for.
    pub fn table(&self) -> Option<Arc<dyn MexTable>> {
        self.table.clone()
    }

    /// The question's subject on one line: `kayles 7 4`, `mex{0, 1, 3}` or `5 ⊕ 6`.
    pub fn notation(&self) -> String {
        match &self.drawn.subject {
            Subject::Game(Solved { game, .. }) if self.is_about_period() => game.spec(),
            Subject::Game(Solved { game, .. }) => format!("{} {}", game.spec(), game.position()),
            Subject::Numbers(numbers, _) if self.ask == Ask::Mex => format!("mex{{{}}}", numbers.iter().join(", ")),
            Subject::Numbers(numbers, _) if numbers.is_empty() => "0".to_owned(),
            Subject::Numbers(numbers, _) => numbers.iter().join(" ⊕ "),
        }
    }

    /// The rules in paragraphs, each with the letters of the parts that follow it where there are several.
    pub fn rules(&self, board: &Board, names_games: bool) -> Vec<(String, Text)> {
        let paragraph = |text| vec![(String::new(), text)];
        match (&self.drawn.statement, self.ask) {
            (Some(statement), _) => paragraph(statement.clone()),
            (None, Ask::Mex) => paragraph(msg!("rule-mex")),
            (None, Ask::NimSum) => paragraph(msg!("rule-nim-sum")),
            (None, Ask::Class) => board.clone().without_ending().rules(names_games),
            (None, _) => board.rules(names_games),
        }
    }

    pub fn prompt(&self) -> Text {
        match self.ask {
            _ if self.drawn.pattern == Some(Pattern::Period) => msg!("prompt-period"),
            _ if self.drawn.pattern == Some(Pattern::Preperiod) => msg!("prompt-preperiod"),
            Ask::Move if self.kind == Ask::Play => msg!("prompt-your-move"),
            Ask::Outcome if self.kind == Ask::Play => msg!("prompt-side"),
            Ask::Mex => msg!("prompt-mex"),
            Ask::NimSum => msg!("prompt-nim-sum"),
            Ask::Table => msg!("prompt-table"),
            Ask::Grundy if self.game().is_some_and(|game| game.part_count() > 1) => msg!("prompt-grundy-sum"),
            Ask::Grundy | Ask::Pattern => msg!("prompt-grundy"),
            Ask::Outcome | Ask::Play => msg!("prompt-outcome"),
            Ask::Move if self.kind == Ask::Move => msg!("prompt-move"),
            Ask::Move | Ask::BestMove => msg!("prompt-best-move"),
            Ask::Class => msg!("prompt-class"),
            Ask::Score => msg!("prompt-score"),
            Ask::Fragility => msg!("prompt-fragility"),
            Ask::Count => msg!("prompt-count").then_maybe(self.game().map(|game| game.counting())),
        }
    }

    /// What stands under the field while it is empty.
    pub fn advice(&self) -> Text {
        match (self.ask, self.game()) {
            _ if self.shows_a_row() => msg!("advice-pattern"),
            (Ask::Score, _) => msg!("advice-score"),
            (Ask::Move, Some(game)) => game.move_forms(),
            (Ask::Outcome | Ask::Class, _) => msg!("advice-outcome"),
            (Ask::Table, _) => msg!("advice-table"),
            _ => msg!("advice-number"),
        }
    }

    /// A `pattern` question's table in rows of `columns`, beside its position if it has one.
    pub fn pattern_picture(&self, board: Board, columns: usize, room: Room, locale: Locale) -> Vec<Line> {
        self.draw_pattern(board, columns, room, locale)
            .unwrap_or_else(|reason| locale.wrap(&reason, Tone::Plain, room.width))
    }

    fn draw_pattern(&self, board: Board, columns: usize, room: Room, locale: Locale) -> Fallible<Vec<Line>> {
        let values = match &self.evidence {
            None => return Ok(Vec::new()),
            Some(Err(reason)) => return Err(reason.clone()),
            Some(Ok(Evidence::Values(values))) => values,
            Some(Ok(Evidence::LosingPositions(positions))) => {
                let losing = msg!("pattern-losing", positions = positions.join("   "));
                return Ok(render::stack([
                    render::pieces(&board.pieces(), room),
                    locale.wrap(&losing, Tone::Accent, room.width),
                ]));
            }
        };
        let survey = ValueGrid { values, columns, is_grid: false, lens: Lens::Values, cursor: (0, false) };
        let pieces = if self.is_about_period() { Vec::new() } else { render::pieces(&board.pieces(), room) };
        Ok(render::flow([pieces, survey.draw(Room { height: usize::MAX, ..room })], room.width))
    }

    pub fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        let subject = self.notation();
        let chapter = match (&self.drawn.subject, self.table()) {
            (_, Some(table)) => Chapter::Table(TableChapter::new(table.clone(), self.drawn.given..table.size())),
            (Subject::Game(solved), _) if self.is_about_period() => {
                // The question has no position, so the slides that work one out are left off.
                let mut derivation = solved.derive(budget)?;
                if let Some(Chapter::Page(page)) = derivation.chapters.first_mut() {
                    let general = page.slides.iter().take_while(|slide| slide.figures.len() == 1).count();
                    page.slides.truncate(general.max(1));
                }
                derivation.chapters.truncate(1);
                return Ok(Derivation::new(solved.game.spec().into(), derivation.chapters));
            }
            (Subject::Game(solved), _) => {
                let mut derivation = solved.derive(budget)?;
                if self.ask == Ask::Count {
                    let before_notes =
                        derivation.chapters.iter().take_while(|chapter| chapter.name() != msg!("page-note"));
                    let place = before_notes.count();
                    derivation.chapters.splice(place..place, solved.count_page(budget)?.map(Chapter::Page));
                }
                return Ok(derivation);
            }
            (Subject::Numbers(numbers, _), _) if self.ask == Ask::Mex => Chapter::Page(pages::mex(numbers)),
            (Subject::Numbers(numbers, total), _) => {
                let rows = numbers.iter().map(|&number| ("".into(), number)).collect();
                Chapter::Page(pages::xor(
                    rows,
                    msg!("nim-sum-is-xor"),
                    msg!("nim-sum-result", working = &subject, total = *total),
                ))
            }
        };
        Ok(Derivation::new(subject.into(), vec![chapter]))
    }
}
