//! Makes a draft a folder: whole or absent, and never over anything.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::draft::{Draft, Files};
use super::leftovers::Stage;
use crate::error::{At, Error, Result};
use crate::text;

/// Whether `name` means one ordinary entry of a folder on every system.
pub fn is_plain_name(name: &str) -> bool {
    let forbidden = |c: char| r#"/\:*?"<>|"#.contains(c) || text::visible_char(c).is_some();
    let device = pattern!(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)");
    (1..=240).contains(&name.len())
        && !name.starts_with(['.', ' '])
        && !name.ends_with(['.', ' '])
        && !name.contains(forbidden)
        && !device.is_match(name)
}

/// Checks the name of a problem or a case that is to become a file's name.
pub fn check_name(name: &str) -> Result<()> {
    let allowed = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    if is_plain_name(name) && name.chars().all(allowed) && !name.starts_with('-') {
        return Ok(());
    }
    let cause = t!(
        "import.bad-name",
        name = text::visible(&text::clip(name, 60))
    );
    Err(Error::new(cause).help(t!("import.bad-name-help")))
}

/// The folders that `draft` would become, none of which exists yet.
pub fn free_folders(draft: &Draft, root: &Path) -> Result<Vec<PathBuf>> {
    if draft.id.is_empty() {
        return Err(Error::new(t!("import.no-id")).help(t!("import.no-id-help")));
    }
    check_name(&draft.id)?;
    let parents = ["problems", "solutions"];
    let parents = &parents[..if draft.solutions.is_empty() { 1 } else { 2 }];
    let folders: Vec<PathBuf> = (parents.iter())
        .map(|parent| root.join(parent).join(&draft.id))
        .collect();
    match folders
        .iter()
        .find(|folder| folder.symlink_metadata().is_ok())
    {
        Some(taken) => Err(Error::new(t!("core.exists"))
            .in_file(taken)
            .help(t!("import.exists-help"))),
        None => Ok(folders),
    }
}

/// Writes `problems/<id>` and, if the draft has any, `solutions/<id>`. Gives the folders.
pub fn write(draft: &Draft, root: &Path) -> Result<Vec<PathBuf>> {
    let folders = free_folders(draft, root)?;
    let new_parents: Vec<&Path> = (folders.iter().filter_map(|folder| folder.parent()))
        .filter(|parent| !parent.exists())
        .collect();
    let placed = place(&folders, [&draft.problem_files(), &draft.solutions]);
    if placed.is_err() {
        for parent in new_parents {
            let _ = fs::remove_dir(parent);
        }
    }
    placed.map(|()| folders)
}

fn place(folders: &[PathBuf], contents: [&Files; 2]) -> Result<()> {
    let mut staged = Vec::new();
    for (folder, files) in folders.iter().zip(contents) {
        let parent = folder.parent().unwrap_or(folder);
        fs::create_dir_all(parent).at(parent)?;
        let stage = Stage::within(parent)?;
        let ready = stage.contents();
        fill(&ready, files, folder)?;
        staged.push((ready, folder, stage));
    }
    // The problem comes last, so it is never seen without its solutions.
    staged.reverse();
    for (done, (ready, folder, _)) in staged.iter().enumerate() {
        if let Err(error) = fs::rename(ready, folder) {
            for (ready, folder, _) in &staged[..done] {
                let _ = fs::rename(folder, ready);
            }
            return Err(Error::io(folder, &error));
        }
    }
    Ok(())
}

fn fill(folder: &Path, files: &Files, shown: &Path) -> Result<()> {
    for (name, contents) in files {
        if !name.split('/').all(is_plain_name) {
            let cause = t!("import.bad-name", name = text::visible(name));
            return Err(Error::new(cause).help(t!("import.rename-help")));
        }
        write_new(&folder.join(name), contents).at(shown.join(name))?;
    }
    Ok(())
}

/// Fails where the file exists, as it may under another letter case.
fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::File::create_new(path)?.write_all(contents)
}
