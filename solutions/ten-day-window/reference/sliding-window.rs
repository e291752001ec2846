//! Slide a ten-day window over the menu, keeping a count of each dish inside it.
//! Time: O(N × K) for N days and K wanted dishes. Memory: O(N).

use std::collections::HashMap;

const PASS_DAYS: usize = 10;

fn solution(want: Vec<String>, number: Vec<i32>, discount: Vec<String>) -> i32 {
    let mut served: HashMap<&String, i32> = HashMap::new();
    let mut good_starts = 0;
    for (day, new_dish) in discount.iter().enumerate() {
        *served.entry(new_dish).or_default() += 1;
        if day >= PASS_DAYS {
            *served.entry(&discount[day - PASS_DAYS]).or_default() -= 1;
        }
        // The wishes add up to ten, so a window that is not yet full cannot match.
        let mut wishes = want.iter().zip(&number);
        if wishes.all(|(dish, times)| served.get(dish) == Some(times)) {
            good_starts += 1;
        }
    }
    good_starts
}
