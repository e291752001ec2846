//! Checks that no gap and no tile has more than six cells.

mod kote_tool;

use kote_tool::{input, integers, require};

/// Wipes the shape of `value` at this cell, and returns its size.
fn wipe(cells: &mut [i64], side: usize, row: usize, column: usize, value: i64) -> usize {
    if row >= side || column >= side || cells[row * side + column] != value {
        return 0;
    }
    cells[row * side + column] = 1 - value;
    let around = [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ];
    let sizes = around.map(|(row, column)| wipe(cells, side, row, column, value));
    1 + sizes.iter().sum::<usize>()
}

fn main() {
    let mut cells = integers(&input());
    let area = cells.len() / 2;
    let side = (area as f64).sqrt().round() as usize;
    require(side * side == area, "the grids are not square");
    let (floor, tray) = cells.split_at_mut(area);
    for at in 0..area {
        let (row, column) = (at / side, at % side);
        require(
            wipe(floor, side, row, column, 0) <= 6,
            "a gap has more than 6 cells",
        );
        require(
            wipe(tray, side, row, column, 1) <= 6,
            "a tile has more than 6 cells",
        );
    }
}
