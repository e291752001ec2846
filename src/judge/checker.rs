//! Asking a problem's checker about an answer.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use super::Judge;
use super::tools::{Tool, decision, reason, start_of};
use crate::error::{At, Result};
use crate::problem::{CheckerStyle, CleanCase, Problem};
use crate::process::Runner;

/// Asks about the answer in the file `actual`; a rejection comes with its reason.
pub fn ask(
    checker: &Tool,
    (judge, problem): (&Judge, &Problem),
    runner: &mut Runner,
    case: &CleanCase,
    actual: &Path,
) -> Result<Option<String>> {
    let input = case.input.as_file(runner.scratch().join("input"))?;
    let expected = case.expected.as_file(runner.scratch().join("expected"))?;
    let feedback = runner.work_dir().join("");
    let (paths, stdin) = match problem.checker_style {
        CheckerStyle::Testlib => ([input, actual.into(), expected], None),
        CheckerStyle::Kattis => ([input, expected, feedback.clone()], Some(actual)),
    };
    let mut args = Vec::from(paths.map(OsString::from));
    args.extend(problem.checker_args.iter().map(OsString::from));
    let execution = checker.run(judge, runner, stdin, &args)?;
    let noted = match (problem.checker_style, decision(&execution)) {
        (CheckerStyle::Testlib, Some(0)) | (CheckerStyle::Kattis, Some(42)) => return Ok(None),
        (CheckerStyle::Testlib, Some(1 | 2)) => String::new(),
        (CheckerStyle::Kattis, Some(43)) => start_of(&feedback.join("judgemessage.txt")),
        _ => return Err(checker.failed(&execution)),
    };
    let reasons = [noted, reason(&execution), t!("judge.checker-silent")];
    Ok(reasons.into_iter().find(|said| !said.is_empty()))
}

/// Copies printed output to `to` with `\n` line ends and no BOM, so that no checker must care.
pub fn copy_printed(from: &Path, to: &Path) -> Result<()> {
    let copy = || {
        let mut reader = BufReader::new(fs::File::open(from)?);
        let _ = fs::remove_file(to);
        let mut writer = BufWriter::new(fs::File::create(to)?);
        if reader.fill_buf()?.starts_with("\u{feff}".as_bytes()) {
            reader.consume(3);
        }
        let mut line = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            if line.ends_with(b"\r\n") {
                line.remove(line.len() - 2);
            }
            writer.write_all(&line)?;
            line.clear();
        }
        writer.flush()
    };
    copy().at(to)
}
