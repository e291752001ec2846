//! Ordering, suggesting and showing names.

use std::cmp::Ordering;
use std::env;
use std::path::{MAIN_SEPARATOR, Path};

/// Orders runs of digits by their value, so that `2` comes before `10`.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    fn pieces(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let runs = name
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| {
            if !run[0].is_ascii_digit() {
                return (run[0], 0, run);
            }
            let digits = &run[run.iter().take_while(|digit| **digit == b'0').count()..];
            (b'0', digits.len(), digits)
        })
    }
    pieces(left)
        .cmp(pieces(right))
        .then_with(|| left.cmp(right))
}

/// The candidate that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let part = name.len() > 2 && (candidate.contains(&name) || name.contains(&candidate));
        strsim::normalized_damerau_levenshtein(&name, &candidate) + if part { 0.4 } else { 0.0 }
    };
    candidates
        .into_iter()
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|(score, _)| *score >= 0.45)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, candidate)| candidate)
}

/// The next step for a name that is not one of `choices`.
pub fn suggestion(name: &str, choices: &[&str]) -> String {
    match nearest(name, choices.iter().copied()) {
        Some(near) => t!("core.did-you-mean", name = near),
        None => t!(
            "core.choices",
            names = super::clip(&choices.join(", "), 400)
        ),
    }
}

/// A path as the user would type it here: relative if it is below the current folder, with `/`.
pub fn shown_path(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let shown = slashed(path.strip_prefix(&here).unwrap_or(path));
    if shown.is_empty() { ".".into() } else { shown }
}

/// A path with `/` between its parts, on every system.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// Quotes a word of a command that is printed for the user to paste.
pub fn shell_word(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_./:+".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value() {
        let mut names = ["b", "a10", "10", "a2", "2", "a02x"];
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, ["2", "10", "a2", "a02x", "a10", "b"]);
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        assert_eq!(nearest("netwrok", ["grid", "network"]), Some("network"));
        assert_eq!(nearest("zzz", ["grid", "network"]), None);
    }
}
