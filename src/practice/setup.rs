//! Making a workspace, and starters in it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{At, Error, Result};
use crate::language::Language;
use crate::problem::Problem;
use crate::workspace::{Settings, Workspace};
use crate::{files, harness};

/// The built-in problems stay in the binary, so a workspace holds no answers to stumble on.
pub fn init(root: &Path) -> Result<()> {
    for name in ["problems", "solutions"] {
        fs::create_dir_all(root.join(name)).at(root.join(name))?;
    }
    Ok(())
}

/// Sets `language` in the workspace's settings, and leaves the rest of the file as it is.
pub fn remember_language(root: &Path, language: &Language) -> Result<()> {
    Settings::edit(root, |document| {
        if document.get("language").and_then(|item| item.as_str()) != Some(&language.id) {
            document["language"] = toml_edit::value(&language.id);
        }
    })
}

pub struct Starter {
    pub path: PathBuf,
    /// Whether it was written now, and is not the learner's earlier work.
    pub is_new: bool,
}

/// The learner's file for a problem. With a `fresh` stem, a new one beside any that exist.
pub fn starter(
    workspace: &Workspace,
    problem: &Problem,
    language: &Language,
    fresh: Option<&str>,
) -> Result<Starter> {
    let (path, source) = plan_starter(workspace, problem, language, fresh)?;
    let is_new = source.is_some();
    source.map_or(Ok(()), |source| files::create(&path, source.as_bytes()))?;
    Ok(Starter { path, is_new })
}

/// The path that [`starter`] gives, and its text if it is still to be written.
pub(crate) fn plan_starter(
    workspace: &Workspace,
    problem: &Problem,
    language: &Language,
    fresh: Option<&str>,
) -> Result<(PathBuf, Option<String>)> {
    let extension_of = |path: &Path| {
        path.extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    };
    let own = workspace.own_solutions(&problem.id)?;
    let earlier = own
        .into_iter()
        .filter(|path| language.extensions.contains(&extension_of(path)));
    if let Some(path) = crate::files::last_edited(earlier).filter(|_| fresh.is_none()) {
        return Ok((path, None));
    }
    let (name, source) = harness::starter(language, problem).ok_or_else(|| {
        Error::new(t!(
            "practice.no-starter",
            language = language.name,
            id = problem.id
        ))
        .help(t!("practice.no-starter-help"))
    })?;
    let mut path = workspace.solution_dir(&problem.id).join(name);
    if let Some(stem) = fresh {
        let mut names = (1..)
            .map(|number| path.with_file_name(format!("{stem}-{number}.{}", extension_of(&path))));
        path = names.find(|path| !path.exists()).unwrap_or_default();
    }
    Ok((path, Some(source)))
}
