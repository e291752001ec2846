//! Whose fault it is when a compiler fails, and how to say so.

use super::blueprint::Blueprint;
use super::paths;
use crate::error::Error;
use crate::text;

impl Blueprint {
    pub fn blames_source(&self, complaint: &str) -> bool {
        paths::lines_named(complaint, &self.staged.file)
            .next()
            .is_some()
    }

    pub fn broken(&self, complaint: &str) -> Error {
        let cause = t!(
            "language.broken",
            language = self.language.name,
            complaint = complaint.trim()
        );
        Error::new(cause).help(t!(
            "language.broken-help",
            id = self.language.id,
            install = self.language.install_hint()
        ))
    }

    /// The compiler's own words if they are about the learner's lines, else what they mean.
    pub fn explain(&self, complaint: &str) -> String {
        let in_driver = |line: &str| line.contains("kote_call.") || line.contains("kote_driver.");
        let mut lines = complaint.lines();
        let patterns = &self.language.recipe.complaints;
        let fits = |pattern: &Option<String>, said: &str| {
            pattern.iter().any(|pattern| text::matches(pattern, said))
        };
        if fits(&patterns.too_large, complaint) {
            return t!("language.too-large");
        }
        let place = patterns.place.as_deref().unwrap_or("error");
        let first_place = lines.clone().find(|line| text::matches(place, line));
        let lesson = match (&self.signature, &self.staged.misfit) {
            (Some(_), Some(misfit)) if first_place.is_some_and(in_driver) => Some(misfit.clone()),
            // Only a guess, so the compiler has its say too.
            (Some(signature), None) if first_place.is_some_and(in_driver) => {
                let said = lines.find_map(|line| Some(&line[line.find("error")?..]));
                Some(format!(
                    "{}\n{}",
                    t!("language.types", signature = signature),
                    said.unwrap_or_default()
                ))
            }
            (None, Some(misfit))
                if !self.blames_source(complaint) || fits(&patterns.no_main, complaint) =>
            {
                Some(misfit.clone())
            }
            _ => None,
        };
        lesson.unwrap_or_else(|| {
            let own = complaint
                .lines()
                .filter(|line| !in_driver(line) && !fits(&patterns.noise, line));
            self.as_learners(&own.collect::<Vec<_>>().join("\n"))
        })
    }
}
