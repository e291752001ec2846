//! Compares a function's result by value: a list equals a tuple, and 3.0 equals 3.

use std::cmp::Ordering;

use super::unordered::{Unmatched, pair_off};
use super::{Comparison, Difference, Excerpt, Mode, common_length, explain};
use crate::value::Value;

impl Comparison {
    pub fn values(&self, expected: &Value, actual: &Value) -> Option<Difference> {
        let (message, left, right) = match (expected, actual) {
            (Value::List(wanted), Value::List(got)) if self.mode == Mode::Unordered => {
                let shown = |item: &Value| explain::quote(&item.to_string());
                let same = |a: &Value, b: &Value| self.first_difference(a, b).is_none();
                match pair_off(wanted, got, order, same)? {
                    Unmatched::Missing(at) => {
                        let item = shown(&wanted[at]);
                        (t!("compare.missing", item = item), vec![at], vec![])
                    }
                    Unmatched::Extra(at) => {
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

fn order(left: &Value, right: &Value) -> Ordering {
    let rank = |value: &Value| match value {
        Value::Null => (0, 0.0),
        Value::Bool(flag) => (1, f64::from(u8::from(*flag))),
        Value::Int(number) => (2, *number as f64),
        Value::Float(number) => (2, *number),
        Value::Text(_) => (3, 0.0),
        Value::List(_) => (4, 0.0),
    };
    match (left, right) {
        (Value::Text(left), Value::Text(right)) => left.cmp(right),
        (Value::List(left), Value::List(right)) => {
            let mut orders = left.iter().zip(right).map(|(a, b)| order(a, b));
            let differing = orders.find(|order| order.is_ne());
            differing.unwrap_or(left.len().cmp(&right.len()))
        }
        _ => rank(left)
            .0
            .cmp(&rank(right).0)
            .then(rank(left).1.total_cmp(&rank(right).1)),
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
