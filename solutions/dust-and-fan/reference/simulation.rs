//! Each second, spreads the dust into a copy of the grid, then shifts it along two lists of
//! cells. Time: O(T × R × C). Memory: O(R × C).

use std::{io, mem};

const FAN: i32 = -1;

/// The cells that the air passes, from the fan's outlet to its inlet.
/// `rows` runs from the fan's row to the wall.
fn route(rows: Vec<usize>, cols: usize) -> Vec<(usize, usize)> {
    let (fan_row, wall_row) = (rows[0], rows[rows.len() - 1]);
    let mut cells: Vec<_> = (1..cols - 1).map(|col| (fan_row, col)).collect();
    cells.extend(rows.iter().map(|&row| (row, cols - 1)));
    cells.extend((1..cols - 1).rev().map(|col| (wall_row, col)));
    cells.extend(rows[1..].iter().rev().map(|&row| (row, 0)));
    cells
}

fn spread(dust: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (rows, cols) = (dust.len(), dust[0].len());
    // Shares come from the old amounts, as all cells act at once.
    let mut after = dust.to_vec();
    for (row, line) in dust.iter().enumerate() {
        for (col, &amount) in line.iter().enumerate() {
            if amount == FAN {
                continue;
            }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                // A step below 0 wraps round to a huge number, which the next test refuses.
                let (r, c) = (row.wrapping_add_signed(dr), col.wrapping_add_signed(dc));
                if r < rows && c < cols && dust[r][c] != FAN {
                    after[r][c] += amount / 5;
                    after[row][col] -= amount / 5;
                }
            }
        }
    }
    after
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || -> i32 { numbers.next().unwrap() };
    let (rows, cols, seconds) = (next() as usize, next() as usize, next());
    let mut dust: Vec<Vec<i32>> = (0..rows)
        .map(|_| (0..cols).map(|_| next()).collect())
        .collect();
    let upper = dust.iter().position(|line| line[0] == FAN).unwrap();
    let routes = [
        route((0..=upper).rev().collect(), cols),
        route((upper + 1..rows).collect(), cols),
    ];

    for _ in 0..seconds {
        dust = spread(&dust);
        for cells in &routes {
            // Clean air goes in, and what the last cell held is dropped.
            let mut carried = 0;
            for &(row, col) in cells {
                mem::swap(&mut dust[row][col], &mut carried);
            }
        }
    }
    let amounts = dust.iter().flatten().filter(|&&amount| amount != FAN);
    println!("{}", amounts.sum::<i32>());
}
