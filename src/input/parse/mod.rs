//! From the text of a description to its plan.

mod cursor;
mod items;
mod params;
mod rules;
mod template;

use cursor::Cursor;
pub use cursor::suggest;

use super::expr::Expr;
use super::limits;
use super::plan::{Condition, Field, FieldKind, Operands, Plan, Repeat, SetsEnd, Total};
use crate::error::{Error, Result};
use crate::text;
use crate::value::Signature;

/// These bound the depth of an expression, and the work done for each field.
const MAX_LINE_BYTES: usize = 400;
const MAX_FIELDS: usize = 200;

pub fn parse(description: &str, signature: Option<&Signature>) -> Result<Plan> {
    let mut parser = PlanParser {
        line: 1,
        ..PlanParser::default()
    };
    parser.plan.signature = signature.cloned();
    let parsed = parser.lines(description).and_then(|()| parser.finish());
    match parsed {
        Ok(()) => Ok(parser.plan),
        Err(error) => Err(Error {
            line: error.line.or(Some(parser.line)),
            help: error.help.or_else(|| Some(t!("input.syntax-help"))),
            ..error
        }),
    }
}

/// A template may hold `//`.
fn without_comment(line: &str) -> &str {
    let mut marks = pattern!(r#""(?:\\.|[^"\\])*"|//"#).find_iter(line);
    let has_templates = pattern!(r"^[^/]*:\s*texts? ").is_match(line);
    let comment = match has_templates {
        true => marks.find(|it| it.as_str() == "//").map(|it| it.start()),
        false => line.find("//"),
    };
    &line[..comment.unwrap_or(line.len())]
}

#[derive(Default)]
struct PlanParser {
    plan: Plan,
    line: usize,
    /// The line and the indentation of `repeat`.
    repeat_at: Option<(usize, usize)>,
}

impl PlanParser {
    fn lines(&mut self, description: &str) -> Result<()> {
        for (number, line) in (1..).zip(description.lines()) {
            let line = without_comment(line).trim_end();
            if line.is_empty() {
                continue;
            }
            self.line = number;
            if line.len() > MAX_LINE_BYTES || self.plan.fields.len() > MAX_FIELDS {
                return Err(Error::new(t!("input.too-long")));
            }
            let indent = line.len() - line.trim_start().len();
            let mut cursor = Cursor::new(line, &self.plan);
            self.statement(&mut cursor, indent)?;
            cursor.finish()?;
        }
        Ok(())
    }

    fn statement(&mut self, cursor: &mut Cursor, indent: usize) -> Result<()> {
        let outside = self.repeat_at.is_some_and(|(_, repeat)| indent <= repeat);
        if !cursor.at_declaration() && cursor.take("total") {
            return self.total(cursor);
        }
        if outside {
            Err(Error::new(t!("input.after-repeat")))
        } else if cursor.at_declaration() {
            self.declaration(cursor)
        } else if cursor.take("require") {
            self.condition(cursor)
        } else if cursor.take("repeat") {
            self.repeat(cursor, indent)
        } else {
            match self.plan.fields.last_mut().map(|field| &mut field.kind) {
                None | Some(FieldKind::Number { .. }) => Err(cursor.expected("`N: 1..100`")),
                Some(kind) => rules::rule(cursor, kind),
            }
        }
    }

    fn add(&mut self, name: &str, kind: FieldKind) -> Result<()> {
        if self.plan.find(name).is_some() {
            return Err(Error::new(t!("input.name-twice", name = name)));
        }
        limits::check_field(&kind, &[])?;
        self.plan.fields.push(Field {
            name: name.to_owned(),
            line: self.line,
            kind,
        });
        Ok(())
    }

    fn declaration(&mut self, cursor: &mut Cursor) -> Result<()> {
        let hidden = cursor.rest().starts_with("hidden ") && cursor.take("hidden");
        let mut names = cursor.names()?;
        if let [name] = names[..]
            && !hidden
            && let Some(kind) = items::item(cursor, &self.plan)?
        {
            for (suffix, range) in std::mem::take(&mut cursor.sizes) {
                let hidden = true;
                self.add(
                    &format!("{name}.{suffix}"),
                    FieldKind::Number { range, hidden },
                )?;
            }
            return self.add(name, kind);
        }
        loop {
            let range = cursor.range()?;
            for name in names {
                let range = range.clone();
                self.add(name, FieldKind::Number { range, hidden })?;
                cursor.declare(name);
            }
            if !cursor.take(",") {
                return Ok(());
            }
            names = cursor.names()?;
        }
    }

    fn condition(&mut self, cursor: &mut Cursor) -> Result<()> {
        let text = text::visible(cursor.rest());
        let plan = &self.plan;
        let compound = |name: Option<&str>| plan.find(name?).filter(|id| plan.range(*id).is_none());
        let (sides, relation) = match compound(Cursor::new(cursor.rest(), plan).name()) {
            Some(left) => {
                cursor.name();
                let relation = cursor.relation()?;
                let right = compound(cursor.name());
                let right = right.ok_or_else(|| Error::new(t!("input.unlike-sides")))?;
                (Operands::Fields(left, right), relation)
            }
            None => {
                let (left, relation) = (cursor.expr()?, cursor.relation()?);
                (Operands::Numbers(left, cursor.expr()?), relation)
            }
        };
        let in_set = self.repeat_at.is_some();
        self.plan.conditions.push(Condition {
            sides,
            relation,
            text,
            in_set,
        });
        Ok(())
    }

    fn repeat(&mut self, cursor: &mut Cursor, indent: usize) -> Result<()> {
        if self.repeat_at.is_some() || self.plan.signature.is_some() {
            return Err(Error::new(t!("input.repeat-here")));
        }
        let (mut count, mut ending) = (cursor.expr()?, SetsEnd::Counted);
        if cursor.take("..") {
            let range = cursor.range_from(count)?;
            cursor.need("until")?;
            ending = match cursor.tokens().join(" ") {
                line if line.is_empty() => return Err(cursor.expected("`end`, `0 0`")),
                line if line == "end" => SetsEnd::EndOfInput,
                line if line == "\"end\"" => SetsEnd::Line("end".into()),
                line => SetsEnd::Line(line),
            };
            count = Expr::Number(self.plan.fields.len());
            let hidden = true;
            self.add("sets", FieldKind::Number { range, hidden })?;
        }
        let start = self.plan.fields.len();
        self.plan.repeat = Some(Repeat {
            count,
            start,
            ending,
            totals: Vec::new(),
        });
        self.repeat_at = Some((self.line, indent));
        Ok(())
    }

    fn total(&mut self, cursor: &mut Cursor) -> Result<()> {
        let Some(repeat) = &mut self.plan.repeat else {
            return Err(Error::new(t!("input.total-here")));
        };
        let text = text::visible(cursor.rest());
        let each = cursor.expr()?;
        cursor.need("<=")?;
        let not_constant = cursor.expected(&t!("input.a-number"));
        let cap = cursor.expr()?.value(&[]).ok_or(not_constant)?;
        repeat.totals.push(Total { each, cap, text });
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        params::bind(&mut self.plan)?;
        let plan = &self.plan;
        let is_hidden = |id: &usize| {
            matches!(
                plan.fields[*id].kind,
                FieldKind::Number { hidden: true, .. }
            )
        };
        let mut innermost = plan.section(self.repeat_at.is_some());
        if innermost.all(|id| is_hidden(&id)) {
            let line = self.repeat_at.map_or(1, |(line, _)| line);
            return Err(Error::new(t!("input.nothing")).at_line(line));
        }
        if let Some((repeat, (line, _))) = plan.repeat.as_ref().zip(self.repeat_at)
            && let Some(count) = repeat.count.size(&[])
            && limits::are_sets_empty(plan, &[])
        {
            limits::check_sets(plan, count, true).map_err(|error| error.at_line(line))?;
        }
        for in_set in [false, true] {
            let kinds = plan.section(in_set).map(|id| &plan.fields[id].kind);
            let lengths = kinds.flat_map(|kind| match kind {
                FieldKind::Words(words) if words.length.low != words.length.high => {
                    Vec::from_iter(&words.count)
                }
                _ => kind.lengths(),
            });
            let uncounted = plan
                .repeat
                .iter()
                .filter(|it| it.ending != SetsEnd::Counted);
            let lengths = lengths.chain(uncounted.map(|repeat| &repeat.count));
            let known = Vec::from_iter(lengths.filter_map(|length| Some(length.as_offset()?.0)));
            let mut hidden = plan.section(in_set).filter(is_hidden);
            if let Some(id) = hidden.find(|id| !known.contains(id)) {
                let Field { name, line, .. } = &plan.fields[id];
                return Err(Error::new(t!("input.not-a-size", name = name)).at_line(*line));
            }
        }
        Ok(())
    }
}
