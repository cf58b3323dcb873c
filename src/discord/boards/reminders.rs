//! Telling a player that a clock waits for them. Edits notify nobody, so this is a new message.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serenity::http::Route;
use tracing::debug;

use crate::discord::lock::lock;
use crate::discord::rest::{Api, Call, InteractionToken, Message, NameStyle, RestError, code};
use crate::host::{Reminder, ReminderKind};
use crate::model::{MessageId, Ping, Place};
use crate::requests::Audience;
use crate::text::say;
use crate::view::View;

pub struct Reminders {
    api: Arc<Api>,
    /// Those that went out by a token, and must go the same way.
    by_token: Mutex<HashMap<MessageId, InteractionToken>>,
}

impl Reminders {
    pub fn new(api: Arc<Api>) -> Self {
        Self { api, by_token: Mutex::default() }
    }

    /// Posts in the channel, or else by the board's `token`. A group gets none once its token has
    /// run out of time or of follow-ups, which is no fault: its board has shown whose turn it is.
    pub async fn send(
        &self,
        reminder: Reminder,
        token: Option<InteractionToken>,
    ) -> Result<Option<MessageId>, RestError> {
        let when = reminder.deadline;
        let link = reminder.place.link_to(reminder.board);
        let line = match reminder.kind {
            ReminderKind::Lobby => say!(LobbyWarning, when, link),
            ReminderKind::HalfTime => say!(Reminder, when, link),
            ReminderKind::Slow(Ping::Turn, spec) => say!(SlowTurn, game = spec.title, when, link),
            ReminderKind::Slow(Ping::LastCall, spec) => {
                say!(SlowLastCall, game = spec.title, when, link)
            }
        };
        let view = View { notify: vec![reminder.user], ..View::remark(line) };
        let message = Message::new(&view, self.api.markdown(reminder.language, NameStyle::Full));

        if reminder.place.is_group() {
            let Some(token) = token else { return Ok(None) };
            return Ok(self.send_by_token(message, token).await.ok());
        }
        let posted = self.api.post(reminder.place.channel, message.clone()).await;
        if let Err(RestError::Refused { code: code::NO_ACCESS | code::NO_PERMISSION, .. }) = posted
            && let Some(token) = token
        {
            return self.send_by_token(message, token).await.map(Some);
        }
        posted.map(Some)
    }

    async fn send_by_token(
        &self,
        message: Message,
        token: InteractionToken,
    ) -> Result<MessageId, RestError> {
        let sent = self.api.follow_up(&token, message, Audience::Channel).await?;
        let mut by_token = lock(&self.by_token);
        by_token.retain(|_, token| token.is_alive());
        by_token.insert(sent, token);
        Ok(sent)
    }

    pub async fn remove(&self, place: Place, message: MessageId) {
        let token = lock(&self.by_token).remove(&message);
        let message_id = message.into();
        let route = match &token {
            Some(token) => Route::WebhookFollowupMessage {
                application_id: self.api.application,
                token: &token.secret,
                message_id,
            },
            None if place.is_group() => return,
            None => Route::ChannelMessage { channel_id: place.channel.into(), message_id },
        };
        if let Err(error) = self.api.rest.send(Call::delete(route)).await {
            debug!("A reminder could not be removed: {error}");
        }
    }
}
