//! `starts`: of the starting positions that can be made of some parts, how many the first player wins.

use itertools::Itertools;
use smallvec::smallvec;

use crate::bank::{Candidate, HINTS, Kind, Mix, Sample};
use crate::drill::question::{Answer, Coach, Exhibit, Form, Frame, Marker, Replay, Task, Verdict, candidate_of};
use crate::explain::pages::Working;
use crate::explain::{Derivation, Entry, Figure, Page, Slide};
use crate::rules::{Convention, Shape, Slot};
use crate::solve::Goal;
use crate::teach::Solved;
use crate::text::{Fallible, Text, Tone, list, typed};
use crate::theory::Budget;
use crate::theory::xor_counts::{Filling, XorCounts, reduced};

/// These keep the table on a screen, and every count within 64 bits.
const MOST_PLACES: usize = 8;
const LARGEST_HEAP: u64 = 99;
const VALUES_BELOW: u64 = 16;

pub static STARTS: Kind = Kind {
    goal: Goal::Value,
    mix: Mix::FIRST_THAT_SUITS,
    validate: |candidate, budget| Counting::of(candidate, budget).map(drop),
    length: 2,
    ..Kind::new("starts", || msg!("kind-starts"))
};

pub fn task(sample: &Sample, budget: &Budget) -> Fallible<Task> {
    let counting = Counting::of(&candidate_of(sample)?, budget)?;
    Ok(Task::exhibiting(counting.family.in_words().then(msg!("prompt-starts")), Form::Number, counting))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Subsets,
    Choose(usize),
    Repeat(usize),
    UpTo,
}

impl Family {
    fn read(text: &str) -> Fallible<Self> {
        let count = |word: &str| word.parse().ok().filter(|count| (1..=MOST_PLACES).contains(count));
        let family = match typed::fold(text).split_whitespace().collect_vec()[..] {
            ["subsets"] => Some(Self::Subsets),
            ["up-to"] => Some(Self::UpTo),
            ["choose", word] => count(word).map(Self::Choose),
            ["repeat", word] => count(word).map(Self::Repeat),
            _ => None,
        };
        family.ok_or_else(|| msg!("ask-needs-starts", limit = MOST_PLACES))
    }

    fn in_words(self) -> Text {
        match self {
            Self::Subsets => msg!("starts-subsets"),
            Self::Choose(count) => msg!("starts-choose", count),
            Self::Repeat(count) => msg!("starts-repeat", count),
            Self::UpTo => msg!("starts-up-to"),
        }
    }

    /// How many fillings that count each start has.
    fn taken(self) -> usize {
        if let Self::Choose(count) = self { count } else { 0 }
    }
}

struct Place {
    label: String,
    fillings: Vec<Filling>,
    /// After this place and all before it.
    counts: XorCounts,
}

struct Counting {
    solved: Solved,
    family: Family,
    /// Of the position's parts.
    values: Vec<u64>,
    /// Never empty.
    places: Vec<Place>,
}

fn any_of(values: &[u64]) -> Vec<Filling> {
    values.iter().map(|&value| Filling { value, taken: 0 }).collect()
}

/// The values of every size of a heap, up to its own.
fn values_up_to(solved: &Solved, slot: Slot<'_>, budget: &Budget) -> Fallible<Vec<u64>> {
    if slot.rules.shape() != Shape::Numbers(1) || slot.part[0] > LARGEST_HEAP {
        return Err(msg!("starts-needs-heaps", limit = LARGEST_HEAP));
    }
    (0..=slot.part[0]).map(|size| Ok(solved.game.solver.of(slot).value(&smallvec![size], budget)?.grundy)).collect()
}

impl Counting {
    fn of(&Candidate { solved, extras, .. }: &Candidate<'_>, budget: &Budget) -> Fallible<Self> {
        let family = Family::read(extras.starts.as_deref().unwrap_or_default())?;
        let unfit = || msg!("starts-needs-values", parts = MOST_PLACES, limit = VALUES_BELOW);
        let values = solved.values().filter(|_| solved.game.sum.convention == Convention::Normal).ok_or_else(unfit)?;
        let values = values.iter().map(|valued| valued.grundy).collect_vec();

        let mut fillings = Vec::new();
        for (slot, &value) in solved.game.sum.slots().zip(&values) {
            fillings.push((
                slot.label(),
                match family {
                    Family::UpTo => any_of(&values_up_to(solved, slot, budget)?),
                    _ => vec![Filling { value: 0, taken: 0 }, Filling { value, taken: family.taken().min(1) }],
                },
            ));
        }
        let is_small = fillings.iter().flat_map(|(_, fillings)| fillings).all(|filling| filling.value < VALUES_BELOW);
        if !is_small || !(family.taken().max(1)..=MOST_PLACES).contains(&fillings.len()) {
            return Err(unfit());
        }
        if let Family::Repeat(count) = family {
            fillings = (1..=count).map(|place| (format!("#{place}"), any_of(&values))).collect();
        }

        let mut counts = XorCounts::of_nothing();
        let place = |(label, fillings): (String, Vec<Filling>)| {
            counts = counts.then(&fillings);
            Place { label, fillings, counts: counts.clone() }
        };
        Ok(Self { solved: solved.clone(), family, places: fillings.into_iter().map(place).collect(), values })
    }

    /// How many starts there are, and how many of them are lost.
    fn all_and_lost(&self) -> (u64, u64) {
        let counts = &self.places[self.places.len() - 1].counts;
        (counts.total(self.family.taken()), counts.ways(self.family.taken(), 0))
    }

    fn won(&self) -> u64 {
        let (all, lost) = self.all_and_lost();
        all - lost
    }

