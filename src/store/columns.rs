//! The model's ids and times as columns, and the groups of columns that several tables share.

use std::time::Duration;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, FromRow, Sqlite, Type};

use crate::model::daily::DayNumber;
use crate::model::{
    BoardState, ChannelId, DayId, GameId, GuildId, MessageId, Person, Place, PlaceKind, PuzzleId,
    RoleId, SavedClock, Sleep, TournamentId, UserId,
};
use crate::text::{Moment, Name};

/// SQLite has only signed integers, so an id is stored as the one with the same bits.
macro_rules! stored_as_integers {
    ($($id:ident),*) => {$(
        impl Type<Sqlite> for $id {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $id {
            fn encode_by_ref(&self, to: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(self.0 as i64, to)
            }
        }

        impl Decode<'_, Sqlite> for $id {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                Ok(Self(<i64 as Decode<Sqlite>>::decode(value)? as _))
            }
        }
    )*};
}

stored_as_integers!(
    GameId,
    TournamentId,
    GuildId,
    ChannelId,
    MessageId,
    UserId,
    PuzzleId,
    DayId,
    RoleId,
    DayNumber,
    Moment
);

/// The `guild` of everything in a direct message or a group.
pub(super) const NO_GUILD: GuildId = GuildId(0);

pub(super) fn guild_column(guild: Option<GuildId>) -> GuildId {
    guild.unwrap_or(NO_GUILD)
}

pub(super) fn milliseconds(time: Duration) -> i64 {
    time.as_millis() as i64
}

pub(super) fn asleep_column(board: BoardState) -> u8 {
    board.asleep.map_or(0, |why| why as u8)
}

#[derive(FromRow)]
pub(super) struct PlaceColumns {
    guild: GuildId,
    channel_id: ChannelId,
    /// A tournament is never in a group, and lacks these two.
    #[sqlx(default)]
    in_group: bool,
    #[sqlx(default)]
    group_guild: Option<GuildId>,
}

#[derive(FromRow)]
pub(super) struct BoardColumns {
    message: Option<MessageId>,
    reminder: Option<MessageId>,
    asleep: u8,
}

#[derive(FromRow)]
pub(super) struct ClockColumns {
    time_left: Option<u64>,
    time_kept: Option<u64>,
}

#[derive(FromRow)]
pub(super) struct PersonColumns {
    user: UserId,
    name: String,
}

#[derive(FromRow)]
pub(super) struct OpenerColumns {
    opener_user: Option<UserId>,
    opener_name: Option<String>,
}

impl PlaceColumns {
    pub fn place(&self) -> Place {
        let kind = match self.guild {
            NO_GUILD if self.in_group => PlaceKind::Group { server: self.group_guild },
            NO_GUILD => PlaceKind::Direct,
            guild => PlaceKind::Server(guild),
        };
        Place { kind, channel: self.channel_id }
    }
}

impl BoardColumns {
    pub fn board(&self) -> BoardState {
        let asleep = Sleep::from_repr(self.asleep);
        BoardState { message: self.message, reminder: self.reminder, asleep }
    }
}

impl ClockColumns {
    pub fn clock(&self) -> SavedClock {
        SavedClock {
            left: self.time_left.map(Duration::from_millis),
            kept: self.time_kept.map(Duration::from_millis),
        }
    }
}

impl PersonColumns {
    pub fn person(&self) -> Person {
        Person { id: self.user, name: Name::new(&self.name) }
    }
}

impl OpenerColumns {
    pub fn person(&self) -> Option<Person> {
        Some(Person { id: self.opener_user?, name: Name::new(self.opener_name.as_ref()?) })
    }
}

/// A person out of JSON that SQLite made, where an id is signed.
pub(super) fn person_in_json(user: i64, name: &str) -> Person {
    Person { id: UserId(user.cast_unsigned()), name: Name::new(name) }
}
