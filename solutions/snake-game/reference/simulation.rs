//! Plays second by second. A queue holds the body from tail to head, and a set finds collisions.
//! Time: O(K + N × L), since no straight run is longer than N. Memory: O(K + L).

use std::collections::{HashMap, HashSet, VecDeque};
use std::io;

/// Clockwise, from right.
const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn play(side: i32, mut leaves: HashSet<(i32, i32)>, turns: HashMap<i32, &str>) -> i32 {
    let mut head = (1, 1);
    let mut facing = 0;
    let mut body = VecDeque::from([head]);
    let mut covered = HashSet::from([head]);
    let mut second = 0;
    loop {
        second += 1;
        head = (head.0 + STEPS[facing].0, head.1 + STEPS[facing].1);
        let inside = (1..=side).contains(&head.0) && (1..=side).contains(&head.1);
        // The tail has not moved yet, so its cell counts as covered.
        if !inside || covered.contains(&head) {
            return second;
        }
        body.push_back(head);
        covered.insert(head);
        let has_eaten = leaves.remove(&head);
        if !has_eaten {
            covered.remove(&body.pop_front().unwrap());
        }
        match turns.get(&second) {
            Some(&"D") => facing = (facing + 1) % 4,
            Some(_) => facing = (facing + 3) % 4,
            None => {}
        }
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();
    let number = |word: &str| word.parse::<i32>().unwrap();
    let side = number(word());
    let leaves = (0..number(word()))
        .map(|_| (number(word()), number(word())))
        .collect();
    let turns = (0..number(word()))
        .map(|_| (number(word()), word()))
        .collect();
    println!("{}", play(side, leaves, turns));
}
