//! Time-outs: the busiest line, the slow forms, and loops without end.

use super::{lines_of, list_problem, marked, sum_problem, why};
use crate::support::{Sandbox, have};

fn distinct_values() -> Sandbox {
    let answer = "std::collections::HashSet::<&i64>::from_iter(&values).len()";
    let sandbox = list_problem("N: 1..200000\nvalues: list N of 1..1000000000", answer);
    let manifest = sandbox.read("problems/list/problem.toml");
    let large = "[[generated]]\nname = 'large'\nshape = 'random'\n";
    sandbox.write(
        "problems/list/problem.toml",
        format!("time_allowance = false\n{manifest}{large}"),
    );
    sandbox
}

#[test]
fn a_search_of_a_list_is_named_with_its_count() {
    if !have(&["python3"]) {
        return;
    }
    let (sandbox, file) = (distinct_values(), "solutions/list/mine.py");
    let source = "input()\nseen = []\nfor value in input().split():\n    if value not in seen:  # HERE\n        seen.append(value)\nprint(len(seen))\n";
    sandbox.write(file, source);
    let report = sandbox
        .kote(&["why", file, "--json", "--seconds", "20"])
        .exits(1)
        .json();
    assert_eq!(report["verdict"], "TLE");
    assert_eq!(lines_of(&report)[..1], marked(source), "{report:#}");
    assert_eq!(report["lines"][0]["slip"], "scanning");
    assert_eq!(report["lines"][0]["checked"], false);
}

#[test]
fn the_busiest_line_is_shown_with_its_growth() {
    if !have(&["g++"]) {
        return;
    }
    let (sandbox, file) = (distinct_values(), "solutions/list/mine.cpp");
    let source = r#"#include <cstdio>
volatile int values[200000];
int main() {
    int count, distinct = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        int value, copies = 0;
        scanf("%d", &value);
        values[i] = value;
        for (int j = 0; j < i; j++) copies += values[j] == value; // HERE
        distinct += copies == 0;
    }
    printf("%d\n", distinct);
}
"#;
    sandbox.write(file, source);
    let report = sandbox
        .kote(&["why", file, "--json", "--seconds", "20"])
        .exits(1)
        .json();
    assert_eq!(report["hottest_line"], marked(source)[0], "{report:#}");
    let counts = report["hottest_counts"].as_array().unwrap();
    let whole = counts.iter().rfind(|it| it["stopped"] == false).unwrap();
    let (size, count) = (
        whole["size"].as_f64().unwrap(),
        whole["count"].as_f64().unwrap(),
    );
    assert!((0.4..0.55).contains(&(count / (size * size))), "{report:#}");
}

#[test]
fn a_loop_without_end_is_mended() {
    if !have(&["python3"]) {
        return;
    }
    let (sandbox, file) = (sum_problem(), "solutions/list/mine.py");
    let source = "count = int(input())
values = input().split()
total, index = 0, 0
while index < count:
    total += int(values[index])
index += 1  # HERE
print(total)
";
    sandbox.write(file, source);
    let report = why(&sandbox, &[file, "--json"]).exits(1).json();
    assert_eq!(
        (report["verdict"].as_str(), lines_of(&report)),
        (Some("TLE"), marked(source))
    );
    assert_eq!(report["lines"][0]["slip"], "block");
}

#[test]
fn a_slip_in_a_program_that_is_also_too_slow_is_shown_as_unchecked() {
    if !have(&["python3"]) {
        return;
    }
    let (sandbox, file) = (distinct_values(), "solutions/list/mine.py");
    let source = "input()\nseen = []\nfor value in input().split():\n    if value not in seen:\n        seen.append(value)\nprint(len(seen) - 1)  # HERE\n";
    sandbox.write(file, source);
    let report = why(&sandbox, &[file, "--json", "--fix"]).exits(1).json();
    assert_eq!(lines_of(&report), marked(source), "{report:#}");
    assert!(report["fixed_source"].is_null());
    let reason = report["lines"][0]["reason"].as_str().unwrap();
    assert!(
        reason.contains("too much time or memory on the case large"),
        "{reason}"
    );
}
