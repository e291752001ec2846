//! Keep the surviving tiles on a stack. A new tile cancels an equal one on top.
//! Time and memory: O(N).

fn solution(s: String) -> i32 {
    let mut survivors = Vec::new();
    for tile in s.chars() {
        if survivors.last() == Some(&tile) {
            survivors.pop();
        } else {
            survivors.push(tile);
        }
    }
    i32::from(survivors.is_empty())
}
