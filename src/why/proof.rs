//! Whether to believe an edit: fresh inputs, and then every case in a fresh process.

use std::ops::ControlFlow;
use std::time::Duration;

use super::batch::{Batch, Leash};
use super::{Fix, Lab};
use crate::error::Result;
use crate::judge::parallel;
use crate::problem::CleanCase;
use crate::verdict::Verdict;

pub const FRESH_INPUTS: usize = 1000;
/// How many of them are tried before the edited source gets a build of its own.
const SCREENED: usize = 200;
/// How many are made at a time, since a wrong edit seldom needs them all.
const PORTION: usize = 200;
const ROOMY: Leash = Leash {
    visits: 200_000_000,
    time: Duration::from_millis(500),
};

pub enum Proof {
    Passed(Fix),
    /// With the case that it fails, if other edits can be tried on that.
    Refuted(Option<CleanCase>),
    OutOfTime,
}

/// The first of these cases that is failed, and can be held against an edit.
fn first_failed(
    lab: &Lab,
    cases: &[CleanCase],
    passes: impl Fn(&CleanCase) -> Result<bool> + Sync,
) -> Result<Option<CleanCase>> {
    let judge = |case: &CleanCase| {
        Ok((!passes(case)? && !lab.is_over() && lab.pool.stands_by(case)?).then(|| case.clone()))
    };
    let in_time = cases.iter().take_while(|_| !lab.is_over());
    let failed = parallel::in_order(
        lab.jobs(),
        lab.jobs() * 8,
        in_time,
        judge,
        |judged: Result<_>| {
            judged
                .transpose()
                .map_or(ControlFlow::Continue(()), ControlFlow::Break)
        },
    );
    failed.transpose()
}

/// `refuting` are the cases that earlier edits failed.
pub fn prove(
    lab: &Lab,
    source: String,
    (batch, number): (&Batch, usize),
    refuting: &[CleanCase],
) -> Result<Proof> {
    let unless_late = |proof| {
        if lab.is_over() {
            Proof::OutOfTime
        } else {
            proof
        }
    };
    let screened = [refuting.to_vec(), lab.pool.cases(0, SCREENED)?].concat();
    if let Some(case) = first_failed(lab, &screened, |case| {
        Ok(batch.run(lab, number, case, ROOMY)?.is_right)
    })? {
        return Ok(Proof::Refuted(Some(case)));
    }
    if std::env::var_os("KOTE_DEBUG").is_some() {
        eprintln!("DBG screened {:?}", lab.time_left());
    }
    let (bench, found) = (lab.inquiry.bench, &lab.inquiry.finding.trial.case);
    let Ok(program) = lab.variants.build(lab.inquiry.program, &source, false) else {
        return Ok(unless_late(Proof::Refuted(None)));
    };
    if std::env::var_os("KOTE_DEBUG").is_some() {
        eprintln!("DBG realbuilt {:?}", lab.time_left());
    }
    let mut fresh_inputs = 0;
    for start in (0..FRESH_INPUTS).step_by(PORTION) {
        let cases = lab.pool.cases(fresh_inputs, start + PORTION)?;
        let passes = |case: &CleanCase| {
            Ok(lab.variants.peek(&program, case, "", ROOMY.time)?.is_right
                || lab.variants.grade(&program, case).verdict == Verdict::Ac)
        };
        if let Some(case) = first_failed(lab, &cases, passes)? {
            return Ok(Proof::Refuted(Some(case)));
        }
        fresh_inputs += cases.len();
    }
    if std::env::var_os("KOTE_DEBUG").is_some() {
        eprintln!("DBG fresh {fresh_inputs} {:?}", lab.time_left());
    }
    // A program that the learner trusts answers in place of the reference that makes cases.
    let count = if bench.is_against() {
        bench.problem.cases.len()
    } else {
        bench.problem.case_names().count()
    };
    let judge = |index: usize| {
        let case = if index == 0 {
            found
        } else {
            bench.cases().at(index - 1)?
        };
        Ok((lab.variants.grade(&program, case).verdict != Verdict::Ac).then(|| case.clone()))
    };
    let in_time = (0..=count).take_while(|_| !lab.is_over());
    let failed = parallel::in_order(
        lab.jobs(),
        lab.jobs(),
        in_time,
        judge,
        |judged: Result<_>| {
            judged
                .transpose()
                .map_or(ControlFlow::Continue(()), ControlFlow::Break)
        },
    );
    Ok(unless_late(match failed.transpose()? {
        Some(case) => Proof::Refuted(Some(case)),
        None => Proof::Passed(Fix {
            source,
            cases: count,
            fresh_inputs,
        }),
    }))
}
