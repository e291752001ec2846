//! Building and running edited copies of a solution. A token of the caller's ends all of it.

use std::ffi::OsString;
use std::time::Duration;

use super::CaseResult;
use super::grade::{Grader, Terms};
use crate::error::Result;
use crate::problem::CleanCase;
use crate::process::Cancel;
use crate::program::{Call, Fault, Glance, Program, SETTING, Unbuilt};

/// An edited program that prints more than this for a small input is not worth the disk.
const OUTPUT_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy)]
pub struct Variants<'a> {
    pub grader: Grader<'a>,
    pub cancel: &'a Cancel,
}

/// A run on which no verdict rests.
pub struct Peek {
    pub is_right: bool,
    /// Nothing if it did not end well.
    pub answer: Option<String>,
    /// What it wrote to standard error.
    pub notes: String,
    pub took: Duration,
}

impl Variants<'_> {
    pub fn build(
        &self,
        program: &Program,
        text: &str,
        is_woven: bool,
    ) -> std::result::Result<Program, Unbuilt> {
        let judge = self.grader.judge;
        let built = judge.with_runner(|runner| {
            Ok(program.variant((&judge.cache, runner), text, is_woven, self.cancel))
        });
        built.unwrap_or(Err(Unbuilt(Vec::new())))
    }

    fn terms(&self, limit: Duration) -> Terms<'_> {
        Terms {
            cancel: self.cancel,
            ..self.grader.terms(limit)
        }
    }

    /// In a warm runtime where that can be. `setting` chooses an edit of a woven program.
    pub fn peek(
        &self,
        program: &Program,
        case: &CleanCase,
        setting: &str,
        patience: Duration,
    ) -> Result<Peek> {
        let (grader, judge) = (self.grader, self.grader.judge);
        let env = [(OsString::from(SETTING), OsString::from(setting))];
        let expected_bytes = case.expected.text()?.len() as u64;
        let call = Call {
            input: None,
            env: &env[..usize::from(!setting.is_empty())],
            output_bytes: OUTPUT_BYTES.max(expected_bytes * 2),
            ..grader.call(program, "".as_ref(), self.terms(patience))
        };
        let seen = judge.glance(program, &call, &case.input.text()?);
        let (answer, notes, took) = match seen.glance {
            Glance::Ended(status, answer) => {
                (Some(answer).filter(|_| status == 0), seen.notes, seen.took)
            }
            Glance::Slow => (None, seen.notes, seen.took),
            Glance::Unknown => judge.with_runner(|runner| {
                let input = case.input.as_file(runner.scratch().join("input"))?;
                let call = Call {
                    input: Some(&input),
                    cpu: patience + program.start_up(),
                    ..call
                };
                let ran = super::ungraded::run(
                    program,
                    runner,
                    &call,
                    grader.expected_value(case)?.as_ref(),
                )?;
                let answer = Some(ran.answer).filter(|_| ran.execution.fault.is_none());
                Ok((answer, ran.stderr, ran.execution.outcome.cpu))
            })?,
        };
        // An answer of the wrong type is only a wrong one.
        let is_right = |answer: &String| grader.accepts(case, answer).unwrap_or(false);
        Ok(Peek {
            is_right: answer.as_ref().is_some_and(is_right) && !self.cancel.is_cancelled(),
            answer,
            notes,
            took,
        })
    }

    /// In a fresh process, under the problem's limits.
    pub fn grade(&self, program: &Program, case: &CleanCase) -> CaseResult {
        let limit = self.grader.time_limit(program.language());
        self.grader.grade_on(program, case, self.terms(limit))
    }

    /// The first thing that a native program does on this case which its language leaves undefined.
    pub fn sanitize(&self, program: &Program, case: &CleanCase) -> Option<Fault> {
        program.language().recipe.diagnose.as_ref()?;
        let (grader, judge) = (self.grader, self.grader.judge);
        let found = judge.with_runner(|runner| {
            let input = case.input.as_file(runner.scratch().join("input"))?;
            let call = grader.call(
                program,
                &input,
                self.terms(grader.time_limit(program.language())),
            );
            Ok(program.sanitize(
                (&judge.cache, runner),
                &call,
                grader.expected_value(case)?.as_ref(),
            ))
        });
        found.ok()?
    }
}
