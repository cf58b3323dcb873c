//! A view as Discord Markdown, within Discord's limits.

use std::collections::HashMap;
use std::fmt::Write;

use serenity::all::{CommandId, EmojiId};

use crate::rules::{DiceSet, Face};
use crate::text::{Block, Language, Line, Link, Markup, Moment, Name, digits};

/// Limits are counted in UTF-16 units, the stricter reading.
pub const CONTENT_LIMIT: usize = 2000;
pub const DESCRIPTION_LIMIT: usize = 4096;

#[derive(Clone, Copy, Debug, Default)]
pub struct Markdown<'a> {
    pub language: Language,
    /// The emoji for each face, once they are uploaded.
    pub faces: Option<&'a [EmojiId; 6]>,
    pub commands: Option<&'a HashMap<String, CommandId>>,
    /// Shows only the first letter of each name, for a server whose AutoMod blocks one.
    pub initials: bool,
}

/// For the parts of a message that take no Markdown: labels, menus and footers.
#[derive(Clone, Copy, Debug)]
struct Label<'a>(Markdown<'a>);

fn fits(text: &str, limit: usize) -> bool {
    text.len() <= limit || text.encode_utf16().count() <= limit
}

impl Markdown<'_> {
    /// To fit, it gives up the emojis, and then its last lines.
    pub fn blocks(self, blocks: &[Block], limit: usize) -> String {
        let mut text = self.whole(blocks);
        if !fits(&text, limit) {
            text = Self { faces: None, ..self }.whole(blocks);
        }
        if !fits(&text, limit) {
            while !fits(&text, limit - 2) {
                text.truncate(text.rfind('\n').unwrap_or(0));
            }
            text.push_str("\n…");
        }
        text
    }

    pub fn label(self, line: &Line, limit: usize) -> String {
        let mut label = Label(self).render(line);
        while !fits(&label, limit) {
            label.pop();
        }
        label
    }

    pub fn emoji(self, face: Face) -> Option<EmojiId> {
        Some(self.faces?[usize::from(face.pips() - 1)])
    }

    fn whole(self, blocks: &[Block]) -> String {
        let mut out = String::with_capacity(512);
        for block in blocks {
            out.push_str(match block {
                Block::Headline(_) => "# ",
                Block::Heading(_) => "## ",
                Block::Subheading(_) => "### ",
                Block::Text(_) => "",
                Block::Small(_) | Block::Tip(_) => "-# ",
            });
            self.write(block.line(), &mut out);
            out.push('\n');
        }
        out.truncate(out.trim_end().len());
        out
    }
}

impl Markup for Label<'_> {
    fn language(&self) -> Language {
        self.0.language
    }

    fn name(&self, name: &Name, out: &mut String) {
        match self.0.initials {
            true => out.extend(name.as_str().chars().take(1).chain(['…'])),
            false => out.push_str(&name.isolated()),
        }
    }
}

impl Markup for Markdown<'_> {
    fn language(&self) -> Language {
        self.language
    }

    fn text(&self, text: &str, out: &mut String) {
        out.push_str(text);
    }

    /// Discord publishes no list of what is special, so all ASCII punctuation is escaped.
    fn name(&self, name: &Name, out: &mut String) {
        let mut plain = String::new();
        Label(*self).name(name, &mut plain);
        for c in plain.chars() {
            if c.is_ascii_punctuation() {
                out.push('\\');
            }
            out.push(c);
        }
    }

    fn dice(&self, faces: &[Face], out: &mut String) {
        if self.faces.is_none() && !faces.is_empty() {
            _ = write!(out, "`{}`", digits(faces));
        }
        for (face, id) in faces.iter().filter_map(|&face| Some((face, self.emoji(face)?))) {
            _ = write!(out, "<:die{face}:{id}>");
        }
    }

    fn set(&self, dice: &DiceSet, out: &mut String) {
        self.dice(dice.faces(), out);
    }

    fn time(&self, moment: Moment, out: &mut String) {
        _ = write!(out, "<t:{}:R>", moment.seconds());
    }

    fn link(&self, Link(place, message): Link, out: &mut String) {
        let server = place.guild.map_or("@me".to_owned(), |guild| guild.to_string());
        _ = write!(out, "https://discord.com/channels/{server}/{}/{message}", place.channel);
    }

    fn command(&self, name: &str, out: &mut String) {
        _ = match self.commands.and_then(|ids| ids.get(name.split(' ').next()?)) {
            Some(id) => write!(out, "</{name}:{id}>"),
            None => write!(out, "`/{name}`"),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_body_is_cut_at_a_line() {
        let text = Markdown::default().blocks(&vec![Block::text("0123456789"); 300], CONTENT_LIMIT);
        assert!(text.chars().count() <= CONTENT_LIMIT && text.ends_with("0123456789\n…"));
    }
}
