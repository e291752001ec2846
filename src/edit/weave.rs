//! Many edits in one source, so that one build serves them all.
//!
//! A *site* is a statement, a condition, a value or a gap. It asks the driver's `at` whether this
//! run's edit changes it, and `at` also counts the visit and ends a run that has gone on too long.
//! The variable `KOTE_EDIT` holds the edit's number, the most visits, the most milliseconds, and
//! the edit's sites. For edit 0 the driver writes `@kote SITE COUNT` to standard error as it counts.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::dialect::Role;
use super::reading::Reading;
use super::{Anchor, Edit, Id, Patch, patched};
use crate::language::driver_file;
use crate::syntax;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Before,
    Statement,
    Block,
    Value,
    After,
}

type Site = (Id, Shape);

pub struct Woven {
    pub text: String,
    /// The source's line and node of each site, if visits to it count for that line.
    lines: Vec<Option<(usize, Id)>>,
    /// The sites of each edit.
    sites: BTreeMap<usize, Vec<usize>>,
    /// The edits that a line of `text` belongs to.
    owners: BTreeMap<usize, Vec<usize>>,
}

/// What one run did. A count above 16 may be up to a sixteenth too low.
#[derive(Clone, Default)]
pub struct Visits {
    pub lines: BTreeMap<usize, u64>,
    /// The lines again, each with a number for the place on it.
    pub places: BTreeSet<(usize, usize)>,
    pub total: u64,
}

struct Weaver<'a> {
    code: &'a Reading<'a>,
    variants: BTreeMap<Site, Vec<(usize, String)>>,
    woven: Woven,
    /// The line of `woven.text` that is being written.
    line: usize,
}

