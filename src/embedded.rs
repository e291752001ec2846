//! The files of the checkout that `build/main.rs` builds into the binary, by their path in it.

type Entry = (&'static str, &'static [u8]);

/// Sorted by path.
static FILES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub fn under(prefix: &str) -> &'static [Entry] {
    let from = &FILES[FILES.partition_point(|(path, _)| *path < prefix)..];
    &from[..from.partition_point(|(path, _)| path.starts_with(prefix))]
}

pub fn find(path: &str) -> Option<&'static str> {
    let (_, bytes) = under(path).first().filter(|(own, _)| *own == path)?;
    str::from_utf8(bytes).ok()
}

/// A file that kote's own code names, and that is therefore there.
pub fn text(path: &str) -> &'static str {
    find(path).expect("a file of the checkout")
}
