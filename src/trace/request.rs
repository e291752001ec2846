//! What a replay is asked to show.

use crate::problem::CleanCase;
use crate::workspace::Code;

/// What to replay. The default is kote's searches on the case that makes the best picture.
#[derive(Clone, Copy, Default)]
pub struct ReplayRequest<'a> {
    /// Without one, a stored case is chosen: one that the solution fails, if there is one.
    pub case: Option<&'a CleanCase>,
    /// The case was made from an input alone, so its expected answer means nothing.
    pub unanswered: bool,
    /// Counted from 0.
    pub set: Option<usize>,
    pub solution: Option<&'a Code>,
    /// DFS with a stack of its own instead of recursion.
    pub stack_dfs: bool,
}
