//! Slide the cut along the string, moving one bead at a time from right to left.
//! Time O(N) for N beads. Memory O(C) for C colours.

use std::collections::{HashMap, HashSet};

fn solution(topping: Vec<i32>) -> i32 {
    let mut right: HashMap<i32, usize> = HashMap::new();
    for &colour in &topping {
        *right.entry(colour).or_default() += 1;
    }
    let mut left = HashSet::new();
    let mut fair_cuts = 0;
    for colour in topping {
        left.insert(colour);
        let beads = right.get_mut(&colour).unwrap();
        *beads -= 1;
        if *beads == 0 {
            // len() would still count a key whose value is 0.
            right.remove(&colour);
        }
        // After the last bead the right is empty, so that is never counted.
        if left.len() == right.len() {
            fair_cuts += 1;
        }
    }
    fair_cuts
}
