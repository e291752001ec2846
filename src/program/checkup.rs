//! Whether a language works on this machine: its sample is built and run.

use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::{BuildFailure, Call, Source, Style, build, paths};
use crate::cache::Cache;
use crate::error::Result;
use crate::language::{Language, Toolchain};
use crate::process::{Cancel, Runner};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Health {
    Works,
    /// Found, but the settings give no sample to try it with.
    Untried,
    Missing,
    Broken,
}

#[derive(Clone, Debug, Serialize)]
pub struct Checkup {
    pub id: String,
    pub name: String,
    pub status: Health,
    pub version: Option<String>,
    pub program: Option<String>,
    /// What is wrong, and what to do about it.
    pub message: Option<String>,
}

impl Checkup {
    pub fn of(cache: &Cache, runner: &mut Runner, language: &Language) -> Result<Self> {
        let found = Toolchain::find(cache, runner, language)?;
        let (status, message) = match (&found, language.sample()) {
            (Err(message), _) if language.is_installed() => (Health::Broken, Some(message.clone())),
            (Err(_), _) => (Health::Missing, Some(language.install_hint())),
            (Ok(_), None) => (Health::Untried, Some(t!("doctor.no-sample"))),
            (Ok(_), Some(sample)) => match run_sample(cache, runner, language, sample) {
                Ok(()) => (Health::Works, None),
                Err(BuildFailure::Judge(error)) => (Health::Broken, Some(error.to_string())),
                Err(BuildFailure::NoToolchain(why) | BuildFailure::Rejected(why)) => {
                    (Health::Broken, Some(why))
                }
            },
        };
        let toolchain = found.as_ref().ok();
        Ok(Self {
            id: language.id.clone(),
            name: language.name.clone(),
            status,
            version: toolchain.and_then(Toolchain::version).map(String::from),
            program: toolchain.map(|found| found.program().display().to_string()),
            message,
        })
    }
}

fn run_sample(
    cache: &Cache,
    runner: &mut Runner,
    language: &Language,
    sample: &str,
) -> std::result::Result<(), BuildFailure> {
    let source = Source {
        path: PathBuf::from("sample"),
        text: sample.to_owned(),
        companions: Vec::new(),
    };
    let call = Call {
        input: None,
        args: &[],
        env: &[],
        cpu: language.time_limit(Duration::from_secs(5)),
        memory_mib: language.memory_limit_mib(256),
        output_bytes: 1 << 20,
        cancel: &Cancel::default(),
    };
    let execution = build(cache, runner, language, &source, Style::Tool)?.run(runner, &call)?;
    let printed = paths::excerpt(&execution.outcome.stdout)?;
    let complaint = match execution.fault {
        Some(fault) => format!("{}\n{}", fault.message, execution.stderr),
        None if printed.trim() == "ok" => return Ok(()),
        None => t!(
            "doctor.wrong-output",
            printed = text::clip(printed.trim(), 60)
        ),
    };
    Err(BuildFailure::Rejected(complaint.trim_end().to_owned()))
}
