//! A workspace that the first release stored still opens whole.
//!
//! The binary of commit 56385e5 made `tests/data/released`. Never edit it or make it again.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::support::{CHECKOUT, Sandbox};

const PROGRESS: &str = ".kote/progress.json";
const IMPORTED: &str = "programmers-900001";

fn released() -> Sandbox {
    let (stored, sandbox) = (
        Path::new(CHECKOUT).join("tests/data/released"),
        Sandbox::new(),
    );
    for entry in WalkDir::new(&stored) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let relative = path.strip_prefix(&stored).unwrap().to_str().unwrap();
            sandbox.write(relative, fs::read(&path).unwrap());
        }
    }
    sandbox
}

fn progress(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.read(PROGRESS)).unwrap()
}

/// A later release may add keys, but keeps every value that was stored.
#[track_caller]
fn assert_keeps(now: &Value, stored: &Value, at: &str) {
    match stored.as_object() {
        Some(keys) => {
            for (key, value) in keys {
                assert_keeps(&now[key], value, &format!("{at}.{key}"));
            }
        }
        None => assert_eq!(now, stored, "{at}"),
    }
}

#[test]
fn its_problems_and_progress_are_listed() {
    let ran = released().kote(&["list", "--json"]);
    let list = ran.exits(0).json();
    assert_eq!(ran.stderr, "");
    for stored in [
        json!({"id": IMPORTED, "title": "등불 세기", "aliases": ["programmers/900001"], "solved": true, "attempts": 1}),
        json!({"id": "tallest", "title": "The Tallest", "solved": false, "attempts": 2}),
        json!({"id": "network", "solved": false, "attempts": 1}),
    ] {
        let mut problems = list["problems"].as_array().unwrap().iter();
        let listed = problems.find(|problem| problem["id"] == stored["id"]);
        assert_keeps(listed.unwrap(), &stored, "problem");
    }
    let habit = json!({"name": "compares-text", "count": 2});
    assert_keeps(&list["recurring_mistakes"][0], &habit, "mistake");
}

#[test]
fn its_solutions_get_the_same_verdicts_and_are_no_new_attempts() {
    let sandbox = released();
    let stored = progress(&sandbox);
    // This one compiles only with the flag that `kote.toml` adds.
    sandbox.kote(&["check", IMPORTED]).exits(0).says("2 cases");
    let run = &sandbox
        .kote(&["check", "tallest", "--json"])
        .exits(1)
        .json()["runs"][0];
    assert_eq!(run["total_cases"], 4);
    assert_eq!(run["mistake"], "compares-text");
    sandbox.kote(&["check", "network", "--no-explain"]).exits(1);
    assert_keeps(&progress(&sandbox), &stored, "progress");
}

#[test]
fn its_own_cases_run_and_its_pinned_cases_match() {
    let sandbox = released();
    sandbox
        .kote(&["check", "network", "--case", "apart", "--no-explain"])
        .exits(1)
        .says("expected 2, got 0");
    sandbox
        .kote(&["verify", "tallest", "--strict"])
        .exits(0)
        .says("4 cases, 1 reference, 1 mistake");
}

#[test]
fn its_hints_go_on_and_its_language_is_remembered() {
    let sandbox = released();
    sandbox.kote(&["hint"]).exits(0).says("hint 3 of 3");
    sandbox
        .kote(&["hint", "tallest"])
        .exits(0)
        .says("Keep the largest so far.");
    sandbox.kote(&["start", "game-map"]).exits(0);
    assert!(sandbox.path("solutions/game-map/solution.rs").exists());
}

#[test]
fn its_exam_is_scored() {
    let sandbox = released();
    let stored = progress(&sandbox);
    sandbox
        .kote(&["exam", "--finish"])
        .says("housing-blocks")
        .says("maze-cells")
        .says("0 of 2 solved");
    let now = progress(&sandbox);
    assert!(now["exam"].is_null());
    assert_keeps(&now["problems"], &stored["problems"], "problems");
}
