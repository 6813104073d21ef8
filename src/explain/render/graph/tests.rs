use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Room, graph, marked, picture};
use crate::explain::EdgeKind::{Acyclic, Directed, Grounded, Undirected};
use crate::explain::{Cell, Diagram, EdgeKind, EdgeLook, GraphPicture, Marks};
use crate::text::glyphs::spell_in_ascii;
use crate::text::{Line, Tone, widest};

const SMALL: Room = Room { width: 74, height: 9 };
const LARGE: Room = Room { width: 110, height: 30 };
const KITE: &str = "1-2 1-3 2-3 2-4 3-4 3-5 4-5";

type Position = (i32, i32);
const UP: Position = (-1, 0);
const DOWN: Position = (1, 0);
const LEFT: Position = (0, -1);
const RIGHT: Position = (0, 1);

fn of_edges(edges: &[(usize, usize)], kind: EdgeKind) -> GraphPicture {
    let count = edges.iter().map(|&(from, to)| from.max(to)).max().unwrap();
    let mut successors = vec![Vec::new(); count];
    edges.iter().sorted().for_each(|&(from, to)| successors[from - 1].push(to - 1));
    GraphPicture::of(Arc::new(Diagram::new((1..=count as u64).collect(), successors, kind)))
}

fn parse(text: &str, kind: EdgeKind) -> GraphPicture {
    of_edges(&text.split([' ', '-']).map(|number| number.parse().unwrap()).tuples().collect_vec(), kind)
}

fn text(lines: &[Line]) -> String {
    lines.iter().map(|line| line.to_string().trim_end().to_owned()).join("\n")
}

fn marks_on(count: usize, mark: &str) -> Marks {
    Marks { at: (0..count).map(|vertex| ((0, vertex), Cell::new(mark, Tone::Plain))).collect(), ..Marks::default() }
}

/// The two sides that a stroke joins. An arrowhead points to its second.
fn sides(glyph: char) -> Option<[Position; 2]> {
    Some(match glyph {
        '─' | '━' | '►' => [LEFT, RIGHT],
        '◄' => [RIGHT, LEFT],
        '│' | '┃' | '▼' => [UP, DOWN],
        '▲' => [DOWN, UP],
        '╭' | '┏' => [DOWN, RIGHT],
        '╮' | '┓' => [DOWN, LEFT],
        '╰' | '┗' => [UP, RIGHT],
        '╯' | '┛' => [UP, LEFT],
        _ => return None,
    })
}

/// The vertex that each character belongs to, be it a box, a label or the ground.
fn owners(glyphs: &HashMap<Position, char>) -> HashMap<Position, usize> {
    let at = |line, column| glyphs.get(&(line, column)).copied().unwrap_or(' ');
    let mut owners: HashMap<_, _> = glyphs.iter().filter(|(_, glyph)| **glyph == '▀').map(|(&at, _)| (at, 1)).collect();
    for &(line, column) in glyphs.keys() {
        let digits: String = (column + 1..).map(|column| at(line, column)).take_while(char::is_ascii_digit).collect();
        let (Ok(name), true) = (digits.parse(), "([ ".contains(at(line, column))) else { continue };
        if "│┤┥".contains(at(line, column - 1)) && at(line - 1, column - 1) == '╭' {
            let frame = (line - 1..=line + 1).cartesian_product(column - 1..column + digits.len() as i32 + 3);
            owners.extend(frame.map(|position| (position, name)));
        } else {
            let label = (column..).take_while(|&column| at(line, column).is_ascii_graphic());
            owners.extend(label.map(|column| ((line, column), name)));
        }
    }
    owners
}

