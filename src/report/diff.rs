//! Expected against actual, with line numbers and the differing characters marked.

use std::cmp::Ordering;
use std::ops::Range;
use std::time::{Duration, Instant};

use anstyle::Style;
use serde::Serialize;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

use super::style::{BAD, BOLD, DIM, GOOD, paint};
use crate::compare::{Difference, Excerpt, common_length};
use crate::text;

/// An answer of at most this many lines is shown whole.
const WHOLE: usize = 14;
const CONTEXT: usize = 3;
const ROWS_FROM_FOCUS: usize = 8;
const PATIENCE: Duration = Duration::from_millis(50);

/// A line as the pieces that it is shown in, each with whether it differs.
type Pieces = Vec<(String, bool)>;

/// The expected line and the actual one that are shown together, by index.
type Pair = [Option<usize>; 2];

#[derive(Serialize)]
pub(super) struct Row {
    /// The expected line and the actual one, each with its number.
    sides: [Option<(usize, Pieces)>; 2],
    differs: bool,
}

pub fn diff(difference: &Difference, columns: usize) -> Vec<String> {
    let (rows, more) = rows(difference);
    let side = |side: usize| rows.iter().flat_map(move |row| &row.sides[side]);
    let last_number = side(0).chain(side(1)).map(|(number, _)| *number).max();
    let digits = last_number.unwrap_or(1).to_string().len();
    let [left, right] = [0, 1].map(|at| side(at).map(|(_, line)| width(line)).fold(0, usize::max));
    let left = left.max(text::width(&t!("report.expected")));
    let mut lines = if left + right + 2 * digits + 8 <= columns {
        side_by_side(&rows, digits, left)
    } else {
        stacked(&rows, digits, columns.saturating_sub(digits + 4))
    };
    lines.extend(more.then(|| paint(DIM, "  …")));
    lines
}

/// The rows to show, and whether there is more below them.
pub(super) fn rows(difference: &Difference) -> (Vec<Row>, bool) {
    let sides @ [expected, actual] = [&difference.expected, &difference.actual];
    let is_short = |side: &Excerpt| side.whole().is_some() && side.lines.len() <= WHOLE;
    let (before, from_focus) = match is_short(expected) && is_short(actual) {
        true => (expected.focus.max(actual.focus), usize::MAX),
        false => (
            CONTEXT.min(expected.focus).min(actual.focus),
            ROWS_FROM_FOCUS,
        ),
    };
    let above = |back: usize| sides.map(|side| side.focus.checked_sub(back));
    let below = |pair: &Pair| [0, 1].map(|side| Some(sides[side].focus + pair[side]?));
    let aligned = align(sides.map(tail), difference.literal);
    let pairs = (1..=before)
        .rev()
        .map(above)
        .chain(aligned.iter().take(from_focus).map(below));
    let rows = pairs
        .enumerate()
        .map(|(index, pair)| row(difference, pair, index.cmp(&before)));
    let more = aligned.len() > from_focus || expected.cut_end || actual.cut_end;
    (rows.collect(), more)
}

/// `place` says whether the row comes before the first difference, is it, or follows it.
fn row(difference: &Difference, pair: Pair, place: Ordering) -> Row {
    let sides @ [expected, actual] = [&difference.expected, &difference.actual];
    // Spaces at line ends are noise, unless the first difference lies in them.
    let trimmed = sides.map(|side| side.focused().map(str::trim_ascii_end));
    let ends_matter = place.is_eq() && trimmed[0] == trimmed[1];
    let lines = [0, 1].map(|side| {
        let line = sides[side].lines.get(pair[side]?)?.as_str();
        Some(if ends_matter {
            line
        } else {
            line.trim_ascii_end()
        })
    });
    let differs = place.is_eq() || place.is_gt() && difference.literal && lines[0] != lines[1];
    let from = match lines {
        _ if !differs => None,
        // A line with nothing beside it needs no marks, unless it is all invisible.
        [Some(line), None] | [None, Some(line)] if !line.trim().is_empty() => None,
        _ if difference.literal => Some(0),
        _ => Some(expected.column.min(actual.column)),
    };
    let mut marked = marked(lines.map(Option::unwrap_or_default), from);
    let sides = [0, 1].map(|side| {
        let number = sides[side].first_line + lines[side].and(pair[side])?;
        Some((number, std::mem::take(&mut marked[side])))
    });
    Row { sides, differs }
}

