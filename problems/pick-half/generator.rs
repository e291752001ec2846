//! `generator SEED SIZE SHAPE` fills a pack with a chosen number of designs.
//! Shapes: `random`; `few-designs`; `nearly-half`, one design short of N / 2; `many-designs`.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let half = request.scaled(1, 5000);
    let count = match request.shape.as_str() {
        "few-designs" => 1 + half / 8,
        "nearly-half" => (half - 1).max(1),
        "many-designs" => 2 * half - half / 10,
        _ => 1 + random.below(2 * half),
    };
    let mut designs: Vec<usize> = (1..=request.scaled(9, 200_000)).collect();
    random.shuffle(&mut designs);
    designs.truncate(count);
    let mut nums = designs.clone();
    nums.resize_with(2 * half, || *random.pick(&designs));
    random.shuffle(&mut nums);
    println!("{nums:?}");
}
