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
}

impl Tree {
    /// Lists all but hidden files. A link may lead only to elsewhere in the folder.
    pub fn list(root: &Path) -> Result<Self> {
        let real_root = root.canonicalize().at(root)?;
        let mut tree = Self {
            root: root.to_owned(),
            files: BTreeMap::new(),
            odd_names: Vec::new(),
        };
        let hidden =
            |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
        let walk = WalkDir::new(root).follow_links(true).min_depth(1);
        let entries = walk
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !hidden(entry));
        let mut total = 0;
        for (count, entry) in entries.enumerate() {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(root).to_owned();
                Error::io(path, &error.into())
            })?;
            let path = entry.path();
            if entry.path_is_symlink() && !path.canonicalize().at(path)?.starts_with(&real_root) {
                let error = Error::new(t!("import.link-out")).help(t!("import.link-out-help"));
                return Err(error.in_file(path));
            }
            if entry.file_type().is_file() {
                total += path.metadata().at(path)?.len();
                tree.add(path);
            }
            if count >= MAX_FILES || total > MAX_TOTAL_BYTES {
                let gib = MAX_TOTAL_BYTES >> 30;
                let error = Error::new(t!("import.too-much", files = MAX_FILES, gib = gib));
                return Err(error.in_file(root).help(t!("import.too-much-help")));
            }
        }
        Ok(tree)
    }

    fn add(&mut self, path: &Path) {
        let parts = path.strip_prefix(&self.root).unwrap_or(path).iter();
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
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
        let inside = self.names().filter_map(|name| name.strip_prefix(folder));
        inside.filter_map(|name| name.strip_prefix('/')).collect()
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
