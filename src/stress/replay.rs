//! A look at the solution's own search, for a fault that has no name.

use super::{Finding, is_readable};
use crate::judge::Bench;
use crate::trace::{self, Recorded, Replay, ReplayRequest};
use crate::verdict::Verdict;
use crate::workspace::Code;

/// A replay in which the search does something plainly wrong. This is an extra: what stands in
/// its way is left for `show` to report.
pub fn watched(bench: &Bench, code: &Code, found: &Finding) -> Option<Replay> {
    let replay = faulty_search(bench, code, found)?.replay;
    (!replay.findings().is_empty()).then_some(replay)
}

/// As [`watched`], with the lines, and also for a fault in the order of the search.
pub fn faulty_search(bench: &Bench, code: &Code, found: &Finding) -> Option<Recorded> {
    let is_traced = bench.judge.language_of(code).is_some_and(trace::is_traced);
    let is_small_and_wrong =
        found.trial.result.verdict == Verdict::Wa && is_readable(&found.trial.input);
    if !is_traced || found.mistake.is_some() || !(is_small_and_wrong || found.is_one_of_size()) {
        return None;
    }
    let request = ReplayRequest {
        // What makes a search slow on a large case shows on a small one too.
        case: is_small_and_wrong.then_some(&found.trial.case),
        solution: Some(code),
        ..ReplayRequest::default()
    };
    let recorded = Recorded::without_answers(bench, request).ok()??;
    let is_faulty = !recorded.findings().is_empty() || recorded.faults().next().is_some();
    (is_faulty && !recorded.answer_changed).then_some(recorded)
}
