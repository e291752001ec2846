//! Draws a figure of an input on the terminal. Colour only repeats what the characters say.

mod answers;
mod graph;
mod grid;
mod layout;

use anstyle::{AnsiColor, Style};

pub(super) use answers::Boards;
pub use answers::compared;

use super::style::paint;
use crate::input::Figure;
use crate::text;

const GAP: usize = 6;
const MARKED: Style = AnsiColor::Cyan.on_default().bold();

/// The figure's title and picture, in lines of at most `columns`.
pub fn draw(figure: &Figure, columns: usize) -> Vec<String> {
    let columns = columns.max(20);
    match figure {
        Figure::Grid {
            name,
            cells,
            marks,
            first,
        } => grid::draw(name, cells, marks, *first, columns),
        Figure::Graph { name, graph, marks } => graph::draw(name, graph, marks, columns),
    }
}

/// Blocks of lines side by side; one that does not fit starts a new row of blocks.
pub fn beside(blocks: impl IntoIterator<Item = Vec<String>>, columns: usize) -> Vec<String> {
    let width = |line: &String| text::width(&anstream::adapter::strip_str(line).to_string());
    let mut lines: Vec<String> = Vec::new();
    let (mut top, mut left) = (0, 0);
    for block in blocks {
        let wide = block.iter().map(width).max().unwrap_or(0);
        if left > 0 && left + wide > columns {
            (top, left) = (lines.len() + 1, 0);
        }
        lines.resize(lines.len().max(top + block.len()), String::new());
        for (line, more) in lines[top..].iter_mut().zip(block) {
            if !more.is_empty() {
                *line += &(" ".repeat(left - width(line)) + &more);
            }
        }
        left += wide + GAP;
    }
    lines
}

/// A line of words beside a picture.
fn note(style: Style, words: &str, columns: usize) -> String {
    paint(style, &text::clip(&text::visible(words), columns))
}
