//! What a learner sees, and what counts as help.

use super::{AMPLE, lines_of, marked, sum_problem, why};
use crate::support::{Sandbox, have};
use serde_json::Value;

const MINE: &str = "solutions/list/mine.py";
const SOURCE: &str = "# 합 구하기
count = int(input())
values = list(map(int, input().split()))
total = 0
for index in range(count - 1):  # HERE
    total += values[index]
print(total)
";

fn was_helped(sandbox: &Sandbox) -> bool {
    let progress = std::fs::read_to_string(sandbox.path(".kote/progress.json"));
    progress.is_ok_and(|it| {
        serde_json::from_str::<Value>(&it).unwrap()["problems"]["list"]["helped"] == true
    })
}

#[test]
fn the_edit_comes_only_when_asked_for_and_counts_as_help() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = sum_problem();
    sandbox.write(MINE, SOURCE);
    why(&sandbox, &[MINE])
        .exits(1)
        .says("> 5 │ for index in range(count - 1):")
        .says("  4 │ total = 0")
        .says("off by one")
        .says("1 case and 1,000 fresh inputs")
        .says("--fix")
        .never_says("range(count)");
    assert_eq!(
        why(&sandbox, &[MINE, "--json"]).json()["fixed_source"],
        Value::Null
    );
    assert!(!was_helped(&sandbox));
    why(&sandbox, &[MINE, "--fix", "--locale", "ko"])
        .says("틀린 줄")
        .says("1만큼 어긋납니다")
        .says("-for index in range(count - 1):")
        .says("+for index in range(count):");
    assert!(was_helped(&sandbox));
    assert_eq!(sandbox.read(MINE), SOURCE);
}

#[test]
fn a_file_from_windows_gets_the_same_line() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = sum_problem();
    let saved = SOURCE.replace("    ", "\t").replace('\n', "\r\n");
    let saved = encoding_rs::EUC_KR.encode(&saved).0;
    sandbox.write(MINE, &saved);
    let report = why(&sandbox, &[MINE, "--json", "--fix"]).json();
    assert_eq!(lines_of(&report), marked(SOURCE));
    assert!(
        report["fixed_source"]
            .as_str()
            .unwrap()
            .contains("range(count):")
    );
    assert_eq!(std::fs::read(sandbox.path(MINE)).unwrap(), *saved);
}

#[test]
fn an_exam_refuses_it() {
    let sandbox = Sandbox::new();
    sandbox
        .write("kote.toml", "language = 'rust'")
        .kote(&["exam"])
        .exits(0);
    let progress: Value = serde_json::from_str(&sandbox.read(".kote/progress.json")).unwrap();
    let file = progress["exam"]["papers"][0]["file"].as_str().unwrap();
    why(&sandbox, &[file]).exits(2).says("exam");
    assert_eq!(
        sandbox.kote(&["check", file, "--json"]).json()["runs"][0]["lines"],
        serde_json::json!([])
    );
}

#[test]
fn a_failing_check_shows_the_smallest_input_the_clue_the_name_and_the_line() {
    if !have(&["javac", "python3"]) {
        return;
    }
    let (sandbox, file) = (Sandbox::new(), "solutions/maze-cells/Main.java");
    let source = include_str!("../data/slips/maze-cells/initial-value.java");
    sandbox.write(file, source);
    let shown = sandbox.kote(&[&["check", file][..], &AMPLE].concat());
    let place = format!("Main.java:{}", marked(source)[0]);
    let parts = [
        "the smallest failing input",
        "  input",
        "clue: ",
        "this behaves like: counts-moves",
        &place,
    ];
    let places = parts.map(|part| shown.says(part).stdout.find(part).unwrap());
    assert!(places.is_sorted(), "{}", shown.stdout);
    assert_eq!(shown.stdout.matches("\n  input").count(), 1);

    let run = &sandbox
        .kote(&[&["check", file, "--json"][..], &AMPLE].concat())
        .json()["runs"][0];
    assert_eq!(lines_of(run), marked(source));
    assert!(
        run["clue"]
            .as_str()
            .unwrap()
            .contains("too small by exactly 1")
    );
    let quiet = &sandbox
        .kote(&["check", file, "--json", "--no-explain"])
        .json()["runs"][0];
    assert!(lines_of(quiet).is_empty());
}
