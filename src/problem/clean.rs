//! A case's two texts as the judge uses them: UTF-8 with `\n`, however they were saved.

use std::borrow::Cow;
use std::fs;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use super::{Case, File, Problem};
use crate::compare::{Mode, Seekable};
use crate::error::{At, Error, Result};
use crate::text;
use crate::value::{self, Value};

/// The limit on one input or expected file.
pub const MAX_CASE_BYTES: u64 = 1 << 30;
/// Clean files over this size stay on disk.
const IN_MEMORY_UP_TO: u64 = 64 << 10;

#[derive(Clone, Debug)]
pub struct CleanText {
    /// A file that holds exactly this text.
    on_disk: Option<PathBuf>,
    /// Absent if the text is large and on disk.
    in_memory: Option<String>,
}

impl CleanText {
    pub fn new(text: String) -> Self {
        Self {
            on_disk: None,
            in_memory: Some(text),
        }
    }

    fn of(file: &File, tidy: impl FnOnce(String) -> Result<String>) -> Result<Self> {
        let bytes = file.bytes(MAX_CASE_BYTES)?;
        let text = text::decode(&bytes)
            .and_then(tidy)
            .map_err(|error| error.in_file(&file.path))?;
        let on_disk = (file.is_on_disk() && *bytes == *text.as_bytes()).then(|| file.path.clone());
        let keep = on_disk.is_none() || bytes.len() as u64 <= IN_MEMORY_UP_TO;
        Ok(Self {
            on_disk,
            in_memory: keep.then_some(text),
        })
    }

    fn of_any_size(file: &File, tidy: impl FnOnce(String) -> String) -> Result<Self> {
        Self::streamed(file)?.map_or_else(|| Self::of(file, |text| Ok(tidy(text))), Ok)
    }

    /// A large file that needs no change, found without holding it in memory.
    fn streamed(file: &File) -> Result<Option<Self>> {
        let is_large =
            file.is_on_disk() && (IN_MEMORY_UP_TO..=MAX_CASE_BYTES).contains(&file.size()?);
        let clean = is_large && is_clean(&file.path).at(&file.path)?;
        Ok(clean.then(|| Self::trusted(&file.path)))
    }

    /// A file that kote wrote itself.
    pub fn trusted(path: &Path) -> Self {
        Self {
            on_disk: Some(path.to_owned()),
            in_memory: None,
        }
    }

    pub fn text(&self) -> Result<Cow<'_, str>> {
        match (&self.in_memory, &self.on_disk) {
            (None, Some(path)) => fs::read_to_string(path).at(path).map(Cow::Owned),
            (text, _) => Ok(Cow::Borrowed(text.as_deref().unwrap_or_default())),
        }
    }

    pub fn reader(&self) -> Result<Box<dyn Seekable + '_>> {
        match (&self.in_memory, &self.on_disk) {
            (None, Some(path)) => Ok(Box::new(fs::File::open(path).at(path)?)),
            (text, _) => Ok(Box::new(Cursor::new(text.as_deref().unwrap_or_default()))),
        }
    }

    /// A file with this text: the one that exists, or else `spare`, written now.
    pub fn as_file(&self, spare: PathBuf) -> Result<PathBuf> {
        if let Some(path) = &self.on_disk {
            return Ok(path.clone());
        }
        // Truncating a file makes ext4 flush it, which costs more than a new one.
        let _ = fs::remove_file(&spare);
        fs::write(&spare, self.text()?.as_bytes()).at(&spare)?;
        Ok(spare)
    }
}

/// Whether a file is UTF-8 with no BOM, NUL or `\r`, and ends in one `\n` after some text.
fn is_clean(path: &Path) -> io::Result<bool> {
    let mut reader = BufReader::new(fs::File::open(path)?);
    let mut chunk = Vec::new();
    let mut ends_well = false;
    loop {
        chunk.clear();
        if reader.by_ref().take(256 << 10).read_to_end(&mut chunk)? == 0 {
            return Ok(ends_well);
        }
        while let Some(byte @ 0x80..0xc0) = reader.fill_buf()?.first().copied() {
            chunk.push(byte);
            reader.consume(1);
        }
        let odd =
            chunk.starts_with("\u{feff}".as_bytes()) || memchr::memchr2(b'\r', 0, &chunk).is_some();
        if odd || encoding_rs::Encoding::utf8_valid_up_to(&chunk) < chunk.len() {
            return Ok(false);
        }
        ends_well = chunk.ends_with(b"\n") && !chunk.trim_ascii_end().is_empty();
        ends_well &= chunk[chunk.trim_ascii_end().len()..]
            .iter()
            .filter(|b| **b == b'\n')
            .count()
            == 1;
    }
}

/// The text with one final newline and no blank lines before it.
pub fn without_blank_end(text: &str) -> String {
    let content = text.trim_ascii_end().len();
    let end = text[content..]
        .find('\n')
        .map_or(text.len(), |newline| content + newline);
    if text.is_empty() {
        String::new()
    } else {
        format!("{}\n", &text[..end])
    }
}

#[derive(Clone, Debug)]
pub struct CleanCase {
    pub name: String,
    /// Where the input is stored, for messages.
    pub path: PathBuf,
    pub input: CleanText,
    /// The input with the blank lines that were cut from its end, which may be part of it.
    pub input_as_saved: Option<CleanText>,
    pub expected: CleanText,
}

impl Problem {
    /// A decoded input in the form that a solution receives.
    pub fn clean_input(&self, text: &str) -> Result<String> {
        match &self.signature {
            Some(signature) => Ok(value::to_lines(&signature.arguments(text)?)),
            None => Ok(without_blank_end(text)),
        }
    }

    pub(crate) fn require_readable_cases(&self) -> Result<()> {
        (self.cases.iter()).try_for_each(|case| self.clean(case).map(drop))
    }

    /// Reads a case, and for a function problem checks its values against the signature.
    pub fn clean(&self, case: &Case) -> Result<CleanCase> {
        let mut input_as_saved = None;
        let (input, expected) = match &self.signature {
            Some(signature) => (
                CleanText::of(&case.input, |text| self.clean_input(&text))?,
                CleanText::of(&case.expected, |text| {
                    Ok(format!("{}\n", signature.answer(&text)?))
                })?,
            ),
            None => {
                let input = CleanText::of_any_size(&case.input, |text| {
                    let trimmed = without_blank_end(&text);
                    input_as_saved = (text.len() > trimmed.len()).then(|| CleanText::new(text));
                    trimmed
                })?;
                let tidy = |text: String| match self.comparison.mode {
                    Mode::Exact | Mode::KattisSpaces => text,
                    _ => without_blank_end(&text),
                };
                (input, CleanText::of_any_size(&case.expected, tidy)?)
            }
        };
        let (name, path) = (case.name.clone(), case.input.path.clone());
        Ok(CleanCase {
            name,
            path,
            input,
            input_as_saved,
            expected,
        })
    }
}

impl CleanCase {
    pub fn expected_value(&self) -> Result<Value> {
        Value::parse(&self.expected.text()?).map_err(|error: Error| error.in_file(&self.path))
    }
}
