//! Makes an input: the numbers first, then what they measure. Whatever breaks a rule is drawn
//! again, with sizes that give way little by little.

pub mod dice;
mod graph;
mod grid;
mod masks;
mod numbers;
mod shape;
mod table;
mod texts;
mod words;

use std::sync::Arc;

use dice::Dice;
use shape::InputShape;

use super::check;
use super::format;
use super::frame::{Data, Frame, Id};
use super::instance::Instance;
use super::limits;
use super::parse::suggest;
use super::plan::{FieldKind, Plan, Repeat};
use super::{Request, Size};
use crate::error::{Error, Result};
use crate::text;

/// Tries at one scale of sizes, before the next smaller.
const TRIES_PER_STEP: usize = 8;
/// After this many steps even the largest sizes have reached their lower bounds.
const STEPS: usize = 1500;
/// How many values may be thrown away before giving up.
const PATIENCE: usize = 1 << 24;

pub fn shapes(plan: &Plan) -> Vec<&'static str> {
    let available = shape::available(plan);
    available.into_iter().map(|(name, _)| name).collect()
}

pub fn generate(plan: &Arc<Plan>, request: &Request) -> Result<String> {
    let mut maker = Maker::new(plan, request)?;
    let mut step = 0;
    while let Some(outer) = maker.section(&vec![Data::Unknown; plan.fields.len()], None, &mut step)
    {
        let sets = match &plan.repeat {
            Some(repeat) => maker.sets(repeat, &outer),
            None => Some(Vec::new()),
        };
        if let Some(sets) = sets {
            let text = format::write(&Instance {
                plan: Arc::clone(plan),
                outer,
                sets,
            });
            match format::read(plan, &text) {
                Ok(_) => return Ok(text),
                Err(error) => maker.reject(error.cause, text.len()),
            }
        }
        step += 4;
    }
    let cause = t!(
        "input.cannot-generate",
        shape = request.shape,
        cause = maker.last_breach
    );
    let help = maker
        .last_help
        .unwrap_or_else(|| t!("input.cannot-generate-help"));
    Err(Error::new(cause).help(help))
}

/// What one set may use of the caps on all of them.
struct Share {
    /// How many sets share the limit on values.
    sets: usize,
    totals: Vec<i64>,
}

struct Maker<'a> {
    plan: &'a Plan,
    shape: InputShape,
    size: Size,
    /// For each field, the value that the request gives it.
    fixed: Vec<Option<i64>>,
    dice: Dice,
    attempt: numbers::Attempt,
    wasted: usize,
    last_breach: String,
    /// The next step, if the last breach was of a limit rather than of a rule.
    last_help: Option<String>,
}

impl<'a> Maker<'a> {
    fn new(plan: &'a Plan, request: &Request) -> Result<Self> {
        let mut available = shape::available(plan).into_iter();
        let Some((_, shape)) = available.find(|(name, _)| *name == request.shape) else {
            let cause = t!("input.unknown-shape", shape = text::visible(&request.shape));
            let help = t!("input.unknown-shape-help", known = shapes(plan).join(", "));
            return Err(Error::new(cause).help(help));
        };
        let mut fixed = vec![None; plan.fields.len()];
        for (name, value) in &request.with {
            let Some(id) = plan.find(name).filter(|id| plan.range(*id).is_some()) else {
                let error = Error::new(t!("input.unknown-with", name = text::visible(name)));
                let numbers = (0..plan.fields.len()).filter(|id| plan.range(*id).is_some());
                let known = numbers.map(|id| plan.fields[id].name.as_str());
                return Err(suggest(error.help(t!("input.syntax-help")), name, known));
            };
            fixed[id] = Some(*value);
        }
        Ok(Self {
            plan,
            shape,
            size: request.size,
            fixed,
            dice: Dice::new(request.seed),
            attempt: numbers::Attempt::default(),
            wasted: 0,
            last_breach: t!("input.rules-clash"),
            last_help: None,
        })
    }

    fn reject(&mut self, cause: String, values: usize) {
        self.wasted = self.wasted.saturating_add(values);
        (self.last_breach, self.last_help) = (cause, None);
    }

    fn within_limit(&mut self, checked: Result<()>) -> Option<()> {
        let refuse = |error: Error| (self.last_breach, self.last_help) = (error.cause, error.help);
        checked.map_err(refuse).ok()
    }

