//! The end of a hunt.

use crate::app::{Blamed, Hunted};
use crate::report::case::{Culprit, head_and_tail};
use crate::report::style::{BOLD, DIM, NOTE, badge, indented, paint, painted};
use crate::report::{blame, finding};
use crate::text;
use crate::verdict::Verdict;

const ORIGINAL_LINES: usize = 24;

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
        let only_pairs = hunted
            .has_only_pairs
            .then(|| painted(NOTE, &t!("why.only-pairs"), columns));
        lines.extend(indented(only_pairs.unwrap_or_default()));
        lines.extend(indented(doubts(hunted, columns)));
        return lines;
    };
    let source = &hunted.source;
    let mut below = finding::counterexample(problem, found, Culprit { path, source }, columns);
    below.extend(finding::diagnosis(found, columns));
    if let Some(replay) = &hunted.replay {
        below.extend(finding::search_faults(replay, columns));
    }
    if let Some(Blamed { blame, shows_fix }) = &hunted.why {
        let culprit = Culprit { path, source };
        below.extend(blame::lines(blame, culprit, columns));
        below.extend(
            blame
                .fix
                .iter()
                .filter(|_| *shows_fix)
                .flat_map(|fix| blame::fix(fix, culprit)),
        );
        below.extend(blame::shortfall(blame, columns));
    }
    below.extend(doubts(hunted, columns));
    let tried = paint(DIM, &t!("stress.found-after", count = summary.tried));
    let headline = format!("{} {subject}  {tried}", badge(found.trial.result.verdict));
    [headline].into_iter().chain(indented(below)).collect()
}

/// That the inputs are kote's own guess, what that guess is, and what was dropped.
fn doubts(hunted: &Hunted, columns: usize) -> Vec<String> {
    let (doubt, mut lines) = (&hunted.doubt, Vec::new());
    if doubt.is_drafted {
        let said = match (&hunted.summary.finding, &doubt.draft) {
            (Some(_), Some(_)) => t!("stress.drafted-found"),
            (None, Some(_)) => t!("stress.drafted"),
            (_, None) => t!("stress.varied"),
        };
        lines.push(String::new());
        lines.extend(painted(NOTE, &said, columns));
        let draft = doubt
            .draft
            .iter()
            .flat_map(|draft| text::visible_lines(draft));
        lines.extend(indented(draft));
    }
    if let Some(original) = &doubt.original {
        lines.extend(painted(NOTE, &t!("stress.original"), columns));
        lines.extend(indented(head_and_tail(original, ORIGINAL_LINES, columns)));
    }
    if doubt.dropped > 0 {
        lines.extend(painted(
            DIM,
            &t!("stress.dropped", count = doubt.dropped),
            columns,
        ));
    }
    if doubt.dropped > hunted.summary.tried && hunted.summary.finding.is_none() {
        let said = Vec::from_iter(
            [t!("stress.mostly-dropped")]
                .into_iter()
                .chain(doubt.fault.clone()),
        );
        lines.extend(painted(NOTE, &said.join("\n"), columns));
    }
    lines
}
