//! Finds the input/expected pairs in a folder.

use std::collections::{BTreeMap, HashSet};

use regex_lite::Captures;

use super::{File, Folder};
use crate::error::{Error, Result};
use crate::text;

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: File,
    pub expected: File,
}

impl Case {
    pub fn in_memory(name: &str, input: &str, expected: &str) -> Self {
        Self {
            name: name.to_owned(),
            input: File::in_memory(format!("{name}.in"), input),
            expected: File::in_memory(format!("{name}.out"), expected),
        }
    }

    /// Whether the statement shows this case.
    pub fn is_example(&self) -> bool {
        let name = self.name.to_lowercase();
        name.split('/')
            .any(|part| part.starts_with("example") || part.starts_with("sample"))
    }
}

#[derive(Default)]
struct Sides<'a> {
    inputs: Vec<&'a File>,
    expected: Vec<&'a File>,
}

/// What the two files of a pair have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    folder: String,
    stem: String,
    /// `inputN.txt` rather than `NAME.in`.
    numbered: bool,
}

/// The pair that a file belongs to, and whether it is the input.
fn classify(name: &str) -> Option<(Key, bool)> {
    let (folder, base) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
    let lower = base.to_ascii_lowercase();
    let key = |stem: &str, numbered| Key {
        folder: folder.to_owned(),
        stem: stem.to_owned(),
        numbered,
    };
    // Notepad adds `.txt` to whatever name it is given.
    let bare = lower.strip_suffix(".txt").unwrap_or(&lower);
    if let Some((stem, extension @ ("in" | "out" | "ans" | "expected"))) = bare.rsplit_once('.') {
        return Some((key(&base[..stem.len()], false), extension == "in"));
    }
    let stem = lower.strip_suffix(".txt")?;
    ["input", "output", "expected"]
        .into_iter()
        .find_map(|side| {
            let number = stem
                .strip_prefix(side)?
                .trim_start_matches(['-', '_', ' ', '.']);
            let is_number = number.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| (key(number, true), side == "input"))
        })
}

/// As `classify`, for a name that has its side's word anywhere: `a_input0.txt`, `in/1.txt`, `1.inp`.
/// Any file might be called so, so these count only when both sides are there.
fn classify_loosely(name: &str) -> Option<(Key, bool)> {
    let words = pattern!(r"\.(sol|a)$|[A-Z]?[a-z]+|[A-Z]+|입력|출력|정답");
    let side = |word: &str| match word.to_ascii_lowercase().as_str() {
        "input" | "inputs" | "in" | "inp" | "입력" => Some(true),
        "output" | "outputs" | "out" | "answer" | "answers" | "ans" | "expected" => Some(false),
        ".sol" | ".a" | "출력" | "정답" => Some(false),
        _ => None,
    };
    let sides = words
        .find_iter(name)
        .filter_map(|it| Some((it.end(), side(it.as_str())?)));
    // Polygon's input is a bare number.
    let bare = pattern!(r"(^|/)\d+$")
        .is_match(name)
        .then_some((name.len(), true));
    let (end, is_input) = sides.last().or(bare)?;
    let ending = pattern!(r"(?i)(\.txt|\.dat)$|[/.]$");
    let is_data =
        end == name.len() || ending.is_match(name) || pattern!(r"^[^.]*$|\.\d+$").is_match(name);
    let rest = words.replace_all(name, |word: &Captures| match side(&word[0]) {
        Some(_) => String::new(),
        None => word[0].to_owned(),
    });
    let rest = ending.replace(&rest, "").replace("//", "/");
    let (folder, stem) = rest.split_at(rest.rfind('/').map_or(0, |slash| slash + 1));
    let stem = pattern!(r"([-_ .])[-_ .]+").replace_all(stem, "$1");
    let key = Key {
        folder: folder.trim_start_matches('/').to_owned(),
        stem: stem.trim_matches(['-', '_', ' ', '.']).to_owned(),
        numbered: true,
    };
    is_data.then_some((key, is_input))
}

fn is_code(name: &str) -> bool {
    pattern!("^(checker|validator|generator|include)/").is_match(name)
}

/// The files that might have been meant as cases, in a folder that has none.
pub fn passed_over(folder: &Folder) -> Vec<&str> {
    let known = pattern!(r"(?i)^(problem\.toml$|(checker|validator|generator)\.)|\.md$");
    let names = folder.files.iter().map(|(name, _)| name.as_str());
    names
        .filter(|name| !is_code(name) && !known.is_match(name))
        .collect()
}

