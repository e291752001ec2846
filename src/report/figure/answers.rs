//! Two answers in the forms that need no diff: one word each, or one board each.

use serde::Serialize;
use serde_json::Value;

use super::grid::GridPicture;
use super::{beside, note};
use crate::input::Figure;
use crate::report::style::{BAD, BOLD, GOOD, paint};
use crate::text;

/// Nothing if the answers have neither form. `input` is what is drawn of the input.
pub fn compared(
    expected: &str,
    actual: &str,
    input: &[Figure],
    columns: usize,
) -> Option<Vec<String>> {
    let boards = Boards::of(expected, actual, input).map(|it| it.draw(columns));
    boards.or_else(|| words(expected, actual, columns))
}

fn words(expected: &str, actual: &str, columns: usize) -> Option<Vec<String>> {
    let labels = [t!("report.expected"), t!("report.yours")];
    let width = labels.iter().map(|label| text::width(label)).max()?;
    let answers = [expected, actual].map(str::trim_end);
    let is_word = |answer: &&str| {
        (1..=columns.saturating_sub(width + 2).min(20)).contains(&answer.len())
            && answer.bytes().all(|byte| byte.is_ascii_graphic())
    };
    let line = |side: usize, style: anstyle::Style| {
        let label = paint(BOLD, &text::pad(&labels[side], width));
        format!("{label}  {}", paint(style.bold(), answers[side]))
    };
    let are_words = answers.iter().all(is_word) && answers[0] != answers[1];
    are_words.then(|| vec![line(0, GOOD), line(1, BAD)])
}

/// Two answers that differ, and that each have the shape of a board of the input.
#[derive(Serialize)]
pub struct Boards {
    expected: AnswerCells,
    actual: AnswerCells,
    /// The number of the first row and column.
    first: usize,
    differing: usize,
}

impl Boards {
    pub fn of(expected: &str, actual: &str, input: &[Figure]) -> Option<Self> {
        // `-1` is no board of two cells.
        let is_number = |answer: &str| answer.trim().parse::<i64>().is_ok();
        if is_number(expected) && is_number(actual) {
            return None;
        }
        input.iter().find_map(|figure| {
            let Figure::Grid { cells, first, .. } = figure else {
                return None;
            };
            let (height, width) = (cells.len(), cells.first()?.len());
            let fits = |cells: &AnswerCells| {
                cells.len() == height && cells.iter().all(|row| row.len() == width)
            };
            let (expected, actual) = FORMS
                .iter()
                .find_map(|form| form(expected).filter(fits).zip(form(actual).filter(fits)))?;
            let pairs = expected.iter().flatten().zip(actual.iter().flatten());
            let (differing, first) = (pairs.filter(|(a, b)| a != b).count(), *first);
            (differing > 0).then_some(Self {
                expected,
                actual,
                first,
                differing,
            })
        })
    }

    fn draw(&self, columns: usize) -> Vec<String> {
        let differs =
            |row: usize, column: usize| self.expected[row][column] != self.actual[row][column];
        let drawn = |title: String, cells: &AnswerCells, style: anstyle::Style| {
            let board = GridPicture {
                title,
                cells,
                first: self.first,
                is_marked: Some(&differs),
                mark: style.bold(),
            };
            board.draw(columns)
        };
        let sides = [
            drawn(t!("report.expected"), &self.expected, GOOD),
            drawn(t!("report.yours"), &self.actual, BAD),
        ];
        let mut lines = beside(sides, columns);
        lines.push(note(
            BAD,
            &t!("input.cells-differ", count = self.differing),
            columns,
        ));
        lines
    }
}

type AnswerCells = Vec<Vec<String>>;

/// The ways in which an answer may write a board.
const FORMS: [fn(&str) -> Option<AnswerCells>; 4] = [
    |answer| Some(answer.trim_end().lines().map(letters).collect()),
    |answer| {
        let row = |line: &str| line.split_whitespace().map(str::to_owned).collect();
        Some(answer.trim_end().lines().map(row).collect())
    },
    |answer| {
        let rows: Vec<String> = serde_json::from_str(answer).ok()?;
        Some(rows.iter().map(|row| letters(row)).collect())
    },
    |answer| {
        let rows: Vec<Vec<Value>> = serde_json::from_str(answer).ok()?;
        let cell = |cell: &Value| cell.as_str().map_or(cell.to_string(), str::to_owned);
        let row = |row: &Vec<Value>| row.iter().map(cell).collect();
        Some(rows.iter().map(row).collect())
    },
];

fn letters(row: &str) -> Vec<String> {
    row.trim_end().chars().map(String::from).collect()
}
