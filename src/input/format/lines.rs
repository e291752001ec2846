//! Reads the standard input of a problem.

use super::{Parsed, conclude, locate, measure, measure_words, push_row, shown};
use crate::error::{Error, Result};
use crate::input::expr::Expr;
use crate::input::frame::{Data, Frame, Id};
use crate::input::plan::{FieldKind, GridRules, Plan, Repeat, SetsEnd, Table, WordRules};
use crate::input::{check, limits, template};

/// The values outside the sets, and the sets.
pub fn read(plan: &Plan, input: &str) -> Result<(Vec<Data>, Vec<Vec<Data>>)> {
    let mut reader = LineReader {
        plan,
        rest: Some(input),
        blank_tail: input.len() - input.trim_ascii_end().len(),
        line: 0,
        starts: vec![0; plan.fields.len()],
    };
    let mut outer = vec![Data::Unknown; plan.fields.len()];
    reader.section(&mut outer, false)?;
    let mut sets = Vec::new();
    if let Some(repeat) = &plan.repeat {
        sets = reader.sets(repeat, &mut outer)?;
    }
    conclude(plan, &mut outer, false, &reader.starts)?;
    for set in &mut sets {
        let shared = plan.section(false);
        set[shared.clone()].clone_from_slice(&outer[shared]);
    }
    while let Some(line) = reader.next_line() {
        if !line.is_empty() {
            return Err(Error::new(t!("input.extra", text = shown(line))).at_line(reader.line));
        }
    }
    Ok((outer, sets))
}

fn integers(line: &str) -> impl Iterator<Item = Parsed<i64>> {
    let read = |token: &str| {
        token
            .parse()
            .map_err(|_| t!("input.not-integer", text = shown(token)))
    };
    line.split_ascii_whitespace().map(read)
}

struct LineReader<'a> {
    plan: &'a Plan,
    rest: Option<&'a str>,
    /// How many bytes of white space end the input.
    blank_tail: usize,
    /// The number of the line that was read last.
    line: usize,
    starts: Vec<usize>,
}

