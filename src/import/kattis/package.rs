//! A package's files, its YAML and its constants.

use std::path::Path;

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::{Yaml, YamlLoader};

use super::super::draft::Files;
use super::super::tree::Tree;
use super::METADATA;
use crate::error::{Error, Result};
use crate::text;

const MAX_YAML_DEPTH: usize = 32;
/// Aliases of aliases multiply, so that a few lines could fill the memory.
const MAX_YAML_NODES: usize = 200_000;

pub struct Package {
    pub tree: Tree,
    pub metadata: Yaml,
    pub legacy: bool,
}

impl Package {
    pub fn open(folder: &Path) -> Result<Self> {
        let mut package = Self {
            tree: Tree::list(folder)?,
            metadata: Yaml::Null,
            legacy: true,
        };
        package.metadata = package.yaml(METADATA)?;
        let version = scalar(&package.metadata["problem_format_version"]);
        package.legacy = match version.as_deref().unwrap_or("legacy") {
            "legacy" | "legacy-icpc" => true,
            "2025-09" | "2025-09-draft" | "2023-07" | "2023-07-draft" => false,
            other => {
                let error = Error::new(t!("import.version", version = other));
                let error = error.help(t!("import.version-help"));
                return Err(error.in_file(folder.join(METADATA)));
            }
        };
        Ok(package)
    }

    /// An absent or empty file is `Null`.
    pub fn yaml(&self, name: &str) -> Result<Yaml> {
        if !self.tree.has(name) {
            return Ok(Yaml::Null);
        }
        let source = self.fill(&self.tree.text(name)?);
        let fault = |cause: &str| {
            let error = Error::new(t!("import.bad-yaml", cause = cause));
            error
                .in_file(self.tree.path(name))
                .help(t!("import.bad-yaml-help"))
        };
        if !is_modest(&source) {
            return Err(fault(&t!("import.yaml-too-big")));
        }
        let documents = YamlLoader::load_from_str(&source)
            .map_err(|error| fault(error.info()).at_line(error.marker().line()))?;
        match documents.into_iter().next().unwrap_or(Yaml::Null) {
            yaml @ (Yaml::Hash(_) | Yaml::Null) => Ok(yaml),
            Yaml::BadValue => Ok(Yaml::Null),
            _ => Err(fault(&t!("import.yaml-no-keys"))),
        }
    }

    /// The text with its `{{constants}}` filled in.
    pub fn fill(&self, source: &str) -> String {
        let sequence = pattern!(r"\{\{(\w+)(?:\.(\w+))?\}\}");
        let filled = sequence.replace_all(source, |found: &regex_lite::Captures| {
            let constant = &self.metadata["constants"][&found[1]];
            let variant = found.get(2).map_or("value", |variant| variant.as_str());
            let plain = scalar(constant).filter(|_| variant == "value");
            plain
                .or_else(|| scalar(&constant[variant]))
                .unwrap_or_else(|| found[0].to_owned())
        });
        filled.into_owned()
    }

    /// The files of the program at `path`, a file or a folder, by their names within it.
    pub fn program(&self, path: &str) -> Result<Files> {
        let read = |full: &str| -> Result<Vec<u8>> {
            let bytes = self.tree.bytes(full)?;
            Ok(text::decode(&bytes).map_or(bytes, |source| self.fill(&source).into()))
        };
        if self.tree.has(path) {
            let name = path.rsplit('/').next().unwrap_or(path);
            return Ok(Files::from([(name.to_owned(), read(path)?)]));
        }
        let file = |name: &str| Ok((name.to_owned(), read(&format!("{path}/{name}"))?));
        self.tree.under(path).into_iter().map(file).collect()
    }
}

/// Whether the YAML stays shallow, and small once its aliases are expanded.
fn is_modest(source: &str) -> bool {
    let mut parser = Parser::new_from_str(source);
    let mut sizes = std::collections::HashMap::new();
    let mut open = Vec::new();
    let mut nodes = 0;
    while nodes <= MAX_YAML_NODES && open.len() <= MAX_YAML_DEPTH {
        match parser.next_token().map(|(event, _)| event) {
            Ok(Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _)) => {
                open.push((anchor, nodes))
            }
            Ok(Event::SequenceEnd | Event::MappingEnd) => {
                sizes.extend(open.pop().map(|(anchor, before)| (anchor, nodes - before)));
            }
            Ok(Event::Alias(anchor)) => nodes += sizes.get(&anchor).unwrap_or(&0),
            // The loader reports a syntax error.
            Ok(Event::StreamEnd) | Err(_) => return true,
            Ok(_) => {}
        }
        nodes += 1;
    }
    false
}

pub fn scalar(yaml: &Yaml) -> Option<String> {
    match yaml {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(flag) => Some(flag.to_string()),
        _ => None,
    }
}

pub fn number(yaml: &Yaml) -> Option<f64> {
    let number: f64 = scalar(yaml)?.parse().ok()?;
    number.is_finite().then_some(number)
}

/// The items of a sequence, or the words of a string.
pub fn words(yaml: &Yaml) -> Vec<String> {
    if let Yaml::Array(items) = yaml {
        return items.iter().filter_map(scalar).collect();
    }
    let text = scalar(yaml).unwrap_or_default();
    text.split_whitespace().map(str::to_owned).collect()
}
