//! A view as Discord Markdown, within Discord's limits.

use serenity::all::EmojiId;

use super::RestError;
use super::command_ids::CommandIds;
use crate::rules::{DiceSet, Face};
use crate::text::{Block, Language, Line, Link, Markup, Mention, Moment, Name, digits};

/// Limits are counted in UTF-16 units, the stricter reading.
pub const CONTENT_LIMIT: usize = 2000;
pub const DESCRIPTION_LIMIT: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NameStyle {
    #[default]
    Full,
    /// Only the first letter of each name, for a server whose AutoMod blocks one.
    Initials,
}

impl NameStyle {
    /// Sends a message with full names, and again with initials if AutoMod blocks it.
    pub async fn full_or_initials<T, Sent: Future<Output = Result<T, RestError>>>(
        send: impl Fn(Self) -> Sent,
    ) -> Result<T, RestError> {
        let sent = send(Self::Full).await;
        if Self::Full.should_shorten(&sent) { send(Self::Initials).await } else { sent }
    }

    /// Whether a message that was `sent` in this style is worth sending again with initials.
    pub(super) fn should_shorten<T>(self, sent: &Result<T, RestError>) -> bool {
        self == Self::Full && sent.as_ref().is_err_and(RestError::is_automod)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Markdown<'a> {
    pub language: Language,
    /// The emoji for each face, once they are uploaded.
    pub faces: Option<&'a [EmojiId; 6]>,
    pub commands: Option<&'a CommandIds>,
    pub names: NameStyle,
}

/// For the parts of a message that take no Markdown: labels, menus and footers.
#[derive(Clone, Copy, Debug)]
struct Label<'a>(Markdown<'a>);

fn fits(text: &str, limit: usize) -> bool {
    text.len() <= limit || text.encode_utf16().count() <= limit
}

/// Discord makes a list of a line that begins `3. `, which is how Turkish writes "third".
fn without_list_marker(mut text: String) -> String {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 && text[digits..].starts_with(". ") {
        text.insert(digits, '\\');
    }
    text
}

/// Discord drops a `#` that ends a heading, even an escaped one, so a zero-width space follows it.
fn heading(marks: &str, text: &str) -> String {
    let guard = if text.trim_end().ends_with('#') { "\u{200B}" } else { "" };
    format!("{marks} {text}{guard}\n")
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
        let line = |block: &Block| {
            let text = without_list_marker(self.render(block.line()));
            match block {
                Block::Headline(_) => heading("#", &text),
                Block::Heading(_) => heading("##", &text),
                Block::Subheading(_) => heading("###", &text),
                Block::Text(_) | Block::OnDiscord(_) => format!("{text}\n"),
                Block::Small(_) | Block::Tip(_) => format!("-# {text}\n"),
            }
        };
        blocks.iter().map(line).collect::<String>().trim_end().to_owned()
    }
}

impl Markup for Label<'_> {
    fn language(&self) -> Language {
        self.0.language
    }

    fn name(&self, name: &Name) -> String {
        match self.0.names {
            NameStyle::Full => name.isolated(),
            NameStyle::Initials => name.as_str().chars().take(1).chain(['…']).collect(),
        }
    }
}

impl Markup for Markdown<'_> {
    const BOLD: (&'static str, &'static str) = ("**", "**");
    const CODE: &'static str = "`";

    fn language(&self) -> Language {
        self.language
    }

    /// Discord publishes no list of what is special, so all ASCII punctuation is escaped.
    fn name(&self, name: &Name) -> String {
        let mut escaped = String::new();
        for character in Label(*self).name(name).chars() {
            if character.is_ascii_punctuation() {
                escaped.push('\\');
            }
            escaped.push(character);
        }
        escaped
    }

    fn dice(&self, faces: &[Face]) -> String {
        let emoji = |&face: &Face| Some(format!("<:die{face}:{}>", self.emoji(face)?));
        let emojis: Option<String> = faces.iter().map(emoji).collect();
        emojis.unwrap_or_else(|| format!("`{}`", digits(faces)))
    }

    fn set(&self, dice: &DiceSet) -> String {
        self.dice(dice.faces())
    }

    fn time(&self, moment: Moment) -> String {
        format!("<t:{}:R>", moment.seconds())
    }

    fn link(&self, Link { server, channel, message }: Link) -> String {
        let server = server.map_or("@me".to_owned(), |id| id.to_string());
        format!("https://discord.com/channels/{server}/{channel}/{message}")
    }

    fn mention(&self, mention: Mention) -> String {
        match mention {
            Mention::Channel(id) => format!("<#{id}>"),
            Mention::Role(id) => format!("<@&{id}>"),
            Mention::Everyone => "@everyone".to_owned(),
        }
    }

    fn command(&self, name: &str) -> String {
        match self.commands.and_then(|ids| ids.get(name.split(' ').next()?)) {
            Some(id) => format!("</{name}:{id}>"),
            None => format!("`/{name}`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ordinal_is_no_list_and_a_heading_keeps_its_last_sign() {
        let blocks = [
            Block::text("3. tur"),
            Block::small("12. tur"),
            Block::text("3.5 of 4. "),
            Block::Subheading(Line::from(&Name::new("C#"))),
        ];
        assert_eq!(
            Markdown::default().blocks(&blocks, CONTENT_LIMIT),
            "3\\. tur\n-# 12\\. tur\n3.5 of 4. \n### C\\#\u{200B}"
        );
    }

    #[test]
    fn a_long_body_is_cut_at_a_line() {
        let text = Markdown::default().blocks(&vec![Block::text("0123456789"); 300], CONTENT_LIMIT);
        assert!(text.chars().count() <= CONTENT_LIMIT && text.ends_with("0123456789\n…"));
    }
}
