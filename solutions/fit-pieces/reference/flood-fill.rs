//! Find the gaps and tiles by flood fill, and count both by a form that turning keeps.
//! Time and memory: O(N²), since a shape has at most six cells.

use std::collections::HashMap;

type Shape = Vec<(i32, i32)>;

/// Moves the shape at this cell, if there is one, out of the grid and into `cells`.
fn take(grid: &mut [Vec<i32>], value: i32, row: i32, column: i32, cells: &mut Shape) {
    let range = 0..grid.len() as i32;
    let inside = range.contains(&row) && range.contains(&column);
    if inside && grid[row as usize][column as usize] == value {
        grid[row as usize][column as usize] = 1 - value;
        cells.push((row, column));
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            take(grid, value, row + down, column + right, cells);
        }
    }
}

/// The smallest of the four turns, each sorted and moved so that its first cell is (0, 0).
fn standard_form(mut cells: Shape) -> Shape {
    let mut turns: Vec<Shape> = Vec::new();
    for _ in 0..4 {
        cells = cells.iter().map(|&(row, column)| (column, -row)).collect();
        cells.sort();
        let first = cells[0];
        turns.push(
            cells
                .iter()
                .map(|cell| (cell.0 - first.0, cell.1 - first.1))
                .collect(),
        );
    }
    turns.into_iter().min().unwrap()
}

fn count_shapes(mut grid: Vec<Vec<i32>>, value: i32) -> HashMap<Shape, i32> {
    let side = grid.len() as i32;
    let mut counts = HashMap::new();
    for row in 0..side {
        for column in 0..side {
            let mut cells = Vec::new();
            take(&mut grid, value, row, column, &mut cells);
            if !cells.is_empty() {
                *counts.entry(standard_form(cells)).or_insert(0) += 1;
            }
        }
    }
    counts
}

fn solution(game_board: Vec<Vec<i32>>, table: Vec<Vec<i32>>) -> i32 {
    let tiles = count_shapes(table, 1);
    let mut filled = 0;
    for (shape, gaps) in count_shapes(game_board, 0) {
        let pairs = gaps.min(tiles.get(&shape).copied().unwrap_or(0));
        filled += pairs * shape.len() as i32;
    }
    filled
}
