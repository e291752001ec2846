//! Compares a function's result by value: a list equals a tuple, and 3.0 equals 3.

use std::cmp::Ordering;

use super::unordered::{Items, Leftovers};
use super::{Comparison, Difference, Excerpt, Mode, common_length, explain};
use crate::value::Value;

impl Comparison {
    pub fn values(&self, expected: &Value, actual: &Value) -> Option<Difference> {
        let (message, left, right) = match (expected, actual) {
            (Value::List(wanted), Value::List(got)) if self.mode == Mode::Unordered => {
                let shown = |item: &Value| explain::quote(&item.to_string());
                let Leftovers { missing, extra } = Leftovers::of(self, wanted, got, add_parts);
                let least = missing
                    .into_iter()
                    .min_by(|a, b| self.order(&wanted[*a], &wanted[*b]));
                match least {
                    Some(at) => {
                        let item = shown(&wanted[at]);
                        (t!("compare.missing", item = item), vec![at], vec![])
                    }
                    None => {
                        let at = *extra.first()?;
                        let item = shown(&got[at]);
                        (t!("compare.extra", item = item), vec![], vec![at])
                    }
                }
            }
            _ => {
                let (mut path, wanted, got) = self.first_difference(expected, actual)?;
                path.reverse();
                let place: String = path.iter().map(|index| format!("[{index}]")).collect();
                let mut message = describe(wanted, got);
                if !place.is_empty() {
                    message = t!("compare.at", place = place, cause = message);
                }
                if let (Value::List(wanted), Value::List(got)) = (wanted, got) {
                    path.push(wanted.len().min(got.len()));
                }
                (message, path.clone(), path)
            }
        };
        let mut expected = Excerpt::of_value(expected, &left);
        let mut actual = Excerpt::of_value(actual, &right);
        if left == right {
            // The focus moves on to the first character that differs.
            let same = common_length(from_focus(&expected), from_focus(&actual));
            expected.column += same;
            actual.column += same;
        }
        Some(Difference {
            message,
            expected,
            actual,
            literal: self.mode != Mode::Unordered && self.is_literal(),
        })
    }

    /// Whether both are lists, and equal once order is ignored at every depth.
    pub(crate) fn differ_only_in_order(&self, expected: &Value, actual: &Value) -> bool {
        let (Value::List(wanted), Value::List(got)) = (expected, actual) else {
            return false;
        };
        let [wanted, got] =
            [wanted, got].map(|items| Vec::from_iter(items.iter().map(|item| self.sorted(item))));
        let leftovers = Leftovers::of(self, &wanted, &got, add_parts);
        leftovers.missing.is_empty() && leftovers.extra.is_empty()
    }

    fn sorted(&self, value: &Value) -> Value {
        let Value::List(items) = value else {
            return value.clone();
        };
        let mut items = Vec::from_iter(items.iter().map(|item| self.sorted(item)));
        items.sort_by(|a, b| self.order(a, b));
        Value::List(items)
    }

    fn order(&self, left: &Value, right: &Value) -> Ordering {
        // The integer tells apart those that are too large for a float to.
        let rank = |value: &Value| match value {
            Value::Null => (0, 0.0, 0),
            Value::Bool(flag) => (1, 0.0, i128::from(*flag)),
            Value::Int(number) => (2, *number as f64, *number),
            Value::Float(number) => (2, *number + 0.0, *number as i128),
            Value::Text(_) => (3, 0.0, 0),
            Value::List(_) => (4, 0.0, 0),
        };
        match (left, right) {
            (Value::Text(left), Value::Text(right)) if self.ignore_case => {
                let [left, right] =
                    [left, right].map(|text| text.chars().map(|c| c.to_ascii_lowercase()));
                left.cmp(right)
            }
            (Value::Text(left), Value::Text(right)) => left.cmp(right),
            (Value::List(left), Value::List(right)) => {
                let mut orders = left.iter().zip(right).map(|(a, b)| self.order(a, b));
                let differing = orders.find(|order| order.is_ne());
                differing.unwrap_or(left.len().cmp(&right.len()))
            }
            _ => {
                let (left, right) = (rank(left), rank(right));
                let by_float = left.1.total_cmp(&right.1);
                left.0
                    .cmp(&right.0)
                    .then(by_float)
                    .then(left.2.cmp(&right.2))
            }
        }
    }