/// Follows each stroke to both its ends, as a person would.
fn read_edges(drawn: &str, is_directed: bool) -> Vec<(usize, usize)> {
    let cells =
        |(line, text): (i32, &str)| (0..).zip(text.chars()).map(|(at, glyph)| ((line, at), glyph)).collect_vec();
    let glyphs: HashMap<Position, char> = (0..).zip(drawn.lines()).flat_map(cells).collect();
    let owners = owners(&glyphs);
    let is_head = |position: &Position| "►◄▲▼".contains(glyphs[position]);
    let strokes = glyphs.keys().filter(|at| sides(glyphs[at]).is_some() && !owners.contains_key(at));

    let (mut seen, mut edges) = (HashSet::new(), Vec::new());
    for &start in strokes.sorted_by_key(|at| !is_head(at)) {
        if !seen.insert(start) {
            continue;
        }
        assert_eq!(is_head(&start), is_directed, "a stroke has no arrowhead\n{drawn}");
        let [tail, head] = [0, 1].map(|way| {
            let (mut at, mut step) = (start, sides(glyphs[&start]).unwrap()[way]);
            loop {
                at = (at.0 + step.0, at.1 + step.1);
                if let Some(&name) = owners.get(&at) {
                    return name;
                }
                assert!(!is_directed || way == 0, "an arrowhead touches no vertex\n{drawn}");
                let joined = glyphs.get(&at).and_then(|&glyph| sides(glyph)).expect(drawn);
                let back = joined.iter().position(|&side| side == (-step.0, -step.1)).expect(drawn);
                assert!(seen.insert(at) && !is_head(&at), "two edges share a stroke\n{drawn}");
                step = joined[1 - back];
            }
        });
        edges.push(if is_directed { (tail, head) } else { (tail.min(head), tail.max(head)) });
    }
    edges.into_iter().sorted().collect()
}

/// A tree with a few more edges, which may be loops or repeats.
fn random_edges(kind: EdgeKind, random: &mut ChaCha8Rng) -> Vec<(usize, usize)> {
    let count = random.random_range(2..=11usize);
    let mut edges = (2..=count).map(|to| (random.random_range(to.saturating_sub(4).max(1)..to), to)).collect_vec();
    for _ in 0..random.random_range(0..4) {
        let (one, other) = (random.random_range(1..=count), random.random_range(1..=count));
        edges.push(if kind == Directed { (one, other) } else { (one.min(other), one.max(other)) });
    }
    edges.into_iter().filter(|(from, to)| kind != Acyclic || from != to).sorted().collect()
}

#[test]
fn the_drawn_strokes_are_exactly_the_edges() {
    let (mut random, mut pictured) = (ChaCha8Rng::seed_from_u64(1), 0);
    for (kind, _) in [Acyclic, Directed, Undirected, Grounded].into_iter().cartesian_product(0..30) {
        let edges = random_edges(kind, &mut random);
        let mut shown = of_edges(&edges, kind);
        let count = shown.diagram.names.len();
        if !shown.diagram.is_pictured() {
            continue;
        }

        pictured += 1;
        shown.place_token("A", random.random_range(0..count), true, None);
        for (room, marks) in [SMALL, LARGE].into_iter().cartesian_product([Marks::default(), marks_on(count, "3")]) {
            let lines = marked(&shown, &marks, room);
            assert_eq!(read_edges(&text(&lines), kind.is_directed()), edges, "\n{}", text(&lines));
            assert!(lines.len() <= room.height && widest(&lines) <= room.width);
            assert!(spell_in_ascii(&text(&lines)).is_ascii(), "{}", text(&lines));
        }
        let middles = shown.diagram.edges().unique().map(|ends| shown.diagram.edge_place(ends).unwrap());
        assert!(middles.chain(shown.diagram.places()).all_unique());
    }
    assert!(pictured >= 110, "{pictured}");
}

#[test]
fn a_selected_token_lights_its_edges_and_a_preview_only_one() {
    let lit = |moving_to| {
        let mut shown = parse(KITE, Acyclic);
        // A letter would cover one cell of a stroke.
        shown.place_token("", 1, true, moving_to);
        let drawn = text(&graph(&shown, SMALL));
        let bracketed = (1..=5).filter(|name| drawn.contains(&format!("[{name}]"))).collect_vec();
        (bracketed, drawn.matches(['━', '┃']).count())
    };
    let ((all, all_strokes), (one, one_strokes)) = (lit(None), lit(Some(3)));
    assert_eq!((all, one), (vec![3, 4], vec![4]));
    assert!(0 < one_strokes && one_strokes < all_strokes);
}

