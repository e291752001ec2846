//! One run of a compiler, in a folder that holds its files.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path};
use std::time::Duration;

use super::blueprint::Blueprint;
use super::paths;
use crate::error::{At, Error, Result};
use crate::language::Variables;
use crate::process::{self, Ending, Limits, Runner};

const LARGE_PROGRAM_BYTES: u64 = 64 << 20;

pub const COMPILING: Limits = Limits {
    cpu: Duration::from_secs(120),
    wall: Duration::from_secs(600),
    memory_bytes: 2 << 30,
    output_bytes: 512 << 20,
    stack_bytes: 64 << 20,
};

/// What a compiler said, if it failed.
pub type Complaint = Option<String>;

impl Blueprint {
    pub fn compiler_variables(&self) -> Variables {
        self.variables(Path::new("."), COMPILING.memory_bytes >> 20)
    }

    pub fn attempt(
        &self,
        runner: &mut Runner,
        variables: &Variables,
        command: Vec<OsString>,
        dir: &Path,
    ) -> Result<Complaint> {
        let mut job = self.job(variables, command, COMPILING)?;
        job.dir = Some(dir.to_owned());
        job.cancel = self.cancel.clone();
        job.writable.push(dir.to_owned());
        if self
            .language
            .recipe
            .env
            .values()
            .any(|value| value.contains("{shared}"))
        {
            fs::create_dir_all(&self.shared).at(&self.shared)?;
            job.writable.push(self.shared.clone());
        }
        let outcome = runner.run(&job)?;
        if outcome.ending == Ending::Cancelled {
            return Err(Error::new(t!("judge.cancelled")));
        }
        // Every complaint about a source of many edits counts.
        let half = if self.is_variant {
            2 << 20
        } else {
            paths::HALF
        };
        let printed =
            paths::ends_of(&outcome.stdout, half)? + &paths::ends_of(&outcome.stderr, half)?;
        // A compiler removes what it could not finish, so the disk may have room again.
        let is_said = pattern!("No space left on device|Disk quota exceeded").find(&printed);
        // A linker that maps its output into memory dies of a signal instead.
        let has_died = printed.contains("Bus error") && process::room(dir) < LARGE_PROGRAM_BYTES;
        if has_died
            || is_said.is_some_and(|said| !self.source.text.contains(said.as_str()))
            || process::is_full(dir)
        {
            let tightest = [dir, runner.work_dir()]
                .into_iter()
                .min_by_key(|it| process::room(it));
            return Err(Error::disk_full(tightest.unwrap_or(dir)));
        }
        Ok(match outcome.ending {
            Ending::Exited(0) => None,
            Ending::Exited(_) | Ending::Crashed(_) if !printed.trim().is_empty() => Some(printed),
            Ending::Exited(_) | Ending::Crashed(_) => Some(t!("language.compiler-silent")),
            _ => Some(t!(
                "language.compiler-limit",
                seconds = COMPILING.cpu.as_secs(),
                mib = COMPILING.memory_bytes >> 20
            )),
        })
    }
}

pub fn write_files<'a>(dir: &Path, files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<()> {
    for (name, contents) in files {
        if !Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
        {
            return Err(Error::new(t!("language.companion", name = name)));
        }
        let path = dir.join(name);
        fs::create_dir_all(path.parent().unwrap_or(dir)).at(dir)?;
        fs::write(&path, contents).at(&path)?;
    }
    Ok(())
}
