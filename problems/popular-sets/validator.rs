//! Checks what the description cannot: that at least one kit is chosen.

mod kote_tool;

use kote_tool::{input, integers, require, strings};

fn main() {
    let input = input();
    let (orders, course) = input.split_once('\n').unwrap_or_default();
    let orders = strings(orders);
    let smallest = integers(course).into_iter().min().unwrap_or(i64::MAX);
    let shared = |a: &str, b: &str| a.chars().filter(|&spice| b.contains(spice)).count() as i64;
    let has_kit = (0..orders.len())
        .any(|later| (0..later).any(|earlier| shared(orders[earlier], orders[later]) >= smallest));
    require(has_kit, "no two orders share a kit of a wanted size");
}
