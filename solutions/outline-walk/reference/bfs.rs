//! Double every coordinate, and search breadth-first over the points of the bank. After
//! doubling, two neighbouring points of the bank are always joined by it.
//! Time: O(R × C²) at most, for R pits and coordinates up to C. Memory: O(C²) at most.

use std::collections::{HashMap, VecDeque};

/// `x` and `y` are doubled coordinates.
fn is_on_bank(pits: &[Vec<i32>], (x, y): (i32, i32)) -> bool {
    let mut on_some_side = false;
    for pit in pits {
        let (left, bottom, right, top) = (2 * pit[0], 2 * pit[1], 2 * pit[2], 2 * pit[3]);
        if left < x && x < right && bottom < y && y < top {
            return false;
        }
        on_some_side |= (left..=right).contains(&x) && (bottom..=top).contains(&y);
    }
    on_some_side
}

fn solution(
    rectangle: Vec<Vec<i32>>,
    character_x: i32,
    character_y: i32,
    item_x: i32,
    item_y: i32,
) -> i32 {
    let start = (2 * character_x, 2 * character_y);
    let mut half_steps = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some((x, y)) = queue.pop_front() {
        for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if is_on_bank(&rectangle, next) && !half_steps.contains_key(&next) {
                half_steps.insert(next, half_steps[&(x, y)] + 1);
                queue.push_back(next);
            }
        }
    }
    half_steps[&(2 * item_x, 2 * item_y)] / 2
}
