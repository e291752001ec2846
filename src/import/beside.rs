//! The solutions that lie beside a page, and what they declare.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::draft::Draft;
use super::page::as_typed;
use super::write::is_plain_name;
use crate::error::{At, Result};
use crate::harness::{Declared, declared_signature};
use crate::language::{Family, Language, Languages};
use crate::text;
pub use crate::workspace::readme::readme_in;

#[derive(Clone, Debug)]
pub struct Beside {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Beside {
    pub fn text(&self) -> String {
        text::decode_lossy(&self.bytes)
    }

    pub fn family(&self) -> Option<Family> {
        language_of(&self.name)?.recipe.driver
    }
}

fn language_of(name: &str) -> Option<&'static Language> {
    static SHIPPED: LazyLock<Option<Languages>> =
        LazyLock::new(|| Languages::load(&toml::Table::new()).ok());
    SHIPPED.as_ref()?.for_source(Path::new(name))
}

pub fn is_source(name: &str) -> bool {
    language_of(name).is_some()
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The source files directly in `folder` whose names are `wanted`. Links are not followed.
pub fn solutions_in(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<Beside>> {
    let mut solutions = Vec::new();
    for entry in fs::read_dir(folder).at(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && !name.starts_with('.') && is_source(&name) && wanted(&name) {
            let bytes = text::read_bytes(&entry.path(), text::MAX_TEXT_BYTES)?;
            solutions.push(Beside { name, bytes });
        }
    }
    solutions.sort_by(|a, b| text::natural_order(&a.name, &b.name));
    Ok(solutions)
}

pub fn declared_in(solutions: &[Beside], function: &str) -> Vec<Declared> {
    let declared = |solution: &Beside| {
        declared_signature(language_of(&solution.name)?, &solution.text(), function)
    };
    solutions.iter().filter_map(declared).collect()
}

/// Makes the solutions the learner's own for the new problem, under names that can be typed.
pub fn copy(draft: &mut Draft, solutions: Vec<Beside>) {
    for Beside { name, bytes } in solutions {
        let typed = as_typed(&name);
        if is_plain_name(&typed) && !draft.solutions.contains_key(&typed) {
            draft.solutions.insert(typed, bytes);
        } else {
            draft.note(t!("import.odd-name", name = name));
        }
    }
}
