//! Count the designs with a set; you get them all, unless your half is full first.
//! Time and memory O(N).

use std::collections::HashSet;

fn solution(nums: Vec<i32>) -> i32 {
    let stickers_kept = nums.len() / 2;
    let designs: HashSet<i32> = nums.into_iter().collect();
    designs.len().min(stickers_kept) as i32
}
