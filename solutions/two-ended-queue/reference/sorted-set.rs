//! A sorted set gives both of its ends. Each card is paired with the index of its operation, so
//! that equal numbers stay apart. Time: O(N log N). Memory: O(N).

use std::collections::BTreeSet;

fn solution(operations: Vec<String>) -> Vec<i32> {
    let mut cards = BTreeSet::new();
    for (index, operation) in operations.iter().enumerate() {
        if let Some(number) = operation.strip_prefix("I ") {
            cards.insert((number.parse::<i32>().unwrap(), index));
        } else if operation == "D 1" {
            cards.pop_last();
        } else {
            cards.pop_first();
        }
    }
    match (cards.last(), cards.first()) {
        (Some(&(highest, _)), Some(&(lowest, _))) => vec![highest, lowest],
        _ => vec![0, 0],
    }
}
