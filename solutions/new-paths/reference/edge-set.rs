//! Follow the commands, and keep the cleared streets in a set, each under a single name.
//! Time and memory: O(N) for N commands.

use std::collections::HashSet;

const BORDER: i32 = 5;

fn solution(dirs: String) -> i32 {
    let mut cleared = HashSet::new();
    let mut here: (i32, i32) = (0, 0);
    for command in dirs.chars() {
        let (x, y) = here;
        let next = match command {
            'U' => (x, y + 1),
            'D' => (x, y - 1),
            'R' => (x + 1, y),
            _ => (x - 1, y),
        };
        if next.0.abs() <= BORDER && next.1.abs() <= BORDER {
            // The smaller end goes first, so both directions give the same street.
            cleared.insert((here.min(next), here.max(next)));
            here = next;
        }
    }
    cleared.len() as i32
}
