//! `generator SEED SIZE SHAPE` steers the caterpillar so that it lives for a while.
//! Shapes: `random` or `wander`, a walk inside the rim; `laps`, round the edge of the tray, which
//! is the longest crawl there is.

mod kote_tool;

use kote_tool::{Random, Request};

const MOST: usize = 100;
/// Clockwise, from right.
const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let side = request.scaled(3, MOST) as i64;
    let turn_count = (4 * side as usize).min(MOST);
    let is_laps = request.shape == "laps";

    let (mut head, mut facing) = ((1, 1), 0);
    let mut trail = Vec::new();
    let mut turns = Vec::new();
    while turns.len() < turn_count {
        head = (head.0 + STEPS[facing].0, head.1 + STEPS[facing].1);
        trail.push(head);
        let is_open = |turn: usize| {
            let (dr, dc) = STEPS[(facing + turn) % 4];
            (1..=side).contains(&(head.0 + dr)) && (1..=side).contains(&(head.1 + dc))
        };
        if is_open(0) && (is_laps || random.below(side as usize) > 0) {
            continue;
        }
        let choices: Vec<usize> = [1, 3].into_iter().filter(|&turn| is_open(turn)).collect();
        let turn = *random.pick(&choices);
        facing = (facing + turn) % 4;
        turns.push((trail.len(), if turn == 1 { 'D' } else { 'L' }));
    }

    // Only a leaf on the trail is ever eaten.
    trail.sort_unstable();
    trail.dedup();
    trail.retain(|&cell| cell != (1, 1));
    random.shuffle(&mut trail);
    let leaf_count = match is_laps {
        true => MOST,
        false => random.below((trail.len() + 1).min(MOST + 1)),
    };
    trail.truncate(leaf_count);

    println!("{side}\n{}", trail.len());
    for (row, col) in trail {
        println!("{row} {col}");
    }
    println!("{}", turns.len());
    for (second, letter) in turns {
        println!("{second} {letter}");
    }
}
