//! `generator SEED SIZE SHAPE` makes a row that can be cleared, or nearly so.
//! Shapes: `three-letters`; `nested`, with each pair inside the one before; `tangled`, with one
//! `abab` that never goes; `random`, any of these.

mod kote_tool;
use kote_tool::{Random, Request};

const SHAPES: [&str; 3] = ["three-letters", "nested", "tangled"];

/// Pairs open and close like brackets, so the row can be cleared.
fn clearable(mut pairs: usize, letters: usize, nested: bool, random: &mut Random) -> String {
    let mut row = String::new();
    let mut open = Vec::new();
    while pairs > 0 || !open.is_empty() {
        if pairs > 0 && (nested || open.is_empty() || random.below(2) == 0) {
            let letter = char::from(b'a' + random.below(letters) as u8);
            if nested && open.last() == Some(&letter) {
                continue;
            }
            row.push(letter);
            open.push(letter);
            pairs -= 1;
        } else {
            row.extend(open.pop());
        }
    }
    row
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let pairs = request.scaled(2, 500_000);
    let mut shape = request.shape.as_str();
    if !SHAPES.contains(&shape) {
        shape = SHAPES[random.below(SHAPES.len())];
    }
    let row = match shape {
        "nested" => clearable(pairs, 26, true, &mut random),
        "tangled" => {
            let mut row = clearable(pairs - 2, 26, false, &mut random);
            row.insert_str(random.below(row.len() + 1), "abab");
            row
        }
        _ => clearable(pairs, 3, false, &mut random),
    };
    println!("{row:?}");
}
