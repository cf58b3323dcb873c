//! The languages that the bot speaks.

use std::sync::OnceLock;

use super::catalogue::Catalogue;
use super::words;

/// Each language's Fluent files, and the Discord locales that it serves. English is first.
const LANGUAGES: &[(&&[&str], &[&str])] = &[
    (&words::EN, &["en-US", "en-GB"]),
    (&words::DE, &["de"]),
    (&words::ES, &["es-ES", "es-419"]),
    (&words::FR, &["fr"]),
    (&words::IT, &["it"]),
    (&words::PL, &["pl"]),
    (&words::PT_BR, &["pt-BR"]),
    (&words::TR, &["tr"]),
    (&words::RU, &["ru"]),
    (&words::JA, &["ja"]),
    (&words::KO, &["ko"]),
    (&words::ZH_CN, &["zh-CN"]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// From a Discord locale such as `pt-BR`, or its first part alone, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |locale: &&str| {
            let first_part = locale.split('-').next().unwrap_or(locale);
            name.eq_ignore_ascii_case(locale) || name.eq_ignore_ascii_case(first_part)
        };
        Self::all().find(|language| language.locales().iter().any(is_named))
    }

    /// English where there is no locale, or it is not offered.
    pub fn of(locale: Option<&str>) -> Self {
        locale.and_then(Self::named).unwrap_or_default()
    }

    /// The locale under which it is stored and chosen.
    pub fn locale(self) -> &'static str {
        self.locales()[0]
    }

    pub fn locales(self) -> &'static [&'static str] {
        let (_, locales) = LANGUAGES[self.0];
        locales
    }

    pub(super) fn files(self) -> &'static [&'static str] {
        let (files, _) = LANGUAGES[self.0];
        files
    }

    /// Parsed when it is first needed.
    pub(super) fn catalogue(self) -> &'static Catalogue {
        static PARSED: [OnceLock<Catalogue>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
        PARSED[self.0].get_or_init(|| {
            let files = [
                self.files(),
                #[cfg(test)]
                words::EXAMPLE_FILES,
            ];
            Catalogue::new(self.locale(), &files.concat())
        })
    }
}
