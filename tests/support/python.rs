//! A Python with none of the developer's packages, like the sites' own.
//!
//! A package can hook into Python's start, and the tests start Python thousands of times.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The `PATH` for kote: that Python, if it can be had, and then the usual folders.
pub static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let usual = env::var_os("PATH").unwrap_or_default();
    env::join_paths(bare().into_iter().chain(env::split_paths(&usual))).unwrap_or(usual)
});

/// The programs of an empty virtual environment, made once for each interpreter.
fn bare() -> Option<PathBuf> {
    // There, such an environment starts Python through a second process.
    if cfg!(windows) {
        return None;
    }
    let mut ask = Command::new("python3");
    ask.args(["-S", "-c", "import sys; print(sys.executable, sys.version)"]);
    let name = blake3::hash(&ask.output().ok()?.stdout).to_hex();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("python-{}", &name[..8]));
    let lock = File::create(folder.with_extension("lock")).ok()?;
    lock.lock().ok()?;
    let programs = folder.join("bin");
    if !programs.join("python3").exists() {
        let mut make = Command::new("python3");
        make.args(["-m", "venv", "--clear", "--without-pip"])
            .arg(&folder);
        make.output().ok().filter(|made| made.status.success())?;
    }
    Some(programs)
}
