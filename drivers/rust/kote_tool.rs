//! What generators and validators in Rust share. A program gets it by saying `mod kote_tool;`.
#![allow(dead_code)]

use std::{env, io, process};

/// The arguments of `generator SEED SIZE SHAPE`.
pub struct Request {
    pub seed: u64,
    /// From 1 to 100.
    pub size: usize,
    pub shape: String,
}

impl Request {
    pub fn read() -> Self {
        let argument = |index: usize| env::args().nth(index).unwrap_or_default();
        Self {
            seed: argument(1).parse().unwrap_or(0),
            size: argument(2).parse().unwrap_or(1).clamp(1, 100),
            shape: env::args().nth(3).unwrap_or("random".to_owned()),
        }
    }

    /// `low` at size 1 and `high` at size 100. It grows slowly at first, since small inputs
    /// explain a fault best.
    pub fn scaled(&self, low: usize, high: usize) -> usize {
        let (step, room) = (self.size as u128 - 1, (high - low) as u128);
        let linear = step * room.min(99) / 99;
        low + linear.max(room * step.pow(6) / 99_u128.pow(6)) as usize
    }
}

/// SplitMix64, so that a seed gives the same input on every system.
pub struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    /// Both ends count.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + (self.next() % (high - low + 1) as u64) as i64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The letters must be ASCII.
    pub fn word(&mut self, length: usize, letters: &str) -> String {
        let letter = |_| char::from(*self.pick(letters.as_bytes()));
        (0..length).map(letter).collect()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Ends a validator with this reason, unless the rule holds.
pub fn require(holds: bool, reason: &str) {
    if !holds {
        eprintln!("{reason}");
        process::exit(1);
    }
}

/// Standard input. For a function problem, each line is one argument, as JSON.
pub fn input() -> String {
    io::read_to_string(io::stdin()).unwrap_or_default()
}

/// The integers in a text, in order.
pub fn integers(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| c != '-' && !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The strings in a line of JSON, in order. They must hold no escaped character.
pub fn strings(line: &str) -> Vec<&str> {
    line.split('"').skip(1).step_by(2).collect()
}
