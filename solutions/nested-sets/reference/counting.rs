//! The earlier a guest came, the more records hold the ticket, so sort the tickets by count.
//! Time: O(L + N log N) for L characters and N guests. Memory: O(N).

use std::cmp::Reverse;
use std::collections::HashMap;

fn solution(s: String) -> Vec<i32> {
    let mut appearances: HashMap<i32, usize> = HashMap::new();
    // Separators that stand side by side leave empty pieces between them.
    for digits in s.split(['{', '}', ',']).filter(|piece| !piece.is_empty()) {
        *appearances.entry(digits.parse().unwrap()).or_default() += 1;
    }
    let mut tickets: Vec<i32> = appearances.keys().copied().collect();
    tickets.sort_by_key(|ticket| Reverse(appearances[ticket]));
    tickets
}
