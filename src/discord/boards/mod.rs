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

use crate::discord::boards::writer::{Easel, Way};
use crate::discord::rest::markdown::Markdown;
use crate::discord::rest::message::{Message, Sent};
use crate::discord::rest::responder::{Answered, InteractionToken, Ticket};
use crate::discord::rest::{self, Failure};
use crate::discord::{Bot, lock};
use crate::host::{Board, Event};
use crate::model::GameId;
use crate::view::View;

const MOST_FAILURES: u32 = 8;

pub type Easels = Mutex<HashMap<GameId, Easel>>;

impl Bot {
    /// Works on a game's easel, and puts it away once a finished game is fully painted.
    fn easel<T>(&self, game: GameId, work: impl FnOnce(&mut Easel) -> T) -> T {
        let mut easels = lock(&self.easels);
        let easel = easels.entry(game).or_insert_with(Easel::bare);
        let result = work(easel);
        if easel.finished && easel.writers == 0 && easel.waiting.is_none() {
            easels.remove(&game);
        }
        result
    }

    pub fn forget(&self, game: GameId) {
        lock(&self.easels).remove(&game);
    }

    pub fn board_token(&self, game: GameId) -> Option<InteractionToken> {
        self.easel(game, |easel| easel.live_token())
    }

    pub fn markdown(&self) -> Markdown<'_> {
        Markdown { faces: self.faces.get(), initials: false }
    }

    fn render(&self, board: &Board) -> Message {
        let initials = self.easel(board.game, |easel| easel.initials);
        Message::new(&board.view, Markdown { initials, ..self.markdown() })
    }

    /// Makes a board the next to be painted, unless a newer one has come.
    pub fn queue(&self, board: Box<Board>) -> GameId {
        let game = board.game;
        self.easel(game, |easel| easel.offer(board));
        game
    }

    /// Answers a press with its queued board: one request, unless a write is in flight or fails.
    pub async fn update(&self, ticket: &mut Ticket, game: GameId) {
        let claimed = self.easel(game, |easel| {
            easel.shut_out = false;
            let can_paint = ticket.state == Answered::No && ticket.message >= easel.target();
            if can_paint { easel.take() } else { None }
        });
        let answered = match &claimed {
            Some(board) => ticket.replace(self, self.render(board)).await,
            None => ticket.acknowledge(self).await,
        };
        let behind = self.easel(game, |easel| {
            if answered.is_ok() && ticket.message >= easel.target() {
                easel.token = Some((ticket.message, ticket.token.clone()));
            }
            if let Some(board) = claimed {
                easel.release(answered.is_err().then_some(board));
            }
            easel.waiting.is_some()
        });
        if behind {
            Box::pin(self.catch_up(game, None)).await;
        }
        self.mention_missing(ticket, game).await;
    }

    /// Answers with a board in a new message, and retires the one before it.
    pub async fn post(&self, ticket: &mut Ticket, board: Board) {
        let (game, is_original) = (board.game, ticket.state != Answered::Yes);
        let (old, old_token) = self.easel(game, |easel| {
            easel.offer(Box::new(board.clone()));
            easel.waiting.take_if(|waiting| waiting.stamp == board.stamp);
            easel.writers += 1;
            (easel.target(), easel.live_token())
        });
        let replied = ticket.reply(self, self.render(&board), false).await;
        let message = match replied {
            Ok(Some(message)) => Some(message),
            Err(Failure::Refused { .. } | Failure::Limited(_)) => None,
            // The answer may have landed, though word of it did not come back.
            _ if is_original => {
                self.rest.get(self.original(&ticket.token)).await.ok().map(|sent: Sent| sent.id())
            }
            _ => None,
        };
        let landed = replied.is_ok() || message.is_some();
        self.easel(game, |easel| {
            (easel.message, easel.shut_out) = (easel.message.max(message), false);
            if landed {
                easel.lost = easel.lost.max(old);
            }
            if landed && is_original {
                easel.token = Some((message, ticket.token.clone()));
            }
            easel.release((!landed).then(|| Box::new(board.clone())));
        });
        if let Some(message) = message {
            self.desk.hear(Event::Posted(game, message)).await;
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
        self.mention_missing(ticket, game).await;
    }

    async fn mention_missing(&self, ticket: &Ticket, game: GameId) {
        let is_news = |easel: &mut Easel| {
            !easel.finished
                && !std::mem::replace(&mut easel.told_missing, ticket.missing)
                    .contains(ticket.missing)
        };
        if self.easel(game, is_news) {
            let names = ticket.missing.get_permission_names().join(", ");
            let note = View::remark(format!(
                "I lack these permissions here: {names}. The buttons still work, but I may not be \
                 able to show the clock's moves. A moderator can grant them."
            ));
            drop(
                Box::pin(
                    self.follow_up(&ticket.token, &Message::new(&note, self.markdown()).private()),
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
            let Some((board, way)) = self.easel(game, Easel::next_write) else { return };
            let (message, channel) = (self.render(&board), board.place.channel);
            let call = match &way {
                Way::Token(token) => message.call(LightMethod::Patch, self.original(token)),
                Way::Edit(target) => message.edit(channel, *target),
                Way::Post => message.post(channel, nonce),
            };
            let failure =
                match self.rest.attempt(call).await.and_then(|body| rest::read::<Sent>(&body)) {
                    Ok(sent) => {
                        let is_new = self.easel(game, |easel| {
                            easel.release(None);
                            let is_new = easel.message < Some(sent.id());
                            easel.message = easel.message.max(Some(sent.id()));
                            is_new
                        });
                        if is_new {
                            nonce = rand::random();
                            self.desk.hear(Event::Posted(game, sent.id())).await;
                        }
                        continue;
                    }
                    Err(failure) => failure,
                };
            drop(turn);
            let mut reachable = self.rest.reachable();
            failures += u32::from(*reachable.borrow());
            let news = self.easel(game, |easel| {
                let (again, news) = easel.learn(&board, &way, &failure);
                easel.release((again && failures < MOST_FAILURES).then_some(board));
                news
            });
            if let Some(news) = news {
                self.desk.hear(news).await;
            }
            // The board is free meanwhile, so a press can still paint it with its own answer.
            if let Some(pause) = failure.pause(failures) {
                tokio::time::sleep(pause).await;
                drop(reachable.wait_for(|&reachable| reachable).await);
            }
        }
    }
}
