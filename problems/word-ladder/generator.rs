//! `generator SEED SIZE SHAPE` grows a list of words outwards from `begin`.
//! Shapes: `random`; `branching`, with the longest words; `long-ladder`, one line of words;
//! `cut-off`, whose target has no neighbour.

mod kote_tool;

use kote_tool::{Random, Request};

/// With c independent cycles there are at most 2^c paths to each of the 50 words, which keeps
/// the list within the validator's limit.
const MOST_CYCLES: usize = 7;

fn differences(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).filter(|(x, y)| x != y).count()
}

fn quoted(word: &[u8]) -> String {
    format!("\"{}\"", String::from_utf8_lossy(word))
}

fn main() {
    let Request { seed, size, shape } = Request::read();
    let (mut random, shape) = (Random(seed), shape.as_str());
    let count = 3 + (size - 1) * 47 / 99;
    let ladder = shape == "long-ladder";
    let length = if shape == "random" {
        3 + random.below(1 + size * 7 / 100)
    } else {
        10
    };

    // Few letters make cycles likely; more are let in whenever the list cannot grow.
    let mut letters = 2;
    let mut cycles_left = if ladder { 0 } else { MOST_CYCLES };
    let begin: Vec<u8> = (0..length)
        .map(|_| b'a' + random.below(letters) as u8)
        .collect();
    let mut words = vec![begin];
    while words.len() <= count {
        let from = if ladder {
            words.len() - 1
        } else {
            random.below(words.len())
        };
        let mut word = words[from].clone();
        word[random.below(length)] = b'a' + random.below(letters) as u8;
        let neighbours = words.iter().filter(|w| differences(w, &word) == 1).count();
        if !words.contains(&word) && neighbours <= cycles_left + 1 {
            cycles_left = cycles_left + 1 - neighbours;
            words.push(word);
        } else if letters < 25 && random.below(8) == 0 {
            letters += 1;
        }
    }
    let begin = words.remove(0);
    if shape == "cut-off" || (shape == "random" && random.below(8) == 0) {
        // No other word holds a z.
        words[count - 1][..2].fill(b'z');
    }
    let target = words[count - 1].clone();
    random.shuffle(&mut words);
    let list: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    println!(
        "{}\n{}\n[{}]",
        quoted(&begin),
        quoted(&target),
        list.join(", ")
    );
}
