//! Checks what the description cannot: that the start and the charger are dry.

mod kote_tool;

use kote_tool::{input, integers, require};

fn main() {
    let numbers = integers(&input());
    require(numbers.len() >= 2, "m and n are missing");
    let (charger, puddles) = numbers.split_at(2);
    for puddle in puddles.chunks(2) {
        require(puddle != [1, 1], "there is a puddle on the start");
        require(puddle != charger, "there is a puddle on the charger");
    }
}
