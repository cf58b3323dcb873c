//! What is known of one board's message, and so how to paint it next. It sends nothing.

use serenity::all::Permissions;
use tracing::warn;

use crate::discord::rest::responder::InteractionToken;
use crate::discord::rest::{RestError, code};
use crate::host::Event;
use crate::model::{MessageId, Sleep};
use crate::view::board::{Awaits, Board};

#[derive(Default)]
pub struct BoardWriter {
    pub in_flight: u32,
    /// The newest board, if it is not painted yet.
    pub waiting: Option<Box<Board>>,
    stamp: u64,
    pub message: Option<MessageId>,
    /// A message that was deleted, or that the board has moved from.
    pub lost: Option<MessageId>,
    /// The newest token whose original is this message. It works where the channel does not.
    pub token: Option<(Option<MessageId>, InteractionToken)>,
    /// The channel refused the bot. Nothing goes that way again until the next press.
    pub shut_out: bool,
    pub initials: bool,
    pub told_missing: Permissions,
    pub finished: bool,
}

/// How to reach a board.
pub enum Way {
    Token(InteractionToken),
    Edit(MessageId),
    Post,
}

impl BoardWriter {
    /// An writer that is put away again unless a live board is offered to it.
    pub fn bare() -> Self {
        Self { finished: true, ..Self::default() }
    }

    pub fn target(&self) -> Option<MessageId> {
        self.message.filter(|&message| Some(message) > self.lost)
    }

    pub fn live_token(&self) -> Option<InteractionToken> {
        let (message, token) = self.token.as_ref()?;
        (*message == self.target() && token.is_alive()).then(|| token.clone())
    }

    /// Queues a board, unless a newer one has come already.
    pub fn offer(&mut self, board: Box<Board>) {
        self.message = self.message.max(board.message);
        if board.stamp >= self.stamp {
            (self.stamp, self.finished) = (board.stamp, board.awaits == Awaits::Nothing);
            self.waiting = Some(board);
        }
    }

    pub fn take(&mut self) -> Option<Box<Board>> {
        let board = self.waiting.take_if(|_| self.in_flight == 0)?;
        self.in_flight += 1;
        Some(board)
    }

    /// Ends a write. A board that did not get through waits again, unless a newer one does.
    pub fn release(&mut self, unpainted: Option<Box<Board>>) {
        self.in_flight = self.in_flight.saturating_sub(1);
        self.waiting = self.waiting.take().or(unpainted);
    }

    pub fn next_write(&mut self) -> Option<(Box<Board>, Way)> {
        self.waiting.as_ref()?;
        let way = match (self.live_token(), self.target()) {
            (Some(token), _) => Way::Token(token),
            (None, _) if self.shut_out => {
                self.waiting.take_if(|_| self.in_flight == 0);
                return None;
            }
            (None, Some(message)) => Way::Edit(message),
            (None, None) => Way::Post,
        };
        Some((self.take()?, way))
    }

    /// Takes in a failed write. Says whether to try again, and what the host should know.
    pub fn learn(&mut self, board: &Board, way: &Way, error: &RestError) -> (bool, Option<Event>) {
        let RestError::Refused { status, code, .. } = *error else { return (true, None) };
        let channel = board.place.channel;
        let shut = |how| (false, Some(Event::Thread { channel, shut: Some(how) }));
        match (code, way) {
            (code::UNKNOWN_CHANNEL, _) => return (false, Some(Event::ChannelDeleted(channel))),
            (code::THREAD_ARCHIVED, _) => return shut(Sleep::Archived),
            (code::THREAD_LOCKED, _) => return shut(Sleep::Locked),
            (code::AUTOMOD, _) if !self.initials => self.initials = true,
            (code::UNKNOWN_MESSAGE, Way::Edit(message)) => {
                self.lost = self.lost.max(Some(*message))
            }
            (code::UNKNOWN_MESSAGE, Way::Token(_))
                if self.token.take().is_some_and(|(of, _)| of == self.target()) =>
            {
                self.lost = self.lost.max(self.message);
            }
            (_, Way::Token(_)) if status != 400 => self.token = None,
            (code::NO_ACCESS | code::NO_PERMISSION, _) => self.shut_out = true,
            _ => {
                warn!("The board of game {} could not be painted: {error}", board.game);
                return (false, None);
            }
        }
        (true, None)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_token_is_dropped_before_its_fifteen_minutes_and_is_never_used_for_another_message() {
        let token =
            InteractionToken { secret: String::new(), received: tokio::time::Instant::now() };
        let writer = |message| BoardWriter {
            message: Some(MessageId(message)),
            token: Some((Some(MessageId(1)), token.clone())),
            ..BoardWriter::default()
        };
        tokio::time::advance(Duration::from_secs(13 * 60)).await;
        assert!(writer(1).live_token().is_some() && writer(2).live_token().is_none());
        tokio::time::advance(Duration::from_secs(90)).await;
        assert!(writer(1).live_token().is_none());
    }
}
