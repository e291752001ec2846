//! Count the helmets returned under each name, and find the visitor for whom none is left.
//! Time and memory O(N) for N visitors, since names are short.

use std::collections::HashMap;

fn solution(participant: Vec<String>, completion: Vec<String>) -> String {
    let mut returned: HashMap<String, usize> = HashMap::new();
    for name in completion {
        *returned.entry(name).or_default() += 1;
    }
    for name in participant {
        match returned.get_mut(&name) {
            // Use the helmet up, so that a namesake cannot claim it too.
            Some(helmets) if *helmets > 0 => *helmets -= 1,
            _ => return name,
        }
    }
    unreachable!("one helmet is always missing")
}
