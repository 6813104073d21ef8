use itertools::Itertools;

use super::{Answer, Attempt, Filter, Library, Notes, Question, Round, Sources, Submission};
use crate::bank::built_in_games;
use crate::explain::{Chapter, DerivationCursor, Mark};
use crate::games::Registry;
use crate::progress::Suspects;
use crate::text::{Fallible, Locale};
use crate::theory::{Allowance, Budget, Outcome};

pub fn unlimited() -> Budget {
    Budget::default()
}

pub fn registry() -> Registry {
    Registry::with_built_in(built_in_games, Allowance::default())
}

pub fn library() -> Library {
    Sources::default().load()
}

/// It names every topic, since the research ones are asked only so.
pub fn everything(library: &Library) -> Filter {
    Filter { topics: library.bank.topics.iter().map(|topic| topic.id.clone()).collect(), ..Filter::default() }
}

/// A bank of one puzzle with these keys.
pub fn library_of(keys: &str) -> Library {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("format = 1\n[[puzzle]]\nid = 'p'\ntopic = 'Practice'\nlevel = 2\n{keys}")).unwrap();
    Sources { only: vec![file.path().to_owned()], ..Sources::default() }.load()
}

/// What a user who knows the answer would type.
pub fn right_answer(question: &Question) -> String {
    match (question.task.marker.answer(&unlimited()).unwrap(), question.solved()) {
        (Answer::Move(Some(_)), Some(solved)) if question.kind.key != "best-move" => {
            solved.game.write_move(&solved.winning_moves(1, &unlimited()).unwrap().listed[0])
        }
        (Answer::Move(Some(best)), Some(solved)) => solved.game.write_move(&best),
        (answer, _) => question.task.form.write(&answer),
    }
}

pub fn grade(question: &Question, answer: Option<Answer>, notes: Notes) -> Fallible<Attempt> {
    let mut attempt = Attempt::grade(question, Submission { answer, notes, ..Submission::default() }, &unlimited())?;
    attempt.diagnose(&Suspects::new(), &unlimited())?;
    Ok(attempt)
}

pub fn question(game: &str, position: &str, ask: &str) -> Question {
    let library = library_of(&format!("game = '{game}'\nposition = '{position}'\nask = '{ask}'"));
    Round::seeded(&library, Filter::default(), 0, &unlimited()).unwrap().questions.remove(0)
}

pub fn answer(question: &Question, text: &str) -> Attempt {
    grade(question, Some(question.task.form.read(text).unwrap()), Notes::blank(question, &unlimited())).unwrap()
}

/// Puts `text` in place of a few characters somewhere in `sound`.
pub fn spliced(sound: &str, at: usize, text: &str) -> String {
    let at = at % sound.chars().count();
    sound.chars().take(at).chain(text.chars()).chain(sound.chars().skip(at + at % 3)).collect()
}

pub fn feedback(attempt: &Attempt) -> String {
    let captions = attempt.replay(&unlimited()).unwrap().frames.into_iter().map(|frame| frame.caption);
    let all = [attempt.marking.verdict.clone()].into_iter().chain(captions).chain(attempt.takeaway());
    all.map(|text| Locale::default().say(&text)).join("\n")
}

#[test]
fn a_seed_gives_the_same_questions_on_every_platform() {
    let library = library_of(
        "vars = { k = '2..5', name = ['kayles', 'dawson'] }\ngame = 'dag'\nask = ['outcome', 'move']\n\
         position = { graph = 'dag', vertices = 5, edges = 6, plus = '{name} {k..9} + nim {1..1e18}' }",
    );
    let round = Round::seeded(&library, Filter { count: 3, ..Filter::default() }, 81723, &unlimited()).unwrap();
    insta::assert_snapshot!(
        round
            .questions
            .iter()
            .map(|question| format!("{} {}", question.kind.key, question.sample.notation()))
            .join("\n")
    );
}

#[test]
fn a_round_has_no_repeats_and_keeps_its_kinds_together() {
    let library = library();
    for seed in 0..20 {
        let round = Round::seeded(&library, Filter::default(), seed, &unlimited()).unwrap();
        assert_eq!(round.questions.len(), 10);
        assert!(round.questions.iter().map(|question| &question.puzzle.id).all_unique());
        assert!(round.questions.iter().map(|question| question.kind).dedup().all_unique());
        for question in &round.questions {
            assert_eq!(round.names(question), question.puzzle.level < 3 && question.kind.key != "pattern");
        }
    }
    let few = Round::seeded(
        &library_of("game = 'nim'\nposition = '{1..2} {1..2}'\nask = 'grundy'"),
        Filter::default(),
        0,
        &unlimited(),
    )
    .unwrap();
    assert_eq!(few.questions.len(), 3);
}

