//! `kote why`.

use std::time::Duration;

use super::check::seconds;
use super::stress::Hunting;
use super::{Context, Exit};
use crate::app::Why;
use crate::error::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = t!("cli.fix"))]
    fix: bool,
    #[arg(long, value_name = "S", default_value = Why::SECONDS.to_string(), value_parser = seconds, help = t!("cli.why-seconds"))]
    seconds: Duration,
    #[command(flatten)]
    hunting: Hunting,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    args.hunting.judging.front(context).perform(&Why {
        stress: args.hunting.task(args.seconds),
        fix: args.fix,
    })
}
