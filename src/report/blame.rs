//! The lines at fault, in their surroundings, and the edit for a learner who asks for it.

use similar::{ChangeTag, TextDiff};

use super::case::Culprit;
use super::style::{self, BAD, BOLD, DIM, GOOD, NOTE, indented, paint, painted, wrapped};
use crate::text;
use crate::why::{Blame, Fix, Heat, Reason, Suspect};

pub fn lines(blame: &Blame, culprit: Culprit, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(heat) = blame.heat.as_ref().filter(|it| it.steps.len() > 1) {
        lines.extend([
            String::new(),
            paint(BOLD, &t!("why.heat", line = heat.line)),
        ]);
        lines.extend(indented(counts(heat)));
    }
    if !blame.lines.is_empty() {
        let heading = match (&blame.fix, blame.lines.len()) {
            (Some(_), count) => t!("why.at-fault", count = count),
            (None, count) => t!("why.likely", count = count),
        };
        lines.extend([String::new(), paint(NOTE.bold(), &heading)]);
    }
    for (index, suspect) in blame.lines.iter().enumerate() {
        let reach = if index == 0 { 2 } else { 0 };
        lines.extend(indented(surroundings(suspect, reach, culprit, columns - 2)));
    }
    if let Some(fix) = &blame.fix {
        lines.extend(indented(painted(DIM, &fix.evidence(), columns - 2)));
        if let Some((line, fault)) = blame.undefined.as_ref().and_then(|it| Some((it.line?, it))) {
            let cause = fault.hint.as_ref().unwrap_or(&fault.message);
            lines.extend(indented(wrapped(
                &t!("why.also-undefined", line = line, cause = cause),
                columns - 2,
            )));
        }
    }
    lines
}

/// Why there is no checked line, for a learner who asked for one.
pub fn shortfall(blame: &Blame, columns: usize) -> Vec<String> {
    let count = text::grouped(blame.tried);
    let is_unrefuted = |it: &Suspect| matches!(it.reason, Reason::Unrefuted(..));
    let said = match (blame.is_editable, blame.out_of_time) {
        _ if blame.fix.is_some() => return Vec::new(),
        (_, false) if blame.lines.iter().any(is_unrefuted) => return Vec::new(),
        (_, true) => t!("why.out-of-time", count = count),
        (true, false) => t!("why.no-edit", count = count),
        (false, false) => t!("why.not-editable"),
    };
    [vec![String::new()], painted(DIM, &said, columns)].concat()
}

fn counts(heat: &Heat) -> Vec<String> {
    let mut rows = vec![vec![t!("stress.size"), t!("why.runs")]];
    for &(size, count, has_stopped) in &heat.steps {
        let at_least = if has_stopped { "> " } else { "" };
        rows.push(vec![
            text::grouped(size),
            format!("{at_least}{}", text::grouped(count)),
        ]);
    }
    style::table(&rows, &[DIM, BOLD])
}

/// A line with `reach` others at each side, and the reason below them.
fn surroundings(suspect: &Suspect, reach: usize, culprit: Culprit, columns: usize) -> Vec<String> {
    let numbered = (1..).zip(
        culprit
            .source
            .lines()
            .map(|line| line.replace('\t', "    ")),
    );
    let shown =
        Vec::from_iter(numbered.filter(|(number, _)| suspect.line.abs_diff(*number) <= reach));
    let filled = shown.iter().filter(|(_, line)| !line.trim().is_empty());
    let margin = filled
        .map(|(_, line)| line.len() - line.trim_start_matches(' ').len())
        .min();
    let digits = (suspect.line + reach).to_string().len();
    let mut lines = vec![paint(
        BOLD,
        &format!("{}:{}", text::shown_path(culprit.path), suspect.line),
    )];
    for (number, line) in &shown {
        let code = text::visible(
            line.get(margin.unwrap_or(0)..)
                .unwrap_or_default()
                .trim_end(),
        );
        let code = text::clip(&code, columns.saturating_sub(digits + 5));
        lines.push(match *number == suspect.line {
            true => paint(BAD, format!("> {number:>digits$} │ {code}").trim_end()),
            false => paint(DIM, format!("  {number:>digits$} │ {code}").trim_end()),
        });
    }
    lines.extend(painted(NOTE, &suspect.reason.said(), columns));
    lines
}

/// The edit, as a unified diff.
pub fn fix(fix: &Fix, culprit: Culprit) -> Vec<String> {
    let mut lines = vec![String::new(), paint(BOLD, &t!("why.fix"))];
    let diff = TextDiff::from_lines(culprit.source, &fix.source);
    for hunk in diff.unified_diff().context_radius(1).iter_hunks() {
        lines.push(paint(DIM, &format!("  {}", hunk.header())));
        for change in hunk.iter_changes() {
            let style = match change.tag() {
                ChangeTag::Delete => BAD,
                ChangeTag::Insert => GOOD,
                ChangeTag::Equal => DIM,
            };
            let code = change.value().trim_end().replace('\t', "    ");
            lines.push(paint(style, format!("  {}{code}", change.tag()).trim_end()));
        }
    }
    lines
}
