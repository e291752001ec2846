//! A problem's own programs: checker, generator, validator and reference.

use std::ffi::OsString;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::{Built, Judge};
use crate::error::{Error, Result};
use crate::messages::Locale;
use crate::problem::MAX_CASE_BYTES;
use crate::process::{self, Ending, Runner};
use crate::program::{BuildFailure, Call, Execution, Glance, Program};
use crate::text;
use crate::workspace::Code;

const TOOL_CPU: Duration = Duration::from_secs(10);
const WARM_PATIENCE: Duration = Duration::from_secs(1);
const TOOL_MEMORY_MIB: u64 = 2048;
const REASON_BYTES: usize = 2048;

/// Built at its first use; nothing if the problem has none.
pub type LazyTool = OnceLock<Result<Option<Tool>>>;

/// Whether a tool may run in a warm runtime, which is only for a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heat {
    Fresh,
    Warm,
}

pub struct Tool {
    pub path: PathBuf,
    pub program: Program,
}

impl Tool {
    pub fn new(code: &Code, built: Built) -> Result<Self> {
        let path = code.main.path.clone();
        let (cause, help) = match built {
            Ok(program) => return Ok(Self { path, program }),
            Err(BuildFailure::Judge(error)) => return Err(error),
            Err(BuildFailure::NoToolchain(why)) => (t!("judge.tool-toolchain"), why),
            Err(BuildFailure::Rejected(why)) => {
                let cause = t!("judge.tool-rejected", detail = why.trim_end());
                (cause, t!("judge.tool-help"))
            }
        };
        Err(Error::new(cause).in_file(path).help(help))
    }

    pub fn run(
        &self,
        judge: &Judge,
        runner: &mut Runner,
        input: Option<&Path>,
        args: &[OsString],
    ) -> Result<Execution> {
        calling(judge, args, |call| {
            self.program.run(runner, &Call { input, ..*call })
        })
    }

    /// Its exit status and its output, if a warm run gave them.
    pub fn glance(
        &self,
        judge: &Judge,
        input: &str,
        args: &[OsString],
        heat: Heat,
    ) -> Option<(u8, String)> {
        (heat == Heat::Warm).then_some(())?;
        match calling(judge, args, |call| {
            judge.glance(
                &self.program,
                &Call {
                    cpu: WARM_PATIENCE,
                    ..*call
                },
                input,
            )
        })
        .glance
        {
            Glance::Ended(status, output) => Some((status, output)),
            Glance::Slow | Glance::Unknown => None,
        }
    }

    /// What it prints, which may be at most `limit` bytes.
    pub fn printed(
        &self,
        judge: &Judge,
        args: &[OsString],
        limit: u64,
        heat: Heat,
    ) -> Result<Vec<u8>> {
        match self.glance(judge, "", args, heat) {
            Some((0, output)) if !output.is_empty() => return Ok(output.into_bytes()),
            Some(_) => self.program.cool(),
            None => {}
        }
        judge.with_runner(|runner| {
            let execution = calling(judge, args, |call| {
                self.program.run(
                    runner,
                    &Call {
                        output_bytes: limit,
                        ..*call
                    },
                )
            })?;
            match execution.fault {
                Some(_) => Err(self.failed(&execution)),
                None => text::read_bytes(&execution.outcome.stdout, limit),
            }
        })
    }

    /// The error for a run of this tool that gave no decision.
    pub fn failed(&self, execution: &Execution) -> Error {
        let mut detail = match (&execution.fault, execution.outcome.ending) {
            (Some(fault), _) => fault.message.clone(),
            (None, Ending::Exited(code)) => t!("judge.exit-status", code = code),
            (None, _) => String::new(),
        };
        let last_words = execution
            .stderr
            .lines()
            .rfind(|line| !line.trim().is_empty());
        if let Some(said) = last_words.filter(|said| !detail.contains(said)) {
            detail += &format!(": {}", text::clip(said, 200));
        }
        let error = Error::new(t!("judge.tool-failed", detail = detail))
            .in_file(&self.path)
            .help(t!("judge.tool-help"));
        Error {
            line: execution.fault.as_ref().and_then(|fault| fault.line),
            ..error
        }
    }
}

fn calling<T>(judge: &Judge, args: &[OsString], work: impl FnOnce(&Call) -> T) -> T {
    work(&Call {
        input: None,
        args,
        env: &[("KOTE_LOCALE".into(), Locale::current().tag().into())],
        cpu: TOOL_CPU,
        memory_mib: TOOL_MEMORY_MIB,
        output_bytes: MAX_CASE_BYTES,
        cancel: &judge.options.cancel,
    })
}

/// The exit status of a tool that chose to exit. An uncaught exception also gives status 1
/// in several languages, and must not pass for a decision.
pub fn decision(execution: &Execution) -> Option<i32> {
    let crashed = execution
        .fault
        .as_ref()
        .is_some_and(|fault| fault.line.is_some());
    match execution.outcome.ending {
        Ending::Exited(code) if !crashed => Some(code),
        _ => None,
    }
}

/// What a tool said, on standard error or else on standard output.
pub fn reason(execution: &Execution) -> String {
    match execution.stderr.trim() {
        "" => start_of(&execution.outcome.stdout),
        said => said.chars().take(REASON_BYTES).collect(),
    }
}

pub fn start_of(written: &Path) -> String {
    let mut bytes = Vec::new();
    // A tool need not give a reason, so a file that cannot be read is an empty one.
    let _ = process::open_written(written)
        .map(|file| file.take(REASON_BYTES as u64).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).trim().to_owned()
}
