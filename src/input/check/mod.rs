//! Whether the values of a frame keep the rules.

mod edges;
mod grid;
mod words;

use std::collections::HashMap;
use std::hash::Hash;

use super::alphabet::Alphabet;
use super::expr::{Expr, Range};
use super::frame::{Data, Frame, Id};
use super::limits;
use super::plan::{Condition, FieldKind, Operands, Plan, Table};
use crate::text;

/// A broken rule.
pub struct Breach {
    /// `None` for a condition on no field.
    pub field: Option<Id>,
    /// Which of the field's lines, from 0.
    pub row: usize,
    pub cause: String,
}

/// A row and what is wrong with it.
type Checked<T = ()> = Result<T, (usize, String)>;

/// Checks one set, or the values outside the sets.
pub fn section(plan: &Plan, frame: &Frame, in_set: bool) -> Result<(), Breach> {
    plan.section(in_set)
        .try_for_each(|id| field(plan, frame, id))?;
    let mut conditions = plan.conditions(in_set);
    let Some(broken) = conditions.find(|condition| holds(condition, frame) != Some(true)) else {
        return Ok(());
    };
    let field = plan.section(in_set).rfind(|id| match &broken.sides {
        Operands::Numbers(left, right) => left.mentions(*id) || right.mentions(*id),
        Operands::Fields(left, right) => id == left || id == right,
    });
    Err(Breach {
        field,
        row: 0,
        cause: t!("input.condition", rule = broken.text),
    })
}

/// `None` while a side is not known.
pub fn holds(condition: &Condition, frame: &Frame) -> Option<bool> {
    let contents = |id: &Id| {
        let data = frame.get(*id).filter(|data| **data != Data::Unknown)?;
        Some((data.values(), data.words()))
    };
    let relation = condition.relation;
    Some(match &condition.sides {
        Operands::Numbers(left, right) => relation.holds(left.value(frame)?, right.value(frame)?),
        Operands::Fields(left, right) => relation.holds(contents(left)?, contents(right)?),
    })
}

pub fn field(plan: &Plan, frame: &Frame, id: Id) -> Result<(), Breach> {
    let (field, data) = (&plan.fields[id], &frame[id]);
    let sized = limits::check_field(&field.kind, frame).map_err(|error| (0, error.cause));
    let checked = sized.and_then(|()| match &field.kind {
        FieldKind::Number { range, .. } => {
            known(data.number()).and_then(|value| within(value, range, frame, &[], 0))
        }
        FieldKind::Table(table) => check_table(table, data.values(), frame),
        FieldKind::Words(words) => words::check(words, data.words(), frame),
        FieldKind::Grid(grid) => grid::check(grid, data.values(), frame),
    });
    checked.map_err(|(row, cause)| Breach {
        field: Some(id),
        row,
        cause: format!("{}: {cause}", field.name),
    })
}

fn known<T>(value: Option<T>) -> Checked<T> {
    value.ok_or_else(|| (0, t!("input.no-bound")))
}

fn within(value: i64, range: &Range, frame: &Frame, line: &[i64], row: usize) -> Checked {
    let (low, high) = known(range.bounds_in_row(frame, line))?;
    if value % range.step != 0 {
        return Err((row, t!("input.off-step", value = value, step = range.step)));
    } else if (low..=high).contains(&value) {
        return Ok(());
    }
    let cause = t!("input.out-of-range", value = value, low = low, high = high);
    Err((row, cause))
}

fn has_length(length: &Expr, found: usize, frame: &Frame) -> Checked {
    match known(length.size(frame))? {
        wanted if wanted == found => Ok(()),
        wanted => Err((0, t!("input.length", wanted = wanted, found = found))),
    }
}

/// The first row that repeats an earlier one, and that earlier row.
fn repeated<T: Eq + Hash>(rows: impl Iterator<Item = T>) -> Option<(usize, usize)> {
    let mut seen = HashMap::with_capacity(rows.size_hint().0);
    rows.enumerate()
        .find_map(|(row, item)| Some((row, seen.insert(item, row)?)))
}

fn all_distinct<T: Eq + Hash>(rows: impl Iterator<Item = T>) -> Checked {
    let Some((row, earlier)) = repeated(rows) else {
        return Ok(());
    };
    let cause = t!("input.repeated", item = row + 1, earlier = earlier + 1);
    Err((row, cause))
}

fn in_order<T: Ord>(rows: impl Iterator<Item = T> + Clone) -> Checked {
    match rows
        .clone()
        .zip(rows.skip(1))
        .position(|(left, right)| left > right)
    {
        Some(before) => Err((before + 1, t!("input.unsorted", item = before + 2))),
        None => Ok(()),
    }
}

fn not_a_cell(alphabet: &Alphabet, code: i64) -> String {
    let cell = text::visible(&alphabet.text(code));
    t!("input.not-a-cell", cell = cell, known = alphabet)
}

fn check_table(table: &Table, values: &[i64], frame: &Frame) -> Checked {
    let rows = || values.chunks_exact(table.width());
    has_length(&table.count, rows().len(), frame)?;
    for (row, line) in rows().enumerate() {
        for (value, range) in line.iter().zip(&table.columns) {
            within(*value, range, frame, line, row)?;
        }
    }
    if table.distinct {
        all_distinct(rows())?;
    }
    if table.sorted {
        in_order(rows())?;
    }
    if let Some((range, value)) = table.first.as_ref().zip(values.first()) {
        within(*value, range, frame, &[], 0)?;
    }
    if let Some((range, text)) = &table.sum {
        let sum = values.iter().copied().fold(0, i64::saturating_add);
        within(sum, range, frame, &[], 0)
            .map_err(|_| (0, t!("input.count", rule = text, found = sum)))?;
    }
    match table.edges() {
        Some(rules) => edges::check(table, rules, values, frame),
        None => Ok(()),
    }
}
