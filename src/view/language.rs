//! The languages that the bot speaks.

use std::sync::LazyLock;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::words::{self, Catalogue, Part, Phrase};

/// Each language's messages, and the Discord locales that it serves. English is first.
static LANGUAGES: &[(&Catalogue, &[&str])] = &[(&words::EN, &["en-US", "en-GB"])];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    pub fn locales(self) -> &'static [&'static str] {
        LANGUAGES[usize::from(self.0)].1
    }

    pub(super) fn pattern(self, phrase: Phrase) -> &'static [Part] {
        LANGUAGES[usize::from(self.0)].0[usize::from(phrase.0)]
    }

    /// `digits` is the number as it is shown, since 1.0 need not count as 1.
    pub(super) fn plural(self, digits: &str) -> Option<PluralCategory> {
        static RULES: LazyLock<Vec<Option<PluralRules>>> = LazyLock::new(|| {
            let rules = |language: Language| {
                let tag: LanguageIdentifier =
                    language.locales()[0].split('-').next()?.parse().ok()?;
                PluralRules::create(tag, PluralRuleType::CARDINAL).ok()
            };
            Language::all().map(rules).collect()
        });
        RULES[usize::from(self.0)].as_ref()?.select(digits).ok()
    }
}
