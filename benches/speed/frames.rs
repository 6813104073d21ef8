//! How long each screen takes to draw at 160×45, and what it costs while nothing happens.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use mexdrill::internals::Sources;

use crate::feel::fresh_home;
use crate::session::Session;
use crate::{BINARY, Outcome, quantile};

const SIZE: (u16, u16) = (160, 45);
const REDRAWS: usize = 3;
const IDLE: Duration = Duration::from_millis(100);
const SWITCH_LANGUAGE: &str = "\x1bOQ";
const GIVE_UP: &str = "\x12";
const END: &str = "\x1b[F";

/// The keys that lead from the menu to each of the other screens.
const OTHER_SCREENS: [&[&str]; 9] = [&[], &["2"], &["3"], &["4"], &["5"], &["5", "\r"], &["9"], &["0"], &["?"]];

#[derive(Default)]
struct Times {
    frames: Vec<f64>,
    idle_millis: f64,
}

/// A switch of language draws the whole screen afresh.
fn redraw(session: &mut Session, times: &mut Times) -> Outcome<()> {
    let frames = (0..REDRAWS).map(|_| session.press(SWITCH_LANGUAGE, "Esc")).collect::<Outcome<Vec<f64>>>()?;
    times.frames.push(quantile(frames, 0.5));
    times.idle_millis = times.idle_millis.max(session.idle_millis(IDLE)?);
    Ok(())
}

fn open(arguments: &[&str]) -> Outcome<Session> {
    let mut session = Session::start(Path::new(BINARY), arguments, &fresh_home("frames")?, SIZE)?;
    session.settled(session.started, "Esc")?;
    Ok(session)
}

pub fn run() -> Outcome<()> {
    let mut times = BTreeMap::<&str, Times>::new();
    for puzzle in &Sources::default().load().bank.puzzles {
        let mut session = open(&["drill", "--puzzle", &puzzle.id, "--count", "1", "--seed", "1"])?;
        redraw(&mut session, times.entry("1 Question").or_default())?;
        session.press(GIVE_UP, "^N")?;
        redraw(&mut session, times.entry("2 Feedback").or_default())?;
        session.press(&format!(" {END}"), "Esc")?;
        redraw(&mut session, times.entry("3 Stepper").or_default())?;
        session.end()?;
    }
    for keys in OTHER_SCREENS {
        let mut session = open(&[])?;
        keys.iter().try_for_each(|key| session.press(key, "Esc").map(drop))?;
        redraw(&mut session, times.entry("4 The other screens").or_default())?;
        session.end()?;
    }

    println!("| Screen | Count | Median | Slowest | Most CPU in 0.1 idle s |\n|---|---|---|---|---|");
    for (screen, Times { frames, idle_millis }) in times {
        let (count, median, slowest) = (frames.len(), quantile(frames.clone(), 0.5), quantile(frames, 1.0));
        println!("| {} | {count} | {median:.1} ms | {slowest:.1} ms | {idle_millis:.2} ms |", &screen[2..]);
    }
    Ok(())
}
