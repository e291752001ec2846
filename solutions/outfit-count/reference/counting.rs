//! Count the items of each kind, and multiply the choices that the kinds offer.
//! Time and memory O(N) for N items.

use std::collections::HashMap;

fn solution(clothes: Vec<Vec<String>>) -> i32 {
    let mut items_by_kind: HashMap<&str, i32> = HashMap::new();
    for item in &clothes {
        let kind = &item[1];
        *items_by_kind.entry(kind).or_default() += 1;
    }
    // The extra choice is to wear none of this kind.
    let outfits: i32 = items_by_kind.values().map(|items| items + 1).product();
    // Wearing nothing at all is not an outfit.
    outfits - 1
}
