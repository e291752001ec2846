//! How many small inputs `stress` tries in the time of one cold start, and its memory over many.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::lab::Lab;
use crate::race::{Entrant, race};
use crate::{goal, shown};

const INPUTS: usize = 5000;
/// The two counts of cases whose difference in time gives that of a cold start.
const CASES: [usize; 2] = [1, 41];
const DESCRIPTION: &str = "input = '''\nN: 1..30\nvalues: list N of 1..10^7\n'''\n";
const PYTHON: &str = "input()\nprint(sum(map(int, input().split())))\n";
const RUST: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().skip(1).map(|n| n.parse::<i64>().unwrap()).sum::<i64>());
}"#;
const JAVA: &str = "import java.io.*;\nimport java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        long total = 0;
        for (StringTokenizer line = new StringTokenizer(in.readLine()); line.hasMoreTokens();)
            total += Integer.parseInt(line.nextToken());
        System.out.println(total);
    }
}";
const JAVASCRIPT: &str = r#"const [, line] = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
console.log(line.split(" ").reduce((total, value) => total + Number(value), 0));"#;
const SOLUTIONS: [(&str, &str, &str); 3] = [
    ("Python", "mine.py", PYTHON),
    ("Java", "Main.java", JAVA),
    ("JavaScript", "mine.js", JAVASCRIPT),
];
const REFERENCES: [(&str, &str, &str); 2] =
    [("Rust", "sum.rs", RUST), ("Python", "sum.py", PYTHON)];

fn prepare(lab: &Lab) {
    for (problem, file, source) in REFERENCES {
        lab.0
            .write(&format!("problems/{problem}/problem.toml"), DESCRIPTION);
        lab.0
            .write(&format!("solutions/{problem}/reference/{file}"), source);
    }
    for (_, file, source) in SOLUTIONS {
        lab.0.write(file, source);
    }
}

fn stress(lab: &Lab, file: &str, problem: &str, count: usize) -> std::process::Command {
    let count = count.to_string();
    lab.kote(&[
        "stress",
        file,
        "--problem",
        problem,
        "--count",
        &count,
        "--seconds",
        "3600",
        "--json",
    ])
}

fn tried(json: &[u8]) -> f64 {
    let result: serde_json::Value = serde_json::from_slice(json).unwrap();
    assert_eq!(result["found"], false);
    result["tried"].as_f64().unwrap()
}

pub fn speed(lab: &Lab) {
    prepare(lab);
    for cases in CASES {
        (0..cases).for_each(|case| {
            _ = lab.0.pair(
                &format!("cold-{cases}"),
                &case.to_string(),
                "2\n3 4\n",
                "7\n",
            )
        });
    }
    for (language, file, _) in SOLUTIONS {
        let check = |cases| {
            lab.kote(&[
                "check",
                file,
                "--problem",
                &format!("cold-{cases}"),
                "-j",
                "1",
            ])
        };
        let [few, many] = CASES.map(|cases| Some(Entrant::new(check(cases))));
        let [rust, python] =
            REFERENCES.map(|it| Some(Entrant::new(stress(lab, file, it.0, INPUTS))));
        let [few, many, rust, python] = race(3, [few, many, rust, python]).map(Option::unwrap);
        let cold = (many - few) / (CASES[1] - CASES[0]) as f64;
        // A repeated input is not run, and the same seed gives every run the same inputs.
        let inputs = tried(&stress(lab, file, "Rust", INPUTS).output().unwrap().stdout);
        for ((reference, ..), seconds) in REFERENCES.into_iter().zip([rust, python]) {
            let (rate, cold_time) = (inputs / seconds, shown(Some(cold)));
            let goal = goal("≥ 20".into(), rate * cold >= 20.0);
            let work = format!("`stress`, {language} against {reference}");
            println!(
                "| {work} | {rate:.0} inputs a second | a cold start, {cold_time} | {:.0} inputs | {goal} |  |  |  |",
                rate * cold
            );
        }
    }
}

/// The resident memory of a process and all below it, in KiB.
fn resident(pid: &str) -> u64 {
    let read = |path: String| std::fs::read_to_string(path).unwrap_or_default();
    let status = read(format!("/proc/{pid}/status"));
    let own = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    });
    let threads = std::fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let children =
        Vec::from_iter(threads.map(|thread| read(format!("{}/children", thread.path().display()))));
    own.unwrap_or(0)
        + children
            .join(" ")
            .split_whitespace()
            .map(resident)
            .sum::<u64>()
}

/// It needs Linux.
pub fn memory(lab: &Lab) {
    prepare(lab);
    for (language, file, _) in SOLUTIONS {
        stress(lab, file, "Rust", 1).output().unwrap();
        // A third of the small inputs are repeats, which are not run.
        let mut child = stress(lab, file, "Rust", 170_000)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (started, mut samples) = (Instant::now(), Vec::new());
        while child.try_wait().unwrap().is_none() {
            samples.push(resident(&child.id().to_string()) as f64 / 1024.0);
            std::thread::sleep(Duration::from_millis(200));
        }
        let (inputs, time) = (
            tried(&child.wait_with_output().unwrap().stdout),
            started.elapsed().as_secs(),
        );
        assert!(inputs >= 100_000.0, "{inputs}");
        let fifths = Vec::from_iter(
            samples
                .chunks(samples.len().div_ceil(5))
                .map(|it| it.iter().copied().fold(0.0, f64::max)),
        );
        let (first, last) = (fifths[0], fifths[fifths.len() - 1]);
        let goal = goal("≤ 1.2 ×".into(), last / first <= 1.2);
        let work =
            format!("all memory in the last fifth of {inputs} inputs, {language} ({time} s)");
        println!(
            "| {work} | {last:.0} MiB | the first fifth, {first:.0} MiB | {:.2} × | {goal} |  |  |  |",
            last / first
        );
    }
}
