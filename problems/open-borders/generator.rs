//! `generator SEED SIZE SHAPE` makes farms that take several days to settle.
//! Shapes: `random`, whose gaps are often near L and R; `slow-wave`, in which one missing sheep
//! passes along a winding lane, a pen a day.

mod kote_tool;

use kote_tool::{Random, Request};

/// Narrower lanes would take more days, and more time than a plain solution in Python has.
const LANE: usize = 10;

fn slow_wave(side: usize, row: usize, col: usize) -> i64 {
    let gap = [side - 1, 0][row / LANE % 2];
    if (row, col) == (0, 0) {
        49
    } else if row % LANE == LANE - 1 && col != gap {
        100
    } else {
        50
    }
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let side = request.scaled(2, 50);
    let is_wave = request.shape == "slow-wave";
    let most = *random.pick(&[10, 30, 100]);
    let low = random.between(1, most / 5);
    let high = low + random.between(0, most / 2);
    if is_wave {
        println!("{side} 1 1");
    } else {
        println!("{side} {low} {high}");
    }
    for row in 0..side {
        let pen = |col| match is_wave {
            true => slow_wave(side, row, col).to_string(),
            false => random.between(0, most).to_string(),
        };
        println!("{}", (0..side).map(pen).collect::<Vec<_>>().join(" "));
    }
}
