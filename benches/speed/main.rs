//! Whole processes, side by side with their peers in one run. docs/measurements.md has the method and the figures.
//!
//! `cargo bench --features internals --bench speed [-- feel frames questions engine streams values rules class]`, on Linux.

mod class;
mod engine;
mod feel;
mod frames;
mod questions;
mod rules;
mod session;
mod typed_games;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

type Outcome<T> = Result<T, Box<dyn Error>>;

const BINARY: &str = env!("CARGO_BIN_EXE_mexdrill");

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed")
}

/// A peer from crates.io, which is only ever run. It is installed on first use, unless it is on the path.
fn peer(name: &str) -> Outcome<PathBuf> {
    let folders = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .chain([scratch().join("bin")])
        .collect::<Vec<_>>();
    let find = || folders.iter().map(|folder| folder.join(name)).find(|path| path.is_file());
    if find().is_none() {
        Command::new(env!("CARGO")).args(["install", name, "--root"]).arg(scratch()).status()?;
    }
    Ok(find().ok_or(format!("{name} could not be installed"))?)
}

fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

/// The medians of each side, and of the ratios of first to second, for runs that were made in turn.
fn medians(pairs: &[(f64, f64)]) -> (f64, f64, f64) {
    let of = |pick: fn(&(f64, f64)) -> f64| quantile(pairs.iter().map(pick).collect(), 0.5);
    (of(|pair| pair.0), of(|pair| pair.1), of(|pair| pair.0 / pair.1))
}

/// The most memory that a running process has had resident.
fn peak_mebibytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes / 1024.0)
}

fn main() -> Outcome<()> {
    std::fs::create_dir_all(scratch())?;
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts = [
        ("feel", feel::run as fn() -> Outcome<()>),
        ("frames", frames::run),
        ("questions", questions::run),
        ("engine", engine::run),
        ("streams", engine::streams),
        ("values", engine::values),
        ("rules", rules::run),
        ("class", class::run),
    ];
    for (name, run) in parts.into_iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|word| word == name))
    {
        println!("\n## {name}\n");
        run()?;
    }
    Ok(())
}
