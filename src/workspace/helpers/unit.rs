//! What one file offers to others, and what it needs of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::language::Family;
use crate::problem::File;
use crate::syntax::{self, Outline};
use crate::text;

pub struct Unit {
    pub path: PathBuf,
    pub offers: BTreeSet<String>,
    pub needs: BTreeSet<String>,
    pub can_start: bool,
    pub reads_input: bool,
    pub prints: bool,
    pub package: String,
    /// The packages that it may import from.
    pub imports: BTreeSet<String>,
}

impl Unit {
    pub fn read(family: Family, path: &Path) -> Option<Self> {
        let source = File::on_disk(path).source_text().ok()?;
        let outline = Outline::of(family, &source);
        let code = &outline.code;
        let (offers, needs) = if matches!(family, Family::C | Family::Cpp) {
            let included = pattern!(r#"#\s*include\s*"([^"]+)""#).captures_iter(code);
            let names = included.map(|found| found[1].trim_start_matches("./").to_owned());
            (BTreeSet::from([text::file_name(path)]), names.collect())
        } else {
            // In C# a namespace may be around them.
            let depth = usize::from(family == Family::CSharp);
            let own = BTreeSet::from_iter(outline.classes().map(|(_, name)| name));
            let outer = outline.classes().filter(|(at, _)| at.depth <= depth);
            let named = outline.tokens.iter().filter(|it| !own.contains(it.text));
            let offers = outer.map(|(_, name)| name.to_owned()).collect();
            (offers, named.map(|it| it.text.to_owned()).collect())
        };
        let imports = outline.statements("import").filter_map(|(_, path)| {
            let package = pattern!(r"^(?:static\s+)?([a-z][\w.]*?)\.[A-Z*]").captures(path)?;
            Some(package[1].to_owned())
        });
        let package = outline.statements("package").next();
        let starts = ["main", "Main", "solution", "Solution"];
        Some(Self {
            path: path.to_owned(),
            offers,
            needs,
            can_start: syntax::words(code).any(|word| starts.contains(&word)),
            reads_input: pattern!(r"System\.`?in\b|\bread(ln|Line)\b|Console\.").is_match(code),
            prints: pattern!(r"System\.out\b|\bprint|Console\.").is_match(code),
            package: package.map_or(String::new(), |(_, name)| name.to_owned()),
            imports: imports.collect(),
        })
    }

    pub fn uses(&self, other: &Self) -> bool {
        !self.needs.is_disjoint(&other.offers)
    }

    /// The folder from which packages are counted.
    pub fn root(&self) -> &Path {
        let mut root = self.path.parent().unwrap_or(&self.path);
        for part in self.package.rsplit('.') {
            match root.parent() {
                Some(above) if text::file_name(root) == part => root = above,
                _ => break,
            }
        }
        root
    }
}
