//! What a problem says about single languages and single cases.

use std::collections::BTreeMap;
use std::path::Path;

use super::manifest::{Lines, Manifest};
use super::{File, MANIFEST, MAX_TIME_LIMIT, Problem};
use crate::error::Result;
use crate::messages::Localized;

#[derive(Debug, Default)]
pub struct Extras {
    /// By the language's id. No allowance is added to these.
    pub limits: BTreeMap<String, LanguageLimits>,
    /// The cases that a page has cut short, so that a failure on them decides nothing.
    pub shortened: Vec<String>,
    /// Whether the statement does not say in which order a list is to be returned.
    pub open_order: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LanguageLimits {
    pub seconds: Option<f64>,
    pub memory_mib: Option<f64>,
}

impl Extras {
    pub(super) fn of(manifest: &Manifest, lines: Lines) -> Result<Self> {
        let mut limits = BTreeMap::new();
        for (language, written) in &manifest.limits {
            let own = LanguageLimits {
                seconds: lines.number("time_limit", &written.time_limit, 0.001, MAX_TIME_LIMIT)?,
                memory_mib: lines.number("memory_limit", &written.memory_limit, 1.0, 65536.0)?,
            };
            limits.insert(language.clone(), own);
        }
        Ok(Self {
            limits,
            shortened: manifest.shortened.clone(),
            open_order: manifest.open_order,
        })
    }
}

impl Problem {
    pub(crate) fn extras(&self) -> Result<Extras> {
        let source = self.folder.file(MANIFEST).map(File::text).transpose()?;
        let source = source.unwrap_or_default();
        Extras::of(&Manifest::parse(&source)?, Lines(&source))
    }

    /// What the learner is told when this case fails: `NAME.note.md` beside its input, or in `tests/`.
    pub(crate) fn note_on(&self, name: &str, input: &Path) -> Result<Option<String>> {
        let base = name.rsplit('/').next().unwrap_or(name);
        let read = |suffix: &str| {
            let beside = input.with_file_name(format!("{base}.note{suffix}"));
            let mut files = self.folder.files.iter().map(|(_, file)| file);
            let listed = files.find(|file| file.path == beside);
            let listed = listed.or(self.folder.file(&format!("tests/{name}.note{suffix}")));
            let own = (beside.is_absolute() && beside.is_file()).then(|| File::on_disk(beside));
            listed.or(own.as_ref()).map(File::text).transpose()
        };
        let (en, ko) = (read(".md")?, read(".ko.md")?);
        let note = Localized { en, ko }.get().trim().to_owned();
        Ok(Some(note).filter(|note| !note.is_empty()))
    }
}
