//! The few variables that a child gets. Tokens and keys in the user's shell stay there.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::Path;

/// What toolchains and their version managers need to find themselves.
const PASSED_ON: &[&str] = &[
    "PATH",
    "HOME",
    "ASDF_DATA_DIR",
    "ASDF_DIR",
    "CARGO_HOME",
    "CONDA_PREFIX",
    "DOTNET_ROOT",
    "GOROOT",
    "JAVA_HOME",
    "MISE_DATA_DIR",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "VOLTA_HOME",
    "XDG_DATA_HOME",
];

const PASSED_ON_HERE: &[&str] = if cfg!(windows) {
    &[
        "APPDATA",
        "COMSPEC",
        "INCLUDE",
        "LIB",
        "LIBPATH",
        "LOCALAPPDATA",
        "NUMBER_OF_PROCESSORS",
        "PATHEXT",
        "PROCESSOR_ARCHITECTURE",
        "PROGRAMDATA",
        "PROGRAMFILES",
        "PROGRAMFILES(X86)",
        "SYSTEMDRIVE",
        "SYSTEMROOT",
        "USERPROFILE",
        "WINDIR",
    ]
} else if cfg!(target_os = "macos") {
    &["DEVELOPER_DIR", "SDKROOT"]
} else {
    &["LD_LIBRARY_PATH"]
};

const UTF8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

const FIXED: &[(&str, &str)] = &[
    ("LANG", UTF8_LOCALE),
    ("LC_ALL", UTF8_LOCALE),
    ("PYTHONUTF8", "1"),
    // Otherwise .NET maps a file of terabytes as it starts, which the limit on file size forbids.
    ("DOTNET_EnableWriteXorExecute", "0"),
];

const TEMPORARY: &[&str] = if cfg!(windows) {
    &["TEMP", "TMP", "TMPDIR"]
} else {
    &["TMPDIR"]
};

pub fn for_children(work: &Path) -> BTreeMap<OsString, OsString> {
    let passed = PASSED_ON.iter().chain(PASSED_ON_HERE);
    let passed = passed.filter_map(|name| Some((name.into(), env::var_os(name)?)));
    let fixed = FIXED.iter().map(|(name, text)| (name.into(), text.into()));
    let temporary = TEMPORARY.iter().map(|name| (name.into(), work.into()));
    passed.chain(fixed).chain(temporary).collect()
}
