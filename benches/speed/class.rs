//! A report on a large class, whose exports are made from the sample class's attempts.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::feel::fresh_home;
use super::{BINARY, Outcome, peak_mebibytes, quantile};

const STUDENTS: usize = 60;
const ATTEMPTS: usize = 5_000;
const RUNS: usize = 5;
/// Three in five are misses, whose lines are the long ones.
const SAMPLE: &str = include_str!("../../tests/fixtures/exports/seat-02.jsonl");

/// The sample sitting again and again, each time as a new paper. An answer in a paper costs more than one in a drill.
fn export(student: usize) -> Outcome<String> {
    let sample: Vec<Value> = SAMPLE.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let mut text = String::new();
    for (index, attempt) in sample.iter().cycle().take(ATTEMPTS).enumerate() {
        let (mut attempt, round) = (attempt.clone(), index / sample.len());
        attempt["id"] = json!(format!("{student:016x}{index:016x}"));
        attempt["round"] = json!(format!("{student:016x}{round:016x}"));
        attempt["order"] = json!(index + 1);
        attempt["profile"] = json!(format!("seat-{student}"));
        attempt["setting"]["paper"]["hash"] = json!(format!("{round:016X}"));
        writeln!(text, "{attempt}")?;
    }
    Ok(text)
}

fn exports() -> Outcome<PathBuf> {
    let folder = fresh_home("class")?.join("exports");
    fs::create_dir_all(&folder)?;
    for student in 0..STUDENTS {
        fs::write(folder.join(format!("{student}.jsonl")), export(student)?)?;
    }
    Ok(folder)
}

/// The seconds and the mebibytes.
fn report(folder: &Path, format: &str) -> Outcome<(f64, f64)> {
    let mut command = Command::new(BINARY);
    command.arg("class").arg(folder).args(["--format", format]).env("MEXDRILL_HOME", folder).stdout(Stdio::null());

    let (started, mut process, mut mebibytes) = (Instant::now(), command.spawn()?, 0.0);
    while process.try_wait()?.is_none() {
        mebibytes = peak_mebibytes(process.id()).unwrap_or(mebibytes);
        // Asking more often slows the process down.
        std::thread::sleep(Duration::from_millis(50));
    }
    if !process.wait()?.success() {
        return Err("the report failed".into());
    }
    Ok((started.elapsed().as_secs_f64(), mebibytes))
}

pub fn run() -> Outcome<()> {
    let folder = exports()?;
    println!("| {STUDENTS} students, {ATTEMPTS} attempts each | Seconds | MiB |\n|---|---|---|");
    for format in ["text", "csv", "json"] {
        let runs = (0..RUNS).map(|_| report(&folder, format)).collect::<Outcome<Vec<_>>>()?;
        let (seconds, mebibytes) = runs.into_iter().unzip();
        println!("| {format} | {:.1} | {:.0} |", quantile(seconds, 0.5), quantile(mebibytes, 1.0));
    }
    Ok(())
}
