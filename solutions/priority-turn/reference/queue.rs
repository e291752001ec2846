//! Act out the line with a queue of starting positions. Sorting the priorities tells which one
//! each turn is waiting for. Time: O(N²) at most. Memory: O(N).

use std::collections::VecDeque;

fn solution(priorities: Vec<i32>, location: i32) -> i32 {
    let mut line: VecDeque<usize> = (0..priorities.len()).collect();
    let mut ascending = priorities.clone();
    ascending.sort_unstable();

    let mut turn = 0;
    while let Some(highest) = ascending.pop() {
        while priorities[line[0]] < highest {
            line.rotate_left(1);
        }
        turn += 1;
        if line.pop_front() == Some(location as usize) {
            break;
        }
    }
    turn
}
