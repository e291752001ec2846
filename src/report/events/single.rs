//! What `run` and `describe` say beside their results, which stay fit for a pipe.

use crate::app::{Described, RanOnce};
use crate::report::case::head_and_tail;
use crate::report::style::{
    BAD, BOLD, DIM, GOOD, NOTE, badge, indented, next_step, paint, painted, wrapped,
};
use crate::text;

const ASIDE_LINES: usize = 200;

pub fn after_run(ran: &RanOnce, columns: usize) -> Vec<String> {
    let mut lines = match ran.aside.trim().is_empty() {
        true => Vec::new(),
        false => head_and_tail(&ran.aside, ASIDE_LINES, columns),
    };
    let Some(fault) = &ran.fault else {
        return lines;
    };
    let mut said = wrapped(&fault.message, columns - 6);
    if let Some((first, verdict)) = said.first_mut().zip(fault.verdict) {
        *first = format!("{} {first}", badge(verdict));
    }
    let mut below = Vec::new();
    if let Some((number, code)) = &fault.line {
        below.push(paint(
            BOLD,
            &format!("{}:{number}", text::shown_path(&ran.file)),
        ));
        let code = text::clip(code, columns.saturating_sub(14));
        below.push(format!(
            "  {} {}",
            paint(DIM, &format!("{number} │")),
            paint(BAD, &code)
        ));
    }
    below.extend(
        fault
            .hint
            .iter()
            .flat_map(|hint| painted(NOTE, &t!("report.hint", hint = hint), columns - 2)),
    );
    lines.extend(said.into_iter().chain(indented(below)));
    lines
}

pub fn after_draft(described: &Described, columns: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    lines.extend(painted(NOTE, &t!("describe.check-it"), columns));
    lines.extend(
        described
            .has_own
            .then(|| painted(NOTE, &t!("describe.not-used"), columns))
            .into_iter()
            .flatten(),
    );
    lines.extend(
        described
            .saved
            .iter()
            .map(|path| paint(GOOD, &t!("stress.saved", path = text::shown_path(path)))),
    );
    lines.extend(
        described
            .savable
            .iter()
            .map(|id| next_step(&t!("describe.keep"), &["describe", id, "--save"])),
    );
    lines
}
