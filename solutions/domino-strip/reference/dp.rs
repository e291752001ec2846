//! A box ends with one upright bar or two flat ones, so add the two previous counts.
//! Time: O(n). Memory: O(1).

const MODULUS: i32 = 1_000_000_007;

fn solution(n: i32) -> i32 {
    let (mut previous, mut current) = (1, 1); // The ways for 0 columns and for 1 column.
    for _ in 2..=n {
        // The sum of two remainders still fits in an i32.
        (previous, current) = (current, (previous + current) % MODULUS);
    }
    current
}
