//! The parts that standard input is made of, and reading one.

use crate::value::Value;

/// How many there are.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    /// The number that is this item, less so many.
    Of(usize, i64),
    Fixed(usize),
    Free,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    /// One line of so many numbers, each an item of its own.
    Numbers(usize),
    List(Count),
    /// One line of as many words as this item says.
    Words(usize),
    /// One line of so many letters.
    Text(Count),
    Lines(Count, Row),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    One,
    Numbers(Count),
    /// Single letters with spaces between them.
    Cells(Count),
    Text(Count),
}

pub struct TextLine<'t> {
    pub text: &'t str,
    pub width: usize,
    /// Its tokens, if they are all plain integers.
    pub numbers: Option<Vec<Value>>,
}

impl<'t> TextLine<'t> {
    pub fn of(text: &'t str) -> Self {
        let number = |token: &str| {
            let number = token
                .parse::<i64>()
                .ok()
                .filter(|it| it.to_string() == token)?;
            Some(Value::Int(number.into()))
        };
        let tokens = text.split_ascii_whitespace();
        Self {
            text: text.trim_ascii(),
            width: tokens.clone().count(),
            numbers: tokens.map(number).collect(),
        }
    }
}

impl Count {
    pub fn value(self, items: &[Value]) -> Option<usize> {
        match self {
            Self::Of(index, less) => match items[index] {
                Value::Int(number) => usize::try_from(number - i128::from(less)).ok(),
                _ => None,
            },
            Self::Fixed(count) => Some(count),
            Self::Free => None,
        }
    }

    fn is(self, found: usize, items: &[Value]) -> bool {
        self == Self::Free || self.value(items) == Some(found)
    }
}

impl Row {
    fn read(self, line: &TextLine, items: &[Value]) -> Option<Value> {
        let cell = |cell: &str| (cell.chars().count() == 1).then(|| Value::Text(cell.into()));
        match self {
            Self::One => line
                .numbers
                .as_ref()
                .filter(|_| line.width == 1)?
                .first()
                .cloned(),
            Self::Numbers(width) => line
                .numbers
                .clone()
                .filter(|_| width.is(line.width, items))
                .map(Value::List),
            Self::Cells(width) if width.is(line.width, items) => line
                .text
                .split_ascii_whitespace()
                .map(cell)
                .collect::<Option<_>>()
                .map(Value::List),
            Self::Cells(_) => None,
            Self::Text(length) => {
                let fits = length.is(line.text.chars().count(), items)
                    && (length == Count::Free || line.width == 1);
                (fits && line.width > 0).then(|| Value::Text(line.text.into()))
            }
        }
    }
}

impl Block {
    /// Its length, and that of each of its rows.
    pub fn counts(self) -> [Count; 2] {
        match self {
            Self::List(count) | Self::Text(count) | Self::Lines(count, Row::One) => {
                [count, Count::Free]
            }
            Self::Lines(count, Row::Numbers(width) | Row::Cells(width) | Row::Text(width)) => {
                [count, width]
            }
            Self::Numbers(_) | Self::Words(_) => [Count::Free; 2],
        }
    }

    /// Adds its items, and says how many lines it took.
    pub fn read(self, lines: &[TextLine], items: &mut Vec<Value>) -> Option<usize> {
        let (value, taken) = match self {
            Self::Numbers(width) => {
                let line = lines.first().filter(|line| line.width == width)?;
                items.extend(line.numbers.clone()?);
                return Some(1);
            }
            Self::List(count) if lines.is_empty() && count.value(items) == Some(0) => {
                (Value::List(Vec::new()), 0)
            }
            Self::List(count) => (Row::Numbers(count).read(lines.first()?, items)?, 1),
            Self::Words(count) => {
                let line = lines
                    .first()
                    .filter(|line| Count::Of(count, 0).is(line.width, items))?;
                (Value::Text(line.text.into()), 1)
            }
            Self::Text(length) => (Row::Text(length).read(lines.first()?, items)?, 1),
            Self::Lines(count, row) => {
                let count = if count == Count::Free {
                    lines.len()
                } else {
                    count.value(items)?
                };
                let rows = lines.get(..count)?.iter().map(|line| row.read(line, items));
                (Value::List(rows.collect::<Option<_>>()?), count)
            }
        };
        items.push(value);
        Some(taken)
    }
}
