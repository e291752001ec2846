//! What is built once for a toolchain: its drivers, and the precompiled header of C++.

use std::iter;
use std::path::Path;

use super::blueprint::Blueprint;
use super::compiler::write_files;
use crate::cache::{Cache, Entry};
use crate::error::Result;
use crate::language::{Words, driver_file};
use crate::process::Runner;

/// Told to `-include` this, GCC and Clang both load the `.gch` beside it.
pub const EVERYTHING: &str = "everything.h";

impl Blueprint {
    /// The folder `{support}`.
    pub fn support(&self, cache: &Cache, runner: &mut Runner) -> Result<Entry> {
        let prepare = self.language.recipe.prepare.as_ref();
        cache.entry("support", &self.key(prepare, iter::empty()), |dir| {
            self.make(runner, prepare, dir)
        })
    }

    /// The folder of `EVERYTHING`. Without it compiling is only slower.
    pub fn precompiled(&self, cache: &Cache, runner: &mut Runner) -> Option<Entry> {
        let command = self.language.recipe.precompile.as_ref()?;
        let header = || iter::once((EVERYTHING, self.large_header().1));
        let fill = |dir: &Path| {
            write_files(dir, header())?;
            self.make(runner, Some(command), dir)
        };
        cache
            .entry("header", &self.key(Some(command), header()), fill)
            .ok()
    }

    /// Writes the language's drivers into `dir`, and runs `command` there.
    fn make(&self, runner: &mut Runner, command: Option<&Words>, dir: &Path) -> Result<()> {
        let paths = self.language.recipe.support.iter();
        let files =
            paths.filter_map(|path| Some((path.split_once('/')?.1, driver_file(path)?.as_bytes())));
        write_files(dir, files)?;
        let Some(command) = command else {
            return Ok(());
        };
        let mut variables = self.compiler_variables();
        variables.set("everything", EVERYTHING);
        // What is made here serves every later build, so it is finished even when one is cancelled.
        let lasting = Self {
            cancel: Default::default(),
            ..self.clone()
        };
        let (words, extra) = (
            variables.expand(command)?,
            &self.language.recipe.prepare_flags,
        );
        if !extra.0.is_empty() {
            let wished = [words.clone(), variables.expand(extra)?].concat();
            if lasting.attempt(runner, &variables, wished, dir)?.is_none() {
                return Ok(());
            }
        }
        let complaint = lasting.attempt(runner, &variables, words, dir)?;
        complaint.map_or(Ok(()), |complaint| Err(self.broken(&complaint)))
    }
}
