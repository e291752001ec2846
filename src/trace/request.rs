//! What a replay is asked to show.

use std::path::Path;

use crate::error::Result;
use crate::judge::Bench;
use crate::problem::{CleanCase, CleanText};
use crate::text;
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

/// A valid input as a case with no answer, named after `path`.
pub fn given_case(bench: &Bench, path: &Path, input: &str) -> Result<CleanCase> {
    let input = bench.problem.clean_input(input)?;
    if let Some(objection) = bench.validator().objection(&input)? {
        return Err(objection);
    }
    Ok(CleanCase {
        name: text::file_name(path),
        path: path.to_owned(),
        input: CleanText::new(input),
        input_as_saved: None,
        expected: CleanText::new(String::new()),
    })
}
