//! The geometry of a grid, and changing its cells within its rules.

use std::collections::VecDeque;

use super::expr::Expr;
use super::frame::{Frame, MAX_VALUES};
use super::plan::{CellRules, GridRules, Path, PathEnd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub layers: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Extent {
    pub fn of(axes: &[Expr], frame: &Frame) -> Option<Self> {
        let mut sizes = axes.iter().rev().map(|axis| axis.size(frame));
        let (columns, rows) = (sizes.next()??, sizes.next()??);
        let layers = sizes.next().unwrap_or(Some(1))?;
        let lines = layers.max(1).checked_mul(rows.max(1))?;
        lines.checked_mul(columns.max(1))?;
        Some(Self {
            layers,
            rows,
            columns,
        })
    }

    /// The board that the cells lie on, unless it is too large to lay out.
    pub fn under(cells: &CellRules, frame: &Frame) -> Option<Self> {
        let extent = Self::of(&[cells.rows.clone(), cells.columns.clone()], frame)?;
        (extent.cells() <= MAX_VALUES).then_some(extent)
    }

    pub fn cells(self) -> usize {
        self.layers * self.rows * self.columns
    }

    pub fn one_layer(self) -> Self {
        Self { layers: 1, ..self }
    }

    fn sizes(self) -> [usize; 3] {
        [self.layers, self.rows, self.columns]
    }

    /// Layer, row and column.
    pub fn place(self, index: usize) -> [usize; 3] {
        let line = index / self.columns;
        [line / self.rows, line % self.rows, index % self.columns]
    }

    pub fn index(self, [layer, row, column]: [usize; 3]) -> usize {
        (layer * self.rows + row) * self.columns + column
    }

    /// The cell at the written coordinates, if it is on the board.
    pub fn locate(self, coordinates: &[Expr], frame: &Frame) -> Option<usize> {
        let mut place = [0; 3];
        for (slot, coordinate) in place.iter_mut().rev().zip(coordinates.iter().rev()) {
            *slot = coordinate.size(frame)?;
        }
        let inside = place.iter().zip(self.sizes()).all(|(at, size)| *at < size);
        inside.then(|| self.index(place))
    }

    pub fn is_on_border(self, index: usize) -> bool {
        let [_, row, column] = self.place(index);
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }

    pub fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        let (place, sizes) = (self.place(index), self.sizes());
        let strides = [self.rows * self.columns, self.columns, 1];
        (0..3).flat_map(move |axis| {
            let before = (place[axis] > 0).then(|| index - strides[axis]);
            let after = (place[axis] + 1 < sizes[axis]).then(|| index + strides[axis]);
            before.into_iter().chain(after)
        })
    }
}

/// A grid's cells, with a running tally for each of its `count` rules.
pub struct RuledGrid<'a> {
    grid: &'a GridRules,
    frame: &'a Frame,
    pub extent: Extent,
    pub cells: Vec<i64>,
    pub quotas: Vec<Quota>,
    fixed: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Quota {
    pub found: i64,
    pub least: i64,
    pub most: i64,
}

impl Quota {
    pub fn is_met(&self) -> bool {
        (self.least..=self.most).contains(&self.found)
    }
}

impl<'a> RuledGrid<'a> {
    pub fn new(grid: &'a GridRules, frame: &'a Frame, cells: Vec<i64>) -> Option<Self> {
        let extent =
            Extent::of(&grid.axes, frame).filter(|extent| extent.cells() == cells.len())?;
        let quotas = grid.counts.iter().map(|count| {
            let (least, most) = count.range.bounds(frame)?;
            let counted = cells.iter().filter(|cell| count.cells.contains(**cell));
            let found = counted.count() as i64;
            Some(Quota { found, least, most })
        });
        let quotas = quotas.collect::<Option<_>>()?;
        Some(Self {
            grid,
            frame,
            extent,
            cells,
            quotas,
            fixed: Vec::new(),
        })
    }

