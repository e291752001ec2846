//! Whether an input is one that the problem allows.

use super::build::Builder;
use super::tools::{Heat, LazyTool, decision, reason};
use crate::error::{Error, Result};
use crate::problem::{CleanCase, CleanText};
use crate::process::Ending;
use crate::workspace::collection;

#[derive(Clone, Copy)]
pub struct Validator<'a> {
    pub(super) builder: Builder<'a>,
    pub(super) tool: &'a LazyTool,
    pub(super) heat: Heat,
    /// Whether the program is a collection's, which minds a space at the end of a line.
    pub(super) is_lent: bool,
}

impl Validator<'_> {
    pub fn warm(self) -> Self {
        Self {
            heat: Heat::Warm,
            ..self
        }
    }

    pub fn has_program(self) -> Result<bool> {
        Ok(self.builder.lazy_tool(self.tool, "validator")?.is_some())
    }

    /// Whether an edited input is valid. One that the program cannot even read is not.
    pub fn allows(self, input: &str) -> Result<bool> {
        self.has_program()?;
        Ok(matches!(self.objection(input), Ok(None)))
    }

    /// Why an input is not valid, by the description and then by the problem's program.
    pub fn objection(self, input: &str) -> Result<Option<Error>> {
        let description = self.builder.problem.description.as_ref();
        match description.and_then(|description| description.read(input).err()) {
            None => self.programs_objection(input),
            found => Ok(found),
        }
    }

    pub fn programs_objection(self, input: &str) -> Result<Option<Error>> {
        let Some(validator) = self.builder.lazy_tool(self.tool, "validator")? else {
            return Ok(None);
        };
        if let Some((0 | 42, _)) = validator.glance(self.builder.judge, input, &[], self.heat) {
            return Ok(None);
        }
        let input = if self.is_lent {
            collection::tidy(input)
        } else {
            input.to_owned()
        };
        self.builder.judge.with_runner(|runner| {
            let input = CleanText::new(input).as_file(runner.scratch().join("input"))?;
            let execution = validator.run(self.builder.judge, runner, Some(&input), &[])?;
            let cause = match (decision(&execution), &execution.fault) {
                (Some(0 | 42), _) => return Ok(None),
                (Some(_), _) => reason(&execution),
                // A failed `assert` is a common way for a validator to object.
                (None, Some(fault)) if matches!(execution.outcome.ending, Ending::Exited(_)) => {
                    fault.message.clone()
                }
                (None, _) => return Err(validator.failed(&execution)),
            };
            let error = Error::new(t!("judge.validator-says", cause = cause));
            Ok(Some(error.help(t!("judge.invalid-help"))))
        })
    }

    /// Why a stored case breaks its problem's rules, if it does.
    pub fn invalidity(self, case: &CleanCase) -> Result<Option<Error>> {
        Ok(self.objection(&case.input.text()?)?.map(|mut error| {
            error.cause = t!("judge.invalid-case", cause = error.cause);
            error.in_file(&case.path).help(t!("judge.invalid-help"))
        }))
    }
}
