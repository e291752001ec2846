//! A package's validators become the problem's checker, comparison and validator.

use super::super::draft::{Draft, Files};
use super::super::unsupported;
use super::entry;
use super::package::{Package, words};
use crate::error::{Error, Result};

pub fn add_output_validator(
    package: &Package,
    draft: &mut Draft,
    arguments: Vec<String>,
) -> Result<()> {
    let tree = &package.tree;
    let validation = words(&package.metadata["validation"]);
    let is_custom = validation.first().is_some_and(|word| word == "custom");
    let mut paths = programs_in(package, "output_validators");
    if !tree.under("output_validator").is_empty() {
        // Drafts of the format kept the program one folder deeper.
        paths = match programs_in(package, "output_validator") {
            inner if inner.len() == 1 => inner,
            _ => vec!["output_validator".to_owned()],
        };
    }
    if (package.legacy && !is_custom) || (!package.legacy && paths.is_empty()) {
        return set_default_validator(draft, &arguments).map_err(|error| error.in_file(&tree.root));
    }
    let [path] = paths.as_slice() else {
        let cause = t!("import.validator-count", count = paths.len());
        return Err(unsupported(cause).in_file(&tree.root));
    };
    if !add_program(package, draft, "checker", package.program(path)?) {
        return Err(unsupported(t!("import.validator-form")).in_file(tree.root.join(path)));
    }
    draft.settings.checker_style = Some("kattis");
    draft.settings.checker_args = arguments;
    Ok(())
}

fn set_default_validator(draft: &mut Draft, flags: &[String]) -> Result<()> {
    let settings = &mut draft.settings;
    settings.compare = Some("kattis");
    settings.ignore_case = true;
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let wrong =
            || Error::new(t!("import.bad-flag", flag = flag)).help(t!("import.bad-flag-help"));
        let mut tolerance = || {
            let number = flags.next().and_then(|word| word.parse::<f64>().ok());
            let number = number.filter(|number| (0.0..1e18).contains(number));
            number.map(Some).ok_or_else(wrong)
        };
        match flag.as_str() {
            "case_sensitive" => settings.ignore_case = false,
            "space_change_sensitive" => settings.compare = Some("kattis-spaces"),
            "float_absolute_tolerance" => settings.float_absolute_tolerance = tolerance()?,
            "float_relative_tolerance" => settings.float_relative_tolerance = tolerance()?,
            "float_tolerance" => {
                settings.float_absolute_tolerance = tolerance()?;
                settings.float_relative_tolerance = settings.float_absolute_tolerance;
            }
            _ => return Err(wrong()),
        }
    }
    Ok(())
}

/// Takes the first one that kote can run. Verdicts do not depend on the others.
pub fn add_input_validator(
    package: &Package,
    draft: &mut Draft,
    has_arguments: bool,
) -> Result<()> {
    let mut done = has_arguments;
    for folder in ["input_validators", "input_format_validators"] {
        for path in programs_in(package, folder) {
            if !done && add_program(package, draft, "validator", package.program(&path)?) {
                done = true;
            } else {
                draft.note(t!("import.input-validator-left", name = path));
            }
        }
    }
    Ok(())
}

fn programs_in(package: &Package, folder: &str) -> Vec<String> {
    let entries = package.tree.entries(folder).into_iter();
    let programs = entries.filter(|entry| !entry.to_lowercase().starts_with("readme"));
    programs.map(|entry| format!("{folder}/{entry}")).collect()
}

/// Adds `files` as `role.EXT` or as the folder `role/`, if they are a program that kote can run.
fn add_program(package: &Package, draft: &mut Draft, role: &str, mut files: Files) -> bool {
    let has_script = files.contains_key("build") || files.contains_key("run");
    let found = entry::find(package, &files, None).filter(|_| !has_script);
    let Some(main) = found.and_then(|found| entry::make_main(package, &mut files, &found)) else {
        return false;
    };
    let extension = entry::extension(&main);
    let alone = files.len() == 1;
    for (name, contents) in files {
        let path = match alone {
            true => format!("{role}.{extension}"),
            false => format!("{role}/{name}"),
        };
        draft.files.insert(path, contents);
    }
    true
}
