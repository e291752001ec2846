//! One run of a program that reports on itself.

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use super::grade::Grader;
use super::ungraded::{self, Ran};
use crate::error::{At, Result};
use crate::problem::CleanText;
use crate::program::{Call, Program};

const OUTPUT_BYTES: u64 = 48 << 20;
/// For what the reports themselves take.
const MORE_MEMORY_MIB: u64 = 256;

impl Grader<'_> {
    /// Runs it with this variable in its environment. Also gives the bytes of its standard output.
    pub(crate) fn observe(
        &self,
        program: &Program,
        input: &str,
        (variable, setting): (&str, &str),
        limit: Duration,
    ) -> Result<(Ran, Vec<u8>)> {
        self.judge.with_runner(|runner| {
            let input = CleanText::new(input.to_owned()).as_file(runner.scratch().join("input"))?;
            let usual = self.call(program, &input, self.terms(limit));
            let call = Call {
                env: &[(OsString::from(variable), OsString::from(setting))],
                output_bytes: OUTPUT_BYTES,
                memory_mib: usual.memory_mib + MORE_MEMORY_MIB,
                ..usual
            };
            let ran = ungraded::run(program, runner, &call, None)?;
            let path = &ran.execution.outcome.stdout;
            let printed = fs::read(path).at(path)?;
            Ok((ran, printed))
        })
    }
}