impl<'a> LineReader<'a> {
    fn next_line(&mut self) -> Option<&'a str> {
        let mut parts = self.rest?.splitn(2, '\n');
        let line = parts.next()?;
        self.rest = parts.next();
        self.line += 1;
        Some(line.trim_ascii())
    }

    fn at_end(&self) -> bool {
        self.rest.is_none_or(|rest| rest.len() <= self.blank_tail)
    }

    /// The last line of a file needs no line end, even if it is empty.
    fn take_line(&mut self, may_be_empty: bool) -> Parsed<&'a str> {
        if may_be_empty || !self.at_end() {
            return Ok(self.next_line().unwrap_or_default());
        }
        self.line += 1;
        Err(t!("input.ends-early"))
    }

    fn sets(&mut self, repeat: &Repeat, outer: &mut Frame) -> Result<Vec<Vec<Data>>> {
        let mut sets = Vec::new();
        let mut sums = vec![0_i64; repeat.totals.len()];
        if let Some(count) = repeat.count.size(outer)
            && limits::are_sets_empty(self.plan, outer)
        {
            limits::check_sets(self.plan, count, true)
                .map_err(|error| error.at_line(self.line.max(1)))?;
        }
        while self.has_set(repeat, sets.len(), outer)? {
            let (mut frame, first_line) = (outer.to_vec(), self.line + 1);
            self.section(&mut frame, true)?;
            conclude(self.plan, &mut frame, true, &self.starts)?;
            if self.line < first_line {
                self.check_lineless_sets(repeat, outer)
                    .map_err(|error| error.at_line(first_line))?;
            }
            for (total, sum) in repeat.totals.iter().zip(&mut sums) {
                *sum = sum.saturating_add(total.each.value(&frame).unwrap_or(i64::MAX));
                if *sum > total.cap {
                    return Err(Error::new(t!("input.total", rule = total.text, sum = sum))
                        .at_line(first_line));
                }
            }
            sets.push(frame);
        }
        if repeat.ending != SetsEnd::Counted {
            repeat.count.solve(outer, sets.len());
        }
        Ok(sets)
    }

    /// A set that took no line is followed by more of the same, and only their count ends them.
    fn check_lineless_sets(&self, repeat: &Repeat, outer: &Frame) -> Result<()> {
        if repeat.ending == SetsEnd::Counted {
            return limits::check_sets(self.plan, repeat.count.size(outer).unwrap_or(0), true);
        }
        let next = self.rest.unwrap_or_default().trim_ascii().lines().next();
        Err(Error::new(t!(
            "input.extra",
            text = shown(next.unwrap_or_default())
        )))
    }

    fn has_set(&mut self, repeat: &Repeat, done: usize, outer: &Frame) -> Result<bool> {
        let ends_here = |cause: String| Err(Error::new(cause).at_line(self.line + 1));
        match &repeat.ending {
            SetsEnd::EndOfInput => Ok(!self.at_end()),
            SetsEnd::Counted => match repeat.count.size(outer) {
                None => ends_here(t!("input.no-bound")),
                Some(wanted) if done < wanted && self.rest.is_none_or(str::is_empty) => {
                    ends_here(t!("input.few-sets", wanted = wanted, found = done))
                }
                Some(wanted) => Ok(done < wanted),
            },
            SetsEnd::Line(last) if self.at_end() => {
                ends_here(t!("input.no-last-line", last = shown(last)))
            }
            SetsEnd::Line(last) => {
                let next = self.rest.unwrap_or_default().lines().next().unwrap_or("");
                let is_last = next.split_ascii_whitespace().eq(last.split(' '));
                if is_last {
                    self.next_line();
                }
                Ok(!is_last)
            }
        }
    }

    fn section(&mut self, frame: &mut Frame, in_set: bool) -> Result<()> {
        let plan = self.plan;
        let ids: Vec<Id> = plan.section(in_set).collect();
        let share_a_line = |left: &Id, right: &Id| {
            plan.fields[*left].line == plan.fields[*right].line && plan.range(*right).is_some()
        };
        for ids in ids.chunk_by(share_a_line) {
            let (id, first_line) = (ids[0], self.line + 1);
            ids.iter().for_each(|id| self.starts[*id] = first_line);
            let sized =
                limits::check_field(&plan.fields[id].kind, frame).map_err(|error| error.cause);
            let read = match &plan.fields[id].kind {
                _ if sized.is_err() => sized,
                FieldKind::Number { hidden: true, .. } => continue,
                FieldKind::Number { .. } => self.numbers(ids, frame),
                FieldKind::Table(table) => self.table(table, frame).map(|data| frame[id] = data),
                FieldKind::Words(words) => self.words(words, frame).map(|data| frame[id] = data),
                FieldKind::Grid(grid) => self.grid(grid, frame).map(|data| frame[id] = data),
            };
            read.map_err(|cause| {
                let names = Vec::from_iter(ids.iter().map(|id| plan.fields[*id].name.as_str()));
                Error::new(format!("{}: {cause}", names.join(" ")))
                    .at_line(self.line.max(first_line))
            })?;
            // A wrong size is told at once, rather than by the confusion that follows from it.
            for &id in ids {
                if plan.range(id).and_then(|own| own.bounds(frame)).is_some() {
                    check::field(plan, frame, id)
                        .map_err(|breach| locate(plan, breach, &self.starts))?;
                }
            }
        }
        Ok(())
    }

    fn integers(&mut self, count: &Expr, frame: &mut Frame, values: &mut Vec<i64>) -> Parsed<()> {
        let before = values.len();
        let line = self.take_line(count.size(frame).is_none_or(|count| count == 0))?;
        for number in integers(line) {
            values.push(number?);
        }
        measure(count, values.len() - before, frame)
    }

    fn numbers(&mut self, ids: &[Id], frame: &mut Frame) -> Parsed<()> {
        let mut values = Vec::new();
        self.integers(&Expr::Constant(ids.len() as i64), frame, &mut values)?;
        for (id, value) in ids.iter().zip(values) {
            frame[*id] = Data::Number(value);
        }
        Ok(())
    }

    /// Reads `count` lines; a hidden count takes all that are left.
    fn each_line(
        &mut self,
        count: &Expr,
        frame: &mut Frame,
        mut read: impl FnMut(&mut Self, &mut Frame) -> Parsed<()>,
    ) -> Parsed<()> {
        let (wanted, mut done) = (count.value(frame), 0);
        while wanted.map_or(!self.at_end(), |wanted| (done as i64) < wanted) {
            if self.rest.is_none() {
                return self.take_line(false).map(drop);
            }
            read(self, frame)?;
            done += 1;
        }
        measure(count, done, frame)
    }

    fn table(&mut self, table: &Table, frame: &mut Frame) -> Parsed<Data> {
        let (mut values, width) = (Vec::new(), Expr::Constant(table.width() as i64));
        match table.width() {
            1 if table.is_flat() => self.integers(&table.count, frame, &mut values)?,
            _ => self.each_line(&table.count, frame, |reader, frame| {
                reader.integers(&width, frame, &mut values)
            })?,
        }
        Ok(values.into())
    }

    fn words(&mut self, words: &WordRules, frame: &mut Frame) -> Parsed<Data> {
        let (mut all, width) = (Vec::new(), Expr::Constant(words.width() as i64));
        let count = words.count.as_ref().unwrap_or(&Expr::Constant(1));
        self.each_line(count, frame, |reader, frame| {
            let may_be_empty = words.length.low.value(frame) <= Some(0);
            let (line, before) = (reader.take_line(may_be_empty)?, all.len());
            match words.per_row {
                Some(_) => all.extend(line.split_ascii_whitespace().map(template::codes)),
                None if words.alphabet.numeric => all.push(integers(line).collect::<Parsed<_>>()?),
                None => all.push(template::codes(line)),
            }
            measure(&width, all.len() - before, frame)
        })?;
        measure_words(words, &all, frame);
        Ok(all.into())
    }

    fn grid(&mut self, grid: &GridRules, frame: &mut Frame) -> Parsed<Data> {
        let mut cells = Vec::new();
        self.block(grid, &grid.axes, frame, &mut cells)?;
        Ok(cells.into())
    }

    fn block(
        &mut self,
        grid: &GridRules,
        axes: &[Expr],
        frame: &mut Frame,
        cells: &mut Vec<i64>,
    ) -> Parsed<()> {
        match axes {
            [] => Ok(()),
            [columns] => {
                let row = self.take_line(columns.value(frame) == Some(0))?;
                measure(columns, push_row(grid, row, cells)?, frame)
            }
            [_, rows, _] if rows.value(frame) == Some(0) => Ok(()),
            [count, inner @ ..] => self.each_line(count, frame, |reader, frame| {
                reader.block(grid, inner, frame, cells)
            }),
        }
    }
}
