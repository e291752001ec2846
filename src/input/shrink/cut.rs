//! A run of rows, columns, nodes or items to take out, and where that leaves the others.

use std::ops::Range;

use super::{Proposals, runs};
use crate::input::expr::Expr;
use crate::input::frame::{Frame, Id};
use crate::input::plan::{FieldKind, Plan, Table};

/// Up to this many runs, the rows and columns of a square are cut in every combination.
const MAX_PAIRED_RUNS: usize = 6;

pub struct Cut {
    pub size: Id,
    /// Counted from 0.
    pub run: Range<usize>,
    /// The columns that go from a square, where `run` is its rows.
    pub across: Range<usize>,
    /// Whether edges and clicks move to what is left, rather than go too.
    pub merge: bool,
}

impl Cut {
    pub fn all<'a>(
        plan: &Plan,
        size: Id,
        count: usize,
        length: usize,
        merge: bool,
    ) -> Proposals<'a, Self> {
        let measures = |axis: &&Expr| axis.mentions(size);
        let is_square = plan.kinds().any(|kind| match kind {
            FieldKind::Grid(grid) => {
                grid.matrix.is_none() && grid.axes.iter().filter(measures).count() > 1
            }
            _ => kind
                .table()
                .and_then(Table::cells)
                .is_some_and(|cells| cells.rows == cells.columns && cells.rows.mentions(size)),
        });
        let all = runs(count, length);
        let cut = move |run, across| Self {
            size,
            run,
            across,
            merge,
        };
        if !is_square {
            return Box::new(all.map(move |run| cut(run.clone(), run)));
        }
        let mirrored = move |run: &Range<usize>| count - run.end..count - run.start;
        let diagonals = all.clone().flat_map(move |run| {
            [run.clone(), mirrored(&run)].map(|across| cut(run.clone(), across))
        });
        if count.div_ceil(length) > MAX_PAIRED_RUNS {
            return Box::new(diagonals);
        }
        let with_each = move |run: Range<usize>| {
            runs(count, length).map(move |across| cut(run.clone(), across))
        };
        let pairs = all.flat_map(with_each);
        Box::new(diagonals.chain(pairs))
    }
}

/// Where a position is once `lost` has gone; one that went with it, to the place just before.
pub fn moved(position: usize, lost: &Range<usize>) -> usize {
    match position {
        _ if position >= lost.end => position - lost.len(),
        _ if position >= lost.start => lost.start.saturating_sub(1),
        _ => position,
    }
}

/// The part of a length that goes, so that it matches its expression again.
pub fn lost(
    run: &Range<usize>,
    length: &Expr,
    before: &Frame,
    after: &Frame,
) -> Option<Range<usize>> {
    let (old, new) = (length.size(before)?, length.size(after)?);
    let start = run.start.min(new);
    Some(start..start + old.checked_sub(new)?)
}
