//! What the running bot sends its messages with.

use std::sync::OnceLock;

use serenity::all::{ApplicationId, EmojiId};
use serenity::http::Route;

use super::command_ids::CommandIds;
use super::markdown::{Markdown, NameStyle};
use super::warnings::Warnings;
use super::{Call, InteractionToken, Message, Rest, RestError, read};
use crate::model::{ChannelId, MessageId};
use crate::requests::Audience;
use crate::text::Language;

/// The emoji of each die face.
pub type Faces = [EmojiId; 6];

pub struct Api {
    pub rest: Rest,
    pub application: ApplicationId,
    pub commands: CommandIds,
    /// Until these are uploaded, boards show digits alone.
    pub faces: OnceLock<Faces>,
    pub warnings: Warnings,
}

impl Api {
    pub fn new(rest: Rest, application: ApplicationId) -> Self {
        Self {
            rest,
            application,
            commands: CommandIds::default(),
            faces: OnceLock::new(),
            warnings: Warnings::default(),
        }
    }

    pub fn markdown(&self, language: Language, names: NameStyle) -> Markdown<'_> {
        Markdown { language, faces: self.faces.get(), commands: Some(&self.commands), names }
    }

    /// The message that an interaction was answered with, or whose button it was.
    pub fn original<'a>(&self, token: &'a InteractionToken) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: &token.secret,
        }
    }

    pub async fn post(&self, channel: ChannelId, message: Message) -> Result<MessageId, RestError> {
        self.id_of(self.rest.send(message.post(channel, rand::random())).await)
    }

    pub async fn edit_original(
        &self,
        token: &InteractionToken,
        message: Message,
    ) -> Result<MessageId, RestError> {
        self.id_of(self.rest.send(message.edit_by_token(self.original(token))).await)
    }

    /// Sends one more message by a token. It is not repeated, since that could send two.
    pub async fn follow_up(
        &self,
        token: &InteractionToken,
        message: Message,
        audience: Audience,
    ) -> Result<MessageId, RestError> {
        let call = message.follow_up(self.application, token, audience);
        self.id_of(self.rest.send_unrepeated(call).await)
    }

    /// Sends or edits a message once, for a caller that does its own retrying.
    pub async fn attempt(&self, call: Call<'_>) -> Result<MessageId, RestError> {
        self.id_of(self.rest.attempt(call).await)
    }

    fn id_of(&self, sent: Result<Vec<u8>, RestError>) -> Result<MessageId, RestError> {
        let body = sent.inspect_err(|error| self.warnings.failed_message(error))?;
        let message: serenity::all::Message = read(&body)?;
        Ok(MessageId(message.id.get()))
    }
}
