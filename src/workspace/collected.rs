//! Which problems of a workspace its collections have. The catalog comes first.

use std::path::Path;

use super::Workspace;
use super::collection::{self, Collected};
use crate::error::{Error, Result};
use crate::problem::{Problem, is_shipped};
use crate::site::Site;

impl Workspace {
    fn checkout_with(&self, number: u64) -> Option<&Path> {
        let mut checkouts = self.collections.iter().map(AsRef::as_ref);
        checkouts.find(|checkout| Collected::is_in(checkout, number))
    }

    /// The id that a Baekjoon problem has, if it is known only to a collection.
    pub(super) fn collected_id(&self, number: u64) -> Option<String> {
        self.checkout_with(number)?;
        let alias = format!("{}/{number}", Site::Baekjoon);
        let is_taken = self.aliases().iter().any(|(other, _)| *other == alias);
        (!is_taken).then(|| collection::id_of(number))
    }

    pub(super) fn collected_problem(&self, id: &str) -> Result<Option<Problem>> {
        let collected = collection::number_of(id).map_or(Ok(None), |it| self.open_collected(it))?;
        collected.map(|collected| collected.problem()).transpose()
    }

    fn open_collected(&self, number: u64) -> Result<Option<Collected>> {
        let checkout = self.checkout_with(number);
        checkout.map(|it| Collected::open(it, number)).transpose()
    }

    /// The collection's folder for a Baekjoon problem that has no reference of its own.
    pub(crate) fn collected(&self, problem: &Problem) -> Result<Option<Collected>> {
        let number = |alias: &String| {
            let number = alias.rsplit_once('/')?.1.parse().ok();
            number.filter(|_| Site::of_alias(alias) == Some(Site::Baekjoon))
        };
        let is_wanted = |_: &u64| {
            !self.collections.is_empty()
                && problem.signature.is_none()
                && !is_shipped(&problem.id)
                && !self.solution_dir(&problem.id).join("reference").exists()
        };
        let number = problem.aliases.iter().find_map(number).filter(is_wanted);
        number.map_or(Ok(None), |number| self.open_collected(number))
    }

    /// Why the collections cannot be used, if they have all been moved or damaged.
    pub(crate) fn collection_fault(&self) -> Option<Error> {
        let faults = self
            .collections
            .iter()
            .map(|it| collection::require_whole(it).err());
        faults.collect::<Option<Vec<_>>>()?.pop()
    }
}
