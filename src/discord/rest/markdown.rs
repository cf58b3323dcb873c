//! A view as Discord Markdown, within Discord's limits.

use std::fmt::Write;

use crate::model::Name;
use crate::rules::Face;
use crate::view::{Line, Span, View, digits};

/// Limits are counted in UTF-16 units, the stricter reading.
pub const CONTENT_LIMIT: usize = 2000;
pub const DESCRIPTION_LIMIT: usize = 4096;

#[derive(Clone, Copy, Debug, Default)]
pub struct Markdown<'a> {
    /// The emoji for each face, once they are uploaded.
    pub faces: Option<&'a [String; 6]>,
    /// Shows only the first letter of each name, for a server whose AutoMod blocks one.
    pub initials: bool,
}

fn fits(text: &str, limit: usize) -> bool {
    text.len() <= limit || text.encode_utf16().count() <= limit
}

/// Discord publishes no list of what is special, so all ASCII punctuation is escaped.
fn escape(text: &str, out: &mut String) {
    for c in text.chars() {
        if c.is_ascii_punctuation() {
            out.push('\\');
        }
        out.push(c);
    }
}

impl Markdown<'_> {
    /// The view's text. To fit, it gives up the emojis, then the oldest story, then its end.
    pub fn text(self, view: &View, limit: usize) -> String {
        let text = self.sections(view, 0);
        if fits(&text, limit) {
            return text;
        }
        let plain = Self { faces: None, ..self };
        let mut shorter = (0..=view.story.len()).map(|skipped| plain.sections(view, skipped));
        shorter.find(|text| fits(text, limit)).unwrap_or_else(|| {
            let mut text = plain.sections(view, view.story.len());
            while !fits(&text, limit - 2) {
                text.truncate(text.rfind('\n').unwrap_or(0));
            }
            text + "\n…"
        })
    }

    fn sections(self, view: &View, skipped: usize) -> String {
        let mut out = String::with_capacity(512);
        self.section(&view.body, &mut out);
        if !view.figure.is_empty() {
            _ = write!(out, "```\n{}\n```", view.figure.join("\n"));
        }
        let cut = (skipped > 0).then(|| Line::from("…"));
        self.section(
            cut.iter().chain(view.story.iter().skip(skipped).filter(|line| !line.recap)),
            &mut out,
        );
        self.section(&view.status, &mut out);
        out.truncate(out.trim_end().len());
        out
    }

    fn section<'l>(self, lines: impl IntoIterator<Item = &'l Line>, out: &mut String) {
        let mut lines = lines.into_iter().peekable();
        if lines.peek().is_some() && !out.is_empty() {
            out.push('\n');
        }
        for line in lines {
            line.spans.iter().for_each(|span| self.span(span, out));
            out.push('\n');
        }
    }

    fn span(self, span: &Span, out: &mut String) {
        // Writing to a string cannot fail.
        match span {
            Span::Text(text) => out.push_str(text),
            Span::Strong(text) => _ = write!(out, "**{text}**"),
            Span::Name(name) => self.name(name, out),
            Span::Dice(faces) => {
                _ = write!(out, "**{}**", digits(faces));
                self.pictures(faces, out);
            }
            Span::Set(dice) => {
                _ = write!(out, "**{dice}**");
                self.pictures(dice.faces(), out);
            }
            Span::Time(moment) => _ = write!(out, "<t:{}:R>", moment.seconds()),
            Span::Link(place, message) => {
                let server = place.guild.map_or("@me".to_owned(), |guild| guild.to_string());
                _ = write!(
                    out,
                    "https://discord.com/channels/{server}/{}/{message}",
                    place.channel
                );
            }
        }
    }

    fn name(self, name: &Name, out: &mut String) {
        match self.initials {
            true => escape(&name.as_str().chars().take(1).chain(['…']).collect::<String>(), out),
            false => escape(&name.isolated(), out),
        }
    }

    fn pictures(self, faces: &[Face], out: &mut String) {
        if let Some(emojis) = self.faces {
            out.push(' ');
            out.extend(faces.iter().map(|face| emojis[usize::from(face.pips() - 1)].as_str()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::say;

    #[test]
    fn a_long_story_loses_its_oldest_lines_first() {
        let name = Name::new(&"𝕏".repeat(32));
        let view = View {
            story: (0..200).map(|n| say![&name, format!(" line {n}")]).collect(),
            status: vec![say!["your turn"]],
            ..View::remark("scores")
        };
        let text = Markdown::default().text(&view, DESCRIPTION_LIMIT);
        assert!(text.encode_utf16().count() <= DESCRIPTION_LIMIT);
        assert!(text.starts_with("scores\n\n…\n") && text.ends_with("line 199\n\nyour turn"));
    }

    #[test]
    fn a_long_body_is_cut_at_a_line() {
        let view = View::page("", vec![say!["0123456789"]; 300]);
        let text = Markdown::default().text(&view, CONTENT_LIMIT);
        assert!(text.chars().count() <= CONTENT_LIMIT && text.ends_with("0123456789\n…"));
    }
}
