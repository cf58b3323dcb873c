//! Why a request changed nothing.

use super::TableSummary;
use crate::games::{BadTap, Spec};
use crate::rules::Illegal;
use crate::text::{Moment, Name, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Mistake(Mistake),
    Fault(Fault),
}

/// A player asked for something that cannot be had. Nothing is wrong with the bot.
#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    // In a game.
    Illegal(Illegal),
    OutOfTurn(Name),
    /// They pressed a move in someone else's game of this kind.
    Stranger(&'static Spec),
    Spectator,
    AlreadyLeft,
    NoHint,
    /// A typed move came just after its game ended. In the game's own words.
    JustEnded(Phrase),

    // In a lobby.
    AlreadySeated,
    AlreadyAgreed,
    AlreadyStarted,
    NotInvited,
    PlacesKept,
    NotOpener,
    TooFewSeats,
    NobodyToRematch,
    /// Their last challenge to this person was not accepted, so they must wait until then.
    ChallengeTooSoon(Name, Moment),
    /// A challenge in the bot's direct message, which nobody else can see.
    NobodyElseHere,

    // Among a channel's tables.
    AlreadyPlaying {
        table: TableSummary,
        leaving_loses: bool,
    },
    AlreadyOpened(TableSummary),
    /// The channel has this game already, and it is open to anyone. In the game's own words.
    AlreadyRunning(Phrase, TableSummary),
    ChannelFull(Vec<TableSummary>),
    /// The one free table is kept for people.
    LastTable(Vec<TableSummary>),
    TooManySlowGames,
    NoSlowGamesHere,
    NoGame,
    NotHere,
    MayNotStop,

    // In the daily.
    DayOver,
    NoYesterday,
    AlreadyShared,
    RemovedToday,
    NoPostsHere,

    // In a tournament.
    MayNotStopTournament,
    NextHeat,
    NothingLeftToPlay,
    TournamentFull,
    TournamentRunning(TableSummary),
    TournamentNeedsServer,
    TournamentTooFew,

    // Asking for a review or a proof.
    StillRunning,
    /// A run's review and proof wait for its tournament to close.
    Sealed,
    UnknownGame,
    NothingPlayed,

    // Asking for a leaderboard.
    NoPoints(&'static Spec),
    NoRating(&'static Spec),
    NoSkill(&'static Spec),
    RatingHasNoPeriod,
    OnlyOwnStats,

    // Managing a server, or one's data.
    NotInServer,
    NotManager,
    NoSuchPlayer,
    AmbiguousName,
    NoClocks,
    AlreadyExporting,

    // Anywhere.
    NotYourButton,
    UnknownButton,
    /// The game that drew the button is lost, and another has its number.
    LostGame,
    Flooding,
}

/// The machine could not do what a player rightly asked.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NotSaved(DiskTrouble),
    /// With the cause, for the log.
    NotRead(String),
    /// The game's record is damaged.
    SetAside,
    /// A worker panicked.
    Crashed,
    NoRandomness,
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

impl From<Illegal> for Mistake {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<BadTap> for Mistake {
    fn from(bad: BadTap) -> Self {
        match bad {
            BadTap::Illegal(illegal) => Self::Illegal(illegal),
            BadTap::Unknown => Self::UnknownButton,
        }
    }
}

impl<M: Into<Mistake>> From<M> for Refusal {
    fn from(mistake: M) -> Self {
        Self::Mistake(mistake.into())
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
