//! A runner's folder, which its children may have tampered with.
//!
//! The runner holds a lock inside it, so a folder whose lock is free belongs to a dead judge.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use super::system::files;
use crate::error::{Error, Result};

const PREFIX: &str = "kote-run-";
const LOCK: &str = "lock";

#[derive(Clone, Debug)]
pub struct Layout {
    pub root: PathBuf,
    pub files: PathBuf,
    pub work: PathBuf,
    /// Holds the next two and nothing else.
    pub streams: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
}

impl Layout {
    pub fn under(root: PathBuf) -> Self {
        let streams = root.join("streams");
        Self {
            files: root.join("files"),
            work: root.join("work"),
            stdout: streams.join("stdout"),
            stderr: streams.join("stderr"),
            streams,
            root,
        }
    }

    /// Brings back the folders that a child removed, replaced or made unreadable.
    pub fn mend(&self) -> io::Result<()> {
        for dir in [&self.root, &self.files, &self.work, &self.streams] {
            if !dir.symlink_metadata().is_ok_and(|found| found.is_dir()) {
                remove_tree(dir);
                fs::create_dir(dir)?;
            }
            files::make_accessible(dir);
        }
        Ok(())
    }

    /// Empties the working folder and gives new, empty files for output.
    pub fn prepare(&self) -> io::Result<Streams> {
        let attempt = || {
            for entry in fs::read_dir(&self.work)? {
                remove_tree(&entry?.path());
            }
            Ok(Streams {
                stdout: renew(&self.stdout)?,
                stderr: renew(&self.stderr)?,
            })
        };
        attempt().or_else(|_: io::Error| self.mend().and_then(|()| attempt()))
    }

    /// The file to read as standard input.
    pub fn input(&self, given: Option<&Path>) -> io::Result<File> {
        let empty = self.root.join("empty");
        if given.is_none() {
            renew(&empty)?;
        }
        open_input(given.unwrap_or(&empty))
    }

    /// Makes sure that the paths name what the child wrote. No child may be running.
    pub fn settle(&self, streams: &mut Streams) -> io::Result<()> {
        if !files::is_own_folder(&self.work) {
            self.mend()?;
        }
        let Streams { stdout, stderr } = streams;
        for (file, path) in [(stdout, &self.stdout), (stderr, &self.stderr)] {
            if !files::is_still_at(file, path) {
                self.mend()?;
                file.rewind()?;
                io::copy(file, &mut renew(path)?)?;
            }
        }
        Ok(())
    }
}

/// Files, not pipes: they never fill up, and nobody waits for their last writer.
pub struct Streams {
    pub stdout: File,
    pub stderr: File,
}

impl Streams {
    pub fn larger_size(&self) -> u64 {
        let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        size(&self.stdout).max(size(&self.stderr))
    }
}

fn renew(path: &Path) -> io::Result<File> {
    remove_tree(path);
    File::create_new(path)
}

pub struct Scratch {
    pub layout: Layout,
    lock: Option<File>,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        static SWEPT: Once = Once::new();
        let base = files::scratch_base();
        SWEPT.call_once(|| sweep(&base));
        Self::within(&base).map_err(|error| {
            let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
            Error::io(&base, &error).help(t!("process.scratch-help", variable = variable))
        })
    }

    fn within(base: &Path) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix(PREFIX).tempdir_in(base)?;
        files::make_accessible(root.path());
        let lock = File::create_new(root.path().join(LOCK))?;
        // The length tells a sweeper that the lock has been taken. Without locks, none sweeps.
        if lock.lock().is_ok() {
            lock.set_len(1)?;
        }
        let scratch = Self {
            layout: Layout::under(root.keep()),
            lock: Some(lock),
        };
        scratch.layout.mend()?;
        Ok(scratch)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows removes no folder with an open file in it.
        self.lock = None;
        remove_tree(&self.layout.root);
    }
}

fn sweep(base: &Path) {
    for entry in fs::read_dir(base).into_iter().flatten().flatten() {
        let ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if ours && is_abandoned(&entry.path()) {
            remove_tree(&entry.path());
        }
    }
}

fn is_abandoned(root: &Path) -> bool {
    let old = || {
        let modified = root.symlink_metadata().and_then(|found| found.modified());
        modified.is_ok_and(|time| time.elapsed().unwrap_or_default() > Duration::from_secs(60))
    };
    let was_taken = |lock: &File| lock.metadata().is_ok_and(|found| found.len() > 0);
    match open_written(&root.join(LOCK)) {
        Ok(lock) => (was_taken(&lock) || old()) && lock.try_lock().is_ok(),
        Err(_) => old(),
    }
}

/// Removes a file or a folder whatever its permissions, following no link. It does its best and
/// reports nothing: what stays shows as an error when the place is next written to.
pub fn remove_tree(path: &Path) {
    let gone = |result: io::Result<()>| match result {
        Ok(()) => true,
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    };
    if gone(fs::remove_file(path)) || gone(fs::remove_dir_all(path)) {
        return;
    }
    let mut pending = vec![path.to_owned()];
    while let Some(dir) = pending.pop() {
        if dir.symlink_metadata().is_ok_and(|found| found.is_dir()) {
            files::make_accessible(&dir);
            let entries = fs::read_dir(&dir).into_iter().flatten().flatten();
            pending.extend(entries.map(|entry| entry.path()));
        }
    }
    let _ = fs::remove_dir_all(path);
}

/// Opens a file that a child wrote. A link, pipe or device in its place is an error.
pub fn open_written(path: &Path) -> io::Result<File> {
    regular(files::open_without_waiting(path, false)?)
}

pub fn open_input(path: &Path) -> io::Result<File> {
    regular(files::open_without_waiting(path, true)?)
}

fn regular(file: File) -> io::Result<File> {
    if file.metadata()?.is_file() {
        Ok(file)
    } else {
        Err(io::Error::other(t!("process.not-regular")))
    }
}