impl Reading<'_> {
    /// Whether a condition can choose between this value and another.
    fn is_switchable(&self, id: Id) -> bool {
        let switching = &self.dialect.switching;
        let mut lists = self
            .outward(id)
            .skip(1)
            .take_while(|it| self.is(*it, Role::List) || self.is(*it, Role::Arguments));
        let whole = lists.by_ref().last().unwrap_or(id);
        let declarator = self.parent(whole);
        let declaration = self.parent(declarator);
        if self.is_condition(id) {
            return true;
        } else if !self.is_assigned(whole)
            || !self.is(declaration, Role::Declaration)
            || !self.node(id).is_named
        {
            return false;
        }
        let is_needed_early = self
            .parts(declarator)
            .next()
            .and_then(|it| self.variable(it))
            .is_some_and(|variable| {
                self.is_constant(variable)
                    && variable.uses.iter().any(|it| {
                        self.outward(*it)
                            .take(3)
                            .any(|it| self.is(it, Role::Constant))
                    })
            });
        let is_fixed = switching
            .fixed
            .as_ref()
            .is_some_and(|it| it.0.is_match(self.text(declaration)))
            || switching.fixed_globals && self.around(id, Role::Function).is_none();
        let is_aggregate = self.dialect.is_typed
            && (self.is(id, Role::List)
                || self.is(id, Role::Arguments)
                || self.is(id, Role::Text) && self.text(declarator).contains('['));
        !is_needed_early && !is_fixed && !is_aggregate
    }

    /// The smallest site that holds a node. A change to a declaration reaches to its block's end.
    fn site_around(&self, id: Id) -> Option<Site> {
        let is_outer_type = |it: Id| {
            self.is(it, Role::Class)
                || self.is(it, Role::Function) && self.statement_around(it).is_none()
        };
        self.outward(id)
            .take_while(|it| !is_outer_type(*it))
            .find_map(|it| match () {
                () if self.is_switchable(it) => Some((it, Shape::Value)),
                () if self.is_statement(it) && !self.is(it, Role::Declaration) => {
                    Some((it, Shape::Statement))
                }
                () if self.is(it, Role::Block)
                    && self.node(it).kind != "constructor_body"
                    && !self.parts(it).any(|it| self.is(it, Role::Case)) =>
                {
                    (it > 0).then_some((it, Shape::Block))
                }
                () => None,
            })
    }

    /// What an edit makes of each site that it changes. Nothing if it needs a build of its own.
    fn variants(&self, edit: &Edit) -> Option<Vec<(Site, String)>> {
        let site_of = |patch: &Patch| match patch.anchor {
            Anchor::Before(id) => Some((id, Shape::Before)),
            Anchor::After(id) => Some((id, Shape::After)),
            Anchor::Within(id) | Anchor::Without(id) => self.site_around(id),
        };
        let mut sites: Vec<Site> = edit.patches.iter().map(site_of).collect::<Option<_>>()?;
        let is_whole = |site: &Site| matches!(site.1, Shape::Statement | Shape::Block);
        let is_nested = |outer: &Site| {
            is_whole(outer)
                && sites
                    .iter()
                    .any(|it| it.0 != outer.0 && self.holds(outer.0, it.0))
        };
        if sites.len() > 1 && sites.iter().any(|it| it.1 == Shape::Block || is_nested(it)) {
            let holds_all = |outer: &Id| {
                edit.patches
                    .iter()
                    .all(|it| *outer != it.anchor.node() && self.holds(*outer, it.anchor.node()))
            };
            sites = vec![self.site_around(self.outward(sites[0].0).find(holds_all)?)?; sites.len()];
        }
        let text_of = |site: Site| {
            let own = sites
                .iter()
                .zip(&edit.patches)
                .filter(|(it, _)| **it == site);
            let mut own = Vec::from_iter(own.map(|(_, patch)| patch.clone()));
            match (site.1, own[0].anchor) {
                (Shape::Before | Shape::After, _) => own[0].text.clone(),
                (_, Anchor::Without(id)) if id == site.0 => String::new(),
                _ => {
                    own.extend(self.fuel_stops(site.0));
                    own.sort_by_key(|patch| (patch.bytes.start, patch.bytes.end));
                    patched(&self.source, self.node(site.0).bytes.clone(), &own)
                }
            }
        };
        Some(
            BTreeSet::from_iter(sites.clone())
                .into_iter()
                .map(|site| (site, text_of(site)))
                .collect(),
        )
    }

    /// The loops in a copy have no sites, and must still come to an end.
    fn fuel_stops(&self, id: Id) -> impl Iterator<Item = Patch> {
        let loops = self
            .inward(id)
            .filter(|it| self.is(*it, Role::Loop) && self.operator(*it) != "do");
        loops.filter_map(|it| self.field(it, "body")).map(|body| {
            let start = self.node(body).bytes.start;
            Patch {
                bytes: start..start,
                text: format!("if ({}at(0)) {{}} else ", self.dialect.switching.prefix),
                anchor: Anchor::Within(body),
            }
        })
    }

    /// How much of a build's room an edit takes. Nothing if it needs a build of its own.
    pub fn bulk(&self, edit: &Edit) -> Option<usize> {
        match self.dialect.switching.is_loader {
            true => Some(1),
            false => Some(
                self.variants(edit)?
                    .iter()
                    .map(|(_, text)| syntax::words(text).count() + 3)
                    .sum(),
            ),
        }
    }

    /// Whether a build takes so little time that nothing is gained by two side by side.
    pub fn builds_at_once(&self) -> bool {
        !self.dialect.switching.is_slow
    }

    pub fn room(&self) -> usize {
        self.dialect.switching.room
    }

    /// Whether an edit may change which variables have a value, or which of them never change.
    fn is_upsetting(&self, edit: &Edit, words: &BTreeSet<&str>) -> bool {
        edit.patches.iter().any(|patch| {
            let id = patch.anchor.node();
            let is_plain = matches!(patch.anchor, Anchor::Within(_))
                && !self.outward(id).take(2).any(|it| self.is_written(it))
                && !self.is_statement(id)
                && !self.is(id, Role::Assignment)
                && self.node(id).is_named;
            let old = &self.source[patch.bytes.clone()];
            !is_plain
                && (words.is_empty()
                    || syntax::words(old)
                        .chain(syntax::words(&patch.text))
                        .any(|it| words.contains(it)))
        })
    }
}

impl Woven {
    /// Each edit comes with its number, which is not 0.
    pub fn of(code: &Reading, edits: &[(usize, Edit)]) -> Self {
        let switching = &code.dialect.switching;
        let driver = driver_file(&switching.driver).unwrap_or_default();
        let mut weaver = Weaver {
            code,
            variants: BTreeMap::new(),
            line: 1,
            woven: Self {
                text: String::new(),
                // Site 0 is every loop of a copy.
                lines: vec![None],
                sites: BTreeMap::new(),
                owners: BTreeMap::new(),
            },
        };
        if switching.is_loader {
            weaver.woven.text = loader(code, edits, driver);
            weaver
                .woven
                .lines
                .extend((1..=code.line_at(code.source.len())).map(|line| Some((line, 0))));
            return weaver.woven;
        }
        for (number, edit) in edits {
            for (site, text) in code.variants(edit).unwrap_or_default() {
                weaver
                    .variants
                    .entry(site)
                    .or_default()
                    .push((*number, text));
            }
        }
        // A directive such as "use strict" stops being one, which lets more programs run, not fewer.
        weaver.write(if switching.driver_last { "" } else { driver });
        weaver.write(code.source[..code.node(0).bytes.start].trim_start_matches("#!"));
        weaver.node(0);
        weaver.write("\n");
        weaver.write(if switching.driver_last { driver } else { "" });
        weaver.woven
    }

