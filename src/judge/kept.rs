//! Failing inputs that a caller has chosen to keep, so that a later command can run them again.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cache::{self, Cache};
use crate::error::{At, Error, Result};
use crate::files;
use crate::workspace::Workspace;

/// The name under which the last failing input that `stress` found can be run again.
pub const STRESS_CASE: &str = "stress";

/// Where the solution's own input is, and then the last one of any solution.
fn places(workspace: &Workspace, id: &str, solution: Option<&Path>) -> Result<Vec<PathBuf>> {
    let folder = Cache::open()?.root().with_file_name("stress");
    let root = workspace.root.as_os_str().as_encoded_bytes();
    let of_any = cache::key([root, id.as_bytes()]);
    let own = |path: &Path| cache::key([of_any.as_bytes(), path.as_os_str().as_encoded_bytes()]);
    let names = solution.map(own).into_iter().chain([of_any.clone()]);
    Ok(names.map(|name| folder.join(name)).collect())
}

pub fn keep(workspace: &Workspace, id: &str, solution: Option<&Path>, input: &str) -> Result<()> {
    let places = places(workspace, id, solution)?;
    (places.iter()).try_for_each(|path| files::replace(path, input.as_bytes()))
}

pub fn last(workspace: &Workspace, id: &str, solution: Option<&Path>) -> Result<String> {
    let places = places(workspace, id, solution)?;
    let path = places.iter().find(|path| path.exists()).ok_or_else(|| {
        Error::new(t!("judge.no-stress-case", id = id)).help(t!("judge.no-stress-case-help"))
    })?;
    fs::read_to_string(path).at(path)
}
