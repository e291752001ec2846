//! Keep each thumb's row and column, and follow the rules one digit at a time.
//! Time and memory: O(N) for N digits.

use std::cmp::Ordering;

/// A row and a column, counted from 0.
type Place = (i32, i32);

fn place_of(digit: i32) -> Place {
    match digit {
        0 => (3, 1),
        _ => ((digit - 1) / 3, (digit - 1) % 3),
    }
}

fn distance(from: Place, to: Place) -> i32 {
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}

fn solution(numbers: Vec<i32>, hand: String) -> String {
    let (mut left, mut right) = ((3, 0), (3, 2)); // The keys * and #.
    let mut thumbs = String::new();
    for digit in numbers {
        let key = place_of(digit);
        let use_left = match digit {
            1 | 4 | 7 => true,
            3 | 6 | 9 => false,
            _ => match distance(left, key).cmp(&distance(right, key)) {
                Ordering::Less => true,
                Ordering::Greater => false,
                Ordering::Equal => hand == "left",
            },
        };
        if use_left {
            left = key;
            thumbs.push('L');
        } else {
            right = key;
            thumbs.push('R');
        }
    }
    thumbs
}
