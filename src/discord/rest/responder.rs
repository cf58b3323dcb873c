//! The right to answer one interaction: once within three seconds, and then by its token.

use std::time::Duration;

use backon::Retryable;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, InputTextStyle, InteractionId,
};
use serenity::http::Route;
use tracing::{debug, warn};

use super::markdown::{Markdown, NameStyle};
use super::parts::MENU_LIMIT;
use super::{Api, Call, InteractionToken, Message, RestError, backoff, code, read};
use crate::host::{Form, Suggested};
use crate::model::MessageId;
use crate::requests::commands::OptionValue;
use crate::requests::{Answer, Audience};

pub const FIRST_ANSWER: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const FORM_LABEL_LIMIT: usize = 45;
const LONGEST_TYPED_MOVE: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A placeholder message stands, and must be filled or deleted.
    Thinking(Audience),
    Answered,
}

/// What has become of an answer in a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// It is the token's own message, and is seen by whom it was meant for.
    AsAsked,
    /// A placeholder that the wrong people saw made way for it, so the token does not lead to it.
    AfterPlaceholder,
    /// It was meant for the channel, but the server lets the caller's own apps answer only privately.
    ForcedPrivate,
}

/// What a first answer gives back on request, for which serenity has no model.
#[derive(Default, Deserialize)]
#[serde(default)]
struct CallbackResult {
    interaction: Answered,
    resource: Resource,
}

#[derive(Default, Deserialize)]
struct Answered {
    response_message_ephemeral: Option<bool>,
}

#[derive(Default, Deserialize)]
struct Resource {
    message: Option<serenity::all::Message>,
}

pub struct Responder {
    id: InteractionId,
    token: InteractionToken,
    state: State,
    landing: Landing,
}

impl Responder {
    pub fn new(id: InteractionId, token: InteractionToken) -> Self {
        Self { id, token, state: State::Unanswered, landing: Landing::AsAsked }
    }

    pub fn token(&self) -> &InteractionToken {
        &self.token
    }

    pub fn is_unanswered(&self) -> bool {
        self.state == State::Unanswered
    }

    pub fn landing(&self) -> Landing {
        self.landing
    }

    /// Who sees the placeholder, if one stands.
    pub fn placeholder(&self) -> Option<Audience> {
        if let State::Thinking(audience) = self.state { Some(audience) } else { None }
    }

    /// Tells Discord that a press arrived, and shows nothing.
    pub async fn acknowledge(&mut self, api: &Api) -> Result<(), RestError> {
        if self.is_unanswered() {
            self.answer(api, &CreateInteractionResponse::Acknowledge).await?;
        }
        Ok(())
    }

    /// Buys 15 minutes with a placeholder, which fixes who sees the answer.
    pub async fn think(&mut self, api: &Api, audience: Audience) -> Result<(), RestError> {
        let placeholder =
            CreateInteractionResponseMessage::new().ephemeral(audience == Audience::Caller);
        let sent = self.create(api, &CreateInteractionResponse::Defer(placeholder), audience).await;
        self.state = State::Thinking(audience);
        sent.map(drop)
    }

    pub async fn delete_placeholder(&mut self, api: &Api) -> Result<(), RestError> {
        if self.placeholder().is_some() {
            self.state = State::Answered;
            api.rest.send(Call::delete(api.original(&self.token))).await?;
        }
        Ok(())
    }

    /// Only a first answer can open a form.
    pub async fn open_form(
        &mut self,
        api: &Api,
        form: &Form,
        markdown: Markdown<'_>,
    ) -> Result<(), RestError> {
        // Discord wants a form's input inside a Label, for which serenity has no builder.
        const MODAL: u8 = 9;
        const LABEL: u8 = 18;
        const TEXT_INPUT: u8 = 4;
        let modal = json!({
            "custom_id": form.action.to_string(),
            "title": markdown.label(&form.title.into(), FORM_LABEL_LIMIT),
            "components": [{
                "type": LABEL,
                "label": markdown.label(&form.label.into(), FORM_LABEL_LIMIT),
                "component": {
                    "type": TEXT_INPUT,
                    "custom_id": "move",
                    "style": InputTextStyle::Short,
                    "max_length": LONGEST_TYPED_MOVE,
                },
            }],
        });
        self.answer(api, &json!({ "type": MODAL, "data": modal })).await
    }

    pub async fn suggest(
        &mut self,
        api: &Api,
        suggested: &[Suggested],
        markdown: Markdown<'_>,
    ) -> Result<(), RestError> {
        let choice = |Suggested { label, value }: &Suggested| {
            let name = markdown.label(label, MENU_LIMIT);
            match value {
                OptionValue::Number(number) => Some(AutocompleteChoice::new(name, *number)),
                OptionValue::Word(word) => Some(AutocompleteChoice::new(name, word.as_str())),
                OptionValue::Flag(_) | OptionValue::User(..) | OptionValue::Role(_) => None,
            }
        };
        let choices = suggested.iter().filter_map(choice).collect();
        let choices = CreateAutocompleteResponse::new().set_choices(choices);
        self.answer(api, &CreateInteractionResponse::Autocomplete(choices)).await
    }

