//! The values of the fields, which expressions read and rules check.

use std::sync::Arc;

/// A field's place in the plan, and its value's place in a frame.
pub type Id = usize;

/// No input is generated, and no board or graph is laid out, with more values than this.
pub const MAX_VALUES: usize = 1 << 24;

/// A value for each field, in the order of the description.
pub type Frame = [Data];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Data {
    Unknown,
    Number(i64),
    /// A table or a grid, in reading order.
    Values(Arc<Vec<i64>>),
    Words(Arc<Vec<Vec<i64>>>),
}

impl Data {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn values(&self) -> &[i64] {
        match self {
            Self::Values(values) => values,
            _ => &[],
        }
    }

    pub fn words(&self) -> &[Vec<i64>] {
        match self {
            Self::Words(words) => words,
            _ => &[],
        }
    }
}

impl From<Vec<i64>> for Data {
    fn from(values: Vec<i64>) -> Self {
        Self::Values(Arc::new(values))
    }
}

impl From<Vec<Vec<i64>>> for Data {
    fn from(words: Vec<Vec<i64>>) -> Self {
        Self::Words(Arc::new(words))
    }
}
