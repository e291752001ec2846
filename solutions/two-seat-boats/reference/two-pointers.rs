//! Sort; each boat takes the heaviest person left, and the lightest too if they fit.
//! Time: O(n log n).

use std::collections::VecDeque;

fn solution(mut people: Vec<i32>, limit: i32) -> i32 {
    people.sort_unstable();
    // The two ends of the deque are the two pointers.
    let mut waiting = VecDeque::from(people);
    let mut boats = 0;
    while let Some(heaviest) = waiting.pop_back() {
        if waiting
            .front()
            .is_some_and(|lightest| lightest + heaviest <= limit)
        {
            waiting.pop_front();
        }
        boats += 1;
    }
    boats
}
