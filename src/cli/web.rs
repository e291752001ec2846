//! `kote web`.

use std::env;

use super::output::{remark, say};
use super::{Context, Exit};
use crate::error::Result;
use crate::report::style::{self, DIM, NOTE, painted};
use crate::web::Server;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", help = t!("cli.web-port"))]
    port: Option<u16>,
    #[arg(long, help = t!("cli.web-no-open"))]
    no_open: bool,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    let server = Server::bind(context.app(), args.port)?;
    let (address, columns) = (server.address(), style::columns());
    say([address.clone()]);
    let root = server.workspace().root.display();
    remark(style::wrapped(&t!("web.serving", root = root), columns));
    if !server.has_editor() {
        remark(painted(DIM, &t!("web.plain-editor"), columns));
    }
    let open = || match env::var("BROWSER").ok().filter(|name| !name.is_empty()) {
        Some(browser) => open::with_detached(&address, browser),
        None => open::that_detached(&address),
    };
    if !args.no_open && open().is_err() {
        remark(painted(NOTE, &t!("web.no-browser"), columns));
    }
    server.serve().map(|never| match never {})
}
