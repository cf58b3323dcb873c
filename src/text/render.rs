//! Writes a line in one language. Each front end brings its own markup.

use std::fmt::Write;

use super::words::{self, Key, Part, Span};
use super::{Language, Line, Link, Moment, Name, Number};
use crate::rules::{DiceSet, Face};

/// Smaller numbers read better whole: a Quispe is 1000.
const LEAST_DIGITS_GROUPED: usize = 5;
/// In bytes. Most labels and titles fit, and so are written without growing.
const USUAL_LINE: usize = 56;

/// The defaults give plain text. Writing to a string cannot fail, so its results are ignored.
pub trait Markup {
    fn language(&self) -> Language;

    /// A message's own text, which marks emphasis with `**` and code with backticks.
    fn text(&self, text: &str, out: &mut String) {
        out.extend(text.split("**").flat_map(|part| part.split('`')));
    }

    fn name(&self, name: &Name, out: &mut String) {
        out.push_str(&name.isolated());
    }

    fn dice(&self, faces: &[Face], out: &mut String) {
        out.push_str(&digits(faces));
    }

    fn set(&self, dice: &DiceSet, out: &mut String) {
        _ = write!(out, "{dice}");
    }

    fn time(&self, moment: Moment, out: &mut String) {
        if let Ok(time) = jiff::Timestamp::from_millisecond(moment.0) {
            _ = write!(out, "{}", time.strftime("%F %R %Z"));
        }
    }

    fn link(&self, _: Link, _: &mut String) {}

    fn command(&self, name: &str, out: &mut String) {
        _ = write!(out, "/{name}");
    }

    fn render(&self, line: &Line) -> String {
        let mut out = String::with_capacity(USUAL_LINE);
        self.write(line, &mut out);
        out
    }

    fn write(&self, line: &Line, out: &mut String) {
        match line {
            Line::Empty => {}
            Line::Words(phrase, arguments) => {
                let parts = self.language().catalogue().messages[usize::from(phrase.0)];
                write_parts(self, parts, arguments, out)
            }
            Line::Symbols(symbols) => out.push_str(symbols),
            Line::Number(number) => write_number(self, *number, out),
            Line::Name(name) if name.is_blank() => self.write(&words::NAMELESS.into(), out),
            Line::Name(name) => self.name(name, out),
            Line::Dice(faces) => self.dice(faces, out),
            Line::Set(dice) => self.set(dice, out),
            Line::Time(moment) => self.time(*moment, out),
            Line::Link(link) => self.link(*link, out),
            Line::Command(name) => self.command(name, out),
            Line::Code(code) => {
                self.text("`", out);
                out.push_str(code);
                self.text("`", out);
            }
            Line::Strong(inner) => {
                self.text("**", out);
                self.write(inner, out);
                self.text("**", out);
            }
            Line::Row(parts) => parts.iter().for_each(|part| self.write(part, out)),
        }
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

fn write_parts(markup: &(impl Markup + ?Sized), parts: Span, arguments: &[Line], out: &mut String) {
    let catalogue = markup.language().catalogue();
    for part in catalogue.parts(parts) {
        match *part {
            Part::Text(text) => markup.text(catalogue.text(text), out),
            Part::Argument(index) => markup.write(&arguments[usize::from(index)], out),
            Part::Command(name) => markup.command(catalogue.text(name), out),
            Part::Select(index, variants) => {
                let Line::Number(number) = arguments[usize::from(index)] else { continue };
                let fits = |key: &Key| match key {
                    Key::Exactly(value) => number.value == *value as f64,
                    Key::Plural(category) => {
                        markup.language().plural(&magnitude(number)).as_ref() == Some(category)
                    }
                    Key::Default => true,
                };
                if let Some((_, parts)) =
                    catalogue.variants(variants).iter().find(|(key, _)| fits(key))
                {
                    write_parts(markup, *parts, arguments, out);
                }
            }
        }
    }
}

fn magnitude(number: Number) -> String {
    match number.decimals {
        0 => (number.value.abs().round() as u64).to_string(),
        decimals => format!("{:.decimals$}", number.value.abs()),
    }
}

fn write_number(markup: &(impl Markup + ?Sized), number: Number, out: &mut String) {
    let digits = magnitude(number);
    if digits.contains(|digit| !matches!(digit, '0' | '.')) && (number.signed || number.value < 0.0)
    {
        out.push(if number.value < 0.0 { '−' } else { '+' });
    }
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    for (index, digit) in whole.char_indices() {
        if index > 0
            && whole.len() >= LEAST_DIGITS_GROUPED
            && (whole.len() - index).is_multiple_of(3)
        {
            markup.write(&words::THOUSANDS_SEPARATOR.into(), out);
        }
        out.push(digit);
    }
    if !fraction.is_empty() {
        markup.write(&words::DECIMAL_SEPARATOR.into(), out);
        out.push_str(fraction);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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

    /// Keeps a message's own marks.
    struct Marked(Language);

    impl Markup for Marked {
        fn language(&self) -> Language {
            self.0
        }

        fn text(&self, text: &str, out: &mut String) {
            out.push_str(text);
        }
    }

    #[test]
    fn every_message_in_every_language_is_whole_for_any_count() {
        for language in Language::all() {
            for phrase in (0..words::EN.messages.len() as u16).map(words::Phrase) {
                for count in [0_u8, 1, 2, 5, 21] {
                    let line = Line::Words(phrase, vec![Line::number(count); 8]);
                    let text = Marked(language).render(&line);
                    let is_paired = |mark| text.matches(mark).count().is_multiple_of(2);
                    assert!(!text.is_empty() && is_paired("**") && is_paired("`"), "{text:?}");
                    assert!(!text.contains(['\u{2068}', '\u{2069}', '{', '}']), "{text:?}");
                }
            }
        }
    }
}
