//! The two tables that identify people, and erasing someone from them.
//!
//! SQLite can leave stale copies of a row that it moves between pages. These rows never move: they
//! are appended, keep their size, and are overwritten in place.

use futures_util::TryStreamExt;
use sqlx::SqliteConnection;

use super::{Key, Reader, StoreError, json};
use crate::games;
use crate::model::{GuildId, Person, Place, UserId};
use crate::text::{Name, unicode};

/// The rows of one person, given as a parameter such as `"?1"`. The index holds only a remainder.
macro_rules! players_of {
    ($user:literal) => {
        concat!(
            "players INDEXED BY players_by_remainder WHERE user % 4093 = ",
            $user,
            " % 4093 AND user = ",
            $user
        )
    };
}
pub(super) use players_of;

/// The id of a person's row in one server.
macro_rules! player_id {
    ($user:literal, $guild:literal) => {
        concat!(
            "(SELECT id FROM ",
            $crate::store::people::players_of!($user),
            " AND guild = ",
            $guild,
            ")"
        )
    };
}
pub(super) use player_id;

/// What the `channel` column of `games` holds for a place.
macro_rules! channel_key {
    ($guild:literal, $channel:literal) => {
        concat!(
            "iif(",
            $guild,
            " <> 0, ",
            $channel,
            ", (SELECT -id FROM direct_channels AS direct WHERE direct.channel % 4093 = ",
            $channel,
            " % 4093 AND direct.channel = ",
            $channel,
            "))"
        )
    };
}
pub(super) use channel_key;

/// Takes eight bytes, as a real id does.
const ERASED: i64 = i64::MIN;

/// From the columns of `players`.
pub(super) fn person(user: i64, name: &str) -> Person {
    Person { id: UserId(user.cast_unsigned()), name: Name::new(name) }
}

/// Updates a name that is already stored, and says whether there was one.
pub(super) async fn rename(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    person: &Person,
) -> Result<bool, StoreError> {
    let update = sqlx::query(concat!(
        "UPDATE players SET name = printf('%-128s', ?3) WHERE id = ",
        player_id!("?1", "?2")
    ));
    let update = update.bind(person.id.key()).bind(guild.key()).bind(person.name.as_str());
    Ok(update.execute(connection).await?.rows_affected() > 0)
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    person: &Person,
) -> Result<(), StoreError> {
    if !rename(connection, guild, person).await? {
        let insert = sqlx::query(
            "INSERT INTO players (user, guild, name) VALUES (?, ?, printf('%-128s', ?))",
        );
        insert
            .bind(person.id.key())
            .bind(guild.key())
            .bind(person.name.as_str())
            .execute(connection)
            .await?;
    }
    Ok(())
}

/// Notes whose direct message this is, unless that is known.
pub(super) async fn save_direct_channel(
    connection: &mut SqliteConnection,
    place: Place,
    owner: UserId,
) -> Result<(), StoreError> {
    let insert = sqlx::query(concat!(
        "INSERT INTO direct_channels (player, channel) SELECT ",
        player_id!("?1", "0"),
        ", ?2 WHERE ",
        channel_key!("0", "?2"),
        " IS NULL"
    ));
    insert.bind(owner.key()).bind(place.channel.key()).execute(connection).await?;
    Ok(())
}

/// Takes a person off the tables of one server, or with `None` of all.
pub(super) async fn delete_results(
    connection: &mut SqliteConnection,
    user: UserId,
    guild: Option<GuildId>,
) -> Result<(), StoreError> {
    macro_rules! delete_from {
        ($table:literal) => {
            concat!(
                "DELETE FROM ", $table, " WHERE (guild, kind, player) IN (SELECT guild, value, theirs.id FROM json_each(?3), (SELECT id, guild FROM ",
                players_of!("?1"), " AND guild = coalesce(?2, guild)) AS theirs)"
            )
        };
    }
    // Taking someone off the tables leaves them in a contest that is open. Erasure does not.
    let delete = sqlx::query(concat!(
        "DELETE FROM entrants
         WHERE (?2 IS NULL OR contest NOT IN (SELECT id FROM contests WHERE is_open))
         AND player IN (SELECT id FROM ",
        players_of!("?1"),
        " AND guild = coalesce(?2, guild))"
    ));
    delete.bind(user.key()).bind(guild.map(Key::key)).execute(&mut *connection).await?;
    let kinds = json(&games::ALL.iter().map(|spec| spec.name).collect::<Vec<_>>())?;
    for statement in [delete_from!("results"), delete_from!("ratings")] {
        sqlx::query(statement)
            .bind(user.key())
            .bind(guild.map(Key::key))
            .bind(&kinds)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

pub(super) async fn erase(
    connection: &mut SqliteConnection,
    user: UserId,
) -> Result<(), StoreError> {
    delete_results(connection, user, None).await?;
    for statement in [
        concat!(
            "UPDATE seats SET player = NULL, rating_change = NULL, mean = NULL, uncertainty = NULL WHERE ?2 AND player IN (SELECT id FROM ",
            players_of!("?1"),
            ")"
        ),
        concat!("UPDATE direct_channels SET channel = ?2 WHERE player = ", player_id!("?1", "0")),
        concat!(
            "UPDATE players SET user = ?2, guild = iif(guild, ?2, 0), name = printf('%*s', octet_length(name), '') WHERE id IN (SELECT id FROM ",
            players_of!("?1"),
            ")"
        ),
    ] {
        sqlx::query(statement).bind(user.key()).bind(ERASED).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Erases some of a server's players, and says whether there were any.
pub(super) async fn erase_some_in(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<bool, StoreError> {
    let update = sqlx::query(
        "UPDATE players SET user = ?2, guild = ?2, name = printf('%*s', octet_length(name), '')
         WHERE id IN (SELECT id FROM players WHERE guild = ?1 LIMIT 200)",
    );
    Ok(update.bind(guild.key()).bind(ERASED).execute(connection).await?.rows_affected() > 0)
}

/// The name that this server's tables show for someone.
pub async fn name(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<Name>, StoreError> {
    let query =
        sqlx::query_scalar(concat!("SELECT name FROM players WHERE id = ", player_id!("?1", "?2")));
    let name: Option<String> =
        query.bind(user.key()).bind(guild.key()).fetch_optional(&reader.0).await?;
    Ok(name.as_deref().map(Name::new))
}

/// Up to `most` of the server's players whose names, with their case folded, are `wanted`.
pub async fn named(
    reader: &Reader,
    guild: GuildId,
    most: usize,
    wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Person>, StoreError> {
    let query =
        sqlx::query_as::<_, (i64, String)>("SELECT user, rtrim(name) FROM players WHERE guild = ?");
    let (mut rows, mut found) = (query.bind(guild.key()).fetch(&reader.0), Vec::new());
    while found.len() < most
        && let Some((user, name)) = rows.try_next().await?
    {
        if wanted(&unicode::fold(&name)) {
            found.push(person(user, &name));
        }
    }
    Ok(found)
}