#[test]
fn right_answers_are_right_and_all_others_wrong_in_every_puzzle() {
    let library = library();
    let filter = Filter { count: library.bank.puzzles.len(), ..everything(&library) };
    for question in Round::seeded(&library, filter, 1, &unlimited()).unwrap().questions {
        let name = question.sample.notation();
        assert!(answer(&question, &right_answer(&question)).is_correct(), "{name}");
        assert!(!grade(&question, None, Notes::blank(&question, &unlimited())).unwrap().is_correct(), "{name}");
        match (question.kind.key, question.game()) {
            ("best-move", Some(game)) => {
                let best = question.solved().unwrap().best_moves(&unlimited()).unwrap().unwrap();
                assert!(
                    game.moves()
                        .all(|chosen| answer(&question, &game.label_move(&chosen)).is_correct()
                            == best.contains(&chosen))
                );
            }
            ("value", _) => {
                let others =
                    (-80..80).map(|sixteenths| format!("{sixteenths}/16")).chain(["*".to_owned(), "1 + *".to_owned()]);
                let right = question.task.form.read(&right_answer(&question));
                for other in others {
                    let said = question.task.form.read(&other);
                    let verdict = question.task.marker.judge(said.as_ref().unwrap(), &unlimited()).unwrap();
                    assert_eq!(verdict.correct, said == right, "{name}");
                }
            }
            ("score", _) => assert!(!answer(&question, "-99").is_correct(), "{name}"),
            ("move", Some(game)) => {
                let winning = question.solved().unwrap().winning_moves(10_000, &unlimited()).unwrap().listed;
                assert_eq!(answer(&question, "none").is_correct(), winning.is_empty(), "{name}");
                for chosen in game.moves().take(50).chain(winning.iter().take(20).cloned()) {
                    assert_eq!(
                        answer(&question, &game.label_move(&chosen)).is_correct(),
                        winning.contains(&chosen),
                        "{name}"
                    );
                }
            }
            ("label", _) => {
                let flipped: String =
                    right_answer(&question).chars().map(|c| if c == 'W' { 'L' } else { 'W' }).collect();
                assert!(!answer(&question, &flipped[..question.task.form.cells_to_fill()]).is_correct(), "{name}");
            }
            ("losers", _) => {
                let picks = (1..=5)
                    .powerset()
                    .map(|picks| if picks.is_empty() { "none".to_owned() } else { picks.iter().join(" ") });
                assert_eq!(picks.filter(|picks| answer(&question, picks).is_correct()).count(), 1, "{name}");
            }
            ("parts", _) => assert!(!answer(&question, "1 / 2").is_correct() || right_answer(&question) == "1 / 2"),
            ("intervals", _) => {
                let ones = vec!["99"; question.task.form.cells_to_fill()].join(" ");
                assert!(!answer(&question, &ones).is_correct(), "{name}");
            }
            _ if !question.task.form.choices().is_empty() => {
                let right = (1..=question.task.form.choices().len())
                    .filter(|choice| answer(&question, &choice.to_string()).is_correct());
                assert_eq!(right.count(), 1, "{name}");
            }
            _ => assert!(!answer(&question, &format!("1{}", right_answer(&question))).is_correct(), "{name}"),
        }
    }
}

#[test]
fn an_outcome_may_be_said_in_many_ways() {
    let question = question("nim", "1", "outcome");
    let wins = [
        "1",
        "１",
        "win",
        "W",
        "N",
        "first",
        "The first player wins",
        "先手",
        "先手必胜",
        "后手必败",
        "必胜态",
        "second loses",
    ];
    let losses = ["2", "lose", "l", "P", "p-position", "second", "后手", "先手必败", "后手必胜", "必败", "first loses"];
    assert!(wins.iter().all(|text| question.task.form.read(text) == Ok(Answer::Outcome(Outcome::Win))));
    assert!(losses.iter().all(|text| question.task.form.read(text) == Ok(Answer::Outcome(Outcome::Lose))));
    assert!(
        ["yes", "no", "0", "3", "draw", "先手必", "必", ""].iter().all(|text| question.task.form.read(text).is_err())
    );
}

