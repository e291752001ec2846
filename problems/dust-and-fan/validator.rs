//! Checks what the description cannot: where the two cells of the fan stand.

mod kote_tool;

use kote_tool::{input, integers, require};

fn main() {
    let numbers = integers(&input());
    require(numbers.len() > 3, "R, C, T or the floor is missing");
    let (rows, cols, floor) = (numbers[0], numbers[1], &numbers[3..]);
    require(cols > 0, "C must be positive");
    let fan: Vec<(i64, i64)> = (0..)
        .zip(floor)
        .filter(|&(_, &amount)| amount == -1)
        .map(|(cell, _)| (cell / cols, cell % cols))
        .collect();
    require(fan.len() == 2, "exactly two cells must be -1");
    let upper = fan[0].0;
    require(
        fan == [(upper, 0), (upper + 1, 0)],
        "the fan must be in the first column, one cell right above the other",
    );
    require(
        upper >= 2 && upper + 3 < rows,
        "there must be at least two rows above the fan and two below it",
    );
}
