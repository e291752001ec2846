//! Quick looks at small inputs, in a warm runtime. A look may find that an answer is right; all
//! else is left to a fresh process.

use std::io::Cursor;
use std::time::Duration;

use super::grade::Grader;
use super::{CaseResult, Evidence, checker};
use crate::compare::Excerpt;
use crate::error::{At, Result};
use crate::problem::{CleanCase, CleanText};
use crate::program::{Call, Glance, Program};
use crate::site::Site;
use crate::value::Value;
use crate::verdict::Verdict;

/// This much of a warm run's time by the clock may be only its wait for a processor.
const WAIT: Duration = Duration::from_millis(10);

impl Grader<'_> {
    /// Also gives about how much CPU time the run took.
    pub fn glance(&self, program: &Program, input: &str, patience: Duration) -> (Glance, Duration) {
        let call = Call {
            input: None,
            ..self.call(program, "".as_ref(), self.terms(patience))
        };
        let seen = self.judge.glance(program, &call, input);
        (seen.glance, seen.took.saturating_sub(WAIT))
    }

    /// The result of a case that a warm run gets right. Otherwise, whether that run said anything.
    pub fn pass(
        &self,
        program: &Program,
        case: &CleanCase,
        patience: Duration,
    ) -> Result<std::result::Result<CaseResult, Glance>> {
        Ok(match self.glance(program, &case.input.text()?, patience) {
            (Glance::Ended(0, answer), cpu) if self.accepts(case, &answer)? => {
                Ok(CaseResult::passed(&case.name, cpu))
            }
            (other, _) => Err(other),
        })
    }

    /// What a warm run seems to do: right, wrong or a crash. It has no message, and is no verdict.
    pub fn seeming(
        &self,
        program: &Program,
        case: &CleanCase,
        patience: Duration,
    ) -> Result<Option<CaseResult>> {
        let (Glance::Ended(status, answer), cpu) =
            self.glance(program, &case.input.text()?, patience)
        else {
            return Ok(None);
        };
        let mut result = CaseResult::passed(&case.name, cpu);
        if status != 0 {
            result.verdict = Verdict::Re;
        } else if !self.accepts(case, &answer)? {
            let actual = Excerpt::start_of(&mut Cursor::new(answer)).at(&case.path)?;
            let evidence = Evidence {
                actual,
                ..Evidence::default()
            };
            (result.verdict, result.evidence) = (Verdict::Wa, Some(Box::new(evidence)));
        }
        // Only the grader knows when another answer may be right too.
        let is_open = self.problem.several_answers || self.extras.open_order;
        Ok(Some(result).filter(|it| !is_open || it.verdict != Verdict::Wa))
    }

    /// Whether an answer, in the form of a case file, is plainly right.
    pub fn accepts(&self, case: &CleanCase, answer: &str) -> Result<bool> {
        let (expected, comparison) = (case.expected.text()?, &self.problem.comparison);
        if expected == answer {
            return Ok(true);
        }
        if let Some(checker) = self.checker {
            return self.judge.with_runner(|runner| {
                let actual =
                    CleanText::new(answer.to_owned()).as_file(runner.scratch().join("printed"))?;
                let said =
                    checker::ask(checker, (self.judge, self.problem), runner, case, &actual)?;
                Ok(said.is_none())
            });
        }
        let difference = match self.problem.signature {
            Some(_) => comparison.values(&case.expected_value()?, &Value::parse(answer)?),
            None => {
                let (mut expected, mut actual) = (Cursor::new(&*expected), Cursor::new(answer));
                let is_baekjoon = self.problem.site() == Some(Site::Baekjoon);
                comparison
                    .texts_where(is_baekjoon, &mut expected, &mut actual)
                    .at(&case.path)?
            }
        };
        Ok(difference.is_none())
    }
}
