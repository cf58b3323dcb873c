//! Telling a player that half their time is gone. Edits notify nobody, so this is a new message.

use std::collections::HashMap;
use std::sync::Mutex;

use serenity::http::{LightMethod, Route};
use tracing::debug;

use crate::discord::rest::message::{Message, Sent};
use crate::discord::rest::responder::InteractionToken;
use crate::discord::rest::{self, Call, RestError, code};
use crate::discord::{Bot, lock, snowflake};
use crate::host::{Event, Reminder};
use crate::model::{ChannelId, MessageId};
use crate::view::{Span, View, say};

/// Reminders that went out by a token, because the channel was shut, and must go the same way.
pub type Followups = Mutex<HashMap<MessageId, InteractionToken>>;

impl Bot {
    pub async fn remind(&self, reminder: Reminder) {
        let link = reminder
            .board
            .map(|board| say![" ", Span::Link(reminder.place, board)])
            .unwrap_or_default();
        let line = say![
            "it is your turn. The clock moves for you ",
            Span::Time(reminder.deadline),
            ".",
            link
        ];
        let message = Message::new(
            &View { notify: vec![reminder.user], ..View::remark(line) },
            self.markdown(),
        );
        let channel = reminder.place.channel;
        let posted = self.rest.send(message.post(channel, rand::random())).await;
        let sent = match (
            posted.and_then(|body| rest::read::<Sent>(&body)),
            self.board_token(reminder.game),
        ) {
            (Ok(sent), _) => Ok(sent.id()),
            (
                Err(RestError::Refused { code: code::NO_ACCESS | code::NO_PERMISSION, .. }),
                Some(token),
            ) => self.follow_up(&token, &message).await.inspect(|&sent| {
                let mut followups = lock(&self.reminders);
                followups.retain(|_, token| token.is_alive());
                followups.insert(sent, token.clone());
            }),
            (Err(error), _) => Err(error),
        };
        match sent {
            Ok(message) => self.host.hear(Event::Reminded(reminder, message)).await,
            Err(error) => debug!("No reminder went out in game {}: {error}", reminder.game),
        }
    }

    pub async fn unremind(&self, channel: ChannelId, message: MessageId) {
        let (token, message_id) = (lock(&self.reminders).remove(&message), snowflake(message.0));
        let route = match &token {
            Some(token) => Route::WebhookFollowupMessage {
                application_id: self.application,
                token: &token.secret,
                message_id,
            },
            None => Route::ChannelMessage { channel_id: snowflake(channel.0), message_id },
        };
        if let Err(error) = self.rest.send(Call::new(LightMethod::Delete, route)).await {
            debug!("A reminder could not be removed: {error}");
        }
    }
}
