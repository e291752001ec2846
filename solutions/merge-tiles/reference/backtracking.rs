//! Tries all series of five pushes. Only the push to the left is written; the tray is turned
//! instead. Time: O(4⁵ × N²). Memory: O(N²).

use std::io;

const PUSHES: u32 = 5;

type Tray = Vec<Vec<usize>>;

fn push_left(line: &[usize]) -> Vec<usize> {
    let mut tiles = line.iter().copied().filter(|&tile| tile != 0).peekable();
    let mut pushed = Vec::new();
    while let Some(tile) = tiles.next() {
        // A fused pair is used up, so neither tile can fuse again in this push.
        match tiles.next_if_eq(&tile) {
            Some(_) => pushed.push(tile * 2),
            None => pushed.push(tile),
        }
    }
    pushed.resize(line.len(), 0);
    pushed
}

fn quarter_turn(tray: &Tray) -> Tray {
    (0..tray.len())
        .map(|col| tray.iter().rev().map(|line| line[col]).collect())
        .collect()
}

fn heaviest(mut tray: Tray, pushes_left: u32) -> usize {
    if pushes_left == 0 {
        return tray.into_iter().flatten().max().unwrap();
    }
    let mut best = 0;
    for _ in 0..4 {
        let pushed = tray.iter().map(|line| push_left(line)).collect();
        best = best.max(heaviest(pushed, pushes_left - 1));
        tray = quarter_turn(&tray);
    }
    best
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let side = numbers.next().unwrap();
    let tray = (0..side)
        .map(|_| numbers.by_ref().take(side).collect())
        .collect();
    println!("{}", heaviest(tray, PUSHES));
}
