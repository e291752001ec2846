//! A failing case: its input, what was expected, and what happened instead.

use std::path::Path;

use super::style::{BAD, BOLD, DIM, NOTE, indented, paint, painted};
use super::{diff, figure};
use crate::compare::{Difference, Excerpt};
use crate::input::Figure;
use crate::judge::{CaseResult, Evidence, Run};
use crate::problem::Problem;
use crate::text;
use crate::verdict::Verdict;

const INPUT_LINES: usize = 24;
/// For a text that is too long to show whole.
const HEAD_LINES: usize = 8;
const STDERR_LINES: usize = 16;

/// The solution that failed, for showing the line of a crash.
#[derive(Clone, Copy)]
pub struct Culprit<'a> {
    pub path: &'a Path,
    pub source: &'a str,
}

impl<'a> Culprit<'a> {
    pub(super) fn of(run: &'a Run) -> Self {
        Self {
            path: &run.solution,
            source: run.source.as_deref().unwrap_or_default(),
        }
    }
}

pub fn failure(
    problem: &Problem,
    result: &CaseResult,
    culprit: Culprit,
    columns: usize,
) -> Vec<String> {
    let Some(evidence) = &result.evidence else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    if let Some(number) = evidence.line {
        let place = format!("{}:{number}", text::shown_path(culprit.path));
        let code = text::visible_lines(culprit.source).nth(number.saturating_sub(1));
        let code = text::clip(code.unwrap_or_default().trim(), columns.saturating_sub(12));
        let gutter = paint(DIM, &format!("{number} │"));
        lines.push(paint(BOLD, &place));
        lines.push(format!("  {gutter} {}", paint(BAD, &code)));
    }
    if let Some(hint) = &evidence.hint {
        lines.extend(painted(NOTE, &t!("report.hint", hint = hint), columns));
    }
    if let Some(note) = &result.note {
        lines.extend(painted(NOTE, &t!("report.note", note = note), columns));
    }
    lines.push(String::new());
    lines.extend(input(problem, &evidence.input, columns));
    lines.push(String::new());
    match &evidence.difference {
        Some(difference) => lines.extend(answers(problem, evidence, difference, columns)),
        None => {
            let label = if problem.has_checker() {
                t!("report.one-right-answer")
            } else {
                t!("report.expected")
            };
            lines.extend(block(&label, &evidence.expected, columns));
            if evidence.actual.bytes > 0
                || result.verdict == Verdict::Wa && problem.signature.is_none()
            {
                lines.extend(block(&t!("report.yours"), &evidence.actual, columns));
            }
        }
    }
    if evidence.prints.bytes > 0 {
        lines.push(String::new());
        lines.extend(block(&t!("report.prints"), &evidence.prints, columns));
    }
    if !evidence.stderr.trim().is_empty() {
        lines.extend([String::new(), paint(BOLD, &t!("report.stderr"))]);
        lines.extend(indented(head_and_tail(
            &evidence.stderr,
            STDERR_LINES,
            columns - 2,
        )));
    }
    lines
}

/// An input as it is written, and drawn if it is small enough.
pub fn input(problem: &Problem, input: &Excerpt, columns: usize) -> Vec<String> {
    let written = block(&t!("report.input"), &named(problem, input), columns);
    let figures = figures(problem, input);
    let drawn = figures.iter().take(3).map(|one| figure::draw(one, columns));
    figure::beside([written].into_iter().chain(drawn), columns)
}

/// A function's arguments, each after its name.
pub(super) fn named(problem: &Problem, input: &Excerpt) -> Excerpt {
    let mut named = input.clone();
    let params = problem.signature.iter().flat_map(|it| &it.params);
    for (line, param) in named.lines.iter_mut().zip(params) {
        *line = format!("{} = {line}", param.name);
    }
    named
}

pub(super) fn figures(problem: &Problem, input: &Excerpt) -> Vec<Figure> {
    let small = input
        .whole()
        .filter(|whole| crate::stress::is_readable(whole));
    let drawn = (problem.description.as_ref().zip(small)).and_then(|(description, input)| {
        Some(description.figures(&description.read(&input).ok()?))
    });
    drawn.unwrap_or_default()
}

/// Answers that are words or boards as such, and any others as a diff.
fn answers(
    problem: &Problem,
    evidence: &Evidence,
    difference: &Difference,
    columns: usize,
) -> Vec<String> {
    let drawn = figures(problem, &evidence.input);
    (evidence.expected.whole().zip(evidence.actual.whole()))
        .and_then(|(expected, actual)| figure::compared(&expected, &actual, &drawn, columns))
        .unwrap_or_else(|| diff::diff(difference, columns))
}

fn block(label: &str, excerpt: &Excerpt, columns: usize) -> Vec<String> {
    let is_short = !excerpt.cut_end && excerpt.lines.len() <= INPUT_LINES;
    let most = if is_short { INPUT_LINES } else { HEAD_LINES };
    // A small input is shown whole even if its lines are long; the terminal wraps them.
    let room = if excerpt.bytes <= 600 {
        usize::MAX
    } else {
        columns - 2
    };
    let mut lines = vec![paint(BOLD, label)];
    let shown = excerpt.lines.iter().take(most);
    let shown = shown.map(|line| text::visible(line.trim_end_matches('\r')));
    lines.extend(shown.map(|line| format!("  {}", text::clip(&line, room))));
    if !is_short {
        let more = t!("report.more", bytes = text::grouped(excerpt.bytes));
        lines.push(paint(DIM, &format!("  {more}")));
    } else if excerpt.bytes == 0 {
        lines.push(paint(DIM, &format!("  {}", t!("report.empty"))));
    }
    lines
}

/// At most `most` lines of a text: its start, and its end, where a crash is.
pub fn head_and_tail(text: &str, most: usize, columns: usize) -> Vec<String> {
    shortened(text, columns * 3, most + 1, (most / 2, most / 2))
}

/// Lines of at most `columns`. Of more than `most`, only so many at the start and the end stay.
pub(super) fn shortened(
    text: &str,
    columns: usize,
    most: usize,
    (head, tail): (usize, usize),
) -> Vec<String> {
    let lines = text::visible_lines(text.trim_end());
    let mut lines = Vec::from_iter(lines.map(|line| text::clip(&line, columns)));
    if lines.len() > most {
        let note = t!("report.lines-left-out", count = lines.len() - head - tail);
        lines.splice(head..lines.len() - tail, [paint(DIM, &note)]);
    }
    lines
}
