//! Small files that ask for huge work, and large answers, each under a cap on time and memory.
#![cfg(unix)]

use std::process::Command;

use crate::support::{Ran, Sandbox, have};

/// Runs kote with 30 s of CPU time and, where the system can cap it, 512 MiB of data.
fn capped(sandbox: &Sandbox, args: &[&str]) -> Ran {
    let memory = if cfg!(target_os = "linux") {
        "ulimit -S -d 524288 &&"
    } else {
        ""
    };
    let script = format!("ulimit -S -t 30 && {memory} exec \"$@\"");
    let kote = sandbox.command(args);
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, "sh"])
        .arg(kote.get_program())
        .args(args);
    for (name, value) in kote.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell.current_dir(sandbox.root()).output().unwrap().into()
}

#[test]
fn a_package_that_grows_too_large_is_refused() {
    let long = "x".repeat(100_000);
    let aliases = |count| format!("a: &a {long}\nb: [{}]\n", "*a,".repeat(count));
    let uses = "{{k}}".repeat(20_000);
    let anchors = format!(
        "a: {}[{}]{}\n",
        "[&a ".repeat(30),
        "1,".repeat(50_000),
        "]".repeat(30)
    );
    let deep = format!("a: {}{}", "[".repeat(40), "]".repeat(40));
    for (files, limit) in [
        (vec![("problem.yaml", aliases(20_000))], "16 MiB"),
        (vec![("problem.yaml", anchors)], "16 MiB"),
        (vec![("problem.yaml", deep)], "32 levels"),
        (vec![("statement/problem.en.md", uses.clone())], "16 MiB"),
        (vec![("submissions/accepted/a.py", uses.clone())], "16 MiB"),
        (vec![("data/secret/test_group.yaml", uses)], "16 MiB"),
        (
            vec![
                ("data/secret/1.yaml", aliases(100)),
                ("submissions/submissions.yaml", aliases(100)),
            ],
            "16 MiB",
        ),
    ] {
        let sandbox = Sandbox::new();
        let metadata = format!("problem_format_version: 2025-09\nconstants: {{k: {long}}}\n");
        sandbox.write("p/problem.yaml", metadata);
        sandbox
            .write("p/data/secret/1.in", "1\n")
            .write("p/data/secret/1.ans", "1\n");
        for (name, contents) in &files {
            sandbox.write(&format!("p/{name}"), contents);
        }
        let (last, _) = files.last().unwrap();
        capped(&sandbox, &["import", "p"])
            .exits(2)
            .says(last)
            .says(limit)
            .says("import again");
    }
}

/// A problem whose one stored case is `input`, and whose reference prints 1.
fn described(description: &str, more: &str, input: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let manifest = format!("input = \"\"\"\n{description}\n\"\"\"\n{more}");
    sandbox
        .write("problems/p/problem.toml", manifest)
        .pair("p", "1", input, "1\n");
    sandbox.write("solutions/p/reference/a.py", "print(1)\n");
    sandbox
}

const EMPTY: &str = "limit of 1,048,576 empty";
const VALUES: &str = "limit of 16,777,216 values";

#[test]
fn a_description_of_too_much_emptiness_is_refused() {
    for description in [
        "g: grid 10^12 x 0 of . #",
        "g: grid 10^12 x 0 x 5 of . #",
        "g: grid 10^4 x 10^4 x 0 of . #",
        "w: words 10^12 x 0 of a..z",
        "repeat 10^12\n  a: rows 0 of x: 1..2",
    ] {
        capped(&described(description, "", "\n"), &["verify", "p"])
            .exits(2)
            .says("problem.toml:2")
            .says(EMPTY)
            .says("make the sizes smaller");
    }
}

#[test]
fn a_generated_case_past_a_limit_is_refused() {
    if !have(&["python3"]) {
        return;
    }
    for (rest, size, input, limit) in [
        ("g: grid N x 0 of . #", 10_i64.pow(7), "0\n", EMPTY),
        ("g: grid N x 0 of . #", 10_i64.pow(12), "0\n", EMPTY),
        ("w: words N x 0 of a..z", 10_i64.pow(7), "0\n", EMPTY),
        ("repeat N\n  a: list 0 of 1..2", 2_000_000, "0\n", EMPTY),
        ("a: list N of 1..2", 10_i64.pow(12), "0\n\n", VALUES),
        ("g: grid N x N of . #", 10_i64.pow(12), "0\n", VALUES),
    ] {
        let case = format!(
            "[[generated]]\nname = 'big'\nshape = 'random'\nseed = 1\nwith = {{ N = {size} }}\n"
        );
        let sandbox = described(&format!("N: 0..10^12\n{rest}"), &case, input);
        let ran = capped(&sandbox, &["verify", "p"]);
        ran.says("problem.toml")
            .says(limit)
            .says("make the sizes smaller");
    }
}

