//! Makes the requests that each game's writer decides on.

use std::collections::HashMap;
use std::future::ready;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::BackoffBuilder;
use tokio::sync::{Notify, Semaphore};
use tokio::time::timeout;
use tracing::debug;

use super::access::MissingAccess;
use super::paint::{Paint, Target, WriteResult};
use super::writer::BoardWriter;
use crate::discord::lock::lock;
use crate::discord::rest::{
    Api, InteractionToken, Landing, Message, NameStyle, Responder, RestError, backoff,
};
use crate::host::{Event, HostHandle};
use crate::model::{GameId, MessageId};
use crate::requests::Answer;
use crate::view::View;
use crate::view::board::Board;

/// Boards that nobody pressed wait their turn, since Discord takes only so many requests a second.
const MOST_REPAINTS: usize = 128;
/// A board that takes longer than this to paint holds its clock.
const BEHIND_AFTER: Duration = Duration::from_secs(1);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(32);

#[derive(Clone, Copy)]
enum Urgency {
    PlayerIsWaiting,
    Background,
}

pub struct Boards {
    api: Arc<Api>,
    host: HostHandle,
    writers: Mutex<HashMap<GameId, BoardWriter>>,
    repaints: Semaphore,
    /// Notified whenever a writer may have come to rest.
    rested: Notify,
}

impl Boards {
    pub fn new(api: Arc<Api>, host: HostHandle) -> Self {
        Self {
            api,
            host,
            writers: Mutex::default(),
            repaints: Semaphore::new(MOST_REPAINTS),
            rested: Notify::new(),
        }
    }

    /// Makes a board the next to be painted. Boards must be offered in the host's order.
    pub fn offer(&self, board: Board) {
        self.with_writer(board.game, |writer| writer.offer(Arc::new(board)));
    }

    /// As [`Boards::offer`], for a board that [`Boards::reply`] is to post.
    pub fn begin_reply(&self, board: Board, token: InteractionToken) -> Paint {
        self.with_writer(board.game, |writer| writer.begin_reply(Arc::new(board), token))
    }

    pub fn forget(&self, game: GameId) {
        lock(&self.writers).remove(&game);
        self.rested.notify_waiters();
    }

    pub fn token(&self, game: GameId) -> Option<InteractionToken> {
        lock(&self.writers).get(&game)?.token()
    }

    pub fn should_warn(&self, game: GameId, missing: MissingAccess) -> bool {
        self.with_writer(game, |writer| writer.should_warn(missing))
    }

    pub fn woken(&self, game: GameId) {
        self.with_writer(game, BoardWriter::woken);
    }

    /// Answers a press with its offered board: one request, unless a write is in flight or fails.
    pub async fn answer(&self, responder: &mut Responder, game: GameId, pressed: MessageId) {
        let token = responder.token().clone();
        if responder.is_unanswered()
            && let Some(mut paint) =
                self.with_writer(game, |writer| writer.begin_answer(pressed, token.clone()))
        {
            let answered = self.respond(responder, &mut paint, Answer::OnBoard).await;
            self.finish(paint, answered).await;
        } else if responder.acknowledge(&self.api).await.is_ok() {
            self.with_writer(game, |writer| writer.acknowledged(pressed, token));
        }
        self.catch_up(game, Urgency::PlayerIsWaiting).await;
    }

    /// Answers with a board in a new message, and retires the one before it.
    pub async fn reply(&self, responder: &mut Responder, mut paint: Paint) {
        let game = paint.board.game;
        let goes = Answer::NewMessage(paint.board.audience);
        let replied = self.respond(responder, &mut paint, goes).await;
        let is_rejected = replied.as_ref().is_err_and(RestError::rejects_the_answer);
        match responder.landing() {
            Landing::AsAsked => self.finish(paint, replied).await,
            Landing::AfterPlaceholder => {
                self.with_writer(game, |writer| writer.finish(paint, WriteResult::Withdrawn));
                if let Ok(Some(message)) = replied {
                    self.host.report(Event::Posted(game, message)).await;
                }
            }
            Landing::ForcedPrivate if paint.board.message.is_some() => {
                self.withdraw_reply(responder, paint).await;
            }
            Landing::ForcedPrivate => {
                self.finish(paint, replied).await;
                self.host.report(Event::ForcedPrivate(game)).await;
            }
        }
        self.catch_up(game, Urgency::PlayerIsWaiting).await;
        // The board has gone to the channel instead, if it could go anywhere.
        if is_rejected && let Err(error) = responder.delete_placeholder(&self.api).await {
            debug!("A placeholder was not deleted: {error}");
        }
    }

    async fn respond(
        &self,
        responder: &mut Responder,
        paint: &mut Paint,
        goes: Answer,
    ) -> Result<Option<MessageId>, RestError> {
        let mut names = paint.names;
        let render = |names| ready(self.render(paint, names));
        let sent = responder.send(&self.api, goes, &mut names, render).await;
        paint.names = names;
        sent
    }

