//! Dijkstra's algorithm finds the least time from district 1 to every district.
//! Time: O(M log M) for M roads. Memory: O(M).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn solution(n: i32, road: Vec<Vec<i32>>, k: i32) -> i32 {
    // Lists keep every road, so several between the same districts need no special care.
    let mut roads_from = vec![Vec::new(); n as usize + 1];
    for row in road {
        let (a, b, seconds) = (row[0] as usize, row[1] as usize, row[2]);
        roads_from[a].push((b, seconds));
        roads_from[b].push((a, seconds));
    }

    let mut least_time = vec![i32::MAX; roads_from.len()];
    let mut heap = BinaryHeap::from([Reverse((0, 1))]);
    while let Some(Reverse((time, district))) = heap.pop() {
        // This holds only the first time that a district leaves the heap.
        if time < least_time[district] {
            least_time[district] = time;
            for &(neighbour, seconds) in &roads_from[district] {
                heap.push(Reverse((time + seconds, neighbour)));
            }
        }
    }
    least_time.iter().filter(|&&time| time <= k).count() as i32
}
