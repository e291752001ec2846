//! `kote describe`.

use std::path::PathBuf;

use super::{Context, Exit};
use crate::app::Describe;
use crate::error::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("cli.describe-target"))]
    target: PathBuf,
    #[arg(long, help = t!("cli.describe-save"))]
    save: bool,
}

pub fn run(Args { target, save }: Args, context: &Context) -> Result<Exit> {
    context.front().perform(&Describe { target, save })
}
