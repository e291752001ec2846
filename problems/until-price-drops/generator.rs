//! `generator SEED SIZE SHAPE` makes fares whose waits have a small sum.
//! Shapes: `random` and `few-prices`, with many ties; `drifting`, in small steps; `scattered`,
//! over the whole range, after a first fare that is never beaten.

mod kote_tool;
use kote_tool::{Random, Request};

/// However the fares go, the waits of so few days stay within the validator's limit.
const SAFE_LENGTH: usize = 3000;

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = request.scaled(2, 100_000);
    let mut prices: Vec<i64> = Vec::new();
    match request.shape.as_str() {
        "scattered" => {
            prices.push(1);
            prices.extend((1..length).map(|_| random.between(2, 10_000)));
        }
        "drifting" => {
            let mut price = 5000;
            for _ in 0..length.min(SAFE_LENGTH) {
                price = (price + random.between(-2, 2)).clamp(1, 10_000);
                prices.push(price);
            }
        }
        _ => prices.extend((0..length.min(SAFE_LENGTH)).map(|_| random.between(1, 6))),
    }
    println!("{prices:?}");
}
