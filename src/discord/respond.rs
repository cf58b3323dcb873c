//! One interaction, from the host's answer to Discord.

use std::time::Duration;

use futures_util::future::Either::{Left, Right};
use serenity::all::{
    CreateActionRow, CreateInputText, CreateInteractionResponse, CreateModal, InputTextStyle,
};
use tokio::time::timeout_at;
use tracing::debug;

use super::Bot;
use crate::discord::gateway::inbound::Interaction;
use crate::discord::rest::message::Message;
use crate::discord::rest::responder::{Answered, Responder};
use crate::host::{Request, Response};
use crate::model::Refusal;
use crate::model::commands::Command;
use crate::view::{View, pages};

/// Leaves a second for the deferral itself to reach Discord.
const DEFER_AFTER: Duration = Duration::from_secs(2);
const LONGEST_TYPED_MOVE: u16 = 30;

fn is_answered_privately(request: &Request) -> bool {
    use Command::{Clock, Delete, Export, Help, Remove, Reset};
    matches!(request, Request::Command(Help(_) | Export | Delete | Clock(_) | Remove(_) | Reset))
}

impl Bot {
    pub(super) async fn respond(&self, interaction: Box<Interaction>) {
        let Interaction { mut responder, caller, request } = *interaction;
        let private = request.as_ref().is_ok_and(is_answered_privately);
        let is_press = responder.message.is_some();
        let mut serving = std::pin::pin!(async {
            match crate::host::serve(&self.host, caller, request?).await? {
                // Queued at once, in the host's order, however long a deferral takes.
                Response::Update(board) if is_press => Ok(Left(self.queue(Box::new(board)))),
                other => Ok::<_, Refusal>(Right(other)),
            }
        });
        let served = match timeout_at(responder.token.received + DEFER_AFTER, &mut serving).await {
            Ok(served) => served,
            Err(_) => tokio::join!(serving, Box::pin(responder.defer(self, private))).0,
        };
        match served.unwrap_or_else(|refusal| Right(Response::Private(pages::refusal(&refusal)))) {
            Left(game) => self.update(&mut responder, game).await,
            // Boxed, so that a move does not carry the state of everything else.
            Right(answer) => Box::pin(self.deliver(&mut responder, answer)).await,
        }
    }

    async fn deliver(&self, responder: &mut Responder, answer: Response) {
        let limit = responder.attachment_limit;
        let message = |view: &View| Message::with_attachment(view, self.markdown(), limit);
        let delivered = match answer {
            Response::Post(board) | Response::Update(board) => {
                return self.post(responder, board).await;
            }
            Response::Private(view) => responder.reply(self, message(&view), true).await.map(drop),
            Response::Public(view) => responder.reply(self, message(&view), false).await.map(drop),
            Response::Replace(view) => responder.replace(self, message(&view)).await,
            Response::Form(crate::host::Form { action, title, label })
                if responder.state == Answered::No =>
            {
                let input = CreateInputText::new(InputTextStyle::Short, label, "move")
                    .max_length(LONGEST_TYPED_MOVE);
                let form = CreateModal::new(action.to_string(), title)
                    .components(vec![CreateActionRow::InputText(input)]);
                responder.respond(self, &CreateInteractionResponse::Modal(form)).await
            }
            // Only a first answer can open a form.
            Response::Form(_) => responder
                .reply(self, message(&pages::refusal(&Refusal::Overloaded)), true)
                .await
                .map(drop),
        };
        if let Err(error) = delivered {
            debug!("An answer was not delivered: {error}");
        }
    }
}
