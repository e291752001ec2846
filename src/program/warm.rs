//! Many small runs for one start of a runtime. Each has a fresh state, but what it shows is only a
//! glance: no verdict rests on it.
//!
//! A request is a line with the number of arguments, a line for each, a line with the run's
//! setting, and then standard input. A reply is the exit status in one byte, and then what was
//! printed or, for a function, the result as in `harness/wire.rs`. A setting that is not empty is
//! the value of `KOTE_EDIT`, and the reply then ends with a zero byte and standard error.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Call, Program};
use crate::harness::wire::{self, Reply};
use crate::process::Session;
use crate::value::Value;

/// Beside a larger input, a start-up costs little.
const MAX_INPUT_BYTES: usize = 32 << 10;
const MAX_OUTPUT_BYTES: u64 = 1 << 20;
/// A runtime is replaced after this many runs, so that whatever it leaks stays small.
const RUNS_PER_START: usize = 5000;
/// The CPU time of one runtime. Only a kote that has stopped asking would let it come to that.
const LIFETIME: Duration = Duration::from_secs(3600);
/// After this many runtimes have ended by themselves, the program is one that ends them.
const MOST_LOSSES: usize = 4;

/// The variable that chooses one edit of a woven source.
pub const SETTING: &str = "KOTE_EDIT";

pub struct Glimpse {
    pub glance: Glance,
    pub took: Duration,
    /// Standard error, in a run that has a setting.
    pub notes: String,
}

/// What a warm run showed.
pub enum Glance {
    /// Its exit status, and its answer in the form of a case file.
    Ended(u8, String),
    Slow,
    /// Only a fresh process can tell.
    Unknown,
}

/// The runtimes that wait for a program's next input, each with its number of runs.
#[derive(Default)]
pub struct Runtimes {
    idle: Mutex<Vec<(Session, usize)>>,
    losses: AtomicUsize,
}

impl fmt::Debug for Runtimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runtimes").finish_non_exhaustive()
    }
}

impl Runtimes {
    fn idle(&self) -> MutexGuard<'_, Vec<(Session, usize)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Program {
    pub(crate) fn is_warm(&self) -> bool {
        self.blueprint.warm_command().is_some()
            && self.runtimes.losses.load(Ordering::Relaxed) < MOST_LOSSES
    }

    /// For a program that a fresh process has shown to behave otherwise when warm.
    pub(crate) fn cool(&self) {
        self.runtimes.losses.store(MOST_LOSSES, Ordering::Relaxed);
    }

    /// Runs it on `input`, for at most `call.cpu` by the clock.
    pub(crate) fn glance(&self, call: &Call, input: &str, confined: bool) -> Glimpse {
        let setting = call.env.iter().find(|(name, _)| name == SETTING);
        let setting = setting.and_then(|(_, value)| value.to_str());
        let request = self
            .request(call, setting, input)
            .filter(|_| self.is_warm());
        let runtime = request.as_ref().and_then(|_| self.runtime(call, confined));
        let (Some(request), Some((mut session, runs))) = (request, runtime) else {
            return Glimpse {
                glance: Glance::Unknown,
                took: Duration::ZERO,
                notes: String::new(),
            };
        };
        let started = Instant::now();
        // A runtime's first run also loads its library.
        let loading = if runs == 0 {
            self.start_up()
        } else {
            Duration::ZERO
        };
        let reply = session.ask(&request, call.cpu + loading);
        let took = started.elapsed();
        let mut notes = String::new();
        let glance = match reply.as_deref() {
            Some([status, rest @ ..]) => {
                let rest = String::from_utf8_lossy(rest);
                let parts = setting.and_then(|_| rest.rsplit_once('\0'));
                let (answer, written) = parts.unwrap_or((&rest, ""));
                notes = written.to_owned();
                self.read(*status, answer)
            }
            // The next edit is another program.
            _ if session.has_ended() && setting.is_some() => Glance::Ended(1, String::new()),
            _ if session.has_ended() => {
                self.runtimes.losses.fetch_add(1, Ordering::Relaxed);
                Glance::Unknown
            }
            _ if took >= call.cpu => Glance::Slow,
            _ => Glance::Unknown,
        };
        if reply.is_some_and(|reply| !reply.is_empty()) && runs < RUNS_PER_START {
            self.runtimes.idle().push((session, runs + 1));
        }
        Glimpse {
            glance,
            took,
            notes,
        }
    }

    fn request(&self, call: &Call, setting: Option<&str>, input: &str) -> Option<Vec<u8>> {
        (input.len() <= MAX_INPUT_BYTES).then_some(())?;
        let mut request = format!("{}\n", call.args.len()).into_bytes();
        for arg in call.args {
            let arg = arg.to_str().filter(|arg| !arg.contains('\n'))?;
            request.extend(arg.bytes().chain([b'\n']));
        }
        request.extend(setting.unwrap_or_default().bytes().chain([b'\n']));
        match &self.blueprint.signature {
            Some(signature) => {
                let (values, order) = (
                    signature.arguments(input).ok()?,
                    &self.blueprint.staged.order,
                );
                wire::write_arguments(&mut request, signature, &values, order, None).ok()?;
            }
            None => request.extend_from_slice(input.as_bytes()),
        }
        Some(request)
    }

    fn runtime(&self, call: &Call, confined: bool) -> Option<(Session, usize)> {
        let idle = self.runtimes.idle().pop();
        let started = idle.or_else(|| {
            let (command, output_bytes) = (self.blueprint.warm_command()?, MAX_OUTPUT_BYTES);
            let lasting = Call {
                args: &[],
                env: &[],
                cpu: LIFETIME,
                output_bytes,
                ..*call
            };
            let mut job = self.job(self.built.dir(), command, &lasting).ok()?;
            let function = self.blueprint.signature.iter();
            job.env
                .extend(function.map(|_| (wire::IS_FUNCTION.into(), "1".into())));
            Some((Session::start(job, confined)?, 0))
        });
        if started.is_none() {
            self.cool();
        }
        started
    }

    fn read(&self, status: u8, answer: &str) -> Glance {
        if self.blueprint.signature.is_none() {
            return Glance::Ended(status, answer.replace("\r\n", "\n"));
        }
        match Reply::read(answer) {
            Reply::Returned(value) if value != Value::Null => {
                Glance::Ended(status, format!("{value}\n"))
            }
            _ => Glance::Ended(status.max(1), String::new()),
        }
    }
}
