//! Move orders into a min-heap by duration as the clock passes their arrival.
//! Time: O(N log N). Memory: O(N).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn solution(mut jobs: Vec<Vec<i32>>) -> i32 {
    jobs.sort();
    let mut upcoming = jobs.iter().peekable();
    let mut waiting = BinaryHeap::new();
    let (mut now, mut total) = (0, 0);
    loop {
        while let Some(job) = upcoming.next_if(|job| job[0] <= now) {
            waiting.push(Reverse((job[1], job[0])));
        }
        if let Some(Reverse((duration, arrival))) = waiting.pop() {
            now += duration;
            total += now - arrival;
        } else if let Some(job) = upcoming.peek() {
            // Nothing waits, so the cutter is idle until the next arrival.
            now = job[0];
        } else {
            return total / jobs.len() as i32;
        }
    }
}
