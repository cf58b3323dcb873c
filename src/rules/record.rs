//! Entries: the log that is the saved game. They name seats, never people.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Seat;

/// One line of a game's record. Its text is stored, so it never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Entry {
    /// `join 2`: a person takes the next seat, in a game that anyone may play.
    Join(Seat),
    /// `move 0 roll`: a seat's own move.
    Move(Seat, String),
    /// `dice 1 4`: what a throw gave.
    Dice(Vec<u8>),
    /// `round 2`: in a run, the dice from here on come from that round's own stream.
    Round(u32),
    /// `timeout 0`: a seat missed its turn. At the third in a row it leaves.
    Timeout(Seat),
    /// `clock 0 hold`: the move that the clock made for a seat.
    Clock(Seat, String),
    /// `leave 0`: a seat quit.
    Leave(Seat),
    /// `idle 0`: the only person left stopped playing, and so left.
    Idle(Seat),
    /// `close stopped`: the game ended with no result.
    Close(Closing),
}

/// Why a game ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Closing {
    /// A moderator, or whoever opened it, stopped it.
    Stopped,
    /// Nobody came, or nobody guessed.
    Expired,
    /// Its players declined, or left before the first die.
    CalledOff,
    /// Its channel is gone or out of reach.
    ChannelGone,
    /// Its list of dice ran out.
    OutOfDice,
}

impl Closing {
    const ALL: [Self; 5] =
        [Self::Stopped, Self::Expired, Self::CalledOff, Self::ChannelGone, Self::OutOfDice];

    fn word(self) -> &'static str {
        match self {
            Self::Stopped => "stopped",
            Self::Expired => "expired",
            Self::CalledOff => "called-off",
            Self::ChannelGone => "channel-gone",
            Self::OutOfDice => "out-of-dice",
        }
    }
}

/// Text that is no [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an entry cannot be read")]
pub struct BadEntry;

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join(seat) => write!(f, "join {seat}"),
            Self::Move(seat, chosen) => write!(f, "move {seat} {chosen}"),
            Self::Dice(values) => {
                f.write_str("dice")?;
                values.iter().try_for_each(|value| write!(f, " {value}"))
            }
            Self::Round(round) => write!(f, "round {round}"),
            Self::Timeout(seat) => write!(f, "timeout {seat}"),
            Self::Clock(seat, chosen) => write!(f, "clock {seat} {chosen}"),
            Self::Leave(seat) => write!(f, "leave {seat}"),
            Self::Idle(seat) => write!(f, "idle {seat}"),
            Self::Close(closing) => write!(f, "close {}", closing.word()),
        }
    }
}

impl FromStr for Entry {
    type Err = BadEntry;

    fn from_str(text: &str) -> Result<Self, BadEntry> {
        let (kind, rest) = text.split_once(' ').ok_or(BadEntry)?;
        let seat = |text: &str| text.parse().map(Seat).map_err(|_| BadEntry);
        let moved = |entry: fn(Seat, String) -> Self| {
            let (mover, chosen) = rest.split_once(' ').ok_or(BadEntry)?;
            Ok(entry(seat(mover)?, chosen.to_owned()))
        };
        match kind {
            "join" => seat(rest).map(Self::Join),
            "move" => moved(Self::Move),
            "dice" => {
                let values: Result<_, _> = rest.split(' ').map(str::parse).collect();
                values.map(Self::Dice).map_err(|_| BadEntry)
            }
            "round" => rest.parse().map(Self::Round).map_err(|_| BadEntry),
            "timeout" => seat(rest).map(Self::Timeout),
            "clock" => moved(Self::Clock),
            "leave" => seat(rest).map(Self::Leave),
            "idle" => seat(rest).map(Self::Idle),
            "close" => {
                Closing::ALL.into_iter().find(|c| c.word() == rest).map(Self::Close).ok_or(BadEntry)
            }
            _ => Err(BadEntry),
        }
    }
}

impl From<Entry> for String {
    fn from(entry: Entry) -> Self {
        entry.to_string()
    }
}

impl TryFrom<String> for Entry {
    type Error = BadEntry;

    fn try_from(text: String) -> Result<Self, BadEntry> {
        text.parse()
    }
}
