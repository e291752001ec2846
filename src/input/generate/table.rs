//! Fills lists, rows and cells.

use std::collections::HashSet;

use super::Maker;
use super::shape::{InputShape, Material};
use crate::input::board::Extent;
use crate::input::frame::Frame;
use crate::input::plan::{CellRules, Form, Table};

pub fn nodes(table: &Table, frame: &Frame) -> Option<usize> {
    table.edges().and_then(|_| table.columns[0].count(frame))
}

/// The fewest and the most rows that the table's rules allow.
pub fn room(table: &Table, frame: &Frame) -> Option<(i64, i64)> {
    let (fewest, most) = match table.form {
        Form::Edges(rules) => rules.room(nodes(table, frame)?),
        _ => {
            let mut spans = table.columns.iter().map(|range| range.count(frame));
            let most = spans.try_fold(1_usize, |most, span| Some(most.saturating_mul(span?)))?;
            (0, most)
        }
    };
    let number = |count: usize| i64::try_from(count).unwrap_or(i64::MAX);
    Some((number(fewest), number(most)))
}

impl Maker<'_> {
    pub(super) fn table(&mut self, table: &Table, frame: &mut Frame) -> Option<Vec<i64>> {
        if let Form::Edges(rules) = table.form {
            return self.edge_table(table, rules, frame);
        }
        if let Some(cells) = self.plan.as_board(table)
            && let Some(extent) = Extent::under(cells, frame)
        {
            return self.board_cells(table, cells, extent, frame);
        }
        let count = table.count.size(frame)?;
        if table.distinct && room(table, frame).is_some_and(|(_, most)| count as i64 > most) {
            return None;
        }
        let (mut rows, mut seen) = (Vec::with_capacity(count), HashSet::new());
        let careful = self.small().is_none() || self.dice.chance(60);
        let mut clashes = 0;
        while rows.len() < count {
            let row = match &table.form {
                Form::Cells(cells) => {
                    let careful = careful && (rows.len() + 1 < count || count == 1);
                    self.cell(cells, frame, rows.is_empty(), careful, clashes > 0)?
                        .to_vec()
                }
                _ => self.row(table, frame, rows.len(), clashes > 2)?,
            };
            if table.distinct && !seen.insert(row.clone()) {
                clashes += 1;
                self.wasted += 1;
                (clashes < 64 + 32 * count).then_some(())?;
            } else {
                self.wasted = self.wasted.saturating_sub(clashes);
                clashes = 0;
                rows.push(row);
            }
        }
        if let Some((sum, _)) = &table.sum {
            self.meet_sum(
                &mut rows,
                table.columns[0].bounds(frame)?,
                sum.bounds(frame)?,
            );
        }
        if table.sorted || self.shape == InputShape::Ascending {
            rows.sort();
        } else if self.shape == InputShape::Descending {
            rows.sort_by(|left, right| right.cmp(left));
        }
        if let Some((range, row)) = table.first.as_ref().zip(rows.first_mut()) {
            let (low, high) = range.bounds(frame)?;
            if !(low..=high).contains(&row[0]) {
                row[0] = self.draw_plain(low, high);
            }
        }
        Some(rows.concat())
    }

    /// Moves the items of a list within their bounds until their sum is within its own.
    fn meet_sum(
        &mut self,
        rows: &mut [Vec<i64>],
        (low, high): (i64, i64),
        (least, most): (i64, i64),
    ) {
        let sum = rows
            .iter()
            .fold(0_i64, |sum, row| sum.saturating_add(row[0]));
        let mut lacking = sum.min(most).max(least).saturating_sub(sum);
        // A first round of random shares spreads the change over many items.
        for is_last in [false, true] {
            for index in self.dice.order(rows.len()) {
                let item = &mut rows[index][0];
                let share = if is_last {
                    lacking
                } else {
                    self.dice.between(lacking.min(0), lacking.max(0))
                };
                let new = item.saturating_add(share).min(high).max(low);
                (lacking, *item) = (lacking.saturating_sub(new.saturating_sub(*item)), new);
            }
        }
    }

    fn row(
        &mut self,
        table: &Table,
        frame: &Frame,
        before: usize,
        anywhere: bool,
    ) -> Option<Vec<i64>> {
        let mut row = Vec::with_capacity(table.width());
        for range in &table.columns {
            let (low, high) = range.bounds_in_row(frame, &row)?;
            let in_turn = table.distinct && table.width() == 1;
            row.push(match self.shape {
                _ if anywhere => range.snap(self.dice.between(low, high), low),
                _ if range.step > 1 => self.draw_multiple(range, (low, high)),
                InputShape::Low if in_turn => low.saturating_add(before as i64),
                InputShape::High if in_turn => high.saturating_sub(before as i64),
                _ => self.draw_value(low, high, range.numbering().is_some()),
            });
        }
        Some(row)
    }

    /// A careful click avoids walls, as the first mine would end the game.
    fn cell(
        &mut self,
        cells: &CellRules,
        frame: &Frame,
        first: bool,
        careful: bool,
        anywhere: bool,
    ) -> Option<[i64; 2]> {
        let last_row = cells.rows.size(frame)?.checked_sub(1)?;
        let last_column = cells.columns.size(frame)?.checked_sub(1)?;
        let under = self.plan.grid_under(cells);
        if !anywhere && self.shape.forms(&[Material::Numbers]) {
            let corner = self.draw_value(0, 1, true) as usize;
            return Some(cells.line(corner * last_row, corner * last_column));
        }
        let on_wall = |(row, column): (usize, usize)| {
            under.is_some_and(|(id, grid)| {
                let cell = frame[id].values().get(row * (last_column + 1) + column);
                cell.is_some_and(|cell| grid.wall.contains(*cell))
            })
        };
        let at_start = first && !self.attempt.loose && self.shape.forms(&[Material::Grid]);
        let mut place = (0, 0);
        for _ in 0..if at_start { 0 } else { 16 } {
            place.0 = self.dice.below(last_row + 1);
            place.1 = self.dice.below(last_column + 1);
            if !(careful && on_wall(place)) {
                break;
            }
        }
        Some(cells.line(place.0, place.1))
    }

    /// The open cells of a shaped board, in random order.
    fn board_cells(
        &mut self,
        table: &Table,
        cells: &CellRules,
        extent: Extent,
        frame: &mut Frame,
    ) -> Option<Vec<i64>> {
        let open = self.mask(extent);
        let count = self.recount(table, open.iter().filter(|open| **open).count(), frame)?;
        let mut order = self.dice.order(extent.cells());
        order.sort_by_key(|index| !open[*index]);
        let lines = order.get(..count)?.iter().flat_map(|index| {
            let [_, row, column] = extent.place(*index);
            cells.line(row, column)
        });
        Some(lines.collect())
    }
}