    /// A reply that only the caller sees must not take the place of a board that everyone does.
    async fn withdraw_reply(&self, responder: &mut Responder, paint: Paint) {
        let markdown = self.api.markdown(paint.board.language, NameStyle::Full);
        let why = Message::new(&paint.board.not_moved(), markdown);
        self.with_writer(paint.board.game, |writer| writer.finish(paint, WriteResult::Withdrawn));
        if let Err(error) = responder.replace(&self.api, why).await {
            debug!("A private copy of a board was not withdrawn: {error}");
        }
    }

    /// Paints an offered board that nobody is waiting on.
    pub async fn repaint(&self, game: GameId) {
        self.catch_up(game, Urgency::Background).await;
    }

    /// Waits until the newest board that was offered is painted, or given up on.
    pub async fn until_painted(&self, game: GameId) {
        loop {
            let rested = self.rested.notified();
            if lock(&self.writers).get(&game).is_none_or(BoardWriter::is_at_rest) {
                return;
            }
            rested.await;
        }
    }

    /// Paints what is left, and tells the host if that is slow or impossible.
    async fn catch_up(&self, game: GameId, urgency: Urgency) {
        let mut painting = pin!(self.paint_all(game, urgency));
        if timeout(BEHIND_AFTER, &mut painting).await.is_err() {
            if self.with_writer(game, BoardWriter::fall_behind) {
                self.host.report(Event::BoardBehind(game, BEHIND_AFTER)).await;
            }
            painting.await;
        }
        if let Some(event) = self.with_writer(game, |writer| writer.take_report(game)) {
            self.host.report(event).await;
        }
        self.rested.notify_waiters();
    }

    /// Paints until nothing is left, another task has taken over, or the writer gives up.
    async fn paint_all(&self, game: GameId, urgency: Urgency) {
        let mut backoff = backoff(FIRST_PAUSE, LONGEST_PAUSE).build();
        loop {
            let turn = match urgency {
                Urgency::PlayerIsWaiting => None,
                Urgency::Background => Some(self.repaints.acquire().await),
            };
            let Some(paint) = self.with_writer(game, BoardWriter::begin_next) else { return };
            let sent = self.send(&paint).await;
            drop(turn);
            let pause = match &sent {
                Ok(_) => None,
                Err(error) => error.pause(backoff.next().unwrap_or(LONGEST_PAUSE)),
            };
            self.finish(paint, sent.map(Some)).await;
            // The board is free meanwhile, so a press can still paint it with its own answer.
            if let Some(pause) = pause {
                self.api.rest.wait_to_retry(pause).await;
            }
        }
    }

    async fn send(&self, paint: &Paint) -> Result<MessageId, RestError> {
        let message = self.render(paint, paint.names);
        let channel = paint.board.place.channel;
        let call = match &paint.target {
            Target::Post(nonce) => message.post(channel, *nonce),
            Target::Edit(id, None) | Target::Retire(id, None) => message.edit(channel, *id),
            Target::Edit(_, Some(token))
            | Target::Retire(_, Some(token))
            | Target::Confirm(token)
            | Target::Answer(_, token)
            | Target::Reply(token) => message.edit_by_token(self.api.original(token)),
        };
        self.api.attempt(call).await
    }

    fn render(&self, paint: &Paint, names: NameStyle) -> Message {
        let markdown = self.api.markdown(paint.board.language, names);
        match paint.target {
            Target::Retire(..) => Message::new(&paint.board.moved(paint.current), markdown),
            // Otherwise `/board` would ping whoever is invited again and again.
            Target::Reply(_) | Target::Post(_) if paint.board.message.is_some() => {
                Message::new(&View { notify: Vec::new(), ..paint.board.view.clone() }, markdown)
            }
            _ => Message::new(&paint.board.view, markdown),
        }
    }

    async fn finish(&self, paint: Paint, result: Result<Option<MessageId>, RestError>) {
        if paint.names == NameStyle::Initials && result.as_ref().is_err_and(RestError::is_automod) {
            self.api.warnings.blocked_board(paint.board.game);
        }
        let outcome = match result {
            Ok(sent) => WriteResult::Sent(sent),
            Err(RestError::Refused { status, code, detail }) => {
                WriteResult::Refused { status, code, detail }
            }
            Err(RestError::Unanswered(_)) if self.api.rest.is_reachable() => WriteResult::Failed,
            Err(RestError::Unanswered(_) | RestError::Limited(_) | RestError::Banned { .. }) => {
                WriteResult::Postponed
            }
        };
        let game = paint.board.game;
        if let Some(event) = self.with_writer(game, |writer| writer.finish(paint, outcome)) {
            self.host.report(event).await;
        }
    }

    /// Works on a game's writer, and drops it once a finished game is fully painted.
    fn with_writer<T>(&self, game: GameId, work: impl FnOnce(&mut BoardWriter) -> T) -> T {
        let mut writers = lock(&self.writers);
        let writer = writers.entry(game).or_default();
        let result = work(writer);
        if writer.is_done() {
            writers.remove(&game);
        }
        result
    }
}
