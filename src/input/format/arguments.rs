//! Reads the arguments of a function problem.

use super::{Parsed, cell, conclude, measure, measure_words, push_row};
use crate::error::{Error, Result};
use crate::input::expr::Expr;
use crate::input::frame::{Data, Frame};
use crate::input::plan::{FieldKind, Form, GridRules, Plan};
use crate::input::template;
use crate::value::{Signature, Value};

pub fn read(plan: &Plan, signature: &Signature, input: &str) -> Result<Vec<Data>> {
    let values = signature.arguments(input)?;
    let mut frame = vec![Data::Unknown; plan.fields.len()];
    let mut positions = vec![0; plan.fields.len()];
    let read = plan.fields.iter().enumerate().try_for_each(|(id, field)| {
        let mut params = signature.params.iter();
        let Some(index) = params.position(|param| param.name == field.name) else {
            return Ok(());
        };
        positions[id] = index + 1;
        let data = data(&field.kind, &values[index], &mut frame);
        frame[id] = data
            .map_err(|cause| Error::new(format!("{}: {cause}", field.name)).at_line(index + 1))?;
        Ok(())
    });
    let checked = read.and_then(|()| conclude(plan, &mut frame, false, &positions));
    checked.map(|()| frame).map_err(|error| {
        // Lines are counted only for an error, as that means reading everything again.
        let lines = Value::parse_lines(input).unwrap_or_default();
        let line = error.line.and_then(|at| Some(lines.get(at - 1)?.0));
        Error { line, ..error }
    })
}

/// The value has the parameter's type, which was matched with the kind when parsing.
fn data(kind: &FieldKind, value: &Value, frame: &mut Frame) -> Parsed<Data> {
    let mut values = Vec::new();
    match kind {
        FieldKind::Number { .. } => return Ok(Data::Number(integer(value))),
        FieldKind::Table(table) if table.form == Form::List => {
            values.extend(sized(value, &table.count, frame)?.iter().map(integer));
        }
        FieldKind::Table(table) => {
            let rows = match table.is_flat() {
                true => std::slice::from_ref(value),
                false => sized(value, &table.count, frame)?,
            };
            let width = Expr::Constant(table.width() as i64);
            for (index, row) in rows.iter().enumerate() {
                let items = sized(row, &width, frame).map_err(|cause| in_row(index, &cause))?;
                values.extend(items.iter().map(integer));
            }
        }
        FieldKind::Words(words) => {
            let mut items = vec![value];
            let per_row = words.per_row.map(|width| Expr::Constant(width as i64));
            for length in words.count.iter().chain(&per_row) {
                let lists = items.iter().map(|item| sized(item, length, frame));
                let lists: Vec<_> = lists.collect::<Parsed<_>>()?;
                items = lists.into_iter().flatten().collect();
            }
            let all: Vec<Vec<i64>> = items.into_iter().map(word).collect();
            measure_words(words, &all, frame);
            return Ok(all.into());
        }
        FieldKind::Grid(grid) => block(grid, &grid.axes, value, frame, &mut values)?,
    }
    Ok(values.into())
}

fn block(
    grid: &GridRules,
    axes: &[Expr],
    value: &Value,
    frame: &mut Frame,
    cells: &mut Vec<i64>,
) -> Parsed<()> {
    match (axes, value) {
        ([], Value::Text(text)) => cells.push(cell(&grid.alphabet, text)?),
        ([], _) => cells.push(integer(value)),
        ([columns], Value::Text(row)) => measure(columns, push_row(grid, row, cells)?, frame)?,
        ([count, inner @ ..], _) => {
            for (index, item) in sized(value, count, frame)?.iter().enumerate() {
                block(grid, inner, item, frame, cells).map_err(|cause| match inner {
                    [_] => in_row(index, &cause),
                    _ => cause,
                })?;
            }
        }
    }
    Ok(())
}

fn in_row(index: usize, cause: &str) -> String {
    t!("input.in-row", row = index, cause = cause)
}

fn sized<'a>(value: &'a Value, length: &Expr, frame: &mut Frame) -> Parsed<&'a [Value]> {
    let items = match value {
        Value::List(items) => items.as_slice(),
        _ => &[],
    };
    measure(length, items.len(), frame).map(|()| items)
}

fn integer(value: &Value) -> i64 {
    match value {
        Value::Int(number) => *number as i64,
        other => i64::from(*other == Value::Bool(true)),
    }
}

fn word(value: &Value) -> Vec<i64> {
    match value {
        Value::Text(text) => template::codes(text),
        Value::List(items) => items.iter().flat_map(word).collect(),
        number => vec![integer(number)],
    }
}
