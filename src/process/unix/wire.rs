//! What a judge and its spawner say to each other: postcard frames, each led by its length.
//!
//! Both ends are the same binary. The judge sends an `Option<Order>`, where `None` cancels the
//! job that is running, and the spawner answers each order with a `Reply`.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::process::meter::{Measured, Usage};
use crate::process::{Crash, Ending, Job, Limits};

/// A job as it travels. Its paths are `OsString`s, as serde refuses a `Path` that is not UTF-8.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    pub dir: Option<OsString>,
    pub stdin: Option<OsString>,
    pub writable: Vec<OsString>,
    #[serde(with = "LimitsMirror")]
    pub limits: Limits,
}

impl Order {
    pub fn new(program: &Path, job: &Job) -> Self {
        Self {
            program: program.into(),
            args: job.args.clone(),
            env: job.env.clone(),
            dir: job.dir.as_ref().map(OsString::from),
            stdin: job.stdin.as_ref().map(OsString::from),
            writable: job.writable.iter().map(OsString::from).collect(),
            limits: job.limits,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ran(#[serde(with = "MeasuredMirror")] Measured),
    /// With the system's error number.
    Failed(i32),
}

pub fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let frame = postcard::to_stdvec(message).map_err(io::Error::other)?;
    socket.write_all(&[&frame.len().to_ne_bytes(), &frame[..]].concat())
}

pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<T> {
    let mut length = [0; size_of::<usize>()];
    socket.read_exact(&mut length)?;
    let mut frame = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut frame)?;
    postcard::from_bytes(&frame).map_err(io::Error::other)
}

// Mirrors keep serde out of the public types' interface.

#[derive(Serialize, Deserialize)]
#[serde(remote = "Limits")]
struct LimitsMirror {
    cpu: Duration,
    wall: Duration,
    memory_bytes: u64,
    output_bytes: u64,
    stack_bytes: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Measured")]
struct MeasuredMirror {
    #[serde(with = "EndingMirror")]
    ending: Ending,
    usage: Usage,
    wall: Duration,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending")]
enum EndingMirror {
    Exited(i32),
    Crashed(#[serde(with = "CrashMirror")] Crash),
    CpuLimit,
    WallLimit,
    MemoryLimit,
    OutputLimit,
    Cancelled,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Crash")]
enum CrashMirror {
    BadAddress,
    StackOverflow,
    Abort,
    Arithmetic,
    IllegalInstruction,
    Other(i32),
}
