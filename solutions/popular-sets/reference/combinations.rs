//! For each size, count the combinations inside each order and keep the most common.
//! Time and memory: O(N × L × 2^L) for N orders of up to L spices, plus sorting the kits.

use std::collections::HashMap;

const FEWEST_BUYERS: u32 = 2;

/// Counts every way to add `missing` of these spices to `kit`, keeping their order.
fn count_kits(spices: &[char], missing: i32, kit: &mut String, buyers: &mut HashMap<String, u32>) {
    if missing == 0 {
        *buyers.entry(kit.clone()).or_default() += 1;
        return;
    }
    for (index, &spice) in spices.iter().enumerate() {
        kit.push(spice);
        count_kits(&spices[index + 1..], missing - 1, kit, buyers);
        kit.pop();
    }
}

fn solution(orders: Vec<String>, course: Vec<i32>) -> Vec<String> {
    let mut kits = Vec::new();
    for size in course {
        let mut buyers = HashMap::new();
        for order in &orders {
            // Sorting gives a set of spices the same spelling in every order.
            let mut spices: Vec<char> = order.chars().collect();
            spices.sort();
            count_kits(&spices, size, &mut String::new(), &mut buyers);
        }
        let most = buyers.values().copied().max().unwrap_or(0);
        if most >= FEWEST_BUYERS {
            buyers.retain(|_, count| *count == most);
            kits.extend(buyers.into_keys());
        }
    }
    kits.sort();
    kits
}
