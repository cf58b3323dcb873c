//! Keeps each board's message showing its newest state.
//!
//! At most one write to a board is in flight. Boards that arrive meanwhile replace one another,
//! and the last is painted next, so answers cannot land out of order.

pub mod reminders;
mod writer;

use std::collections::HashMap;
use std::sync::Mutex;

use futures_util::future::OptionFuture;
use serenity::http::LightMethod;
use tokio::sync::Semaphore;

use crate::discord::boards::writer::{BoardWriter, Way};
use crate::discord::rest::markdown::Markdown;
use crate::discord::rest::message::{Message, Sent};
use crate::discord::rest::responder::{Answered, InteractionToken, Responder};
use crate::discord::rest::{self, RestError};
use crate::discord::{Bot, lock};
use crate::host::Event;
use crate::model::GameId;
use crate::view::View;
use crate::view::board::Board;

const MOST_FAILURES: u32 = 8;

pub type BoardWriters = Mutex<HashMap<GameId, BoardWriter>>;

impl Bot {
    /// Works on a game's writer, and puts it away once a finished game is fully painted.
    fn writer<T>(&self, game: GameId, work: impl FnOnce(&mut BoardWriter) -> T) -> T {
        let mut writers = lock(&self.writers);
        let writer = writers.entry(game).or_insert_with(BoardWriter::bare);
        let result = work(writer);
        if writer.finished && writer.in_flight == 0 && writer.waiting.is_none() {
            writers.remove(&game);
        }
        result
    }

    pub fn forget(&self, game: GameId) {
        lock(&self.writers).remove(&game);
    }

    pub fn board_token(&self, game: GameId) -> Option<InteractionToken> {
        self.writer(game, |writer| writer.live_token())
    }

    pub fn markdown(&self) -> Markdown<'_> {
        Markdown { faces: self.faces.get(), initials: false }
    }

    fn render(&self, board: &Board) -> Message {
        let initials = self.writer(board.game, |writer| writer.initials);
        Message::new(&board.view, Markdown { initials, ..self.markdown() })
    }

    /// Makes a board the next to be painted, unless a newer one has come.
    pub fn queue(&self, board: Box<Board>) -> GameId {
        let game = board.game;
        self.writer(game, |writer| writer.offer(board));
        game
    }

    /// Answers a press with its queued board: one request, unless a write is in flight or fails.
    pub async fn update(&self, responder: &mut Responder, game: GameId) {
        let claimed = self.writer(game, |writer| {
            writer.shut_out = false;
            let can_paint = responder.state == Answered::No && responder.message >= writer.target();
            if can_paint { writer.take() } else { None }
        });
        let answered = match &claimed {
            Some(board) => responder.replace(self, self.render(board)).await,
            None => responder.acknowledge(self).await,
        };
        let behind = self.writer(game, |writer| {
            if answered.is_ok() && responder.message >= writer.target() {
                writer.token = Some((responder.message, responder.token.clone()));
            }
            if let Some(board) = claimed {
                writer.release(answered.is_err().then_some(board));
            }
            writer.waiting.is_some()
        });
        if behind {
            Box::pin(self.catch_up(game, None)).await;
        }
        self.mention_missing(responder, game).await;
    }

    /// Answers with a board in a new message, and retires the one before it.
    pub async fn post(&self, responder: &mut Responder, board: Board) {
        let (game, is_original) = (board.game, responder.state != Answered::Yes);
        let (old, old_token) = self.writer(game, |writer| {
            writer.offer(Box::new(board.clone()));
            writer.waiting.take_if(|waiting| waiting.stamp == board.stamp);
            writer.in_flight += 1;
            (writer.target(), writer.live_token())
        });
        let replied = responder.reply(self, self.render(&board), false).await;
        let message = match replied {
            Ok(Some(message)) => Some(message),
            Err(RestError::Refused { .. } | RestError::Limited(_)) => None,
            // The answer may have landed, though word of it did not come back.
            _ if is_original => self
                .rest
                .get(self.original(&responder.token))
                .await
                .ok()
                .map(|sent: Sent| sent.id()),
            _ => None,
        };
        let landed = replied.is_ok() || message.is_some();
        self.writer(game, |writer| {
            (writer.message, writer.shut_out) = (writer.message.max(message), false);
            if landed {
                writer.lost = writer.lost.max(old);
            }
            if landed && is_original {
                writer.token = Some((message, responder.token.clone()));
            }
            writer.release((!landed).then(|| Box::new(board.clone())));
        });
        if let Some(message) = message {
            self.host.hear(Event::Posted(game, message)).await;
        }
        self.catch_up(game, None).await;
        if let Some(old) = old.filter(|_| landed) {
            let moved = Message::new(&board.moved(message), self.markdown());
            let call = match &old_token {
                Some(token) => moved.call(LightMethod::Patch, self.original(token)),
                None => moved.edit(board.place.channel, old),
            };
            // If this fails, the old board says that it has moved when it is next pressed.
            drop(self.rest.send(call).await);
        }
        self.mention_missing(responder, game).await;
    }

    async fn mention_missing(&self, responder: &Responder, game: GameId) {
        let is_news = |writer: &mut BoardWriter| {
            !writer.finished
                && !std::mem::replace(&mut writer.told_missing, responder.missing)
                    .contains(responder.missing)
        };
        if self.writer(game, is_news) {
            let names = responder.missing.get_permission_names().join(", ");
            let note = View::remark(format!(
                "I lack these permissions here: {names}. The buttons still work, but I may not be \
                 able to show the clock's moves. A moderator can grant them."
            ));
            drop(
                Box::pin(
                    self.follow_up(
                        &responder.token,
                        &Message::new(&note, self.markdown()).private(),
                    ),
                )
                .await,
            );
        }
    }

    /// Paints until nothing is waiting, another writer has taken over, or it is hopeless.
    /// With `turns`, each request first waits for one.
    pub async fn catch_up(&self, game: GameId, turns: Option<&Semaphore>) {
        let (mut failures, mut nonce) = (0, rand::random());
        loop {
            let turn = OptionFuture::from(turns.map(Semaphore::acquire)).await;
            let Some((board, way)) = self.writer(game, BoardWriter::next_write) else { return };
            let (message, channel) = (self.render(&board), board.place.channel);
            let call = match &way {
                Way::Token(token) => message.call(LightMethod::Patch, self.original(token)),
                Way::Edit(target) => message.edit(channel, *target),
                Way::Post => message.post(channel, nonce),
            };
            let error =
                match self.rest.attempt(call).await.and_then(|body| rest::read::<Sent>(&body)) {
                    Ok(sent) => {
                        let is_new = self.writer(game, |writer| {
                            writer.release(None);
                            let is_new = writer.message < Some(sent.id());
                            writer.message = writer.message.max(Some(sent.id()));
                            is_new
                        });
                        if is_new {
                            nonce = rand::random();
                            self.host.hear(Event::Posted(game, sent.id())).await;
                        }
                        continue;
                    }
                    Err(error) => error,
                };
            drop(turn);
            let mut reachable = self.rest.reachable();
            failures += u32::from(*reachable.borrow());
            let news = self.writer(game, |writer| {
                let (again, news) = writer.learn(&board, &way, &error);
                writer.release((again && failures < MOST_FAILURES).then_some(board));
                news
            });
            if let Some(news) = news {
                self.host.hear(news).await;
            }
            // The board is free meanwhile, so a press can still paint it with its own answer.
            if let Some(pause) = error.pause(failures) {
                tokio::time::sleep(pause).await;
                drop(reachable.wait_for(|&reachable| reachable).await);
            }
        }
    }
}
