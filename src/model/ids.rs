//! The ids that every layer passes around.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids!(GameId, TournamentId, GuildId, ChannelId, MessageId, UserId, PuzzleId, DayId, RoleId);

/// Games and tournaments take their numbers from one count, since people type either as `game`.
impl TournamentId {
    pub fn numbered(number: GameId) -> Self {
        Self(number.0)
    }

    pub fn number(self) -> GameId {
        GameId(self.0)
    }
}

/// One of the connections between which Discord divides the bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub total: u32,
}

impl Shard {
    pub fn has(self, guild: GuildId) -> bool {
        (guild.0 >> 22).checked_rem(self.total.into()) == Some(self.index.into())
    }
}
