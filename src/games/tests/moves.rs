use itertools::Itertools;

use super::{examples, open, refusal};

#[test]
fn each_form_of_a_move_is_read() {
    let cases: [(&str, &str, &[&str]); 20] = [
        (
            "kayles 7 4 2",
            "A>2,4",
            &["7>2,4", "a>4,2", " A -> 2 + 4 ", "7→2 4", "７＞２，４", "A》2、4", "2 4 4 2", "2,2,4,4", "[2, 4, 4, 2]"],
        ),
        ("nim 3 4 5", "A>1", &["3-2", "A-2", "take 2 from A", "从A取2个", "3 to 1", "把A取到1个", "1 4 5", "5 4 1"]),
        ("nim 3 4 5", "B>0", &["4>0", "B-4", "3 0 5", "3 5"]),
        ("nim 3 3 3", "B>0", &["3 0 3"]),
        ("subtraction:1,3,4 9", "A>6", &["take 3", "取3", "TAKE3", "6", ">6"]),
        ("wythoff 4,6", "A>3,5", &["4,6>3,5", "(4,6) -> (3,5)", "A-1,1", "3 5"]),
        ("wythoff 2,2", "A>0,0", &["0,0"]),
        ("dag 1-2 1-3 2-3 @1 @2", "A>2", &["1-2", "1>2", "@1>2", "@2 @2", "2 2", "1-2 1-3 2-3 @2 @2"]),
        ("staircase 2 1 3", "3-2", &["3-2", "move 2 from step 3", "从第3级移2枚", "2 3 1"]),
        ("silver-dollar 2 7", "7>4", &["7>4", "7-3", "2 4"]),
        ("moore:2 5 4 3", "3 0 3", &["A>3 0 3", "5>3 4>0", "4 > 0, 5 > 3", "3 0 3"]),
        ("fibonacci-nim 10,9", "A>8,4", &["take 2", "A-2", "10-2", "A>8", "8,4"]),
        ("euclid 25,7", "A>4,7", &["A-21", "A>7,4", "25>4", "4,7"]),
        ("turtles 2 5", "turn 3,5", &["turn 5 3", "翻 3，5", "THH", "2 3"]),
        ("ruler 3 4 + nim 1", "A:turn 2-4", &["turn 2-4", "a: flip 2 3 4", "2 + nim 1"]),
        ("corners 3,2", "turn 3,2 1,0", &["turn 1,0 3,2", "1,2"]),
        ("hackenbush 1-2 2-3 2-4", "2-4", &["4-2", "cut 2 4", "删2-4", "1-2 2-3"]),
        ("geography 1-2 2-3 1-3 @1", "1>3", &["3", "1-3", "A>3", "2-3 @3"]),
        ("every:nim 3 3 0", "A>1 B>0", &["B>0 A>1", "3>1, 3>0", "A-2 B-3", "a > 1; b > 0"]),
        ("kayles 4 + nim 4", "B>0", &["4>0", "b>0", "4 + nim 0", "4 0"]),
    ];
    for (position, expected, forms) in cases {
        let game = open(position);
        for form in forms {
            assert_eq!(
                game.read_move(form).map(|chosen| game.label_move(&chosen)).as_deref(),
                Ok(expected),
                "{position}: {form}"
            );
        }
    }
}

