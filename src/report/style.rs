//! Colours and the small pieces that every report shares. Nothing relies on colour alone.

use std::env;
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use crate::error::Error;
use crate::verdict::Verdict;
use crate::{messages, text};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTE: Style = AnsiColor::Yellow.on_default();
pub const COMMAND: Style = AnsiColor::Cyan.on_default();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// Styles one line of text, made safe for a terminal first.
pub fn paint(style: Style, line: &str) -> String {
    format!("{style}{}{style:#}", text::visible(line))
}

/// The width of the terminal.
pub fn columns() -> usize {
    let asked = env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    let measured = || {
        let on_terminal = std::io::IsTerminal::is_terminal(&std::io::stdout());
        on_terminal
            .then(crossterm::terminal::size)?
            .ok()
            .map(|(columns, _)| usize::from(columns))
            .filter(|columns| *columns > 0)
    };
    asked.or_else(measured).unwrap_or(100).clamp(40, 240)
}

pub fn badge(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Ac => GOOD,
        Verdict::Skip => NOTE,
        _ => BAD,
    };
    paint(style.bold(), &format!("{verdict:<4}"))
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
        seconds => format!("{:.0} ms", (seconds * 1000.0).ceil()),
    }
}

pub fn memory(kib: u64) -> String {
    format!("{:.1} MiB", kib as f64 / 1024.0)
}

/// A kote command for the user to paste.
pub fn command<S: AsRef<str>>(words: &[S]) -> String {
    let words: Vec<String> = words
        .iter()
        .map(|word| text::shell_word(word.as_ref()))
        .collect();
    paint(
        COMMAND,
        format!("{} {}", messages::invocation(), words.join(" ")).trim_end(),
    )
}

/// `label: kote …`, the line with which a screen points onward.
pub fn next_step<S: AsRef<str>>(label: &str, words: &[S]) -> String {
    format!("{}: {}", text::visible(label), command(words))
}

pub fn error(error: &Error) -> Vec<String> {
    let labelled = |style: Style, label: String, body: &str| {
        let mut lines: Vec<String> = text::visible_lines(body)
            .map(|line| format!("  {line}"))
            .collect();
        if let Some(first) = lines.first_mut() {
            *first = format!("{}:{}", paint(style.bold(), &label), &first[1..]);
        }
        lines
    };
    let mut lines = labelled(BAD, t!("core.error"), &error.headline());
    lines.extend(labelled(
        COMMAND,
        t!("core.help"),
        error.help.as_deref().unwrap_or_default(),
    ));
    lines
}

pub fn indented(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    let margin = |line: &str| if line.is_empty() { "" } else { "  " };
    (lines.into_iter()).map(move |line| format!("{}{line}", margin(&line)))
}

/// Lines break at spaces only, which keeps Korean words and paths whole.
pub fn wrapping<'a>(columns: usize) -> textwrap::Options<'a> {
    let options =
        textwrap::Options::new(columns).word_separator(textwrap::WordSeparator::AsciiSpace);
    options
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Prose wrapped to `columns`, safe for a terminal.
pub fn wrapped(prose: &str, columns: usize) -> Vec<String> {
    let safe = Vec::from_iter(text::visible_lines(prose));
    let lines = safe
        .iter()
        .flat_map(|line| textwrap::wrap(line, wrapping(columns)));
    lines.map(String::from).collect()
}

/// Rows of cells in aligned columns; `styles` go by column.
pub fn table(rows: &[Vec<String>], styles: &[Style]) -> Vec<String> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| text::width(&text::visible(cell))).max()
    };
    let widths = Vec::from_iter((0..).map_while(width));
    let line = |row: &Vec<String>| {
        let last = row.iter().rposition(|cell| !cell.is_empty());
        let cell = |column: usize| {
            let width = if Some(column) == last {
                0
            } else {
                widths[column]
            };
            let style = styles.get(column).copied().unwrap_or_default();
            paint(style, &text::pad(&text::visible(&row[column]), width))
        };
        Vec::from_iter((0..last.map_or(0, |last| last + 1)).map(cell)).join("  ")
    };
    rows.iter().map(line).collect()
}

/// Prose wrapped to `columns`, each line in this style.
pub(crate) fn painted(style: Style, prose: &str, columns: usize) -> Vec<String> {
    let lines = wrapped(prose, columns);
    lines.iter().map(|line| paint(style, line)).collect()
}
