//! For each count of presses, combine the values of every two counts that add up to it.
//! Time: O(S²) for each split of a count, with sets of S values. Memory: O(S).

use std::collections::HashSet;

const MOST_PRESSES: usize = 8;

fn solution(digit: i32, number: i32) -> i32 {
    // Nothing is made with no press.
    let mut values: Vec<HashSet<i32>> = vec![HashSet::new()];
    let mut repeated = 0;
    for presses in 1..=MOST_PRESSES {
        repeated = repeated * 10 + digit;
        let mut made = HashSet::from([repeated]);
        for left in 1..presses {
            for a in &values[left] {
                for b in &values[presses - left] {
                    made.extend([a + b, a - b, a * b, a / b]);
                }
            }
        }
        if made.contains(&number) {
            return presses as i32;
        }
        // Zero and negative values never help, and without 0 every division is safe.
        made.retain(|&value| value > 0);
        values.push(made);
    }
    -1
}
