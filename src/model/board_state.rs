//! Where the public board of a game or a tournament is, and whether it can be reached.

use strum::FromRepr;

use super::MessageId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardState {
    /// The newest message that has shown it.
    pub message: Option<MessageId>,
    /// The message that reminds someone of the clock.
    pub reminder: Option<MessageId>,
    /// Why the clock is waiting, if it is.
    pub asleep: Option<Sleep>,
}

/// Why nobody can be expected to move. The numbers are stored, with 0 for a game that is awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum Sleep {
    /// Its thread is archived, which any player can undo.
    Archived = 1,
    Locked = 2,
    /// The bot cannot paint its board, or cannot reach its players.
    Unseen = 3,
    /// Discord failed to deliver a private board. Only a request for another shows that it can.
    Unanswered = 4,
}
