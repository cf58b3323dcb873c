//! Sending the bot's own messages.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use reqwest::Method;
use serenity::all::{ApplicationId, CommandId, EmojiId};
use tokio::time::Instant;
use tracing::warn;

use super::markdown::Markdown;
use super::message::Sent;
use super::{Call, InteractionToken, Rest, RestError, Route, read};
use crate::discord::lock;
use crate::model::MessageId;
use crate::text::Language;

const BETWEEN_LATE_WARNINGS: Duration = Duration::from_secs(60);

/// The emoji of each die face.
pub type Faces = [EmojiId; 6];

pub struct Api {
    pub rest: Rest,
    pub application: ApplicationId,
    /// By name, for mentioning them.
    commands: HashMap<String, CommandId>,
    /// Until these are uploaded, boards show digits alone.
    pub faces: OnceLock<Faces>,
    /// How many answers were late since the last warning, and when that was.
    late: Mutex<(u32, Option<Instant>)>,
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
        let (count, warned) = &mut *lock(&self.late);
        *count += 1;
        if warned.is_none_or(|warned| warned.elapsed() >= BETWEEN_LATE_WARNINGS) {
            warn!(
                "Answers are too late for Discord's three seconds ({count} since this was last said), so players see them fail. Check this machine's load, disk and network."
            );
            (*count, *warned) = (0, Some(Instant::now()));
        }
    }

    pub fn markdown(&self, language: Language, initials: bool) -> Markdown<'_> {
        Markdown { language, faces: self.faces.get(), commands: Some(&self.commands), initials }
    }

    pub fn original<'a>(&self, token: &'a InteractionToken) -> Route<'a> {
        Route::Original(self.application, &token.secret)
    }

    /// Sends one more message by a token. It is not repeated, since that could send two.
    pub async fn follow_up(
        &self,
        token: &InteractionToken,
        message: &super::Message,
    ) -> Result<MessageId, RestError> {
        let route = Route::FollowUps(self.application, &token.secret);
        let sent = self.rest.send_unrepeated(message.call(Method::POST, route)).await?;
        read(&sent).map(Sent::id)
    }

    /// Sends a call that gives a message back and is safe to repeat.
    pub async fn send(&self, call: Call<'_>) -> Result<MessageId, RestError> {
        read(&self.rest.send(call).await?).map(Sent::id)
    }

    /// As [`Api::send`], for a caller that does its own retrying.
    pub async fn attempt(&self, call: Call<'_>) -> Result<MessageId, RestError> {
        read(&self.rest.attempt(call).await?).map(Sent::id)
    }
}
