//! Takes a cut out of everything that its size measures.

use std::iter::zip;
use std::ops::Range;

use super::cut::{Cut, lost, moved};
use super::rows;
use crate::input::board::{Extent, RuledGrid};
use crate::input::frame::{Data, Frame};
use crate::input::plan::{FieldKind, GridRules, Plan, WordRules};

impl Cut {
    pub fn apply(&self, plan: &Plan, frame: &mut Frame) -> Option<()> {
        let before = frame.to_vec();
        frame[self.size] = Data::Number(before[self.size].number()? - self.run.len() as i64);
        for (id, kind) in plan.kinds().enumerate() {
            frame[id] = match (kind, &before[id]) {
                (_, Data::Unknown) => continue,
                (FieldKind::Table(table), data) => {
                    rows::cut(self, plan, table, data.values(), &before, frame)?.into()
                }
                (FieldKind::Words(words), data) => {
                    self.words(words, data.words(), &before, frame)?.into()
                }
                (FieldKind::Grid(grid), data) => {
                    self.grid(grid, data.values(), &before, frame)?.into()
                }
                (FieldKind::Number { range, .. }, data) => match range.numbering() {
                    Some((size, first)) if size == self.size && !plan.is_size(id) => {
                        let position = (data.number()? - first) as usize;
                        let heir = rows::heir(self, plan, &before, position).unwrap_or(position);
                        let mut place = moved(heir, &self.run) as i64;
                        // Two named nodes may have to differ, so a merge tries another place.
                        if self.merge && self.run.contains(&position) {
                            place = (place + 1) % frame[size].number()?.max(1);
                        }
                        Data::Number(first + place)
                    }
                    _ => continue,
                },
            };
        }
        Some(())
    }

    fn words(
        &self,
        words: &WordRules,
        all: &[Vec<i64>],
        before: &Frame,
        after: &Frame,
    ) -> Option<Vec<Vec<i64>>> {
        let mut all = all.to_vec();
        if let Some(count) = &words.count {
            let rows = lost(&self.run, count, before, after)?;
            all.drain(rows.start * words.width()..rows.end * words.width());
        }
        let longest = words.length.high.size(after)?;
        for word in &mut all {
            let start = self.run.start.min(longest).min(word.len());
            word.drain(start..start + word.len().saturating_sub(longest));
        }
        Some(all)
    }

    fn grid(
        &self,
        grid: &GridRules,
        cells: &[i64],
        before: &Frame,
        after: &Frame,
    ) -> Option<Vec<i64>> {
        let old = Extent::of(&grid.axes, before)?;
        let mut gone = [0..0, 0..0, 0..0];
        for (axis, length) in (0..3).rev().zip(grid.axes.iter().rev()) {
            let run = if axis == 2 { &self.across } else { &self.run };
            gone[axis] = lost(run, length, before, after)?;
        }
        let goes = |index: &usize| zip(old.place(*index), &gone).any(|(at, run)| run.contains(&at));
        let kept = (0..cells.len())
            .filter(|index| !goes(index))
            .map(|index| cells[index]);
        let mut board = RuledGrid::new(grid, after, kept.collect())?;
        board.fix()?;

        // A required cell moves to the nearest place that is left; in a merge, so does any that is rare.
        for index in (0..cells.len()).filter(goes) {
            let code = cells[index];
            let mut counts = grid.counts.iter().zip(&board.quotas);
            let required = counts
                .any(|(count, quota)| quota.found < quota.least && count.cells.contains(code));
            let new = board.extent;
            let is_rare = || !grid.is_plain(code) && !board.cells.contains(&code);
            if required || (self.merge && grid.matrix.is_none() && is_rare()) {
                let place = old.place(index);
                let target = [0, 1, 2].map(|axis| moved(place[axis], &gone[axis]));
                let mut nearest: Vec<usize> = (0..new.cells()).collect();
                nearest.sort_by_cached_key(|index| {
                    let offsets = zip(new.place(*index), target).map(|(at, to)| at.abs_diff(to));
                    let distance: usize = offsets.sum();
                    (distance, !grid.open.contains(board.cells[*index]))
                });
                nearest
                    .into_iter()
                    .find(|index| board.cells[*index] != code && board.try_set(*index, code));
            }
        }
        board.open_paths()?;
        if self.merge && grid.matrix.is_some() {
            merge_nodes(grid, cells, old.rows, &gone[1], &mut board.cells);
        }
        Some(board.cells)
    }
}

/// Gives the edges of a matrix's lost nodes to a neighbour of each.
fn merge_nodes(grid: &GridRules, old: &[i64], nodes: usize, lost: &Range<usize>, new: &mut [i64]) {
    let none = grid.alphabet.nth(0);
    let heir = |node: usize| {
        let touches =
            |other: &usize| old[node * nodes + other] != none || old[other * nodes + node] != none;
        let mut kept = (0..nodes).filter(|other| !lost.contains(other));
        match lost.contains(&node) {
            true => kept.find(touches).map(|heir| moved(heir, lost)),
            false => Some(moved(node, lost)),
        }
    };
    let heirs: Vec<Option<usize>> = (0..nodes).map(heir).collect();
    for (index, code) in old.iter().enumerate().filter(|(_, code)| **code != none) {
        if let (Some(from), Some(to)) = (heirs[index / nodes], heirs[index % nodes])
            && from != to
        {
            new[from * (nodes - lost.len()) + to] = *code;
        }
    }
}
