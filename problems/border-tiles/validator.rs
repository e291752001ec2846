//! Checks what the description cannot: that some courtyard has these two counts.

mod kote_tool;

use kote_tool::{input, integers, require};

fn main() {
    let numbers = integers(&input());
    require(numbers.len() == 2, "there must be two numbers");
    let (brown, yellow) = (numbers[0], numbers[1]);
    let inner_sides = (brown - 4) / 2;
    let exists = (1..inner_sides).any(|side| side * (inner_sides - side) == yellow);
    require(brown % 2 == 0 && exists, "no courtyard has these counts");
}
