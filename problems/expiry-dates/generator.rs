//! `generator SEED SIZE SHAPE` makes jars of which most expire close to today.
//! Shapes: `random` and `near-the-date`; `in-december` and `in-january`, which fix today's month;
//! `any-date`, whose jars are sealed at any time.

mod kote_tool;

use kote_tool::{Random, Request};

const MONTH: i64 = 28;
const YEAR: i64 = 12 * MONTH;

/// Day 0 is 2000.01.01.
fn date(day: i64) -> String {
    let (year, month) = (2000 + day / YEAR, 1 + day % YEAR / MONTH);
    format!("{year}.{month:02}.{:02}", 1 + day % MONTH)
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let month = match request.shape.as_str() {
        "in-december" => 11,
        "in-january" => 0,
        _ => random.between(0, 11),
    };
    // From 2010 on, even the longest term fits before today.
    let today = random.between(10, 22) * YEAR + month * MONTH + random.between(0, MONTH - 1);

    let mut letters: Vec<char> = ('A'..='Z').collect();
    random.shuffle(&mut letters);
    let kinds: Vec<(char, i64)> = letters[..request.scaled(1, 20)]
        .iter()
        .map(|&letter| {
            let longest = *random.pick(&[12, 100]);
            (letter, random.between(1, longest))
        })
        .collect();

    let mut jars = Vec::new();
    for index in 0..request.scaled(1, 100) {
        let (letter, months) = *random.pick(&kinds);
        let expires_today = today - months * MONTH;
        let spread = *random.pick(&[1, 1, MONTH, YEAR]);
        let sealed = if index == 0 {
            // One jar is sure to have expired.
            expires_today - random.between(0, spread)
        } else if request.shape == "any-date" {
            random.between(0, today - 1)
        } else {
            (expires_today + random.between(-spread, spread)).min(today - 1)
        };
        jars.push(format!("{} {letter}", date(sealed)));
    }
    random.shuffle(&mut jars);
    let terms: Vec<String> = kinds
        .iter()
        .map(|(letter, months)| format!("{letter} {months}"))
        .collect();
    println!("{:?}\n{terms:?}\n{jars:?}", date(today));
}
