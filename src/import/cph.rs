//! A problem that the CPH editor extension keeps, with its solution and its checker.

use std::path::{Path, PathBuf};

use super::answers;
use super::beside::{self, Beside};
use super::companion::Task;
use super::draft::Draft;
use crate::error::Result;
use crate::language::driver_file;
use crate::text;
pub use crate::workspace::cph::problem_of;
use crate::workspace::cph::source_name;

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

/// For judging in place, where no note of an import warns that other answers may be right.
pub fn examples(problem: &Path) -> Result<Draft> {
    let (mut draft, _) = read(problem)?;
    if !draft.files.contains_key("checker/main.py") {
        let cases = draft
            .files
            .keys()
            .filter_map(|name| name.strip_suffix(".in"));
        let notes = Vec::from_iter(cases.map(|case| format!("{case}.note.md")));
        let noted = |name| (name, t!("import.kept-by-cph").into_bytes());
        draft.files.extend(notes.into_iter().map(noted));
    }
    Ok(draft)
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