/// The lines from the focus on, without the spaces that end them.
fn tail(side: &Excerpt) -> Vec<&str> {
    let lines = side.lines.iter().skip(side.focus);
    lines.map(|line| line.trim_ascii_end()).collect()
}

fn changes<T: Ord + std::hash::Hash>(left: &[T], right: &[T]) -> Vec<DiffOp> {
    let deadline = Some(Instant::now() + PATIENCE);
    capture_diff_slices_deadline(Algorithm::Myers, left, right, deadline)
}

/// Pairs up the lines. Rows of a board stay side by side; a dropped or added line shifts the rest.
fn align([left, right]: [Vec<&str>; 2], literal: bool) -> Vec<Pair> {
    let zip = |mut left: Range<usize>, mut right: Range<usize>| {
        (0..left.len().max(right.len())).map(move |_| [left.next(), right.next()])
    };
    let in_place: Vec<Pair> = zip(0..left.len().max(1), 0..right.len().max(1)).collect();
    let is_board = left.len() == right.len() && left.len() <= WHOLE;
    if !literal || is_board || left.first() == right.first() {
        return in_place;
    }
    let changes = changes(&left, &right).into_iter();
    let shifted = changes.flat_map(|change| zip(change.old_range(), change.new_range()));
    let differs = |[a, b]: &&Pair| a.and_then(|a| left.get(a)) != b.and_then(|b| right.get(b));
    let unequal = |pairs: &Vec<Pair>| pairs.iter().filter(differs).count();
    std::cmp::min_by_key(in_place, shifted.collect(), unequal)
}

/// Both lines in pieces, with the differences marked from the character `from` on, if given.
fn marked(lines: [&str; 2], from: Option<usize>) -> [Pieces; 2] {
    let [left, right] = lines.map(|line| Vec::from_iter(line.chars()));
    let (mut left_marks, mut right_marks) = (vec![false; left.len()], vec![false; right.len()]);
    if let Some(from) = from {
        let from = from.min(left.len()).min(right.len());
        let same = from + common_length(&left[from..], &right[from..]);
        if left.len() == right.len() {
            (same..left.len()).for_each(|at| left_marks[at] = left[at] != right[at]);
            right_marks.clone_from(&left_marks);
        } else {
            let [old, new] = [&left, &right].map(|line| &line[same..line.len().min(same + 400)]);
            for change in changes(old, new) {
                left_marks[same..][change.old_range()].fill(change.tag() != DiffTag::Equal);
                right_marks[same..][change.new_range()].fill(change.tag() != DiffTag::Equal);
            }
        }
    }
    let piece = |(c, marked)| (shown(c, marked), marked);
    [(left, left_marks), (right, right_marks)]
        .map(|(line, marks)| line.into_iter().zip(marks).map(piece).collect())
}

fn shown(c: char, marked: bool) -> String {
    match c {
        ' ' if marked => "·".into(),
        _ if c.is_whitespace() && !c.is_ascii() => format!("<U+{:04X}>", u32::from(c)),
        _ => text::visible_char(c).unwrap_or_else(|| c.into()),
    }
}

fn width(line: &[(String, bool)]) -> usize {
    line.iter().map(|(piece, _)| text::width(piece)).sum()
}

fn painted(line: &[(String, bool)], style: Style) -> String {
    let run = |run: &[(String, bool)]| {
        let joined: String = run.iter().map(|(piece, _)| piece.as_str()).collect();
        let marked = style.bold().invert();
        paint(if run[0].1 { marked } else { style }, &joined)
    };
    line.chunk_by(|a, b| a.1 == b.1).map(run).collect()
}

