//! `mex` and `nim-sum`, which are about bare numbers.

use itertools::Itertools;

use crate::bank::{HINTS, Kind, Sample, Subject, WarmUp};
use crate::drill::question::{Answer, Coach, Exact, Form, ShownRules, Task, Trial};
use crate::explain::{Derivation, Page, pages, render};
use crate::teach::{Slip, WrongMethodResult, bundles, miscombined};
use crate::text::{Fallible, Text};
use crate::theory::{Budget, mex, nim_sum};

pub static MEX: Kind = Kind {
    warm_up: Some(WarmUp {
        answer: |numbers| mex(numbers.iter().copied()),
        write: |numbers| format!("mex{{{}}}", numbers.replace(' ', ", ")),
        wrong_methods: wrong_mexes,
    }),
    is_quick: true,
    ..Kind::new("mex", || "mex".into())
};

pub static NIM_SUM: Kind = Kind {
    warm_up: Some(WarmUp {
        answer: |numbers| nim_sum(numbers.iter().copied()),
        write: |numbers| if numbers.is_empty() { "0".to_owned() } else { numbers.replace(' ', " ⊕ ") },
        wrong_methods: |numbers| miscombined(numbers).into(),
    }),
    is_quick: true,
    ..Kind::new("nim-sum", || msg!("kind-nim-sum"))
};

fn wrong_mexes(numbers: &[u64]) -> Vec<WrongMethodResult> {
    let options = numbers.iter().map(|&number| vec![number]).collect_vec();
    Slip::OF_MEX.map(|slip| slip.result(slip.apply(&options), slip.apply(&options).into())).into()
}

pub fn mex_task(sample: &Sample, _budget: &Budget) -> Fallible<Task> {
    task(
        sample,
        msg!("rule-mex"),
        msg!("prompt-mex"),
        |_| Form::Number,
        |numbers, answer, _| {
            let almost = match answer {
                0 => msg!("hint-is-zero-there"),
                _ => msg!("hint-present", present = render::set(&(0..answer).collect_vec())),
            };
            ([msg!("hint-mex"), msg!("hint-sorted", set = render::set(numbers)), almost], vec![pages::mex(numbers)])
        },
    )
}

pub fn nim_sum_task(sample: &Sample, _budget: &Budget) -> Fallible<Task> {
    let form = |numbers: &[u64]| Form::xor_of(numbers.iter().copied());
    task(sample, msg!("rule-nim-sum"), msg!("prompt-nim-sum"), form, |numbers, total, notation| {
        let width = numbers.iter().filter_map(|number| number.checked_ilog2()).max().unwrap_or(0) as usize + 1;
        let binary = |number: &u64| format!("{number:0width$b}");
        let working = numbers.iter().map(binary).join(" ⊕ ");
        let hints = [msg!("xor-method"), msg!("clue-binary", working), msg!("hint-bits", bits = binary(&total))];

        let rows = numbers.iter().map(|&number| ("".into(), number)).collect();
        let columns = pages::xor(rows, msg!("nim-sum-is-xor"), msg!("nim-sum-result", working = notation, total));
        (hints, bundles::page(numbers).into_iter().chain([columns]).collect())
    })
}

/// From the numbers, the answer and the notation to the hints and the pages of the derivation.
type Teach = fn(&[u64], u64, &str) -> ([Text; HINTS], Vec<Page>);

fn task(sample: &Sample, rule: Text, prompt: Text, form: fn(&[u64]) -> Form, teach: Teach) -> Fallible<Task> {
    let Subject::Numbers(numbers, warm_up) = &sample.subject else { return Err(msg!("question-inconsistent")) };
    let (number, working) = ((warm_up.answer)(numbers), sample.notation());
    let (hints, pages) = teach(numbers, number, &working);
    let derivation = Derivation::of_pages((&working).into(), pages);

    let coach = Worked { hints, derivation, wrong_methods: (warm_up.wrong_methods)(numbers) };
    let marker = Exact { answer: Answer::Number(number), solution: msg!("solution-warm-up", working, number) };
    Ok(Task { rules: ShownRules::Own(rule), ..Task::new(prompt, form(numbers), marker, coach) })
}

struct Worked {
    hints: [Text; HINTS],
    derivation: Derivation,
    wrong_methods: Vec<WrongMethodResult>,
}

impl Coach for Worked {
    fn hints(&self, _budget: &Budget) -> Fallible<[Text; HINTS]> {
        Ok(self.hints.clone())
    }

    fn derive(&self, _budget: &Budget) -> Fallible<Derivation> {
        Ok(self.derivation.clone())
    }

    fn trials(&self, answer: &Answer, _budget: &Budget) -> Fallible<Vec<Trial>> {
        Ok(Trial::all(self.wrong_methods.clone(), answer))
    }
}
