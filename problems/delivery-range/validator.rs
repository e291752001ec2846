//! Checks that no road is listed twice, in either direction.

mod kote_tool;

use kote_tool::{input, integers, require};
use std::collections::HashSet;

fn main() {
    let numbers = integers(&input());
    require(numbers.len() >= 5, "N, a road and K are needed");
    let mut seen = HashSet::new();
    for road in numbers[1..numbers.len() - 1].chunks_exact(3) {
        let key = (road[0].min(road[1]), road[0].max(road[1]), road[2]);
        require(seen.insert(key), "a road is listed twice");
    }
}
