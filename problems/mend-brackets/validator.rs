//! Checks that the string has as many opening brackets as closing ones.

mod kote_tool;

use kote_tool::{input, require};

fn main() {
    let input = input();
    require(
        input.matches('(').count() == input.matches(')').count(),
        "p must have as many ( as )",
    );
}
