//! `generator SEED SIZE SHAPE` makes a title of words in mixed case, some with a digit in front.
//! Shapes: `random` and `mixed-words`; `one-word`.

mod kote_tool;

use kote_tool::{Random, Request};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = request.scaled(1, 200);
    let mut title = String::new();
    while request.shape != "one-word" && title.len() < length {
        if random.below(4) == 0 {
            title += &random.word(1, "0123456789");
        }
        let letters = 1 + random.below(6);
        title += &random.word(letters, LETTERS);
        title += &" ".repeat(*random.pick(&[1, 1, 2, 3]));
    }
    // Letters fill the end, so that the cut never leaves a digit alone.
    title.truncate(length - 1);
    title += &random.word(length - title.len(), LETTERS);
    println!("{title:?}");
}
