//! `generator SEED SIZE SHAPE` lists visitors, and all but one of them again in another order.
//! Shapes: `random`; `namesakes`, with three names; `long-names`; `same-length`, in which a
//! search through a list must compare letters, and the missing visitor signed last.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 100_000);
    let mut name = || match request.shape.as_str() {
        "namesakes" => random.word(1, "aaaaaamz"),
        "long-names" => "z".repeat(10) + &random.word(10, "ab"),
        "same-length" => random.word(5, "abcdefghijklmnopqrstuvwxyz"),
        _ => {
            let length = 1 + random.below(2 + request.size / 20);
            random.word(length, "abc")
        }
    };
    let participant: Vec<String> = (0..count).map(|_| name()).collect();
    let mut completion = participant.clone();
    if request.shape == "same-length" {
        completion.pop();
    } else {
        completion.remove(random.below(count));
    }
    random.shuffle(&mut completion);
    println!("{participant:?}\n{completion:?}");
}
