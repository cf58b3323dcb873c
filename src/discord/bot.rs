//! Carries the host's answers and notices to Discord.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout_at;
use tracing::debug;

use super::boards::{Boards, Paint, Reminders};
use super::gateway::{Gateway, Interaction};
use super::rest::{Api, Audience, Message, Responder, RestError};
use crate::host::{self, Event, Form, HostHandle, Notice, Reminder, Request, Response};
use crate::model::commands::Command;
use crate::model::{Action, GameId, MessageId, Refusal, Verb};
use crate::view::{View, pages};

/// Leaves a second for the deferral itself to reach Discord.
const DEFER_AFTER: Duration = Duration::from_secs(2);

pub struct Bot {
    api: Arc<Api>,
    host: HostHandle,
    gateway: Arc<Gateway>,
    boards: Boards,
    reminders: Reminders,
}

/// Who is likely to see a new message in answer. `None` where the pressed one is likely to change.
fn likely_audience(request: &Result<Request, Refusal>) -> Option<Audience> {
    use Command::{Clock, Delete, Export, Help, Remove, Reset};
    match request {
        Err(_) | Ok(Request::Command(Help(_) | Export | Delete | Clock(_) | Remove(_) | Reset)) => {
            Some(Audience::Caller)
        }
        Ok(Request::Command(_) | Request::Press(Action::Game { verb: Verb::Rematch, .. })) => {
            Some(Audience::Channel)
        }
        Ok(_) => None,
    }
}

/// A response whose board, if it has one, is with its writer already.
enum Delivery {
    Answer(GameId, MessageId),
    Reply(Box<Paint>),
    Page(Box<View>, Audience),
    Replace(Box<View>),
    Form(Box<Form>),
}

impl Bot {
    pub fn new(api: Arc<Api>, host: HostHandle, gateway: Arc<Gateway>) -> Self {
        let (boards, reminders) =
            (Boards::new(api.clone(), host.clone()), Reminders::new(api.clone()));
        Self { api, host, gateway, boards, reminders }
    }

    pub async fn respond(&self, interaction: Box<Interaction>) {
        let Interaction { mut responder, caller, request, missing, attachment_limit, .. } =
            *interaction;
        let (audience, pressed, token) =
            (likely_audience(&request), caller.message, responder.token().clone());
        // A board goes to its writer at once, in the host's order, however long a deferral takes.
        let mut serving = std::pin::pin!(async {
            let response = match request {
                Ok(request) => host::serve(&self.host, caller, request).await,
                Err(refusal) => Err(refusal),
            };
            match (
                response.unwrap_or_else(|refusal| Response::Private(pages::refusal(&refusal))),
                pressed,
            ) {
                (Response::Update(board), Some(pressed)) => {
                    Delivery::Answer(self.boards.offer(board), pressed)
                }
                (Response::Update(board) | Response::Post(board), _) => {
                    Delivery::Reply(self.boards.begin_reply(board, token.clone()).into())
                }
                (Response::Private(view), _) => Delivery::Page(view.into(), Audience::Caller),
                (Response::Public(view), _) => Delivery::Page(view.into(), Audience::Channel),
                (Response::Replace(view), _) => Delivery::Replace(view.into()),
                (Response::Form(form), _) => Delivery::Form(form.into()),
            }
        });
        let delivery = match timeout_at(token.issued + DEFER_AFTER, &mut serving).await {
            Ok(delivery) => delivery,
            Err(_) => tokio::join!(serving, Box::pin(self.defer(&mut responder, audience))).0,
        };
        // All but a move are boxed, so that a move does not carry their state.
        let game = match delivery {
            Delivery::Answer(game, pressed) => {
                self.boards.answer(&mut responder, game, pressed).await;
                game
            }
            Delivery::Reply(paint) => {
                let game = paint.board.game;
                Box::pin(self.boards.reply(&mut responder, *paint)).await;
                game
            }
            Delivery::Page(view, audience) => {
                return note(
                    Box::pin(self.show(&mut responder, &view, Some(audience), attachment_limit))
                        .await,
                );
            }
            Delivery::Replace(view) => {
                return note(
                    Box::pin(self.show(&mut responder, &view, None, attachment_limit)).await,
                );
            }
            Delivery::Form(form) => {
                return note(Box::pin(self.open_form(&mut responder, &form)).await);
            }
        };
        self.boards.mention_missing(game, &token, missing).await;
    }

    async fn defer(&self, responder: &mut Responder, audience: Option<Audience>) {
        note(match audience {
            Some(audience) => responder.think(&self.api, audience).await,
            None => responder.acknowledge(&self.api).await,
        });
    }

    /// Sends a view in a new message, or with no `audience` in place of the one pressed.
    async fn show(
        &self,
        responder: &mut Responder,
        view: &View,
        audience: Option<Audience>,
        attachment_limit: usize,
    ) -> Result<(), RestError> {
        let message = Message::with_attachment(view, self.api.markdown(false), attachment_limit);
        match audience {
            Some(audience) => responder.reply(&self.api, message, audience).await.map(drop),
            None => responder.replace(&self.api, &message).await,
        }
    }

    async fn open_form(&self, responder: &mut Responder, form: &Form) -> Result<(), RestError> {
        if responder.is_unanswered() {
            return responder.open_form(&self.api, form).await;
        }
        self.show(responder, &pages::refusal(&Refusal::Overloaded), Some(Audience::Caller), 0).await
    }

    /// Ends once the host has, and all its notices are shown.
    pub async fn show_notices(self: Arc<Self>, mut notices: mpsc::UnboundedReceiver<Notice>) {
        let mut showing = JoinSet::new();
        while let Some(notice) = notices.recv().await {
            while showing.try_join_next().is_some() {}
            let bot = self.clone();
            match notice {
                Notice::Paint(board) => {
                    // Offered at once, so that a newer board replaces it while it waits its turn.
                    let game = self.boards.offer(*board);
                    showing.spawn(async move { bot.boards.repaint(game).await });
                }
                Notice::Remind(reminder) => {
                    showing.spawn(async move { bot.remind(reminder).await });
                }
                Notice::Unremind(channel, message) => {
                    showing.spawn(async move { bot.reminders.remove(channel, message).await });
                }
                Notice::Probe(moment) => self.gateway.probe(moment),
                Notice::Forget(game) => self.boards.forget(game),
            }
        }
        while showing.join_next().await.is_some() {}
    }

    async fn remind(&self, reminder: Reminder) {
        match self.reminders.send(reminder, self.boards.token(reminder.game)).await {
            Ok(message) => self.host.hear(Event::Reminded(reminder, message)).await,
            Err(error) => debug!("No reminder went out in game {}: {error}", reminder.game),
        }
    }
}

fn note(delivered: Result<(), RestError>) {
    if let Err(error) = delivered {
        debug!("An answer was not delivered: {error}");
    }
}
