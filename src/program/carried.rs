//! The catalog's Rust references and tools, which the binary carries ready to run.
//! `build/carried.rs` compiles them.

use std::fs::OpenOptions;
use std::io::Write;
use std::sync::{Arc, LazyLock};

use super::{Source, Style};
use crate::cache::{self, Cache, Entry};
use crate::embedded;
use crate::error::{At, Result};
use crate::language::{Language, Words};
use crate::site::USUAL_FUNCTION;

static EXECUTABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/carried.bin"));
/// Each program's path in the checkout and, for a function, its number of parameters.
static PROGRAMS: &[(&str, Option<usize>)] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

/// The language as it runs this source, if the source is a carried program and is unchanged.
pub fn language_for(language: &Language, source: &Source, style: Style) -> Option<Language> {
    let signature = style.signature();
    let is_usual = language.id == "rust" && signature.is_none_or(|it| it.name == USUAL_FUNCTION);
    let row = PROGRAMS.iter().position(|(path, parameters)| {
        is_usual
            && *parameters == signature.map(|it| it.params.len())
            && embedded::find(path) == Some(&source.text)
            && source.path.ends_with(path)
    })?;
    let mut language = language.clone();
    let recipe = Arc::make_mut(&mut language.recipe);
    (recipe.run, recipe.call, recipe.warm) = (Words(vec!["{exe}".into()]), None, None);
    recipe.env.insert("KOTE_CARRIED".into(), row.to_string());
    Some(language)
}

/// A folder that holds the executable, as a compile would leave it.
pub fn unpacked(cache: &Cache) -> Result<Entry> {
    static KEY: LazyLock<String> = LazyLock::new(|| cache::key([EXECUTABLE]));
    cache.entry("program", &KEY, |dir| {
        let path = dir.join(format!("main{}", std::env::consts::EXE_SUFFIX));
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
        let file = options.write(true).create_new(true).open(&path);
        file.and_then(|mut file| file.write_all(EXECUTABLE))
            .at(&path)
    })
}
