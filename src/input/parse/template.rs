//! The quoted templates after `text` and `texts`.

use super::cursor::Cursor;
use crate::error::{Error, Result};
use crate::input::expr::{Expr, Range};
use crate::input::plan::{FieldKind, Plan};
use crate::input::template::{Notation, Part, Slot, Template};
use crate::text;

/// `"…" or "…"`, and after each comma those of the next string of a row.
pub fn columns(cursor: &mut Cursor, plan: &Plan) -> Result<Vec<Vec<Template>>> {
    let mut columns = Vec::new();
    while columns.is_empty() || cursor.take(",") {
        let mut choices = Vec::new();
        while choices.is_empty() || cursor.take("or") {
            choices.push(template(cursor.quoted()?, plan)?);
        }
        columns.push(choices);
    }
    Ok(columns)
}

fn template(written: &str, plan: &Plan) -> Result<Template> {
    let pieces = pattern!(r"\{((?:\\.|[^\\{}])*)\}|((?:\\.|[^\\{}])+)|.").captures_iter(written);
    let part = |piece: regex_lite::Captures| match (piece.get(1), piece.get(2)) {
        (Some(inside), _) => fields(inside.as_str(), plan),
        (_, Some(literal)) => Ok(Part::Literal(unescaped(literal.as_str()))),
        _ => Err(Error::new(t!("input.lone-brace"))),
    };
    Ok(Template {
        parts: pieces.map(part).collect::<Result<_>>()?,
        text: text::visible(written),
    })
}

fn unescaped(written: &str) -> String {
    let plain = |found: &regex_lite::Captures| found[1].replace('n', "\n");
    pattern!(r"\\(.)").replace_all(written, plain).into_owned()
}

fn fields(inside: &str, plan: &Plan) -> Result<Part> {
    let mut cursor = Cursor::new(inside, plan);
    if let Ok(count) = cursor.length()
        && cursor.take("x ")
    {
        return Ok(Part::Fields(count, slot(cursor.rest(), plan)?));
    }
    let one = Range::new(Expr::Constant(1), Expr::Constant(1));
    Ok(Part::Fields(one, slot(inside, plan)?))
}

fn slot(inside: &str, plan: &Plan) -> Result<Slot> {
    let choices = pattern!(r"(?:^|\|)((?:\\.|[^\\|])*)").captures_iter(inside);
    let choices = Vec::from_iter(choices.map(|choice| unescaped(&choice[1])));
    if choices.len() > 1 {
        return Ok(Slot::Choice(choices));
    }
    if let Some(list) = plan.find(inside.trim())
        && let FieldKind::Words(words) = &plan.fields[list].kind
        && !words.alphabet.numeric
    {
        let width = words.width();
        return Ok(Slot::From { list, width });
    }
    if let Some(slot) = with_leading_zeros(inside.trim()) {
        return Ok(slot);
    }
    let mut cursor = Cursor::new(inside, plan);
    let range = cursor.length()?;
    if !cursor.take("of") {
        return cursor
            .finish()
            .map(|()| Slot::Number(range, Notation::Plain));
    }
    let tokens = Vec::from_iter(cursor.tokens().into_iter().map(unescaped));
    let tokens = Vec::from_iter(tokens.iter().map(String::as_str));
    Ok(Slot::Word(range, cursor.alphabet(&tokens, false)?))
}

/// `0000..9999` or `09:00..17:59`.
fn with_leading_zeros(range: &str) -> Option<Slot> {
    let (low, high) = range.split_once("..")?;
    let notation = match low.split(':').count() as u32 {
        1 if low.len() > 1 && low.starts_with('0') => Notation::Padded(low.len()),
        1 => return None,
        pairs => Notation::Clock(pairs),
    };
    let number = |end: &str| notation.read(end).filter(|(_, used)| *used == end.len());
    let (low, high) = (number(low)?.0, number(high)?.0);
    let range = Range::new(Expr::Constant(low), Expr::Constant(high));
    (low <= high).then_some(Slot::Number(range, notation))
}
