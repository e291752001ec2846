//! Checks what the description cannot: no leaf is on the first cell, and the turns are in order.

mod kote_tool;

use kote_tool::{input, integers, require};

fn main() {
    let numbers = integers(&input());
    require(numbers.len() >= 2, "N or K is missing");
    let (count, rest) = (numbers[1] as usize, &numbers[2..]);
    require(count < rest.len().div_ceil(2), "a leaf or L is missing");
    let (leaves, turns) = rest.split_at(2 * count);
    require(
        leaves.chunks(2).all(|leaf| leaf != [1, 1]),
        "there must be no leaf in row 1, column 1",
    );
    require(
        turns[1..].windows(2).all(|pair| pair[0] < pair[1]),
        "the times of the turns must increase",
    );
}
