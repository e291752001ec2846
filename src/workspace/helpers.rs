//! The files beside a solution that it cannot be compiled without: classes and headers.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use super::{Workspace, entries_of};
use crate::language::Family;
use crate::problem::File;
use crate::syntax::{self, Outline};
use crate::text;

/// What one file offers to others, and what it needs of them.
struct Unit {
    path: PathBuf,
    offers: BTreeSet<String>,
    needs: BTreeSet<String>,
    can_start: bool,
}

impl Unit {
    fn read(family: Family, path: &Path) -> Option<Self> {
        let source = File::on_disk(path).source_text().ok()?;
        let outline = Outline::of(family, &source);
        let (offers, needs) = if matches!(family, Family::C | Family::Cpp) {
            let included = pattern!(r#"#\s*include\s*"([^"]+)""#).captures_iter(&outline.code);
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
        Some(Self {
            path: path.to_owned(),
            offers,
            needs,
            can_start: can_start(&outline.code),
        })
    }
}

fn can_start(code: &str) -> bool {
    syntax::words(code).any(|word| ["main", "Main", "solution", "Solution"].contains(&word))
}

impl Workspace {
    fn family_with_helpers(&self, path: &Path) -> Option<Family> {
        use Family::*;
        let family = self.languages.for_source(path)?.recipe.driver;
        family
            .filter(|family| path.is_absolute() && [Java, Kotlin, CSharp, C, Cpp].contains(family))
    }

    fn units_beside(&self, path: &Path, family: Family) -> Vec<Unit> {
        let others = entries_of(path.parent().unwrap_or(path)).map(|(_, other)| other);
        let kin = others.filter(|it| it != path && self.family_with_helpers(it) == Some(family));
        let mut units = Vec::from_iter(kin.filter_map(|other| Unit::read(family, &other)));
        units.sort_by(|a, b| (a.can_start, &a.path).cmp(&(b.can_start, &b.path)));
        units
    }

    /// The files that a solution names, and those that they name, each by its path from the solution.
    pub(crate) fn helpers_of(&self, path: &Path) -> Vec<(String, File)> {
        let family = self.family_with_helpers(path);
        let Some((family, own)) = family.and_then(|it| Some((it, Unit::read(it, path)?))) else {
            return Vec::new();
        };
        let is_native = matches!(family, Family::C | Family::Cpp);
        let folder = path.parent().unwrap_or(path);
        let mut spare = Vec::from_iter((!is_native).then(|| self.units_beside(path, family)));
        let mut spare = spare.pop().unwrap_or_default();
        let (mut taken, mut next) = (vec![own], 0);
        while let Some(unit) = taken.get(next) {
            let from = unit.path.parent().unwrap_or(folder).to_owned();
            for name in unit.needs.clone() {
                let is_new = |unit: &Unit| {
                    let clashes = |other: &Unit| !other.offers.is_disjoint(&unit.offers);
                    unit.offers.contains(&name) && !taken.iter().any(clashes)
                };
                let found = if is_native {
                    let header = from.join(&name);
                    let is_below = |part| matches!(part, Component::Normal(_));
                    let is_wanted = Path::new(&name).components().all(is_below)
                        && taken.iter().all(|other| other.path != header);
                    is_wanted.then(|| Unit::read(family, &header)).flatten()
                } else {
                    spare.iter().position(is_new).map(|at| spare.remove(at))
                };
                taken.extend(found);
            }
            next += 1;
        }
        let named = |unit: &Unit| {
            let name = text::slashed(unit.path.strip_prefix(folder).ok()?);
            Some((name, File::on_disk(&unit.path)))
        };
        taken[1..].iter().filter_map(named).collect()
    }

    /// The solutions beside a file that use it, if it is only a helper of theirs.
    pub(crate) fn users_of(&self, path: &Path) -> Vec<PathBuf> {
        // Nearly every file is a solution, which one look at its text shows.
        let sign = pattern!(r"\b(main|solution)\s*\(|\bMain\s*\(|\b(class|impl) Solution\b");
        let may_help = |_: &Family| {
            !File::on_disk(path)
                .source_text()
                .is_ok_and(|it| sign.is_match(&it))
        };
        let family = self.family_with_helpers(path).filter(may_help);
        let Some((family, own)) = family.and_then(|it| Some((it, Unit::read(it, path)?))) else {
            return Vec::new();
        };
        let (mut offered, mut users) = (own.offers, Vec::new());
        let mut others = self.units_beside(path, family);
        while let Some(at) = others.iter().position(|it| !it.needs.is_disjoint(&offered)) {
            let user = others.remove(at);
            match user.can_start {
                true => users.push(user.path),
                false => offered.extend(user.offers),
            }
        }
        users
    }
}
