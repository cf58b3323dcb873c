//! The right to answer one interaction: once within three seconds, and then by its token.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{CreateInteractionResponseMessage, InteractionId};
use tokio::time::{Instant, sleep};
use tracing::{debug, warn};

use super::markdown::Markdown;
use super::message::{MENU_LIMIT, Sent};
use super::{Api, Call, Message, RestError, Route, code, read};
use crate::host::{Form, Suggested};
use crate::model::MessageId;
use crate::requests::Audience;
use crate::requests::commands::OptionValue;

pub const FIRST_ANSWER: Duration = Duration::from_secs(3);
/// A minute short of the 15 that Discord gives.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const FORM_LABEL_LIMIT: usize = 45;
const LONGEST_TYPED_MOVE: u16 = 30;

/// Discord's kinds of first answer.
mod callback {
    pub const MESSAGE: u8 = 4;
    pub const THINKING: u8 = 5;
    pub const ACKNOWLEDGE: u8 = 6;
    pub const UPDATE: u8 = 7;
    pub const SUGGESTIONS: u8 = 8;
    pub const FORM: u8 = 9;
}

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct InteractionToken {
    pub secret: Arc<str>,
    pub issued: Instant,
}

impl InteractionToken {
    pub fn is_alive(&self) -> bool {
        self.issued.elapsed() < TOKEN_LIFE
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A placeholder message stands, and must be filled or deleted.
    Thinking(Audience),
    Answered,
}

pub struct Responder {
    id: InteractionId,
    token: InteractionToken,
    state: State,
}

/// serenity's own type for this would build a JSON tree first, and has no Label.
#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Deserialize)]
struct CallbackResult {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Sent,
}

impl Responder {
    pub fn new(id: InteractionId, token: InteractionToken) -> Self {
        Self { id, token, state: State::Unanswered }
    }

    pub fn token(&self) -> &InteractionToken {
        &self.token
    }

    pub fn is_unanswered(&self) -> bool {
        self.state == State::Unanswered
    }

    /// Tells Discord that a press arrived, and shows nothing.
    pub async fn acknowledge(&mut self, api: &Api) -> Result<(), RestError> {
        if self.is_unanswered() {
            self.first(api, callback::ACKNOWLEDGE, None::<()>, |call| call).await?;
        }
        Ok(())
    }

    /// Buys 15 minutes with a placeholder, which fixes who sees the answer.
    pub async fn think(&mut self, api: &Api, audience: Audience) -> Result<(), RestError> {
        let flags = CreateInteractionResponseMessage::new().ephemeral(audience == Audience::Caller);
        let sent = self.first(api, callback::THINKING, Some(flags), |call| call).await;
        self.state = State::Thinking(audience);
        sent.map(drop)
    }

    /// Only a first answer can open a form.
    pub async fn open_form(
        &mut self,
        api: &Api,
        form: &Form,
        markdown: Markdown<'_>,
    ) -> Result<(), RestError> {
        let [title, label] =
            [form.title, form.label].map(|phrase| markdown.label(&phrase.into(), FORM_LABEL_LIMIT));
        let input =
            json!({ "type": 4, "custom_id": "move", "style": 1, "max_length": LONGEST_TYPED_MOVE });
        let label = json!({ "type": 18, "label": label, "component": input });
        let modal =
            json!({ "custom_id": form.action.to_string(), "title": title, "components": [label] });
        self.first(api, callback::FORM, Some(modal), |call| call).await.map(drop)
    }

    pub async fn suggest(
        &mut self,
        api: &Api,
        suggested: &[Suggested],
        markdown: Markdown<'_>,
    ) -> Result<(), RestError> {
        let choice = |Suggested { label, value }: &Suggested| {
            let value = match value {
                OptionValue::Number(number) => json!(number),
                OptionValue::Word(word) => json!(word),
                OptionValue::Flag(_) | OptionValue::User(..) => return None,
            };
            Some(json!({ "name": markdown.label(label, MENU_LIMIT), "value": value }))
        };
        let choices: Vec<_> = suggested.iter().filter_map(choice).collect();
        self.first(api, callback::SUGGESTIONS, Some(json!({ "choices": choices })), |call| call)
            .await
            .map(drop)
    }

