//! Runs each lesson's code on positions that the engine has answered.
#![cfg(test)]

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn code_files(ending: &str) -> Vec<String> {
    let names = root()
        .join("assets/lessons/code")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(ending)).collect()
}

fn driver(name: &str) -> PathBuf {
    root().join("tests/lessons").join(name)
}

/// CI must not pass by skipping.
fn is_installed(program: &str) -> bool {
    let is_installed = Command::new(program).arg("--version").ok().is_ok();
    assert!(is_installed || std::env::var_os("CI").is_none(), "CI needs {program}");
    if !is_installed {
        // Written to the stream itself, since the harness hides what a passing test prints.
        std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: {program} is not installed\n").as_bytes())
            .unwrap();
    }
    is_installed
}

fn assert_agrees_with_the_engine(name: &str, program: &mut Command) {
    let mut sheet = Command::new(env!("CARGO_BIN_EXE_mexdrill"));
    sheet
        .args(["sheet", "--puzzle", name, "--count", "60", "--seed", "1", "--format", "json", "--only-bank"])
        .arg(driver("checks"));
    let questions: Vec<Value> =
        serde_json::Deserializer::from_slice(&sheet.unwrap().stdout).into_iter().map(Result::unwrap).collect();
    assert!(questions.len() >= 40, "{name}");
    let input: String =
        questions.iter().map(|question| format!("{}\n", question["position"].as_str().unwrap())).collect();
    let output = String::from_utf8(program.write_stdin(input).unwrap().stdout).unwrap();
    assert_eq!(output.lines().count(), questions.len(), "{name}");
    for (question, answer) in questions.iter().zip(output.lines()) {
        assert_eq!(answer, question["answer"].to_string().trim_matches('"'), "{name}: {question}");
    }
}

fn cpp_compiler() -> Command {
    let mut command = Command::new("c++");
    command.args(["-std=c++17", "-Wall", "-Werror"]);
    command
}

#[test]
fn the_cpp_agrees_with_the_engine() {
    let (folder, names) = (tempfile::tempdir().unwrap(), code_files(".cpp"));
    assert!(names.len() >= 17);
    if !is_installed("c++") {
        return;
    }

    // The standard headers take longer than the code, so they are precompiled.
    let header = folder.path().join("driver.hpp");
    std::fs::copy(driver("driver.hpp"), &header).unwrap();
    cpp_compiler().args(["-x", "c++-header"]).arg(&header).arg("-o").arg(header.with_extension("hpp.gch")).unwrap();

    for name in &names {
        let program = folder.path().join(name).with_extension("exe");
        cpp_compiler().arg("-include").arg(&header).arg("-o").arg(&program).arg(driver(name)).unwrap();
        assert_agrees_with_the_engine(name, &mut Command::new(program));
    }
}

#[test]
fn the_python_agrees_with_the_engine() {
    let names = code_files(".py");
    assert!(names.len() >= 2);
    for name in names.iter().filter(|_| is_installed("python3")) {
        assert_agrees_with_the_engine(name, Command::new("python3").arg(driver(name)));
    }
}
