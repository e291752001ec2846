//! The end of a hunt.

use crate::app::Hunted;
use crate::report::case::Culprit;
use crate::report::finding;
use crate::report::style::{BOLD, DIM, NOTE, badge, indented, paint};
use crate::text;
use crate::verdict::Verdict;

pub fn hunted(hunted: &Hunted, columns: usize) -> Vec<String> {
    let (summary, problem, path) = (&hunted.summary, &hunted.problem, &hunted.subject.file);
    let file = text::visible(&text::shown_path(path));
    let subject = format!("{}  {file}", paint(BOLD, &problem.id));
    let Some(found) = &summary.finding else {
        // Nothing was accepted: no input that was tried shows a fault.
        let heading = match summary.undecided {
            0 => paint(NOTE.bold(), &t!("stress.none-found")) + " ",
            _ => badge(Verdict::Skip),
        };
        let mut lines = vec![format!("{heading} {subject}")];
        lines.extend(indented(finding::nothing(summary, columns)));
        return lines;
    };
    let source = &hunted.source;
    let mut below = finding::counterexample(problem, found, Culprit { path, source }, columns);
    below.extend(finding::diagnosis(found, columns));
    if let Some(replay) = &hunted.replay {
        below.extend(finding::search_faults(replay, columns));
    }
    let tried = paint(DIM, &t!("stress.found-after", count = summary.tried));
    let headline = format!("{} {subject}  {tried}", badge(found.trial.result.verdict));
    [headline].into_iter().chain(indented(below)).collect()
}
