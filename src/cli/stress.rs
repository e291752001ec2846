//! `kote stress`.

use std::path::PathBuf;
use std::time::Duration;

use super::check::{Judging, seconds};
use super::{Context, Exit};
use crate::app::{Brought, Stress};
use crate::error::Result;
use crate::stress::Budget;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("cli.stress-file"))]
    file: PathBuf,
    #[arg(long, value_name = "FILE", help = t!("cli.against"))]
    against: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = t!("cli.example"))]
    example: Vec<PathBuf>,
    #[arg(long = "gen", value_name = "FILE", help = t!("cli.gen"))]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0, help = t!("cli.seed"))]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = Budget::USUAL.inputs, help = t!("cli.count"))]
    count: usize,
    #[arg(long, value_name = "S", default_value = Budget::USUAL.time.as_secs().to_string(), value_parser = seconds, help = t!("cli.seconds"))]
    seconds: Duration,
    #[arg(long, help = t!("cli.save"))]
    save: bool,
    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    args.judging.front(context).perform(&Stress {
        file: args.file,
        problem: args.judging.running.problem,
        brought: Brought {
            against: args.against,
            examples: args.example,
            generator: args.generator,
        },
        budget: Budget {
            seed: args.seed,
            inputs: args.count,
            time: args.seconds,
            ..Budget::USUAL
        },
        save: args.save,
    })
}
