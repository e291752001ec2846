//! Reads values as JSON, or typed the Python way: `'a'`, `True`, `(1, 2)`.

use super::Value;
use crate::error::{Error, Result};
use crate::text;

/// How deep lists may nest.
pub const MAX_DEPTH: usize = 32;

impl Value {
    /// Reads exactly one value.
    pub fn parse(source: &str) -> Result<Self> {
        let mut parser = ValueParser { source, at: 0 };
        let value = parser.value(0)?;
        match parser.peek() {
            None => Ok(value),
            Some(_) => Err(parser.unexpected()),
        }
    }

    /// Reads values that each start a line, and gives each with its line number.
    pub fn parse_lines(source: &str) -> Result<Vec<(usize, Self)>> {
        let mut parser = ValueParser { source, at: 0 };
        let mut values = Vec::new();
        let (mut line, mut counted, mut end) = (1, 0, 0);
        while parser.peek().is_some() {
            if !values.is_empty() && !source[end..parser.at].contains('\n') {
                return Err(parser.unexpected());
            }
            line += source[counted..parser.at].matches('\n').count();
            counted = parser.at;
            values.push((line, parser.value(0)?));
            end = parser.at;
        }
        Ok(values)
    }
}

struct ValueParser<'a> {
    source: &'a str,
    at: usize,
}

impl<'a> ValueParser<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    /// Skips white space and looks at what follows.
    fn peek(&mut self) -> Option<char> {
        // Most of a large case is digits and commas, and this is quick even unoptimised.
        let bytes = self.source.as_bytes();
        while self.at < bytes.len() {
            match bytes[self.at] {
                b' ' => self.at += 1,
                visible @ b'!'..=b'~' => return Some(visible as char),
                _ => break,
            }
        }

        let rest = self.rest().trim_start();
        self.at = self.source.len() - rest.len();
        rest.chars().next()
    }

    fn fault(&self, cause: String) -> Error {
        let at = self.at.min(self.source.trim_end().len());
        let error = Error::new(cause).help(t!("core.value-help"));
        error.at_line(text::line_at(self.source.as_bytes(), at))
    }

    fn unexpected(&self) -> Error {
        match self.rest().lines().next() {
            None => self.fault(t!("core.value-ends")),
            Some(rest) => self.fault(t!("core.value-unexpected", text = text::clip(rest, 24))),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        match self.peek() {
            Some('[') => self.list(']', depth + 1),
            Some('(') => self.list(')', depth + 1),
            Some(quote @ ('"' | '\'')) => self.text(quote),
            _ => self.word(),
        }
    }

    fn list(&mut self, close: char, depth: usize) -> Result<Value> {
        if depth > MAX_DEPTH {
            return Err(self.fault(t!("core.value-deep", limit = MAX_DEPTH)));
        }
        self.at += 1;
        let mut items = Vec::new();
        while self.peek() != Some(close) {
            items.push(self.value(depth)?);
            match self.peek() {
                Some(',') => self.at += 1,
                Some(c) if c == close => {}
                _ => return Err(self.unexpected()),
            }
        }
        self.at += 1;
        Ok(Value::List(items))
    }

    fn word(&mut self) -> Result<Value> {
        let (bytes, mut end) = (self.source.as_bytes(), self.at);
        while end < bytes.len()
            && matches!(bytes[end], b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'+' | b'-' | b'.')
        {
            end += 1;
        }
        let word = &self.source[self.at..end];
        if let Ok(number) = word.parse() {
            self.at = end;
            return Ok(Value::Int(number));
        }
        let value = match word {
            "null" | "None" => Value::Null,
            "true" | "True" | "TRUE" => Value::Bool(true),
            "false" | "False" | "FALSE" => Value::Bool(false),
            _ => Value::Float(word.parse().map_err(|_| self.unexpected())?),
        };
        self.at = end;
        Ok(value)
    }

    fn text(&mut self, quote: char) -> Result<Value> {
        self.at += 1;
        let mut text = String::new();
        loop {
            let rest = self.rest();
            let stop = rest.find([quote, '\\', '\n']).unwrap_or(rest.len());
            text += &rest[..stop];
            self.at += stop;
            match rest[stop..].chars().next() {
                Some('\\') => text.push(self.escape()?),
                Some(c) if c == quote => break,
                _ => return Err(self.fault(t!("core.value-open-string"))),
            }
        }
        self.at += 1;
        Ok(Value::Text(text))
    }

    fn escape(&mut self) -> Result<char> {
        let rest = self.rest();
        let hex = |digits: std::ops::Range<usize>| u32::from_str_radix(rest.get(digits)?, 16).ok();
        let low_half =
            || hex(8..12).filter(|low| rest.get(6..8) == Some("\\u") && low >> 10 == 0x37);
        let (code, length) = match rest.as_bytes().get(1) {
            Some(b'n') => (Some(0x0a), 2),
            Some(b't') => (Some(0x09), 2),
            Some(b'r') => (Some(0x0d), 2),
            Some(b'b') => (Some(0x08), 2),
            Some(b'f') => (Some(0x0c), 2),
            Some(c @ (b'"' | b'\'' | b'\\' | b'/')) => (Some(u32::from(*c)), 2),
            Some(b'x') => (hex(2..4), 4),
            Some(b'u') => match (hex(2..6), low_half()) {
                (Some(high @ 0xd800..0xdc00), Some(low)) => {
                    (Some(0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff)), 12)
                }
                (code, _) => (code, 6),
            },
            _ => (None, 0),
        };
        let code = code.ok_or_else(|| self.unexpected())?;
        self.at += length;
        Ok(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
