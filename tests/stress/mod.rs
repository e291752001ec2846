//! `stress`, generated cases and `verify`, mostly on a small problem of their own.

mod against;
mod generated;
mod screen;
mod search;
mod verify;
mod warm;

use crate::support::Sandbox;

const DESCRIPTION: &str = "input = \"\"\"\nN: 1..2000\nvalues: list N of 0..9\n\"\"\"\n";

/// A program that prints `answer`, an expression of the list `v`.
fn program(answer: &str) -> String {
    format!(
        "fn main() {{
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i64> = text.split_whitespace().skip(1).map(|n| n.parse().unwrap()).collect();
    println!(\"{{}}\", {answer});
}}\n"
    )
}

const RIGHT: &str = "v.iter().sum::<i64>()";
const SKIPS_LAST: &str = "v[..v.len() - 1].iter().sum::<i64>()";

fn sum(more_toml: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pair("sum", "example", "3\n1 2 3\n", "6\n").write(
        "problems/sum/problem.toml",
        format!("{DESCRIPTION}{more_toml}"),
    );
    sandbox.write("solutions/sum/reference/sum.rs", program(RIGHT));
    let header = "// verdict: WA\n// en: leaving out the last value\n// ko: 마지막 값을 빠뜨림\n";
    sandbox.write(
        "solutions/sum/mistakes/skips-last.rs",
        format!("{header}{}", program(SKIPS_LAST)),
    );
    sandbox
}

const LARGE: &str = "[[generated]]\nname = \"large\" # the biggest\nseed = 1\n";

/// What `stress --json` says of `mine.rs`, which must fail.
fn found(sandbox: &Sandbox) -> serde_json::Value {
    sandbox.kote(&["stress", MINE, "--json"]).exits(1).json()
}

const MINE: &str = "solutions/sum/mine.rs";
