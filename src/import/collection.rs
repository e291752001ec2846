//! Adds a checkout of testcase.ac to the workspace's settings. Nothing is copied.

use std::path::{Path, PathBuf};

use toml_edit::{Array, Item};

use crate::error::{Error, Result};
use crate::workspace::{self, Settings, Workspace, collection};

pub struct AddedCollection {
    pub checkout: PathBuf,
    pub problems: Vec<u64>,
}

/// Nothing if `path` is no checkout.
pub fn add_collection(workspace: &Workspace, path: &Path) -> Result<Option<AddedCollection>> {
    let Some(checkout) = workspace::absolute(path)
        .ok()
        .and_then(|it| collection::checkout_at(&it).map(Path::to_owned))
    else {
        return Ok(None);
    };
    collection::require_whole(&checkout)?;
    // A checkout inside the workspace moves with it.
    let written = checkout
        .strip_prefix(&workspace.root)
        .ok()
        .filter(|it| it.iter().count() > 0);
    let odd_name = || {
        Error::new(t!("collection.odd-path"))
            .in_file(&checkout)
            .help(t!("import.rename-help"))
    };
    let written = written.unwrap_or(&checkout).to_str().ok_or_else(odd_name)?;
    if !workspace.collections.contains(&checkout) {
        Settings::edit(&workspace.root, |document| {
            let list = document
                .entry("collections")
                .or_insert(Item::from(Array::new()));
            list.as_array_mut()
                .into_iter()
                .for_each(|list| list.push(written));
        })?;
    }
    let problems = collection::numbers(&checkout);
    Ok(Some(AddedCollection { checkout, problems }))
}
