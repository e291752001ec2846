//! The cache is shared between judges, mends itself and stays within its bound.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::output;
use crate::support::{Ran, Sandbox, have};

/// A workspace with a cache of its own, and C solutions that carry `kib` of data each.
fn workspace(solutions: usize, kib: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pair("p", "1", "\n", "5\n");
    for number in 0..solutions {
        let data = format!("volatile char data[{kib} << 10] = {{5, {number}}};");
        let source =
            format!("#include <stdio.h>\n{data}\nint main(void) {{ printf(\"%d\", data[0]); }}\n");
        sandbox.write(&format!("solutions/p/{number}.c"), source);
    }
    sandbox
}

fn check(sandbox: &Sandbox, target: &str) -> Command {
    let mut command = sandbox.command(&["check", target, "--json"]);
    command.env("KOTE_CACHE_DIR", sandbox.path("cache"));
    command
}

fn cached_files(sandbox: &Sandbox) -> Vec<PathBuf> {
    let found = walkdir::WalkDir::new(sandbox.path("cache"))
        .into_iter()
        .flatten();
    found
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
        .collect()
}

#[test]
fn judges_share_one_cache_even_while_it_evicts() {
    if !have(&["gcc"]) {
        return;
    }
    for limit in ["1000", "0"] {
        let sandbox = workspace(3, 1);
        let judges = [(); 3].map(|()| {
            let mut command = check(&sandbox, "p");
            command
                .env("KOTE_CACHE_LIMIT_MIB", limit)
                .stdout(Stdio::piped())
                .spawn()
                .unwrap()
        });
        for judge in judges {
            assert_eq!(
                Ran::from(judge.wait_with_output().unwrap()).verdicts(),
                ["AC"; 3]
            );
        }
    }
}

#[test]
fn a_damaged_cache_mends_itself() {
    if !have(&["gcc"]) {
        return;
    }
    let damages: [fn(&Path); 5] = [
        |file| fs::write(file, "").unwrap(),
        |file| fs::write(file, vec![0xff; fs::read(file).unwrap().len()]).unwrap(),
        |file| fs::remove_file(file).unwrap(),
        |file| {
            fs::remove_file(file)
                .and_then(|()| fs::create_dir(file))
                .unwrap()
        },
        |file| {
            let mut permissions = file.metadata().unwrap().permissions();
            permissions.set_readonly(true);
            #[cfg(unix)]
            std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0);
            fs::set_permissions(file, permissions).unwrap();
        },
    ];
    let sandbox = workspace(1, 1);
    output(&mut check(&sandbox, "p")).exits(0);
    for damage in damages {
        for kind in ["manifest", "lock", "contents"] {
            let kind_of = |file: &Path| {
                let ends = |end: &&str| file.to_string_lossy().ends_with(end);
                ["manifest", "lock"]
                    .into_iter()
                    .find(ends)
                    .unwrap_or("contents")
            };
            let mut files = cached_files(&sandbox);
            files.retain(|file| kind_of(file) == kind);
            assert!(!files.is_empty(), "{kind}");
            files.iter().for_each(|file| damage(file));
            output(&mut check(&sandbox, "p")).exits(0);
        }
    }
}

#[test]
fn the_cache_is_bounded_and_keeps_the_latest() {
    if !have(&["gcc"]) {
        return;
    }
    let sandbox = workspace(8, 2048);
    let sizes = || {
        cached_files(&sandbox)
            .into_iter()
            .map(|file| file.metadata().unwrap().len())
    };
    for number in 0..8 {
        let mut command = check(&sandbox, &format!("solutions/p/{number}.c"));
        output(command.env("KOTE_CACHE_LIMIT_MIB", "8")).exits(0);
        assert!(
            (2 << 20..=8 << 20).contains(&sizes().sum::<u64>()),
            "{number}"
        );
    }
}

#[test]
fn an_unusable_cache_is_an_error_that_says_what_to_set() {
    let sandbox = super::staged("say 5", "5\n");
    output(check(&sandbox, "p").env("KOTE_CACHE_LIMIT_MIB", "lots"))
        .exits(2)
        .says("KOTE_CACHE_LIMIT_MIB");
    sandbox.write("cache", "a learner's file");
    output(&mut check(&sandbox, "p"))
        .exits(2)
        .says("KOTE_CACHE_DIR");
    assert_eq!(sandbox.read("cache"), "a learner's file");
}
