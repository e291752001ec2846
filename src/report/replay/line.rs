//! A line of styled text that knows its width.

use std::fmt::Write;

use anstyle::Style;

use crate::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line(Vec<(String, Style)>);

impl Line {
    pub fn of(words: &str, style: Style) -> Self {
        Self::default().and(words, style)
    }

    pub fn and(mut self, words: &str, style: Style) -> Self {
        self.push(words, style);
        self
    }

    pub fn push(&mut self, words: &str, style: Style) {
        let words = text::visible(words);
        match self.0.last_mut() {
            Some((last, same)) if *same == style => *last += &words,
            _ => self.0.push((words, style)),
        }
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(words, _)| text::width(words)).sum()
    }

    pub fn clipped(self, columns: usize) -> Self {
        let mut line = Self::default();
        let mut left = columns;
        for (words, style) in self.0 {
            if left > 0 {
                line.0.push((text::clip(&words, left), style));
            }
            left = left.saturating_sub(text::width(&words));
        }
        line
    }

    /// This line, filled up to `columns`, and then the other.
    pub fn beside(mut self, columns: usize, other: Self) -> Self {
        let fill = " ".repeat(columns.saturating_sub(self.width()));
        self.push(&fill, Style::new());
        self.0.extend(other.0);
        self
    }

    pub fn render(&self, colour: bool) -> String {
        let mut shown = String::new();
        for (words, style) in &self.0 {
            let style = if colour { *style } else { Style::new() };
            // Writing to a string cannot fail.
            let _ = write!(shown, "{style}{words}{style:#}");
        }
        shown.truncate(shown.trim_end().len());
        shown
    }
}

/// Items in as few lines as fit, none of them split.
pub fn flow(items: impl IntoIterator<Item = Line>, columns: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + item.width() <= columns => {
                line.push("  ", Style::new());
                line.0.extend(item.0);
            }
            _ => lines.push(item),
        }
    }
    lines
}
