//! A view as a Discord message, and each of the ways to send one.

use serenity::all::{
    ApplicationId, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateEmbed,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    EditAttachments, EditMessage, EditWebhookMessage, InteractionResponseFlags, MessageFlags,
    Nonce,
};
use serenity::http::Route;

use super::markdown::{CONTENT_LIMIT, Markdown};
use super::{Call, InteractionToken, parts};
use crate::model::{ChannelId, MessageId, RoleId};
use crate::requests::Audience;
use crate::text::{Line, Markup, Mention, words};
use crate::view::View;

/// Every part is always sent, since an edit keeps whatever it leaves out. So are the flags, which
/// undoes a moderator's hiding of the embed.
#[derive(Clone, Debug)]
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    mentions: CreateAllowedMentions,
    file: Option<CreateAttachment>,
}

impl Message {
    /// The view without its attachment. A view with a title is an embed, and any other plain text.
    pub fn new(view: &View, markdown: Markdown<'_>) -> Self {
        let mut content: String = view.notify.iter().map(|user| format!("<@{user}> ")).collect();
        let mut embeds = Vec::new();
        if view.title == Line::Empty {
            content += &markdown.blocks(&view.blocks, CONTENT_LIMIT.saturating_sub(content.len()));
        } else {
            content += &markdown.render(&view.lead);
            embeds.push(parts::embed(view, markdown));
        }
        Self {
            content: content.trim_end().to_owned(),
            embeds,
            rows: parts::rows(view, markdown),
            mentions: CreateAllowedMentions::new().users(view.notify.iter().copied()),
            file: None,
        }
    }

    /// The view with its attachment, or a refusal if that is over `limit` bytes.
    pub async fn with_attachment(view: &View, markdown: Markdown<'_>, limit: usize) -> Self {
        let Some(attachment) = &view.attachment else { return Self::new(view, markdown) };
        match parts::file(attachment, markdown, limit).await {
            Some(file) => Self { file: Some(file), ..Self::new(view, markdown) },
            None => Self::new(&View::remark(words::REFUSAL_FILE_TOO_LARGE), markdown),
        }
    }

    /// Lets this one mention in the text notify people.
    #[must_use]
    pub fn pinging(mut self, mention: Option<Mention>) -> Self {
        self.mentions = match mention {
            Some(Mention::Role(id)) => self.mentions.roles([RoleId(id)]),
            Some(Mention::Everyone) => self.mentions.everyone(true),
            Some(Mention::Channel(_)) | None => self.mentions,
        };
        self
    }

    /// The body of a first answer. That has no file, since an upload can outlast its three seconds.
    pub fn first_answer(self) -> CreateInteractionResponseMessage {
        CreateInteractionResponseMessage::new()
            .content(self.content)
            .embeds(self.embeds)
            .components(self.rows)
            .allowed_mentions(self.mentions)
            .flags(InteractionResponseFlags::empty())
    }

    pub fn follow_up(
        self,
        application_id: ApplicationId,
        token: &InteractionToken,
        audience: Audience,
    ) -> Call<'_> {
        let body = CreateInteractionResponseFollowup::new()
            .files(self.file_entry())
            .content(self.content)
            .embeds(self.embeds)
            .components(self.rows)
            .allowed_mentions(self.mentions)
            .ephemeral(audience == Audience::Caller);
        let route = Route::WebhookFollowupMessages { application_id, token: &token.secret };
        Call::post(route, &body).with_file(self.file)
    }

    pub fn edit_by_token(self, route: Route<'_>) -> Call<'_> {
        let body = EditWebhookMessage::new()
            .attachments(self.attachments())
            .content(self.content)
            .embeds(self.embeds)
            .components(self.rows)
            .allowed_mentions(self.mentions)
            .flags(MessageFlags::empty());
        Call::patch(route, &body).with_file(self.file)
    }

    pub fn edit(self, channel: ChannelId, message: MessageId) -> Call<'static> {
        let body = EditMessage::new()
            .attachments(self.attachments())
            .content(self.content)
            .embeds(self.embeds)
            .components(self.rows)
            .allowed_mentions(self.mentions)
            .flags(MessageFlags::empty());
        let route =
            Route::ChannelMessage { channel_id: channel.into(), message_id: message.into() };
        Call::patch(route, &body).with_file(self.file)
    }

    /// Leaves the text above the embed as it was posted.
    pub fn edit_embed(self, channel: ChannelId, message: MessageId) -> Call<'static> {
        let body = EditMessage::new()
            .embeds(self.embeds)
            .components(self.rows)
            .allowed_mentions(self.mentions)
            .flags(MessageFlags::empty());
        Call::patch(
            Route::ChannelMessage { channel_id: channel.into(), message_id: message.into() },
            &body,
        )
    }

    /// Posts with the same `nonce` make one message, so this may be repeated.
    pub fn post(self, channel: ChannelId, nonce: u64) -> Call<'static> {
        let body = CreateMessage::new()
            .files(self.file_entry())
            .content(self.content)
            .embeds(self.embeds)
            .components(self.rows)
            .allowed_mentions(self.mentions)
            .nonce(Nonce::String(nonce.to_string()))
            .enforce_nonce(true);
        Call::post(Route::ChannelMessages { channel_id: channel.into() }, &body)
            .with_file(self.file)
    }

    /// What an edited message is left with: this one's file, and no earlier one.
    fn attachments(&self) -> EditAttachments {
        match self.file_entry() {
            Some(file) => EditAttachments::new().add(file),
            None => EditAttachments::new(),
        }
    }

    /// The file without its bytes, which is all that a message's JSON says of it.
    fn file_entry(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        let mut entry = CreateAttachment::bytes([], &file.filename);
        entry.description.clone_from(&file.description);
        Some(entry)
    }
}
