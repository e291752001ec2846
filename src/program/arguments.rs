//! The file from which a driver reads a function's arguments.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use super::Program;
use crate::cache::{self, Entry};
use crate::error::{At, Error, Result};
use crate::harness::wire;
use crate::value::{Signature, Value};

const NAME: &str = "arguments";
/// From this size on, writing the arguments again takes longer than finding them in the cache.
const WORTH_KEEPING: usize = 16 << 10;

pub struct Arguments {
    pub path: PathBuf,
    _kept: Option<Entry>,
}

impl Program {
    pub(super) fn arguments(
        &self,
        scratch: &Path,
        signature: &Signature,
        input: Option<&Path>,
        expected: Option<&Value>,
    ) -> Result<Arguments> {
        let staged = &self.blueprint.staged;
        if staged.needs_shape && expected.is_none() {
            let error = Error::new(t!("language.c-length")).help(t!("language.c-length-help"));
            return Err(error.in_file(&self.blueprint.source.path));
        }
        let text = input.map_or(Ok(String::new()), |path| fs::read_to_string(path).at(path))?;
        let shape = expected.filter(|_| staged.needs_shape);
        let write = |dir: &Path| {
            let values = signature.arguments(&text).map_err(|error| match input {
                Some(path) => error.in_file(path),
                None => error,
            })?;
            let path = dir.join(NAME);
            let mut file = BufWriter::new(File::create(&path).at(&path)?);
            wire::write_arguments(&mut file, signature, &values, &staged.order, shape).at(&path)
        };
        // A generated case lies in the cache and comes again; an input of a search does neither.
        let comes_again = input.is_some_and(|path| path.starts_with(self.cache.root()));
        let kept = match comes_again && shape.is_none() && text.len() >= WORTH_KEEPING {
            true => {
                let how = format!("{} {signature} {:?}", wire::VERSION, staged.order);
                Some(
                    self.cache
                        .entry("case", &cache::key([&how, &text]), write)?,
                )
            }
            false => write(scratch).map(|()| None)?,
        };
        Ok(Arguments {
            path: kept.as_ref().map_or(scratch, Entry::dir).join(NAME),
            _kept: kept,
        })
    }
}
