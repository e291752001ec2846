//! Pile the tiles by colour, and take the largest piles until there are enough.
//! Time O(N log N) for N tiles. Memory O(N).

use std::cmp::Reverse;
use std::collections::HashMap;

fn solution(k: i32, tangerine: Vec<i32>) -> i32 {
    let mut tiles_by_colour: HashMap<i32, i32> = HashMap::new();
    for colour in tangerine {
        *tiles_by_colour.entry(colour).or_default() += 1;
    }
    let mut piles: Vec<i32> = tiles_by_colour.into_values().collect();
    piles.sort_unstable_by_key(|&pile| Reverse(pile));

    let mut colours = 0;
    let mut tiles = 0;
    // Going past k is fine: part of the last pile stays in the crate.
    while tiles < k {
        tiles += piles[colours];
        colours += 1;
    }
    colours as i32
}
