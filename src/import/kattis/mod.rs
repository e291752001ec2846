//! A Kattis or ICPC problem package, legacy or 2025-09.

mod data;
mod demand;
mod entry;
mod growth;
mod header;
mod package;
mod rules;
mod statement;
mod submissions;
mod validators;

use std::path::Path;

use super::draft::{Draft, Timing, id_from};
use super::unsupported;
use crate::error::Result;
use crate::text;
use package::{Package, number, scalar, words};

pub const METADATA: &str = "problem.yaml";

/// The specification's typical system defaults, in MiB.
const USUAL_MEMORY: u32 = 2048;
const USUAL_OUTPUT: u32 = 8;

pub fn read(folder: &Path, name: &str) -> Result<Draft> {
    let package = Package::open(folder)?;
    let metadata = &package.metadata;
    let names = &metadata["name"];
    let any_name = names.as_hash().and_then(|names| names.values().next());
    let title = [names, &names["en"]].into_iter().find_map(scalar);
    let title = title.or_else(|| scalar(any_name?));
    let mut draft = Draft::titled(title.as_deref().unwrap_or(name));
    draft.id = id_from(name);
    let addresses = [
        &metadata["source_url"],
        &metadata["source"]["url"],
        &metadata["source"][0]["url"],
    ];
    draft.settings.source = addresses.into_iter().find_map(scalar);

    check_kind(&package, &mut draft).map_err(|error| error.in_file(folder.join(METADATA)))?;
    let arguments = data::add(&package, &mut draft)?;
    validators::add_output_validator(&package, &mut draft, arguments.output)?;
    validators::add_input_validator(&package, &mut draft, arguments.input_has_any)?;
    statement::add(&package, &mut draft)?;
    submissions::add_included_files(&package, &mut draft)?;
    let timed = submissions::add(&package, &mut draft)?;
    set_limits(&package, &mut draft, timed);
    for folder in [
        "attachments",
        "static_validator",
        "graders",
        "data/invalid_input",
        "data/invalid_output",
        "data/valid_output",
    ] {
        if !package.tree.under(folder).is_empty() {
            draft.note(t!("import.folder-left", name = folder));
        }
    }
    package.tree.note_odd_names(&mut draft);
    if let [first, others @ ..] = &package.tree.ignored[..] {
        let (name, count) = (text::visible(first), others.len());
        draft.note(match count {
            0 => t!("kattis.ignored", name = name),
            _ => t!("kattis.ignored-many", name = name, count = count),
        });
    }
    Ok(draft)
}

fn check_kind(package: &Package, draft: &mut Draft) -> Result<()> {
    let mut kinds = words(&package.metadata["type"]);
    kinds.extend(words(&package.metadata["validation"]));
    for kind in kinds.iter().flat_map(|kind| kind.split_whitespace()) {
        match kind {
            "pass-fail" | "default" | "custom" => {}
            "scoring" | "score" => draft.note(t!("import.scoring")),
            "interactive" => return Err(unsupported(t!("import.interactive"))),
            other => return Err(unsupported(t!("import.kind", kind = other))),
        }
    }
    Ok(())
}

fn set_limits(package: &Package, draft: &mut Draft, timed: Vec<(String, String)>) {
    let limits = &package.metadata["limits"];
    let positive = |yaml| number(yaml).filter(|number| *number > 0.0);
    let mib =
        |key: &'static str, usual| positive(&limits[key]).map_or(usual, |mib| mib.ceil() as u32);
    let settings = &mut draft.settings;
    settings.memory_limit = Some(mib("memory", USUAL_MEMORY));
    settings.output_limit = Some(mib("output", USUAL_OUTPUT));
    settings.same_time_for_all = true;
    settings.time_limit = positive(&limits["time_limit"]);
    let multiplier = match package.legacy {
        true => positive(&limits["time_multiplier"]).unwrap_or(5.0),
        false => positive(&limits["time_multipliers"]["ac_to_time_limit"]).unwrap_or(2.0),
    };
    let step = positive(&limits["time_resolution"]).unwrap_or(1.0);
    draft.timing = (settings.time_limit.is_none()).then_some(Timing {
        solutions: timed,
        multiplier,
        step,
    });
}
