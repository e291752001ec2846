//! Write n in base k, split it at the zeros, and try divisors up to each piece's square root.
//! Time: O(log n + √P), where P is the largest piece. Memory: O(log n).

fn in_base(mut number: i32, base: i32) -> String {
    let mut backwards = String::new();
    while number > 0 {
        backwards += &(number % base).to_string();
        number /= base;
    }
    backwards.chars().rev().collect()
}

/// A piece can have 13 digits, so it needs 64 bits.
fn is_prime(number: i64) -> bool {
    let mut divisors = (2..).take_while(|divisor| divisor * divisor <= number);
    number >= 2 && divisors.all(|divisor| number % divisor != 0)
}

fn solution(n: i32, k: i32) -> i32 {
    in_base(n, k)
        .split('0')
        .filter(|piece| !piece.is_empty() && is_prime(piece.parse().unwrap()))
        .count() as i32
}
