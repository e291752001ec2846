//! Grow a window to the right, and drop trees on its left while they are duplicates.
//! Time: O(N) for N trees, as each enters and leaves once. Memory: O(K) for K species.

use std::collections::{HashMap, HashSet};

fn solution(gems: Vec<String>) -> Vec<i32> {
    let species_count = gems.iter().collect::<HashSet<_>>().len();
    let mut in_window: HashMap<&String, usize> = HashMap::new();
    let (mut best_left, mut best_right) = (0, gems.len() - 1);
    let mut left = 0;
    for (right, species) in gems.iter().enumerate() {
        *in_window.entry(species).or_default() += 1;
        // The last tree of a species is never dropped, so no count falls to 0.
        while in_window[&gems[left]] > 1 {
            *in_window.get_mut(&gems[left]).unwrap() -= 1;
            left += 1;
        }
        // Only a shorter stretch replaces the best, so the earliest wins a tie.
        if in_window.len() == species_count && right - left < best_right - best_left {
            (best_left, best_right) = (left, right);
        }
    }
    vec![best_left as i32 + 1, best_right as i32 + 1]
}
