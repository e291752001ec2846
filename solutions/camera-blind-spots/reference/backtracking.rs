//! Lists the cells that each camera sees in each of its four turns, then tries every combination.
//! A set of cells is one `u64`, with a bit for each cell. Time: O(N × M + 4^K) for K cameras.

use std::io;

const EMPTY: usize = 0;
const PILLAR: usize = 6;
/// Clockwise, so adding 1 is a quarter turn.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const LENSES: [&[usize]; 6] = [&[], &[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

fn view(park: &[Vec<usize>], row: usize, col: usize, turn: usize) -> u64 {
    let (rows, cols) = (park.len(), park[0].len());
    let mut seen = 0;
    for lens in LENSES[park[row][col]] {
        let (dr, dc) = STEPS[(lens + turn) % 4];
        let (mut r, mut c) = (row, col);
        while r < rows && c < cols && park[r][c] != PILLAR {
            seen |= 1 << (r * cols + c);
            // A step below 0 wraps round to a huge number, which ends the loop.
            (r, c) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
        }
    }
    seen
}

fn fewest_blind(blind: u64, cameras: &[[u64; 4]]) -> u32 {
    let Some((views, others)) = cameras.split_first() else {
        return blind.count_ones();
    };
    let results = views.iter().map(|seen| fewest_blind(blind & !seen, others));
    results.min().unwrap()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let rows = numbers.next().unwrap();
    let cols = numbers.next().unwrap();
    let park: Vec<Vec<usize>> = (0..rows)
        .map(|_| numbers.by_ref().take(cols).collect())
        .collect();

    let mut empty = 0;
    let mut cameras = Vec::new();
    for (row, line) in park.iter().enumerate() {
        for (col, &cell) in line.iter().enumerate() {
            match cell {
                EMPTY => empty |= 1 << (row * cols + col),
                PILLAR => {}
                _ => cameras.push([0, 1, 2, 3].map(|turn| view(&park, row, col, turn))),
            }
        }
    }
    println!("{}", fewest_blind(empty, &cameras));
}
