//! The files of a folder that is being imported, read without leaving it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::draft::Draft;
use super::write::is_plain_name;
use crate::error::{At, Error, Result};
use crate::text;

const MAX_FILES: usize = 100_000;
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_TOTAL_BYTES: u64 = 2 << 30;

pub struct Tree {
    pub root: PathBuf,
    /// Where each file really is, by its relative path with `/`.
    files: BTreeMap<String, PathBuf>,
    /// Entries whose names could not be written on every system.
    odd_names: Vec<String>,
    /// Entries that the format says to ignore, other than hidden ones.
    pub ignored: Vec<String>,
}

impl Tree {
    /// Lists all but hidden files. A link may lead only to elsewhere in the folder.
    pub fn list(root: &Path) -> Result<Self> {
        Self::list_without(root, |_| false)
    }

    /// As [`Self::list`], as if the files and folders with such names were not there.
    pub fn list_without(root: &Path, is_ignored: impl Fn(&str) -> bool) -> Result<Self> {
        let real_root = root.canonicalize().at(root)?;
        let mut tree = Self {
            root: root.to_owned(),
            files: BTreeMap::new(),
            odd_names: Vec::new(),
            ignored: Vec::new(),
        };
        let mut walk = WalkDir::new(root)
            .follow_links(true)
            .min_depth(1)
            .into_iter();
        let (mut count, mut total) = (0, 0);
        while let Some(entry) = walk.next() {
            // A link that leads nowhere comes as an error, and its name may excuse it too.
            let path = match &entry {
                Ok(entry) => entry.path(),
                Err(error) => error.path().unwrap_or(root),
            };
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_hidden = name.starts_with('.');
            if path != root && (is_hidden || is_ignored(&name)) {
                let shown = (!is_hidden).then(|| tree.parts_of(path).join("/"));
                tree.ignored.extend(shown);
                if entry.is_ok_and(|entry| entry.file_type().is_dir()) {
                    walk.skip_current_dir();
                }
                continue;
            }
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(root).to_owned();
                Error::io(path, &error.into())
            })?;
            count += 1;
            let path = entry.path();
            if entry.path_is_symlink() && !path.canonicalize().at(path)?.starts_with(&real_root) {
                let error = Error::new(t!("import.link-out")).help(t!("import.link-out-help"));
                return Err(error.in_file(path));
            }
            if entry.file_type().is_file() {
                total += path.metadata().at(path)?.len();
                tree.add(path);
            }
            if count > MAX_FILES || total > MAX_TOTAL_BYTES {
                let gib = MAX_TOTAL_BYTES >> 30;
                let error = Error::new(t!("import.too-much", files = MAX_FILES, gib = gib));
                return Err(error.in_file(root).help(t!("import.too-much-help")));
            }
        }
        tree.ignored.sort();
        Ok(tree)
    }

    fn parts_of(&self, path: &Path) -> Vec<String> {
        let parts = path.strip_prefix(&self.root).unwrap_or(path).iter();
        parts.map(|part| part.to_string_lossy().into()).collect()
    }

    fn add(&mut self, path: &Path) {
        let parts = self.parts_of(path);
        if parts.iter().all(|part| is_plain_name(part)) {
            self.files.insert(parts.join("/"), path.to_owned());
        } else {
            self.odd_names.push(parts.join("/"));
        }
    }

    pub fn note_odd_names(&self, draft: &mut Draft) {
        for name in &self.odd_names {
            draft.note(t!("import.odd-name", name = name));
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The paths of the files below `folder`, relative to it.
    pub fn under(&self, folder: &str) -> Vec<&str> {
        let prefix = format!("{folder}/");
        let onward = self.files.range(prefix.clone()..);
        onward
            .map_while(|(name, _)| name.strip_prefix(&prefix))
            .collect()
    }

    /// The files and folders directly in `folder`.
    pub fn entries(&self, folder: &str) -> Vec<&str> {
        let mut entries: Vec<&str> = (self.under(folder).into_iter())
            .filter_map(|name| name.split('/').next())
            .collect();
        entries.dedup();
        entries
    }

    pub fn path(&self, name: &str) -> PathBuf {
        let listed = self.files.get(name).cloned();
        listed.unwrap_or_else(|| self.root.join(name))
    }

    pub fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        text::read_bytes(&self.path(name), MAX_FILE_BYTES)
    }

    pub fn text(&self, name: &str) -> Result<String> {
        Self::read(&self.path(name))
    }

    /// The text of a file, which may be as large as test data is.
    pub fn read(path: &Path) -> Result<String> {
        text::decode(&text::read_bytes(path, MAX_FILE_BYTES)?).map_err(|error| error.in_file(path))
    }
}
