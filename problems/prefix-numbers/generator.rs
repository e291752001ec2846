//! `generator SEED SIZE SHAPE` makes books with no prefix, or with exactly one.
//! Shapes: `no-prefix` and `one-prefix`, of mixed lengths; `random`, either of those;
//! `long-one-prefix`, of 20 digits; `all-digits`, the shortest numbers that fill a safe book.

mod kote_tool;
use kote_tool::{Random, Request};

/// Replaces a number by some of its continuations, again and again, which keeps the book safe.
fn safe_book(count: usize, random: &mut Random) -> Vec<String> {
    let mut digits: Vec<char> = ('0'..='9').collect();
    let mut book = vec![random.word(1, "0123456789")];
    while book.len() < count {
        let index = random.below(book.len());
        if book[index].len() < 18 {
            let stem = book.swap_remove(index);
            random.shuffle(&mut digits);
            let branches = &digits[..2 + random.below(5)];
            book.extend(branches.iter().map(|digit| format!("{stem}{digit}")));
        }
    }
    book.truncate(count);
    book
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(2, 1_000_000);
    let shape = request.shape.as_str();
    if shape == "all-digits" {
        // Shuffled in runs, so that the honest approaches stay well within the time limit.
        let numbers: Vec<String> = (0..count).map(|number| format!("{number:06}")).collect();
        let mut runs: Vec<&[String]> = numbers.chunks(1000).collect();
        random.shuffle(&mut runs);
        println!("{:?}", runs.concat());
        return;
    }
    let mut book = if shape == "long-one-prefix" {
        let number = |index| format!("{}{index:06}{}", random.word(8, "0189"), random.below(10));
        let stems: Vec<String> = (1..count).map(number).collect();
        stems.iter().map(|stem| format!("01099{stem}")).collect()
    } else {
        safe_book(count - 1, &mut random)
    };
    random.shuffle(&mut book);
    let last = book[book.len() - 1].clone();
    if shape == "long-one-prefix" {
        book.push(last[..19].to_owned());
    } else if shape == "one-prefix" || (shape == "random" && random.below(2) == 0) {
        let longer = last + &random.word(2, "0123456789");
        book.insert(random.below(book.len()), longer);
    }
    println!("{book:?}");
}
