//! What a translation lacks or has wrong.

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use super::catalogue::Catalogue;
use super::words::DECLARED;
use super::{Language, Number};

/// Between them, these reach each plural form of the languages offered.
const SAMPLE_COUNTS: [u32; 6] = [0, 1, 2, 5, 21, 1_000_000];

/// A line for each message that would fall back to English, and each that is never used.
pub fn gaps(language: Language) -> Vec<String> {
    gaps_in(language.locale(), language.files())
}

fn gaps_in(locale: &str, files: &[&str]) -> Vec<String> {
    let catalogue = Catalogue::new(locale, files);
    let mut gaps = Vec::new();
    for &(key, arguments) in DECLARED {
        let format = |count| catalogue.format(key, &sample(arguments, count));
        if let Some(why) = SAMPLE_COUNTS.into_iter().find_map(|count| format(count).err()) {
            gaps.push(format!("{key}: {why}"));
        }
    }
    for &file in files {
        let parsed = FluentResource::try_new(file.to_owned());
        for entry in parsed.unwrap_or_else(|(readable, _)| readable).entries() {
            match entry {
                Entry::Message(message) if !is_declared(message.id.name) => {
                    gaps.push(format!("{}: not among the English messages", message.id.name));
                }
                Entry::Junk { content } => {
                    gaps.push(format!(
                        "{}: not valid Fluent",
                        content.lines().next().unwrap_or("")
                    ));
                }
                _ => {}
            }
        }
    }
    gaps
}

fn is_declared(key: &str) -> bool {
    DECLARED.iter().any(|&(declared, _)| declared == key)
}

fn sample(arguments: &[&'static str], count: u32) -> FluentArgs<'static> {
    arguments.iter().map(|&name| (name, Number::from(count))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::catalogue::mark;

    #[test]
    fn each_kind_of_gap_is_listed() {
        let gaps = gaps_in("de", &["pig = Schwein\nwins = { $nom }\nswine = Sau\ndraw = {\n"]);
        for expected in [
            "quispe: missing",
            "wins: Resolver error: Unknown variable: $nom",
            "swine: not among the English messages",
            "draw = {: not valid Fluent",
        ] {
            assert!(gaps.iter().any(|gap| gap == expected), "{expected} in {gaps:#?}");
        }
        assert!(!gaps.iter().any(|gap| gap.starts_with("pig:")));
    }

    #[test]
    fn english_has_no_gap_and_no_translation_is_broken() {
        assert_eq!(gaps(Language::ENGLISH), [""; 0]);
        for language in Language::all() {
            let mut broken = gaps(language);
            broken.retain(|gap| !gap.ends_with(": missing"));
            assert_eq!(broken, [""; 0], "{}", language.locale());
        }
    }

    #[test]
    fn every_message_closes_the_markup_that_it_opens() {
        let english = Language::ENGLISH.catalogue();
        for language in Language::all() {
            for &(key, arguments) in DECLARED {
                for count in SAMPLE_COUNTS {
                    let text =
                        language.catalogue().format_or(english, key, &sample(arguments, count));
                    let is_paired = |mark| text.matches(mark).count().is_multiple_of(2);
                    // Japanese and Chinese put nothing between sentences.
                    assert!(!text.is_empty() || key == "sentence-separator", "{key}");
                    assert!(is_paired(mark::BOLD) && is_paired(mark::CODE), "{text:?}");
                    assert!(!text.contains(['\u{2068}', '\u{2069}', '{', '}']), "{text:?}");
                }
            }
        }
    }
}
