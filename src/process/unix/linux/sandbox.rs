//! Confinement by Landlock, as far as this kernel has it.

use std::ffi::OsString;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

use crate::process::Confinement;
use crate::process::scratch::Layout;
use crate::process::system::checked;

const SINKS: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];
/// POSIX semaphores live here, and Python's `multiprocessing` needs them.
const SHARED_MEMORY: &str = "/dev/shm";

fn abi() -> libc::c_long {
    const ASK_VERSION: u32 = 1;
    let create_ruleset = libc::SYS_landlock_create_ruleset;
    // SAFETY: with this flag the call reads no memory.
    unsafe { libc::syscall(create_ruleset, 0usize, 0usize, ASK_VERSION) }
}

/// The first version forbids every move between folders, which breaks compilers.
const FIRST_USABLE_ABI: libc::c_long = 2;

pub fn confinement() -> Confinement {
    let abi = abi();
    Confinement {
        by: (abi >= FIRST_USABLE_ABI).then_some("Landlock"),
        writes: abi >= FIRST_USABLE_ABI,
        tcp: abi >= 4,
        signals: abi >= 6,
    }
}

pub fn bars_truncating() -> bool {
    abi() >= 3
}

pub struct Sandbox {
    layout: Layout,
    /// The rules for a job with no further writable place, as nearly all are.
    usual: Option<OwnedFd>,
    special: Option<OwnedFd>,
}

impl Sandbox {
    pub fn new(layout: &Layout) -> Self {
        Self {
            layout: layout.clone(),
            usual: None,
            special: None,
        }
    }

    /// They stay open until the next call.
    pub fn rules(&mut self, writable: &[OsString]) -> io::Result<Option<RawFd>> {
        self.special = None;
        let slot = if writable.is_empty() {
            &mut self.usual
        } else {
            &mut self.special
        };
        if slot.is_none() && confinement().writes {
            *slot = ruleset(&self.layout, writable).map_err(io::Error::other)?;
        }
        Ok(slot.as_ref().map(AsRawFd::as_raw_fd))
    }
}

fn ruleset(layout: &Layout, writable: &[OsString]) -> Result<Option<OwnedFd>, RulesetError> {
    let any_write = AccessFs::from_write(ABI::V3);
    let own = any_write & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let rewrite = AccessFs::WriteFile | AccessFs::Truncate;
    let semaphores = rewrite | AccessFs::MakeReg | AccessFs::RemoveFile;
    let shared = Some(Path::new(SHARED_MEMORY)).filter(|dir| !layout.root.starts_with(dir));
    let created = Ruleset::default()
        .handle_access(any_write)?
        .handle_access(AccessNet::from_all(ABI::V4))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(writable, own))?
        .add_rules(path_beneath_rules([&layout.work], own))?
        // For those who open `/dev/stdout`.
        .add_rules(path_beneath_rules([&layout.streams], rewrite))?
        .add_rules(path_beneath_rules(SINKS, rewrite))?
        .add_rules(path_beneath_rules(shared, semaphores))?;
    Ok(created.into())
}

/// Confines the calling process for good. Allocates nothing.
pub fn enforce(rules: RawFd) -> io::Result<()> {
    let (on, unused) = (1usize, 0usize);
    // SAFETY: plain system calls, which read no memory.
    unsafe {
        checked(libc::prctl(
            libc::PR_SET_NO_NEW_PRIVS,
            on,
            unused,
            unused,
            unused,
        ))?;
        checked(libc::syscall(libc::SYS_landlock_restrict_self, rules, 0u32))?;
    }
    Ok(())
}
