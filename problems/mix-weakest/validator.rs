//! Checks what the description cannot: that every mix fits in a 32-bit integer.

mod kote_tool;

use kote_tool::{input, integers, require};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let mut numbers = integers(&input());
    let target = numbers.pop().unwrap_or(0);
    let mut jars: BinaryHeap<_> = numbers.into_iter().map(Reverse).collect();
    while let (Some(Reverse(weakest)), Some(Reverse(second))) = (jars.pop(), jars.pop()) {
        if weakest >= target {
            break;
        }
        let mix = weakest + 2 * second;
        require(
            mix <= i64::from(i32::MAX),
            "a mix is stronger than 2147483647",
        );
        jars.push(Reverse(mix));
    }
}
