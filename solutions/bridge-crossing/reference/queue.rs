//! Queue each truck's leaving time and weight, and skip the seconds of waiting.
//! Time and memory: O(N) for N trucks.

use std::collections::VecDeque;

fn solution(bridge_length: i32, weight: i32, truck_weights: Vec<i32>) -> i32 {
    let mut belt: VecDeque<(i32, i32)> = VecDeque::new();
    let mut load = 0;
    let mut now = 0;
    for truck in truck_weights {
        now += 1;
        while load + truck > weight {
            let (leaves_at, front_weight) = belt.pop_front().expect("a truck fits on its own");
            load -= front_weight;
            // That truck may have come off long ago, and the clock never goes back.
            now = now.max(leaves_at);
        }
        belt.push_back((now + bridge_length, truck));
        load += truck;
    }
    now + bridge_length
}
