//! What the running bot sends its messages with.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use serenity::all::{ApplicationId, CommandId, EmojiId};
use serenity::http::Route;
use tokio::time::Instant;
use tracing::warn;

use super::markdown::{Markdown, NameStyle};
use super::{Call, InteractionToken, Message, Rest, RestError, read};
use crate::discord::lock::lock;
use crate::model::{ChannelId, MessageId};
use crate::requests::Audience;
use crate::text::Language;

const BETWEEN_LATE_WARNINGS: Duration = Duration::from_secs(60);

/// The emoji of each die face.
pub type Faces = [EmojiId; 6];

#[derive(Default)]
struct LateAnswers {
    since_warning: u32,
    warned_at: Option<Instant>,
}

pub struct Api {
    pub rest: Rest,
    pub application: ApplicationId,
    /// By name, for mentioning them.
    commands: HashMap<String, CommandId>,
    /// Until these are uploaded, boards show digits alone.
    pub faces: OnceLock<Faces>,
    late: Mutex<LateAnswers>,
}

impl Api {
    pub fn new(
        rest: Rest,
        application: ApplicationId,
        commands: HashMap<String, CommandId>,
    ) -> Self {
        Self { rest, application, commands, faces: OnceLock::new(), late: Mutex::default() }
    }

    pub fn note_late_answer(&self) {
        let mut late = lock(&self.late);
        late.since_warning += 1;
        if late.warned_at.is_none_or(|then| then.elapsed() >= BETWEEN_LATE_WARNINGS) {
            warn!(
                "Answers are too late for Discord's three seconds ({} since this was last said), so players see them fail. Check this machine's load, disk and network.",
                late.since_warning
            );
            *late = LateAnswers { since_warning: 0, warned_at: Some(Instant::now()) };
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
        id_of(&self.rest.send(message.post(channel, rand::random())).await?)
    }

    pub async fn edit_original(
        &self,
        token: &InteractionToken,
        message: Message,
    ) -> Result<MessageId, RestError> {
        id_of(&self.rest.send(message.edit_by_token(self.original(token))).await?)
    }

    /// Sends one more message by a token. It is not repeated, since that could send two.
    pub async fn follow_up(
        &self,
        token: &InteractionToken,
        message: Message,
        audience: Audience,
    ) -> Result<MessageId, RestError> {
        let call = message.follow_up(self.application, token, audience);
        id_of(&self.rest.send_unrepeated(call).await?)
    }

    /// Sends or edits a message once, for a caller that does its own retrying.
    pub async fn attempt(&self, call: Call<'_>) -> Result<MessageId, RestError> {
        id_of(&self.rest.attempt(call).await?)
    }
}

fn id_of(sent: &[u8]) -> Result<MessageId, RestError> {
    let message: serenity::all::Message = read(sent)?;
    Ok(MessageId(message.id.get()))
}
