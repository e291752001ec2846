//! Checks what the description cannot: at most 99 genres, whose totals all differ.

mod kote_tool;
use kote_tool::{input, integers, require, strings};
use std::collections::{HashMap, HashSet};

fn main() {
    let input = input();
    let (genres, plays) = input.split_once('\n').unwrap_or_default();
    let mut totals: HashMap<&str, i64> = HashMap::new();
    for (genre, count) in strings(genres).into_iter().zip(integers(plays)) {
        *totals.entry(genre).or_default() += count;
    }
    require(totals.len() <= 99, "there are more than 99 genres");
    let different: HashSet<&i64> = totals.values().collect();
    require(
        different.len() == totals.len(),
        "two genres have the same total",
    );
}
