//! The rules of a grid or a matrix.

use super::{Checked, known, not_a_cell};
use crate::input::board::RuledGrid;
use crate::input::frame::Frame;
use crate::input::plan::{GridRules, Path};
use crate::text;

pub fn check(grid: &GridRules, cells: &[i64], frame: &Frame) -> Checked {
    let board = known(RuledGrid::new(grid, frame, cells.to_vec()))?;
    let extent = board.extent;
    let row_of = |index: usize| index / extent.columns;
    let shown = |code: i64| text::visible(&grid.alphabet.text(code));
    let must_be = |index: usize, wanted: i64| {
        if cells[index] == wanted {
            return Ok(());
        }
        let [_, row, column] = extent.place(index);
        let (found, wanted) = (shown(cells[index]), shown(wanted));
        Err((
            row_of(index),
            t!(
                "input.fixed-cell",
                row = row,
                column = column,
                found = found,
                wanted = wanted
            ),
        ))
    };

    if let Some(index) = cells.iter().position(|code| !grid.alphabet.contains(*code)) {
        return Err((row_of(index), not_a_cell(&grid.alphabet, cells[index])));
    }
    if let Some(code) = grid.border {
        let door = |(place, _): &(Vec<_>, i64)| extent.locate(place, frame);
        let doors = Vec::from_iter(grid.fixed.iter().filter_map(door));
        let is_wall = |index: &usize| extent.is_on_border(*index) && !doors.contains(index);
        (0..cells.len())
            .filter(is_wall)
            .try_for_each(|index| must_be(index, code))?;
    }
    for (coordinates, code) in &grid.fixed {
        must_be(known(extent.locate(coordinates, frame))?, *code)?;
    }
    if let Some(matrix) = grid.matrix {
        for (index, cell) in cells.iter().enumerate() {
            let [_, row, column] = extent.place(index);
            if let Some(code) = matrix.diagonal.filter(|_| row == column) {
                must_be(index, code)?;
            }
            if matrix.symmetric && column < row && *cell != cells[extent.index([0, column, row])] {
                return Err((row, t!("input.asymmetric", row = row, column = column)));
            }
        }
    }
    for (count, quota) in grid.counts.iter().zip(&board.quotas) {
        if !quota.is_met() {
            let mut counted = (0..cells.len()).filter(|index| count.cells.contains(cells[*index]));
            let extra = counted.nth(usize::try_from(quota.most).unwrap_or(usize::MAX));
            let cause = t!("input.count", rule = count.text, found = quota.found);
            return Err((extra.map_or(0, row_of), cause));
        }
    }
    let is_blocked = |path: &&Path| board.obstacles(path).is_none_or(|cells| !cells.is_empty());
    match grid.paths.iter().find(is_blocked) {
        Some(path) => Err((0, t!("input.condition", rule = path.text))),
        None => Ok(()),
    }
}
