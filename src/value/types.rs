//! Types and signatures, and fitting values to them.

use std::fmt;
use std::str::FromStr;

use super::{MAX_DEPTH, Value};
use crate::error::{Error, Result};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Long,
    Float,
    Bool,
    Char,
    String,
    List(Box<Type>),
}

const SCALARS: [(&str, Type); 6] = [
    ("int", Type::Int),
    ("long", Type::Long),
    ("float", Type::Float),
    ("bool", Type::Bool),
    ("char", Type::Char),
    ("string", Type::String),
];

impl Type {
    /// How many lists are around the scalar: 2 for `int[][]`.
    pub fn depth(&self) -> usize {
        match self {
            Self::List(item) => 1 + item.depth(),
            _ => 0,
        }
    }

    pub fn scalar(&self) -> &Self {
        match self {
            Self::List(item) => item.scalar(),
            scalar => scalar,
        }
    }

    /// The value in this type's own form (`3.0` as an `int` is `3`), or why it does not fit.
    pub fn fit(&self, value: Value) -> Result<Value> {
        match (self, value) {
            (Self::Int | Self::Long, Value::Float(x)) if x.fract() == 0.0 && x.abs() < 9e15 => {
                self.fit(Value::Int(x as i128))
            }
            (Self::Int, Value::Int(n)) if i32::try_from(n).is_ok() => Ok(Value::Int(n)),
            (Self::Long, Value::Int(n)) if i64::try_from(n).is_ok() => Ok(Value::Int(n)),
            (Self::Float, Value::Int(n)) => Ok(Value::Float(n as f64)),
            (Self::Char, Value::Text(text)) if text.chars().count() == 1 => Ok(Value::Text(text)),
            (Self::Float, value @ Value::Float(_))
            | (Self::Bool, value @ Value::Bool(_))
            | (Self::String, value @ Value::Text(_)) => Ok(value),
            (Self::List(item), Value::List(items)) => {
                let fitted = items.into_iter().map(|value| item.fit(value));
                fitted.collect::<Result<_>>().map(Value::List)
            }
            (_, value) => {
                let shown = text::clip(&value.to_string(), 40);
                let error = Error::new(t!("core.value-type", value = shown, kind = self));
                Err(error.help(t!("core.value-type-help")))
            }
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scalar = SCALARS.iter().find(|(_, scalar)| scalar == self.scalar());
        let name = scalar.map_or("", |(name, _)| name);
        write!(f, "{name}{}", "[]".repeat(self.depth()))
    }
}

impl FromStr for Type {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        let compact: String = written.split_whitespace().collect();
        let name = compact.trim_end_matches("[]");
        let depth = (compact.len() - name.len()) / 2;
        match SCALARS.into_iter().find(|(known, _)| *known == name) {
            Some(_) if depth > MAX_DEPTH => {
                Err(Error::new(t!("core.value-deep", limit = MAX_DEPTH)))
            }
            Some((_, scalar)) => Ok((0..depth).fold(scalar, |item, _| Self::List(Box::new(item)))),
            None => Err(Error::new(t!("core.type", name = written)).help(t!("core.type-help"))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Param {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Type,
}

impl Signature {
    /// Reads the text of a `.in` file.
    pub fn arguments(&self, input: &str) -> Result<Vec<Value>> {
        let values = Value::parse_lines(input)?;
        let (wanted, found) = (self.params.len(), values.len());
        if found != wanted {
            let last = values.get(wanted).or(values.last());
            let error = Error::new(t!("core.argument-count", wanted = wanted, found = found));
            let error = error.help(t!("core.argument-count-help", signature = self));
            return Err(error.at_line(last.map_or(1, |(line, _)| *line)));
        }
        let fit = |(param, (line, value)): (&Param, (usize, Value))| {
            param.ty.fit(value).map_err(|error| Error {
                cause: format!("{}: {}", param.name, error.cause),
                ..error.at_line(line)
            })
        };
        self.params.iter().zip(values).map(fit).collect()
    }

    /// Reads the text of a `.out` file.
    pub fn answer(&self, output: &str) -> Result<Value> {
        let fitted = self.returns.fit(Value::parse(output)?);
        fitted.map_err(|error| error.at_line(1))
    }
}

/// Writes `solution(n: int, computers: int[][]) -> int`.
impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let param = |param: &Param| format!("{}: {}", param.name, param.ty);
        let params = Vec::from_iter(self.params.iter().map(param)).join(", ");
        write!(f, "{}({params}) -> {}", self.name, self.returns)
    }
}
