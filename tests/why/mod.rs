//! `why`: the line at fault.

mod doubt;
mod screen;
mod slips;
mod slow;

use crate::support::{Ran, Sandbox};
use serde_json::Value;

/// Far more than any of these needs, so that a busy machine changes nothing.
const AMPLE: [&str; 2] = ["--seconds", "240"];

fn why(sandbox: &Sandbox, words: &[&str]) -> Ran {
    sandbox.kote(&[&["why"], words, &AMPLE].concat())
}

/// The lines of a source that end with `HERE`, in a comment.
fn marked(source: &str) -> Vec<u64> {
    let lines = (1..).zip(source.lines());
    let marked = lines.filter(|(_, line)| line.ends_with("HERE"));
    marked.map(|(number, _)| number).collect()
}

fn lines_of(report: &Value) -> Vec<u64> {
    let lines = report["lines"].as_array().unwrap();
    lines
        .iter()
        .map(|it| it["line"].as_u64().unwrap())
        .collect()
}

/// A problem with one list of numbers, and a reference in Rust that gives `answer` for `values`.
fn list_problem(limits: &str, answer: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let reference = format!(
        r#"fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let values: Vec<i64> = text.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();
            println!("{{}}", {answer});
        }}"#
    );
    sandbox
        .write(
            "problems/list/problem.toml",
            format!("time_limit = 1\ninput = '''\n{limits}\n'''\n"),
        )
        .write("solutions/list/reference/right.rs", reference);
    sandbox
}

fn sum_problem() -> Sandbox {
    let sandbox = list_problem(
        "N: 1..20\nvalues: list N of 1..1000000000",
        "values.iter().sum::<i64>()",
    );
    sandbox.pair("list", "1", "1\n5\n", "5\n");
    sandbox
}
