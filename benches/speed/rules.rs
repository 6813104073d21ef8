//! Typed rules beside CPython and a bare Rhai engine, a stream beside its table, and searches of a million positions.
//!
//! `MEXDRILL_BINARY` names another build to measure, and `MEXDRILL_RUNS` how often each case is run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use rhai::{Array, Engine};

use crate::engine::{command, memory};
use crate::typed_games::{self, TypedGame, cards, json_key, solving, taking_an_end};
use crate::{BINARY, Outcome, medians, scratch};

const RUNS: usize = 5;
const STREAMED_HEAPS: u64 = 100_000;
const TICKS_A_SECOND: f64 = 100.0;

/// Six heaps, where a move may also put a stone back on the first.
const ENDLESS_BANK: &str = r#"format = 1
[[game]]
id = "put-back"
endless = "draw"
state = { a = "list" }
moves = """
for i in 0..a.len() { if a[i] > 0 { to(changed(a, i, a[i] - 1)); } }
if a[0] > 0 && a[0] < 9 { to(changed(a, 0, a[0] + 1)); }
"""
"#;

fn runs() -> Outcome<usize> {
    Ok(std::env::var("MEXDRILL_RUNS").map_or(Ok(RUNS), |runs| runs.parse())?.max(1))
}

fn mexdrill(arguments: &[impl AsRef<str>], input: Option<&Path>) -> Outcome<Command> {
    let binary = std::env::var_os("MEXDRILL_BINARY").map_or(BINARY.into(), PathBuf::from);
    let mut command = command(&binary, "--lang en", input)?;
    command.args(arguments.iter().map(AsRef::as_ref));
    Ok(command)
}

/// User and system time, of this process and the children that it has waited for.
fn cpu_clock() -> Outcome<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit(") ").next().unwrap_or_default();
    let ticks: f64 = after_name.split(' ').skip(11).take(4).map(str::parse::<f64>).sum::<Result<_, _>>()?;
    Ok(ticks / TICKS_A_SECOND)
}

/// Its CPU time, and its output.
fn timed(mut command: Command) -> Outcome<(f64, String)> {
    let started = cpu_clock()?;
    if !command.status()?.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok((cpu_clock()? - started, fs::read_to_string(scratch().join("output"))?))
}

/// The CPU time of the script alone on each position, with no guard, no budget and no search.
fn floor(game: &TypedGame) -> Outcome<f64> {
    let mut engine = Engine::new();
    engine.register_fn("to", |_: i64, _: i64| ()).register_fn("to", |_: &mut Array, _: i64| ());
    engine.register_fn("gain", |(): (), _: i64| ());
    let (script, mut scope, positions) = (engine.compile(game.script)?, game.given.clone(), game.positions.clone());

    let started = cpu_clock()?;
    for position in positions {
        for (name, value) in game.variables.iter().zip(position) {
            scope.push_dynamic(*name, value);
        }
        engine.run_ast_with_scope(&mut scope, &script)?;
        scope.rewind(game.given.len());
    }
    Ok(cpu_clock()? - started)
}

fn beside_python() -> Outcome<()> {
    // A launcher such as pyenv's would add its own time.
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output()?;
    let python = PathBuf::from(String::from_utf8(found.stdout)?.trim());
    println!("| Rule | mexdrill | CPython | Ratio | Bare Rhai | Its ratio |\n|---|---|---|---|---|---|");

    for game in [typed_games::splitting, typed_games::array, typed_games::interval].into_iter().map(|game| game()) {
        let (mut ours, mut floors) = (Vec::new(), Vec::new());
        for _ in 0..runs()? {
            let (time, output) = timed(mexdrill(&game.ours, None)?)?;
            let mut peer = command(&python, &format!("scripts/speed_peers.py {}", game.theirs), None)?;
            peer.current_dir(env!("CARGO_MANIFEST_DIR"));
            let (peer_time, answer) = timed(peer)?;
            if (game.answer)(&output).as_deref() != Some(answer.trim()) {
                return Err(format!("{}: mexdrill and its peer disagree", game.name).into());
            }
            ours.push((time, peer_time));
            floors.push((floor(&game)?, peer_time));
        }

        let ((time, peer, ratio), (floor, _, floor_ratio)) = (medians(&ours), medians(&floors));
        println!("| {} | {time:.2} s | {peer:.2} s | {ratio:.1} | {floor:.2} s | {floor_ratio:.1} |", game.name);
    }
    Ok(())
}

/// The table's own time is that of solving its largest heap, which prints one line.
fn stream_beside_table() -> Outcome<()> {
    let input = scratch().join("heaps");
    let heap = |line: u64| (line.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 20) % 1_000_000 + 1;
    fs::write(&input, (0..STREAMED_HEAPS).map(heap).join("\n"))?;
    println!("\n| 100,000 heaps up to 10^6 | Time | The table alone | Ratio |\n|---|---|---|---|");

    for stream in ["solve --no-moves grundy -", "solve --no-moves --json grundy -"] {
        let time = |arguments: &str| -> Outcome<f64> {
            Ok(timed(mexdrill(&arguments.split(' ').collect_vec(), Some(&input))?)?.0)
        };
        let pair = |_| Ok((time(stream)?, time("solve --no-moves grundy 1000000")?));
        let (time, table, ratio) = medians(&(0..runs()?).map(pair).collect::<Outcome<Vec<_>>>()?);
        println!("| `{stream}` | {time:.2} s | {table:.2} s | {ratio:.2} |");
    }
    Ok(())
}

fn million_positions() -> Outcome<()> {
    let bank = scratch().join("endless.toml");
    fs::write(&bank, ENDLESS_BANK)?;
    let (nines, with_bank) = ("9,9,9,9,9,9", vec![format!("--bank={}", bank.display())]);
    let take_any = "game(a:list):for i in 0..a.len() { for left in 0..a[i] { to(changed(a, i, left)); } }";
    let cases = [
        ("Nim on six heaps of 9", solving(take_any, nines)),
        ("Taking an end of 1,413 cards, for a score", taking_an_end(&cards(1_413))),
        ("A chain 10^6 deep", solving("game(n):if n > 0 { to(n - 1); }", "1000000")),
        ("The same, for a score", solving("game(n):if n > 0 { to(n - 1).gain(n); }", "1000000")),
        ("Six heaps of 9 with `endless`", [solving("put-back", nines), with_bank].concat()),
    ];
    println!("\n| 10^6 positions | Time | Memory |\n|---|---|---|");

    for (name, arguments) in cases {
        let (time, output) = timed(mexdrill(&arguments, None)?)?;
        if json_key(&output, "method").as_deref() != Some("\"search\"") {
            return Err(format!("{name} was not searched").into());
        }
        println!("| {name} | {time:.1} s | {:.0} MiB |", memory(mexdrill(&arguments, None)?)?);
    }
    Ok(())
}

pub fn run() -> Outcome<()> {
    beside_python()?;
    stream_beside_table()?;
    million_positions()
}
