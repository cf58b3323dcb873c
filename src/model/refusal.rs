//! Why a request changed nothing.

use super::commands::BadCommand;
use super::{MessageId, Moment, Name, Place};
use crate::rules::Illegal;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Command(BadCommand),
    Illegal(Illegal),
    OutOfTurn(Name),
    ChannelTaken {
        title: &'static str,
        board: Option<(Place, MessageId)>,
        deadline: Option<Moment>,
    },
    NoGame,
    /// The game that was named is not running in this channel.
    NotLive,
    Spectator,
    AlreadyLeft,
    AlreadySeated,
    AlreadyAgreed,
    AlreadyStarted,
    NotInvited,
    NotOpener,
    TooFewSeats,
    MayNotStop,
    NoHint,
    NobodyToRematch,
    NotYourButton,
    UnknownButton,
    StillRunning,
    UnknownGame,
    NothingPlayed,
    SetAside,
    NotInServer,
    NotManager,
    NoSuchPlayer,
    AmbiguousName,
    NoClocks,
    /// A leaderboard that would mean nothing, and why.
    Meaningless(String),
    NotSaved(String),
    NotRead(String),
    /// A worker panicked.
    Crashed,
    /// What was read for the request may hold someone who has since been erased.
    Outdated,
    JustFound,
    AlreadyExporting,
    NoRandomness,
    Flooding,
    Overloaded,
    ShuttingDown,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<BadCommand> for Refusal {
    fn from(bad: BadCommand) -> Self {
        Self::Command(bad)
    }
}
