//! Each hour, floods from a corner and counts how many sides of each ice cell the flood touches.
//! Time: O(N × M × (N + M)): fewer than N + M hours, O(N × M) each. Memory: O(N × M).

use std::collections::VecDeque;
use std::io;

fn melting_cells(is_ice: &[Vec<bool>]) -> Vec<(usize, usize)> {
    let (rows, cols) = (is_ice.len(), is_ice[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    let mut warm_sides = vec![vec![0; cols]; rows];
    let mut melting = Vec::new();
    // The rim has no ice, so one corner reaches all the warm water.
    seen[0][0] = true;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, col)) = queue.pop_front() {
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // A step below 0 wraps round to a huge number, which the next test refuses.
            let (r, c) = (row.wrapping_add_signed(dr), col.wrapping_add_signed(dc));
            if r >= rows || c >= cols {
                continue;
            }
            if is_ice[r][c] {
                warm_sides[r][c] += 1;
                if warm_sides[r][c] == 2 {
                    melting.push((r, c));
                }
            } else if !seen[r][c] {
                seen[r][c] = true;
                queue.push_back((r, c));
            }
        }
    }
    melting
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let cols: usize = words.nth(1).unwrap().parse().unwrap();
    let cells: Vec<bool> = words.map(|word| word == "1").collect();
    let mut is_ice: Vec<Vec<bool>> = cells.chunks(cols).map(<[bool]>::to_vec).collect();

    let mut hours = 0;
    while is_ice.iter().any(|line| line.contains(&true)) {
        for (row, col) in melting_cells(&is_ice) {
            is_ice[row][col] = false;
        }
        hours += 1;
    }
    println!("{hours}");
}