    /// Writes the fixed cells; from then on they stay.
    pub fn fix(&mut self) -> Option<()> {
        if let Some(code) = self.grid.border {
            let extent = self.extent;
            let border = (0..extent.cells()).filter(|index| extent.is_on_border(*index));
            border.for_each(|index| self.set(index, code));
        }
        for (coordinates, code) in &self.grid.fixed {
            let index = self.extent.locate(coordinates, self.frame)?;
            self.set(index, *code);
            self.fixed.push(index);
        }
        Some(())
    }

    fn change(&self, rule: usize, index: usize, code: i64) -> i64 {
        let counted = &self.grid.counts[rule].cells;
        i64::from(counted.contains(code)) - i64::from(counted.contains(self.cells[index]))
    }

    fn set(&mut self, index: usize, code: i64) {
        for rule in 0..self.quotas.len() {
            self.quotas[rule].found += self.change(rule, index, code);
        }
        self.cells[index] = code;
    }

    fn may_set(&self, index: usize, code: i64) -> bool {
        let keeps = |(rule, quota): (usize, &Quota)| match self.change(rule, index, code) {
            1 => quota.found < quota.most,
            -1 => quota.found > quota.least,
            _ => true,
        };
        let is_wall = self.grid.border.is_some() && self.extent.is_on_border(index);
        !is_wall && !self.fixed.contains(&index) && self.quotas.iter().enumerate().all(keeps)
    }

    /// Changes a cell, unless that works against a rule.
    pub fn try_set(&mut self, index: usize, code: i64) -> bool {
        let allowed = index < self.cells.len() && self.may_set(index, code);
        if allowed {
            self.set(index, code);
        }
        allowed
    }

    /// Meets the `count` rules by changing cells in the given order, open ones first.
    pub fn meet_counts(&mut self, order: &[usize]) {
        let grid = self.grid;
        for (rule, count) in grid.counts.iter().enumerate() {
            let plain = [grid.open.nth(0), grid.wall.nth(0)].into_iter();
            let mut others = plain.chain(grid.alphabet.codes().take(64));
            let other = others.find(|code| !count.cells.contains(*code));
            let mut open = order.to_vec();
            open.retain(|index| grid.open.contains(self.cells[*index]));
            for &index in open.iter().chain(order) {
                let Quota { found, least, most } = self.quotas[rule];
                match (count.cells.contains(self.cells[index]), other) {
                    _ if (least..=most).contains(&found) => break,
                    (false, _) if found < least => self.try_set(index, count.cells.nth(0)),
                    (true, Some(other)) if found > most => self.try_set(index, other),
                    _ => false,
                };
            }
        }
    }

    fn find(&self, place: &PathEnd) -> Option<usize> {
        match place {
            PathEnd::At(coordinates) => self.extent.locate(coordinates, self.frame),
            PathEnd::Cell(code) => self.cells.iter().position(|cell| cell == code),
        }
    }

    /// The fewest cells that must be opened for the path to exist.
    pub fn obstacles(&self, path: &Path) -> Option<Vec<usize>> {
        let (start, goal) = (self.find(&path.ends[0])?, self.find(&path.ends[1])?);
        let blocks = |index: usize| index != goal && !path.through.contains(self.cells[index]);
        let mut came_from = vec![usize::MAX; self.cells.len()];
        came_from[start] = start;
        let mut queue = VecDeque::from([start]);
        while came_from[goal] == usize::MAX {
            let index = queue.pop_front()?;
            for next in self.extent.neighbours(index) {
                if came_from[next] != usize::MAX {
                    continue;
                }
                if !blocks(next) {
                    queue.push_front(next);
                } else if self.may_set(next, path.through.nth(0)) {
                    queue.push_back(next);
                } else {
                    continue;
                }
                came_from[next] = index;
            }
        }
        let route = std::iter::successors(Some(goal), |index| Some(came_from[*index]));
        let steps = route.take_while(|index| *index != start);
        Some(steps.filter(|index| blocks(*index)).collect())
    }

    pub fn open_paths(&mut self) -> Option<()> {
        for path in &self.grid.paths {
            for index in self.obstacles(path)? {
                self.try_set(index, path.through.nth(0));
            }
        }
        Some(())
    }
}
