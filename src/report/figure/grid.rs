//! A grid with its row and column numbers.

use anstyle::Style;

use super::{MARKED, note};
use crate::input::Mark;
use crate::report::style::{BOLD, DIM, paint};
use crate::text;

const MAX_ROWS: usize = 40;

pub struct GridPicture<'a> {
    pub title: String,
    pub cells: &'a [Vec<String>],
    /// The number of the first row and column.
    pub first: usize,
    /// By row and column, from 0.
    pub is_marked: Option<&'a dyn Fn(usize, usize) -> bool>,
    pub mark: Style,
}

impl GridPicture<'_> {
    pub fn draw(&self, columns: usize) -> Vec<String> {
        let Self { cells, first, .. } = *self;
        let (height, width) = (cells.len(), cells.first().map_or(0, Vec::len));
        let rows = &cells[..height.min(MAX_ROWS)];
        let margin = (first + rows.len().saturating_sub(1)).to_string().len();
        let visible = rows.iter().flatten().map(|cell| text::visible(cell));
        let widest = visible.map(|cell| text::width(&cell)).max();
        let last_column = first + width.min(columns / 2).saturating_sub(1);
        let cell_width = widest.unwrap_or(1).max(last_column.to_string().len());
        // A marked cell stands in brackets, for which the others leave room.
        let gap = if self.is_marked.is_some() { " " } else { "" };
        let shown = width.min(columns.saturating_sub(margin + 1) / (cell_width + 1 + gap.len()));
        let aligned = |cell: &str| " ".repeat(cell_width.saturating_sub(text::width(cell))) + cell;

        let mut lines = vec![note(BOLD, &self.title, columns)];
        let numbers: String = (first..first + shown)
            .map(|number| format!(" {number:>cell_width$}{gap}"))
            .collect();
        let heading = format!("{:margin$} {numbers}", "");
        lines.push(paint(DIM, heading.trim_end()));
        for (row, line) in rows.iter().enumerate() {
            let mut drawn = paint(DIM, &format!("{:>margin$}", first + row)) + " ";
            for (column, cell) in line.iter().take(shown).enumerate() {
                let cell = aligned(&text::visible(cell));
                drawn += &match self.is_marked.is_some_and(|marked| marked(row, column)) {
                    true => paint(self.mark, &format!("[{cell}]")),
                    false => format!(" {cell}{gap}"),
                };
            }
            lines.push(drawn.trim_end().to_owned());
        }
        if shown < width || rows.len() < height {
            let cut = t!("input.grid-cut", rows = rows.len(), columns = shown);
            lines.push(note(DIM, &cut, columns));
        }
        lines
    }
}

pub fn draw(
    name: &str,
    cells: &[Vec<String>],
    marks: &[Mark],
    first: usize,
    columns: usize,
) -> Vec<String> {
    let is_marked = |row, column| marks.iter().any(|at| (at.row, at.column) == (row, column));
    let (height, width) = (cells.len(), cells.first().map_or(0, Vec::len));
    let board = GridPicture {
        title: format!("{name} ({height}×{width})"),
        cells,
        first,
        is_marked: (!marks.is_empty()).then_some(&is_marked),
        mark: MARKED,
    };
    let mut lines = board.draw(columns);
    for group in marks.chunk_by(|left, right| left.name == right.name) {
        let place = |mark: &Mark| format!("({}, {})", first + mark.row, first + mark.column);
        let places = Vec::from_iter(group.iter().map(place)).join(" ");
        let legend = format!("[ ] {}: {places}", group[0].name);
        lines.push(note(MARKED, &legend, columns));
    }
    lines
}