    fn subtraction(&self) -> Text {
        let (all, lost) = self.all_and_lost();
        msg!("starts-subtract", all, lost, won = all - lost)
    }

    fn values_in_words(&self) -> Text {
        if self.family == Family::UpTo {
            let sizes =
                |place: &Place| format!("{}: {}", place.label, place.fillings.iter().map(|size| size.value).join(" "));
            return msg!("starts-values-of-sizes", working = list(self.places.iter().map(|place| sizes(place).into())));
        }
        let each = self.solved.game.sum.slots().zip(&self.values);
        msg!("values", working = list(each.map(|(slot, value)| format!("g({}) = {value}", slot.label()).into())))
    }

    /// How a place changes the counts.
    fn step_in_words(&self, Place { label, fillings, .. }: &Place) -> Text {
        if let (Family::Subsets | Family::Choose(_), [_, kept]) = (self.family, &fillings[..]) {
            return msg!("starts-dp-keep", label, value = kept.value);
        }
        let by_value = fillings.iter().map(|filling| filling.value).sorted().dedup_with_count();
        let mut values =
            by_value.map(|(count, value)| if count > 1 { format!("{value} (×{count})") } else { value.to_string() });
        msg!("starts-dp-step", label, values = values.join(", "))
    }

    /// The DP up to this place. Where a number of parts has to be met, the rows are those numbers.
    fn table(&self, last: usize) -> Figure {
        let largest = self.places.iter().flat_map(|place| &place.fillings).map(|filling| filling.value).max();
        let xors = 0..(largest.unwrap_or(0) + 1).next_power_of_two();
        let row = |label: Text, counts: &XorCounts, taken: usize| {
            let ways = xors
                .clone()
                .map(|xor| Entry::of(counts.ways(taken, xor), if xor == 0 { Tone::Good } else { Tone::Plain }));
            [Entry::of(label, Tone::Accent)].into_iter().chain(ways).collect_vec()
        };

        let mut rows = vec![
            [Entry::of(msg!("starts-xor-heading"), Tone::Faint)]
                .into_iter()
                .chain(xors.clone().map(|xor| Entry::of(xor, Tone::Faint)))
                .collect(),
        ];
        match self.family {
            Family::Choose(most) => {
                rows.extend((0..=most).map(|count| row(msg!("starts-taken", count), &self.places[last].counts, count)));
            }
            _ => rows.extend(self.places[..=last].iter().map(|place| row((&place.label).into(), &place.counts, 0))),
        }
        Figure::Rows { rows, current: None }
    }

    fn dp_page(&self, budget: &Budget) -> Fallible<Page> {
        let board = Figure::Pieces(self.solved.board_with_values(None, budget)?.pieces());
        let mut slides = vec![Slide::new(
            vec![board],
            msg!("hint-starts").then(self.values_in_words()).then(msg!("starts-dp-method")),
        )];
        for (index, place) in self.places.iter().enumerate() {
            slides.push(Slide::new(vec![self.table(index)], self.step_in_words(place)));
        }
        slides.push(Slide::new(vec![self.table(self.places.len() - 1)], self.subtraction()));
        Ok(Page { name: msg!("page-xor-dp"), slides, cover: None, clues: None })
    }

    fn basis_page(&self) -> Page {
        let (mut working, left) = (Working::default(), reduced(&self.values));
        working.remark(msg!("basis-method"));
        for ((place, &value), &left) in self.places.iter().zip(&self.values).zip(&left) {
            let caption = if left == 0 { msg!("basis-dependent", value) } else { msg!("basis-grows", value, left) };
            let step = Entry::of(format!("{value} → {left}"), if left == 0 { Tone::Faint } else { Tone::Strong });
            working.row(vec![Entry::of(&place.label, Tone::Accent), step], caption);
        }

        let (count, rank) = (left.len(), left.iter().filter(|&&left| left > 0).count());
        working.remark(msg!("basis-result", count, rank, lost = 1_u64 << (count - rank)).then(self.subtraction()));
        working.page(msg!("page-basis"))
    }
}

impl Marker for Counting {
    fn answer(&self, _budget: &Budget) -> Fallible<Answer> {
        Ok(Answer::Number(self.won()))
    }

    fn solution(&self, _budget: &Budget) -> Fallible<Text> {
        Ok(msg!("solution-number", number = self.won()))
    }

    fn judge(&self, answer: &Answer, budget: &Budget) -> Fallible<Verdict> {
        Ok(Verdict::with_solution(
            *answer == Answer::Number(self.won()),
            self.objection(answer),
            self.solution(budget)?,
        ))
    }

    fn objection(&self, answer: &Answer) -> Text {
        let counts_losses = *answer == Answer::Number(self.all_and_lost().1);
        answer.denial().then_maybe(counts_losses.then(|| msg!("starts-counted-losses")))
    }
}

impl Coach for Counting {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        Ok([msg!("hint-starts"), self.values_in_words(), msg!("hint-starts-lost", lost = self.all_and_lost().1)])
    }

    fn derive(&self, budget: &Budget) -> Fallible<Derivation> {
        let basis = (self.family == Family::Subsets).then(|| self.basis_page());
        Ok(Derivation::of_pages(self.solved.game.subject(), [self.dp_page(budget)?].into_iter().chain(basis)))
    }
}

impl Exhibit for Counting {
    fn replay(&self, _answer: Option<&Answer>, budget: &Budget) -> Fallible<Replay> {
        Ok(Replay::of_one(Frame {
            board: self.solved.board_with_values(None, budget)?,
            working: Some(self.table(self.places.len() - 1)),
            ..Frame::of(
                &self.solved.game,
                None,
                self.values_in_words().then(msg!("starts-table-shows")).then(self.subtraction()),
            )
        }))
    }
}
