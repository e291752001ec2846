//! Inputs from a collection's programs and files, or from the learner's own generator.

use std::ffi::OsString;
use std::sync::OnceLock;

use super::build::Builder;
use super::tools::{Heat, Tool};
use crate::error::{Error, Result};
use crate::problem::MAX_CASE_BYTES;
use crate::text;
use crate::workspace::collection::{self, InputSource};

/// The most that one run of a generator may print.
const MAX_INPUT_BYTES: u64 = 64 << 20;

pub struct Source {
    pub origin: InputSource,
    /// Whether it is the learner's.
    pub is_given: bool,
    tool: OnceLock<Result<Tool>>,
}

impl Source {
    pub fn new(origin: InputSource, is_given: bool) -> Self {
        Self {
            origin,
            is_given,
            tool: OnceLock::new(),
        }
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self.origin, InputSource::Seeded(_))
    }

    /// An error of its own. The learner can mend only theirs.
    pub fn blame(&self, error: Error) -> Error {
        let error = error.in_file(&self.origin.file().path);
        error.help(match self.is_given {
            true => t!("judge.generator-help"),
            false => t!("collection.damaged-help"),
        })
    }

    pub fn built(&self, builder: Builder) -> Result<Option<&Tool>> {
        let (InputSource::Seeded(code) | InputSource::Fixed(code)) = &self.origin else {
            return Ok(None);
        };
        let built = self.tool.get_or_init(|| {
            let built = builder.helper(code);
            let is_rejected = matches!(built, Err(crate::program::BuildFailure::Rejected(_)));
            Tool::new(code, built).map_err(|error| {
                if is_rejected {
                    self.blame(error)
                } else {
                    error
                }
            })
        });
        built.as_ref().map(Some).map_err(Error::clone)
    }

    pub fn input(&self, builder: Builder, seed: u64, heat: Heat) -> Result<String> {
        // An `int` holds this seed in any language.
        let seed = (seed % (1 << 31)).to_string();
        let printed = match self.built(builder)? {
            None => self.origin.file().bytes(MAX_CASE_BYTES)?.into_owned(),
            Some(tool) => {
                let args = Vec::from_iter(self.is_seeded().then(|| OsString::from(&seed)));
                let printed = tool.printed(builder.judge, &args, MAX_INPUT_BYTES, heat);
                printed.map_err(|error| self.with_seed(error, &seed))?
            }
        };
        let input = text::decode(&printed).and_then(|input| match self.is_given {
            true if input.trim().is_empty() => Err(Error::new(t!("judge.generator-silent"))),
            true => builder.problem.clean_input(&input),
            false => Ok(collection::tidy(&input)),
        });
        input.map_err(|error| {
            self.with_seed(
                Error {
                    line: None,
                    ..error
                },
                &seed,
            )
        })
    }

    fn with_seed(&self, mut error: Error, seed: &str) -> Error {
        if self.is_seeded() {
            error.cause = t!("judge.with-seed", seed = seed, cause = error.cause);
        }
        self.blame(error)
    }
}
