//! The file that a program starts from.

use super::super::draft::Files;
use super::package::Package;
use crate::language::Family;
use crate::syntax::{self, Outline};
use crate::text;

pub fn is_named_main(name: &str) -> bool {
    pattern!(r"(?i)^(main|__main__)\.\w+$").is_match(name)
}

pub fn extension(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or_default()
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn stem(path: &str) -> &str {
    file_name(path).split('.').next().unwrap_or_default()
}

/// The names of the files that are in a language that kote runs.
pub fn sources<'a>(package: &Package, files: &'a Files) -> Vec<&'a str> {
    let names = files.keys().map(String::as_str);
    names
        .filter(|name| package.language_of(name).is_some())
        .collect()
}

/// `stated` is the file or the class that the package names as the entry point.
pub fn find(package: &Package, files: &Files, stated: Option<&str>) -> Option<String> {
    let sources = sources(package, files);
    let named = sources.iter().copied().find(|name| match stated {
        Some(stated) => is_meant(name, stated),
        None => is_named_main(name),
    });
    let entry = match sources[..] {
        [only] => only,
        _ => named.or_else(|| by_contents(package, files, &sources))?,
    };
    let is_python_2 = pattern!(r"^#!.*python2").is_match(&String::from_utf8_lossy(&files[entry]));
    (!is_python_2).then(|| entry.to_owned())
}

fn is_meant(name: &str, stated: &str) -> bool {
    let class = stated.rsplit('.').next().unwrap_or(stated);
    let class = class.strip_suffix("Kt").unwrap_or(class);
    name == stated || stem(name).eq_ignore_ascii_case(class)
}

/// The one source that defines `main`; among scripts, the one that no other imports.
fn by_contents<'a>(package: &Package, files: &Files, sources: &[&'a str]) -> Option<&'a str> {
    let texts = Vec::from_iter(sources.iter().map(|name| text::decode_lossy(&files[*name])));
    let outline = |(name, text): (&&'a str, _)| {
        let family = package.language_of(name)?.recipe.driver?;
        Some((*name, family, Outline::of(family, text)))
    };
    let read = sources.iter().zip(texts.iter().map(String::as_str));
    let outlines = Vec::from_iter(read.filter_map(outline));
    let is_imported = |name: &str| {
        let others = outlines.iter().filter(|(other, ..)| *other != name);
        let mut lines = others.flat_map(|(.., outline)| outline.code.lines());
        stem(name) == "__init__"
            || lines.any(|line| {
                let has = |wanted| syntax::words(line).any(|word| word == wanted);
                has(stem(name)) && ["import", "require", "from"].into_iter().any(has)
            })
    };
    let (mut programs, mut scripts) = (Vec::new(), Vec::new());
    for (name, family, outline) in &outlines {
        match family {
            Family::Python | Family::JavaScript if is_imported(name) => {}
            Family::Python | Family::JavaScript => scripts.push((*name, outline)),
            _ => programs.extend(defines_main(*family, outline).then_some(*name)),
        }
    }
    if scripts.len() > 1 {
        scripts.retain(|(_, outline)| outline.mentions("__name__"));
    }
    match (&programs[..], &scripts[..]) {
        ([only], _) | ([], [(only, _)]) => Some(only),
        _ => None,
    }
}

fn defines_main(family: Family, outline: &Outline) -> bool {
    outline.functions.iter().any(|function| match family {
        Family::CSharp => function.name == "Main",
        Family::Java | Family::Kotlin => function.name == "main",
        _ => function.name == "main" && !function.nested,
    })
}

/// Lays the files out as kote runs a folder, with the entry as `main.*` at the top, and gives its
/// new name. Fails if another file would be taken for it.
pub fn make_main(package: &Package, files: &mut Files, entry: &str) -> Option<String> {
    let sources = sources(package, files);
    if sources.len() == 1 || is_named_main(entry) {
        return Some(entry.to_owned());
    }
    if (sources.iter()).any(|name| *name != entry && is_named_main(file_name(name))) {
        return None;
    }
    let main = match extension(entry) {
        "java" => "Main.java".to_owned(),
        other => format!("main.{other}"),
    };
    let folder = entry.strip_suffix(file_name(entry))?;
    let moved = |(name, contents): (String, _)| match name == entry {
        true => (main.clone(), contents),
        false => (
            name.strip_prefix(folder).unwrap_or(&name).to_owned(),
            contents,
        ),
    };
    let count = files.len();
    *files = std::mem::take(files).into_iter().map(moved).collect();
    (files.len() == count).then_some(main)
}
