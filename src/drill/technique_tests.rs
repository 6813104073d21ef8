//! The kinds that drill a technique, against answers that are worked out here from the rules alone.

use itertools::Itertools;

use super::tests::{answer, feedback, library, library_of, right_answer, unlimited};
use super::{Answer, Attempt, Filter, Question, Round, Working};
use crate::progress::Mode;
use crate::text::Locale;

fn questions(keys: &str, count: usize) -> Vec<Question> {
    let library = library_of(keys);
    assert_eq!(library.bank.faults, []);
    Round::seeded(&library, Filter { count, ..Filter::default() }, 1, &unlimited()).unwrap().questions
}

fn numbers(position: &str) -> Vec<u64> {
    position.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Take 1, 3 or 4 from one heap.
fn wins(heaps: &[u64]) -> bool {
    (0..heaps.len()).cartesian_product([1, 3, 4]).filter(|&(place, take)| heaps[place] >= take).any(|(place, take)| {
        let mut after = heaps.to_vec();
        after[place] -= take;
        !wins(&after)
    })
}

#[test]
fn labels_and_losers_agree_with_a_plain_search() {
    let game = "game = 'subtraction:1,3,4'\nvalues = false";
    let strip = questions(&format!("{game}\nposition = '9'\nask = 'label'"), 1).remove(0);
    let labels = (0..=9).map(|heap| if wins(&[heap]) { 'w' } else { 'l' }).join("");
    assert!(answer(&strip, &labels).is_correct() && !answer(&strip, &labels.replacen('l', "w", 1)).is_correct());

    for question in questions(&format!("{game}\nposition = '{{1..6}} {{1..6}}'\nask = 'losers'"), 12) {
        let lost = question.sample.positions().positions(|solved| !wins(&numbers(&solved.game.position())));
        assert_eq!(question.task.marker.answer(&unlimited()), Ok(Answer::Picks(lost.map(|index| index + 1).collect())));
    }
}

#[test]
fn counts_of_starts_agree_with_trying_each() {
    for family in ["subsets", "choose 2", "repeat 2", "up-to"] {
        let keys = format!(
            "game = 'subtraction:1,3,4'\nposition = '{{1..5}} {{1..5}} {{1..4}}'\nask = 'starts'\nstarts = '{family}'"
        );
        for question in questions(&keys, 8) {
            let heaps = numbers(&question.game().unwrap().position());
            let starts = match family {
                "subsets" => heaps.into_iter().powerset().collect_vec(),
                "choose 2" => heaps.into_iter().combinations(2).collect(),
                "repeat 2" => [heaps.clone(), heaps].into_iter().multi_cartesian_product().collect(),
                _ => heaps.into_iter().map(|heap| 0..=heap).multi_cartesian_product().collect(),
            };
            assert_eq!(
                right_answer(&question),
                starts.iter().filter(|start| wins(start)).count().to_string(),
                "{family}"
            );
        }
    }
}

/// The questions of a game whose `[[game]]` has these keys.
fn of_general(game: &str, puzzle: &str) -> Question {
    questions(&format!("game = 'own'\n{puzzle}\n[[game]]\nid = 'own'\n{game}"), 1).remove(0)
}

#[test]
fn parts_are_the_runs_that_no_move_joins() {
    let game = "state = { s = 'text' }\nmoves = \"for i in 1..s.len() { if s[i-1] == 'o' && s[i] == 'o' \
                { let t = s; t[i-1] = '.'; t[i] = '.'; to(t); } }\"";
    let question = of_general(game, "position = 'ooo.o.oooo'\nask = 'parts'");
    for (typed, is_right) in
        [("1-3 / 7-10", true), ("10 9 8 7/3 2 1", true), ("1-3 / 7 8 / 9 10", false), ("1 2 / 7-10", false)]
    {
        assert_eq!(answer(&question, typed).is_correct(), is_right, "{typed}");
    }
}

#[test]
fn an_interval_table_has_the_leads_of_taking_either_end() {
    let game = "goal = 'score'\ngiven = { a = 'list' }\nstate = { l = 'int', r = 'int' }\n\
                moves = 'if l <= r { to(l + 1, r).gain(a[l]); to(l, r - 1).gain(a[r]); }'";
    let question = of_general(game, "position = 'a=4,7,2 l=0 r=2'\nask = 'intervals'");
    // Single cards; then 7 − 4 and 7 − 2; then the better of 4 − 5 and 2 − 3.
    assert_eq!(right_answer(&question), "4 7 2 3 5 -1");
    assert!(!answer(&question, "4 7 2 3 5 1").is_correct());
}

#[test]
fn each_quantity_that_is_no_invariant_is_shown_with_a_move_that_changes_it() {
    let game = "state = { n = 'int' }\nmoves = 'for t in [2, 6] { if n >= t { to(n - t); } }'";
    let quantities =
        [2, 3, 4, 5].map(|modulus| format!("{{ name = 'mod {modulus}', script = 'n % {modulus}' }}")).join(", ");
    let question = of_general(game, &format!("position = '11'\nask = 'invariant'\nquantities = [{quantities}]"));
    let said = feedback(&answer(&question, &right_answer(&question)));
    assert!(said.contains("mod 2: it is 1 now"), "{said}");
    assert_eq!(said.matches("changes it from").count(), 3, "{said}");
}

#[test]
fn a_mirror_is_kept_for_a_whole_game_and_its_loss_is_told() {
    let game = "state = { a = 'int', b = 'int' }\nmoves = 'for t in 1..=2 { if a >= t { to(a - t, b); } if b >= t { to(a, b - t); } }'";
    let question = of_general(game, "position = 'a=6 b=5'\nask = 'mirror'\nmirror = 'a == b'");
    let play =
        |working: &mut Working, text: &str| working.answer(Some(working.form().read(text).unwrap()), &unlimited());

    let mut working = Working::new(&question, &unlimited());
    play(&mut working, "1").unwrap();
    let mut astray = working.clone();
    let attempt = loop {
        let least = numbers(&working.asked.game().unwrap().position())[..2].iter().copied().min().unwrap();
        if let Some(attempt) = play(&mut working, &format!("a={least} b={least}")).unwrap() {
            break attempt;
        }
    };
    assert!(attempt.is_correct());

    assert!(play(&mut astray, "a=6 b=3").is_err(), "a win that breaks the mirror is refused, and not counted");
    play(&mut astray, "a=4 b=5").unwrap();
    assert!(Locale::default().say(&astray.news().unwrap()).contains("No move makes it symmetric now"));
}

#[test]
fn a_question_of_each_kind_comes_back_from_the_log_with_the_same_answer() {
    let library = library();
    for key in ["label", "losers", "invariant", "parts", "intervals", "remoteness", "starts", "technique"] {
        let filter = Filter { kinds: vec![super::kinds().find(key).unwrap()], count: 4, ..Filter::default() };
        for question in Round::seeded(&library, filter, 1, &unlimited()).unwrap().questions {
            let record = answer(&question, &right_answer(&question)).record("round", Mode::Drill);
            let stored = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
            let again = Attempt::reopen(&stored, &library, &unlimited()).unwrap();
            assert!(
                again.is_correct() && right_answer(&again.question) == right_answer(&question),
                "{}",
                record.puzzle
            );
        }
    }
}

#[test]
fn a_beginners_lone_number_is_not_marked_where_it_could_mean_two_moves() {
    let question = questions("game = 'subtraction:1,4'\nvalues = false\nposition = '5'\nask = 'move'", 1).remove(0);
    let form = &question.task.form;
    assert_eq!(form.read("1").unwrap_err(), msg!("take-or-leave", number = 1_u64));
    assert_eq!(form.read("A-4").unwrap(), form.read("A>1").unwrap());
}

#[test]
fn a_technique_may_be_typed_as_it_is_printed() {
    let keys = "technique = 'score-dp'\nrivals = ['greedy', 'mirror', 'parity']";
    let question = questions(&format!("game = 'nim'\nposition = '5'\nask = 'technique'\n{keys}"), 1).remove(0);
    for typed in ["score-dp", "Score DP", "得分DP"] {
        assert!(answer(&question, typed).is_correct(), "{typed}");
    }
    assert!(!answer(&question, "贪心").is_correct());
}

#[test]
fn a_xor_may_be_copied_out_in_binary_where_it_cannot_be_decimal() {
    let xor_of = |numbers: &str| questions(&format!("position = '{numbers}'\nask = 'nim-sum'"), 1).remove(0);
    for (numbers, typed, is_right) in [
        ("7 3 2", "110", true),
        ("7 3 2", "111", false),
        ("6 4", "010", true),
        ("6 4", "10", false),
        ("96 5", "101", true),
        ("48 53", "101", false),
    ] {
        assert_eq!(answer(&xor_of(numbers), typed).is_correct(), is_right, "{numbers}: {typed}");
    }
}
