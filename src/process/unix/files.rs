//! Owners, permissions and links.

use std::fs::{self, DirBuilder, File, Permissions};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::{env, io};

use rustix::fs::OFlags;
use rustix::process::geteuid;

/// Where this user's scratch folders go. Some toolchains need the path to be ASCII.
pub fn scratch_base() -> PathBuf {
    let temp = env::temp_dir().canonicalize();
    let temp = temp.ok().filter(|dir| dir.as_os_str().is_ascii());
    let temp = temp.unwrap_or_else(|| "/tmp".into());
    let own = temp.join(format!("kote-{}", geteuid().as_raw()));
    // It usually exists; whether it is ours is what counts.
    let _ = DirBuilder::new().mode(0o700).create(&own);
    if is_own_folder(&own) { own } else { temp }
}

/// A real folder that this user, and nobody else, can use.
pub fn is_own_folder(path: &Path) -> bool {
    let is_private = |found: fs::Metadata| {
        found.is_dir() && found.mode() & 0o777 == 0o700 && found.uid() == geteuid().as_raw()
    };
    path.symlink_metadata().is_ok_and(is_private)
}

pub fn make_accessible(dir: &Path) {
    // A failure shows when the folder is used.
    let _ = fs::set_permissions(dir, Permissions::from_mode(0o700));
}

pub fn is_still_at(file: &File, path: &Path) -> bool {
    match (file.metadata(), path.symlink_metadata()) {
        (Ok(held), Ok(found)) => {
            (held.dev(), held.ino()) == (found.dev(), found.ino()) && found.mode() & 0o600 == 0o600
        }
        _ => false,
    }
}

pub fn open_without_waiting(path: &Path, follow_links: bool) -> io::Result<File> {
    let mut flags = OFlags::NONBLOCK | OFlags::NOCTTY;
    flags.set(OFlags::NOFOLLOW, !follow_links);
    let flags = flags.bits().cast_signed();
    File::options().read(true).custom_flags(flags).open(path)
}

pub fn room(folder: &Path) -> Option<u64> {
    // Some file systems give no figures at all.
    let disk = rustix::fs::statvfs(folder)
        .ok()
        .filter(|it| it.f_blocks > 0)?;
    let blocks = if geteuid().is_root() {
        disk.f_bfree
    } else {
        disk.f_bavail
    };
    let can_add_files = disk.f_files == 0 || disk.f_ffree > 0;
    Some(blocks.saturating_mul(disk.f_frsize) * u64::from(can_add_files))
}
