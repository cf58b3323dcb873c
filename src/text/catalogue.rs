//! One language's messages, formatted by Fluent.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use super::number::{self, Number};

/// A formatted message has these control characters round its own bold, code and commands, for a
/// front end to replace. No name can hold a control character, so no name is taken for markup.
pub mod mark {
    pub const BOLD: char = '\u{1}';
    pub const CODE: char = '\u{2}';
    pub const COMMAND: char = '\u{3}';
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadMessage {
    #[error("missing")]
    Missing,
    #[error("{0}")]
    Broken(fluent_bundle::FluentError),
}

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    formatters: IntlLangMemoizer,
}

impl Catalogue {
    /// What does not parse is left out, and so counts as missing.
    pub fn new(locale: &str, files: &[&str]) -> Self {
        let language: LanguageIdentifier = locale.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // Names bring their own isolation marks, and only where they need them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(number::format_value));
        bundle.set_transform(Some(mark_markup));
        // Adding a function fails only if its name is taken.
        let _ = bundle.add_builtins();
        let _ = bundle.add_function("COMMAND", mark_command);
        for &file in files {
            let parsed = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        Self { bundle, formatters: IntlLangMemoizer::new(language) }
    }

    pub fn format(&self, key: &str, arguments: &FluentArgs) -> Result<String, BadMessage> {
        let message = self.bundle.get_message(key).and_then(|message| message.value());
        let pattern = message.ok_or(BadMessage::Missing)?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        match errors.pop() {
            Some(error) => Err(BadMessage::Broken(error)),
            None => Ok(text.into_owned()),
        }
    }

    /// The message from this catalogue, or from `fallback` if it is missing or broken here.
    pub fn format_or(&self, fallback: &Self, key: &str, arguments: &FluentArgs) -> String {
        let text = self.format(key, arguments).or_else(|_| fallback.format(key, arguments));
        text.unwrap_or_else(|_| key.to_owned())
    }

    pub fn number(&self, number: Number) -> String {
        number.format(&self.formatters)
    }
}

/// Fluent applies this to a message's own text, and never to its arguments.
fn mark_markup(text: &str) -> Cow<'_, str> {
    if !text.contains(['*', '`']) {
        return text.into();
    }
    text.replace("**", &mark::BOLD.to_string()).replace('`', &mark::CODE.to_string()).into()
}

/// `COMMAND("daily")` in a message.
fn mark_command<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(name)] => format!("{0}{name}{0}", mark::COMMAND).into(),
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str = "dice = { $count ->\n [one] one die\n *[other] { $count } dice\n}";

    fn russian(file: &str, count: u32) -> String {
        let arguments = FluentArgs::from_iter([("count", Number::from(count))]);
        let english = Catalogue::new("en-US", &[ENGLISH]);
        Catalogue::new("ru", &[file]).format_or(&english, "dice", &arguments)
    }

    /// In Russian, 21 takes the same plural as 1.
    #[test]
    fn a_missing_or_broken_translation_falls_back_to_english_with_english_plurals() {
        for file in ["", "dice = { $count", "dice = { $number } кубик"] {
            assert_eq!(russian(file, 21), "21 dice", "{file}");
        }
        assert_eq!(russian(ENGLISH, 21), "one die");
    }

    #[test]
    fn a_translator_has_terms_references_and_functions() {
        let file = "-die = кубик\nsome = { -die }и\n\
                    dice = { some }: { NUMBER($count, minimumFractionDigits: 1) }";
        assert_eq!(russian(file, 3), "кубики: 3,0");
    }
}