#[test]
fn a_stored_case_cannot_make_reading_endless() {
    if !have(&["python3"]) {
        return;
    }
    let huge = "1000000000000\nx\n";
    for (rest, input, cause) in [
        ("g: grid N x 0 x 1 of . #", huge, EMPTY),
        ("g: grid 0 x N of . #", huge, VALUES),
        ("repeat N\n  a: rows 0 of x: 1..2", huge, EMPTY),
        (
            "repeat 0..9 until end\n  a: rows 0 of x: 1..2",
            huge,
            "ended before `x`",
        ),
        (
            "repeat 0..9 until 0\n  a: rows 0 of x: 1..2",
            huge,
            "ended before `x`",
        ),
        (
            "g: grid N x 0 of . #",
            &format!("500000{}x\n", "\n".repeat(500_001)),
            "ended before `x`",
        ),
    ] {
        let sandbox = described(&format!("N: 0..10^12\n{rest}"), "", input);
        capped(&sandbox, &["verify", "p"]).says("1.in").says(cause);
    }
}

#[test]
fn a_few_cells_on_a_huge_board_are_not_drawn() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = described("N: 1..4096\nstart: cell in N x N", "", "4096\n0 0\n");
    sandbox.write("solutions/p.py", "print(2)\n");
    capped(&sandbox, &["check", "p"]).exits(1).says("WA");
}

/// Each of these took time in the square of the count when items were searched for one by one.
#[test]
fn large_unordered_answers_are_paired_without_searching() {
    if !have(&["python3"]) {
        return;
    }
    const COUNT: usize = 60_000;
    let tolerant = "float_absolute_tolerance = 0.25";
    let function = "[function]\nname = 'solution'\nparams = []\nreturns = 'string[]'";
    let lines = |line: fn(usize) -> String| String::from_iter((0..COUNT).map(|i| line(i) + "\n"));
    let printing = |line: &str| format!("for i in reversed(range({COUNT})):\n    print({line})\n");
    let words = Vec::from_iter((0..COUNT).map(|i| format!("w{i}")));
    for (settings, expected, source, verdict) in [
        (
            "",
            lines(|i| format!("b{i:05}")),
            printing("'ab'[i < 30000] + '%05d' % i"),
            "WA",
        ),
        (
            tolerant,
            lines(|i| format!("0.5 {i}")),
            printing("0.6 - i / 1e6, i"),
            "AC",
        ),
        (
            tolerant,
            lines(|i| format!("0.5 {i}")),
            printing("0.6 - i / 1e6, i or -1"),
            "WA",
        ),
        (
            tolerant,
            lines(|i| format!("{}.{}", i / 10, i % 10)),
            printing("i / 10 + 0.2"),
            "AC",
        ),
        (
            tolerant,
            lines(|i| format!("{}.{}", i / 10, i % 10)),
            printing("i / 10 + 0.3"),
            "WA",
        ),
        (
            &format!("ignore_case = true\n{function}"),
            serde_json::to_string(&words).unwrap(),
            format!("def solution():\n    return ['wW'[i % 2] + str(i) for i in range({COUNT})]\n"),
            "AC",
        ),
    ] {
        let sandbox = Sandbox::new();
        let manifest = format!("compare = 'unordered'\ntime_limit = 10\n{settings}\n");
        sandbox
            .write("problems/p/problem.toml", manifest)
            .pair("p", "1", "", &expected);
        sandbox.write("solutions/p.py", &source);
        assert_eq!(
            capped(&sandbox, &["check", "p", "--json"]).verdicts(),
            [verdict],
            "{source}"
        );
    }
}

#[test]
fn a_line_gives_up_a_close_partner_that_another_needs() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let manifest = "compare = 'unordered'\nfloat_absolute_tolerance = 0.25\n";
    sandbox.write("problems/p/problem.toml", manifest);
    sandbox.pair("p", "1", "", "0.0 0.2\n0.1 0.0\n0.4 0.2\n");
    sandbox.write("solutions/p.py", "print('0.0 0.0\\n0.2 0.4\\n0.6 0.2')\n");
    sandbox.kote(&["check", "p"]).exits(0);
}