    /// Rewrites the message that was pressed.
    pub async fn replace(&mut self, api: &Api, message: &Message) -> Result<(), RestError> {
        if self.is_unanswered() {
            return self
                .first(api, callback::UPDATE, Some(&message.body), |call| call)
                .await
                .map(drop);
        }
        api.send(message.call(Method::PATCH, api.original(&self.token))).await.map(drop)
    }

    /// Answers with a new message, whatever has been sent so far. Gives its id if Discord did.
    pub async fn reply(
        &mut self,
        api: &Api,
        message: Message,
        audience: Audience,
    ) -> Result<Option<MessageId>, RestError> {
        let state = self.state;
        if state == State::Thinking(audience) {
            return api
                .send(message.call(Method::PATCH, api.original(&self.token)))
                .await
                .map(Some);
        }
        self.state = State::Answered;
        let is_public = audience == Audience::Channel;
        let message = if is_public { message } else { message.private() };
        match state {
            State::Unanswered => {
                let sent = self.first(api, callback::MESSAGE, Some(&message.body), |call| Call {
                    file: message.file.clone(),
                    with_response: is_public,
                    ..call
                });
                return Ok(read(&sent.await?)
                    .ok()
                    .map(|sent: CallbackResult| sent.resource.message.id()));
            }
            // A placeholder cannot change who sees it, so it makes way.
            State::Thinking(_) => {
                api.rest.send(Call::new(Method::DELETE, api.original(&self.token))).await?;
            }
            State::Answered => {}
        }
        api.follow_up(&self.token, &message).await.map(Some)
    }

    /// Sends the one first answer, again after a fault or a 429 if time allows.
    async fn first(
        &mut self,
        api: &Api,
        kind: u8,
        data: Option<impl Serialize>,
        adjust: impl Fn(Call<'_>) -> Call<'_>,
    ) -> Result<Vec<u8>, RestError> {
        self.state = State::Answered;
        let route = Route::FirstAnswer(self.id, &self.token.secret);
        let body = Callback { r#type: kind, data };
        let (mut may_have_landed, mut backoff) = (false, FIRST_RETRY);
        loop {
            let call = adjust(Call::new(Method::POST, route).json(&body));
            let error = match api.rest.attempt(call).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            debug!("An answer failed: {error}");
            let pause = match error {
                RestError::Refused { code: code::ALREADY_ANSWERED, .. } if may_have_landed => {
                    return Ok(Vec::new());
                }
                RestError::Limited(wait) => wait.max(backoff),
                RestError::Unanswered(_) => backoff,
                RestError::Refused { .. } | RestError::Blocked { .. } => FIRST_ANSWER,
            };
            if self.token.issued.elapsed() + pause >= FIRST_ANSWER {
                self.give_up(api, &error);
                return Err(error);
            }
            may_have_landed |= matches!(error, RestError::Unanswered(_));
            sleep(pause).await;
            backoff *= 2;
        }
    }

    fn give_up(&mut self, api: &Api, error: &RestError) {
        match error {
            RestError::Refused { code: code::ALREADY_ANSWERED, .. } => {
                warn!(
                    "An interaction was already answered. Is a second bot running with this token?"
                );
            }
            // Nothing was shown, so another answer may be tried.
            RestError::Refused { code: code::AUTOMOD, .. } => self.state = State::Unanswered,
            RestError::Refused { code: code::UNKNOWN_INTERACTION, .. } => api.note_late_answer(),
            RestError::Refused { status: 400, .. } => warn!("An answer failed: {error}"),
            _ if self.token.issued.elapsed() >= FIRST_ANSWER => api.note_late_answer(),
            _ => {}
        }
    }
}
