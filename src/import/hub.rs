//! A BaekjoonHub README that holds no samples, with those that the extension saves beside it.

use std::fs;
use std::path::Path;

use super::draft::Draft;
use super::{answers, html, page};
use crate::error::{At, Error, Result};
use crate::problem::{File, Folder, find_pairs};
use crate::site::Site;
use crate::text;

/// The README gives no limits, and a guess must not fail a solution that its site accepted.
const GENEROUS: (f64, u32) = (10.0, 1024);

pub fn with_samples(site: Site, number: Option<u64>, readme: &str, folder: &Path) -> Result<Draft> {
    let mut samples = Folder::default();
    for entry in fs::read_dir(folder).at(folder)?.flatten() {
        let name = text::file_name(&entry.path());
        let is_sample = pattern!(r"(?i)^(sample_)?(in|out)put\d*\.txt$").is_match(&name);
        if is_sample && entry.file_type().is_ok_and(|kind| kind.is_file()) {
            samples.files.push((name, File::on_disk(entry.path())));
        }
    }
    // An input with no answer is the learner's own scratch file.
    let names = Vec::from_iter(samples.files.iter().map(|(name, _)| name.to_lowercase()));
    let is_paired = |name: &str| {
        ["input", "output"]
            .iter()
            .all(|side| names.contains(&pattern!("(in|out)put").replace(name, *side).into_owned()))
    };
    samples
        .files
        .retain(|(name, _)| is_paired(&name.to_lowercase()));
    let cases = find_pairs(&samples)?;
    if cases.is_empty() {
        let cause = match site {
            Site::Baekjoon => t!("import.baekjoon-readme"),
            _ => t!("import.no-examples"),
        };
        return Err(Error::new(cause).help(t!("import.whole-page")));
    }

    let heading = page::plain_spaces(readme.trim_start().lines().next().unwrap_or_default());
    let title = pattern!(r"^#\s*(\[[^\]]*\])?| - \d+\s*$").replace_all(&heading, "");
    let mut draft = Draft::on(site, number.map(|it| it.to_string()).as_deref(), &title);
    (draft.settings.time_limit, draft.settings.memory_limit) = (Some(GENEROUS.0), Some(GENEROUS.1));
    draft.note(t!(
        "import.generous-limits",
        seconds = GENEROUS.0,
        mib = GENEROUS.1
    ));
    for case in cases {
        draft.add_sample(&case.input.text()?, &case.expected.text()?);
    }
    let start = pattern!(r"(?m)^#+ 문제 설명.*$").find(readme);
    let blocks = html::readme(start.map_or("", |found| &readme[found.end()..]))?;
    if !blocks.is_empty() {
        draft.add_statement(true, &page::markdown_of(&blocks));
    }
    answers::for_unlabelled(&mut draft, &page::text_of(&blocks));
    Ok(draft)
}
