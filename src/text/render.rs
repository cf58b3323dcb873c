//! Writes a line in one language. Each front end brings its own markup.

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::mark;
use super::words::{self, Phrase};
use super::{Language, Line, Link, Mention, Moment, Name};
use crate::rules::{DiceSet, Face};

/// How a front end writes what is not words. The defaults give plain text.
pub trait Markup: Sized {
    /// What stands before bold text, and after it.
    const BOLD: (&'static str, &'static str) = ("", "");
    /// What stands on both sides of code.
    const CODE: &'static str = "";

    fn language(&self) -> Language;

    fn name(&self, name: &Name) -> String {
        name.isolated()
    }

    fn dice(&self, faces: &[Face]) -> String {
        digits(faces)
    }

    fn set(&self, dice: &DiceSet) -> String {
        dice.to_string()
    }

    fn time(&self, moment: Moment) -> String {
        let time = jiff::Timestamp::from_millisecond(moment.0).unwrap_or_default();
        time.strftime("%F %R %Z").to_string()
    }

    fn link(&self, _: Link) -> String {
        String::new()
    }

    fn mention(&self, _: Mention) -> String {
        String::new()
    }

    fn command(&self, name: &str) -> String {
        format!("/{name}")
    }

    fn render(&self, line: &Line) -> String {
        replace_marks(self, &marked(self, line))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plain(pub Language);

impl Markup for Plain {
    fn language(&self) -> Language {
        self.0
    }
}

/// "1 4".
pub fn digits(faces: &[Face]) -> String {
    faces.iter().map(Face::to_string).collect::<Vec<_>>().join(" ")
}

/// The line as text, with a [`mark`] wherever markup belongs.
fn marked(markup: &impl Markup, line: &Line) -> String {
    match line {
        Line::Empty => String::new(),
        Line::Words(phrase, arguments) => message(markup, *phrase, arguments),
        Line::Symbols(symbols) => symbols.to_string(),
        Line::Number(number) => markup.language().catalogue().number(*number),
        Line::Name(name) if name.is_blank() => message(markup, words::NAMELESS, &[]),
        Line::Name(name) => markup.name(name),
        Line::Dice(faces) => markup.dice(faces),
        Line::Set(dice) => markup.set(dice),
        Line::Time(moment) => markup.time(*moment),
        Line::Link(link) => markup.link(*link),
        Line::Mention(mention) => markup.mention(*mention),
        Line::Command(name) => markup.command(name),
        Line::Code(code) => format!("{0}{code}{0}", mark::CODE),
        Line::Strong(inner) => format!("{0}{1}{0}", mark::BOLD, marked(markup, inner)),
        Line::Row(parts) => parts.iter().map(|part| marked(markup, part)).collect(),
    }
}

fn message(markup: &impl Markup, Phrase(key): Phrase, arguments: &[(&str, Line)]) -> String {
    let value = |line: &Line| match line {
        // Fluent needs the number itself to choose a plural. It cannot write a plus, so a message
        // takes a signed number as Text.
        Line::Number(number) if !number.signed => FluentValue::from(*number),
        _ => FluentValue::from(marked(markup, line)),
    };
    let arguments: FluentArgs = arguments.iter().map(|(name, line)| (*name, value(line))).collect();
    markup.language().catalogue().format_or(Language::ENGLISH.catalogue(), key, &arguments)
}

pub(super) fn replace_marks<M: Markup>(markup: &M, marked: &str) -> String {
    let mut text = String::with_capacity(marked.len());
    let mut is_bold = false;
    let mut characters = marked.chars();
    while let Some(character) = characters.next() {
        match character {
            mark::BOLD => {
                let (open, close) = M::BOLD;
                text += if is_bold { close } else { open };
                is_bold = !is_bold;
            }
            mark::CODE => text += M::CODE,
            mark::COMMAND => {
                let name: String =
                    characters.by_ref().take_while(|&c| c != mark::COMMAND).collect();
                text += &markup.command(&name);
            }
            _ => text.push(character),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Number;
    use crate::text::say;

    #[test]
    fn numbers_and_plurals_read_as_english_has_them() {
        let plain = |line: Line| Plain(Language::ENGLISH).render(&line);
        let numbers = [
            Number::from(1000_u32),
            Number::rounded(12_345.67, 1),
            Number::rounded(-0.04, 1).signed(),
            Number::from(-3_i64),
            Number::from(3_u8).signed(),
        ];
        assert_eq!(
            numbers.map(|number| plain(number.into())),
            ["1000", "12,345.7", "0.0", "−3", "+3"]
        );
        assert_eq!([1_u8, 21].map(|count| plain(say!(Minutes, count))), ["1 minute", "21 minutes"]);
    }

    #[test]
    fn other_languages_have_their_own_plurals_and_separators() {
        let minutes = |locale| {
            let plain = Plain(Language::of(Some(locale)));
            [0_u8, 1, 2, 5, 21].map(|count| plain.render(&say!(Minutes, count))).join(", ")
        };
        assert_eq!(minutes("ru"), "0 минут, 1 минута, 2 минуты, 5 минут, 21 минута");
        assert_eq!(minutes("pl"), "0 minut, 1 minuta, 2 minuty, 5 minut, 21 minut");
        assert_eq!(minutes("zh-TW"), "0 minutes, 1 minute, 2 minutes, 5 minutes, 21 minutes");
        let german = Plain(Language::of(Some("de")));
        assert_eq!(german.render(&Number::rounded(12_345.67, 1).into()), "12.345,7");
    }

    #[test]
    fn markup_is_stripped_from_a_message_and_never_from_a_name() {
        let name = Name::new("**A`n`n**\u{1}");
        let text = Plain(Language::ENGLISH).render(&say!(NamedRoll, name = &name));
        assert_eq!(text, "**A`n`n**, your roll.");
    }
}
