//! `generator SEED SIZE SHAPE` prints the shuffled records of a random order of guests.
//! Shapes: `random` and `mixed-digits`, with numbers of every length; `small-numbers`;
//! `long-numbers`, which gives the longest string.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 500);
    let most_digits = (2 + request.size / 10).min(5);
    let mut tickets = Vec::new();
    if request.shape == "long-numbers" {
        tickets.push(100_000);
    }
    while tickets.len() < count {
        let ticket = match request.shape.as_str() {
            "small-numbers" => random.between(1, count as i64),
            "long-numbers" => random.between(10_000, 99_999),
            _ => {
                let digits = 1 + random.below(most_digits);
                random.between(1, 10_i64.pow(digits as u32))
            }
        };
        if !tickets.contains(&ticket) {
            tickets.push(ticket);
        }
    }
    let mut records = Vec::new();
    for inside in 1..=count {
        let mut record: Vec<String> = tickets[..inside].iter().map(i64::to_string).collect();
        random.shuffle(&mut record);
        records.push(format!("{{{}}}", record.join(",")));
    }
    random.shuffle(&mut records);
    println!("\"{{{}}}\"", records.join(","));
}
