//! `kote import`.

use std::path::{Path, PathBuf};

use super::case::paste;
use super::output::{self, remark, say};
use super::{Context, Exit};
use crate::error::Result;
use crate::import::{self, Draft, Listener};
use crate::report::authoring;
use crate::report::style::{NOTE, paint};
use crate::text;

#[derive(clap::Args)]
#[command(after_help = t!("import.examples"))]
pub struct Args {
    #[arg(help = t!("import.path"))]
    path: Option<PathBuf>,
    #[arg(long, help = t!("import.id"))]
    id: Option<String>,
    #[arg(long, value_name = "S", help = t!("import.time-limit"))]
    time_limit: Option<f64>,
    #[arg(long, conflicts_with = "path", help = t!("import.listen"))]
    listen: bool,
    #[arg(long, value_name = "N", requires = "listen", help = t!("import.port"))]
    port: Option<u16>,
}

pub fn run(args: &Args, context: &Context) -> Result<Exit> {
    if args.listen {
        return listen(args, context);
    }
    if let Some(path) = &args.path
        && let Some(added) = import::add_collection(&context.workspace()?, path)?
    {
        say(authoring::collection(&added));
        return Ok(Exit::Success);
    }
    let draft = match args.path.as_deref().filter(|path| *path != Path::new("-")) {
        Some(path) => import::read_path(path)?,
        None => import::read_text(&paste::to_end(&t!("import.paste", key = paste::END_KEY))?)?,
    };
    add(draft, args.id.clone(), args, context)?;
    Ok(Exit::Success)
}

fn add(mut draft: Draft, id: Option<String>, args: &Args, context: &Context) -> Result<()> {
    let workspace = context.workspace()?;
    draft.id = id.unwrap_or(draft.id);
    if args.time_limit.is_some() {
        (draft.settings.time_limit, draft.timing) = (args.time_limit, None);
    }
    draft.fit_into(&workspace)?;
    let bar = output::progress(None);
    let on_solution =
        |name: &str| bar.set_message(text::visible(&t!("import.measuring", name = name)));
    draft.measure(&workspace, context.options(), &on_solution)?;
    bar.finish_and_clear();
    let folders = import::write(&draft, &workspace.root)?;
    say(authoring::problem(&draft, &folders));
    Ok(())
}

/// Takes what one click sends: a problem, or all of a contest.
fn listen(args: &Args, context: &Context) -> Result<Exit> {
    context.workspace()?;
    let listener = Listener::bind(args.port)?;
    remark([t!("import.listening", port = listener.port())]);
    let mut exit = Exit::Success;
    for number in 1.. {
        let task = listener
            .receive(|cause| remark([paint(NOTE, &t!("import.refused", cause = cause))]))?;
        let numbered = |id: &String| {
            if task.batch_size() > 1 {
                format!("{id}-{number}")
            } else {
                id.clone()
            }
        };
        if let Err(error) = task
            .draft()
            .and_then(|draft| add(draft, args.id.as_ref().map(numbered), args, context))
        {
            output::complain(&if error.path.is_some() {
                error
            } else {
                error.in_file(&task.name)
            });
            exit = Exit::Unjudged;
        }
        if number >= task.batch_size() {
            break;
        }
    }
    Ok(exit)
}
