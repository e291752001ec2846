//! `generator SEED SIZE SHAPE` makes rows that can be shortened, as random letters rarely can.
//! Shapes: `random` and `repeats`, with runs of groups of one size; `two-halves`.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = request.scaled(1, 1000);
    let mut row = String::new();
    if request.shape == "two-halves" {
        row = random
            .word(length.div_ceil(2), "abcdefghijklmnopqrstuvwxyz")
            .repeat(2);
    }
    let size = 2 + random.below(1 + request.size / 15);
    while row.len() < length {
        let most = *random.pick(&[2, 4, 14]);
        let times = 1 + random.below(most);
        row += &random.word(size, "abc").repeat(times);
    }
    println!("{:?}", &row[..length]);
}
