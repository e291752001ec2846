//! Where the CPH editor extension keeps a source's problem: `.cph/.SOURCE_HASH.prob`, beside it.

use std::path::{Path, PathBuf};

use crate::{files, text};

/// The name of the source that a problem's file belongs to.
pub fn source_name(problem: &Path) -> Option<String> {
    let name = text::file_name(problem);
    Some(pattern!(r"^\.(.+)_[0-9a-f]{32}\.prob$").captures(&name)?[1].to_owned())
}

/// The hash is of the source's whole path, so a folder that was moved has several.
pub fn problem_of(source: &Path) -> Option<PathBuf> {
    let entries = std::fs::read_dir(source.with_file_name(".cph")).ok()?;
    let name = Some(text::file_name(source));
    let paths = entries.flatten().map(|entry| entry.path());
    let own = paths.filter(|path| source_name(path) == name);
    files::last_edited(own)
}

/// The page that the source's problem came from.
pub fn address_of(source: &Path) -> Option<String> {
    let json = text::read_text(&problem_of(source)?).ok()?;
    let task: serde_json::Value = serde_json::from_str(&json).ok()?;
    let address = task["url"].as_str().filter(|url| url.starts_with("http"));
    address.map(str::to_owned)
}
