//! Bounds and sizes: arithmetic on earlier values.

use super::frame::{Data, Frame, Id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Constant(i64),
    Number(Id),
    /// An earlier column of the same row.
    Column(usize),
    Binary(Operator, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

impl Expr {
    pub fn join(self, operator: Operator, right: Self) -> Self {
        let joined = Self::Binary(operator, Box::new(self), Box::new(right));
        joined.value(&[]).map_or(joined, Self::Constant)
    }

    pub fn plus(self, amount: i64) -> Self {
        self.join(Operator::Add, Self::Constant(amount))
    }

    /// `None` if a number is not known yet, or the arithmetic has no result.
    pub fn value(&self, frame: &Frame) -> Option<i64> {
        self.value_in_row(frame, &[])
    }

    pub fn size(&self, frame: &Frame) -> Option<usize> {
        usize::try_from(self.value(frame)?).ok()
    }

    fn value_in_row(&self, frame: &Frame, row: &[i64]) -> Option<i64> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Number(id) => frame.get(*id).and_then(Data::number),
            Self::Column(index) => row.get(*index).copied(),
            Self::Binary(operator, left, right) => {
                let left = left.value_in_row(frame, row)?;
                let right = right.value_in_row(frame, row)?;
                match operator {
                    Operator::Add => left.checked_add(right),
                    Operator::Subtract => left.checked_sub(right),
                    Operator::Multiply => left.checked_mul(right),
                    Operator::Divide => left.checked_div(right),
                    Operator::Power => left.checked_pow(right.try_into().ok()?),
                    Operator::Min => Some(left.min(right)),
                    Operator::Max => Some(left.max(right)),
                }
            }
        }
    }

    pub fn mentions(&self, id: Id) -> bool {
        match self {
            Self::Number(mentioned) => *mentioned == id,
            Self::Binary(_, left, right) => left.mentions(id) || right.mentions(id),
            Self::Constant(_) | Self::Column(_) => false,
        }
    }

    /// The number and the constant, if this is their sum.
    pub fn as_offset(&self) -> Option<(Id, i64)> {
        match self {
            Self::Number(id) => Some((*id, 0)),
            Self::Binary(operator, left, right) => {
                let ((id, offset), amount) = (left.as_offset()?, right.value(&[])?);
                match operator {
                    Operator::Add => Some((id, offset.checked_add(amount)?)),
                    Operator::Subtract => Some((id, offset.checked_sub(amount)?)),
                    _ => None,
                }
            }
            Self::Constant(_) | Self::Column(_) => None,
        }
    }

    /// Gives the number in this size the value that makes the size `length`.
    pub fn solve(&self, frame: &mut Frame, length: usize) -> Option<()> {
        let (id, offset) = self.as_offset()?;
        *frame.get_mut(id)? = Data::Number(i64::try_from(length).ok()?.checked_sub(offset)?);
        Some(())
    }
}

/// The values from `low` to `high`, both included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: Expr,
    pub high: Expr,
    /// What the type of a function's parameter can hold.
    pub limits: (i64, i64),
    /// Every value is a multiple of this.
    pub step: i64,
}

impl Range {
    pub fn new(low: Expr, high: Expr) -> Self {
        let limits = (i64::MIN, i64::MAX);
        Self {
            low,
            high,
            limits,
            step: 1,
        }
    }

    pub fn bounds(&self, frame: &Frame) -> Option<(i64, i64)> {
        self.bounds_in_row(frame, &[])
    }

    pub fn bounds_in_row(&self, frame: &Frame, row: &[i64]) -> Option<(i64, i64)> {
        let low = self.low.value_in_row(frame, row)?.max(self.limits.0);
        let high = self.high.value_in_row(frame, row)?.min(self.limits.1);
        Some((low, high))
    }

    /// The multiple of the step at or below `value`, or else the lowest within the bounds.
    pub fn snap(&self, value: i64, low: i64) -> i64 {
        let below = value.saturating_sub(value.rem_euclid(self.step));
        if below < low {
            below.saturating_add(self.step)
        } else {
            below
        }
    }

    /// How many values there are.
    pub fn count(&self, frame: &Frame) -> Option<usize> {
        let (low, high) = self.bounds(frame)?;
        usize::try_from(high.checked_sub(low)?.checked_add(1)?).ok()
    }

    /// For `1..N` or `0..N-1`: `N` and the first value.
    pub fn numbering(&self) -> Option<(Id, i64)> {
        let (first, (id, offset)) = (self.low.value(&[])?, self.high.as_offset()?);
        (matches!(first, 0 | 1) && offset == first - 1).then_some((id, first))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Relation {
    /// Longer signs come before those that they start with.
    pub const SIGNS: [(&str, Self); 7] = [
        ("==", Self::Equal),
        ("!=", Self::Unequal),
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("=", Self::Equal),
        ("<", Self::Less),
        (">", Self::Greater),
    ];

    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}
