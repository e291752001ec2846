//! Failing inputs that a caller has chosen to keep, so that a later command can run them again.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cache::{self, Cache};
use crate::error::{At, Error, Result};
use crate::files;
use crate::workspace::Workspace;

/// The name under which the last failing input that `stress` found can be run again.
pub const STRESS_CASE: &str = "stress";
const ANSWER: &str = "out";

/// Where the solution's own input is, and then the last one of any solution.
fn places(workspace: &Workspace, id: &str, solution: Option<&Path>) -> Result<Vec<PathBuf>> {
    let folder = Cache::open()?.root().with_file_name("stress");
    let root = workspace.root.as_os_str().as_encoded_bytes();
    let of_any = cache::key([root, id.as_bytes()]);
    let own = |path: &Path| cache::key([of_any.as_bytes(), path.as_os_str().as_encoded_bytes()]);
    let names = solution.map(own).into_iter().chain([of_any.clone()]);
    Ok(names.map(|name| folder.join(name)).collect())
}

/// `answer` is for an input that the problem's own reference did not answer.
pub fn keep(
    workspace: &Workspace,
    id: &str,
    solution: Option<&Path>,
    input: &str,
    answer: Option<&str>,
) -> Result<()> {
    places(workspace, id, solution)?
        .iter()
        .try_for_each(|path| {
            // An older answer goes first, so that it is never taken for this input's.
            crate::process::remove_tree(&path.with_extension(ANSWER));
            files::replace(path, input.as_bytes())?;
            answer.map_or(Ok(()), |answer| {
                files::replace(&path.with_extension(ANSWER), answer.as_bytes())
            })
        })
}

/// The input, and its answer if that was kept.
pub fn last(
    workspace: &Workspace,
    id: &str,
    solution: Option<&Path>,
) -> Result<(String, Option<String>)> {
    let places = places(workspace, id, solution)?;
    let path = places.iter().find(|path| path.exists()).ok_or_else(|| {
        Error::new(t!("judge.no-stress-case", id = id)).help(t!("judge.no-stress-case-help"))
    })?;
    Ok((
        fs::read_to_string(path).at(path)?,
        fs::read_to_string(path.with_extension(ANSWER)).ok(),
    ))
}
