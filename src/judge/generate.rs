//! Making valid inputs, from the description or by the problem's generator.

use std::ffi::OsString;

use super::build::Builder;
use super::tools::{LazyTool, Tool};
use super::validate::Validator;
use crate::error::{Error, Result};
use crate::input::{Description, Request, Size};
use crate::problem::MAX_CASE_BYTES;
use crate::text;

/// How many seeds are tried for an input that the validator accepts.
const ATTEMPTS: u64 = 50;

#[derive(Clone, Copy)]
pub struct Generator<'a> {
    pub(super) builder: Builder<'a>,
    pub(super) validator: Validator<'a>,
    pub(super) tool: &'a LazyTool,
}

impl<'a> Generator<'a> {
    fn program(self) -> Result<Option<&'a Tool>> {
        self.builder.lazy_tool(self.tool, "generator")
    }

    pub fn has_program(self) -> Result<bool> {
        Ok(self.program()?.is_some())
    }

    pub fn can_make_inputs(self) -> Result<bool> {
        Ok(self.builder.problem.description.is_some() || self.has_program()?)
    }

    /// The shapes that the description can make.
    pub fn shapes(self) -> Vec<&'static str> {
        let description = self.builder.problem.description.as_ref();
        description.map_or(Vec::new(), Description::shapes)
    }

    /// A valid input. The description makes the shapes that it knows, and the program the rest.
    pub fn input(self, request: &Request) -> Result<String> {
        if self.shapes().contains(&request.shape.as_str()) || !self.has_program()? {
            let mut again = request.clone();
            for attempt in 0..ATTEMPTS {
                again.seed = request.seed.wrapping_add(attempt << 32);
                if let Some(input) = self.described(&again)? {
                    return Ok(input);
                }
            }
        }
        if self.has_program()? {
            return self.programmed(request);
        }
        let error = Error::new(t!("judge.nothing-valid", count = ATTEMPTS));
        Err(self.in_manifest(error.help(t!("judge.nothing-valid-help"))))
    }

    /// An input from the description, unless the validator refuses it.
    pub fn described(self, request: &Request) -> Result<Option<String>> {
        let description = self.builder.problem.description.as_ref();
        let made = description
            .ok_or_else(|| self.undescribed())?
            .generate(request);
        let input = made.map_err(|error| self.in_manifest(error))?;
        let objection = self.validator.programs_objection(&input)?;
        Ok(objection.is_none().then_some(input))
    }

    pub fn undescribed(self) -> Error {
        self.in_manifest(Error::new(t!("judge.undescribed")).help(t!("judge.undescribed-help")))
    }

    fn in_manifest(self, mut error: Error) -> Error {
        error.line = None;
        error.in_file(self.builder.problem.manifest_path())
    }

    pub fn programmed(self, request: &Request) -> Result<String> {
        let Builder { judge, problem } = self.builder;
        let generator = self.program()?.ok_or_else(|| self.undescribed())?;
        let (Size::UpTo(size) | Size::Percent(size)) = request.size;
        let (seed, size) = (request.seed.to_string(), size.clamp(1, 100).to_string());
        let args = [seed, size, request.shape.clone()];
        let printed = judge.with_runner(|runner| {
            let execution =
                generator.run(judge, runner, None, &args.clone().map(OsString::from))?;
            if execution.fault.is_some() {
                return Err(generator.failed(&execution));
            }
            text::read_bytes(&execution.outcome.stdout, MAX_CASE_BYTES)
        })?;
        let invalid = |error: Error| {
            let (args, cause) = (args.join(" "), error.headline());
            let error = Error::new(t!("judge.generator-invalid", args = args, cause = cause));
            error.in_file(&generator.path).help(t!("judge.tool-help"))
        };
        let input = text::decode(&printed).and_then(|text| problem.clean_input(&text));
        let input = input.map_err(invalid)?;
        let objection = self.validator.objection(&input)?;
        objection.map_or(Ok(input), |error| Err(invalid(error)))
    }
}