    /// The value of `KOTE_EDIT`.
    pub fn setting(&self, number: usize, visits: u64, milliseconds: u128) -> String {
        let sites = self.sites.get(&number).into_iter().flatten();
        sites.fold(format!("{number} {visits} {milliseconds}"), |text, site| {
            format!("{text} {site}")
        })
    }

    /// Reads what the driver wrote.
    pub fn visits(&self, notes: &str) -> Visits {
        let read = |note: &str| {
            let (site, count) = note.rsplit_once("@kote ")?.1.split_once(' ')?;
            Some((site.parse::<usize>().ok()?, count.parse::<u64>().ok()?))
        };
        let mut visits = Visits::default();
        for (site, count) in BTreeMap::from_iter(notes.lines().filter_map(read)) {
            visits.total = visits.total.saturating_add(count);
            if let Some(Some((line, id))) = self.lines.get(site) {
                visits.places.insert((*line, *id));
                let most = visits.lines.entry(*line).or_default();
                *most = count.max(*most);
            }
        }
        visits
    }

    /// The numbers of the edits that a compiler's complaints about these lines are due to.
    pub fn to_blame(
        &self,
        code: &Reading,
        edits: &[(usize, Edit)],
        lines: &[usize],
    ) -> BTreeSet<usize> {
        let mut blamed = BTreeSet::from_iter(
            lines
                .iter()
                .filter_map(|line| self.owners.get(line))
                .flatten()
                .copied(),
        );
        // An edit can also make another line wrong, by leaving its variable without a value.
        let texts = Vec::from_iter(self.text.lines());
        let stray = lines.iter().filter(|line| !self.owners.contains_key(line));
        let words = stray
            .filter_map(|line| texts.get(line - 1))
            .flat_map(|it| syntax::words(it));
        let is_variable = |word: &&str| code.names.variables.iter().any(|it| it.name == *word);
        let words = BTreeSet::from_iter(words.filter(is_variable));
        // A compiler may name only the first of several edits that do the same wrong thing.
        let texts_of =
            |edit: &Edit| Vec::from_iter(edit.patches.iter().map(|it| it.text.trim().to_owned()));
        let is_added = |edit: &Edit| {
            edit.patches
                .iter()
                .all(|it| matches!(it.anchor, Anchor::Before(_) | Anchor::After(_)))
        };
        let added = BTreeSet::from_iter(
            edits
                .iter()
                .filter(|(number, edit)| blamed.contains(number) && is_added(edit))
                .map(|(_, edit)| texts_of(edit)),
        );
        let alike = edits
            .iter()
            .filter(|(_, edit)| code.dialect.switching.is_slow && added.contains(&texts_of(edit)));
        blamed.extend(alike.map(|(number, _)| number));
        for words in [words, BTreeSet::new()] {
            if blamed.is_empty() || !words.is_empty() && code.dialect.switching.dead_end.is_some() {
                blamed.extend(
                    edits
                        .iter()
                        .filter(|(_, edit)| code.is_upsetting(edit, &words))
                        .map(|(number, _)| number),
                );
            }
        }
        blamed
    }
}

/// The source and each edit's patches as constants, for a driver that applies them itself.
fn loader(code: &Reading, edits: &[(usize, Edit)], driver: &str) -> String {
    let literal = |text: &str| serde_json::Value::from(text).to_string();
    let mut table = String::new();
    for (_, edit) in edits {
        let patches = edit.patches.iter().rev();
        let patches = patches.map(|it| {
            format!(
                "({},{},{}),",
                it.bytes.start,
                it.bytes.end,
                literal(&it.text)
            )
        });
        let _ = write!(table, "({}),", String::from_iter(patches));
    }
    format!(
        "{driver}\nkote_load({}, ({table}))\n",
        literal(&code.source)
    )
}

