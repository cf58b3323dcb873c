//! A few phrases in every language, without keeping every language in memory.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::FluentArgs;

use super::catalogue::Catalogue;
use super::render::replace_marks;
use super::{Language, Phrase, Plain, words};

static NAMES: LazyLock<Phrasebook> =
    LazyLock::new(|| Phrasebook::of(&[words::LANGUAGE_NAME, words::COMPUTER]));

pub struct Phrasebook(HashMap<(Language, Phrase), String>);

impl Phrasebook {
    /// Parses each language in turn, and keeps only these phrases of it, as plain text.
    pub fn of(phrases: &[Phrase]) -> Self {
        let english = Language::ENGLISH.catalogue();
        let mut texts = HashMap::new();
        for language in Language::all() {
            let catalogue = Catalogue::new(language.locale(), language.files());
            for &phrase in phrases {
                let marked = catalogue.format_or(english, phrase.0, &FluentArgs::new());
                texts.insert((language, phrase), replace_marks(&Plain(language), &marked));
            }
        }
        Self(texts)
    }

    /// Empty for a phrase that it was not made of.
    pub fn get(&self, language: Language, phrase: Phrase) -> &str {
        self.0.get(&(language, phrase)).map_or("", String::as_str)
    }
}

/// A language's name, in that language.
pub fn language_name(language: Language) -> &'static str {
    NAMES.get(language, words::LANGUAGE_NAME)
}

/// What the Computer is called in each language.
pub fn computer_names() -> impl Iterator<Item = &'static str> {
    Language::all().map(|language| NAMES.get(language, words::COMPUTER))
}
