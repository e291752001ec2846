//! `kote list`.

use super::front::Format;
use super::{Context, Exit};
use crate::app::List;
use crate::error::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = t!("cli.topic"))]
    topic: Option<String>,
    #[arg(long, value_name = "N", help = t!("cli.level"))]
    level: Option<u8>,
    #[arg(long, help = t!("cli.json"))]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let mut front = context.front();
    front.format = Format::json_if(args.json);
    front.perform(&List {
        topic: args.topic,
        level: args.level,
    })
}