#[test]
fn a_losing_move_is_refuted() {
    let said = feedback(&answer(&question("kayles", "7 4 2", "move"), "A>2,3"));
    assert!(said.starts_with("7 → 2, 3 does not win.") && said.contains("leaves 2 ⊕ 3 ⊕ 1 ⊕ 2 = 2"), "{said}");
    assert!(
        said.contains("leaves 2 ⊕ 3 ⊕ 3 ⊕ 2 = 0. It is your turn, and you lose")
            && said.contains("7 → 2, 4 | 7 → 6 | 4 → 1, 1"),
        "{said}"
    );
}

#[test]
fn the_stepper_opens_at_the_first_wrong_cell() {
    let attempt = answer(&question("kayles", "6", "table"), "0 1 2 3 4 5 3");
    assert!(feedback(&attempt).contains("g(4): you have 4, but it is mex{0, 2, 3} = 1"));
    assert_eq!(attempt.walk(&unlimited()).unwrap().cell, 4);

    let question = question("subtraction:1,3,4", "1e18", "grundy");
    let mut notes = Notes::blank(&question, &unlimited());
    notes.sheets[0].cells[5] = Some(Mark::Value(0));
    let walk = grade(&question, None, notes).unwrap().walk(&unlimited()).unwrap();
    assert!(matches!(walk.current(), Chapter::Table(_)) && walk.cell == 5);
}

#[test]
fn stepping_back_retraces_stepping_forward() {
    let place = |walk: &DerivationCursor| (walk.chapter, walk.cell, walk.step);
    let mut walk =
        DerivationCursor::new(question("kayles", "7 4 + nim 2", "move").task.coach.derive(&unlimited()).unwrap());
    let mut visited = vec![place(&walk)];
    while !walk.is_at_end() {
        walk.forward();
        visited.push(place(&walk));
    }
    assert_eq!(visited.iter().filter(|place| place.0 == 0).map(|place| place.1).dedup().collect_vec(), [4, 7]);
    for expected in visited.into_iter().rev() {
        assert_eq!(place(&walk), expected);
        walk.back();
    }
    assert_eq!(walk.cell, 3);
}

#[test]
fn a_puzzles_own_hints_come_first_and_the_engine_gives_the_rest() {
    let keys = "vars = { k = '3..3' }\ngame = 'subtraction:1-{k}'\nposition = '9 6'\nask = 'grundy'";
    let first_question =
        |keys: &str| Round::seeded(&library_of(keys), Filter::default(), 0, &unlimited()).unwrap().questions.remove(0);
    let plain = first_question(keys).hints(&unlimited()).unwrap();
    let own = first_question(&format!("{keys}\nhints = [{{ en = 'Count mod {{k + 1}}.', zh = '模 {{k + 1}}。' }}]"));
    let hints = own.hints(&unlimited()).unwrap();
    assert_eq!(Locale::default().say(&hints[0]), "Count mod 4.");
    assert_eq!(hints[1..], plain[1..]);

    let too_many = library_of(&format!("{keys}\nhints = ['a', 'b', 'c', 'd']"));
    assert!(Locale::default().say(&too_many.bank.faults[0].text()).contains("3 hints"));
}

#[test]
fn a_value_is_read_in_any_spelling_and_a_wrong_one_is_told_why() {
    let stalk = question("red-blue", "brb", "value");
    for right in ["3/4", "0.75", "6/8", "+3 / 4", "３／４"] {
        assert!(answer(&stalk, right).is_correct(), "{right}");
    }
    for (wrong, why) in
        [("-3/4", "sign"), ("1/2", "Left can move to 1/2"), ("1", "Right can move to 1"), ("5/8", "simpler")]
    {
        assert!(feedback(&answer(&stalk, wrong)).contains(why), "{wrong}");
    }
    // None of these is a mistake: the first is only the question again.
    for unread in ["{1/2|1}", "2/3", "1 1/2", "1 + 2", "brb", ""] {
        assert!(stalk.task.form.read(unread).is_err(), "{unread}");
    }

    let with_star = question("red-blue", "rb + nim 2", "value");
    assert!(["-1/2*2", "-1/2 + *2", "-0.5+*2"].iter().all(|right| answer(&with_star, right).is_correct()));
    assert!(answer(&question("domineering", "2x3", "value"), "{ 2 | -1/2 }").is_correct());
}
