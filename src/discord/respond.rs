//! One interaction, from the desk's answer to Discord.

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
use crate::discord::rest::responder::{Answered, Ticket};
use crate::host::{Answer, Refusal, Request};
use crate::model::commands::Command;
use crate::view::View;

/// Leaves a second for the deferral itself to reach Discord.
const DEFER_AFTER: Duration = Duration::from_secs(2);
const LONGEST_TYPED_MOVE: u16 = 30;

fn is_answered_privately(request: &Request) -> bool {
    use Command::{Clock, Delete, Export, Help, Remove, Reset};
    matches!(request, Request::Command(Help(_) | Export | Delete | Clock(_) | Remove(_) | Reset))
}

impl Bot {
    pub(super) async fn respond(&self, interaction: Box<Interaction>) {
        let Interaction { mut ticket, visit, request } = *interaction;
        let private = request.as_ref().is_ok_and(is_answered_privately);
        let is_press = ticket.message.is_some();
        let mut serving = std::pin::pin!(async {
            match self.desk.serve(visit, request?).await? {
                // Queued at once, in the host's order, however long a deferral takes.
                Answer::Update(board) if is_press => Ok(Left(self.queue(Box::new(board)))),
                other => Ok::<_, Refusal>(Right(other)),
            }
        });
        let served = match timeout_at(ticket.token.received + DEFER_AFTER, &mut serving).await {
            Ok(served) => served,
            Err(_) => tokio::join!(serving, Box::pin(ticket.defer(self, private))).0,
        };
        match served.unwrap_or_else(|refusal| Right(Answer::Private(refusal.view()))) {
            Left(game) => self.update(&mut ticket, game).await,
            // Boxed, so that a move does not carry the state of everything else.
            Right(answer) => Box::pin(self.deliver(&mut ticket, answer)).await,
        }
    }

    async fn deliver(&self, ticket: &mut Ticket, answer: Answer) {
        let limit = ticket.attachment_limit;
        let message = |view: &View| Message::with_attachment(view, self.markdown(), limit);
        let delivered = match answer {
            Answer::Post(board) | Answer::Update(board) => return self.post(ticket, board).await,
            Answer::Private(view) => ticket.reply(self, message(&view), true).await.map(drop),
            Answer::Public(view) => ticket.reply(self, message(&view), false).await.map(drop),
            Answer::Replace(view) => ticket.replace(self, message(&view)).await,
            Answer::Form { action, title, label } if ticket.state == Answered::No => {
                let input = CreateInputText::new(InputTextStyle::Short, label, "move")
                    .max_length(LONGEST_TYPED_MOVE);
                let form = CreateModal::new(action.to_string(), title)
                    .components(vec![CreateActionRow::InputText(input)]);
                ticket.respond(self, &CreateInteractionResponse::Modal(form)).await
            }
            // Only a first answer can open a form.
            Answer::Form { .. } => {
                ticket.reply(self, message(&Refusal::Overloaded.view()), true).await.map(drop)
            }
        };
        if let Err(failure) = delivered {
            debug!("An answer was not delivered: {failure}");
        }
    }
}
