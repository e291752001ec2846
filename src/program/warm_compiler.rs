//! A compiler that stays between builds, where starting it is most of the work.
//!
//! It is a session. A request is the folder and the command's arguments, with zero bytes between
//! them, and a reply is the exit status in one byte and then what it said.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::{Mutex, PoisonError};

use super::blueprint::Blueprint;
use super::compiler::{COMPILING, Complaint};
use crate::cache::{Cache, Entry};
use crate::process::{Cancel, Runner, Session};

/// One for each language that has one. They end when this is dropped.
pub struct WarmCompilers {
    cancel: Cancel,
    confined: bool,
    /// By language. Nothing for one that does not come up.
    sessions: Mutex<HashMap<String, Option<(Session, Entry)>>>,
}

impl fmt::Debug for WarmCompilers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WarmCompilers").finish_non_exhaustive()
    }
}

impl WarmCompilers {
    pub fn new(cancel: Cancel, confined: bool) -> Self {
        Self {
            cancel,
            confined,
            sessions: Mutex::default(),
        }
    }

    /// Nothing if only a fresh compiler can tell.
    pub(super) fn attempt(
        &self,
        blueprint: &Blueprint,
        (cache, runner): (&Cache, &mut Runner),
        command: &[OsString],
        dir: &Path,
    ) -> Option<Complaint> {
        blueprint.language.recipe.warm_compile.as_ref()?;
        let words = [dir.as_os_str()]
            .into_iter()
            .chain(command.iter().skip(1).map(OsString::as_os_str));
        let request = words
            .map(|word| word.to_str())
            .collect::<Option<Vec<_>>>()?
            .join("\0");
        let language = &blueprint.language.id;
        let mut sessions = self.sessions.lock().unwrap_or_else(PoisonError::into_inner);
        let started = sessions
            .entry(language.clone())
            .or_insert_with(|| self.start(blueprint, cache, runner));
        let (session, _) = started.as_mut()?;
        let reply = session.ask_unless(&blueprint.cancel, request.as_bytes(), COMPILING.cpu);
        match reply.as_deref() {
            Some([0, ..]) => Some(None),
            Some([1, said @ ..]) => {
                let folder = format!("{}{MAIN_SEPARATOR}", dir.display());
                let said = String::from_utf8_lossy(said).replace(&folder, "");
                // A fresh compiler is also the judge of a complaint that may be about the machine.
                blueprint.blames_source(&said).then_some(Some(said))
            }
            _ => sessions.remove(language).and(None),
        }
    }

    /// It may write anywhere in the cache.
    fn start(
        &self,
        blueprint: &Blueprint,
        cache: &Cache,
        runner: &mut Runner,
    ) -> Option<(Session, Entry)> {
        let support = blueprint.support(cache, runner).ok()?;
        let mut variables = blueprint.compiler_variables();
        variables.set("support", support.dir());
        let command = variables
            .expand(blueprint.language.recipe.warm_compile.as_ref()?)
            .ok()?;
        let mut job = blueprint.job(&variables, command, COMPILING).ok()?;
        job.writable.push(cache.root().to_owned());
        job.cancel = self.cancel.clone();
        Some((Session::start(job, self.confined)?, support))
    }
}
