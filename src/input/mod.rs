//! One description of a problem's input, and what follows from it: validation, generation,
//! shrinking and figures. The syntax is in `docs/input.md`.

mod alphabet;
mod board;
mod check;
mod expr;
mod figures;
mod format;
mod frame;
mod generate;
mod groups;
mod instance;
mod limits;
mod loose;
mod parse;
mod plan;
mod shrink;
mod template;
mod views;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use instance::Instance;
pub(crate) use loose::{Loose, Stock};
pub use views::{Edge, Figure, Graph, Grid, Mark};

use crate::error::Result;
use crate::value::Signature;

#[derive(Clone, Debug)]
pub struct Description {
    plan: Arc<plan::Plan>,
}

/// Which input to generate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub shape: String,
    pub seed: u64,
    pub size: Size,
    /// Numbers that are fixed, by name.
    pub with: BTreeMap<String, i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Sizes drawn at random, at most about this. Other values are small too, or at their bounds.
    UpTo(u32),
    /// Sizes at this share of their maximum.
    Percent(u32),
}

impl Description {
    /// An error's line counts within `text`.
    pub fn parse(text: &str, signature: Option<&Signature>) -> Result<Self> {
        let plan = Arc::new(parse::parse(text, signature)?);
        Ok(Self { plan })
    }

    /// Reads the text of a case file, or gives the line and the rule that it breaks.
    pub fn read(&self, input: &str) -> Result<Instance> {
        format::read(&self.plan, input)
    }

    /// The text of a case file.
    pub fn write(&self, instance: &Instance) -> String {
        format::write(instance)
    }

    /// The shapes that mean something for this input, `random` first.
    pub fn shapes(&self) -> Vec<&'static str> {
        generate::shapes(&self.plan)
    }

    /// A valid input, in the same bytes on every system.
    pub fn generate(&self, request: &Request) -> Result<String> {
        generate::generate(&self.plan, request)
    }

    /// Valid inputs that are one step smaller, boldest first and each once. Steps cannot go on
    /// for ever.
    pub fn smaller<'a>(&'a self, instance: &'a Instance) -> impl Iterator<Item = Instance> + 'a {
        shrink::smaller(instance)
    }

    pub fn figures(&self, instance: &Instance) -> Vec<Figure> {
        figures::figures(instance)
    }
}
