//! The hidden folder in which an import is written, and the removal of those that were interrupted.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::error::{At, Result};
use crate::process::remove_tree;

const PREFIX: &str = ".new-";
const LOCK: &str = "lock";
const CONTENTS: &str = "folder";

/// Hidden, so that no command takes it for a problem, and beside its place, so that one rename
/// moves its contents there.
pub struct Stage {
    // Dropped first: Windows removes no folder with an open file in it.
    _lock: File,
    dir: TempDir,
}

impl Stage {
    pub fn within(parent: &Path) -> Result<Self> {
        let dir = (tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)).at(parent)?;
        let lock = File::create(dir.path().join(LOCK)).at(parent)?;
        // Without locks, the sweep cannot take one either.
        let _ = lock.lock();
        Ok(Self { _lock: lock, dir })
    }

    pub fn contents(&self) -> PathBuf {
        self.dir.path().join(CONTENTS)
    }
}

pub fn sweep(root: &Path) {
    let entries = |dir: &Path| fs::read_dir(dir).into_iter().flatten().flatten();
    for entry in entries(&root.join("problems")).chain(entries(&root.join("solutions"))) {
        let path = entry.path();
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && entries(&path).all(|it| it.file_name() == LOCK || it.file_name() == CONTENTS);
        let is_in_use = || File::open(path.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_err());
        if is_ours && !is_in_use() {
            remove_tree(&path);
        }
    }
}
