//! A failing case: its input, drawn, and the two answers.

use serde::Serialize;

use super::drawing::Drawing;
use crate::compare::Excerpt;
use crate::judge::CaseResult;
use crate::problem::Problem;
use crate::report::figure::Boards;
use crate::report::{case, diff};
use crate::text;

const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 600;
const MOST_DRAWINGS: usize = 6;

#[derive(Serialize)]
pub struct Failure {
    heading: String,
    /// With the names of a function's parameters.
    input: Passage,
    /// As a solution receives it, if it is small enough to be run again from the page.
    whole_input: Option<String>,
    drawings: Vec<Drawing>,
    /// Whether other answers than the expected one are right too.
    has_other_answers: bool,
    expected: Passage,
    actual: Passage,
    boards: Option<Boards>,
    /// The lines around the first difference, and whether more follow.
    difference: Option<(Vec<diff::Row>, bool)>,
    prints: Passage,
    stderr: String,
}

#[derive(Serialize)]
struct Passage {
    text: String,
    /// Says that this is only the start.
    more: Option<String>,
}

impl Passage {
    fn of(excerpt: &Excerpt) -> Self {
        let line =
            |line: &String| text::clip(&text::visible(line.trim_end_matches('\r')), MOST_COLUMNS);
        let is_long = |line: &String| line.len() > MOST_COLUMNS;
        let is_cut = excerpt.cut_end
            || excerpt.lines.len() > MOST_LINES
            || excerpt.lines.iter().any(is_long);
        Self {
            text: Vec::from_iter(excerpt.lines.iter().take(MOST_LINES).map(line)).join("\n"),
            more: is_cut.then(|| t!("report.more", bytes = text::grouped(excerpt.bytes))),
        }
    }
}

impl Failure {
    pub fn of(heading: String, problem: &Problem, result: &CaseResult) -> Option<Self> {
        let evidence = result.evidence.as_ref()?;
        let figures = case::figures(problem, &evidence.input);
        let answers = evidence.expected.whole().zip(evidence.actual.whole());
        Some(Self {
            heading,
            input: Passage::of(&case::named(problem, &evidence.input)),
            whole_input: evidence.input.whole(),
            drawings: figures
                .iter()
                .filter_map(Drawing::of)
                .take(MOST_DRAWINGS)
                .collect(),
            has_other_answers: problem.has_checker(),
            expected: Passage::of(&evidence.expected),
            actual: Passage::of(&evidence.actual),
            boards: (evidence.difference.as_ref().and(answers))
                .and_then(|(expected, actual)| Boards::of(&expected, &actual, &figures)),
            difference: evidence.difference.as_ref().map(diff::rows),
            prints: Passage::of(&evidence.prints),
            stderr: evidence.stderr.trim_end().to_owned(),
        })
    }
}
