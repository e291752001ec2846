//! The small process that runs a judge's jobs, until the judge hangs up or dies.

use std::ffi::OsString;
use std::fs::{self, File};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::{env, io};

use super::child::ExecPlan;
use super::kernel::{self, Launcher, Sandbox};
use super::signals::{self, ExitNotices};
use super::supervise;
use super::wire::{self, Order, Reply};
use crate::process::meter::Measured;
use crate::process::scratch::{Layout, remove_tree};

pub fn serve(layout: &Layout, confined: bool) -> io::Result<()> {
    detach();
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    // Only a socket, which a judge gives and a shell does not, makes the folder ours to remove.
    socket.take_error()?;
    signals::hang_up_on_termination(&socket);
    kernel::become_spawner();
    let plan = ExecPlan::shared()?;
    let mut spawner = Spawner {
        layout,
        socket: &socket,
        launcher: Launcher::new(plan)?,
        plan,
        exits: ExitNotices::new()?,
        sandbox: confined.then(|| Sandbox::new(layout)),
        environment: env::vars_os().collect(),
    };
    while let Ok(message) = wire::receive(&socket) {
        // A cancellation has done its work by waking the supervisor.
        let Some(job) = message else { continue };
        let reply = match spawner.run(&job) {
            Ok(measured) => Reply::Ran(measured),
            Err(error) => Reply::Failed(error.raw_os_error().unwrap_or(libc::EINVAL)),
        };
        if wire::send(&socket, &reply).is_err() {
            break;
        }
    }
    remove_tree(&layout.root);
    Ok(())
}

struct Spawner<'a> {
    layout: &'a Layout,
    socket: &'a UnixStream,
    launcher: Launcher,
    plan: &'static mut ExecPlan,
    exits: ExitNotices,
    sandbox: Option<Sandbox>,
    environment: Vec<(OsString, OsString)>,
}

impl Spawner<'_> {
    fn run(&mut self, job: &Order) -> io::Result<Measured> {
        let mut streams = self.layout.prepare()?;
        let stdin = self.layout.input(job.stdin.as_ref().map(Path::new))?;
        let files = [&stdin, &streams.stdout, &streams.stderr].map(File::as_raw_fd);
        let rules = match &mut self.sandbox {
            Some(sandbox) => sandbox.rules(&job.writable)?,
            None => None,
        };
        let work = &self.layout.work;
        self.plan.fill(job, work, &self.environment, files, rules)?;
        let measured = supervise::run(
            || self.launcher.start(self.plan),
            job.limits,
            &streams,
            &self.exits,
            self.socket.as_fd(),
        )?;
        self.layout.settle(&mut streams)?;
        Ok(measured)
    }
}

/// Leaves the terminal, so that Ctrl-C spares this process and no child can reach the screen, and
/// drops what else the judge inherited.
fn detach() {
    let open = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<i32> = open
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect();
    // It fails only for the leader of a group, which a judge's child is not.
    let _ = rustix::process::setsid();
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > 2) {
        // SAFETY: nothing in this process owns a descriptor above the standard three yet.
        // The listing's own is closed already, which rustix's `close` does not allow.
        unsafe { libc::close(descriptor) };
    }
    signals::reset();
}