fn carets(line: &[(String, bool)]) -> String {
    let under = |(piece, marked): &(String, bool)| {
        if *marked { "^" } else { " " }.repeat(text::width(piece))
    };
    let carets: String = line.iter().map(under).collect();
    carets.trim_end().to_owned()
}

fn side_by_side(rows: &[Row], digits: usize, left: usize) -> Vec<String> {
    let margin = " ".repeat(digits + 1);
    let both = |a: &str, b: &str| format!("{margin}{}   {margin}{b}", text::pad(a, left));
    let heading = both(&t!("report.expected"), &t!("report.yours"));
    let mut lines = vec![paint(BOLD, &heading)];
    for row in rows {
        let side = |side: usize, style: Style, pad_to: usize| {
            let (number, line) = match &row.sides[side] {
                Some((number, line)) => (number.to_string(), &line[..]),
                None => Default::default(),
            };
            let number = paint(DIM, &format!("{number:>digits$}"));
            let text = painted(line, if row.differs { style } else { Style::new() });
            let padding = " ".repeat(pad_to.saturating_sub(width(line)));
            (format!("{number} {text}{padding}"), carets(line))
        };
        let ((wanted, left_carets), (got, right_carets)) = (side(0, GOOD, left), side(1, BAD, 0));
        let between = match row.differs {
            true => paint(BAD, "≠"),
            false => paint(DIM, "│"),
        };
        lines.push(format!("{wanted} {between} {got}"));
        if !(left_carets.is_empty() && right_carets.is_empty()) {
            lines.push(paint(BAD, both(&left_carets, &right_carets).trim_end()));
        }
    }
    lines
}

fn stacked(rows: &[Row], digits: usize, room: usize) -> Vec<String> {
    let first_mark = |row: &Row| {
        let sides = row.sides.iter().flatten();
        let marks = sides.filter_map(|(_, line)| line.iter().position(|(_, marked)| *marked));
        marks.min().unwrap_or(0)
    };
    let focus = rows.iter().find(|row| row.differs).map_or(0, first_mark);
    let mut lines = vec![format!(
        "{}  {}",
        paint(GOOD.bold(), &format!("- {}", t!("report.expected"))),
        paint(BAD.bold(), &format!("+ {}", t!("report.yours")))
    )];
    for row in rows {
        let mark = if row.differs { first_mark(row) } else { focus };
        let sides = match row.differs {
            true => vec![("-", &row.sides[0], GOOD), ("+", &row.sides[1], BAD)],
            false => vec![(" ", &row.sides[1], Style::new())],
        };
        for (sign, side, style) in sides {
            let Some((number, line)) = side else { continue };
            let line = window(line, mark, room);
            let (sign, number) = (
                paint(style, sign),
                paint(DIM, &format!("{number:>digits$}")),
            );
            lines.push(format!("{sign} {number} {}", painted(&line, style)));
            let carets = carets(&line);
            if !carets.is_empty() {
                lines.push(paint(style, &(" ".repeat(digits + 3) + &carets)));
            }
        }
    }
    lines
}

/// The part of a line that fits in `room` columns and holds the piece at `mark`.
fn window(line: &[(String, bool)], mark: usize, room: usize) -> Pieces {
    let mark = mark.min(line.len());
    let fits_from = |start: &usize| width(&line[*start..mark]) <= room * 2 / 3;
    let start = (mark.saturating_sub(room)..mark)
        .find(fits_from)
        .unwrap_or(mark);
    let mut shown = Pieces::from_iter((start > 0).then(|| ("…".to_owned(), false)));
    for piece in &line[start..] {
        if width(&shown) + text::width(&piece.0) >= room {
            shown.push(("…".to_owned(), false));
            break;
        }
        shown.push(piece.clone());
    }
    shown
}