#[test]
fn what_is_not_a_move_is_explained() {
    let cases = [
        ("kayles 4 + nim 4", "4>2", "could be A>2 or B>2"),
        ("nim 3 4", "take 1", "could be A>2 or B>3"),
        ("nim 3 4", "5>1", "no part 5"),
        ("poker-nim 1 3 2", "3>1", "Type all the numbers"),
        ("nim 3 4", "C>1", "no part C"),
        ("nim 3 4", "A>3", "as it is"),
        ("nim 3 4", "A>18446744073709551615", "more than the 3"),
        ("nim 3 4", "A-9", "more than the 3"),
        ("nim 3 4", "B>1,1", "does not split"),
        ("nim 3 4", "1 1", "whole position"),
        ("nim 3", "-2", "Name a part"),
        ("nim 3", "", "Name a part"),
        ("nim 3", " , ", "Name a part"),
        ("nim 3", "A>", "missing"),
        ("subtraction:1,3,4 9", "3", "Did you mean A-3? Take 3"),
        ("subtraction:1,3,4 9", "take 2", "takes 1, 3 or 4"),
        ("grundy 8", "A>4,4", "must differ"),
        ("dawson 8", "A>7", "must leave nothing"),
        ("wythoff 4,7", "A>5,4", "Did you mean 4,5?"),
        ("dag 1-2 2-3 @1", "1-3", "only to 2"),
        ("dag 1-2 2-3 @1", "2-3", "No token is on vertex 2"),
        ("dag 1-2 1-3 2-5 @1 @2", "2 5", "Did you mean 2-5?"),
        ("kayles 7 4 2", "2,4", "Did you mean A>2,4?"),
        ("staircase 2 1", "2-2", "only 1"),
        ("silver-dollar 2 7", "7>1", "stop before"),
        ("moore:2 1 1 1", "0 0 0", "the most is 2"),
        ("fibonacci-nim 10,2", "take 3", "at most 2"),
        ("euclid 25,7", "A-10", "multiple of 7"),
        ("turtles 2 5", "turn 2 4", "must be a head"),
        ("mock-turtles 1 5 6 9", "2 9", "Did you mean turn 2 9?"),
        ("ruler 5", "turn 3 5", "no gap"),
        ("hackenbush 1-2 2-3", "1-3", "no edge 1-3"),
        ("every:nim 3 4", "A>1", "B has a move too"),
        ("anti-sg:subtraction:1,3,4 2", "A-1", "over"),
    ];
    for (position, typed, reason) in cases {
        let said = refusal(open(position).read_move(typed));
        assert!(said.contains(reason), "{position}: {typed}: {said}");
    }
}

#[test]
fn every_printed_move_reads_back() {
    let examples = examples().into_iter().map(|(game, position)| format!("{game} {position}"));
    for text in examples.chain(["kayles 4 4 + nim 4 + dag 4-2 4-1 @4 + wythoff 0,4".to_owned()]) {
        let game = open(&text);
        for chosen in game.moves() {
            let after = game.after(&chosen);
            assert_eq!(game.position_after(&chosen), after.position());
            assert_eq!(game.read_move(&game.label_move(&chosen)).as_ref(), Ok(&chosen), "{text}");
            assert_eq!(game.read_move(&game.write_move(&chosen)).as_ref(), Ok(&chosen), "{text}");
            // A lone edge is read as the edge to cut.
            if after.position().matches('-').count() == 1 && game.spec() == "hackenbush" {
                continue;
            }
            // Two moves may differ only in whose turn it then is, or in what they score.
            let fields = |game: &crate::teach::Game| game.position().replace(" turn=1", "");
            if game.sum.mover().is_some()
                && game.moves().filter(|other| fields(&game.after(other)) == fields(&after)).count() > 1
            {
                continue;
            }
            let read = game
                .read_move(&after.position())
                .unwrap_or_else(|reason| panic!("{text}: {} {reason:?}", after.position()));
            assert_eq!(game.after(&read).identity(), after.identity(), "{text}");
        }
    }
}

#[test]
fn picking_on_the_board_offers_every_move() {
    for (name, position) in examples() {
        let game = open(&format!("{name} {position}"));
        let picker = game.picker();
        let picks = |handle| picker.picks(handle).map(Some).chain([None]).collect_vec();
        let choices = match picker.joins_picks() {
            true => (0..picker.handles()).map(picks).multi_cartesian_product().collect_vec(),
            false => (0..picker.handles()).flat_map(picks).map(|pick| vec![pick]).collect(),
        };
        let texts = choices.into_iter().map(|picks| picker.write_picks(&picks.into_iter().flatten().collect_vec()));
        let picked = texts.filter(|text| !text.is_empty()).filter_map(|text| game.read_move(&text).ok()).collect_vec();
        assert!(game.moves().all(|chosen| picked.contains(&chosen)), "{name} {position}");
    }
}

#[test]
fn a_named_move_is_read_whatever_its_punctuation() {
    let script =
        r#"for i in 0..a.len() { for k in 1..=a[i] { let b = a; b[i] -= k; to(b).named(`take ${k} from a[${i}]`); } }"#;
    let game = open(&format!("game(a:list):{script} 3 12"));
    let meant = game.read_move("take 2 from a[1]").unwrap();
    for typed in ["take 2 from a1", "Take 2, from a(1)", "a[1]-2", "a[1] > 10", "a［1］→10"] {
        assert_eq!(game.read_move(typed).as_ref(), Ok(&meant), "{typed}");
    }
    for typed in ["take -2 from a1", "take 21 from a", "a[1]-13", "a[1]>12", "2 1"] {
        assert!(game.read_move(typed).is_err(), "{typed}");
    }
}