    /// The indices that lead to the first difference, innermost first, and the values there.
    fn first_difference<'a>(
        &self,
        expected: &'a Value,
        actual: &'a Value,
    ) -> Option<(Vec<usize>, &'a Value, &'a Value)> {
        let same = match (expected, actual) {
            (Value::List(wanted), Value::List(got)) => {
                for (index, (wanted, got)) in wanted.iter().zip(got).enumerate() {
                    if let Some((mut path, wanted, got)) = self.first_difference(wanted, got) {
                        path.push(index);
                        return Some((path, wanted, got));
                    }
                }
                wanted.len() == got.len()
            }
            (Value::Int(wanted), Value::Float(got)) => {
                got.fract() == 0.0 && *got as i128 == *wanted
            }
            (Value::Float(wanted), Value::Int(got)) => self.same_float(*wanted, *got as f64),
            (Value::Float(wanted), Value::Float(got)) => self.same_float(*wanted, *got),
            (Value::Text(wanted), Value::Text(got)) => {
                self.same_word(wanted.as_bytes(), got.as_bytes())
            }
            _ => expected == actual,
        };
        (!same).then(|| (Vec::new(), expected, actual))
    }

    fn same_float(&self, expected: f64, actual: f64) -> bool {
        expected == actual
            || expected.is_nan() && actual.is_nan()
            || self.is_close(expected, actual)
    }
}

fn describe(expected: &Value, actual: &Value) -> String {
    let plain = || explain::words(&expected.to_string(), &actual.to_string());
    match (expected, actual) {
        (Value::List(wanted), Value::List(got)) => t!(
            "compare.length",
            expected = wanted.len(),
            actual = got.len()
        ),
        (Value::Text(wanted), Value::Text(got)) => {
            explain::words(&format!("\"{wanted}\""), &format!("\"{got}\""))
        }
        (_, Value::Text(got)) if *got == expected.to_string() => {
            format!("{} ({})", plain(), t!("compare.is-text"))
        }
        (Value::Text(wanted), _) if *wanted == actual.to_string() => {
            format!("{} ({})", plain(), t!("compare.is-not-text"))
        }
        _ => plain(),
    }
}

/// A whole float has the form of its integer, since 3.0 equals 3.
fn add_parts(value: &Value, items: &mut Items) {
    match value {
        Value::Null => items.exact(b'0'),
        Value::Bool(flag) => items.exact((b'b', flag)),
        Value::Int(number) => items.number(*number as f64, (b'i', number), true),
        Value::Float(number) if number.is_nan() => items.exact(b'?'),
        Value::Float(number) if number.is_infinite() => items.exact((b'8', *number > 0.0)),
        Value::Float(number) if number.fract() == 0.0 && number.abs() < i128::MAX as f64 => {
            items.number(*number, (b'i', *number as i128), false)
        }
        Value::Float(number) => items.number(*number, (b'f', number.to_bits()), false),
        Value::Text(text) => items.word(text),
        Value::List(list) => {
            items.exact((b'[', list.len()));
            list.iter().for_each(|item| add_parts(item, items));
        }
    }
}

fn from_focus(excerpt: &Excerpt) -> impl Iterator<Item = char> {
    let line = excerpt.focused().unwrap_or_default();
    line.chars().skip(excerpt.column)
}

impl Excerpt {
    /// A value with each row of a table on its own line, focused on the item at `path`.
    pub fn of_value(value: &Value, path: &[usize]) -> Self {
        let mut text = String::new();
        let mut focus = 0;
        write(value, Some(path), true, &mut text, &mut focus);
        Self::at(&text, focus)
    }
}

fn write(
    value: &Value,
    path: Option<&[usize]>,
    outermost: bool,
    text: &mut String,
    focus: &mut usize,
) {
    if path.is_some() {
        *focus = text.len();
    }
    let (Value::List(items), Some(path)) = (value, path) else {
        *text += &value.to_string();
        return;
    };
    let is_table = outermost && matches!(items.first(), Some(Value::List(_)));
    text.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            *text += if is_table { ",\n " } else { "," };
        }
        let inner = path.split_first().filter(|(first, _)| **first == index);
        write(item, inner.map(|(_, rest)| rest), false, text, focus);
    }
    if path.first() == Some(&items.len()) {
        *focus = text.len();
    }
    text.push(']');
}
