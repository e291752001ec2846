//! The files outside its folder that a build read, so that it is made again when one changes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::error::{At, Result};

const RECORD: &str = "included.json";

type Stamp = Option<(u64, SystemTime)>;

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// Records what the compiler listed in its `.d` files, and the files among `flags`.
pub fn record(dir: &Path, flags: &[String], started: SystemTime) -> Result<()> {
    let mut names = flags.to_vec();
    for entry in fs::read_dir(dir).at(dir)? {
        let path = entry.at(dir)?.path();
        if path.extension().is_some_and(|extension| extension == "d") {
            let rules = String::from_utf8_lossy(&fs::read(&path).at(&path)?).into_owned();
            let words = pattern!(r"(?:\\ |\S)+").find_iter(&rules);
            let unescaped = |word: &str| word.replace("\\ ", " ").replace("\\#", "#");
            names.extend(words.map(|word| unescaped(word.as_str()).replace("$$", "$")));
        }
    }
    names.retain(|name| Path::new(name).is_absolute() && Path::new(name).is_file());
    names.sort();
    names.dedup();
    // A file that was saved while the compiler ran may have been read in either state.
    let now = SystemTime::now();
    let is_settled = |(_, saved): &(u64, SystemTime)| !(started..=now).contains(saved);
    let stamped = |name: String| (stamp(name.as_ref()).filter(is_settled), name);
    let stamps = serde_json::to_vec(&Vec::from_iter(names.into_iter().map(stamped)));
    fs::write(dir.join(RECORD), stamps.unwrap_or_default()).at(dir)
}

pub fn are_unchanged(dir: &Path) -> bool {
    let Ok(record) = fs::read(dir.join(RECORD)) else {
        return true;
    };
    let stamps = serde_json::from_slice::<Vec<(Stamp, PathBuf)>>(&record);
    stamps.is_ok_and(|stamps| stamps.iter().all(|(then, path)| *then == stamp(path)))
}
