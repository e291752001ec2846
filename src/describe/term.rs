//! Arithmetic on quantities, and what is claimed about it.

use super::samples::{Aspect, Quantity, Samples};

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i64),
    Of(Quantity),
    /// One of `+ - * / ^`, or `m` for the lesser of the two.
    Join(char, Box<Term>, Box<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub left: Term,
    pub relation: Relation,
    pub right: Term,
    /// Whether it comes from the statement or the format, and is not only a habit of the examples.
    pub is_read: bool,
}

fn apply(sign: char, left: i64, right: i64) -> Option<i64> {
    match sign {
        '+' => left.checked_add(right),
        '-' => left.checked_sub(right),
        '*' => left.checked_mul(right),
        '/' => left.checked_div(right),
        '^' => left.checked_pow(right.try_into().ok()?),
        _ => Some(left.min(right)),
    }
}

impl Term {
    pub fn join(self, sign: char, right: Self) -> Self {
        let joined = Self::Join(sign, Box::new(self), Box::new(right));
        joined.constant().map_or(joined, Self::Number)
    }

    pub fn plus(self, amount: i64) -> Self {
        match self.as_offset() {
            Some((quantity, own)) => match own.saturating_add(amount) {
                0 => Self::Of(quantity),
                sum @ 1.. => Self::Of(quantity).join('+', Self::Number(sum)),
                sum => Self::Of(quantity).join('-', Self::Number(sum.saturating_neg())),
            },
            None if amount == 0 => self,
            None if amount < 0 => self.join('-', Self::Number(amount.saturating_neg())),
            None => self.join('+', Self::Number(amount)),
        }
    }

    pub fn constant(&self) -> Option<i64> {
        self.value(&|_| None)
    }

    pub fn value(&self, of: &dyn Fn(Quantity) -> Option<i64>) -> Option<i64> {
        let (sign, left, right) = match self {
            Self::Number(number) => return Some(*number),
            Self::Of(quantity) => return of(*quantity),
            Self::Join(sign, left, right) => (sign, left.value(of)?, right.value(of)?),
        };
        apply(*sign, left, right)
    }

    /// Its least or greatest value, given that of each quantity. No factor may be negative.
    pub fn extreme(
        &self,
        is_upper: bool,
        of: &dyn Fn(Quantity, bool) -> Option<i64>,
    ) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Of(quantity) => of(*quantity, is_upper),
            Self::Join(sign, left, right) => {
                let is_against = "-/".contains(*sign);
                apply(
                    *sign,
                    left.extreme(is_upper, of)?,
                    right.extreme(is_upper != is_against, of)?,
                )
            }
        }
    }

    /// The quantity and the constant, if this is their sum.
    pub fn as_offset(&self) -> Option<(Quantity, i64)> {
        match self {
            Self::Of(quantity) => Some((*quantity, 0)),
            Self::Join(sign @ ('+' | '-'), left, right) => {
                let ((quantity, own), amount) = (left.as_offset()?, right.constant()?);
                let sum = if *sign == '+' {
                    own.checked_add(amount)
                } else {
                    own.checked_sub(amount)
                };
                Some((quantity, sum?))
            }
            _ => None,
        }
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Of(quantity) => vec![*quantity],
            Self::Join(_, left, right) => [left.quantities(), right.quantities()].concat(),
        }
    }

    pub fn replace(&self, old: Quantity, new: &Self) -> Self {
        match self {
            Self::Of(quantity) if *quantity == old => new.clone(),
            Self::Join(sign, left, right) => left
                .replace(old, new)
                .join(*sign, right.replace(old, new))
                .plus(0),
            other => other.clone(),
        }
    }

    /// As a description writes it.
    pub fn spell(&self, name: &dyn Fn(Quantity) -> String) -> String {
        let part = |term: &Self| match term {
            Self::Join('m', ..) | Self::Of(_) | Self::Number(0..) => term.spell(name),
            _ => format!("({})", term.spell(name)),
        };
        match self {
            Self::Number(number) => number.to_string(),
            Self::Of(quantity) => name(*quantity),
            Self::Join('m', left, right) => {
                format!("min({}, {})", left.spell(name), right.spell(name))
            }
            Self::Join(sign, left, right) => format!("{}{sign}{}", part(left), part(right)),
        }
    }
}

impl Fact {
    pub fn read(left: Term, relation: Relation, right: Term) -> Self {
        Self {
            left,
            relation,
            right,
            is_read: true,
        }
    }

    pub fn guessed(left: Term, relation: Relation, right: Term) -> Self {
        Self {
            left,
            relation,
            right,
            is_read: false,
        }
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        [self.left.quantities(), self.right.quantities()].concat()
    }

    /// What it says that the quantity is at most, or at least, or equal to.
    pub fn bound(&self, quantity: Quantity, is_upper: bool) -> Option<Term> {
        let moved = |own: &Term, other: &Term| {
            let (_, offset) = own.as_offset().filter(|(it, _)| *it == quantity)?;
            let is_apart = !other.quantities().contains(&quantity);
            is_apart.then(|| other.clone().plus(offset.saturating_neg()))
        };
        let (upper, lower) = (
            moved(&self.left, &self.right),
            moved(&self.right, &self.left),
        );
        match self.relation {
            Relation::Unequal => None,
            Relation::Equal => upper.or(lower),
            Relation::AtMost if is_upper => upper,
            Relation::AtMost => lower,
        }
    }

    /// Whether every sample agrees. Only the columns of one table can be compared with each other.
    pub fn holds(&self, samples: &Samples) -> bool {
        let all = self.quantities();
        let many = Vec::from_iter(all.iter().filter(|it| !samples.is_single(**it)));
        let is_column = |it: &Quantity| matches!(it.1, Aspect::Column(_));
        let are_alike = |pair: &[&Quantity]| {
            pair[0] == pair[1] || pair[0].0 == pair[1].0 && is_column(pair[0]) && is_column(pair[1])
        };
        let holds_in = |sample| {
            let seen = Vec::from_iter(all.iter().map(|it| (*it, samples.seen_in(*it, sample))));
            let rows = match seen.iter().any(|(_, values)| values.is_empty()) {
                true => 0,
                false => many
                    .first()
                    .map_or(1, |it| samples.seen_in(**it, sample).len()),
            };
            (0..rows).all(|row| {
                let of = |wanted| {
                    let (_, values) = seen.iter().find(|(it, _)| *it == wanted)?;
                    values
                        .get(if many.contains(&&wanted) { row } else { 0 })
                        .copied()
                };
                let sides = self.left.value(&of).zip(self.right.value(&of));
                sides.is_some_and(|(left, right)| match self.relation {
                    Relation::AtMost => left <= right,
                    Relation::Equal => left == right,
                    Relation::Unequal => left != right,
                })
            })
        };
        !all.is_empty()
            && all.iter().all(|it| samples.has(*it))
            && many.windows(2).all(are_alike)
            && (0..samples.count()).all(holds_in)
    }
}