impl Weaver<'_> {
    fn write(&mut self, text: &str) {
        self.woven.text += text;
        self.line += text.matches('\n').count();
    }

    /// Writes lines of their own, so that a complaint about one names these edits.
    fn write_for(&mut self, numbers: &[usize], text: &str) {
        self.write("\n");
        let first = self.line;
        self.write(text);
        for line in first..=self.line {
            self.woven.owners.insert(line, numbers.to_vec());
        }
        self.write("\n");
    }

    /// Opens a site, and gives the call that asks about it.
    fn site(&mut self, line: Option<(usize, Id)>, variants: &[(usize, String)]) -> String {
        let site = self.woven.lines.len();
        self.woven.lines.push(line);
        for (number, _) in variants {
            self.woven.sites.entry(*number).or_default().push(site);
        }
        format!("{}at({site})", self.code.dialect.switching.prefix)
    }

    /// Writes the choice among a site's variants, up to where the original follows.
    fn choice(&mut self, site: Site, line: Option<(usize, Id)>) -> bool {
        let Some(variants) = self.variants.remove(&site) else {
            return false;
        };
        let (asked, prefix) = (
            self.site(line, &variants),
            &self.code.dialect.switching.prefix,
        );
        let is_value = site.1 == Shape::Value;
        let all = Vec::from_iter(variants.iter().map(|(number, _)| *number));
        self.write_for(
            &all,
            &if is_value {
                format!("({asked} ? (")
            } else {
                format!("if ({asked}) {{")
            },
        );
        for (index, (number, text)) in variants.iter().enumerate() {
            let test = format!("{prefix}edit == {number}");
            let variant = match (is_value, index + 1 == variants.len()) {
                (true, false) => format!("{test} ? ({text}) :"),
                (true, true) => format!("({text})"),
                (false, false) => format!("if ({test}) {{ {text} }} else"),
                (false, true) => format!("{{ {text} }}"),
            };
            self.write_for(&[*number], &variant);
        }
        self.write(if is_value { ") : (" } else { "} else {" });
        true
    }

    fn gap(&mut self, site: Site) {
        if self.choice(site, None) {
            self.write("}");
        }
    }

    fn node(&mut self, id: Id) {
        let code = self.code;
        let line = Some((code.line(id), id));
        let is_constant = || {
            code.outward(id).any(|it| {
                code.is(it, Role::Sealed)
                    || code.is(it, Role::Function) && code.text(it).starts_with("constexpr")
            })
        };
        if code.is_statement(id) && !is_constant() {
            let is_bare = code.is_bare(id);
            self.write(if is_bare { "{" } else { "" });
            self.gap((id, Shape::Before));
            let is_chosen = self.choice((id, Shape::Statement), line);
            if !is_chosen {
                let asked = self.site(line, &[]);
                self.write(&format!("{asked};"));
            }
            self.inside(id);
            // A statement of JavaScript's may have ended with its line alone.
            let is_open = !code.text(id).ends_with(';') && !code.dialect.is_typed;
            self.write(if is_open { ";" } else { "" });
            self.write(if is_chosen { "}" } else { "" });
            self.gap((id, Shape::After));
            self.write(if is_bare { "}" } else { "" });
        } else if code.is(id, Role::Block) && id > 0 {
            self.block(id);
        } else if self.choice((id, Shape::Value), line.filter(|_| code.is_condition(id))) {
            self.inside(id);
            self.write("))");
        } else {
            self.inside(id);
        }
    }

    fn block(&mut self, id: Id) {
        let (code, owner) = (self.code, self.code.parent(id));
        let returns = code.is(owner, Role::Function)
            && code
                .field(owner, "type")
                .is_some_and(|it| code.text(it) != "void");
        let dead_end = code.dialect.switching.dead_end.as_ref().filter(|_| returns);
        // A loop with an empty body has no site of its own.
        let is_looped = code.is(owner, Role::Loop);
        let is_wrapped =
            is_looped || dead_end.is_some() || self.variants.contains_key(&(id, Shape::Block));
        self.write(if is_wrapped { "{" } else { "" });
        if is_looped {
            let asked = self.site(Some((code.line(owner), id)), &[]);
            self.write(&format!("{asked};"));
        }
        self.write(if dead_end.is_some() { "if (true) " } else { "" });
        let is_chosen = self.choice((id, Shape::Block), None);
        self.inside(id);
        self.write(if is_chosen { "}" } else { "" });
        self.write(dead_end.map_or("", String::as_str));
        self.write(if is_wrapped { "}" } else { "" });
    }

    fn inside(&mut self, id: Id) {
        let (code, node) = (self.code, self.code.node(id));
        let mut at = node.bytes.start;
        for &child in &node.children {
            let bytes = &code.node(child).bytes;
            self.write(&code.source[at.min(bytes.start)..bytes.start]);
            self.node(child);
            at = bytes.end;
        }
        self.write(&code.source[at.min(node.bytes.end)..node.bytes.end]);
    }
}
