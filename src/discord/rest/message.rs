//! A view as the body of a Discord message.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use reqwest::Method;
use serde::Deserialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInteractionResponseMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, ReactionType, UserId,
};

use super::markdown::{CONTENT_LIMIT, DESCRIPTION_LIMIT, Markdown};
use super::{Call, Route};
use crate::model::{ChannelId, MessageId};
use crate::requests::Action;
use crate::text::{Button, Controls, Line, MenuItem, Style, words};
use crate::view::{Attachment, Tone, View};

const CHART: &str = "chart.png";
const TITLE_LIMIT: usize = 256;
const LABEL_LIMIT: usize = 80;
pub const MENU_LIMIT: usize = 100;

/// Answers, follow-ups, posts and edits all take this one shape.
#[derive(Clone, Debug)]
pub struct Message {
    pub body: CreateInteractionResponseMessage,
    pub file: Option<CreateAttachment>,
}

/// The part of a sent message that matters here.
#[derive(Debug, Deserialize)]
pub struct Sent {
    id: serenity::all::MessageId,
}

impl Sent {
    pub fn id(self) -> MessageId {
        MessageId(self.id.get())
    }
}

fn button(button: &Button<Action>, markdown: Markdown<'_>) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Chosen => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let made = CreateButton::new(button.action.to_string()).style(style).disabled(!button.enabled);
    let label = markdown.label(&button.label, LABEL_LIMIT);
    match button.die.map(|face| (face, markdown.emoji(face))) {
        None => made.label(label),
        Some((face, None)) => made.label(format!("{label} {face}").trim_start()),
        Some((face, Some(id))) => {
            let made = made.emoji(ReactionType::Custom {
                animated: false,
                id,
                name: Some(format!("die{face}")),
            });
            if label.is_empty() { made } else { made.label(label) }
        }
    }
}

/// An item's value is the id that a button would have, so a menu needs no meaning of its own.
fn controls(row: usize, controls: &Controls<Action>, markdown: Markdown<'_>) -> CreateActionRow {
    let option = |item: &MenuItem<Action>| {
        CreateSelectMenuOption::new(
            markdown.label(&item.label, MENU_LIMIT),
            item.action.to_string(),
        )
        .default_selection(item.is_current)
    };
    match controls {
        Controls::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|each| button(each, markdown)).collect())
        }
        Controls::Menu(placeholder, items) => {
            let kind = CreateSelectMenuKind::String { options: items.iter().map(option).collect() };
            let placeholder = markdown.label(&Line::from(*placeholder), MENU_LIMIT);
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(format!("menu:{row}"), kind).placeholder(placeholder),
            )
        }
    }
}

fn embed(view: &View, markdown: Markdown<'_>) -> CreateEmbed {
    let colour: u32 = match view.tone {
        Tone::Neutral => 0x80848E,
        Tone::Waiting => 0x23A559,
        Tone::Playing => 0x5865F2,
        Tone::Won => 0xF0B232,
        Tone::Lost => 0xDA373C,
    };
    let mut embed = CreateEmbed::new()
        .title(markdown.label(&view.title, TITLE_LIMIT))
        .colour(colour)
        .description(markdown.blocks(&view.blocks, DESCRIPTION_LIMIT));
    if view.footer != Line::Empty {
        embed = embed.footer(CreateEmbedFooter::new(markdown.label(&view.footer, TITLE_LIMIT)));
    }
    if matches!(view.attachment, Some(Attachment::Picture { .. })) {
        embed = embed.attachment(CHART);
    }
    embed
}

/// Compresses a document that is over `limit`. `Err` if even that is too large.
fn file(
    attachment: &Attachment,
    markdown: Markdown<'_>,
    limit: usize,
) -> Result<CreateAttachment, TooLarge> {
    let file = match attachment {
        Attachment::Picture { png, description, .. } => {
            CreateAttachment::bytes(png.as_slice(), CHART)
                .description(markdown.label(description, TITLE_LIMIT))
        }
        Attachment::Document { name, json } if json.len() <= limit => {
            CreateAttachment::bytes(json.as_bytes(), name)
        }
        Attachment::Document { name, json } => {
            let mut zipper = GzEncoder::new(Vec::new(), Compression::fast());
            let zipped = zipper.write_all(json.as_bytes()).and_then(|()| zipper.finish());
            CreateAttachment::bytes(zipped.map_err(|_| TooLarge)?, format!("{name}.gz"))
        }
    };
    if file.data.len() <= limit { Ok(file) } else { Err(TooLarge) }
}

struct TooLarge;

impl Message {
    /// Every part is set, since an edit keeps whatever it leaves out.
    pub fn new(view: &View, markdown: Markdown<'_>) -> Self {
        let mut content: String = view.notify.iter().map(|user| format!("<@{user}> ")).collect();
        let mut embeds = Vec::new();
        if view.title == Line::Empty {
            content += &markdown.blocks(&view.blocks, CONTENT_LIMIT.saturating_sub(content.len()));
        } else {
            embeds.push(embed(view, markdown));
        }
        // serenity's ids panic on zero, which a damaged database could hold.
        let notified = view.notify.iter().filter(|user| user.0 > 0).map(|user| UserId::new(user.0));
        let rows =
            view.controls.iter().enumerate().map(|(index, row)| controls(index, row, markdown));
        let body = CreateInteractionResponseMessage::new()
            .content(content.trim_end())
            .embeds(embeds)
            .components(rows.collect())
            .allowed_mentions(CreateAllowedMentions::new().users(notified));
        Self { body, file: None }
    }

    /// The view with its attachment, which may be up to `limit` bytes.
    pub fn with_attachment(view: &View, markdown: Markdown<'_>, limit: usize) -> Self {
        match view.attachment.as_ref().map(|attachment| file(attachment, markdown, limit)) {
            None => Self::new(view, markdown),
            Some(Ok(file)) => Self {
                body: Self::new(view, markdown).body.add_file(file.clone()),
                file: Some(file),
            },
            Some(Err(TooLarge)) => {
                Self::new(&View::remark(words::REFUSAL_FILE_TOO_LARGE), markdown)
            }
        }
    }

    /// Undoes a moderator's hiding of the embed, which otherwise outlasts every edit.
    #[must_use]
    pub fn unsuppressed(self) -> Self {
        Self { body: self.body.flags(serenity::all::InteractionResponseFlags::empty()), ..self }
    }

    #[must_use]
    pub fn private(self) -> Self {
        Self { body: self.body.ephemeral(true), ..self }
    }

    pub fn call<'a>(&self, method: Method, route: Route<'a>) -> Call<'a> {
        Call { file: self.file.clone(), ..Call::new(method, route).json(&self.body) }
    }

    pub fn edit(&self, channel: ChannelId, message: MessageId) -> Call<'static> {
        self.call(Method::PATCH, Route::Message(channel, message))
    }

    /// Posts with the same `nonce` make one message, so this may be repeated.
    pub fn post(&self, channel: ChannelId, nonce: u64) -> Call<'static> {
        #[derive(serde::Serialize)]
        struct Once<'a> {
            #[serde(flatten)]
            body: &'a CreateInteractionResponseMessage,
            nonce: String,
            enforce_nonce: bool,
        }

        let body = Once { body: &self.body, nonce: nonce.to_string(), enforce_nonce: true };
        Call::new(Method::POST, Route::Messages(channel)).json(&body)
    }
}
