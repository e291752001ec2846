//! The public methods of a bench. Each asks the part whose job it is.

use std::time::Duration;

use super::{Bench, Built, CaseResult, Ran, kept};
use crate::error::{Error, Result};
use crate::input::Request;
use crate::language::Language;
use crate::problem::{CleanCase, Recipe};
use crate::program::Program;
use crate::workspace::Code;

/// Writes `pub fn NAME(&self, …)` as a call of `self.PART().METHOD(…)`.
macro_rules! ask {
    ($($(#[$doc:meta])* $name:ident($($arg:ident: $ty:ty),*) -> $out:ty = $part:ident.$method:ident;)*) => {$(
        $(#[$doc])*
        pub fn $name(&self, $($arg: $ty),*) -> $out {
            self.$part().$method($($arg),*)
        }
    )*};
}

impl Bench<'_> {
    ask! {
        /// Builds a solution of this problem.
        build(code: &Code) -> Built = builder.solution;
        /// The CPU time that a language gets for one case.
        time_limit(language: &Language) -> Duration = grader.time_limit;
        /// Judges one case under the problem's limits.
        grade(program: &Program, case: &CleanCase) -> CaseResult = grader.grade;
        grade_within(program: &Program, case: &CleanCase, limit: Duration) -> CaseResult = grader.grade_within;
        pinpoint(program: &Program, case: &CleanCase, result: &mut CaseResult) -> () = grader.pinpoint;
        /// Runs a program on any input, with `slack` times its usual time.
        run_on(program: &Program, input: &str, slack: u32) -> Result<Ran> = grader.run_on;
        /// Why an input is not valid, if it is not.
        objection(input: &str) -> Result<Option<Error>> = validator.objection;
        validator_objection(input: &str) -> Result<Option<Error>> = validator.programs_objection;
        invalidity(case: &CleanCase) -> Result<Option<Error>> = validator.invalidity;
        has_generator() -> Result<bool> = generator.has_program;
        shapes() -> Vec<&'static str> = generator.shapes;
        undescribed() -> Error = generator.undescribed;
        /// A valid input.
        generate(request: &Request) -> Result<String> = generator.input;
        generate_described(request: &Request) -> Result<Option<String>> = generator.described;
        generate_by_program(request: &Request) -> Result<String> = generator.programmed;
        reference_program() -> Result<&Program> = reference.program;
        /// The reference's answer to an input.
        answer(input: &str) -> Result<String> = reference.answer;
        answered(name: &str, input: &str) -> Result<CleanCase> = reference.case;
        case_at(index: usize) -> Result<&CleanCase> = cases.at;
        make(recipe: &Recipe) -> Result<CleanCase> = cases.make;
        check_pin(recipe: &Recipe, case: &CleanCase) -> Result<()> = cases.check_pin;
    }

    /// A case by the name that the user gives it; a generated one is made if need be.
    pub fn case(&self, name: &str) -> Result<CleanCase> {
        self.cases().named(name, None)
    }

    pub fn stored_cases(&self) -> &[CleanCase] {
        self.cases().stored
    }

    /// Keeps a failing input as the case [`super::STRESS_CASE`].
    pub fn remember(&self, input: &str) -> Result<()> {
        kept::keep(self.judge.workspace, &self.problem.id, None, input, None)
    }
}
