//! Languages as data: `languages/<id>.toml`, and what a workspace's settings change in them.

mod command;
mod load;
mod recipe;

mod toolchain;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use command::{Variables, Words};
pub(crate) use recipe::{Cause, Family, Recipe, Retry, Signal};

pub use toolchain::Toolchain;

use crate::error::{Error, Result};
use crate::{embedded, text};

/// A file of `drivers/`.
pub(crate) fn driver_file(path: &str) -> Option<&'static str> {
    embedded::find(&format!("drivers/{path}"))
}

#[derive(Clone, Debug)]
pub struct Language {
    pub id: String,
    pub name: String,
    /// In lower case, without the dot; the first is the usual one.
    pub extensions: Vec<String>,
    pub(crate) recipe: Arc<Recipe>,
    /// The keys that the workspace's settings gave.
    changed: Vec<String>,
}

impl Language {
    pub fn time_limit(&self, base: Duration) -> Duration {
        Duration::try_from_secs_f64(self.recipe.time.apply(base.as_secs_f64())).unwrap_or(base)
    }

    /// A copy whose compiler also looks for quoted headers in `folder`.
    pub(crate) fn finding_headers_in(&self, folder: &Path) -> Option<Self> {
        let mut copy = self.clone();
        let added = [
            self.recipe.header_folder.clone()?,
            folder.to_str()?.to_owned(),
        ];
        Arc::make_mut(&mut copy.recipe).extra_flags.0.extend(added);
        Some(copy)
    }

    /// A copy for a program that `testlib.h` is a part of.
    pub(crate) fn for_testlib(&self) -> Self {
        let mut copy = self.clone();
        let recipe = Arc::make_mut(&mut copy.recipe);
        recipe.extra_flags.0.extend(recipe.testlib_flags.0.clone());
        copy
    }

    pub fn memory_limit_mib(&self, base: u64) -> u64 {
        self.recipe.memory.apply(base as f64) as u64
    }

    /// Whether it can solve function problems as well as standard-input ones.
    pub fn has_driver(&self) -> bool {
        self.recipe.driver.is_some()
    }

    /// A program that prints `ok`, for trying the toolchain.
    pub fn sample(&self) -> Option<&str> {
        self.recipe.sample.as_deref()
    }

    /// How to install the toolchain on this system.
    pub fn install_hint(&self) -> String {
        match &self.recipe.install {
            Some(command) => t!("language.install", command = command),
            None => t!("language.install-any", program = self.programs().join(", ")),
        }
    }

    /// Whether a program of its toolchain is on the `PATH`, working or not.
    pub fn is_installed(&self) -> bool {
        self.programs()
            .iter()
            .any(|name| which::which(name).is_ok())
    }

    fn sets(&self, key: &str) -> bool {
        self.changed.iter().any(|changed| changed == key)
    }

    /// The programs to look for, best first.
    fn programs(&self) -> Vec<String> {
        let recipe = &self.recipe;
        if !recipe.programs.is_empty() {
            return recipe.programs.clone();
        }
        let command = recipe.compile.as_ref().unwrap_or(&recipe.run);
        command.0.iter().take(1).cloned().collect()
    }
}

#[derive(Clone, Debug)]
pub struct Languages(Vec<Language>);

impl Languages {
    /// The shipped languages, with the `[languages]` table of a workspace's settings applied.
    pub fn load(overrides: &toml::Table) -> Result<Self> {
        load::all(overrides).map(Self)
    }

    /// An extension that the settings give to a language is that language's.
    pub fn for_source(&self, path: &Path) -> Option<&Language> {
        self.for_extension(&path.extension()?.to_str()?.to_lowercase())
    }

    fn for_extension(&self, extension: &str) -> Option<&Language> {
        self.all()
            .filter(|language| language.extensions.iter().any(|own| own == extension))
            .min_by_key(|language| !language.sets("extensions"))
    }

    pub fn named(&self, name_or_extension: &str) -> Result<&Language> {
        let wanted = name_or_extension.trim_start_matches('.').to_lowercase();
        let is_called = |language: &&Language| {
            language.id.to_lowercase() == wanted
                || language.name.to_lowercase() == wanted
                || language.recipe.aliases.contains(&wanted)
        };
        let found = self.all().find(is_called);
        found
            .or_else(|| self.for_extension(&wanted))
            .ok_or_else(|| {
                let ids: Vec<&str> = self.all().map(|language| language.id.as_str()).collect();
                let help = match text::nearest(&wanted, ids.iter().copied()) {
                    Some(nearest) => t!("language.nearest", name = nearest),
                    None => t!("language.known", names = ids.join(", ")),
                };
                Error::new(t!("language.unknown", name = name_or_extension)).help(help)
            })
    }

    pub fn all(&self) -> impl Iterator<Item = &Language> {
        self.0.iter()
    }
}
