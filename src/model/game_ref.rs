//! How a button names its game. A number is not enough: after a lost disk or a restore it is used
//! again, while the old game's buttons are still on Discord.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use super::{GameId, MessageId};
use crate::rules::Secret;

/// A game or a tournament, as a button's id has it: `12~9f86d081`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRef {
    pub id: GameId,
    /// The oldest ids have none.
    stamp: Option<Stamp>,
}

/// What tells a game from every other that has had its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    stamp: Stamp,
    /// The oldest of its messages that is known.
    first_message: Option<MessageId>,
}

/// The start of the commitment, which the board shows anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stamp(u32);

impl Stamp {
    fn of(secret: &Secret) -> Self {
        let [a, b, c, d, ..] = secret.commitment().bytes();
        Self(u32::from_be_bytes([a, b, c, d]))
    }
}

impl Fingerprint {
    /// A salt begins with the id of the message that the game had at its first die.
    pub fn new(secret: &Secret, salt: Option<&str>, message: Option<MessageId>) -> Self {
        let at_first_die = salt.and_then(|salt| salt.split(':').next()?.parse().ok());
        Self { stamp: Stamp::of(secret), first_message: at_first_die.or(message) }
    }
}

impl GameRef {
    pub fn new(id: GameId, secret: &Secret) -> Self {
        Self { id, stamp: Some(Stamp::of(secret)) }
    }

    /// Whether the game that now has this number drew the button on the `pressed` message.
    pub fn is_of(self, game: Fingerprint, pressed: Option<MessageId>) -> bool {
        match self.stamp {
            Some(stamp) => stamp == game.stamp,
            // Message ids grow with time, and a game draws nothing on a message from before it.
            None => pressed >= game.first_message,
        }
    }
}

/// A reference with no stamp, as in the oldest ids.
impl From<GameId> for GameRef {
    fn from(id: GameId) -> Self {
        Self { id, stamp: None }
    }
}

impl fmt::Display for GameRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stamp {
            Some(Stamp(stamp)) => write!(f, "{}~{stamp:08x}", self.id),
            None => self.id.fmt(f),
        }
    }
}

impl FromStr for GameRef {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let Some((id, stamp)) = text.split_once('~') else {
            return text.parse::<GameId>().map(Self::from);
        };
        Ok(Self { id: id.parse()?, stamp: Some(Stamp(u32::from_str_radix(stamp, 16)?)) })
    }
}
