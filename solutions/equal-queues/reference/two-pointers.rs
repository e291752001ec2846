//! Belt 1 is a window on the ring of all parcels; always move from the heavier belt.
//! Time and memory: O(N) for belts of N parcels.

use std::cmp::Ordering;

fn solution(queue1: Vec<i32>, queue2: Vec<i32>) -> i32 {
    let n = queue1.len();
    // A belt can weigh far more than an i32 holds.
    let ring: Vec<i64> = queue1.into_iter().chain(queue2).map(i64::from).collect();
    let (mut front1, mut front2) = (0, n);
    let mut weight1: i64 = ring[..n].iter().sum();
    let mut weight2: i64 = ring[n..].iter().sum();
    // If the belts can be balanced at all, fewer than 3 × N moves are enough.
    for moves in 0..3 * n {
        match weight1.cmp(&weight2) {
            Ordering::Equal => return moves as i32,
            Ordering::Greater => {
                weight1 -= ring[front1];
                weight2 += ring[front1];
                front1 = (front1 + 1) % ring.len();
            }
            Ordering::Less => {
                weight2 -= ring[front2];
                weight1 += ring[front2];
                front2 = (front2 + 1) % ring.len();
            }
        }
    }
    -1
}
