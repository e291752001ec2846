//! `generator SEED SIZE SHAPE` picks K to suit the strengths, so that the answer is rarely 0 or -1.
//! Shapes: `random`; `ties`; `wide`; `high-target`; `short-values`, which keeps a long list small.
//! K stays below a third of 2^31, so no mix can overflow.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(2, 1_000_000);
    let (strongest, target) = match request.shape.as_str() {
        "ties" => (9, 243),
        "wide" => (1_000_000, 1_000_000),
        "high-target" => (1_000_000, 700_000_000),
        "short-values" => (99, 30),
        _ => {
            let strongest = request.scaled(6, 1_000_000) as i64;
            (strongest, random.between(0, 4 * strongest))
        }
    };
    let strengths: Vec<i64> = (0..count).map(|_| random.between(0, strongest)).collect();
    println!("{strengths:?}\n{target}");
}
