//! One write of a board to Discord, and how it went.

use std::sync::Arc;

use crate::discord::rest::{InteractionToken, NameStyle};
use crate::model::MessageId;
use crate::view::board::Board;

/// Counts the boards that a writer has been given. One state of a game may be offered twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer(u64);

impl Offer {
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// How a write reaches Discord.
#[derive(Clone)]
pub enum Target {
    /// As the answer to a press on this message.
    Answer(MessageId, InteractionToken),
    /// As a new message that answers an interaction.
    Reply(InteractionToken),
    /// To the reply of this token, which may or may not exist.
    Confirm(InteractionToken),
    /// As a new message in the channel. Posts with the same nonce make one message.
    Post(u64),
    /// To this message, by its token if there is one.
    Edit(MessageId, Option<InteractionToken>),
    /// As `Edit`, but saying only that the game has moved.
    Retire(MessageId, Option<InteractionToken>),
}

/// One request to make. Its outcome must go back to the writer that began it.
pub struct Paint {
    pub board: Arc<Board>,
    pub offer: Offer,
    pub target: Target,
    /// Where the board is now.
    pub current: Option<MessageId>,
    pub names: NameStyle,
}

#[derive(Clone, Debug)]
pub enum WriteResult {
    /// With the message's id, if Discord gave it.
    Sent(Option<MessageId>),
    Refused {
        status: u16,
        code: u32,
        detail: String,
    },
    /// No answer came, so the write may or may not have landed.
    Failed,
    /// As `Failed`, but for a rate limit or an outage, which says nothing of this board.
    Postponed,
    /// Its token does not lead to the board, whatever message it made.
    Withdrawn,
}
