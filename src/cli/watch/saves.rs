//! Notices saves by looking, since file events do not arrive everywhere (WSL2, network folders).

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::workspace::Workspace;

#[derive(Clone, PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
    /// Only for the file being worked on: some file systems keep time in whole seconds.
    hash: Option<blake3::Hash>,
}

#[derive(Default)]
pub struct Saves {
    known: BTreeMap<PathBuf, Stamp>,
    /// Changes seen at the last look; a save counts once it has stood still for one more.
    pending: BTreeMap<PathBuf, Stamp>,
}

impl Saves {
    pub fn new(workspace: &Workspace, current: &Path) -> Self {
        Self {
            known: look(workspace, current),
            ..Self::default()
        }
    }

    /// The file that was saved last since the previous call, if any was.
    pub fn newest(&mut self, workspace: &Workspace, current: &Path) -> Option<PathBuf> {
        let mut saved: Option<(Option<SystemTime>, PathBuf)> = None;
        let pending = std::mem::take(&mut self.pending);
        for (path, stamp) in look(workspace, current) {
            let same = |known: &Stamp| {
                (known.modified, known.length) == (stamp.modified, stamp.length)
                    && known.hash.zip(stamp.hash).is_none_or(|(a, b)| a == b)
            };
            if !self.known.get(&path).is_some_and(same) {
                if pending.get(&path) != Some(&stamp) {
                    self.pending.insert(path, stamp);
                    continue;
                }
                saved = saved.max(Some((stamp.modified, path.clone())));
            }
            self.known.insert(path, stamp);
        }
        saved.map(|(_, path)| path)
    }
}

/// A file that is gone for a moment, as some editors save, is simply not seen in that look.
fn look(workspace: &Workspace, current: &Path) -> BTreeMap<PathBuf, Stamp> {
    let own = workspace
        .sources_in(&workspace.root.join("solutions"))
        .unwrap_or_default();
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().ok()?;
        let hash = (path == current)
            .then(|| fs::read(&path).ok())
            .flatten()
            .map(|bytes| blake3::hash(&bytes));
        Some((
            path,
            Stamp {
                modified: metadata.modified().ok(),
                length: metadata.len(),
                hash,
            },
        ))
    };
    own.into_iter()
        .chain([current.to_owned()])
        .filter_map(stamp)
        .collect()
}
