//! The two tables that identify people: `players` and `direct_channels`.
//!
//! SQLite can leave stale copies of a row that it moves between pages. These rows never move: they
//! are appended, keep their size, and are overwritten in place. An index would copy an id too, so
//! each holds only the id's remainder by 4093. Every search by a Discord id is therefore made
//! here, and other statements take the row's own id.

use futures_util::TryStreamExt;
use sqlx::{FromRow, SqliteConnection, Type};
use tokio::task::coop::consume_budget;

use super::columns::{PersonColumns, guild_column};
use super::{Reader, StoreError};
use crate::model::{GuildId, Person, Place, UserId};
use crate::text::Name;

/// Overwrites an id. It takes eight bytes, as a real one does.
const ERASED: i64 = i64::MIN;
/// Few enough that play does not wait long for one step of a purge.
const ERASED_AT_ONCE: u32 = 200;

/// A row of `players`: one person in one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Type, serde::Serialize)]
#[sqlx(transparent)]
pub(super) struct PlayerId(i64);

#[derive(Clone, Copy, FromRow)]
pub(super) struct Membership {
    pub id: PlayerId,
    pub guild: GuildId,
}

/// What `games` and `day_messages` hold in place of a channel's id.
#[derive(Clone, Copy, Debug, Default, Type)]
#[sqlx(transparent)]
pub(super) struct ChannelKey(i64);

/// A person's row in each server where they have played.
pub(super) async fn memberships(
    connection: &mut SqliteConnection,
    user: UserId,
) -> Result<Vec<Membership>, StoreError> {
    let query = sqlx::query_as(
        "SELECT id, guild FROM players INDEXED BY players_by_remainder
         WHERE user % 4093 = ?1 % 4093 AND user = ?1",
    );
    Ok(query.bind(user).fetch_all(connection).await?)
}

pub(super) async fn find(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<PlayerId>, StoreError> {
    let memberships = memberships(connection, user).await?;
    Ok(memberships.iter().find(|row| row.guild == guild_column(guild)).map(|row| row.id))
}

/// As [`find`], for a seat or an opener that may be nobody.
pub(super) async fn find_if_any(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    person: Option<&Person>,
) -> Result<Option<PlayerId>, StoreError> {
    match person {
        Some(person) => find(connection, guild, person.id).await,
        None => Ok(None),
    }
}

/// A direct message's key is minus the id of its row, if it has one. Any other channel is its own.
pub(super) async fn channel_key(
    connection: &mut SqliteConnection,
    place: Place,
) -> Result<Option<ChannelKey>, StoreError> {
    if !place.is_direct() {
        return Ok(Some(ChannelKey(place.channel.0.cast_signed())));
    }
    let query = sqlx::query_scalar(
        "SELECT -id FROM direct_channels WHERE channel % 4093 = ?1 % 4093 AND channel = ?1",
    );
    Ok(query.bind(place.channel).fetch_optional(connection).await?)
}

pub(super) async fn person(
    connection: &mut SqliteConnection,
    player: PlayerId,
) -> Result<Person, StoreError> {
    let query = sqlx::query_as("SELECT user, name FROM players WHERE id = ?");
    let columns: PersonColumns = query.bind(player).fetch_one(connection).await?;
    Ok(columns.person())
}

/// Updates a name that is already stored, and gives its row.
pub(super) async fn rename(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    person: &Person,
) -> Result<Option<PlayerId>, StoreError> {
    let player = find(connection, guild, person.id).await?;
    sqlx::query("UPDATE players SET name = printf('%-128s', ?) WHERE id = ?")
        .bind(person.name.as_str())
        .bind(player)
        .execute(connection)
        .await?;
    Ok(player)
}

/// Stores a person under their newest name.
pub(super) async fn save(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    person: &Person,
) -> Result<PlayerId, StoreError> {
    if let Some(player) = rename(connection, guild, person).await? {
        return Ok(player);
    }
    let inserted =
        sqlx::query("INSERT INTO players (user, guild, name) VALUES (?, ?, printf('%-128s', ?))")
            .bind(person.id)
            .bind(guild_column(guild))
            .bind(person.name.as_str())
            .execute(connection)
            .await?;
    Ok(PlayerId(inserted.last_insert_rowid()))
}

/// Notes whose direct message this is, unless that is known.
pub(super) async fn save_direct_channel(
    connection: &mut SqliteConnection,
    place: Place,
    owner: UserId,
) -> Result<(), StoreError> {
    if channel_key(connection, place).await?.is_none() {
        let player = find(connection, None, owner).await?;
        sqlx::query("INSERT INTO direct_channels (player, channel) VALUES (?, ?)")
            .bind(player)
            .bind(place.channel)
            .execute(connection)
            .await?;
    }
    Ok(())
}

/// Overwrites all that says who this player was.
pub(super) async fn erase(
    connection: &mut SqliteConnection,
    player: PlayerId,
) -> Result<(), StoreError> {
    sqlx::query("UPDATE direct_channels SET channel = ? WHERE player = ?")
        .bind(ERASED)
        .bind(player)
        .execute(&mut *connection)
        .await?;
    // A guild of 0 takes no bytes, so it must stay 0 for the row to keep its size.
    sqlx::query(
        "UPDATE players
         SET user = ?1, guild = iif(guild, ?1, 0), name = printf('%*s', octet_length(name), '')
         WHERE id = ?2",
    )
    .bind(ERASED)
    .bind(player)
    .execute(connection)
    .await?;
    Ok(())
}

/// Erases some of a server's players, and says whether there were any.
pub(super) async fn erase_some_in(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<bool, StoreError> {
    let updated = sqlx::query(
        "UPDATE players SET user = ?1, guild = ?1, name = printf('%*s', octet_length(name), '')
         WHERE id IN (SELECT id FROM players WHERE guild = ?2 LIMIT ?3)",
    )
    .bind(ERASED)
    .bind(guild)
    .bind(ERASED_AT_ONCE)
    .execute(connection)
    .await?;
    Ok(updated.rows_affected() > 0)
}

/// The name that this server's leaderboards show for someone.
pub async fn name(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<Name>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let Some(player) = find(connection, guild, user).await? else { return Ok(None) };
    Ok(Some(person(connection, player).await?.name))
}

/// Up to `most` of the server's players who are `wanted`.
pub async fn named(
    reader: &Reader,
    guild: GuildId,
    most: usize,
    wanted: impl Fn(&Person) -> bool,
) -> Result<Vec<Person>, StoreError> {
    let query = sqlx::query_as::<_, PersonColumns>(
        "SELECT user, rtrim(name) AS name FROM players WHERE guild = ?",
    );
    let mut rows = query.bind(guild).fetch(&reader.0);
    let mut found = Vec::new();
    while found.len() < most
        && let Some(row) = rows.try_next().await?
    {
        let person = row.person();
        if wanted(&person) {
            found.push(person);
        }
        // Rows come faster than they are compared, so nothing else would get to run.
        consume_budget().await;
    }
    Ok(found)
}
