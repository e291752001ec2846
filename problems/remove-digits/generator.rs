//! `generator SEED SIZE SHAPE` makes a number and how many digits to remove.
//! Shapes: `random` and `all-digits`, with every digit equally often; `peaks`, low digits with
//! rare high ones in the first half, of which few are kept, so that a search for the largest
//! digit of a window has far to go.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = request.scaled(2, 1_000_000);
    let mut number = random.word(1, "123456789");
    let kept = if request.shape == "peaks" {
        for place in 1..length {
            let peak = 9_usize.saturating_sub(place * 12 / length).max(3);
            let digit = if random.below(160) == 0 {
                peak
            } else {
                random.below(4)
            };
            number.push(char::from(b'0' + digit as u8));
        }
        1 + length / 300
    } else {
        number += &random.word(length - 1, "0123456789");
        1 + random.below(length - 1)
    };
    println!("{number:?}\n{}", length - kept);
}
