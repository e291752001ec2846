//! A connected drawing with V points and E edges closes E - V + 1 regions. Each stitch is made
//! as two steps, so that crossing diagonals share a point.
//! Time and memory: O(N) for N stitches.

use std::collections::HashSet;

const STEPS: [(i32, i32); 8] = [
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
];

fn solution(arrows: Vec<i32>) -> i32 {
    let mut needle = (0, 0);
    let mut points = HashSet::from([needle]);
    let mut edges = HashSet::new();
    for arrow in arrows {
        let (dx, dy) = STEPS[arrow as usize];
        for _ in 0..2 {
            let next = (needle.0 + dx, needle.1 + dy);
            points.insert(next);
            // The smaller end comes first, so that both directions give the same edge.
            edges.insert((needle.min(next), needle.max(next)));
            needle = next;
        }
    }
    (edges.len() + 1 - points.len()) as i32
}
