//! Why a request changed nothing.

use super::commands::BadCommand;
use super::{MessageId, Name, Place};
use crate::games::Spec;
use crate::rules::Illegal;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Command(BadCommand),
    Illegal(Illegal),
    OutOfTurn(Name),
    ChannelTaken {
        spec: &'static Spec,
        board: Option<(Place, MessageId)>,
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
    NoPoints(&'static Spec),
    NoRating(&'static Spec),
    NoSkill(&'static Spec),
    RatingHasNoPeriod,
    NotSaved(DiskTrouble),
    /// With the cause, for the log.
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

/// As much of why a save failed as a player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskTrouble {
    Full,
    Locked,
    Other,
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
