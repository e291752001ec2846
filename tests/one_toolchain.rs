//! A learner who has installed nothing but their own language.
#![cfg(unix)]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::support::{CHECKOUT, Ran, Sandbox, have};

/// A version manager's shim needs a shell, so Python is asked where it is.
fn real(name: &str) -> PathBuf {
    if name != "python3" {
        return which::which(name).unwrap();
    }
    let mut ask = Command::new(name);
    let said = ask
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    String::from_utf8(said.unwrap().stdout)
        .unwrap()
        .trim()
        .into()
}

/// Runs kote with only these programs on the `PATH`, and a cache that starts empty.
fn only(programs: &[&str], sandbox: &Sandbox, args: &[&str]) -> Ran {
    let bin = sandbox.path(".bin");
    if fs::create_dir(&bin).is_ok() {
        for name in programs {
            std::os::unix::fs::symlink(real(name), bin.join(name)).unwrap();
        }
    }
    let mut command = sandbox.command(args);
    command.env("PATH", bin);
    command.env("KOTE_CACHE_DIR", sandbox.path(".cache"));
    command.output().unwrap().into()
}

/// `word-ladder` has a generator and a validator, and `grid-route` has a checker.
fn is_enough(programs: &[&str], extension: &str, no_route: &str) {
    if !have(programs) {
        return;
    }
    let (sandbox, file) = (Sandbox::new(), format!("word-ladder.{extension}"));
    let kote = |args: &[&str]| only(programs, &sandbox, args);
    let slip = format!("{CHECKOUT}/tests/data/one-toolchain/ladder.{extension}");
    let slip = fs::read_to_string(slip).unwrap();
    let line = slip.lines().position(|line| line.contains("slip")).unwrap() + 1;
    sandbox.write(&file, &slip);
    let hunted = kote(&["stress", &file, "--json"]).exits(1).json();
    assert_eq!(hunted["found"], true, "{hunted:#}");
    let why = kote(&["why", &file, "--fix", "--seconds", "120", "--json"]).json();
    assert_eq!(why["lines"][0]["line"], line, "{why:#}");

    sandbox.write(&file, why["fixed_source"].as_str().unwrap());
    let run = &kote(&["check", &file, "--json"]).exits(0).json()["runs"][0];
    let cases = run["cases"].as_array().unwrap();
    assert_eq!(run["total_cases"], cases.len());
    assert!(cases.iter().any(|case| case["name"] == "max-branching"));

    let file = format!("grid-route.{extension}");
    sandbox.write(&file, no_route);
    let ran = kote(&["check", &file, "--no-explain", "--json"]);
    assert_eq!(ran.exits(1).verdicts(), ["WA"]);
}

#[test]
fn a_jdk() {
    let source = "class Main { public static void main(String[] a) { System.out.println(-1); } }";
    is_enough(&["javac", "java"], "java", source);
}

#[test]
fn python() {
    is_enough(&["python3"], "py", "print(-1)");
}

#[test]
fn node() {
    is_enough(&["node"], "js", "console.log(-1);");
}

#[test]
fn gxx() {
    let source = "#include <cstdio>\nint main() { puts(\"-1\"); }";
    is_enough(&["g++", "as", "ld"], "cpp", source);
}

#[test]
fn an_edited_reference_is_compiled_and_not_taken_from_the_binary() {
    let (sandbox, path) = (Sandbox::new(), "solutions/network/reference/bfs.rs");
    let shipped = fs::read_to_string(format!("{CHECKOUT}/{path}")).unwrap();
    let check = ["check", path, "--no-explain", "--json"];
    sandbox.write(path, &shipped);
    assert_eq!(only(&[], &sandbox, &check).verdicts(), ["AC"]);
    sandbox.write(path, "fn solution(n: i32, _: Vec<Vec<i32>>) -> i32 { -n }");
    assert_eq!(only(&[], &sandbox, &check).verdicts(), ["SKIP"]);
    assert_eq!(sandbox.kote(&check).verdicts(), ["WA"]);
}
