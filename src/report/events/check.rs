//! The events of a check.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::app::{self, Detail, Explained, Judged};
use crate::report::case::Culprit;
use crate::report::style::{self, DIM, NOTE, indented, paint};
use crate::report::{finding, run};
use crate::verdict::Verdict;

pub fn judged(judged: &Judged, detail: Detail, skips: &mut BTreeMap<String, usize>) -> Vec<String> {
    let Judged { run, problem, .. } = judged;
    let below = match detail {
        Detail::Counted => {
            let reason = run.message.clone().unwrap_or_default();
            *skips.entry(reason).or_default() += 1;
            return Vec::new();
        }
        Detail::Headline => Vec::new(),
        Detail::Reason => run::reason(run, style::columns()),
        Detail::Full => run::details(run, problem.as_ref(), style::columns()),
    };
    let mut headline = run::headline(run);
    if judged.form.reference {
        headline += &format!("  {}", paint(NOTE, &t!("check.reference")));
    }
    [vec![headline], below].concat()
}

pub fn explained(explained: &Explained, columns: usize) -> Vec<String> {
    let run = &explained.judged.run;
    let (Some(found), Some(problem)) = (&explained.finding, &explained.judged.problem) else {
        return Vec::new();
    };
    let (mut lines, columns) = (Vec::new(), columns - 2);
    if explained.is_smaller {
        lines.extend([String::new(), paint(DIM, &t!("check.looked-for-smaller"))]);
        let culprit = Culprit::of(run);
        lines.extend(finding::counterexample(problem, found, culprit, columns));
    } else if app::is_too_big(run) {
        lines.extend([String::new(), paint(DIM, &t!("check.none-smaller"))]);
    }
    lines.extend(finding::diagnosis(found, columns));
    indented(lines).collect()
}

pub fn skips(skips: &BTreeMap<String, usize>) -> impl Iterator<Item = String> {
    let mut skips = Vec::from_iter(skips);
    skips.sort_by_key(|(_, count)| Reverse(**count));
    skips.into_iter().map(|(reason, count)| {
        let reason = reason.lines().next().unwrap_or_default();
        let said = t!("check.skipped", count = count, reason = reason);
        format!("{} {}", style::badge(Verdict::Skip), paint(DIM, &said))
    })
}
