//! A twilight `Shard`, held to its first socket.
//!
//! When a stream ends with no close frame, twilight connects again inside the same poll: at once,
//! and to wherever Discord said to resume. So its state is checked after every poll. By then it
//! may have begun to look up that name or to open a TCP connection, but it has sent no request.

use std::error::Error;
use std::future::poll_fn;
use std::task::{Context, Poll};

use futures_util::StreamExt;
use twilight_gateway::error::{ReceiveMessageError, ReceiveMessageErrorType};
use twilight_gateway::{CloseFrame, Message, Shard, ShardState};

use super::disconnect::{Close, Disconnect};
use super::panics::catch_quietly;
use crate::text::unicode::printable;

/// What twilight reports when the socket breaks or misses a heartbeat.
const ABNORMAL_CLOSE: u16 = 1006;
/// A socket that ends in the poll that opened it is never seen open. Opening takes a few polls, so
/// this many mean that twilight is opening one after another.
const MOST_POLLS_TO_OPEN: u32 = 32;

pub struct Socket {
    pub shard: Shard,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Opening { polls: u32 },
    Open,
}

impl Socket {
    pub fn new(shard: Shard) -> Self {
        Self { shard, stage: Stage::Opening { polls: 0 } }
    }

    /// The next frame. After an error the socket must not be read again.
    pub async fn next_text(&mut self) -> Result<String, Disconnect> {
        poll_fn(|context| self.poll_text(context)).await
    }

    fn poll_text(&mut self, context: &mut Context<'_>) -> Poll<Result<String, Disconnect>> {
        // twilight panics on a greeting whose heartbeat interval is 0.
        let Some(polled) = catch_quietly(|| self.shard.poll_next_unpin(context)) else {
            return Poll::Ready(Err(Disconnect::BadFrame));
        };
        let is_open = !matches!(self.shard.state(), ShardState::Disconnected { .. });
        self.stage = match self.stage {
            Stage::Opening { polls } if !is_open => Stage::Opening { polls: polls + 1 },
            Stage::Opening { .. } | Stage::Open => Stage::Open,
        };
        let has_ended = match self.stage {
            Stage::Opening { polls } => polls > MOST_POLLS_TO_OPEN,
            Stage::Open => !is_open,
        };
        Poll::Ready(match polled {
            Poll::Pending if !has_ended => return Poll::Pending,
            Poll::Pending | Poll::Ready(None) => Err(Disconnect::Broken),
            Poll::Ready(Some(Ok(Message::Text(text)))) if is_open => Ok(text),
            // That frame asked for a new connection.
            Poll::Ready(Some(Ok(Message::Text(_)))) => Err(Disconnect::Dismissed),
            Poll::Ready(Some(Ok(Message::Close(frame)))) => Err(self.closed_by(frame)),
            Poll::Ready(Some(Err(error))) => unreadable(&error),
        })
    }

    fn closed_by(&self, frame: Option<CloseFrame<'_>>) -> Disconnect {
        match frame {
            None => Disconnect::Dismissed,
            Some(CloseFrame { code: ABNORMAL_CLOSE, .. }) => Disconnect::Broken,
            Some(CloseFrame { code, reason }) => {
                let token = self.shard.config().token().trim_start_matches("Bot ");
                let reason = printable(&reason).replace(token, "…");
                Disconnect::Closed(Close { code, reason })
            }
        }
    }
}

/// A frame that twilight cannot parse is passed on as an empty one, and skipped with a warning.
fn unreadable(error: &ReceiveMessageError) -> Result<String, Disconnect> {
    match error.kind() {
        // This error's own text quotes the frame, which may hold a token.
        ReceiveMessageErrorType::Deserializing { .. } => Ok(String::new()),
        _ => Err(Disconnect::Unreachable(
            error.source().map(ToString::to_string).unwrap_or_default(),
        )),
    }
}
