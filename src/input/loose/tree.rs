//! An input as a tree: lines of tokens, or the arguments of a function.

use std::ops::Range;

use crate::value::{self, Value, as_text, items};

/// The way from the root to a node.
pub type Place = Vec<usize>;

#[derive(Clone)]
pub struct Loose {
    /// A list. Every token of standard input is a text, whatever it spells.
    pub(super) root: Value,
    pub(super) is_function: bool,
}

/// Some neighbouring items of a list, or letters of a text.
#[derive(Clone, PartialEq)]
pub struct Stretch {
    pub of: Place,
    pub span: Range<usize>,
}

impl Loose {
    pub fn read(input: &str, is_function: bool) -> Option<Self> {
        let tokens = |line: &str| {
            let tokens = line.split(' ').filter(|_| !line.is_empty());
            Value::List(tokens.map(|token| Value::Text(token.into())).collect())
        };
        let items = match is_function {
            true => Vec::from_iter(Value::parse_lines(input).ok()?.into_iter().map(|it| it.1)),
            false => input.lines().map(str::trim_end).map(tokens).collect(),
        };
        let root = Value::List(items);
        Some(Self { root, is_function })
    }

    pub fn write(&self) -> String {
        let line = |line: &Value| {
            let tokens = items(line).iter().filter_map(as_text);
            Vec::from_iter(tokens).join(" ") + "\n"
        };
        match self.is_function {
            true => value::to_lines(items(&self.root)),
            false => items(&self.root).iter().map(line).collect(),
        }
    }

    pub(super) fn at(&self, place: &[usize]) -> &Value {
        (place.iter()).fold(&self.root, |node, index| &items(node)[*index])
    }

    pub(super) fn at_mut(&mut self, place: &[usize]) -> &mut Value {
        place.iter().fold(&mut self.root, |node, index| match node {
            Value::List(items) => &mut items[*index],
            leaf => leaf,
        })
    }

    /// The places of all that is no list, in reading order.
    pub(super) fn leaves(&self) -> Vec<Place> {
        fn gather(node: &Value, place: &mut Place, found: &mut Vec<Place>) {
            found.extend((!matches!(node, Value::List(_))).then(|| place.clone()));
            for (index, item) in items(node).iter().enumerate() {
                place.push(index);
                gather(item, place, found);
                place.pop();
            }
        }
        let mut found = Vec::new();
        gather(&self.root, &mut Vec::new(), &mut found);
        found
    }

    pub(super) fn number(&self, place: &[usize]) -> Option<i64> {
        match self.at(place) {
            Value::Int(number) => i64::try_from(*number).ok(),
            Value::Text(token) if !self.is_function => {
                let number = token.parse::<i64>().ok();
                number.filter(|number| number.to_string() == *token)
            }
            _ => None,
        }
    }

    pub(super) fn set_number(&mut self, place: &[usize], number: i64) {
        *self.at_mut(place) = match self.is_function {
            true => Value::Int(number.into()),
            false => Value::Text(number.to_string()),
        };
    }

    pub(super) fn whole(&self, of: Place) -> Stretch {
        let node = self.at(&of);
        let length = as_text(node).map_or(items(node).len(), |text| text.chars().count());
        let span = 0..length;
        Stretch { of, span }
    }

    /// Puts in the stretch's place those of its items that `order` lists, counted from its start.
    pub(super) fn rearrange(&mut self, stretch: &Stretch, order: &[usize]) {
        fn apply<T: Clone>(all: &mut Vec<T>, span: Range<usize>, order: &[usize]) {
            let picked = order.iter().filter_map(|at| all[span.clone()].get(*at));
            let picked = Vec::from_iter(picked.cloned());
            all.splice(span, picked);
        }
        match self.at_mut(&stretch.of) {
            Value::List(items) => apply(items, stretch.span.clone(), order),
            Value::Text(text) => {
                let mut letters = Vec::from_iter(text.chars());
                apply(&mut letters, stretch.span.clone(), order);
                *text = String::from_iter(letters);
            }
            _ => {}
        }
    }
}
