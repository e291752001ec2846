//! A package's test cases, and the arguments that its validators get for them.

use std::collections::BTreeMap;

use yaml_rust2::Yaml;

use super::super::draft::Draft;
use super::package::{Package, words};
use crate::error::{Error, Result};

#[derive(Default)]
pub struct Arguments {
    pub output: Vec<String>,
    pub input_has_any: bool,
}

/// Adds the cases. A problem has one way to compare, so those that ask for another are left out.
pub fn add(package: &Package, draft: &mut Draft) -> Result<Arguments> {
    let tree = &package.tree;
    let mut arguments = Arguments::default();
    let mut by_arguments: BTreeMap<Vec<String>, Vec<&str>> = BTreeMap::new();
    // A group's settings are read once, however many cases it has.
    let mut settings: BTreeMap<String, Yaml> = BTreeMap::new();
    let is_case =
        |name: &&str| pattern!("^(sample|secret)/").is_match(name) && !name.contains(".files/");
    let files = tree.under("data").into_iter();
    for name in files
        .filter_map(|name| name.strip_suffix(".in"))
        .filter(is_case)
    {
        let layers = settings_files(name);
        for file in layers.iter().filter(|file| tree.has(file)) {
            if !settings.contains_key(file) {
                settings.insert(file.clone(), package.yaml(file)?);
            }
        }
        let setting = |keys: &[&'static str]| {
            let mut values = (layers.iter().filter_map(|file| settings.get(file)))
                .flat_map(|layer| keys.iter().map(|key| &layer[*key]));
            values
                .find(|value| !value.is_badvalue())
                .unwrap_or(&Yaml::Null)
        };
        if !words(setting(&["args"])).is_empty()
            || !tree.under(&format!("data/{name}.files")).is_empty()
        {
            draft.note(t!("import.case-needs-files", name = name));
            continue;
        }
        let input = setting(&["input_validator_args", "input_validator_flags"]);
        arguments.input_has_any |= input.is_hash() || !words(input).is_empty();
        let output = setting(&["output_validator_args", "output_validator_flags"]);
        let mut all = words(&package.metadata["validator_flags"]);
        all.extend(words(match output.is_hash() {
            true => &output["flags"],
            false => output,
        }));
        by_arguments.entry(all).or_default().push(name);
    }
    let secret = |names: &[&str]| names.iter().filter(|it| it.starts_with("secret")).count();
    let groups = by_arguments.iter();
    let Some((chosen, names)) = groups.max_by_key(|(_, names)| (secret(names), names.len())) else {
        let error = Error::new(t!("import.no-data")).help(t!("import.no-data-help"));
        return Err(error.in_file(tree.root.join("data")));
    };
    for (_, others) in by_arguments.iter().filter(|(other, _)| *other != chosen) {
        draft.note(t!("import.other-arguments", names = others.join(", ")));
    }
    for name in names {
        let answer = format!("data/{name}.ans");
        if !tree.has(&answer) {
            let error = Error::new(t!("core.not-found")).help(t!("import.no-data-help"));
            return Err(error.in_file(tree.path(&answer)));
        }
        // Byte for byte, since white space may count.
        for (from, to) in [("in", "in"), ("ans", "out")] {
            let bytes = tree.bytes(&format!("data/{name}.{from}"))?;
            draft.files.insert(format!("tests/{name}.{to}"), bytes);
        }
    }
    arguments.output = chosen.clone();
    Ok(arguments)
}

/// Where the settings may be of a case and of the groups around it, the nearest first.
fn settings_files(name: &str) -> Vec<String> {
    let full = format!("data/{name}");
    let mut files = vec![format!("{full}.yaml")];
    for (slash, _) in full.rmatch_indices('/') {
        let group = &full[..slash];
        files.extend(["test_group", "testdata"].map(|file| format!("{group}/{file}.yaml")));
    }
    files
}
