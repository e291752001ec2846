//! Put the value of every arrangement of some plates in a set, then count the primes.
//! Time: O(N! × √(10^N)) for N plates. Memory: O(N!).

use std::collections::HashSet;

fn is_prime(number: i32) -> bool {
    // A number that has a proper divisor has one no greater than its square root.
    let mut divisors = (2..).take_while(|divisor| divisor * divisor <= number);
    number >= 2 && divisors.all(|divisor| number % divisor != 0)
}

/// Records every number that goes on from `value` with plates that are not yet used.
fn arrange(value: i32, digits: &[i32], used: &mut [bool], values: &mut HashSet<i32>) {
    for (plate, digit) in digits.iter().enumerate() {
        if !used[plate] {
            let longer = value * 10 + digit;
            values.insert(longer);
            used[plate] = true;
            arrange(longer, digits, used, values);
            used[plate] = false;
        }
    }
}

fn solution(numbers: String) -> i32 {
    let digits: Vec<i32> = numbers.bytes().map(|b| i32::from(b - b'0')).collect();
    let mut values = HashSet::new();
    arrange(0, &digits, &mut vec![false; digits.len()], &mut values);
    values.into_iter().filter(|&value| is_prime(value)).count() as i32
}