/// Every pair in `folder`, in natural order.
pub fn find_pairs(folder: &Folder) -> Result<Vec<Case>> {
    let mut pairs: BTreeMap<Key, Sides> = BTreeMap::new();
    let mut loose: BTreeMap<Key, Sides> = BTreeMap::new();
    for (name, file) in folder.files.iter().filter(|(name, _)| !is_code(name)) {
        let (found, place) = match classify(name) {
            None => (&mut loose, classify_loosely(name)),
            place => (&mut pairs, place),
        };
        let Some((key, is_input)) = place else {
            continue;
        };
        let sides = found.entry(key).or_default();
        match is_input {
            true => sides.inputs.push(file),
            false => sides.expected.push(file),
        }
    }
    join_across_folders(&mut pairs);
    for (key, sides) in loose {
        // One side may have a usual name: `input1.txt` and `answer1.txt`, `1.inp` and `1.out`.
        let usual = pairs
            .iter_mut()
            .find(|(own, _)| (&own.folder, &own.stem) == (&key.folder, &key.stem));
        match usual {
            Some((_, usual)) if usual.inputs.is_empty() => usual.inputs = sides.inputs,
            Some((_, usual)) if usual.expected.is_empty() => usual.expected = sides.expected,
            None if sides.inputs.len() == 1 && sides.expected.len() == 1 => {
                drop(pairs.insert(key, sides))
            }
            _ => {}
        }
    }
    let mut names = HashSet::new();
    let mut cases = Vec::new();
    for (key, sides) in pairs {
        // `a.out` alone is a compiler's doing.
        if sides.inputs.is_empty() && key.stem == "a" {
            continue;
        }
        let (input, expected) = match (only(&sides.inputs)?, only(&sides.expected)?) {
            (Some(input), Some(expected)) => (input.clone(), expected.clone()),
            (Some(input), None) => return Err(unpaired(&key, input, true)),
            (None, Some(expected)) => return Err(unpaired(&key, expected, false)),
            (None, None) => continue,
        };
        let inside = key.folder.strip_prefix("tests/").unwrap_or(&key.folder);
        let stem = if key.stem.is_empty() {
            "input"
        } else {
            &key.stem
        };
        let mut name = format!("{inside}{stem}");
        if !names.insert(name.clone()) {
            let file_name = input.path.file_name().unwrap_or_default();
            name = format!("{}{}", key.folder, file_name.to_string_lossy());
        }
        cases.push(Case {
            name,
            input,
            expected,
        });
    }
    cases.sort_by(|a, b| text::natural_order(&a.name, &b.name));
    Ok(cases)
}

/// Inputs may have a folder of their own, and outputs another: `input/input00.txt`.
fn join_across_folders(pairs: &mut BTreeMap<Key, Sides>) {
    let of_one_side = pattern!(r"(?i)(^|/)((in|out)(puts?)?|expected|answers?)/$");
    for (mut key, sides) in std::mem::take(pairs) {
        if sides.inputs.is_empty() || sides.expected.is_empty() {
            key.folder = of_one_side.replace(&key.folder, "$1").into_owned();
        }
        let joined = pairs.entry(key).or_default();
        joined.inputs.extend(sides.inputs);
        joined.expected.extend(sides.expected);
    }
}

/// The one file of a side; several are fine if they say the same.
fn only<'a>(files: &[&'a File]) -> Result<Option<&'a File>> {
    let Some((first, others)) = files.split_first() else {
        return Ok(None);
    };
    for other in others {
        if other.text()?.trim_end() != first.text()?.trim_end() {
            let error = Error::new(t!(
                "problem.two-files",
                other = text::shown_path(&other.path)
            ));
            return Err(error
                .in_file(&first.path)
                .help(t!("problem.two-files-help")));
        }
    }
    Ok(Some(first))
}

fn unpaired(key: &Key, file: &File, is_input: bool) -> Error {
    let stem = &key.stem;
    let missing = match (key.numbered, is_input) {
        (true, true) => format!("output{stem}.txt"),
        (true, false) => format!("input{stem}.txt"),
        (false, true) => format!("{stem}.out"),
        (false, false) => format!("{stem}.in"),
    };
    let cause = if is_input {
        t!("problem.no-expected")
    } else {
        t!("problem.no-input")
    };
    let missing = text::shown_path(&file.path.with_file_name(missing));
    Error::new(cause)
        .in_file(&file.path)
        .help(t!("problem.unpaired-help", missing = missing))
}
