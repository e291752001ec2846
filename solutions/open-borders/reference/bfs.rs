//! Each day, finds the groups of joined pens breadth-first and levels each one.
//! Time: O(D × N²) for D days. Memory: O(N²).

use std::collections::VecDeque;
use std::io;

/// Pens are numbered row by row.
fn neighbours(pen: usize, side: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (pen / side, pen % side);
    let around = [
        (row > 0).then(|| pen - side),
        (row + 1 < side).then_some(pen + side),
        (col > 0).then(|| pen - 1),
        (col + 1 < side).then_some(pen + 1),
    ];
    around.into_iter().flatten()
}

/// Tells whether any gate opened.
fn run_day(sheep: &mut [usize], side: usize, low: usize, high: usize) -> bool {
    let mut opened = false;
    let mut seen = vec![false; sheep.len()];
    let mut queue = VecDeque::new();
    for start in 0..sheep.len() {
        if seen[start] {
            continue;
        }
        seen[start] = true;
        queue.push_back(start);
        let mut group = Vec::new();
        while let Some(pen) = queue.pop_front() {
            group.push(pen);
            for other in neighbours(pen, side) {
                if !seen[other] && (low..=high).contains(&sheep[pen].abs_diff(sheep[other])) {
                    seen[other] = true;
                    queue.push_back(other);
                }
            }
        }
        opened |= group.len() > 1;
        // Safe to change now: these pens are seen, so no later search compares with them.
        let total: usize = group.iter().map(|&pen| sheep[pen]).sum();
        for &pen in &group {
            sheep[pen] = total / group.len();
        }
    }
    opened
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let side = numbers.next().unwrap();
    let low = numbers.next().unwrap();
    let high = numbers.next().unwrap();
    let mut sheep: Vec<usize> = numbers.collect();

    let mut days = 0;
    while run_day(&mut sheep, side, low, high) {
        days += 1;
    }
    println!("{days}");
}
