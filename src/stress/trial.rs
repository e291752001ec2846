//! The solution's run on one input. A pass may come from a warm runtime; a failure that is shown never does.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::budget::{Haste, Spending};
use super::naming::{self, Behaviour};
use super::trust::PATIENCE;
use super::{Hunt, Trial};
use crate::error::Result;
use crate::judge::CaseResult;
use crate::problem::CleanCase;
use crate::program::Glance;
use crate::verdict::Verdict;

/// How many passes and how many failures are kept for naming and clues.
const REMEMBERED: usize = 400;

impl Hunt<'_> {
    /// Nothing if the input is dropped, for want of an answer to trust.
    pub(super) fn trial(
        &self,
        input: String,
        limit: Duration,
        is_large: bool,
    ) -> Result<Option<Trial>> {
        let (cost, small) = (Spending::default(), (!is_large).then(|| input.clone()));
        let trial = self.compared(input, limit, is_large, &cost)?;
        self.spending.charge(cost.used());
        let own = trial
            .as_ref()
            .map_or(Duration::ZERO, |trial| trial.result.cpu);
        small
            .iter()
            .for_each(|input| self.pace.note(input, cost.used() + own));
        Ok(trial)
    }

    /// As `trial`, but a failure may be only what a warm run showed, if its verdict is `believed`.
    pub(super) fn glimpsed(
        &self,
        input: String,
        limit: Duration,
        believed: fn(Verdict) -> bool,
    ) -> Result<Option<Trial>> {
        if !self.program.is_warm() {
            return self.trial(input, limit, false);
        }
        let Some(answer) = self.trust.answer(&input, false, &self.spending)? else {
            return Ok(None);
        };
        let started = Instant::now();
        match self
            .bench
            .grader()
            .seeming(self.program, &answer.case, PATIENCE)?
        {
            Some(result) if result.verdict == Verdict::Ac => {
                self.conclude(input, answer.case, result).map(Some)
            }
            Some(result) if believed(result.verdict) => {
                let is_agreed = self.trust.agree_on(&answer, false, &self.spending)?;
                is_agreed
                    .then(|| self.conclude(input, answer.case, result))
                    .transpose()
            }
            None if self.haste.is_some() && started.elapsed() >= PATIENCE => Ok(None),
            _ => self.trial(input, limit, false),
        }
    }

    fn compared(
        &self,
        input: String,
        limit: Duration,
        is_large: bool,
        cost: &Spending,
    ) -> Result<Option<Trial>> {
        let Some(answer) = self.trust.answer(&input, is_large, cost)? else {
            return Ok(None);
        };
        let slowest = Duration::from_micros(self.slowest_pass.load(Ordering::Relaxed));
        let warm = match self.program.is_warm() {
            true => {
                self.bench
                    .grader()
                    .pass(self.program, &answer.case, PATIENCE.max(slowest * 2))?
            }
            false => Err(Glance::Unknown),
        };
        let (glance, first) = match warm {
            Ok(result) => return self.conclude(input, answer.case, result).map(Some),
            Err(Glance::Unknown) => (Glance::Unknown, Some(self.run(&answer.case, limit))),
            Err(glance) => (glance, None),
        };
        if let Some(result) = first.clone().filter(|result| result.verdict == Verdict::Ac) {
            return self.conclude(input, answer.case, result).map(Some);
        }
        let expected = answer.case.expected.text()?.into_owned();
        let Some(case) = self.trust.confirm(answer, is_large, cost)? else {
            return Ok(None);
        };
        let is_same = case.expected.text()? == expected;
        let result = first
            .filter(|_| is_same)
            .unwrap_or_else(|| self.run(&case, limit));
        match glance {
            Glance::Ended(..) if is_same && result.verdict == Verdict::Ac => self.program.cool(),
            Glance::Slow if result.verdict == Verdict::Ac => {
                (self.slowest_pass).fetch_max(result.cpu.as_micros() as u64, Ordering::Relaxed);
            }
            _ => {}
        }
        self.conclude(input, case, result).map(Some)
    }

    /// In a fresh process, on a case whose answer is known.
    pub(super) fn trial_on(
        &self,
        input: String,
        case: CleanCase,
        limit: Duration,
    ) -> Result<Trial> {
        let result = self.run(&case, limit);
        self.conclude(input, case, result)
    }

    fn run(&self, case: &CleanCase, limit: Duration) -> CaseResult {
        let is_slight = |_: &Haste| case.input.text().is_ok_and(|it| self.is_tiny(&it));
        let limit = self
            .haste
            .filter(is_slight)
            .map_or(limit, |haste| limit.min(haste.endless));
        match limit < self.full_limit() {
            true => self.bench.grader().grade_within(self.program, case, limit),
            false if self.haste.is_some() => self.bench.grader().grade_in_haste(self.program, case),
            false => self.bench.grader().grade(self.program, case),
        }
    }

    fn conclude(&self, input: String, case: CleanCase, result: CaseResult) -> Result<Trial> {
        self.spending.add(&result);
        self.runs.fetch_add(1, Ordering::Relaxed);
        (self.on_run)();
        if let Some(error) = result.error {
            return Err(*error);
        }
        let count = &self.remembered[usize::from(result.verdict == Verdict::Ac)];
        // A crash in a warm run has no cause to compare.
        let is_known = result.verdict != Verdict::Re || result.message.is_some();
        if is_known
            && input.len() <= naming::PROBE_BYTES
            && count.fetch_add(1, Ordering::Relaxed) < REMEMBERED
        {
            (self.seen()).insert(input.clone(), (case.clone(), Behaviour::of(&result)));
        }
        Ok(Trial {
            input,
            case,
            result,
        })
    }
}
