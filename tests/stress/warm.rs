//! Warm runtimes: they are used, each input has a fresh state, and nothing rests on them.
//!
//! A program tells that it is warm by `KOTE_REQUESTS` in its environment.

use crate::support::{Ran, Sandbox, have};

const JAVA: &str = r#"import java.util.*;
public class Main {
    static long total;
    public static void main(String[] args) {
        new Thread(null, () -> {
            Scanner in = new Scanner(System.in);
            for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
            System.out.println(total + (System.getenv("KOTE_REQUESTS") != null ? WARM : FRESH));
            try { System.exit(0); } finally { System.out.println("never"); }
        }, "deep", 1 << 20).start();
    }
}"#;
const PYTHON: &str = "import math, os, sys
math.total = getattr(math, 'total', 0) + sum(map(int, os.read(0, os.fstat(0).st_size).split()[1:]))
print(math.total + (WARM if 'KOTE_REQUESTS' in os.environ else FRESH))
exit(0)";
const NODE: &str = "const lines = [];
require('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line)).on('close', () => {
  for (const value of lines[1].split(' ')) Array.prototype.total = ([].total ?? 0) + Number(value);
  console.log([].total + (process.env.KOTE_REQUESTS ? WARM : FRESH));
  process.exit();
});";
const PROGRAMS: [(&str, &str, &str); 3] = [
    ("javac", "Main.java", JAVA),
    ("python3", "mine.py", PYTHON),
    ("node", "mine.js", NODE),
];

#[cfg(unix)]
const FUNCTIONS: [(&str, &str, &str); 3] = [
    ("javac", "Solution.java", r#"class Solution { static int total; public int solution(int[] values) {
        for (int value : values) total += value;
        return total + (System.getenv("KOTE_REQUESTS") != null ? WARM : FRESH); } }"#),
    ("python3", "mine.py", "import os\nseen = []\ndef solution(values):\n    seen.extend(values)\n    print('noise')\n    \
        return sum(seen) + (WARM if 'KOTE_REQUESTS' in os.environ else FRESH)"),
    ("node", "mine.js", "Array.prototype.sum = function () { return this.reduce((a, b) => a + b); };
        function solution(values) { total = (globalThis.total ?? 0) + values.sum(); console.log('noise');
        return total + (process.env.KOTE_REQUESTS ? WARM : FRESH); }"),
];

/// A problem with no stored case, so that every run is one of the search.
fn sums(is_function: bool) -> Sandbox {
    let sandbox = Sandbox::new();
    let (function, reference) = match is_function {
        true => (
            "[function]\nparams = [{ name = 'values', type = 'int[]' }]\nreturns = 'int'\n",
            "fn solution(values: Vec<i32>) -> i32 { values.iter().sum() }".to_owned(),
        ),
        false => ("", super::program(super::RIGHT)),
    };
    let description = "input = 'N: 1..9\nvalues: list N of 0..9'\n".replace('\'', "'''");
    sandbox.write("problems/sum/problem.toml", description + function);
    sandbox.write("solutions/sum/reference/sum.rs", reference);
    sandbox
}

fn stress(sandbox: &Sandbox, file: &str, source: &str, [warm, fresh]: [&str; 2]) -> Ran {
    sandbox.write(file, source.replace("WARM", warm).replace("FRESH", fresh));
    sandbox.kote(&[
        "stress",
        file,
        "--problem",
        "sum",
        "--count",
        "40",
        "--json",
    ])
}

#[cfg(unix)]
#[test]
fn small_inputs_run_warm_and_each_in_a_fresh_state() {
    for (is_function, programs) in [(false, PROGRAMS), (true, FUNCTIONS)] {
        let sandbox = sums(is_function);
        // These bounds leave nine inputs.
        let manifest = sandbox.read("problems/sum/problem.toml");
        let one = manifest.replace("1..9\n", "2..2\n").replace("0..9", "0..2");
        sandbox.write("problems/sum/problem.toml", one);
        for (_, file, source) in programs.into_iter().filter(|it| have(&[it.0])) {
            let found = stress(&sandbox, file, source, ["0", "1"]).json();
            assert_eq!(
                (&found["found"], &found["tried"]),
                (&false.into(), &9.into()),
                "{file}: {found}"
            );
        }
    }
}

#[test]
fn what_only_a_warm_run_shows_is_not_reported() {
    let sandbox = sums(false);
    for (_, file, source) in PROGRAMS.into_iter().filter(|it| have(&[it.0])) {
        stress(&sandbox, file, source, ["1", "0"]).exits(0);
    }
    if have(&["python3"]) {
        std::fs::remove_file(sandbox.path("solutions/sum/reference/sum.rs")).unwrap();
        let two_faced = PYTHON.replace("WARM", "1").replace("FRESH", "0");
        sandbox.write("solutions/sum/reference/sum.py", two_faced);
        stress(&sandbox, "mine.py", PYTHON, ["0", "0"]).exits(0);
    }
}

#[test]
fn a_program_that_goes_round_the_warm_streams_or_ends_the_runtime_still_passes() {
    if have(&["javac"]) {
        let sandbox = sums(false);
        let direct = JAVA.replace(
            "System.in",
            "new java.io.FileInputStream(java.io.FileDescriptor.in)",
        );
        stress(&sandbox, "Main.java", &direct, ["0", "0"]).exits(0);
        let halts = JAVA.replace("System.exit(0)", "Runtime.getRuntime().halt(0)");
        stress(&sandbox, "Main.java", &halts, ["0", "0"]).exits(0);
    }
}

#[test]
fn a_warm_run_is_confined_and_limited() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = sums(false);
    let escaped = sandbox.path("escaped");
    let writer = format!("try: open({escaped:?}, 'w')\nexcept OSError: pass\n{PYTHON}");
    stress(&sandbox, "mine.py", &writer, ["0", "0"]).exits(0);
    assert_eq!(escaped.exists(), !kote::process::confinement().writes);
    for (source, verdict) in [
        ("while True: print('y' * 999)", "OLE"),
        ("a = [1] * 10**9", "MLE"),
    ] {
        assert_eq!(
            stress(&sandbox, "mine.py", source, ["", ""])
                .exits(1)
                .json()["verdict"],
            verdict
        );
    }
}
