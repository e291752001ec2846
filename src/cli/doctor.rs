//! `kote doctor`.

use serde::Serialize;

use super::output::{self, say};
use super::{Context, Exit};
use crate::error::Result;
use crate::judge::parallel;
use crate::process::{self, Confinement};
use crate::program::{Checkup, Health};
use crate::report::{doctor, json};

#[derive(clap::Args)]
#[command(after_help = t!("doctor.examples"))]
pub struct Args {
    #[arg(value_name = "LANGUAGE", help = t!("doctor.languages"))]
    languages: Vec<String>,
    #[arg(long, help = t!("cli.json"))]
    json: bool,
}

#[derive(Serialize)]
struct DoctorForm<'a> {
    languages: &'a [Checkup],
    confinement: Confinement,
    cache: String,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let workspace = context.workspace()?;
    let judge = context.judge(&workspace)?;
    let languages: Vec<_> = match args.languages.as_slice() {
        [] => workspace.languages.all().collect(),
        names => names
            .iter()
            .map(|name| workspace.languages.named(name))
            .collect::<Result<_>>()?,
    };
    let bar = output::progress(Some(languages.len()));
    let checkups = parallel::map(judge.options.jobs, languages.into_iter(), |language| {
        bar.set_message(t!(
            "doctor.trying",
            language = crate::text::visible(&language.name)
        ));
        let checkup = judge.with_runner(|runner| Checkup::of(&judge.cache, runner, language));
        bar.inc(1);
        checkup
    });
    bar.finish_and_clear();
    let checkups = checkups.into_iter().collect::<Result<Vec<_>>>()?;

    let confinement = if judge.options.confined {
        process::confinement()
    } else {
        Confinement::default()
    };
    let cache = judge.cache.root().parent().unwrap_or(judge.cache.root());
    if args.json {
        output::say_json(&json::versioned(DoctorForm {
            languages: &checkups,
            confinement,
            cache: cache.to_string_lossy().into(),
        }));
    } else {
        say(doctor::report(&checkups, confinement, cache));
    }
    // A language that is not installed is no fault, unless it was asked for or none is.
    let usable = |checkup: &Checkup| matches!(checkup.status, Health::Works | Health::Untried);
    let is_well = if args.languages.is_empty() {
        checkups.iter().any(usable)
    } else {
        checkups.iter().all(usable)
    };
    Ok(if is_well {
        Exit::Success
    } else {
        Exit::Unjudged
    })
}
