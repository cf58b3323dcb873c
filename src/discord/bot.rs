//! Takes one interaction to the host, and its answer back to Discord.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout_at;
use tracing::debug;

use super::boards::{Boards, MissingAccess, Paint};
use super::daily::DayMessages;
use super::gateway::{Asked, Interaction, Origin};
use super::memberships::Memberships;
use super::rest::{Api, InteractionToken, Message, NameStyle, Responder, RestError};
use crate::host::{self, Event, Form, HostHandle, KeyedGuard, KeyedLock, Response};
use crate::model::daily::DayMessage;
use crate::model::{DayId, Fault, GameId, MessageId, Reach};
use crate::requests::commands::Suggestion;
use crate::requests::{Answer, Audience, Request};
use crate::text::{Language, words};
use crate::view::board::Board;
use crate::view::{View, pages};

/// Leaves a second for the deferral itself to reach Discord.
const DEFER_AFTER: Duration = Duration::from_secs(2);

pub struct Bot {
    api: Arc<Api>,
    host: HostHandle,
    boards: Arc<Boards>,
    days: Arc<DayMessages>,
    invite_link: String,
    memberships: Memberships,
    /// Presses on one page take turns, so that their answers cannot land out of order.
    pages: KeyedLock<MessageId>,
}

/// The host's response, ready to send. A board is with its writer already.
enum Delivery {
    BoardInPlace(GameId, Reach, MessageId),
    NewBoard(Paint),
    Page(OutgoingPage),
    Standings(DayId, OutgoingPage),
    Form(Form),
}

/// Any message that is not a board.
struct OutgoingPage {
    view: Box<View>,
    language: Language,
    goes: Answer,
}

impl OutgoingPage {
    fn private(view: View, origin: &Origin) -> Self {
        let goes = Answer::NewMessage(Audience::Caller);
        Self { view: view.into(), language: origin.caller.language, goes }
    }
}

impl Bot {
    pub fn new(
        api: Arc<Api>,
        host: HostHandle,
        boards: Arc<Boards>,
        days: Arc<DayMessages>,
        invite_link: String,
    ) -> Self {
        Self {
            api,
            host,
            boards,
            days,
            invite_link,
            memberships: Memberships::default(),
            pages: KeyedLock::default(),
        }
    }

    /// Passes on an event from the gateway.
    pub async fn report(&self, event: Event) {
        self.memberships.update(&event);
        self.host.report(event).await;
    }

    pub fn note_late_answer(&self) {
        self.api.warnings.late_answer();
    }

    pub async fn respond(&self, interaction: Interaction) {
        let Interaction { mut responder, origin, asked, .. } = interaction;
        let responder = &mut responder;
        let delivered = match asked {
            Asked::Request(request) => self.answer(responder, &origin, request).await,
            Asked::Refused(view) => {
                self.show(responder, &origin, OutgoingPage::private(*view, &origin)).await.map(drop)
            }
            Asked::Suggestions(wanted, typed) => {
                self.suggest(responder, &origin, wanted, &typed).await
            }
        };
        if let Err(error) = delivered {
            debug!("An answer was not delivered: {error}");
        }
    }

    async fn answer(
        &self,
        responder: &mut Responder,
        origin: &Origin,
        request: Request,
    ) -> Result<(), RestError> {
        let token = responder.token().clone();
        let expected = request.answer();
        let private_board = request.private_board();
        let mut serving = pin!(async {
            let guard = self.lock_page(origin, expected).await;
            (self.serve(origin, request, &token).await, guard)
        });
        let (delivery, _guard) = match timeout_at(token.issued + DEFER_AFTER, &mut serving).await {
            Ok(served) => served,
            // Both at once, so that a slow deferral cannot keep a board from its writer.
            Err(_) => tokio::join!(serving, self.defer(responder, expected)).0,
        };
        match delivery {
            Delivery::BoardInPlace(game, reach, pressed) => {
                self.boards.answer(responder, game, pressed).await;
                self.warn_of_missing_access(game, reach, origin, &token).await
            }
            Delivery::NewBoard(paint) => {
                let Board { game, reach, .. } = *paint.board;
                self.boards.reply(responder, paint).await;
                self.warn_of_missing_access(game, reach, origin, &token).await
            }
            Delivery::Page(page) => {
                let shown = self.show(responder, origin, page).await;
                if shown.is_err()
                    && let Some(id) = private_board
                {
                    self.host.report(Event::Unanswered(id)).await;
                }
                shown.map(drop)
            }
            Delivery::Standings(day, page) => {
                let place = origin.caller.place;
                let language = page.language;
                if let Some(id) = self.show(responder, origin, page).await? {
                    let message = DayMessage { channel: place.channel, id, language };
                    self.days.adopt(day, place.guild(), message, Some(token.clone())).await;
                }
                Ok(())
            }
            Delivery::Form(form) => self.open_form(responder, origin, &form).await,
        }
    }

    async fn lock_page(&self, origin: &Origin, expected: Answer) -> Option<KeyedGuard> {
        if expected != Answer::OnPage {
            return None;
        }
        Some(self.pages.lock(origin.caller.message?).await)
    }

