//! A run as text: one calm line for a pass, and the first failing case for a failure.

use std::collections::BTreeMap;

use super::case::{self, Culprit};
use super::style::{self, BOLD, DIM, badge, indented, paint, wrapped};
use crate::judge::Run;
use crate::problem::Problem;
use crate::text;
use crate::verdict::Verdict;

const COMPILER_LINES: usize = 30;

pub fn headline(run: &Run) -> String {
    let failed = run
        .cases
        .iter()
        .filter(|case| case.verdict.is_failure())
        .count();
    let mut facts = Vec::new();
    if run.verdict == Verdict::Ac {
        facts.extend([
            t!("report.cases", count = run.total),
            style::time(run.slowest()),
            style::memory(run.peak_memory_kib()),
        ]);
        facts.extend(run.message.clone());
    } else if failed > 0 {
        facts.push(t!("report.failed", failed = failed, count = run.total));
        facts.extend(
            (run.cases.len() < run.total)
                .then(|| t!("report.not-run", count = run.total - run.cases.len())),
        );
    }
    facts.extend(run.examples_only.then(|| t!("report.examples-only")));
    let problem = run
        .problem
        .as_ref()
        .filter(|_| !run.examples_only)
        .map(|id| paint(BOLD, id));
    let facts = (!facts.is_empty()).then(|| paint(DIM, &facts.join(", ")));
    let parts: Vec<String> = problem
        .into_iter()
        .chain([text::visible(&text::shown_path(&run.solution))])
        .chain(facts)
        .collect();
    format!("{} {}", badge(run.verdict), parts.join("  "))
}

/// Why a run did not pass, in a line or two.
pub fn reason(run: &Run, columns: usize) -> Vec<String> {
    let said = match (run.first_failure(), &run.message) {
        (Some(case), _) => t!(
            "report.case",
            name = case.name,
            message = case.message.as_deref().unwrap_or_default()
        ),
        (None, Some(message)) if run.verdict == Verdict::Ce => {
            let first = message
                .lines()
                .find(|line| line.to_lowercase().contains("error"));
            text::clip(
                first.or(message.lines().next()).unwrap_or_default(),
                columns * 2,
            )
        }
        (None, message) => message.clone().unwrap_or_default(),
    };
    indented(wrapped(&said, columns - 2)).collect()
}

/// Everything below the headline of a run that did not pass.
pub fn details(run: &Run, problem: Option<&Problem>, columns: usize) -> Vec<String> {
    if run.verdict == Verdict::Ce {
        let message = run.message.as_deref().unwrap_or_default();
        let mut lines: Vec<String> = text::visible_lines(message.trim_end())
            .map(|line| text::clip(&line, columns * 4))
            .collect();
        if lines.len() > COMPILER_LINES {
            let note = t!(
                "report.lines-left-out",
                count = lines.len() - COMPILER_LINES
            );
            lines.splice(COMPILER_LINES.., [paint(DIM, &note)]);
        }
        return indented(lines).collect();
    }
    let mut lines = reason(run, columns);
    if let Some((problem, failure)) = problem.zip(run.first_failure()) {
        let below = case::failure(problem, failure, Culprit::of(run), columns - 2);
        lines.extend(indented(below));
    }
    lines
}

/// `12 solutions: 9 AC, 1 WA, 2 SKIP`.
pub fn summary(verdicts: &BTreeMap<Verdict, usize>) -> String {
    let counts: Vec<String> = verdicts
        .iter()
        .map(|(verdict, count)| format!("{count} {verdict}"))
        .collect();
    paint(
        BOLD,
        &t!(
            "report.summary",
            count = verdicts.values().sum::<usize>(),
            verdicts = counts.join(", ")
        ),
    )
}
