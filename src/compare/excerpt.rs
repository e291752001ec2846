//! A bounded window of a text, for a report to show.

use std::io::{self, Cursor, Read, SeekFrom};

use super::{Position, Seekable};

const LINES_BEFORE: usize = 12;
const LINES_AFTER: usize = 200;
const BYTES_BEFORE: u64 = 8 << 10;
const BYTES_AFTER: u64 = 64 << 10;

#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    /// The number of the first of `lines`, counted from 1.
    pub first_line: usize,
    pub lines: Vec<String>,
    /// The index in `lines` of the line of interest; past the last if the text ends before it.
    pub focus: usize,
    /// The place of interest in that line, in characters.
    pub column: usize,
    /// Whether the first line has lost its start.
    pub cut_start: bool,
    /// Whether the text goes on after the last line.
    pub cut_end: bool,
    /// The size of the whole text.
    pub bytes: u64,
}

impl Excerpt {
    pub fn start_of(text: &mut dyn Seekable) -> io::Result<Self> {
        Self::around(text, Position::START)
    }

    pub(super) fn at(text: &str, offset: usize) -> Self {
        let place = Position::START.after(&text.as_bytes()[..offset]);
        Self::around(&mut Cursor::new(text), place).unwrap_or_default()
    }

    pub(super) fn around(text: &mut dyn Seekable, place: Position) -> io::Result<Self> {
        let bytes = text.seek(SeekFrom::End(0))?;
        let from = place.offset.saturating_sub(BYTES_BEFORE);
        text.seek(SeekFrom::Start(from))?;
        let mut window = Vec::new();
        Read::take(text, place.offset - from + BYTES_AFTER).read_to_end(&mut window)?;
        let before = &window[..((place.offset - from) as usize).min(window.len())];
        let mut starts = Vec::from_iter(memchr::memchr_iter(b'\n', before).map(|end| end + 1));
        let cut_start = from > 0 && starts.is_empty();
        if from == 0 || cut_start {
            starts.insert(0, 0);
        }
        let starts = &starts[starts.len().saturating_sub(LINES_BEFORE + 1)..];
        let focus = starts.len() - 1;
        let shown = String::from_utf8_lossy(&window[starts[0]..]);
        let mut rest = shown.split_terminator('\n');
        let lines = Vec::from_iter(rest.by_ref().take(focus + LINES_AFTER).map(str::to_owned));
        // The place may lie inside a character.
        let lead = String::from_utf8_lossy(&before[starts[focus]..]);
        let lead = lead.strip_suffix('\u{fffd}').unwrap_or(&lead);
        Ok(Self {
            first_line: place.line.saturating_sub(focus).max(1),
            lines,
            focus,
            column: lead.chars().count(),
            cut_start,
            cut_end: rest.next().is_some() || from + (window.len() as u64) < bytes,
            bytes,
        })
    }

    pub fn focused(&self) -> Option<&str> {
        self.lines.get(self.focus).map(String::as_str)
    }

    pub fn line_number(&self) -> usize {
        self.first_line + self.focus
    }

    /// The whole text, if the window holds all of it.
    pub fn whole(&self) -> Option<String> {
        let is_whole = self.first_line <= 1 && !self.cut_start && !self.cut_end;
        is_whole.then(|| self.lines.iter().map(|line| format!("{line}\n")).collect())
    }
}
