//! Telling a player that a clock waits for them. Edits notify nobody, so this is a new message.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serenity::http::Route;
use tracing::debug;

use crate::discord::lock::lock;
use crate::discord::rest::{Api, Call, InteractionToken, Message, NameStyle, RestError, code};
use crate::host::{Reminder, ReminderKind};
use crate::model::{ChannelId, MessageId, Ping};
use crate::requests::Audience;
use crate::text::say;
use crate::view::View;

pub struct Reminders {
    api: Arc<Api>,
    /// Those that went out by a token, because the channel was shut, and must go the same way.
    by_token: Mutex<HashMap<MessageId, InteractionToken>>,
}

impl Reminders {
    pub fn new(api: Arc<Api>) -> Self {
        Self { api, by_token: Mutex::default() }
    }

    /// Posts in the channel, or else by the board's `token`.
    pub async fn send(
        &self,
        reminder: Reminder,
        token: Option<InteractionToken>,
    ) -> Result<MessageId, RestError> {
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

        let posted = self.api.post(reminder.place.channel, message.clone()).await;
        if let Err(RestError::Refused { code: code::NO_ACCESS | code::NO_PERMISSION, .. }) = posted
            && let Some(token) = token
        {
            let sent = self.api.follow_up(&token, message, Audience::Channel).await?;
            let mut by_token = lock(&self.by_token);
            by_token.retain(|_, token| token.is_alive());
            by_token.insert(sent, token);
            return Ok(sent);
        }
        posted
    }

    pub async fn remove(&self, channel: ChannelId, message: MessageId) {
        let token = lock(&self.by_token).remove(&message);
        let message_id = message.into();
        let route = match &token {
            Some(token) => Route::WebhookFollowupMessage {
                application_id: self.api.application,
                token: &token.secret,
                message_id,
            },
            None => Route::ChannelMessage { channel_id: channel.into(), message_id },
        };
        if let Err(error) = self.api.rest.send(Call::delete(route)).await {
            debug!("A reminder could not be removed: {error}");
        }
    }
}
