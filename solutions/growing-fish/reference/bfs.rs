//! Before each meal, searches breadth-first and picks the least (distance, row, column) of the
//! prey. Time: O(N⁴): fewer than N² meals, O(N²) each. Memory: O(N²).

use std::collections::VecDeque;
use std::io;

const EMPTY: usize = 0;
const PIKE: usize = 9;

/// Cells are numbered row by row, so a lower number is higher up, or else further left.
/// Returns the distance and the cell.
fn next_meal(lake: &[usize], side: usize, start: usize, size: usize) -> Option<(usize, usize)> {
    let mut prey = Vec::new();
    let mut seen = vec![false; lake.len()];
    seen[start] = true;
    let mut queue = VecDeque::from([(0, start)]);
    while let Some((distance, cell)) = queue.pop_front() {
        if lake[cell] != EMPTY && lake[cell] < size {
            prey.push((distance, cell));
        }
        let (row, col) = (cell / side, cell % side);
        let neighbours = [
            (row > 0).then(|| cell - side),
            (row + 1 < side).then_some(cell + side),
            (col > 0).then(|| cell - 1),
            (col + 1 < side).then_some(cell + 1),
        ];
        for next in neighbours.into_iter().flatten() {
            if !seen[next] && lake[next] <= size {
                seen[next] = true;
                queue.push_back((distance + 1, next));
            }
        }
    }
    prey.into_iter().min()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let side = numbers.next().unwrap();
    let mut lake: Vec<usize> = numbers.collect();
    let mut pike = lake.iter().position(|&cell| cell == PIKE).unwrap();
    // The 9 marks a place; it is not a fish of size 9.
    lake[pike] = EMPTY;

    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    while let Some((distance, cell)) = next_meal(&lake, side, pike, size) {
        seconds += distance;
        pike = cell;
        lake[cell] = EMPTY;
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = 0;
        }
    }
    println!("{seconds}");
}
