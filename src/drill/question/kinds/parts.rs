//! `parts`: which items of a row form each independent game.

use itertools::Itertools;

use crate::bank::{Candidate, HINTS, Kind, Mix, Sample};
use crate::drill::question::selections::write_groups;
use crate::drill::question::{Answer, Coach, Exhibit, Form, Frame, Marker, Replay, Task, Verdict, candidate_of};
use crate::explain::{Derivation, Entry, Figure, Page, Slide};
use crate::games::{Independence, Link};
use crate::teach::Game;
use crate::text::{Fallible, Text, Tone};
use crate::theory::Budget;

pub static PARTS: Kind = Kind {
    mix: Mix::FIRST_THAT_SUITS,
    suits: Some(|candidate, budget| Ok(Splitting::of(candidate, budget)?.truth.parts.len() > 1)),
    ..Kind::new("parts", || msg!("kind-parts"))
};

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let splitting = Splitting::of(&candidate_of(sample)?, budget)?;
    Ok(Task::exhibiting(msg!("prompt-parts"), Form::Groups(splitting.truth.items.len()), splitting))
}

struct Splitting {
    game: Game,
    truth: Independence,
    /// The position's `given` fields, as they are typed.
    given: String,
}

/// As places from 0.
fn typed_parts(answer: Option<&Answer>) -> Vec<Vec<usize>> {
    let Some(Answer::Groups(groups)) = answer else { return Vec::new() };
    groups.iter().map(|group| group.iter().map(|number| number - 1).collect()).collect()
}

fn part_with(parts: &[Vec<usize>], place: usize) -> Option<usize> {
    parts.iter().position(|part| part.contains(&place))
}

fn in_words(Link { places: [first, second], is_one_move }: Link) -> Text {
    let (first, second) = (first + 1, second + 1);
    if is_one_move { msg!("link-one-move", first, second) } else { msg!("link-affects", first, second) }
}

impl Splitting {
    fn of(candidate: &Candidate<'_>, budget: &Budget) -> Fallible<Self> {
        let (general, game) = (candidate.general.ok_or_else(|| msg!("ask-needs-general"))?, &candidate.solved.game);
        Ok(Self { truth: general.independence(game, budget)?, given: general.write_given(game)?, game: game.clone() })
    }

    fn numbered_parts(&self) -> Vec<Vec<usize>> {
        self.truth.parts.iter().map(|part| part.iter().map(|place| place + 1).collect()).collect()
    }

    /// `None` for a right answer. An item that no move ever changes may be anywhere in it, or nowhere.
    fn fault_in(&self, answer: Option<&Answer>) -> Option<Text> {
        let (typed, Independence { parts, links, .. }) = (typed_parts(answer), &self.truth);
        if let Some(&place) = parts.iter().flatten().find(|&&place| part_with(&typed, place).is_none()) {
            return Some(msg!("parts-left-out", number = place + 1));
        }
        if let Some(&link) =
            links.iter().find(|link| part_with(&typed, link.places[0]) != part_with(&typed, link.places[1]))
        {
            return Some(msg!("parts-not-apart").then(in_words(link)));
        }
        let mut pairs = parts.iter().map(|part| part[0]).tuple_combinations();
        let (first, second) = pairs.find(|&(first, second)| part_with(&typed, first) == part_with(&typed, second))?;
        Some(msg!("parts-can-be-finer", first = first + 1, second = second + 1))
    }

    /// The items under their numbers, and beneath them the letter of each one's part.
    fn row(&self, parts: &[Vec<usize>], lit: &[usize]) -> Figure {
        let places = 0..self.truth.items.len();
        let line = |heading: Text, entry: &dyn Fn(usize) -> Entry| {
            [Entry::of(heading, Tone::Faint)].into_iter().chain(places.clone().map(entry)).collect_vec()
        };
        let tone = |place: usize| if lit.contains(&place) { Tone::Lit } else { Tone::Strong };
        let letter = |place: usize| match part_with(parts, place).and_then(|part| ('A'..).nth(part)) {
            Some(letter) => Entry::of(letter.to_string(), Tone::Good),
            None => Entry::of("·", Tone::Faint),
        };

        let mut rows = vec![
            line(msg!("row-number"), &|place| Entry::of(place + 1, Tone::Accent)),
            line(Text::default(), &|place| Entry::of(&self.truth.items[place], tone(place))),
            line(msg!("row-part"), &letter),
        ];
        if !self.given.is_empty() {
            rows.insert(0, vec![Entry::of(&self.given, Tone::Plain)]);
        }
        Figure::Rows { rows, current: None }
    }
}

impl Marker for Splitting {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Groups(self.numbered_parts()))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(msg!("solution-parts", groups = write_groups(&self.numbered_parts())))
    }

    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict> {
        Ok(Verdict::with_solution(self.fault_in(Some(answer)).is_none(), answer.denial(), self.solution(budget)?))
    }

    fn objection(&self, answer: &Answer) -> Text {
        self.fault_in(Some(answer)).unwrap_or_default()
    }
}

impl Coach for Splitting {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        let first = msg!("hint-first-part", group = write_groups(&self.numbered_parts()[..1]));
        Ok([msg!("hint-parts"), msg!("hint-part-count", count = self.truth.parts.len()), first])
    }

    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        let Independence { parts, links, .. } = &self.truth;
        let mut slides = vec![Slide::new(vec![self.row(&[], &[])], msg!("hint-parts"))];
        for &link in links.iter().sorted_by_key(|link| link.places) {
            slides.push(Slide::new(vec![self.row(&[], &link.places)], in_words(link)));
        }
        slides.push(Slide::new(vec![self.row(parts, &[])], msg!("parts-nothing-else").then(self.solution(budget)?)));

        let page = Page { name: PARTS.name(), slides, cover: None, clues: None };
        Ok(Derivation::of_pages(self.game.subject(), [page]))
    }
}

impl Exhibit for Splitting {
    fn shows_board(&self) -> bool {
        false
    }

    fn figure(&self, typed: Option<&Answer>) -> Option<Figure> {
        Some(self.row(&typed_parts(typed), &[]))
    }

    fn replay(&self, answer: Option<&Answer>, _budget: &Budget) -> Fallible<Replay> {
        let fault = answer.and_then(|_| self.fault_in(answer));
        let figure = self.row(&self.truth.parts, &[]);
        Ok(Replay::of_one(Frame::of(&self.game, Some(figure), fault.unwrap_or_else(|| msg!("parts-are-a-sum")))))
    }
}
