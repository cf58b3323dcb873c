//! Keeps each game's board showing its newest state. `writer` decides, and this sends.

mod reminders;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::OptionFuture;

use serenity::all::Permissions;
use tokio::sync::Semaphore;

pub use self::reminders::Reminders;
pub use self::writer::Paint;
use self::writer::{BoardWriter, Target};
use super::lock;
use super::rest::{Api, InteractionToken, Message, NameStyle, Responder, RestError, code};
use crate::host::{Event, HostHandle};
use crate::model::{GameId, MessageId};
use crate::requests::Audience;
use crate::view::board::Board;

/// Boards that nobody pressed wait their turn, since Discord takes only so many requests a second.
const MOST_REPAINTS: usize = 128;

/// A board that takes longer than this to paint holds its clock.
const BEHIND_AFTER: Duration = Duration::from_secs(1);

/// What the bot needs where a game is played, and does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissingAccess {
    pub permissions: Permissions,
    /// The server has the bot's commands, but not the bot.
    pub membership: bool,
    /// It could not reach the channel, for a reason that no permission need show.
    pub access: bool,
}

pub struct Boards {
    api: Arc<Api>,
    host: HostHandle,
    writers: Mutex<HashMap<GameId, BoardWriter>>,
    repaints: Semaphore,
}

impl Boards {
    pub fn new(api: Arc<Api>, host: HostHandle) -> Self {
        Self { api, host, writers: Mutex::default(), repaints: Semaphore::new(MOST_REPAINTS) }
    }

    /// Makes a board the next to be painted. Boards must be offered in the host's order.
    pub fn offer(&self, board: Board) -> GameId {
        let game = board.game;
        self.with_writer(game, |writer| writer.offer(board));
        game
    }

    /// As [`Boards::offer`], for a board that [`Boards::reply`] is to post.
    pub fn begin_reply(&self, board: Board, token: InteractionToken) -> Paint {
        self.with_writer(board.game, |writer| writer.begin_reply(board, token))
    }

    pub fn forget(&self, game: GameId) {
        lock(&self.writers).remove(&game);
    }

    pub fn token(&self, game: GameId) -> Option<InteractionToken> {
        lock(&self.writers).get(&game)?.token()
    }

    /// Answers a press with its offered board: one request, unless a write is in flight or fails.
    pub async fn answer(&self, responder: &mut Responder, game: GameId, pressed: MessageId) {
        let token = responder.token().clone();
        let paint = match responder.is_unanswered() {
            true => self.with_writer(game, |writer| writer.begin_answer(pressed, token.clone())),
            false => None,
        };
        if let Some(mut paint) = paint {
            let mut answered = responder.replace(&self.api, self.render(&paint)).await;
            if is_blocked(&answered, &mut paint) {
                answered = Box::pin(responder.replace(&self.api, self.render(&paint))).await;
            }
            self.finish(paint, answered.map(|()| None)).await;
        } else if responder.acknowledge(&self.api).await.is_ok() {
            self.with_writer(game, |writer| writer.acknowledged(pressed, token));
        }
        self.catch_up(game, None).await;
    }

    /// Answers with a board in a new message, and retires the one before it.
    pub async fn reply(&self, responder: &mut Responder, mut paint: Paint) {
        let game = paint.board.game;
        let mut replied = responder.reply(&self.api, self.render(&paint), Audience::Channel).await;
        if is_blocked(&replied, &mut paint) {
            replied = responder.reply(&self.api, self.render(&paint), Audience::Channel).await;
        }
        self.finish(paint, replied).await;
        self.catch_up(game, None).await;
    }

    /// Paints an offered board that nobody is waiting on.
    pub async fn repaint(&self, game: GameId) {
        self.catch_up(game, Some(&self.repaints)).await;
    }

    /// What a player has yet to be told of `lack`.
    pub fn news_of(&self, game: GameId, lack: MissingAccess) -> Option<MissingAccess> {
        self.with_writer(game, |writer| writer.news_of(lack))
    }

    pub fn woken(&self, game: GameId) {
        self.with_writer(game, BoardWriter::woken);
    }

    /// Paints what is left, and tells the host if that is slow or impossible.
    async fn catch_up(&self, game: GameId, turns: Option<&Semaphore>) {
        if self.with_writer(game, BoardWriter::has_work) {
            // Boxed, so that a move does not carry the state of requests that it rarely makes.
            let mut painting = Box::pin(self.paint_all(game, turns));
            if tokio::time::timeout(BEHIND_AFTER, &mut painting).await.is_err() {
                if self.with_writer(game, BoardWriter::fall_behind) {
                    self.host.report(Event::BoardBehind(game, BEHIND_AFTER)).await;
                }
                painting.await;
            }
        }
        if let Some(verdict) = self.with_writer(game, |writer| writer.take_verdict(game)) {
            self.host.report(verdict).await;
        }
    }

    /// Paints until nothing is left, another task has taken over, or it is hopeless.
    /// With `turns`, each request first waits for one.
    async fn paint_all(&self, game: GameId, turns: Option<&Semaphore>) {
        let mut attempt = 0;
        loop {
            let turn = OptionFuture::from(turns.map(Semaphore::acquire)).await;
            let Some(paint) = self.with_writer(game, BoardWriter::begin_next) else { return };
            let sent = self.send(&paint).await;
            drop(turn);
            attempt += u32::from(sent.is_err());
            let pause = sent
                .as_ref()
                .err()
                .and_then(|error| error.pause(Duration::from_millis(250) * (1 << attempt.min(7))));
            self.finish(paint, sent.map(Some)).await;
            // The board is free meanwhile, so a press can still paint it with its own answer.
            if let Some(pause) = pause {
                let mut reachable = self.api.rest.reachable();
                // An outage that ends early ends the pause too. The sender lives as long as `self`.
                let _ =
                    tokio::time::timeout(pause, reachable.wait_for(|&reachable| !reachable)).await;
                let _ = reachable.wait_for(|&reachable| reachable).await;
            }
        }
    }

    async fn send(&self, paint: &Paint) -> Result<MessageId, RestError> {
        let (message, channel) = (self.render(paint), paint.board.place.channel);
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

    fn render(&self, paint: &Paint) -> Message {
        let names = if paint.initials { NameStyle::Initials } else { NameStyle::Full };
        let markdown = self.api.markdown(paint.board.language, names);
        match paint.target {
            Target::Retire(..) => Message::new(&paint.board.moved(paint.current), markdown),
            _ => Message::new(&paint.board.view, markdown),
        }
    }

    async fn finish(&self, paint: Paint, result: Result<Option<MessageId>, RestError>) {
        let is_reachable = *self.api.rest.reachable().borrow();
        let result = result.as_ref().copied();
        if let Some(news) =
            self.with_writer(paint.board.game, |writer| writer.finish(paint, result, is_reachable))
        {
            self.host.report(news).await;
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

/// Whether AutoMod refused a name. If so, `paint` is changed to show only initials.
fn is_blocked<T>(sent: &Result<T, RestError>, paint: &mut Paint) -> bool {
    sent.as_ref().is_err_and(|error| error.code() == Some(code::AUTOMOD))
        && !std::mem::replace(&mut paint.initials, true)
}
