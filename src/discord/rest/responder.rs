//! The right to answer one interaction: once within three seconds, and then by its token.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    CreateInteractionResponse, CreateInteractionResponseMessage, InteractionId, Permissions,
};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep};
use tracing::{debug, warn};

use crate::discord::Bot;
use crate::discord::rest::message::{Message, Sent};
use crate::discord::rest::{self, Call, RestError, code};
use crate::model::MessageId;

pub const FIRST_ANSWER: Duration = Duration::from_secs(3);
/// A minute short of the 15 that Discord gives.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

#[derive(Clone)]
pub struct InteractionToken {
    pub secret: String,
    pub received: Instant,
}

impl InteractionToken {
    pub fn is_alive(&self) -> bool {
        self.received.elapsed() < TOKEN_LIFE
    }
}

pub struct Responder {
    pub id: InteractionId,
    pub token: InteractionToken,
    pub state: Answered,
    /// The message that was pressed. A command has none.
    pub message: Option<MessageId>,
    /// What the bot needs in this channel and lacks.
    pub missing: Permissions,
    pub attachment_limit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    No,
    /// A placeholder message stands, and must be filled or deleted.
    Thinking {
        private: bool,
    },
    Yes,
}

#[derive(Deserialize)]
struct CallbackResult {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Sent,
}

impl Bot {
    pub fn original<'a>(&self, token: &'a InteractionToken) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: &token.secret,
        }
    }

    pub async fn follow_up(
        &self,
        token: &InteractionToken,
        message: &Message,
    ) -> Result<MessageId, RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application,
            token: &token.secret,
        };
        let sent = self.rest.send_unrepeated(message.call(LightMethod::Post, route)).await?;
        rest::read(&sent).map(|sent: Sent| sent.id())
    }
}

impl Responder {
    /// Sends the one first answer. A 429 is waited out if time allows.
    async fn first(
        &mut self,
        bot: &Bot,
        call: impl Fn(Call<'_>) -> Call<'_>,
    ) -> Result<Vec<u8>, RestError> {
        self.state = Answered::Yes;
        let route =
            Route::InteractionResponse { interaction_id: self.id, token: &self.token.secret };
        let send = || bot.rest.attempt(call(Call::new(LightMethod::Post, route)));
        let result = match send().await {
            Err(RestError::Limited(wait))
                if self.token.received.elapsed() + wait < FIRST_ANSWER =>
            {
                sleep(wait).await;
                send().await
            }
            result => result,
        };
        result.inspect_err(|error| match error {
            RestError::Refused { code: code::ALREADY_ANSWERED, .. } => {
                warn!(
                    "An interaction was already answered. Is a second bot running with this token?"
                );
            }
            RestError::Refused { status: 400, .. } => warn!("An answer failed: {error}"),
            _ => debug!("An answer failed: {error}"),
        })
    }

    pub async fn respond(
        &mut self,
        bot: &Bot,
        response: &CreateInteractionResponse,
    ) -> Result<(), RestError> {
        self.first(bot, |call| call.json(response)).await.map(drop)
    }

    /// Every move is answered this way, and serenity's own type would build a JSON tree first.
    async fn update_message(&mut self, bot: &Bot, message: &Message) -> Result<(), RestError> {
        #[derive(serde::Serialize)]
        struct Update<'a> {
            r#type: u8,
            data: &'a CreateInteractionResponseMessage,
        }

        let update = Update { r#type: 7, data: &message.body };
        self.first(bot, |call| call.json(&update)).await.map(drop)
    }

    /// Tells Discord that a press arrived, and shows nothing.
    pub async fn acknowledge(&mut self, bot: &Bot) -> Result<(), RestError> {
        match self.state {
            Answered::No => self.respond(bot, &CreateInteractionResponse::Acknowledge).await,
            _ => Ok(()),
        }
    }

    /// Buys 15 minutes. For a command, this fixes whether the answer is private.
    pub async fn defer(&mut self, bot: &Bot, private: bool) {
        if self.message.is_some() {
            return drop(self.acknowledge(bot).await);
        }
        let thinking = CreateInteractionResponse::Defer(
            CreateInteractionResponseMessage::new().ephemeral(private),
        );
        drop(self.respond(bot, &thinking).await);
        self.state = Answered::Thinking { private };
    }

    /// Rewrites the message that was pressed.
    pub async fn replace(&mut self, bot: &Bot, message: Message) -> Result<(), RestError> {
        match self.state {
            Answered::No => self.update_message(bot, &message).await,
            _ => bot
                .rest
                .send(message.call(LightMethod::Patch, bot.original(&self.token)))
                .await
                .map(drop),
        }
    }

    /// Answers with a new message, whatever has been sent so far. Gives its id if Discord did.
    pub async fn reply(
        &mut self,
        bot: &Bot,
        message: Message,
        private: bool,
    ) -> Result<Option<MessageId>, RestError> {
        let state = std::mem::replace(&mut self.state, Answered::Yes);
        if state == (Answered::Thinking { private }) {
            let sent =
                bot.rest.send(message.call(LightMethod::Patch, bot.original(&self.token))).await?;
            return rest::read(&sent).map(|sent: Sent| Some(sent.id()));
        }
        let message = if private { message.private() } else { message };
        if state == Answered::No {
            let (response, file) = (CreateInteractionResponse::Message(message.body), message.file);
            let sent = self.first(bot, |call| Call {
                file: file.clone(),
                with_response: !private,
                ..call.json(&response)
            });
            return Ok(rest::read(&sent.await?)
                .ok()
                .map(|result: CallbackResult| result.resource.message.id()));
        }
        if state != Answered::Yes {
            // A placeholder cannot change who sees it, so it makes way.
            bot.rest.send(Call::new(LightMethod::Delete, bot.original(&self.token))).await?;
        }
        bot.follow_up(&self.token, &message).await.map(Some)
    }
}
