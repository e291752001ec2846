//! Writes the hashes of generated cases into `problem.toml`, leaving the rest of it as it is.

use toml_edit::{Item, TableLike, Value};

use crate::error::{Error, Result};
use crate::files;
use crate::judge::{Bench, pin_of};

/// Gives the number of hashes that changed.
pub fn pin(bench: &Bench) -> Result<usize> {
    let problem = &bench.problem;
    let mut changed = Vec::new();
    for (index, recipe) in problem.generated.iter().enumerate() {
        let hash = pin_of(&bench.cases().make(recipe)?)?;
        if recipe.hash.as_ref() != Some(&hash) {
            changed.push((index, hash));
        }
    }
    if changed.is_empty() {
        return Ok(0);
    }
    let path = problem.manifest_path();
    if problem.is_built_in() {
        return Err(Error::new(t!("verify.built-in")).in_file(path));
    }
    files::edit_toml(&path, "", |document| {
        for (index, hash) in &changed {
            let recipe: Option<&mut dyn TableLike> = match document.get_mut("generated") {
                Some(Item::ArrayOfTables(tables)) => tables.get_mut(*index).map(|table| table as _),
                Some(Item::Value(Value::Array(items))) => items
                    .get_mut(*index)
                    .and_then(Value::as_inline_table_mut)
                    .map(|table| table as _),
                _ => None,
            };
            if let Some(recipe) = recipe {
                recipe.insert("hash", toml_edit::value(hash));
            }
        }
    })?;
    Ok(changed.len())
}
