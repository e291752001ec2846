//! What `stress` found, as text.

use super::case::{self, Culprit};
use super::style::{self, BOLD, DIM, NOTE, indented, paint, painted, wrapped};
use crate::judge::CaseResult;
use crate::problem::Problem;
use crate::stress::{self, Clue, Doubt, Finding, HuntSummary, Shrunk, Step};
use crate::text;
use crate::trace::{Recorded, Replay};

/// The failing input, drawn, with the two answers.
pub fn counterexample(
    problem: &Problem,
    finding: &Finding,
    culprit: Culprit,
    columns: usize,
) -> Vec<String> {
    let (heading, result) = introduced(finding);
    [
        wrapped(&heading, columns),
        case::failure(problem, &result, culprit, columns),
    ]
    .concat()
}

/// What to say above the failing input, and the result to show below it.
pub(super) fn introduced(finding: &Finding) -> (String, CaseResult) {
    let result = &finding.trial.result;
    let message = result.message.as_deref().unwrap_or_default();
    let heading = match finding.shrunk {
        Shrunk::Fully => t!("stress.smallest", message = message),
        Shrunk::OutOfTime => t!("stress.smaller", message = message),
        Shrunk::No => t!("stress.failing", message = message),
    };
    let mut result = result.clone();
    // The usual advice on time is about speed, which is not what an endless loop lacks.
    if let (Some(Clue::Endless), Some(evidence)) = (finding.clue, &mut result.evidence) {
        evidence.hint = None;
    }
    (heading, result)
}

/// How much was tried in vain.
pub fn nothing(summary: &HuntSummary, columns: usize) -> Vec<String> {
    wrapped(&tried_in_vain(summary).join("\n"), columns)
}

pub(super) fn tried_in_vain(summary: &HuntSummary) -> Vec<String> {
    let (count, bytes) = (
        text::grouped(summary.tried as u64),
        text::grouped(summary.largest_bytes as u64),
    );
    let mut said = vec![match summary.cases {
        0 => t!("stress.nothing-generated", count = count, bytes = bytes),
        cases => t!(
            "stress.nothing",
            count = count,
            cases = cases,
            bytes = bytes
        ),
    }];
    said.extend(summary.out_of_time.then(|| t!("stress.out-of-time")));
    said.extend((summary.undecided > 0).then(|| t!("stress.undecided", count = summary.undecided)));
    said
}

pub(super) enum Doubted {
    Draft,
    Original,
    Dropped,
    MostlyDropped,
}

/// That the inputs are kote's own guess, and what was dropped; each with the text that it speaks of.
pub(super) fn doubts(
    doubt: &Doubt,
    summary: &HuntSummary,
) -> Vec<(Doubted, String, Option<String>)> {
    let mut said = Vec::new();
    if doubt.is_drafted {
        let how = match (&summary.finding, &doubt.draft) {
            (Some(_), Some(_)) => t!("stress.drafted-found"),
            (None, Some(_)) => t!("stress.drafted"),
            (_, None) => t!("stress.varied"),
        };
        said.push((Doubted::Draft, how, doubt.draft.clone()));
    }
    if doubt.original.is_some() {
        said.push((
            Doubted::Original,
            t!("stress.original"),
            doubt.original.clone(),
        ));
    }
    if doubt.dropped > 0 {
        said.push((
            Doubted::Dropped,
            t!("stress.dropped", count = doubt.dropped),
            None,
        ));
    }
    if doubt.dropped > summary.tried && summary.finding.is_none() {
        said.push((
            Doubted::MostlyDropped,
            t!("stress.mostly-dropped"),
            doubt.fault.clone(),
        ));
    }
    said
}

/// A clue, the mistake by name, and how the time grows; nothing if none is known.
pub fn diagnosis(finding: &Finding, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(found) = finding.clue {
        lines.push(String::new());
        let said = t!("stress.clue", clue = found.said());
        lines.extend(painted(NOTE, &said, columns));
    }
    if let Some(mistake) = &finding.mistake {
        let name = t!("stress.behaves-like", name = mistake.code.name);
        lines.extend([String::new(), paint(NOTE.bold(), &name)]);
        let why = mistake.explanation.get();
        lines.extend(indented(painted(NOTE, why, columns - 2)));
        let evidence = t!("stress.alike", count = finding.alike);
        lines.extend(indented(painted(DIM, &evidence, columns - 2)));
    }
    if finding.growth.len() > 1 {
        lines.extend([String::new(), paint(BOLD, &t!("stress.growth"))]);
        lines.extend(indented(style::table(
            &growth(&finding.growth, columns),
            &[DIM, DIM, BOLD, NOTE],
        )));
        lines.extend(
            steepness(&finding.growth)
                .iter()
                .flat_map(|said| painted(NOTE, said, columns)),
        );
    }
    lines
}

pub(super) fn steepness(steps: &[Step]) -> Option<String> {
    let (size, time) = stress::steepest(steps)?;
    let (size, time) = (format!("{size:.1}"), format!("{:.0}", time.floor()));
    Some(t!(
        "stress.clue",
        clue = t!("stress.steep", size = size, time = time)
    ))
}

/// What is plainly wrong in the solution's search.
pub fn search_faults(replay: &Replay, columns: usize) -> Vec<String> {
    recorded_faults(&replay.clone().into(), columns)
}

pub(super) fn recorded_faults(replay: &Recorded, columns: usize) -> Vec<String> {
    let heading = paint(BOLD, &t!("stress.watched", case = replay.case));
    let notes = indented(super::replay::remarks(replay, columns - 2));
    [String::new(), heading].into_iter().chain(notes).collect()
}

pub(super) fn growth(steps: &[Step], columns: usize) -> Vec<Vec<String>> {
    let widest = columns.saturating_sub(36).min(20) as f64;
    let longest = steps.iter().map(|step| step.cpu).max().unwrap_or_default();
    let heading = [
        t!("stress.size"),
        t!("stress.reference"),
        t!("report.yours"),
    ];
    let mut rows = vec![heading.to_vec()];
    for step in steps {
        let share = step.cpu.as_secs_f64() / longest.as_secs_f64().max(1e-6);
        let bar = "█".repeat((share * widest).round() as usize);
        let at_least = if step.stopped { "> " } else { "" };
        let yours = format!("{at_least}{}", style::time(step.cpu));
        let (size, reference) = (text::grouped(step.size), style::time(step.reference));
        rows.push(vec![size, reference, yours, bar]);
    }
    rows
}
