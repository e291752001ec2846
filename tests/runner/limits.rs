//! Time and memory, for solutions, compilers and checkers.

use super::{judge, play, staged};
use crate::support::{Sandbox, have};

#[test]
fn cpu_time_decides_and_a_backstop_catches_a_sleeper() {
    for (script, verdict) in [
        ("spin", "TLE"),
        ("sleep 300000", "TLE"),
        ("sleep 300; say 5", "AC"),
    ] {
        let ran = staged(script, "5\n").kote(&["check", "p", "--json", "--time-limit", "0.2"]);
        assert_eq!(ran.verdicts(), [verdict], "{script}");
    }
}

#[test]
fn many_workers_change_no_verdict() {
    if !have(&["gcc"]) {
        return;
    }
    let source = "#include <stdio.h>\n#include <time.h>
int main(void) { while (clock() < CLOCKS_PER_SEC / 10) {} puts(\"5\"); }\n";
    let sandbox = Sandbox::new();
    sandbox.write("solutions/p.c", source);
    for case in 0..32 {
        sandbox.pair("p", &case.to_string(), "\n", "5\n");
    }
    let ran = sandbox.kote(&["check", "p", "--json", "-j", "32", "--time-limit", "0.2"]);
    assert_eq!(ran.verdicts(), ["AC"]);
}

#[cfg(target_os = "linux")]
#[test]
fn peak_memory_is_the_solutions_own() {
    if !have(&["gcc"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "solutions/p.c",
        "#include <stdio.h>\nint main(void) { puts(\"5\"); }\n",
    );
    sandbox
        .pair("p", "1", &"1\n".repeat(10 << 20), "5\n")
        .pair("p", "2", "\n", "5\n");
    let json = judge(&sandbox).exits(0).json();
    for case in [0, 1] {
        let kib = json["runs"][0]["cases"][case]["memory_kib"]
            .as_u64()
            .unwrap();
        assert!((100..4096).contains(&kib), "{kib}");
    }
}

#[test]
fn memory_within_the_limit_is_fine() {
    assert_eq!(play("fill 200; say 5", "5\n").verdicts(), ["AC"]);
}

/// Each stops by itself at about 2 GiB, so that a broken limit fails a test and not the machine.
const HOGS: [(&str, &str, &str); 9] = [
    (
        "g++",
        "grow.cpp",
        "#include <deque>\nstd::deque<long long> q;\nint main() { while (q.size() < 1u << 28) q.push_back(1); }",
    ),
    (
        "g++",
        "huge.cpp",
        "#include <vector>\nint main() { volatile long long n = 1LL << 50; std::vector<char> v(n); return v[n / 2]; }",
    ),
    (
        "rustc",
        "huge.rs",
        "fn main() { std::hint::black_box(vec![1u8; 1 << 50]); }",
    ),
    (
        "python3",
        "grow.py",
        "queue = [[0] * 1000 for _ in range(250000)]",
    ),
    ("python3", "huge.py", "queue = [0] * (1 << 50)"),
    (
        "node",
        "grow.js",
        "const queue = []; while (queue.length < 250000) queue.push(Array(1000).fill(0));",
    ),
    (
        "javac",
        "Huge.java",
        "public class Main { public static void main(String[] a) { System.out.println(new int[500000000].length); } }",
    ),
    (
        "go",
        "grow.go",
        "package main\nvar queue [][]int\nfunc main() { for len(queue) < 250000 { row := make([]int, 1000); row[0], row[999] = 1, 1; queue = append(queue, row) } }",
    ),
    (
        "dotnet",
        "grow.cs",
        "class P { static void Main() { var q = new System.Collections.Generic.List<long[]>(); while (q.Count < 250000) { var r = new long[1000]; System.Array.Fill(r, 1L); q.Add(r); } } }",
    ),
];

#[test]
fn running_out_of_memory_is_mle_however_it_is_noticed() {
    for (tool, name, source) in HOGS.into_iter().filter(|(tool, ..)| have(&[tool])) {
        let sandbox = Sandbox::new();
        sandbox
            .pair("p", "1", "\n", "5\n")
            .write(&format!("solutions/p/{name}"), source);
        sandbox.write(
            "problems/p/problem.toml",
            "memory_limit = 64\ntime_limit = 20",
        );
        let ran = judge(&sandbox);
        assert_eq!(ran.verdicts(), ["MLE"], "{tool} {name}: {}", ran.stdout);
    }
}

#[test]
fn a_checker_that_fails_is_an_error_and_no_verdict() {
    if !have(&["python3"]) {
        return;
    }
    let checkers = [
        "raise ValueError('a bug')",
        "import os\nos.abort()",
        "import sys\nsys.exit(3)",
        "while True:\n    print('x' * 100000)",
        "hoard = [b'x' * (1 << 20) * n for n in [1] * 3000]",
        "def broken(:",
    ];
    for checker in checkers {
        let sandbox = staged("say 5", "5\n");
        sandbox.write("problems/p/checker.py", checker);
        assert_eq!(judge(&sandbox).exits(2).verdicts(), ["ERROR"], "{checker}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiler_that_runs_away_is_stopped() {
    if !have(&["gcc"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.pair("p", "1", "\n", "5\n");
    // An object file of 600 MB.
    sandbox.write(
        "solutions/p.c",
        "char board[600000000] = {1};\nint main(void) { return board[1]; }\n",
    );
    assert_eq!(judge(&sandbox).says("limit").verdicts(), ["CE"]);
}
