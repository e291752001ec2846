//! A failing case: its input, what was expected, and what happened instead.

use std::path::Path;

use super::style::{BAD, BOLD, DIM, NOTE, indented, paint, wrapped};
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
        lines.push(paint(
            BOLD,
            &format!("{}:{number}", text::shown_path(culprit.path)),
        ));
        let code = text::visible_lines(culprit.source)
            .nth(number.saturating_sub(1))
            .unwrap_or_default();
        lines.push(format!(
            "  {} {}",
            paint(DIM, &format!("{number} │")),
            paint(BAD, &text::clip(code.trim(), columns.saturating_sub(12)))
        ));
    }
    if let Some(hint) = &evidence.hint {
        lines.extend(
            wrapped(&t!("report.hint", hint = hint), columns)
                .iter()
                .map(|line| paint(NOTE, line)),
        );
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
    let mut named = input.clone();
    for (line, param) in named.lines.iter_mut().zip(
        problem
            .signature
            .iter()
            .flat_map(|signature| &signature.params),
    ) {
        *line = format!("{} = {line}", param.name);
    }
    let written = block(&t!("report.input"), &named, columns);
    let figures = figures(problem, input);
    let drawn = figures.iter().take(3).map(|one| figure::draw(one, columns));
    figure::beside([written].into_iter().chain(drawn), columns)
}

fn figures(problem: &Problem, input: &Excerpt) -> Vec<Figure> {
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
    let shown = excerpt
        .lines
        .iter()
        .take(if is_short { INPUT_LINES } else { HEAD_LINES });
    // A small input is shown whole even if its lines are long; the terminal wraps them.
    let room = if excerpt.bytes <= 600 {
        usize::MAX
    } else {
        columns - 2
    };
    let mut lines = vec![paint(BOLD, label)];
    lines.extend(shown.map(|line| {
        format!(
            "  {}",
            text::clip(&text::visible(line.trim_end_matches('\r')), room)
        )
    }));
    if !is_short {
        lines.push(paint(
            DIM,
            &format!(
                "  {}",
                t!("report.more", bytes = text::grouped(excerpt.bytes))
            ),
        ));
    } else if excerpt.bytes == 0 {
        lines.push(paint(DIM, &format!("  {}", t!("report.empty"))));
    }
    lines
}

/// At most `most` lines of a text: its start, and its end, where a crash is.
pub fn head_and_tail(text: &str, most: usize, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = text::visible_lines(text.trim_end())
        .map(|line| text::clip(&line, columns * 3))
        .collect();
    if lines.len() > most + 1 {
        let note = paint(
            DIM,
            &t!("report.lines-left-out", count = lines.len() - most),
        );
        lines.splice(most / 2..lines.len() - most / 2, [note]);
    }
    lines
}