    fn sets(&mut self, repeat: &Repeat, outer: &Frame) -> Option<Vec<Vec<Data>>> {
        let count = repeat.count.size(outer)?;
        let are_empty = limits::are_sets_empty(self.plan, outer);
        self.within_limit(limits::check_sets(self.plan, count, are_empty))?;
        let caps = repeat.totals.iter().map(|total| total.cap);
        let share = Share {
            sets: count,
            totals: caps.map(|cap| cap / count.max(1) as i64).collect(),
        };
        let mut step = 0;
        (0..count)
            .map(|_| self.section(outer, Some(&share), &mut step))
            .collect()
    }

    /// One set if it has a share, else the values outside the sets. `step` says how far sizes
    /// have given way.
    fn section(
        &mut self,
        outer: &Frame,
        share: Option<&Share>,
        step: &mut usize,
    ) -> Option<Vec<Data>> {
        while *step < STEPS {
            for retry in 0..TRIES_PER_STEP {
                if self.wasted > PATIENCE {
                    return None;
                }
                self.attempt = numbers::Attempt::new(*step, retry, &mut self.dice);
                let mut frame = outer.to_vec();
                if self.fill(&mut frame, share).is_some() {
                    return Some(frame);
                }
                self.wasted += 32;
            }
            *step += 1;
        }
        None
    }

    fn fill(&mut self, frame: &mut Frame, share: Option<&Share>) -> Option<()> {
        let (plan, in_set) = (self.plan, share.is_some());
        self.draw_numbers(frame, in_set)?;
        let values = self.affordable(frame, share)?;
        let mut vocabulary = words::Vocabulary::default();
        for id in plan.section(in_set) {
            frame[id] = match &plan.fields[id].kind {
                FieldKind::Number { .. } => continue,
                FieldKind::Table(table) => self.table(table, frame)?.into(),
                FieldKind::Words(words) => self.words(words, frame, &mut vocabulary)?.into(),
                FieldKind::Grid(grid) => self.grid(grid, frame)?.into(),
            };
            self.wasted += self.volume(id, frame)?;
        }
        self.affordable(frame, share)?;
        check::section(plan, frame, in_set)
            .map_err(|breach| self.reject(breach.cause, 0))
            .ok()?;
        self.wasted = self.wasted.saturating_sub(values);
        Some(())
    }

    /// How many values the numbers call for, if that and they themselves are within the rules.
    fn affordable(&mut self, frame: &Frame, share: Option<&Share>) -> Option<usize> {
        let (plan, in_set) = (self.plan, share.is_some());
        let mut conditions = plan.conditions(in_set);
        if let Some(broken) = conditions.find(|rule| check::holds(rule, frame) == Some(false)) {
            self.reject(t!("input.condition", rule = broken.text), 0);
            return None;
        }
        let totals = plan.repeat.iter().flat_map(|repeat| &repeat.totals);
        for (total, cap) in totals.zip(share.iter().flat_map(|share| &share.totals)) {
            if total.each.value(frame)? > *cap {
                self.reject(t!("input.condition", rule = total.text), 0);
                return None;
            }
        }
        let mut values = 0_usize;
        for id in plan.section(in_set) {
            self.within_limit(limits::check_field(&plan.fields[id].kind, frame))?;
            values = values.saturating_add(self.volume(id, frame)?);
        }
        let sets = share.map_or(1, |share| share.sets);
        self.within_limit(limits::check_values(values.saturating_mul(sets)))?;
        Some(values)
    }

    /// About how many values it takes to make the field.
    fn volume(&self, id: Id, frame: &Frame) -> Option<usize> {
        let kind = &self.plan.fields[id].kind;
        let mut lengths = kind.lengths().into_iter().map(|length| length.size(frame));
        let volume = lengths.try_fold(1, |volume, length| {
            Some(length?.max(1).saturating_mul(volume))
        })?;
        Some(match kind {
            FieldKind::Table(table) => volume
                .saturating_mul(table.width())
                .saturating_add(table::nodes(table, frame).unwrap_or(0)),
            FieldKind::Words(words) => volume.saturating_mul(words.width()),
            _ => volume,
        })
    }

    /// The size that `UpTo` asks for; `None` for a large input.
    fn small(&self) -> Option<usize> {
        match self.size {
            Size::UpTo(size) => Some(size.clamp(1, 1 << 24) as usize),
            Size::Percent(_) => None,
        }
    }
}
