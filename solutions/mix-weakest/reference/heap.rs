//! Keep the jars in a min-heap, so that the weakest one is always on top.
//! Time: O(N log N). Memory: O(N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn solution(scoville: Vec<i32>, k: i32) -> i32 {
    // BinaryHeap gives its largest item first; Reverse turns that around.
    let mut jars: BinaryHeap<_> = scoville.into_iter().map(Reverse).collect();
    let mut mixes = 0;
    while let Some(Reverse(weakest)) = jars.pop() {
        if weakest >= k {
            break;
        }
        let Some(Reverse(second)) = jars.pop() else {
            return -1;
        };
        jars.push(Reverse(weakest + 2 * second));
        mixes += 1;
    }
    mixes
}
