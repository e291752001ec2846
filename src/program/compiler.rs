//! One run of a compiler, in a folder that holds its files.
//!
//! A warm compiler is a session. A request is the folder and the command's arguments, with zero
//! bytes between them, and a reply is the exit status in one byte and then what it said.

use std::ffi::OsString;
use std::path::{Component, Path};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fmt, fs};

use super::blueprint::Blueprint;
use super::paths;
use crate::error::{At, Error, Result};
use crate::language::Variables;
use crate::process::{self, Ending, Limits, Runner, Session};

const LARGE_PROGRAM_BYTES: u64 = 64 << 20;

const COMPILING: Limits = Limits {
    cpu: Duration::from_secs(120),
    wall: Duration::from_secs(600),
    memory_bytes: 2 << 30,
    output_bytes: 512 << 20,
    stack_bytes: 64 << 20,
};

/// What a compiler said, if it failed.
pub type Complaint = Option<String>;

pub struct WarmCompiler(Mutex<Option<Session>>);

impl fmt::Debug for WarmCompiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WarmCompiler").finish_non_exhaustive()
    }
}

impl WarmCompiler {
    /// Nothing if only a fresh compiler can tell.
    fn attempt(&self, command: &[OsString], dir: &Path) -> Option<Complaint> {
        let words = [dir.as_os_str()]
            .into_iter()
            .chain(command.iter().skip(1).map(OsString::as_os_str));
        let request = words
            .map(|word| word.to_str())
            .collect::<Option<Vec<_>>>()?
            .join("\0");
        let mut session = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let reply = session.as_mut()?.ask(request.as_bytes(), COMPILING.cpu);
        match reply.as_deref() {
            Some([0, ..]) => Some(None),
            Some([1, said @ ..]) => Some(Some(String::from_utf8_lossy(said).into_owned())),
            _ => session.take().and(None),
        }
    }
}

impl Blueprint {
    /// Nothing if the language has none, or it does not come up. It may write anywhere in `cache`.
    pub fn start_compiler(
        &self,
        support: &Path,
        cache: &Path,
        confined: bool,
    ) -> Option<WarmCompiler> {
        let mut variables = self.compiler_variables();
        variables.set("support", support);
        let command = variables
            .expand(self.language.recipe.warm_compile.as_ref()?)
            .ok()?;
        let mut job = self.job(&variables, command, COMPILING).ok()?;
        job.writable.push(cache.to_owned());
        job.cancel = self.cancel.clone();
        Some(WarmCompiler(Mutex::new(Some(Session::start(
            job, confined,
        )?))))
    }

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
        if let Some(complaint) = self
            .warm_compiler
            .as_ref()
            .and_then(|it| it.attempt(&command, dir))
        {
            return Ok(complaint);
        }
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
        let half = if self.more_flags.0.is_empty() {
            paths::HALF
        } else {
            2 << 20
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
