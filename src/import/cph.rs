//! The files of the CPH editor extension: `.cph/.SOURCE_HASH.prob`, beside the source.

use std::fs;
use std::path::{Path, PathBuf};

use super::answers;
use super::beside::{self, Beside};
use super::companion::Task;
use super::draft::Draft;
use crate::error::Result;
use crate::language::driver_file;
use crate::{practice, text};

/// The name of the source that a problem's file belongs to.
fn source_name(problem: &Path) -> Option<String> {
    let name = text::file_name(problem);
    Some(pattern!(r"^\.(.+)_[0-9a-f]{32}\.prob$").captures(&name)?[1].to_owned())
}

/// The hash is of the source's whole path, so a folder that was moved has several.
pub fn problem_of(source: &Path) -> Option<PathBuf> {
    let entries = fs::read_dir(beside::folder_of(source).join(".cph")).ok()?;
    let name = Some(text::file_name(source));
    let paths = entries.flatten().map(|entry| entry.path());
    practice::last_edited(paths.filter(|path| source_name(path) == name))
}

/// The problem, and the solution that it was kept for.
pub fn read(problem: &Path) -> Result<(Draft, Vec<Beside>)> {
    let task = Task::parse(&text::read_text(problem)?)?;
    let mut draft = task.draft()?;
    let folder = std::path::absolute(problem).unwrap_or_default();
    let folder = beside::folder_of(beside::folder_of(&folder));
    if let Some(written) = task.checker() {
        add_checker(&mut draft, folder, written)?;
    }
    let name = source_name(problem);
    let solutions = beside::solutions_in(folder, |own| Some(own) == name.as_deref())?;
    Ok((draft, solutions))
}

/// The path is one of its owner's machine, so the script is looked for in the folder too.
fn add_checker(draft: &mut Draft, folder: &Path, written: &str) -> Result<()> {
    let parts = Vec::from_iter(written.split(['/', '\\']));
    let tails = (0..parts.len()).map(|from| folder.join(parts[from..].join("/")));
    let mut places = [PathBuf::from(written)]
        .into_iter()
        .filter(|it| it.is_absolute())
        .chain(tails);
    let Some(script) = places.find(|path| written.ends_with(".py") && path.is_file()) else {
        draft.note(t!("import.no-checker", path = written));
        answers::mark_several(draft);
        return Ok(());
    };
    let caller = driver_file("python/kote_cph.py").unwrap_or_default();
    for (name, source) in [("main.py", caller), ("cph.py", &text::read_text(&script)?)] {
        draft.files.insert(format!("checker/{name}"), source.into());
    }
    Ok(())
}
