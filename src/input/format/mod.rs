//! An input as the text of a case file, and back.

mod arguments;
mod lines;
mod write;

use std::sync::Arc;

pub use write::write;

use super::alphabet::Alphabet;
use super::check::{self, Breach};
use super::expr::Expr;
use super::frame::{Data, Frame};
use super::instance::Instance;
use super::plan::{FieldKind, GridRules, Plan, WordRules};
use crate::error::{Error, Result};
use crate::text;

/// A part of an input, or what is wrong with it.
type Parsed<T> = std::result::Result<T, String>;

pub fn read(plan: &Arc<Plan>, input: &str) -> Result<Instance> {
    let input = input.strip_prefix('\u{feff}').unwrap_or(input);
    let read = match &plan.signature {
        Some(signature) => arguments::read(plan, signature, input).map(|outer| (outer, Vec::new())),
        None => lines::read(plan, input),
    };
    match read {
        Ok((outer, sets)) => Ok(Instance {
            plan: Arc::clone(plan),
            outer,
            sets,
        }),
        Err(error) => Err(Error {
            cause: text::visible(&error.cause),
            help: error.help.or_else(|| Some(t!("input.invalid-help"))),
            ..error
        }),
    }
}

/// Checks a section that has been read. `starts` holds the first line of each field.
fn conclude(plan: &Plan, frame: &mut Frame, in_set: bool, starts: &[usize]) -> Result<()> {
    // Nothing shows the length of the words of an empty list.
    for id in plan.section(in_set).filter(|id| !plan.counts_sets(*id)) {
        if let (Data::Unknown, Some(range)) = (&frame[id], plan.range(id)) {
            frame[id] = Data::Number(range.low.value(frame).unwrap_or(0));
        }
    }
    check::section(plan, frame, in_set).map_err(|breach| locate(plan, breach, starts))
}

fn locate(plan: &Plan, breach: Breach, starts: &[usize]) -> Error {
    let line = breach.field.map_or(1, |id| match &plan.fields[id].kind {
        _ if plan.signature.is_some() => starts[id],
        FieldKind::Table(table) if table.is_flat() => starts[id],
        FieldKind::Number { hidden: true, .. } => {
            let shows = |kind: &FieldKind| kind.lengths().iter().any(|length| length.mentions(id));
            starts[plan.kinds().position(shows).unwrap_or(id)]
        }
        _ => starts[id] + breach.row,
    });
    Error::new(breach.cause).at_line(line.max(1))
}

/// Compares a length with what the description says, or learns a hidden size from it.
fn measure(length: &Expr, found: usize, frame: &mut Frame) -> Parsed<()> {
    if length.value(frame).is_none() {
        length.solve(frame, found);
    }
    match length.value(frame) {
        Some(wanted) if wanted != found as i64 => {
            Err(t!("input.length", wanted = wanted, found = found))
        }
        _ => Ok(()),
    }
}

/// Learns a hidden length from the first word.
fn measure_words(words: &WordRules, all: &[Vec<i64>], frame: &mut Frame) {
    if let (None, Some(first)) = (words.length.high.value(frame), all.first()) {
        words.length.high.solve(frame, first.len());
    }
}

/// Appends the cells of one row of text, and tells how many there were.
fn push_row(grid: &GridRules, row: &str, cells: &mut Vec<i64>) -> Parsed<usize> {
    let before = cells.len();
    if grid.spaced {
        for token in row.split_ascii_whitespace() {
            cells.push(cell(&grid.alphabet, token)?);
        }
    } else {
        for (at, letter) in row.char_indices() {
            cells.push(cell(&grid.alphabet, &row[at..at + letter.len_utf8()])?);
        }
    }
    Ok(cells.len() - before)
}

fn cell(alphabet: &Alphabet, token: &str) -> Parsed<i64> {
    (alphabet.code(token))
        .ok_or_else(|| t!("input.not-a-cell", cell = shown(token), known = alphabet))
}

fn shown(token: &str) -> String {
    text::clip(&text::visible(&text::clip(token, 24)), 24)
}
