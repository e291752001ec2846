//! Dijkstra's algorithm, in which a node is a cell and the direction that led into it.
//! Time: O(N² log N). Memory: O(N²).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const PIPE: i32 = 100;
const ELBOW: i32 = 500;
const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn solution(board: Vec<Vec<i32>>) -> i32 {
    let side = board.len() as i32;
    // Starting in every direction makes the first pipe free of an elbow.
    let mut heap = BinaryHeap::from(STEPS.map(|facing| Reverse((0, 0, 0, facing))));
    let mut settled = HashSet::new();
    while let Some(Reverse((cost, row, column, facing))) = heap.pop() {
        if (row, column) == (side - 1, side - 1) {
            return cost;
        }
        if !settled.insert((row, column, facing)) {
            continue;
        }
        for step in STEPS {
            let (r, c) = (row + step.0, column + step.1);
            let inside = (0..side).contains(&r) && (0..side).contains(&c);
            if inside && board[r as usize][c as usize] == 0 {
                let price = if step == facing { PIPE } else { PIPE + ELBOW };
                heap.push(Reverse((cost + price, r, c, step)));
            }
        }
    }
    unreachable!("the greenhouse can always be reached")
}
