//! Keep the digits on a stack; a larger digit pops smaller ones while removals last.
//! Time and memory: O(n) for n digits.

fn solution(number: String, k: i32) -> String {
    let mut kept = String::new();
    let mut removals_left = k;
    for digit in number.chars() {
        while removals_left > 0 && kept.ends_with(|last: char| last < digit) {
            kept.pop();
            removals_left -= 1;
        }
        kept.push(digit);
    }
    // If removals are left, the digits never rise, so the last ones are the smallest.
    kept.truncate(number.len() - k as usize);
    kept
}
