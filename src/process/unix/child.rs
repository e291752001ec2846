//! What a new process does to itself before it becomes the program.
//!
//! It calls `libc` directly: each page of code that it touches counts as the program's memory.

use std::ffi::{OsString, c_char};
use std::os::fd::RawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{io, ptr};

use super::wire::Order;
use super::{checked, kernel};
use crate::process::Limits;

const MAX_WORDS: usize = 4096;
const MAX_TEXT: usize = 1 << 20;

/// Points only into itself, so that processes which share its memory can all follow it.
pub struct ExecPlan {
    /// Standard input, output and error.
    files: [RawFd; 3],
    /// For `kernel::enforce`, or -1.
    rules: RawFd,
    limits: Limits,
    /// Where the variables start among the words.
    environment: usize,
    /// The folder, the program, its arguments, a null, the variables and a null.
    words: [*const c_char; MAX_WORDS],
    text: [u8; MAX_TEXT],
}

impl ExecPlan {
    /// An empty plan, in memory that stays shared after a fork.
    pub fn shared() -> io::Result<&'static mut Self> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_SHARED | libc::MAP_ANON;
        // SAFETY: the mapping is new and never removed, and zeros are a valid plan.
        unsafe {
            match libc::mmap(ptr::null_mut(), size_of::<Self>(), access, kind, -1, 0) {
                libc::MAP_FAILED => Err(io::Error::last_os_error()),
                mapped => Ok(&mut *mapped.cast()),
            }
        }
    }

    pub fn fill(
        &mut self,
        job: &Order,
        work: &Path,
        common: &[(OsString, OsString)],
        files: [RawFd; 3],
        rules: Option<RawFd>,
    ) -> io::Result<()> {
        let dir = job.dir.clone().unwrap_or_else(|| work.into());
        let args = [&dir, &job.program].into_iter().chain(&job.args);
        let args = args.map(|arg| Some([arg.as_bytes(), b"", b""]));
        let overridden = |name| job.env.iter().any(|(own, _)| own == name);
        let kept = common.iter().filter(|(name, _)| !overridden(name));
        let variables = kept
            .chain(&job.env)
            .map(|(name, value)| Some([name.as_bytes(), b"=", value.as_bytes()]));
        let words = args.chain([None]).chain(variables).chain([None]);

        let too_long = || io::Error::from_raw_os_error(libc::E2BIG);
        let mut free = &mut self.text[..];
        for (index, word) in words.enumerate() {
            let pointer = self.words.get_mut(index).ok_or_else(too_long)?;
            *pointer = word.map_or(ptr::null(), |_| free.as_ptr().cast());
            for part in word.iter().flatten().copied().chain([&[0][..]]) {
                free.split_off_mut(..part.len())
                    .ok_or_else(too_long)?
                    .copy_from_slice(part);
            }
        }
        self.environment = job.args.len() + 3;
        (self.files, self.rules, self.limits) = (files, rules.unwrap_or(-1), job.limits);
        Ok(())
    }

    /// Turns this process into the program, and returns only an error number.
    pub fn exec(&self) -> i32 {
        let error = self.prepare().err().unwrap_or_else(|| {
            let words = self.words.as_ptr();
            // SAFETY: `fill` has laid the words out so.
            unsafe { libc::execve(self.words[1], words.add(1), words.add(self.environment)) };
            io::Error::last_os_error()
        });
        error.raw_os_error().unwrap_or(libc::EINVAL)
    }

    fn prepare(&self) -> io::Result<()> {
        // SAFETY: plain system calls on values that outlive them.
        unsafe {
            checked(libc::setpgid(0, 0))?;
            for (standard, file) in (0..).zip(self.files) {
                checked(libc::dup2(file, standard))?;
            }
            checked(libc::chdir(self.words[0]))?;
        }
        let limits = self.limits;
        let wanted = [
            (libc::RLIMIT_CORE, kernel::NO_CORE_DUMP),
            (libc::RLIMIT_STACK, limits.stack_bytes),
            // One byte more, so that output of exactly the limit is told from too much.
            (libc::RLIMIT_FSIZE, limits.output_bytes.saturating_add(1)),
            // For a process that escapes the supervisor, which is more exact.
            (libc::RLIMIT_CPU, limits.cpu.as_secs().saturating_add(3)),
        ];
        for (resource, value) in wanted {
            let mut limit = libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            };
            // SAFETY: `limit` is valid for both calls.
            unsafe {
                checked(libc::getrlimit(resource, &mut limit))?;
                limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
                // Solutions raise their own stack limit, as they may on the sites.
                if resource != libc::RLIMIT_STACK {
                    limit.rlim_max = limit.rlim_cur;
                }
                // macOS refuses some stack sizes; the child then runs with the usual one.
                libc::setrlimit(resource, &limit);
            }
        }
        if self.rules < 0 {
            Ok(())
        } else {
            kernel::enforce(self.rules)
        }
    }
}
