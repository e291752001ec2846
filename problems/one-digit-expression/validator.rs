//! Checks what the description cannot: that the answer does not depend on which way a negative
//! quotient is rounded.

mod kote_tool;

use kote_tool::{input, integers, require};
use std::collections::HashSet;

fn fewest_presses(digit: i64, number: i64, divide: fn(i64, i64) -> i64) -> Option<usize> {
    let mut values: Vec<HashSet<i64>> = vec![HashSet::new()];
    let mut repeated = 0;
    for presses in 1..=8 {
        repeated = repeated * 10 + digit;
        let mut made = HashSet::from([repeated]);
        for left in 1..presses {
            for &a in &values[left] {
                for &b in &values[presses - left] {
                    made.extend([a + b, a - b, a * b]);
                    if b != 0 {
                        made.insert(divide(a, b));
                    }
                }
            }
        }
        if made.contains(&number) {
            return Some(presses);
        }
        values.push(made);
    }
    None
}

fn main() {
    let numbers = integers(&input());
    require(numbers.len() == 2, "there must be two numbers");
    let (digit, number) = (numbers[0], numbers[1]);
    require((1..=9).contains(&digit), "N must be from 1 to 9");
    let towards_zero = fewest_presses(digit, number, |a, b| a / b);
    let downwards = fewest_presses(digit, number, |a, b| (a * b.signum()).div_euclid(b.abs()));
    require(
        towards_zero == downwards,
        "the answer depends on how a negative quotient is rounded",
    );
}
