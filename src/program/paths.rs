//! Reading what a compiler or a dying program printed, and the places that it names.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::error::{At, Result};
use crate::text;

pub const HALF: u64 = 16 << 10;

/// The head and the tail of a file of any size.
pub fn excerpt(path: &Path) -> Result<String> {
    ends_of(path, HALF)
}

pub fn ends_of(path: &Path, half: u64) -> Result<String> {
    let read = || {
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        let mut bytes = Vec::new();
        if length > 2 * half {
            file.by_ref().take(half).read_to_end(&mut bytes)?;
            bytes.extend("\n…\n".bytes());
            file.seek(SeekFrom::Start(length - half))?;
        }
        file.take(length.min(2 * half)).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    Ok(String::from_utf8_lossy(&read().at(path)?).replace("\r\n", "\n"))
}

/// The way from one folder to another of the same cache.
pub fn between(from: &Path, to: &Path) -> PathBuf {
    let mut way = PathBuf::new();
    for ancestor in from.ancestors() {
        if let Ok(rest) = to.strip_prefix(ancestor) {
            return way.join(rest);
        }
        way.push("..");
    }
    to.to_owned()
}

fn mentions<'a>(text: &'a str, file: &'a str) -> impl Iterator<Item = usize> + 'a {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(file)
        .map(|(at, _)| at)
        .filter(move |&at| {
            !text[..at].ends_with(in_word) && !text[at + file.len()..].starts_with(in_word)
        })
}

/// The line numbers that follow the name of `file`, in any tool's notation.
pub fn lines_named<'a>(text: &'a str, file: &'a str) -> impl Iterator<Item = usize> + 'a {
    mentions(text, file).filter_map(|at| {
        let after = &text[at + file.len()..];
        let digits = ["\", line ", ":line ", ":", "("]
            .iter()
            .find_map(|mark| after.strip_prefix(mark))?;
        digits
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

/// Puts the learner's path in the place of the copy's, with or without its folder.
pub fn rename(text: &str, file: &str, original: &Path) -> String {
    let shown = text::shown_path(original);
    let mut renamed = String::new();
    let mut done = 0;
    for at in mentions(text, file) {
        let before = &text[done..at];
        let folder = before
            .rsplit(['"', '(', '\n', '\t'])
            .next()
            .unwrap_or_default();
        let start = match folder.ends_with(['/', '\\']) {
            true => folder_start(folder),
            false => folder.len(),
        };
        renamed += &before[..before.len() - folder.len() + start];
        renamed += &shown;
        done = at + file.len();
    }
    renamed + &text[done..]
}

/// Where a folder's path begins in a piece of a line. The path may hold spaces.
fn folder_start(piece: &str) -> usize {
    let word_starts = piece.match_indices(' ').map(|(at, _)| at + 1);
    let is_path = |&at: &usize| {
        let word = &piece[at..];
        word.starts_with(['/', '.']) || word.starts_with("file:") || word.get(1..3) == Some(":\\")
    };
    [0].into_iter()
        .chain(word_starts)
        .find(is_path)
        .unwrap_or(piece.len())
}