    /// A board goes to its writer at once, so that boards get there in the host's order.
    async fn serve(&self, origin: &Origin, request: Request, token: &InteractionToken) -> Delivery {
        let response = host::serve(&self.host, &origin.caller, request).await;
        let response = response.unwrap_or_else(|why| Response::private(pages::refusal(why)));
        match (response, origin.caller.message) {
            (Response::Update(board), Some(pressed)) => {
                let Board { game, reach, .. } = board;
                self.boards.offer(board);
                Delivery::BoardInPlace(game, reach, pressed)
            }
            (Response::Update(board) | Response::Post(board), _) => {
                Delivery::NewBoard(self.boards.begin_reply(board, token.clone()))
            }
            (Response::Message(view, audience), _) => {
                Delivery::Page(self.new_page(view, audience, origin).await)
            }
            (Response::Standings(day, view), _) => {
                Delivery::Standings(day, self.new_page(view, Audience::Channel, origin).await)
            }
            (Response::Replace(view), _) => {
                let language = self.language_for(origin.pressed_audience, origin).await;
                Delivery::Page(OutgoingPage { view: view.into(), language, goes: Answer::OnPage })
            }
            (Response::Form(form), _) => Delivery::Form(form),
        }
    }

    async fn new_page(&self, view: View, audience: Audience, origin: &Origin) -> OutgoingPage {
        let language = self.language_for(audience, origin).await;
        OutgoingPage { view: view.into(), language, goes: Answer::NewMessage(audience) }
    }

    async fn language_for(&self, audience: Audience, origin: &Origin) -> Language {
        match audience {
            Audience::Caller => origin.caller.language,
            Audience::Channel => host::shared_language(&self.host, &origin.caller).await,
        }
    }

    /// Buys time. If this fails, the answer itself is still tried.
    async fn defer(&self, responder: &mut Responder, expected: Answer) {
        let deferred = match expected {
            Answer::NewMessage(audience) => responder.think(&self.api, audience).await,
            Answer::OnBoard | Answer::OnPage => responder.acknowledge(&self.api).await,
        };
        if let Err(error) = deferred {
            debug!("An answer was not deferred: {error}");
        }
    }

    /// Sends as much of a page as Discord takes, so that no placeholder is left standing. Gives
    /// the id of a new message, if Discord did.
    async fn show(
        &self,
        responder: &mut Responder,
        origin: &Origin,
        mut page: OutgoingPage,
    ) -> Result<Option<MessageId>, RestError> {
        // An upload can take longer than the three seconds.
        if page.view.attachment.is_some() && responder.is_unanswered() {
            self.defer(responder, page.goes).await;
        }
        let mut sent = self.send_page(responder, origin, &page).await;
        if let Err(error) = &sent
            && page.view.attachment.is_some()
            && !error.is_token_dead()
        {
            self.api.warnings.failed_upload(error);
            page.view.drop_attachment();
            sent = self.send_page(responder, origin, &page).await;
        }
        if sent.as_ref().is_err_and(RestError::rejects_the_answer)
            && let Some(audience) = responder.placeholder()
        {
            *page.view = View::remark(words::ANSWER_REJECTED);
            page.goes = Answer::NewMessage(audience);
            sent = self.send_page(responder, origin, &page).await;
        }
        sent
    }

    async fn send_page(
        &self,
        responder: &mut Responder,
        origin: &Origin,
        page: &OutgoingPage,
    ) -> Result<Option<MessageId>, RestError> {
        let render = |names| {
            let markdown = self.api.markdown(page.language, names);
            Message::with_attachment(&page.view, markdown, origin.attachment_limit)
        };
        responder.send(&self.api, page.goes, &mut NameStyle::Full, render).await
    }

    async fn open_form(
        &self,
        responder: &mut Responder,
        origin: &Origin,
        form: &Form,
    ) -> Result<(), RestError> {
        if !responder.is_unanswered() {
            let too_late = OutgoingPage::private(pages::refusal(Fault::Overloaded), origin);
            return self.show(responder, origin, too_late).await.map(drop);
        }
        let markdown = self.api.markdown(origin.caller.language, NameStyle::Full);
        responder.open_form(&self.api, form, markdown).await
    }

    async fn suggest(
        &self,
        responder: &mut Responder,
        origin: &Origin,
        wanted: Suggestion,
        typed: &str,
    ) -> Result<(), RestError> {
        let suggested =
            host::suggest(&self.host, &origin.caller, wanted, typed).await.unwrap_or_default();
        let markdown = self.api.markdown(origin.caller.language, NameStyle::Full);
        responder.suggest(&self.api, &suggested, markdown).await
    }

    async fn warn_of_missing_access(
        &self,
        game: GameId,
        reach: Reach,
        origin: &Origin,
        token: &InteractionToken,
    ) -> Result<(), RestError> {
        let guild = origin.caller.place.guild();
        let missing = MissingAccess {
            permissions: origin.missing_permissions,
            membership: guild.is_some_and(|guild| !self.memberships.contains(guild)),
        };
        if reach == Reach::Channel && self.boards.should_warn(game, missing) {
            let markdown = self.api.markdown(origin.caller.language, NameStyle::Full);
            let warning = Message::new(&missing.warning(&self.invite_link), markdown);
            self.api.follow_up(token, warning, Audience::Caller).await?;
        }
        Ok(())
    }
}
