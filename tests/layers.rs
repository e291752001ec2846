//! Holds the layers of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::support::CHECKOUT;
use regex_lite::Regex;

/// The modules of each row of the page's table of layers.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string(Path::new(CHECKOUT).join("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| ---"));
    let modules = |row: &str| {
        let names = row.split('|').nth(2).unwrap().split(',');
        names.map(|name| name.trim().replace('`', "")).collect()
    };
    let rows = rows.skip(1).take_while(|line| line.starts_with('|'));
    rows.map(modules).collect()
}

/// Each source file's top-level module, path and text.
fn sources() -> Vec<(String, String, String)> {
    let src = Path::new(CHECKOUT).join("src");
    let source = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&src).unwrap();
        let top = Path::new(path.iter().next()?).file_stem()?.to_str()?;
        let text = fs::read_to_string(entry.path()).ok()?;
        // The one name that was released in a layer where it no longer lives.
        let text = text.replace("pub use crate::cli::player::play;", "");
        Some((top.to_owned(), path.display().to_string(), text))
    };
    let entries = walkdir::WalkDir::new(&src).into_iter().flatten();
    let all = entries.filter_map(source);
    all.filter(|(top, ..)| top != "lib" && top != "main")
        .collect()
}

#[test]
fn a_module_uses_only_the_layers_above_it() {
    let layers = layers();
    let layer_of = |module: &str| {
        layers
            .iter()
            .position(|layer| layer.iter().any(|name| name == module))
    };
    let paths = Regex::new(r"[^$]crate::(\w+|\{[^;]*\})").unwrap();
    let heads = Regex::new(r"(?:^|[{,])\s*(\w+)").unwrap();
    for (module, file, text) in sources() {
        let own = layer_of(&module).unwrap_or_else(|| panic!("{module} is in no layer"));
        for path in paths.captures_iter(&text) {
            for used in heads.captures_iter(&path[1]) {
                assert!(layer_of(&used[1]) <= Some(own), "{file} uses {}", &used[1]);
            }
        }
    }
}

#[test]
fn only_the_command_line_knows_clap_and_only_it_prints() {
    let forbidden = Regex::new(r"\bclap(_complete)?::|^\s*e?print(ln)?!").unwrap();
    for (_, file, text) in sources().iter().filter(|(module, ..)| module != "cli") {
        let line = text.lines().find(|line| forbidden.is_match(line));
        assert_eq!(line, None, "{file}");
    }
}

/// The first line that gets hold of the terminal, or of a standard stream, in order to write.
fn terminal_write(text: &str) -> Option<&str> {
    let writes = r"\bstd(out|err)\(\)|\b(e?print(ln)?|dbg|execute|queue)!\(|\bindicatif\b|raw_mode";
    let writes = Regex::new(writes).unwrap();
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    let mut code = text.lines().filter(is_code);
    code.find(|line| writes.is_match(&line.replace("is_terminal(&std::io::stdout())", "")))
}

#[test]
fn only_the_command_line_writes_to_the_terminal() {
    let mut writers: Vec<String> = Vec::new();
    for (module, file, text) in sources() {
        if let Some(line) = terminal_write(&text) {
            assert_eq!(module, "cli", "{file}: {line}");
            writers.push(file.replace('\\', "/"));
        }
    }
    // The ways in which kote really writes are the ones that are looked for.
    for known in ["cli/output.rs", "cli/player.rs", "cli/watch/console.rs"] {
        assert!(writers.iter().any(|file| file == known), "{known}");
    }
}

#[test]
fn a_front_end_holds_no_rule_of_practice() {
    let rules = r"\b(allow_help|is_in_exam|running_exam|note_help|Store|Hunt|Selection)\b";
    let rules = Regex::new(rules).unwrap();
    for (module, file, text) in sources() {
        let found = rules.find(&text).map(|found| found.as_str());
        let is_front = ["cli", "web", "report"].contains(&module.as_str());
        assert_eq!(found.filter(|_| is_front), None, "{file}");
    }
}

/// For each module, the modules beside it that it or its children name.
fn sibling_imports() -> BTreeMap<String, BTreeSet<String>> {
    let paths = Regex::new(r"\b(crate::|(?:super::)+)((?:\w+::)*)(\w+|\{[^;]*\})").unwrap();
    let heads = Regex::new(r"(?:^|[{,])\s*(\w+)").unwrap();
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (_, file, text) in sources() {
        let parts = file.trim_end_matches(".rs").split(['/', '\\']);
        let own: Vec<&str> = parts.filter(|part| *part != "mod").collect();
        let text = text.split("#[cfg(test)]").next().unwrap();
        for path in paths.captures_iter(text) {
            let kept = match path[1].matches("super").count() {
                0 => 0,
                steps => own.len() - steps,
            };
            for head in heads.captures_iter(&path[3]) {
                let mut used = own[..kept].to_vec();
                used.extend(path[2].split_terminator("::").chain([&head[1]]));
                let fork = own.iter().zip(&used).position(|(a, b)| a != b);
                if let Some(fork @ 1..) = fork {
                    let (from, to) = (own[..=fork].join("/"), used[..=fork].join("/"));
                    imports.entry(from).or_default().insert(to);
                }
            }
        }
    }
    imports
}

#[test]
fn the_parts_of_a_module_import_each_other_in_no_circle() {
    let mut imports = sibling_imports();
    assert!(imports["judge/cases"].contains("judge/generate"));
    // What imports nothing that is left is in no circle.
    while let Some((leaf, _)) =
        (imports.iter()).find(|(_, used)| used.iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&leaf.clone());
    }
    assert_eq!(Vec::from_iter(imports.keys()), [""; 0]);
}
