//! The screens of the practice loop: a statement, hints, and the list with progress.

use super::markdown;
use super::style::{self, BAD, BOLD, DIM, GOOD, NOTE, indented, paint, wrapped};
use crate::error::Result;
use crate::messages::Localized;
use crate::practice::{Progress, Record};
use crate::problem::Problem;
use crate::text;

pub use crate::practice::topics::topic_name;

/// The statement; for a problem that has none, its title and examples.
pub fn statement(problem: &Problem, columns: usize) -> Result<Vec<String>> {
    let mut lines = markdown::render(problem.statement()?.get(), columns);
    if lines.is_empty() {
        lines.push(paint(BOLD, problem.name()));
        for (_, case) in problem.examples() {
            let case = problem.clean(case)?;
            for (label, side) in [
                (t!("report.input"), &case.input),
                (t!("report.expected"), &case.expected),
            ] {
                lines.extend([String::new(), paint(BOLD, &label)]);
                lines.extend(indented(super::case::head_and_tail(
                    &side.text()?,
                    20,
                    columns,
                )));
            }
        }
    }
    let limits = t!(
        "practice.limits",
        seconds = problem.time_limit.as_secs_f32(),
        mib = problem.memory_limit_mib
    );
    lines.extend([String::new(), paint(DIM, &limits)]);
    Ok(lines)
}

/// The first `count` hints, the newest standing out.
pub fn hints(hints: &[Localized], count: usize, columns: usize) -> Vec<String> {
    let given = Vec::from_iter(hints.iter().take(count).map(|hint| hint.get().to_owned()));
    numbered_hints(&given, hints.len(), columns)
}

pub(super) fn numbered_hints(given: &[String], total: usize, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, hint) in (1..).zip(given) {
        let style = if number == given.len() {
            NOTE.bold()
        } else {
            DIM
        };
        let heading = t!("practice.hint-number", number = number, count = total);
        lines.push(paint(style, &heading));
        lines.extend(indented(markdown::render(hint, columns - 2)));
    }
    lines
}

fn mark(record: &Record, now: u64) -> String {
    match record {
        _ if record.is_due(now) => paint(NOTE, "↻"),
        _ if record.is_solved() => paint(GOOD, "✓"),
        _ if record.attempts > 0 => paint(BAD, "✗"),
        _ => paint(DIM, "·"),
    }
}

/// The problems in their order, under a heading for each topic unless topics are hidden.
pub fn list(problems: &[Problem], progress: &Progress, show_topics: bool, now: u64) -> Vec<String> {
    let row = |problem: &Problem| {
        let level = problem
            .level
            .map(|level| t!("practice.level", level = level))
            .unwrap_or_default();
        vec![
            problem.id.clone(),
            text::clip(problem.title.get(), 32),
            level,
            problem.aliases.join(" "),
        ]
    };
    let rows = style::table(
        &problems.iter().map(row).collect::<Vec<_>>(),
        &[BOLD, anstyle::Style::new(), DIM, DIM],
    );
    let topic_of = |problem: &Problem| problem.topic.clone().filter(|_| show_topics);
    let mut topics: Vec<Option<String>> = Vec::new();
    for topic in problems.iter().map(topic_of) {
        topics.extend((!topics.contains(&topic)).then_some(topic));
    }
    let mut lines = Vec::new();
    for topic in topics {
        let members: Vec<_> = problems
            .iter()
            .zip(&rows)
            .filter(|(problem, _)| topic_of(problem) == topic)
            .collect();
        let solved = members
            .iter()
            .filter(|(problem, _)| progress.record(&problem.id).is_solved())
            .count();
        let name = topic.as_deref().map_or_else(
            || {
                if show_topics {
                    t!("topic.none")
                } else {
                    t!("topic.hidden")
                }
            },
            topic_name,
        );
        lines.push(format!(
            "{}  {}",
            paint(BOLD, &name),
            paint(DIM, &format!("{solved}/{}", members.len()))
        ));
        lines.extend(
            members.iter().map(|(problem, row)| {
                format!("  {} {row}", mark(&progress.record(&problem.id), now))
            }),
        );
    }
    lines
}

/// The total, the mistakes that recur, and what is due.
pub fn standing(
    problems: &[Problem],
    progress: &Progress,
    now: u64,
    columns: usize,
) -> Vec<String> {
    let ids = |wanted: &dyn Fn(&Record) -> bool| -> Vec<&str> {
        problems
            .iter()
            .map(|problem| problem.id.as_str())
            .filter(|id| wanted(&progress.record(id)))
            .collect()
    };
    let total = t!(
        "practice.total",
        solved = ids(&Record::is_solved).len(),
        count = problems.len()
    );
    let mut lines = vec![
        String::new(),
        format!(
            "{}  {}",
            paint(BOLD, &total),
            paint(DIM, &t!("practice.legend"))
        ),
    ];
    let recurring = progress.recurring();
    lines.extend((!recurring.is_empty()).then(|| paint(NOTE.bold(), &t!("practice.recurring"))));
    for (name, habit) in recurring.iter().take(5) {
        lines.extend(indented(wrapped(
            &format!("{}× {name}: {}", habit.count, habit.explanation().get()),
            columns - 2,
        )));
    }
    let due = ids(&|record| record.is_due(now));
    if let Some(first) = due.first() {
        lines.extend(
            wrapped(&t!("practice.due", ids = due.join(", ")), columns)
                .iter()
                .map(|line| paint(NOTE, line)),
        );
        lines.push(style::next_step(
            &t!("practice.solve-again"),
            &["start", first, "--again"],
        ));
    }
    lines
}

/// `1:05:09`.
pub fn clock(seconds: u64) -> String {
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}
