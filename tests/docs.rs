//! The examples in the READMEs and the manual run as they are written, and their links lead somewhere.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

fn pages() -> Vec<(PathBuf, String)> {
    let files = ["docs", "docs/reference"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let manual = files.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("md".as_ref()));
    let paths = manual.chain(["README.md", "README.zh-CN.md"].map(PathBuf::from));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Runs a line in `folder`, with its `> FILE` if it has one. Returns what it printed.
fn run(line: &str, folder: &Path) -> String {
    let words = shell_words::split(line).unwrap();
    let (arguments, target) =
        words[1..].split_at(words[1..].iter().position(|word| word == ">").unwrap_or(words.len() - 1));
    let mut command = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    let output =
        command.args(arguments).current_dir(folder).env("MEXDRILL_HOME", folder).env("LC_ALL", "C").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    // An interactive command asks for its terminal only once it has accepted everything else.
    let lacks_terminal =
        errors.lines().count() == 1 && (errors.contains("needs a terminal") || errors.contains("终端"));
    assert!(
        lacks_terminal || (output.status.success() && errors.is_empty()),
        "{line}\n{errors}{}",
        String::from_utf8_lossy(&output.stdout)
    );
    if let [_, file] = target {
        fs::write(folder.join(Path::new(file).file_name().unwrap()), &output.stdout).unwrap();
    }
    String::from_utf8(output.stdout).unwrap()
}

fn copy_sample_class(folder: &Path) {
    fs::create_dir(folder).unwrap();
    for file in fs::read_dir("tests/fixtures/exports").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
}

#[test]
fn every_example_runs() {
    let mut count = 0;
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        copy_sample_class(&folder.path().join("exports"));
        // The mock contest that would give this profile its answers needs a terminal.
        if page.contains("--profile seat-01") {
            run("mexdrill import --profile seat-01 exports/seat-01.jsonl", folder.path());
        }
        for bank in blocks(&page, "toml").filter(|block| block.starts_with("format")) {
            fs::write(folder.path().join("my-bank.toml"), bank).unwrap();
            run("mexdrill check my-bank.toml", folder.path());
        }
        let lines = blocks(&page, "sh").flat_map(str::lines).filter(|line| line.starts_with("mexdrill"));
        // The reader's own program is not here; tests/stress.rs stands in for it.
        for line in lines.filter(|line| !line.contains("./a.out")) {
            run(line, folder.path());
            count += 1;
        }
        for session in blocks(&page, "console").flat_map(|block| block.split("$ ").skip(1)) {
            let (line, expected) = session.split_once('\n').unwrap();
            assert_eq!(run(line, folder.path()), expected, "{}", path.display());
        }
    }
    assert!(count >= 25, "{count}");
}

#[test]
#[cfg(unix)]
fn the_tutorials_solution_passes_its_stress_test() {
    let (page, folder) = (fs::read_to_string("docs/upsolving.md").unwrap(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("my-bank.toml"), blocks(&page, "toml").next().unwrap()).unwrap();
    fs::write(folder.path().join("a.cpp"), blocks(&page, "cpp").next().unwrap()).unwrap();
    Command::new("c++").arg("a.cpp").current_dir(folder.path()).assert().success();

    let line = page.lines().find(|line| line.starts_with("mexdrill stress")).unwrap();
    assert!(run(line, folder.path()).contains("agrees on all"));
}

#[test]
fn the_worked_example_is_the_real_file() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let example = blocks(&page, "rust").next().unwrap();
    assert_eq!(example, fs::read_to_string("src/games/boards/chomp.rs").unwrap());
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, page) in pages() {
        for link in
            page.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|link| !link.starts_with("http"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            let has_heading = |text: String| {
                // GitHub's anchors leave out punctuation.
                let is_left_out = |c: char| c.is_ascii_punctuation() && c != '-' && c != '_';
                text.lines().any(|line| line.replace(is_left_out, "").trim().to_lowercase().replace(' ', "-") == anchor)
            };
            assert!(
                anchor.is_empty() || has_heading(fs::read_to_string(target).unwrap()),
                "{}: {link}",
                path.display()
            );
        }
    }
}
