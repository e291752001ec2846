//! Makes a failing input smaller, one valid step at a time.

use std::collections::HashSet;
use std::ops::ControlFlow;

use std::time::Duration;

use super::{Hunt, Shrunk, Trial, is_readable};
use crate::error::Result;
use crate::input::Loose;
use crate::judge::parallel;
use crate::verdict::Verdict;

/// The trusted program gets more time for an input of more bytes than this.
const SMALL_BYTES: usize = 4000;

/// Whether a failure is about what the program does, and not about how much it needs.
pub fn is_answer_fault(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Wa | Verdict::Re | Verdict::Ole)
}

impl Hunt<'_> {
    pub(super) fn shrink(&self, found: Trial) -> Result<(Trial, Shrunk)> {
        let verdict = found.result.verdict;
        if is_answer_fault(verdict) {
            let limit = self.quick_limit(found.result.cpu);
            let (small, shrunk) =
                self.descend(found.clone(), limit, is_answer_fault, is_answer_fault)?;
            if small.result.message.is_some() {
                return Ok((small, shrunk));
            }
            // The steps were warm runs, so a fresh process has the last word.
            let confirmed = self.trial(small.input, limit, false)?;
            return match confirmed.filter(|it| is_answer_fault(it.result.verdict)) {
                Some(confirmed) => Ok((confirmed, shrunk)),
                None => self.descend(found, limit, is_answer_fault, |_| false),
            };
        }
        if !is_readable(&found.input) || self.haste.is_some() {
            return Ok((found, Shrunk::No));
        }
        // Running out of time or memory on a small input is likely a loop without end. The steps
        // use a short limit, so the result counts only if it fails under the real one too.
        let is_endless = |verdict| matches!(verdict, Verdict::Tle | Verdict::Mle);
        let (small, shrunk) = self.descend(
            found.clone(),
            self.quick_limit(Duration::ZERO),
            is_endless,
            |_| false,
        )?;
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
        fails: fn(Verdict) -> bool,
        believed_warm: fn(Verdict) -> bool,
    ) -> Result<(Trial, Shrunk)> {
        let validator = self.bench.validator().warm();
        let (has_validator, is_described) = (
            validator.has_program()?,
            self.bench.problem.description.is_some(),
        );
        if !(is_described || has_validator || self.may_guess) {
            return Ok((best, Shrunk::No));
        }
        self.outline(&best.input);
        // With nothing to refuse it, a blind cut is the last resort.
        let cuts_blindly = !is_described && (has_validator || self.description().is_none());
        let is_guess = !(is_described || has_validator);
        let deadline = self.deadline();
        let (jobs, problem) = (self.jobs(), &self.bench.problem);
        let mut passed: HashSet<blake3::Hash> = HashSet::new();
        let digest = |input: &str| blake3::hash(input.as_bytes());
        let mut met = HashSet::new();
        loop {
            met.insert(digest(&best.input));
            let instance = self.read(&best.input);
            let loose = cuts_blindly
                .then(|| Loose::read(&best.input, problem.signature.is_some()))
                .flatten();
            if instance.is_none() && loose.is_none() {
                return Ok((best, Shrunk::No));
            }
            let known = passed.clone();
            let mut out_of_time = false;
            let described = self.description().zip(instance.as_ref()).into_iter();
            let described = described
                .flat_map(|(it, instance)| it.smaller(instance).map(|smaller| it.write(&smaller)));
            // The two ways measure differently, so neither may undo the other's step.
            let is_step =
                |input: &String| input.len() <= best.input.len() && !met.contains(&digest(input));
            let blind = loose
                .iter()
                .flat_map(Loose::smaller)
                .filter_map(|it| problem.clean_input(&it).ok());
            let candidates = described
                .chain(blind)
                .filter(|input| !cuts_blindly || is_step(input));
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
                self.spending.charge_making(&input);
                let is_refused = || match is_described {
                    true => Ok(validator.programs_objection(&input)?.is_some()),
                    false => validator.allows(&input).map(|allows| !allows),
                };
                if was_right || is_refused()? {
                    return Ok((key, None));
                }
                let trial = match input.len() > SMALL_BYTES {
                    true => self.trial(input, limit, true)?,
                    false => self.glimpsed(input, limit, believed_warm)?,
                };
                Ok((key, trial.filter(|trial| fails(trial.result.verdict))))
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
                Some(smaller) => {
                    let larger = std::mem::replace(&mut best, smaller?);
                    if is_guess && self.sketch.is_none() {
                        self.original.get_or_init(|| larger.input);
                    }
                }
                None if out_of_time => return Ok((best, Shrunk::OutOfTime)),
                None => return Ok((best, Shrunk::Fully)),
            }
        }
    }
}