#[test]
fn marks_and_the_cursor_shift_nothing() {
    for (kind, room) in [Acyclic, Undirected, Grounded].into_iter().cartesian_product([SMALL, LARGE]) {
        let mut shown = parse(KITE, kind);
        shown.place_token("A", 0, false, None);
        let outline = |marks: &Marks| {
            let lines = marked(&shown, marks, room);
            let names =
                text(&lines).lines().map(|line| line.chars().positions(char::is_numeric).collect_vec()).collect_vec();
            (widest(&lines), names)
        };
        assert_eq!(outline(&Marks::default()), outline(&Marks { cursor: Some((0, 2)), ..marks_on(5, "W") }));
    }
}

#[test]
fn long_and_emphasised_marks_leave_the_edges_whole() {
    let shown = parse(KITE, Acyclic);
    let mut marks = marks_on(5, "123");
    marks.at.insert((0, 0), Cell::new("x", Tone::Bad).bracketed(true));
    let drawn = text(&marked(&shown, &marks, SMALL));
    assert!(drawn.contains("(1)=[x]") && drawn.contains("(5)=123"));
    assert_eq!(read_edges(&drawn, true).len(), 7);
}

#[test]
fn a_large_room_gets_a_larger_picture() {
    let shown = parse(KITE, Acyclic);
    let [small, large] = [SMALL, Room { width: 88, height: 20 }].map(|room| picture(&shown, room).unwrap());
    assert!(large.len() >= 2 * small.len() && widest(&large) > widest(&small));
}

#[test]
fn hackenbush_stands_on_the_ground_and_shows_what_falls() {
    let mut shown = parse("1-2 1-5 2-3 2-4 4-6", Grounded);
    shown.mark_edge((1, 3), EdgeLook::Cut);
    shown.mark_edge((3, 5), EdgeLook::Gone);
    let expected = [
        "          (6)",
        "           ┊",
        "  (3)     (4)",
        "   │       ┊",
        "  (2)···✗···      (5)",
        "   │               │",
        "▀▀▀▀▀▀▀▀▀▀(1)▀▀▀▀▀▀▀▀▀▀",
    ];
    assert_eq!(text(&graph(&shown, SMALL)), expected.join("\n"));
}

#[test]
fn a_cut_takes_one_of_two_twin_edges() {
    let mut shown = parse("1-2 2-3 2-3", Grounded);
    shown.mark_edge((1, 2), EdgeLook::Cut);
    assert_eq!(text(&graph(&shown, SMALL)).matches('✗').count(), 1);
}

#[test]
fn a_graph_whose_edges_must_cross_gets_a_table_with_its_marks() {
    let mut shown = of_edges(&(1..=5).tuple_combinations().collect_vec(), Acyclic);
    (0..5).for_each(|vertex| shown.annotate(vertex, format!("={}", 4 - vertex), Tone::Plain));
    shown.place_token("A", 2, true, None);
    let expected = [
        "(1)   =4 →  2=3  3=2  4=1  5=0",
        "(2)   =3 →  3=2  4=1  5=0",
        "(3) A =2 → [4=1][5=0]",
        "[4]   =1 →  5=0",
        "[5]   =0",
    ];
    assert_eq!(text(&graph(&shown, SMALL)), expected.join("\n"));
}

#[test]
fn a_long_table_stays_in_its_room_and_keeps_the_cursor_in_view() {
    let shown = of_edges(&(1..200).flat_map(|from| [(from, from + 1), (from, 200)]).dedup().collect_vec(), Directed);
    for (vertex, height) in [0, 77, 199].into_iter().cartesian_product([1, 2, 9]) {
        let lines =
            marked(&shown, &Marks { cursor: Some((0, vertex)), ..Marks::default() }, Room { width: 60, height });
        assert!(lines.len() <= height && widest(&lines) <= 60);
        assert!(text(&lines).contains(&format!("[{}]", vertex + 1)));
    }
    assert_eq!(shown.diagram.places()[77], (77, 0));
}
