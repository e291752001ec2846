//! `generator SEED SIZE SHAPE` makes a string that is balanced, or nearly so.
//! Shapes: `balanced`; `nested`, with each pair inside the one before; `late-dip`, with a `)` too
//! early near the end; `left-open`, with two `(` too many; `random`, any of these.

mod kote_tool;
use kote_tool::{Random, Request};

const SHAPES: [&str; 4] = ["balanced", "nested", "late-dip", "left-open"];

fn balanced(mut pairs: usize, random: &mut Random) -> String {
    let mut text = String::new();
    let mut open = 0;
    while pairs + open > 0 {
        if pairs > 0 && (open == 0 || random.below(2) == 0) {
            text.push('(');
            pairs -= 1;
            open += 1;
        } else {
            text.push(')');
            open -= 1;
        }
    }
    text
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let pairs = request.scaled(2, 50_000);
    let mut shape = request.shape.as_str();
    if !SHAPES.contains(&shape) {
        shape = SHAPES[random.below(SHAPES.len())];
    }
    let text = match shape {
        "nested" => "(".repeat(pairs) + &")".repeat(pairs),
        "late-dip" => balanced(pairs - 2, &mut random) + ")(()",
        "left-open" => "((".to_owned() + &balanced(pairs - 1, &mut random),
        _ => balanced(pairs, &mut random),
    };
    println!("{text:?}");
}
