//! What `new`, `import` and `case` made.

use std::path::PathBuf;

use super::style::{self, BOLD, DIM, GOOD, NOTE, indented, paint};
use crate::import::{AddedCase, AddedCollection, Draft};
use crate::text;
use crate::workspace::collection::ADDRESS;

/// How many lines of a new case's two texts are shown.
const PREVIEW_LINES: usize = 5;

pub fn problem(draft: &Draft, folders: &[PathBuf]) -> Vec<String> {
    let folders = Vec::from_iter(folders.iter().map(|folder| text::shown_path(folder)));
    let made = t!("import.made", folders = folders.join(", "));
    let mut lines = vec![paint(GOOD.bold(), &made)];

    let mut facts = Vec::new();
    if draft.cases() > 0 {
        facts.extend(Some(draft.settings.title.clone()).filter(|title| !title.is_empty()));
        facts.push(t!("import.cases", count = draft.cases()));
    }
    let function = draft.settings.function.as_ref().map(ToString::to_string);
    facts.push(function.unwrap_or_else(|| t!("import.standard-input")));
    let mut details = vec![text::visible(&facts.join(" · "))];
    let label = t!("import.note");
    let margin = text::width(&label) + 2;
    for note in &draft.notes {
        let mut start = format!("{}: ", paint(NOTE, &label));
        for line in style::wrapped(note, style::columns() - margin - 2) {
            details.push(std::mem::replace(&mut start, " ".repeat(margin)) + &line);
        }
    }
    lines.extend(indented(details));
    let has = |shelf: &str| draft.solutions.keys().any(|path| path.starts_with(shelf));
    lines.push(match draft.id.as_str() {
        id if draft.cases() == 0 => style::next_step(&t!("import.next-case"), &["case", id]),
        id if has("reference/") || has("mistakes/") => {
            style::next_step(&t!("import.next-verify"), &["verify", id])
        }
        id if has("") => style::next_step(&t!("import.next-check"), &["check", id]),
        id => style::next_step(
            &t!("import.next-solve"),
            &["check", "FILE", "--problem", id],
        ),
    });
    lines
}

pub(crate) fn collection(added: &AddedCollection) -> Vec<String> {
    let (count, path) = (
        text::grouped(added.problems.len() as u64),
        text::shown_path(&added.checkout),
    );
    let mut lines = vec![paint(
        GOOD.bold(),
        &t!("collection.added", count = count, path = path),
    )];
    let first = added.problems.iter().min().unwrap_or(&1000).to_string();
    let notes = [
        t!("collection.in-place"),
        t!("collection.credit", address = ADDRESS),
    ];
    lines.extend(indented(style::wrapped(
        &notes.join("\n"),
        style::columns() - 2,
    )));
    lines.push(style::next_step(
        &t!("import.next-check"),
        &["check", "FILE", "--problem", &first],
    ));
    lines
}

pub fn case(id: &str, added: &AddedCase) -> Vec<String> {
    let mut lines = vec![paint(GOOD.bold(), &t!("case.added", name = added.name))];
    for (path, contents) in added.paths.iter().zip(&added.texts) {
        let clipped =
            text::visible_lines(contents).map(|line| text::clip(&line, style::columns() - 4));
        let mut preview: Vec<String> = clipped.take(PREVIEW_LINES).collect();
        preview.extend(contents.lines().nth(PREVIEW_LINES).map(|_| paint(DIM, "…")));
        let heading = paint(BOLD, &text::shown_path(path));
        lines.extend(indented([heading].into_iter().chain(indented(preview))));
    }
    lines.push(style::next_step(
        &t!("case.next"),
        &["check", "FILE", "--problem", id, "--case", &added.name],
    ));
    lines
}
