//! Plays the rounds on two arrays that are rotated in place: the plates, and where toys stand.
//! Time: O(N² × A): at most 2 × N × A rounds for the greatest strength A, O(N) each.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let length: usize = numbers.next().unwrap();
    let limit = numbers.next().unwrap();
    let mut strength: Vec<usize> = numbers.collect();
    let exit = length - 1;
    let mut has_toy = vec![false; length];

    let mut rounds = 0;
    while strength.iter().filter(|&&left| left == 0).count() < limit {
        rounds += 1;
        strength.rotate_right(1);
        // The exit is empty by now, so no toy wraps round to the entrance.
        has_toy.rotate_right(1);
        has_toy[exit] = false;

        // The oldest toy is the one furthest ahead.
        for position in (0..exit).rev() {
            let next = position + 1;
            if has_toy[position] && !has_toy[next] && strength[next] > 0 {
                has_toy.swap(position, next);
                strength[next] -= 1;
            }
        }
        has_toy[exit] = false;

        if strength[0] > 0 {
            has_toy[0] = true;
            strength[0] -= 1;
        }
    }
    println!("{rounds}");
}
