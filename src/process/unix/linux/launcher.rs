//! Starts children from a process that has almost no memory.
//!
//! Linux reports a child's peak memory as at least that of the process which started it, and the
//! spawner comes to hold megabytes of code. A fork would shed that, but costs a third of a tiny
//! case each time. So the spawner forks once, and that process starts the children on its behalf.

use std::ffi::{c_int, c_void};
use std::io::{self, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::{ptr, slice};

use libc::pid_t;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use super::ProcessTree;
use crate::process::system::child::ExecPlan;
use crate::process::system::{checked, readable};

/// Waits even for a child that has no exit signal.
const ANY_CHILD: WaitOptions = WaitOptions::from_bits_retain(libc::__WALL as u32);

/// Either may be 0. A process that failed to exec has both.
#[repr(C)]
struct Started {
    pid: pid_t,
    error: i32,
}

pub struct Launcher {
    /// `None` under an emulator that cannot make it; children then only seem larger.
    pid: Option<Pid>,
    socket: UnixStream,
    /// The two processes share their descriptors, so this stays open.
    _other_end: UnixStream,
}

impl Launcher {
    pub fn new(plan: &ExecPlan) -> io::Result<Self> {
        extern "C" fn serve(argument: *mut c_void) -> c_int {
            // SAFETY: this is our copy of the pair below. The plan lies in shared memory, and the
            // spawner leaves it alone between its request and our reply.
            unsafe {
                let (plan, socket) = *argument.cast::<(*const ExecPlan, RawFd)>();
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                let mut request = 0u8;
                while libc::read(socket, (&raw mut request).cast(), 1) == 1 {
                    let started = start_sharing_memory(&*plan, libc::CLONE_PARENT);
                    libc::write(socket, (&raw const started).cast(), size_of::<Started>());
                }
            }
            0
        }
        let (socket, other_end) = UnixStream::pair()?;
        let mut argument = (ptr::from_ref(plan), other_end.as_raw_fd());
        let mut stack = MaybeUninit::<[u128; 8192]>::uninit();
        // SAFETY: this process has one thread, and the new one runs on its own copy of `stack`.
        // Having no exit signal, it is invisible to a plain wait for children.
        let pid = unsafe {
            libc::dl_iterate_phdr(Some(cut_into_pieces), ptr::null_mut());
            let top = stack.as_mut_ptr().add(1).cast();
            libc::clone(serve, top, libc::CLONE_FILES, (&raw mut argument).cast())
        };
        Ok(Self {
            pid: checked(pid).ok().and_then(Pid::from_raw),
            socket,
            _other_end: other_end,
        })
    }

    pub fn start(&mut self, plan: &ExecPlan) -> io::Result<ProcessTree> {
        let started = self.ask().unwrap_or_else(|| {
            self.pid = None;
            start_sharing_memory(plan, libc::SIGCHLD)
        });
        if let Some(pid) = Pid::from_raw(started.pid) {
            if started.error == 0 {
                return Ok(ProcessTree::new(pid, self.pid));
            }
            let _ = waitpid(Some(pid), ANY_CHILD);
        }
        Err(io::Error::from_raw_os_error(started.error))
    }

    /// `None` if the launching process has gone.
    fn ask(&mut self) -> Option<Started> {
        let pid = self.pid?;
        self.socket.write_all(&[0]).ok()?;
        while readable([self.socket.as_fd()]) == [false] {
            let ended = waitpid(Some(pid), ANY_CHILD | WaitOptions::NOHANG);
            if !matches!(ended, Ok(None)) {
                return None;
            }
        }
        let mut reply = [[0; 4]; 2];
        self.socket.read_exact(reply.as_flattened_mut()).ok()?;
        let [pid, error] = reply.map(i32::from_ne_bytes);
        Some(Started { pid, error })
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        if let Some(pid) = self.pid {
            // It is our child, and has not been waited for, so the id is still its own.
            let _ = kill_process(pid, Signal::KILL);
            let _ = waitpid(Some(pid), ANY_CHILD);
        }
    }
}

/// As `posix_spawn` does it, which copies no page tables but cannot set limits.
fn start_sharing_memory(plan: &ExecPlan, flags: c_int) -> Started {
    extern "C" fn launch(argument: *mut c_void) -> c_int {
        // SAFETY: this is the pair below, whose owner sleeps until we exec or exit.
        unsafe {
            let (plan, error) = &mut *argument.cast::<(&ExecPlan, i32)>();
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            *error = plan.exec();
            libc::_exit(127)
        }
    }
    let mut stack = MaybeUninit::<[u128; 2048]>::uninit();
    let mut shared = (plan, 0i32);
    let flags = flags | libc::CLONE_VM | libc::CLONE_VFORK;
    // SAFETY: this process has one thread, which sleeps while the child uses `stack` and `shared`.
    unsafe {
        let top = stack.as_mut_ptr().add(1).cast();
        match libc::clone(launch, top, flags, (&raw mut shared).cast()) {
            -1 => Started {
                pid: 0,
                error: *libc::__errno_location(),
            },
            pid => Started {
                pid,
                error: shared.1,
            },
        }
    }
}

/// On a page fault the kernel maps whatever is cached nearby, up to megabytes, but never beyond
/// the mapping. Neighbours with different advice are separate mappings.
unsafe extern "C" fn cut_into_pieces(
    object: *mut libc::dl_phdr_info,
    _size: usize,
    _data: *mut c_void,
) -> c_int {
    // Unoptimised, the little code that the launcher runs is scattered over many more pieces.
    const CODE_PIECE: usize = if cfg!(debug_assertions) {
        32 << 10
    } else {
        DATA_PIECE
    };
    const DATA_PIECE: usize = 128 << 10;
    // SAFETY: the loader describes an object and its segments. The advice changes no contents.
    unsafe {
        let object = &*object;
        let segments = slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into());
        for segment in segments.iter().filter(|one| one.p_type == libc::PT_LOAD) {
            let is_code = segment.p_flags & libc::PF_X != 0;
            let size = if is_code { CODE_PIECE } else { DATA_PIECE };
            let start = (object.dlpi_addr as usize).wrapping_add(segment.p_vaddr as usize);
            let last = (start + segment.p_filesz as usize).saturating_sub(size);
            for piece in (start.next_multiple_of(size)..last).step_by(2 * size) {
                libc::madvise(piece as *mut c_void, size, libc::MADV_DONTDUMP);
            }
        }
    }
    0
}
