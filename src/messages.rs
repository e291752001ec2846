//! Everything that kote says, in English and Korean.
//!
//! The texts are in `messages/<locale>/<area>.toml`. In a text, `{name}` stands for an argument
//! and `{count|case|cases}` picks a word by whether the argument is 1. Other braces are literal.

use std::cell::Cell;
use std::env;
use std::sync::OnceLock;

use serde::{Deserialize, de};

type Catalog = &'static [(&'static str, &'static str)];

static ENGLISH: Catalog = include!(concat!(env!("OUT_DIR"), "/messages-en.rs"));
static KOREAN: Catalog = include!(concat!(env!("OUT_DIR"), "/messages-ko.rs"));
static CURRENT: OnceLock<Locale> = OnceLock::new();
thread_local! {
    static SCOPED: Cell<Option<Locale>> = const { Cell::new(None) };
}

/// The message `area.key` in the current locale: `t!("core.no-such-file", path = shown)`; or in
/// a given one: `t!(in locale, "core.error")`.
#[macro_export]
macro_rules! t {
    (in $locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.text($key, &[$((stringify!($name), $value.to_string())),*])
    };
    ($($message:tt)+) => {
        $crate::t!(in $crate::messages::Locale::current(), $($message)+)
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    #[default]
    En,
    Ko,
}

impl Locale {
    pub fn current() -> Self {
        SCOPED.get().or(CURRENT.get().copied()).unwrap_or_default()
    }

    /// Makes this the current locale of this thread alone, while `work` runs.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = SCOPED.replace(Some(self));
        let result = work();
        SCOPED.set(outer);
        result
    }

    pub(crate) fn tag(self) -> &'static str {
        if self == Self::Ko { "ko" } else { "en" }
    }

    /// Only the first choice of a process counts.
    pub fn make_current(self) {
        CURRENT.get_or_init(|| self);
    }

    /// Reads a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next().unwrap_or_default();
        match language.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "ko" => Some(Self::Ko),
            _ => None,
        }
    }

    pub fn catalog(self) -> Catalog {
        match self {
            Self::En => ENGLISH,
            Self::Ko => KOREAN,
        }
    }

    /// The message with its arguments filled in; an unknown key stands for itself.
    pub fn text(self, key: &str, arguments: &[(&str, String)]) -> String {
        let catalog = self.catalog();
        match catalog.binary_search_by_key(&key, |(key, _)| key) {
            Ok(index) => fill(
                &catalog[index]
                    .1
                    .replace("`kote ", &format!("`{} ", invocation())),
                arguments,
            ),
            Err(_) => key.to_owned(),
        }
    }
}

/// How the user starts kote, for the commands that messages suggest.
pub fn invocation() -> &'static str {
    static BY_CARGO: OnceLock<bool> = OnceLock::new();
    let by_cargo = || {
        env::var_os("CARGO").is_some()
            && env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "kote")
    };
    if *BY_CARGO.get_or_init(by_cargo) {
        "cargo run --"
    } else {
        "kote"
    }
}

fn fill(template: &str, arguments: &[(&str, String)]) -> String {
    let mut text = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        text += before;
        let filled = after.split_once('}').and_then(|(slot, tail)| {
            let mut parts = slot.split('|');
            let name = parts.next()?;
            let (_, value) = arguments.iter().find(|(known, _)| *known == name)?;
            let word = parts.nth(usize::from(value != "1"));
            Some((word.unwrap_or(value), tail))
        });
        let (piece, tail) = filled.unwrap_or(("{", after));
        text += piece;
        rest = tail;
    }
    text + rest
}

/// A text of a problem's own, such as its title, in one language or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Localized {
    pub en: Option<String>,
    pub ko: Option<String>,
}

impl Localized {
    /// The text in `locale`, else in the other language, else nothing.
    pub fn of(&self, locale: Locale) -> &str {
        let (first, second) = match locale {
            Locale::En => (&self.en, &self.ko),
            Locale::Ko => (&self.ko, &self.en),
        };
        first.as_deref().or(second.as_deref()).unwrap_or_default()
    }

    pub fn get(&self) -> &str {
        self.of(Locale::current())
    }
}

/// Reads one string, or a table with `en` and `ko`.
impl<'de> Deserialize<'de> for Localized {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Both {
            en: Option<String>,
            ko: Option<String>,
        }

        struct OneOrBoth;

        impl<'de> de::Visitor<'de> for OneOrBoth {
            type Value = Localized;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(r#"a string or { en = "…", ko = "…" }"#)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Localized, E> {
                Ok(Localized {
                    en: Some(text.to_owned()),
                    ko: None,
                })
            }

            fn visit_map<M: de::MapAccess<'de>>(self, map: M) -> Result<Localized, M::Error> {
                let Both { en, ko } =
                    Both::deserialize(de::value::MapAccessDeserializer::new(map))?;
                Ok(Localized { en, ko })
            }
        }

        deserializer.deserialize_any(OneOrBoth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_arguments_plurals_and_leaves_other_braces() {
        let template = "{n} {n|case|cases} of { name = {who} }";
        let with = |n: &str| fill(template, &[("n", n.into()), ("who", "{n}".into())]);
        assert_eq!(with("1"), "1 case of { name = {n} }");
        assert_eq!(with("2"), "2 cases of { name = {n} }");
    }
}
