//! Why a request changed nothing.

use super::{GameId, MessageId, Place};
use crate::games::{BadTap, Spec};
use crate::requests::commands::BadCommand;
use crate::rules::Illegal;
use crate::text::{Name, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Command(BadCommand),
    Illegal(Illegal),
    OutOfTurn(Name),
    /// They sit at this table. Leaving it would be a forfeit, or would not.
    AlreadyPlaying(TableSummary, bool),
    AlreadyOpened(TableSummary),
    /// The channel has this game already, and it is open to anyone. In the game's own words.
    AlreadyRunning(Phrase, TableSummary),
    ChannelFull(Vec<TableSummary>),
    /// The one free table is kept for people.
    LastTable(Vec<TableSummary>),
    /// Someone pressed a move in a game of this kind that is not theirs.
    Stranger(&'static Spec),
    NotHere,
    AlreadyPlayed,
    DayOver,
    HeatOver,
    NextHeat,
    NoYesterday,
    TournamentFull,
    TournamentRunning,
    TournamentNeedsServer,
    TournamentTooFew,
    NoGame,
    Spectator,
    AlreadyLeft,
    AlreadySeated,
    AlreadyAgreed,
    AlreadyStarted,
    NotInvited,
    PlacesKept,
    NotOpener,
    TooFewSeats,
    MayNotStop,
    NoHint,
    NobodyToRematch,
    NotYourButton,
    UnknownButton,
    StillRunning,
    /// A run's review and proof wait for its contest to close.
    Sealed,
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
    /// A typed move came just after its game ended. In the game's own words.
    JustEnded(Phrase),
    AlreadyExporting,
    NoRandomness,
    Flooding,
    Overloaded,
    ShuttingDown,
}

/// A running game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct TableSummary {
    pub game: GameId,
    pub spec: &'static Spec,
    pub board: Option<(Place, MessageId)>,
    pub opener: Option<Name>,
    pub has_room: bool,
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

impl From<BadTap> for Refusal {
    fn from(bad: BadTap) -> Self {
        match bad {
            BadTap::Illegal(illegal) => Self::Illegal(illegal),
            BadTap::Unknown => Self::UnknownButton,
        }
    }
}
