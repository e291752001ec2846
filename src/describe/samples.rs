//! The examples as named values, and what can be measured in them.

use crate::value::{Signature, Type, Value, as_text, items};

/// A parameter, or a part of standard input.
pub struct Item {
    pub name: String,
    pub ty: Type,
    /// Its value in each sample.
    pub values: Vec<Value>,
    pub place: Place,
}

/// How an item stands in standard input.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Own,
    /// A number on the line of the one before.
    SameLine,
    /// A list with a line for each number.
    Downward,
    /// A line with as many words as the number of this item says.
    WordsOf(usize),
}

pub struct Samples {
    pub items: Vec<Item>,
    pub is_function: bool,
    /// The first item of a test set, and the line that goes before it. Each set is a sample.
    pub sets: Option<(usize, Sets)>,
}

#[derive(Clone, PartialEq)]
pub enum Sets {
    CountedBy(usize),
    /// A closing line or `end`, and the most sets that an example has.
    Until(String, usize),
}

/// A number that an item has, or a kind of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quantity(pub usize, pub Aspect);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Value,
    Length,
    /// The length of each row or word.
    Width,
    First,
    Elements,
    Column(usize),
}

impl Samples {
    pub fn of_function(signature: &Signature, examples: &[String]) -> Option<Self> {
        let calls = examples.iter().map(|input| signature.arguments(input).ok());
        let calls: Vec<_> = calls.collect::<Option<_>>()?;
        let items = signature
            .params
            .iter()
            .enumerate()
            .map(|(index, param)| Item {
                name: param.name.clone(),
                ty: param.ty.clone(),
                values: calls.iter().map(|call| call[index].clone()).collect(),
                place: Place::Own,
            });
        Some(Self {
            items: items.collect(),
            is_function: true,
            sets: None,
        })
    }

    pub fn count(&self) -> usize {
        self.items.first().map_or(0, |item| item.values.len())
    }

    /// All that the items have, in their order. Columns are left out.
    pub fn quantities(&self) -> impl Iterator<Item = Quantity> + Clone + '_ {
        let aspects = [
            Aspect::Value,
            Aspect::Length,
            Aspect::Width,
            Aspect::Elements,
        ];
        let all = (0..self.items.len()).flat_map(move |item| aspects.map(|it| Quantity(item, it)));
        all.filter(|quantity| self.has(*quantity))
    }

    pub fn has(&self, Quantity(item, aspect): Quantity) -> bool {
        let item = &self.items[item];
        let depth = item.ty.depth() + usize::from(*item.ty.scalar() == Type::String);
        match aspect {
            Aspect::Value => item.is_numeric() && depth == 0,
            Aspect::Length => depth > 0,
            Aspect::Width => depth > 1,
            Aspect::First => item.is_numeric() && depth == 1,
            Aspect::Elements => item.is_numeric() && depth > 0,
            Aspect::Column(column) => item.is_numeric() && item.columns() > Some(column),
        }
    }

    /// Whether each sample has one value of it, which a bound may then name.
    pub fn is_single(&self, Quantity(item, aspect): Quantity) -> bool {
        matches!(aspect, Aspect::Value | Aspect::Length)
            || aspect == Aspect::Width && self.items[item].is_even()
    }

    pub fn seen_in(&self, Quantity(item, aspect): Quantity, sample: usize) -> Vec<i64> {
        let value = &self.items[item].values[sample];
        let column = |column| {
            items(value)
                .iter()
                .filter_map(move |row| items(row).get(column))
        };
        match aspect {
            Aspect::Length => vec![length(value)],
            Aspect::Width => items(value).iter().map(length).collect(),
            Aspect::First => items(value).iter().take(1).filter_map(integer).collect(),
            Aspect::Column(index) => column(index).filter_map(integer).collect(),
            Aspect::Value | Aspect::Elements => {
                leaves(value).into_iter().filter_map(integer).collect()
            }
        }
    }

    pub fn seen(&self, quantity: Quantity) -> Vec<i64> {
        (0..self.count())
            .flat_map(|sample| self.seen_in(quantity, sample))
            .collect()
    }

    pub fn varies(&self, quantity: Quantity) -> bool {
        self.seen(quantity)
            .windows(2)
            .any(|pair| pair[0] != pair[1])
    }
}

impl Item {
    pub fn is_numeric(&self) -> bool {
        matches!(self.ty.scalar(), Type::Int | Type::Long | Type::Bool)
    }

    /// Whether the rows of each sample are equally long.
    pub fn is_even(&self) -> bool {
        let is_even = |value| {
            items(value)
                .windows(2)
                .all(|it| length(&it[0]) == length(&it[1]))
        };
        self.values.iter().all(is_even)
    }

    /// How long every row of every sample is, in a list of lists.
    pub fn columns(&self) -> Option<usize> {
        let mut widths = self.values.iter().flat_map(items).map(length);
        let first = widths.next().filter(|_| self.ty.depth() == 2)?;
        widths.all(|width| width == first).then_some(first as usize)
    }

    pub fn strings(&self) -> Vec<&str> {
        self.values
            .iter()
            .flat_map(leaves)
            .filter_map(as_text)
            .collect()
    }
}

fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::List(items) => items.iter().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

fn length(value: &Value) -> i64 {
    as_text(value).map_or(items(value).len(), |text| text.chars().count()) as i64
}

fn integer(value: &Value) -> Option<i64> {
    match value {
        Value::Int(number) => i64::try_from(*number).ok(),
        Value::Bool(truth) => Some((*truth).into()),
        _ => None,
    }
}
