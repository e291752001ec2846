//! `generator SEED SIZE SHAPE` makes a chain that keeps the rules, and may then spoil it.
//! Shapes: `unbroken`; `repeat` and `wrong-letter`, with a slip in the last third; `random`.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(2, 100);
    let n = 2 + random.below(count.min(10) - 1);
    let longest = request.scaled(3, 50);
    let (shape, slip) = match request.shape.as_str() {
        "random" => (
            *random.pick(&["unbroken", "repeat", "wrong-letter"]),
            1 + random.below(count - 1),
        ),
        shape => (shape, count - 1 - random.below(1 + count / 3)),
    };
    let mut words: Vec<String> = Vec::new();
    let mut first = 'a';
    while words.len() < count {
        let length = 1 + random.below(longest - 1);
        let mut word = format!("{first}{}", random.word(length, "abcz"));
        if words.contains(&word) {
            continue;
        }
        if words.len() == slip && shape == "wrong-letter" {
            word.replace_range(..1, "y");
        } else if words.len() == slip && shape == "repeat" {
            let fitting = words.iter().rfind(|earlier| earlier.starts_with(first));
            word = fitting.unwrap_or(&words[0]).clone();
        }
        first = word.chars().last().unwrap();
        words.push(word);
    }
    println!("{n}\n{words:?}");
}
