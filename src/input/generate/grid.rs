//! Fills a grid: open cells and walls by the shape, then other cells, then what the rules ask.

use super::Maker;
use super::masks::farthest;
use super::shape::{InputShape, Material};
use crate::input::alphabet::Alphabet;
use crate::input::board::{Extent, Quota, RuledGrid};
use crate::input::frame::Frame;
use crate::input::plan::GridRules;

/// With more kinds of other cells than this, they are heights or colours rather than features.
const MAX_FEATURES: usize = 6;

impl Maker<'_> {
    pub(super) fn grid(&mut self, grid: &GridRules, frame: &Frame) -> Option<Vec<i64>> {
        if let Some(matrix) = grid.matrix {
            return self.matrix(grid, matrix, frame);
        }
        let extent = Extent::of(&grid.axes, frame)?;
        let codes = grid.alphabet.codes().take(1 << 10);
        let features = codes.filter(|code| !grid.is_plain(*code));
        let features: Vec<i64> = features.take(MAX_FEATURES + 1).collect();
        let is_thin = matches!(self.shape, InputShape::OneRow | InputShape::OneColumn);
        let is_random = !self.shape.forms(&[Material::Grid]) || (is_thin && self.small().is_some());

        let open = self.mask(extent);
        let cells = if features.len() > MAX_FEATURES && (is_random || is_thin) {
            self.terrain(&grid.alphabet, extent.cells())
        } else {
            open.iter()
                .map(|open| self.one_of(if *open { &grid.open } else { &grid.wall }))
                .collect()
        };
        let mut board = RuledGrid::new(grid, frame, cells)?;
        board.fix()?;
        if !is_random {
            self.place_ends(grid, &mut board, &open, frame);
        }
        if features.len() <= MAX_FEATURES && (is_random || self.shape == InputShape::Sparse) {
            for code in features {
                self.sprinkle(grid, &mut board, code, frame);
            }
        }
        if !board.quotas.iter().all(Quota::is_met) {
            board.meet_counts(&self.dice.order(extent.cells()));
        }
        board.open_paths()?;
        Some(board.cells)
    }

    fn one_of(&mut self, alphabet: &Alphabet) -> i64 {
        match alphabet.count() {
            1 => alphabet.nth(0),
            count => alphabet.nth(self.dice.below(count)),
        }
    }

    fn terrain(&mut self, alphabet: &Alphabet, cells: usize) -> Vec<i64> {
        let last = alphabet.count() as i64 - 1;
        (0..cells)
            .map(|_| alphabet.nth(self.draw_plain(0, last) as usize))
            .collect()
    }

    fn place_ends(
        &mut self,
        grid: &GridRules,
        board: &mut RuledGrid,
        open: &[bool],
        frame: &Frame,
    ) {
        let Some(last) = open.len().checked_sub(1) else {
            return;
        };
        let start = open.iter().position(|open| *open).unwrap_or(0);
        let goal = match self.shape {
            InputShape::Winding | InputShape::Spiral | InputShape::Maze => {
                farthest(open, board.extent, start)
            }
            _ => open.iter().rposition(|open| *open).unwrap_or(last),
        };
        let counts = grid.counts.iter();
        let mut required = counts
            .filter(|count| count.range.low.value(frame) > Some(0))
            .map(|count| count.cells.nth(0))
            .filter(|code| !grid.is_plain(*code) && !grid.ends.contains(&Some(*code)));
        let codes = grid.ends.map(|end| end.or_else(|| required.next()));
        for (index, code) in [start, goal].into_iter().zip(codes) {
            if let Some(code) = code.filter(|_| index == start || goal != start) {
                board.try_set(index, code);
            }
        }
    }

    /// Scatters none, a few or many cells of one kind.
    fn sprinkle(&mut self, grid: &GridRules, board: &mut RuledGrid, code: i64, frame: &Frame) {
        let cells = board.cells.len();
        let (small, dice) = (self.small(), &mut self.dice);
        let few = 1 + dice.below(3);
        let amount = match small {
            Some(_) => dice.pick([0, 1, few, few, cells / 6, cells / 3, cells / 2]),
            None if self.shape == InputShape::Sparse => few,
            None => dice.pick([few, few + cells / 1000, few + cells / 50, cells / 4]),
        };
        let counts = grid.counts.iter().filter(|rule| rule.cells.contains(code));
        let most = counts.filter_map(|rule| rule.range.high.size(frame)).min();
        let amount = match most {
            Some(most) if most < amount => dice.below(most + 1),
            _ => amount.max(usize::from(grid.ends[0] == Some(code) && dice.chance(80))),
        };
        for _ in 0..amount {
            board.try_set(dice.below(cells), code);
        }
    }
}
