//! A view as the body of a Discord message.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Deserialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInteractionResponseMessage, UserId,
};
use serenity::http::{LightMethod, Route};

use crate::discord::rest::Call;
use crate::discord::rest::markdown::{CONTENT_LIMIT, DESCRIPTION_LIMIT, Markdown};
use crate::discord::snowflake;
use crate::model::{ChannelId, MessageId};
use crate::view::{Attachment, Button, Style, Tone, View};

const CHART: &str = "chart.png";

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

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Chosen => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.action.to_string())
        .label(&button.label)
        .style(style)
        .disabled(!button.enabled)
}

fn embed(view: &View, markdown: Markdown<'_>) -> CreateEmbed {
    let colour: u32 = match view.tone {
        Tone::Neutral => 0x80848E,
        Tone::Waiting => 0xF0B232,
        Tone::Playing => 0x5865F2,
        Tone::Finished => 0x23A559,
    };
    let mut embed = CreateEmbed::new()
        .title(&view.title)
        .colour(colour)
        .description(markdown.text(view, DESCRIPTION_LIMIT));
    if !view.footer.is_empty() {
        embed = embed.footer(CreateEmbedFooter::new(&view.footer));
    }
    if matches!(view.attachment, Some(Attachment::Picture { .. })) {
        embed = embed.attachment(CHART);
    }
    embed
}

/// Compresses a document that is over `limit`. `Err` if even that is too large.
fn file(attachment: &Attachment, limit: usize) -> Result<CreateAttachment, TooLarge> {
    let file = match attachment {
        Attachment::Picture { png, description, .. } => {
            CreateAttachment::bytes(png.as_slice(), CHART).description(description)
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
        if view.title.is_empty() {
            content += &markdown.text(view, CONTENT_LIMIT.saturating_sub(content.len()));
        } else {
            embeds.push(embed(view, markdown));
        }
        let notified = view.notify.iter().map(|user| snowflake::<UserId>(user.0));
        let rows =
            view.rows.iter().map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
        let body = CreateInteractionResponseMessage::new()
            .content(content.trim_end())
            .embeds(embeds)
            .components(rows.collect())
            .allowed_mentions(CreateAllowedMentions::new().users(notified));
        Self { body, file: None }
    }

    /// The view with its attachment, which may be up to `limit` bytes.
    pub fn with_attachment(view: &View, markdown: Markdown<'_>, limit: usize) -> Self {
        match view.attachment.as_ref().map(|attachment| file(attachment, limit)) {
            None => Self::new(view, markdown),
            Some(Ok(file)) => Self {
                body: Self::new(view, markdown).body.add_file(file.clone()),
                file: Some(file),
            },
            Some(Err(TooLarge)) => {
                let sorry =
                    "The file is larger than Discord allows here. Ask whoever runs the bot for it.";
                Self::new(&View::remark(sorry), markdown)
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

    pub fn call<'a>(&self, method: LightMethod, route: Route<'a>) -> Call<'a> {
        Call { file: self.file.clone(), ..Call::new(method, route).json(&self.body) }
    }

    pub fn edit(&self, channel: ChannelId, message: MessageId) -> Call<'static> {
        let route = Route::ChannelMessage {
            channel_id: snowflake(channel.0),
            message_id: snowflake(message.0),
        };
        self.call(LightMethod::Patch, route)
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
        Call::new(LightMethod::Post, Route::ChannelMessages { channel_id: snowflake(channel.0) })
            .json(&body)
    }
}
