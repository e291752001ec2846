//! What kote and a driver say to each other.
//!
//! The arguments come on standard input, as words that one space or line end each closes:
//!
//! ```text
//! 2            how many arguments
//! s 0          a kind (i l f b c s: int long float bool char string) and a depth
//! x6869        a text is `x` and its UTF-8 in hex; a bool is 0 or 1
//! i 2
//! 2            a list of lists is its length on a line, then its items
//! 3 1 1 0      an innermost list is one line: its length, then its items
//! 0
//! # 2 1 1      the length of each list in the expected answer, which C needs
//! ```
//!
//! The driver writes the result to `kote-result` in its working folder, so that it travels apart
//! from the learner's prints: JSON as `Value::parse` reads it, or one of the complaints below.

use std::io::{self, Write};

use crate::value::{Signature, Type, Value};

/// Raise it when the form of the arguments changes, since large ones are kept in the cache.
pub const VERSION: u32 = 1;
pub const RESULT_FILE: &str = "kote-result";
/// Set in the environment when the answer is the first argument, as the function leaves it.
pub const IN_PLACE: &str = "KOTE_IN_PLACE";
/// Set for a warm runtime whose program is a function.
pub const IS_FUNCTION: &str = "KOTE_IS_FUNCTION";

#[derive(Debug)]
pub enum Reply {
    Returned(Value),
    Missing,
    /// The function takes another number of parameters.
    Parameters,
    /// An argument does not fit its parameter.
    Types,
    /// The name of a returned type that is no value.
    Unreturnable(String),
}

impl Reply {
    pub fn read(text: &str) -> Self {
        match text {
            "?missing" => Self::Missing,
            "?parameters" => Self::Parameters,
            "?types" => Self::Types,
            _ => Value::parse(text).map_or_else(
                |_| Self::Unreturnable(crate::text::clip(text.trim_start_matches("?result "), 40)),
                Self::Returned,
            ),
        }
    }
}

/// `order` lists the arguments as the solution takes them.
pub fn write_arguments(
    out: &mut impl Write,
    signature: &Signature,
    arguments: &[Value],
    order: &[usize],
    shape: Option<&Value>,
) -> io::Result<()> {
    writeln!(out, "{}", order.len())?;
    for &index in order {
        let ty = &signature.params[index].ty;
        let kind = match ty.scalar() {
            Type::Int => 'i',
            Type::Long => 'l',
            Type::Float => 'f',
            Type::Bool => 'b',
            Type::Char => 'c',
            Type::String | Type::List(_) => 's',
        };
        writeln!(out, "{kind} {}", ty.depth())?;
        write_value(out, &arguments[index])?;
        writeln!(out)?;
    }
    write!(out, "#")?;
    shape.map_or(Ok(()), |value| write_lengths(out, value))?;
    writeln!(out)?;
    out.flush()
}

fn write_value(out: &mut impl Write, value: &Value) -> io::Result<()> {
    match value {
        Value::List(items) => {
            write!(out, "{}", items.len())?;
            items.iter().try_for_each(|item| {
                out.write_all(if matches!(item, Value::List(_)) {
                    b"\n"
                } else {
                    b" "
                })?;
                write_value(out, item)
            })
        }
        Value::Text(text) => {
            let digit = |half: u8| b"0123456789abcdef"[usize::from(half)];
            out.write_all(b"x")?;
            text.bytes()
                .try_for_each(|byte| out.write_all(&[digit(byte >> 4), digit(byte & 15)]))
        }
        Value::Bool(truth) => write!(out, "{}", u8::from(*truth)),
        number => write!(out, "{number}"),
    }
}

fn write_lengths(out: &mut impl Write, value: &Value) -> io::Result<()> {
    let Value::List(items) = value else {
        return Ok(());
    };
    write!(out, " {}", items.len())?;
    items.iter().try_for_each(|item| write_lengths(out, item))
}
