//! Queue the finishing days. The front sets a batch's day, and takes along every episode behind
//! it that is finished by then. Time and memory: O(N).

use std::collections::VecDeque;

fn solution(progresses: Vec<i32>, speeds: Vec<i32>) -> Vec<i32> {
    let mut finish_days = VecDeque::new();
    for (progress, speed) in progresses.into_iter().zip(speeds) {
        let remaining = 100 - progress;
        // Integer division rounds down; adding speed - 1 first makes it round up.
        finish_days.push_back((remaining + speed - 1) / speed);
    }

    let mut batches = Vec::new();
    while let Some(release_day) = finish_days.pop_front() {
        let mut size = 1;
        while finish_days.front().is_some_and(|&day| day <= release_day) {
            finish_days.pop_front();
            size += 1;
        }
        batches.push(size);
    }
    batches
}
