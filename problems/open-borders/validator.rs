//! Checks what the description cannot: that gates open on at most 2,000 days.

mod kote_tool;

use kote_tool::{input, integers, require};

const MOST_DAYS: usize = 2000;

/// Tells whether any gate opened.
fn run_day(sheep: &mut [i64], side: usize, low: i64, high: i64) -> bool {
    let mut opened = false;
    let mut seen = vec![false; sheep.len()];
    let (mut stack, mut group) = (Vec::new(), Vec::new());
    for start in 0..sheep.len() {
        if seen[start] {
            continue;
        }
        seen[start] = true;
        stack.push(start);
        group.clear();
        while let Some(pen) = stack.pop() {
            group.push(pen);
            let around = [
                pen.checked_sub(side),
                (pen + side < sheep.len()).then_some(pen + side),
                (pen % side > 0).then(|| pen - 1),
                (pen % side + 1 < side).then_some(pen + 1),
            ];
            for other in around.into_iter().flatten() {
                if !seen[other] && (low..=high).contains(&(sheep[pen] - sheep[other]).abs()) {
                    seen[other] = true;
                    stack.push(other);
                }
            }
        }
        opened |= group.len() > 1;
        let total: i64 = group.iter().map(|&pen| sheep[pen]).sum();
        for &pen in &group {
            sheep[pen] = total / group.len() as i64;
        }
    }
    opened
}

fn main() {
    let mut numbers = integers(&input());
    require(numbers.len() > 3, "N, L, R or the pens are missing");
    let mut sheep = numbers.split_off(3);
    let (side, low, high) = (numbers[0] as usize, numbers[1], numbers[2]);
    let is_square = side.checked_mul(side) == Some(sheep.len());
    require(is_square, "there must be N × N pens");
    let settles = (0..=MOST_DAYS).any(|_| !run_day(&mut sheep, side, low, high));
    require(settles, "gates open on more than 2,000 days");
}