    /// Sends what `render` makes where it `goes`, and gives a new message's id if Discord does. If
    /// AutoMod blocks full `names`, they become initials and it is sent again.
    pub async fn send<Rendered: Future<Output = Message>>(
        &mut self,
        api: &Api,
        goes: Answer,
        names: &mut NameStyle,
        render: impl Fn(NameStyle) -> Rendered,
    ) -> Result<Option<MessageId>, RestError> {
        loop {
            let message = render(*names).await;
            let sent = match goes {
                Answer::NewMessage(audience) => self.reply(api, message, audience).await,
                Answer::OnBoard | Answer::OnPage => self.replace(api, message).await.map(|()| None),
            };
            if !names.should_shorten(&sent) {
                return sent;
            }
            *names = NameStyle::Initials;
        }
    }

    /// Rewrites the message that was pressed.
    pub async fn replace(&mut self, api: &Api, message: Message) -> Result<(), RestError> {
        if self.is_unanswered() {
            let update = CreateInteractionResponse::UpdateMessage(message.first_answer());
            self.answer(api, &update).await
        } else {
            api.edit_original(&self.token, message).await?;
            self.state = State::Answered;
            Ok(())
        }
    }

    /// Answers with a new message, whatever has been sent so far. Gives its id if Discord did.
    async fn reply(
        &mut self,
        api: &Api,
        message: Message,
        audience: Audience,
    ) -> Result<Option<MessageId>, RestError> {
        match self.state {
            State::Unanswered => self.reply_first(api, message, audience).await,
            State::Thinking(seen_by) if seen_by == audience => {
                let filled = api.edit_original(&self.token, message).await?;
                self.state = State::Answered;
                Ok(Some(filled))
            }
            // A placeholder cannot change who sees it, so it makes way.
            State::Thinking(_) => {
                self.landing = Landing::AfterPlaceholder;
                self.delete_placeholder(api).await?;
                api.follow_up(&self.token, message, audience).await.map(Some)
            }
            State::Answered => api.follow_up(&self.token, message, audience).await.map(Some),
        }
    }

    async fn reply_first(
        &mut self,
        api: &Api,
        message: Message,
        audience: Audience,
    ) -> Result<Option<MessageId>, RestError> {
        let body = message.first_answer().ephemeral(audience == Audience::Caller);
        self.create(api, &CreateInteractionResponse::Message(body), audience).await
    }

    /// Sends a first answer that makes a message, and gives the message's id if Discord does.
    async fn create(
        &mut self,
        api: &Api,
        body: &CreateInteractionResponse,
        audience: Audience,
    ) -> Result<Option<MessageId>, RestError> {
        let token = self.token.clone();
        let call = Call::post(self.route(&token), body).with_response();
        let result: CallbackResult = read(&self.send_first(api, call).await?).unwrap_or_default();
        let is_private = result.interaction.response_message_ephemeral == Some(true);
        if is_private && audience == Audience::Channel {
            self.landing = Landing::ForcedPrivate;
        }
        Ok(result.resource.message.map(|message| MessageId(message.id.get())))
    }

    async fn answer(&mut self, api: &Api, body: &impl Serialize) -> Result<(), RestError> {
        let token = self.token.clone();
        self.send_first(api, Call::post(self.route(&token), body)).await.map(drop)
    }

    fn route<'a>(&self, token: &'a InteractionToken) -> Route<'a> {
        Route::InteractionResponse { interaction_id: self.id, token: &token.secret }
    }

    /// Sends the one first answer, again after a fault or a 429 if time allows.
    async fn send_first(&mut self, api: &Api, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        self.state = State::Answered;
        let issued = self.token.issued;
        let mut may_have_landed = false;
        let attempt = || api.rest.attempt(call.clone());
        let sent = attempt
            .retry(backoff(FIRST_RETRY, FIRST_ANSWER))
            .when(|error| matches!(error, RestError::Limited(_) | RestError::Unanswered(_)))
            .adjust(move |error, backoff| {
                let pause = error.pause(backoff?).max(backoff);
                pause.filter(|&pause| issued.elapsed() + pause < FIRST_ANSWER)
            })
            .notify(|error, _| {
                debug!("An answer failed, and is sent again: {error}");
                may_have_landed |= matches!(error, RestError::Unanswered(_));
            })
            .await;
        match sent {
            Err(RestError::Refused { code: code::ALREADY_ANSWERED, .. }) if may_have_landed => {
                Ok(Vec::new())
            }
            sent => sent.inspect_err(|error| self.give_up(api, error)),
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
            RestError::Refused { code: code::UNKNOWN_INTERACTION, .. } => {
                api.warnings.late_answer()
            }
            RestError::Refused { .. } => api.warnings.failed_message(error),
            _ if self.token.issued.elapsed() >= FIRST_ANSWER => api.warnings.late_answer(),
            _ => debug!("An answer failed: {error}"),
        }
    }
}
