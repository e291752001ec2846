//! Keep a number only if it differs from the last one kept, the top of a stack.
//! `Vec::dedup` does the same job in place. Time and memory: O(N).

fn solution(arr: Vec<i32>) -> Vec<i32> {
    let mut history = Vec::new();
    for channel in arr {
        if history.last() != Some(&channel) {
            history.push(channel);
        }
    }
    history
}
