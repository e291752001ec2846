//! A checkout of testcase.ac, read in place. Only the folder of a problem in use is ever opened.

use std::path::Path;

use yaml_rust2::{Yaml, YamlLoader};

use super::code::Code;
use crate::error::{Error, Result};
use crate::language::Languages;
use crate::problem::{File, Folder, MANIFEST, MAX_TIME_LIMIT, Problem, Recipe};
use crate::site::Site;
use crate::text;

pub const ADDRESS: &str = "https://github.com/testcase-ac/testcase-ac";
const PROBLEMS: &str = "testcase/boj";
const TESTLIB: &str = "third_party/testlib/testlib.h";
const METADATA: &str = "metadata.yaml";
/// The shape of the one case of a problem that reads nothing.
pub const NO_INPUT: &str = "no-input";
/// How many inputs of its generators `check` tries.
const GENERATED_CASES: u64 = 20;

/// The checkout that `path` is, or is among the problems of.
pub fn checkout_at(path: &Path) -> Option<&Path> {
    let is_top = |top: &&Path| {
        top.join("testcase").is_dir()
            && (top.join(PROBLEMS).exists() || top.join("third_party").exists())
    };
    let mut above = path.ancestors().take(4);
    above.find(|top| (*top == path || path.starts_with(top.join("testcase"))) && is_top(top))
}

pub fn require_whole(checkout: &Path) -> Result<()> {
    let places = [
        checkout.to_owned(),
        checkout.join(PROBLEMS),
        checkout.join(TESTLIB),
    ];
    match places.into_iter().find(|place| !place.exists()) {
        Some(place) => Err(damaged(t!("collection.missing")).in_file(place)),
        None => Ok(()),
    }
}

pub fn numbers(checkout: &Path) -> Vec<u64> {
    let entries = super::entries_of(&checkout.join(PROBLEMS));
    entries.filter_map(|(name, _)| name.parse().ok()).collect()
}

fn damaged(cause: String) -> Error {
    Error::new(cause).help(t!("collection.damaged-help"))
}

pub fn id_of(number: u64) -> String {
    format!("{}-{number}", Site::Baekjoon)
}

pub fn number_of(id: &str) -> Option<u64> {
    let number = id.rsplit('-').next()?.parse().ok()?;
    (id_of(number) == id).then_some(number)
}

