//! Makes a failing input smaller, one valid step at a time.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use super::{Hunt, Shrunk, Trial, is_readable};
use crate::error::Result;
use crate::judge::parallel;
use crate::verdict::Verdict;

/// Whether a failure is about what the program does, and not about how much it needs.
pub fn is_answer_fault(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Wa | Verdict::Re | Verdict::Ole)
}

impl Hunt<'_> {
    pub(super) fn shrink(&self, found: Trial) -> Result<(Trial, Shrunk)> {
        let verdict = found.result.verdict;
        if is_answer_fault(verdict) {
            let limit = self.quick_limit(found.result.cpu);
            return self.descend(found, limit, &is_answer_fault);
        }
        if !is_readable(&found.input) {
            return Ok((found, Shrunk::No));
        }
        // Running out of time or memory on a small input is likely a loop without end. The steps
        // use a short limit, so the result counts only if it fails under the real one too.
        let is_endless = |verdict| matches!(verdict, Verdict::Tle | Verdict::Mle);
        let (small, shrunk) =
            self.descend(found.clone(), self.quick_limit(Duration::ZERO), &is_endless)?;
        if small.input == found.input {
            return Ok((found, shrunk));
        }
        let confirmed = self.trial_on(small.input, small.case, self.full_limit())?;
        Ok(if is_endless(confirmed.result.verdict) {
            (confirmed, shrunk)
        } else {
            (found, Shrunk::No)
        })
    }

    fn descend(
        &self,
        mut best: Trial,
        limit: Duration,
        fails: &(dyn Fn(Verdict) -> bool + Sync),
    ) -> Result<(Trial, Shrunk)> {
        let Some(description) = &self.bench.problem.description else {
            return Ok((best, Shrunk::No));
        };
        let deadline = self.deadline();
        let jobs = self.bench.judge.options.jobs;
        let mut passed: HashSet<blake3::Hash> = HashSet::new();
        let digest = |input: &str| blake3::hash(input.as_bytes());
        loop {
            let Ok(instance) = description.read(&best.input) else {
                return Ok((best, Shrunk::No));
            };
            let known = passed.clone();
            let mut out_of_time = false;
            let candidates = description
                .smaller(&instance)
                .map(|smaller| description.write(&smaller));
            let candidates = candidates
                .filter(|input| !known.contains(&digest(input)))
                .take_while(|_| {
                    out_of_time = deadline.has_passed();
                    !out_of_time
                });
            let attempt = |input: String| -> Result<(blake3::Hash, Option<Trial>)> {
                let key = digest(&input);
                let was_right = self
                    .seen()
                    .get(&input)
                    .is_some_and(|(_, behaviour)| behaviour.is_right());
                if was_right || self.bench.validator().programs_objection(&input)?.is_some() {
                    return Ok((key, None));
                }
                let trial = self.trial(input, limit)?;
                Ok((key, fails(trial.result.verdict).then_some(trial)))
            };
            let step = parallel::in_order(jobs, jobs, candidates, attempt, |tried| match tried {
                Ok((key, None)) => {
                    passed.insert(key);
                    ControlFlow::Continue(())
                }
                Ok((_, Some(trial))) => ControlFlow::Break(Ok(trial)),
                Err(error) => ControlFlow::Break(Err(error)),
            });
            match step {
                Some(smaller) => best = smaller?,
                None if out_of_time => return Ok((best, Shrunk::OutOfTime)),
                None => return Ok((best, Shrunk::Fully)),
            }
        }
    }
}
