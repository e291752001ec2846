//! Reads the values of a function's examples, one column at a time.

use crate::error::{Error, Result};
use crate::text;
use crate::value::{Type, Value};

/// The values of a column, and what was assumed in reading them.
pub struct Column {
    pub values: Vec<Value>,
    pub note: Option<String>,
}

pub fn read_column(name: &str, cells: &[&str], declared: Option<&Type>) -> Result<Column> {
    let column = |values, note| Ok(Column { values, note });
    let bare = |cell: &&str| !cell.starts_with(['[', '"', '\'', '“', '‘']);
    let is_text = matches!(declared, Some(Type::String | Type::Char));
    if cells.iter().all(bare) && (is_text || !cells.iter().all(|cell| is_scalar(cell))) {
        // Numbers beside words, or an empty cell, may as well be a slip or a remark.
        let doubtful = |cell: &&&str| cell.is_empty() || is_scalar(cell);
        if let Some(cell) = cells.iter().find(doubtful).filter(|_| !is_text) {
            let word = cells.iter().find(|cell| !is_scalar(cell));
            return Err(ambiguous(name, word.unwrap_or(cell)));
        }
        let values = cells.iter().map(|cell| Value::Text((*cell).to_owned()));
        return column(values.collect(), Some(t!("import.unquoted", name = name)));
    }
    let values = cells
        .iter()
        .map(|cell| value(cell).ok_or_else(|| ambiguous(name, cell)));
    let grouped = cells.iter().find(|cell| has_separators(cell));
    let note = grouped.map(|cell| t!("import.separators", name = name, cell = cell));
    column(values.collect::<Result<_>>()?, note)
}

fn has_separators(cell: &str) -> bool {
    pattern!(r"^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$").is_match(cell)
}

fn is_scalar(cell: &str) -> bool {
    let plain =
        pattern!(r"^([+-]?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?|[Tt]rue|[Ff]alse|TRUE|FALSE|null)$");
    plain.is_match(cell) || has_separators(cell)
}

fn value(cell: &str) -> Option<Value> {
    if has_separators(cell) {
        return Value::parse(&cell.replace(',', "")).ok();
    }
    // `[1,000]` is no list of 1 and 0.
    let outside_strings = pattern!(r#""(\\.|[^"\\])*"|'[^']*'"#).replace_all(cell, "");
    if pattern!(r"(^|[\[,\s-])0\d").is_match(&outside_strings) {
        return None;
    }
    let straight = || cell.replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    Value::parse(cell)
        .or_else(|_| Value::parse(&straight()))
        .ok()
}

fn ambiguous(name: &str, cell: &str) -> Error {
    let cell = text::visible(&text::clip(cell, 60));
    Error::new(t!("import.ambiguous-cell", name = name, cell = cell)).help(t!("import.by-hand"))
}

/// The narrowest type of all `values`; `None` where they are only empty lists.
pub fn type_of(name: &str, values: &[&Value]) -> Result<Option<Type>> {
    let mut found = None;
    let mut items = Vec::new();
    for value in values {
        let ty = match value {
            Value::Bool(_) => Type::Bool,
            Value::Int(n) if i32::try_from(*n).is_ok() => Type::Int,
            Value::Int(n) if i64::try_from(*n).is_ok() => Type::Long,
            Value::Float(_) => Type::Float,
            Value::Text(_) => Type::String,
            Value::List(inner) => {
                items.extend(inner);
                Type::List(Box::new(Type::Int))
            }
            Value::Int(_) | Value::Null => return Err(untypable(name, value)),
        };
        found = Some(match (found, ty) {
            (None, ty) => ty,
            (Some(known), ty) if known == ty => ty,
            (Some(Type::Int), Type::Long) | (Some(Type::Long), Type::Int) => Type::Long,
            (Some(Type::Int | Type::Long), Type::Float)
            | (Some(Type::Float), Type::Int | Type::Long) => Type::Float,
            _ => return Err(untypable(name, value)),
        });
    }
    match found {
        Some(Type::List(_)) => Ok(type_of(name, &items)?.map(|item| Type::List(Box::new(item)))),
        scalar => Ok(scalar),
    }
}

fn untypable(name: &str, value: &Value) -> Error {
    let value = text::visible(&text::clip(&value.to_string(), 40));
    Error::new(t!("import.no-type", name = name, value = value)).help(t!("import.by-hand"))
}