/// An input as the collection's validators expect it: no line ends in a space.
pub fn tidy(input: &str) -> String {
    let lines = input.trim_end().lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Where inputs come from, besides a problem's description and its one generator.
#[derive(Clone)]
pub enum InputSource {
    /// A program that takes a seed.
    Seeded(Code),
    /// A program that always prints the same.
    Fixed(Code),
    Stored(File),
}

impl InputSource {
    pub fn file(&self) -> &File {
        match self {
            Self::Seeded(code) | Self::Fixed(code) => &code.main,
            Self::Stored(file) => file,
        }
    }

    pub fn name(&self) -> String {
        text::file_name(&self.file().path)
    }
}

/// One problem's folder in a checkout.
pub struct Collected {
    number: u64,
    folder: Folder,
    testlib: File,
}

impl Collected {
    pub fn is_in(checkout: &Path, number: u64) -> bool {
        checkout.join(PROBLEMS).join(number.to_string()).is_dir()
    }

    pub fn open(checkout: &Path, number: u64) -> Result<Self> {
        require_whole(checkout)?;
        let folder = Folder::on_disk(&checkout.join(PROBLEMS).join(number.to_string()))?;
        let testlib = File::on_disk(checkout.join(TESTLIB));
        Ok(Self {
            number,
            folder,
            testlib,
        })
    }

    fn programs(&self, start: &str, languages: &Languages) -> Vec<Code> {
        let files = self.folder.files.iter().filter(|(name, file)| {
            name.starts_with(start) && languages.for_source(&file.path).is_some()
        });
        let code = |(_, file): &(String, File)| {
            let needs_testlib = file.source_text().is_ok_and(|it| it.contains("testlib.h"));
            let companions = Vec::from_iter(needs_testlib.then(|| self.header()));
            Code {
                companions,
                ..Code::single(file.clone())
            }
        };
        files.map(code).collect()
    }

    fn header(&self) -> (String, File) {
        (text::file_name(&self.testlib.path), self.testlib.clone())
    }

    /// Those in C++ first, which are the quickest.
    pub fn references(&self, languages: &Languages) -> Vec<Code> {
        let mut references = self.programs("correct", languages);
        references.sort_by_key(|code| code.main.path.extension().is_none_or(|it| it != "cpp"));
        references
    }

    /// The stored inputs, each with its answer if the folder has that too.
    fn stored(&self) -> impl Iterator<Item = (&str, &File, Option<&File>)> {
        let is_input = |name: &str| {
            !pattern!(r"\.out|^(correct|generator|singlegen|rejected)").is_match(name)
                && pattern!(r"^testcase|\.in").is_match(name)
        };
        let inputs = self
            .folder
            .files
            .iter()
            .filter(move |(name, _)| is_input(name));
        inputs.map(|(name, file)| {
            let answer = name
                .contains(".in")
                .then(|| self.folder.file(&name.replacen(".in", ".out", 1)));
            (name.as_str(), file, answer.flatten())
        })
    }

    pub fn sources(&self, languages: &Languages) -> Vec<InputSource> {
        let stored = self.stored().filter(|(.., answer)| answer.is_none());
        let stored = stored.map(|(_, file, _)| InputSource::Stored(file.clone()));
        let seeded = self
            .programs("generator", languages)
            .into_iter()
            .map(InputSource::Seeded);
        let fixed = self
            .programs("singlegen", languages)
            .into_iter()
            .map(InputSource::Fixed);
        stored.chain(seeded).chain(fixed).collect()
    }

    /// The problem with its samples, as if it were a folder of kote's own.
    pub fn problem(&self) -> Result<Problem> {
        let path = self.folder.path.join(METADATA);
        let metadata = self.metadata(&path)?;
        let limit = |key: &str, unit: f64, usual: f64, most: f64| match &metadata[key] {
            Yaml::BadValue | Yaml::Integer(0) => Ok(usual),
            Yaml::Integer(given @ 1..) => Ok((*given as f64 / unit).min(most)),
            _ => Err(damaged(t!("collection.bad-limit", key = key)).in_file(&path)),
        };
        let (number, title) = (
            self.number.to_string(),
            metadata["title"].as_str().unwrap_or_default(),
        );
        let (alias, address) = (
            format!("{}/{number}", Site::Baekjoon),
            Site::Baekjoon.address(&number).unwrap_or_default(),
        );
        let (seconds, mib) = (
            limit("timeLimitMs", 1e3, 2.0, MAX_TIME_LIMIT)?,
            limit("memoryLimitMb", 1.0, 256.0, 65536.0)?,
        );
        let is_open = metadata["isSpecialJudge"].as_bool() == Some(true)
            && self.folder.file("checker.cpp").is_none();
        let statement = format!("# {number}\n\n<{address}>\n");
        let manifest = toml::toml! {
            title = title
            aliases = [alias]
            source = address
            time_limit = seconds
            memory_limit = mib
            several_answers = is_open
        };
        let mut folder = Folder::in_memory(
            &self.folder.path,
            [("statement.md".to_owned(), statement.into())],
        );
        folder.files.push((
            MANIFEST.to_owned(),
            File::in_memory(&path, manifest.to_string()),
        ));
        for (name, input, answer) in self.stored() {
            let stem = name.split(".in").next().unwrap_or(name);
            let pair = answer.map(|answer| {
                [
                    (format!("{stem}.in"), input.clone()),
                    (format!("{stem}.out"), answer.clone()),
                ]
            });
            folder.files.extend(pair.into_iter().flatten());
        }
        Problem::load(&id_of(self.number), &folder)
    }

    fn metadata(&self, path: &Path) -> Result<Yaml> {
        let source = self.folder.file(METADATA).map(File::text).transpose()?;
        // An alias can make a short file enormous, and the collection uses none.
        let source = pattern!(r"(?m)^([^\x22'\n]*[\s,\[])\*")
            .replace_all(&source.unwrap_or_default(), "$1")
            .into_owned();
        let unreadable = |line| {
            damaged(t!("collection.bad-metadata"))
                .in_file(path)
                .at_line(line)
        };
        match YamlLoader::load_from_str(&source)
            .map_err(|error| unreadable(error.marker().line()))?
            .pop()
        {
            None => Ok(Yaml::Hash(Default::default())),
            Some(table @ Yaml::Hash(_)) => Ok(table),
            Some(_) => Err(unreadable(1)),
        }
    }

    /// Lends a problem the validator, the checker and the generated cases that it lacks.
    pub fn complete(&self, problem: &mut Problem, languages: &Languages) -> Result<()> {
        for role in ["validator", "checker"] {
            let name = format!("{role}.cpp");
            let lacks = Code::tool(role, &problem.folder, languages)?.is_none();
            let lent = self
                .folder
                .file(&name)
                .filter(|_| lacks)
                .map(|file| (name, file.clone()));
            problem.folder.files.extend(lent);
        }
        problem.folder.files.push(self.header());
        if problem.generated.is_empty() && !self.references(languages).is_empty() {
            problem.generated = self.recipes(languages);
            let taken = Vec::from_iter(problem.cases.iter().map(|case| &case.name));
            problem
                .generated
                .retain(|recipe| !taken.contains(&&recipe.name));
        }
        Ok(())
    }

    /// A recipe's shape is the name of its source's file.
    fn recipes(&self, languages: &Languages) -> Vec<Recipe> {
        let sources = self.sources(languages);
        let seeded = sources
            .iter()
            .filter(|it| matches!(it, InputSource::Seeded(_)))
            .count();
        let recipe = |name: String, shape: String, seed| Recipe {
            name,
            shape,
            seed,
            size: 100,
            with: Default::default(),
            hash: None,
            line: 1,
        };
        let mut recipes = Vec::new();
        for source in &sources {
            match source {
                InputSource::Seeded(_) => {
                    let seeds = 1..=GENERATED_CASES.div_ceil(seeded as u64);
                    recipes.extend(seeds.map(|seed| {
                        recipe(format!("{}-{seed}", source.name()), source.name(), seed)
                    }));
                }
                _ => recipes.push(recipe(source.name(), source.name(), 0)),
            }
        }
        // A problem with no input has one case all the same.
        let has_no_input = sources.is_empty()
            && self.stored().next().is_none()
            && self.folder.file("validator.cpp").is_none();
        let is_said = |file: &File| {
            file.text()
                .is_ok_and(|it| pattern!(r"(?m)^outputOnly: true").is_match(&it))
        };
        if has_no_input && self.folder.file(METADATA).is_some_and(is_said) {
            recipes.push(recipe(NO_INPUT.into(), NO_INPUT.into(), 0));
        }
        recipes
    }
}
