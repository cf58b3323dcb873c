//! The languages that the bot speaks.

use std::sync::LazyLock;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::words::{self, Catalogue};
use super::{Markup, Plain};

/// Each language's messages, and the Discord locales that it serves. English is first.
static LANGUAGES: &[(&Catalogue, &[&str])] = &[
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

fn primary(locale: &str) -> &str {
    locale.split_once('-').map_or(locale, |(language, _)| language)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// From a Discord locale such as `pt-BR`, or its first part alone, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |locale: &&str| {
            [*locale, primary(locale)].iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        Self::all().find(|language| language.locales().iter().any(is_named))
    }

    /// English where there is no locale, or it is not offered.
    pub fn of(locale: Option<&str>) -> Self {
        locale.and_then(Self::named).unwrap_or_default()
    }

    /// What it is stored and chosen as.
    pub fn locale(self) -> &'static str {
        self.locales()[0]
    }

    /// Its name, in itself.
    pub fn name(self) -> String {
        Plain(self).render(&words::LANGUAGE_NAME.into())
    }

    pub fn locales(self) -> &'static [&'static str] {
        LANGUAGES[usize::from(self.0)].1
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        LANGUAGES[usize::from(self.0)].0
    }

    /// `digits` is the number as it is shown, since 1.0 need not count as 1.
    pub(super) fn plural(self, digits: &str) -> Option<PluralCategory> {
        static RULES: LazyLock<Vec<Option<PluralRules>>> = LazyLock::new(|| {
            let rules = |language: Language| {
                let tag: LanguageIdentifier = primary(language.locale()).parse().ok()?;
                PluralRules::create(tag, PluralRuleType::CARDINAL).ok()
            };
            Language::all().map(rules).collect()
        });
        RULES[usize::from(self.0)].as_ref()?.select(digits).ok()
    }
}
