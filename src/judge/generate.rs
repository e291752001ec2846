//! Making valid inputs, from the description or by the problem's generator.

use std::ffi::OsString;

use super::build::Builder;
use super::sources::Source;
use super::tools::{LazyTool, Tool};
use super::validate::Validator;
use crate::error::{Error, Result};
use crate::input::{Description, Request, Size};
use crate::problem::MAX_CASE_BYTES;
use crate::text;
use crate::workspace::collection::NO_INPUT;

/// How many seeds are tried for an input that the validator accepts.
const ATTEMPTS: u64 = 50;

#[derive(Clone, Copy)]
pub struct Generator<'a> {
    pub(super) builder: Builder<'a>,
    pub(super) validator: Validator<'a>,
    pub(super) tool: &'a LazyTool,
    /// They take the place of the problem's own generator.
    pub(super) sources: &'a [Source],
}

impl<'a> Generator<'a> {
    fn program(self) -> Result<Option<&'a Tool>> {
        self.builder.lazy_tool(self.tool, "generator")
    }

    pub fn warm(self) -> Self {
        Self {
            validator: self.validator.warm(),
            ..self
        }
    }

    pub fn has_program(self) -> Result<bool> {
        Ok(self.sources.iter().any(Source::is_seeded) || self.program()?.is_some())
    }

    /// Whether the learner has brought a generator, which then makes every input.
    pub fn is_given(self) -> bool {
        self.sources.iter().any(|source| source.is_given)
    }

    /// The requests for a collection's inputs that need no seed.
    pub fn fixed_requests(self) -> Vec<Request> {
        let fixed = self.sources.iter().filter(|source| !source.is_seeded());
        fixed
            .map(|source| Request {
                shape: source.origin.name(),
                seed: 0,
                size: Size::Percent(100),
                with: Default::default(),
            })
            .collect()
    }

    /// The source that the request's shape names, or else one that takes a seed.
    fn source(self, request: &Request) -> Option<&'a Source> {
        let is_wanted = |source: &&Source| source.is_seeded() && source.is_given == self.is_given();
        let seeded = Vec::from_iter(self.sources.iter().filter(is_wanted));
        // Seeds come in regular steps, which must not favour one source.
        let turn = request.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let named = self
            .sources
            .iter()
            .find(|source| source.origin.name() == request.shape);
        named.or(seeded.get(turn as usize % seeded.len().max(1)).copied())
    }

    /// An input by a program. One of a collection's that its validator refuses is passed over.
    pub fn offered(self, request: &Request) -> Result<Option<String>> {
        let Some(source) = self.source(request) else {
            return self.programmed(request).map(Some);
        };
        let input = source.input(self.builder, request.seed, self.validator.heat)?;
        match self.validator.objection(&input)? {
            None => Ok(Some(input)),
            Some(_) if !source.is_given => Ok(None),
            Some(error) => {
                let (args, cause) = (request.seed % (1 << 31), error.headline());
                Err(source.blame(Error::new(t!(
                    "judge.generator-invalid",
                    args = args,
                    cause = cause
                ))))
            }
        }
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
        let source = self.source(request).filter(|it| {
            it.origin.name() == request.shape || !it.is_given && self.shapes().is_empty()
        });
        let again = |attempt: u64| Request {
            seed: request
                .seed
                .wrapping_add((attempt << 32) + attempt * 1000 * u64::from(source.is_some())),
            ..request.clone()
        };
        if request.shape == NO_INPUT && self.validator.is_lent {
            return Ok(String::new());
        }
        if let Some(source) = source {
            for attempt in 0..if source.is_seeded() { ATTEMPTS } else { 1 } {
                if let Some(input) = self.offered(&again(attempt))? {
                    return Ok(input);
                }
            }
            return Err(source.blame(Error::new(t!("judge.source-refused"))));
        }
        if self.shapes().contains(&request.shape.as_str()) || self.program()?.is_none() {
            for attempt in 0..ATTEMPTS {
                if let Some(input) = self.described(&again(attempt))? {
                    return Ok(input);
                }
            }
        }
        if self.program()?.is_some() {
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
        let printed = generator.printed(
            judge,
            &args.clone().map(OsString::from),
            MAX_CASE_BYTES,
            self.validator.heat,
        )?;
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
