//! A learner's run, recorded step by step with its variables. See `docs/stepping.md`.

mod ending;
mod hooks;
mod tape;
mod uses;
mod walked;
mod windows;

use std::path::Path;
use std::time::Duration;

pub use walked::Walked;

use crate::error::{Error, Result};
use crate::judge::{Bench, Ran, Variants};
use crate::language::{Family, Language};
use crate::program::{Fault, Program, Unbuilt};
use crate::syntax;
use crate::verdict::Verdict;
use hooks::{Hooks, Refused, spelling};
use tape::{Site, Tape};
use walked::Course;
use windows::Windows;

const MOST_BUILDS: usize = 5;
/// The input is small, so nobody should wait for the problem's whole limit to see an endless loop.
const PLAIN_PATIENCE: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(10);
/// A run that has printed this much spends its time on printing.
const FLOOD_BYTES: usize = 100_000;

/// The family of a language that can be stepped through.
pub fn family_of(language: &Language) -> Option<Family> {
    use Family::*;
    (language.recipe.driver).filter(|it| matches!(it, Python | Java | Cpp | JavaScript))
}

pub struct Walker<'a> {
    pub bench: &'a Bench<'a>,
    pub file: &'a Path,
    pub family: Family,
    pub program: &'a Program,
    pub input: &'a str,
}

struct Hooked {
    program: Program,
    sites: Vec<Site>,
}

impl Walker<'_> {
    /// Nothing if it was cancelled.
    pub fn walk(&self) -> Result<Option<Walked>> {
        let plain = self.plain()?;
        let recorded = self
            .hooked()
            .map(|it| self.record(&it, &plain))
            .transpose()?;
        if self.bench.judge.options.cancel.is_cancelled() {
            return Ok(None);
        }
        let Some((ran, mut tape)) = recorded else {
            let error = Error::new(t!("steps.unreadable")).in_file(self.file);
            return Err(error.help(t!("steps.unreadable-help")));
        };
        if tape.reports.is_empty() {
            let fault = plain.execution.fault.as_ref();
            let error = Error::new(t!("steps.nothing-ran")).in_file(self.file);
            let help = fault.map_or_else(|| t!("steps.nothing-ran-help"), |it| it.message.clone());
            return Err(error.help(help));
        }
        let is_whole = !tape.was_stopped && !ending::was_killed(&ran);
        Ok(Some(Walked {
            file: self.file.to_owned(),
            source: self.program.source().to_owned(),
            uses: uses::of(self.family, self.program.source()),
            ending: ending::of(&plain, &tape, is_whole),
            differs: ending::difference(&plain, &ran, &tape).filter(|_| is_whole),
            course: Course::of(&mut tape),
            sites: tape.sites,
            values: tape.values,
            recorded: None,
        }))
    }

    fn plain(&self) -> Result<Ran> {
        let (grader, program) = (self.bench.grader(), self.program);
        let ran = grader.run_within(program, self.input, PLAIN_PATIENCE + program.start_up())?;
        let is_unplaced = |it: &Fault| it.verdict == Verdict::Re && it.line.is_none();
        match ran.execution.fault.as_ref().is_some_and(is_unplaced) {
            true => Ok(grader.run_alone(program, self.input, None)?.0),
            false => Ok(ran),
        }
    }

    /// About a second's worth. Far fewer are enough to see a run that does not end.
    fn most_steps(&self, plain: &Ran) -> u64 {
        let speed = if self.family == Family::Python { 1 } else { 10 };
        match ending::was_killed(plain) {
            true if plain.answer.len() + plain.stderr.len() > FLOOD_BYTES => 50_000,
            true => 300_000 * speed,
            false => 3_000_000 * speed,
        }
    }

    /// Leaves out the hooks that the compiler refuses. Nothing if that does not help.
    fn hooked(&self) -> Option<Hooked> {
        let (family, source) = (self.family, self.program.source());
        let variants = Variants {
            grader: self.bench.grader(),
            cancel: &self.bench.judge.options.cancel,
        };
        let build = |text: &str| variants.build(self.program, text, true);
        if family == Family::Python {
            let (program, sites) = (build(&spelling::python(source)).ok()?, Vec::new());
            return Some(Hooked { program, sites });
        }
        let mut refused = Refused::default();
        for builds in 1..=MOST_BUILDS {
            let hooks = Hooks::of(family, source, "0", &refused)?;
            let text = spelling::with_runtime(family, &syntax::wrapped(source, &hooks.wraps));
            match build(&text) {
                Ok(program) => {
                    let sites = hooks.sites;
                    return Some(Hooked { program, sites });
                }
                Err(Unbuilt(lines)) => {
                    refused = Some(hooks.blame(&lines, &refused, builds == MOST_BUILDS - 2))
                        .filter(|it| *it != refused)?;
                }
            }
        }
        None
    }

    /// A run that turns out to be long is run again, to record the parts that matter.
    fn record(&self, hooked: &Hooked, plain: &Ran) -> Result<(Ran, Tape)> {
        let run = |windows: &Windows| {
            let setting = (tape::VARIABLE, &*windows.setting());
            let grader = self.bench.grader();
            let (ran, stdout) = grader.observe(&hooked.program, self.input, setting, PATIENCE)?;
            let tape = Tape::read(&ran.stderr, &stdout, &hooked.sites);
            Ok((ran, tape))
        };
        let windows = Windows::at_the_start(self.most_steps(plain));
        let (ran, tape) = run(&windows)?;
        match windows.around_news(&tape, ending::was_killed(&ran)) {
            Some(windows) => run(&windows),
            None => Ok((ran, tape)),
        }
    }
}
