//! The one error type: where, what, and what to do next.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use crate::text;

pub type Result<T> = std::result::Result<T, Error>;

/// A fault of the call, the problem or the machine. A solution's fault is a verdict instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub path: Option<PathBuf>,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
    pub help: Option<String>,
}

impl Error {
    pub fn new(cause: impl Into<String>) -> Self {
        Self {
            path: None,
            line: None,
            cause: cause.into(),
            help: None,
        }
    }

    pub fn io(path: impl AsRef<Path>, error: &io::Error) -> Self {
        let (cause, help) = match error.kind() {
            io::ErrorKind::NotFound => (t!("core.not-found"), t!("core.not-found-help")),
            io::ErrorKind::PermissionDenied => (t!("core.denied"), t!("core.denied-help")),
            io::ErrorKind::AlreadyExists => (t!("core.exists"), t!("core.exists-help")),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                return Self::disk_full(path);
            }
            _ => (error.to_string(), t!("core.io-help")),
        };
        Self::new(cause).in_file(path).help(help)
    }

    pub(crate) fn disk_full(path: impl AsRef<Path>) -> Self {
        let error = Self::new(t!("core.disk-full")).in_file(path);
        error.help(t!("core.disk-full-help"))
    }

    pub fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.path = Some(path.as_ref().to_owned());
        self
    }

    pub fn at_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// `file:line: cause`, without the help.
    pub fn headline(&self) -> String {
        let cause = &self.cause;
        match (self.path.as_deref().map(text::shown_path), self.line) {
            (Some(path), Some(line)) => format!("{path}:{line}: {cause}"),
            (Some(path), None) => format!("{path}: {cause}"),
            (None, Some(line)) => t!("core.at-line", line = line, cause = cause),
            (None, None) => cause.clone(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        match &self.help {
            Some(help) => write!(f, "\n{}: {help}", t!("core.help")),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

/// Names the file of an I/O error: `fs::read(path).at(path)?`.
pub trait At<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| Error::io(path, &error))
    }
}
