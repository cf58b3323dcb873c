//! Writes that are not moves: settings, analyses, and deleting data.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{Key, Store, StoreError, json};
use crate::model::{GameId, GuildId, Moment, Person, Shard, UserId};
use crate::rules::Seat;

const KEPT_AFTER_REMOVAL_MS: i64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// Updates a name that is already stored, and stores no new one.
    Rename(Option<GuildId>, Person),
    TurnTime(GuildId, Duration),
    Analysed(GameId, Vec<(Seat, Analysis)>),
    SetAside(GameId),
    /// Deletes a person everywhere.
    Erase(UserId),
    /// Takes a person off one server's tables.
    Remove(GuildId, UserId),
    Reset(GuildId),
    GuildPresent(Option<GuildId>),
    GuildRemoved(GuildId),
    /// All the servers that a shard has. The bot has been removed from any other.
    SyncGuilds(Shard, Vec<GuildId>),
    /// Deletes a part of this server's data; a small one, since play waits for it.
    Purge(GuildId),
    /// Writes a page, to learn whether the disk works again.
    Probe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    pub decisions: u32,
    pub cost: f64,
    pub luck: f64,
}

impl Write {
    pub(super) fn erases(&self) -> bool {
        matches!(self, Self::Erase(_) | Self::Purge(_))
    }
}

/// Runs each statement with the same numbers bound. Returns how many rows the last one changed.
async fn each(
    connection: &mut SqliteConnection,
    numbers: &[i64],
    statements: &[&'static str],
) -> Result<u64, StoreError> {
    let mut changed = 0;
    for &statement in statements {
        let query = numbers.iter().fold(sqlx::query(statement), |query, number| query.bind(number));
        changed = query.execute(&mut *connection).await?.rows_affected();
    }
    Ok(changed)
}

pub(super) async fn run(
    connection: &mut SqliteConnection,
    write: &Write,
    now: Moment,
) -> Result<(), StoreError> {
    let (numbers, statements): (Vec<i64>, &[&str]) = match *write {
        Write::Rename(guild, ref person) => return rename(connection, guild, person).await,
        Write::Analysed(game, ref analyses) => return price(connection, game, analyses).await,
        Write::SyncGuilds(shard, ref guilds) => {
            return sync_guilds(connection, shard, guilds, now).await;
        }
        Write::Erase(user) => return erase(connection, user).await,
        Write::Purge(guild) => return purge(connection, guild).await,
        Write::TurnTime(guild, time) => (
            vec![guild.key(), time.as_secs().cast_signed()],
            &["INSERT INTO guilds (id, turn_seconds) VALUES (?1, ?2)
               ON CONFLICT DO UPDATE SET turn_seconds = ?2"],
        ),
        Write::SetAside(game) => {
            (vec![game.key()], &["UPDATE games SET state = 'set aside' WHERE id = ?"])
        }
        Write::Remove(guild, user) => (
            vec![guild.key(), user.key()],
            &[
                "DELETE FROM results WHERE guild = ?1
                 AND player = (SELECT id FROM players WHERE guild = ?1 AND user = ?2)",
                "DELETE FROM ratings WHERE guild = ?1
                 AND player = (SELECT id FROM players WHERE guild = ?1 AND user = ?2)",
            ],
        ),
        Write::Reset(guild) => (
            vec![guild.key()],
            &["DELETE FROM results WHERE guild = ?", "DELETE FROM ratings WHERE guild = ?"],
        ),
        Write::GuildPresent(guild) => (
            vec![guild.key()],
            &["INSERT INTO guilds (id) SELECT ?1 WHERE ?1 <> 0
               ON CONFLICT DO UPDATE SET removed_at = NULL WHERE removed_at IS NOT NULL"],
        ),
        Write::GuildRemoved(guild) => (
            vec![guild.key(), now.0],
            &["UPDATE guilds SET removed_at = coalesce(removed_at, ?2) WHERE id = ?1"],
        ),
        Write::Probe => (Vec::new(), &["PRAGMA user_version = 0"]),
    };
    each(connection, &numbers, statements).await.map(drop)
}

async fn rename(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    person: &Person,
) -> Result<(), StoreError> {
    let update = sqlx::query("UPDATE players SET name = ? WHERE user = ? AND guild = ?");
    update
        .bind(person.name.as_str())
        .bind(person.id.key())
        .bind(guild.key())
        .execute(connection)
        .await?;
    Ok(())
}

async fn price(
    connection: &mut SqliteConnection,
    game: GameId,
    analyses: &[(Seat, Analysis)],
) -> Result<(), StoreError> {
    for (seat, price) in analyses {
        sqlx::query(
            "UPDATE results SET decisions = ?, cost = ?, luck = ?
             WHERE (guild, kind, player, game) = (
                 SELECT guild, setup ->> 'game', player, id FROM games JOIN seats ON game = id
                 WHERE id = ? AND seat = ?)",
        )
        .bind(price.decisions)
        .bind(price.cost)
        .bind(price.luck)
        .bind(game.key())
        .bind(seat.0)
        .execute(&mut *connection)
        .await?;
    }
    each(connection, &[game.key()], &["UPDATE games SET unpriced = 0 WHERE id = ?"]).await.map(drop)
}

async fn sync_guilds(
    connection: &mut SqliteConnection,
    shard: Shard,
    guilds: &[GuildId],
    now: Moment,
) -> Result<(), StoreError> {
    sqlx::query(
        "UPDATE guilds SET removed_at =
             iif(id IN (SELECT value FROM json_each(?)), NULL, coalesce(removed_at, ?))
         WHERE (id >> 22) % ? = ?",
    )
    .bind(json(&guilds.iter().map(|guild| guild.key()).collect::<Vec<_>>())?)
    .bind(now.0)
    .bind(shard.total)
    .bind(shard.index)
    .execute(connection)
    .await?;
    Ok(())
}

async fn erase(connection: &mut SqliteConnection, user: UserId) -> Result<(), StoreError> {
    let statements = [
        "DELETE FROM results WHERE guild IN (SELECT guild FROM players WHERE user = ?1)
         AND player IN (SELECT id FROM players WHERE user = ?1)",
        "DELETE FROM ratings WHERE guild IN (SELECT guild FROM players WHERE user = ?1)
         AND player IN (SELECT id FROM players WHERE user = ?1)",
        "UPDATE seats SET player = NULL, rating_change = NULL
         WHERE player IN (SELECT id FROM players WHERE user = ?1)",
        "DELETE FROM players WHERE user = ?1",
    ];
    if each(connection, &[user.key()], &statements).await? > 0 {
        rewrite_players(connection).await?;
    }
    Ok(())
}

/// `secure_delete` zeroes a deleted row, but not the stale copies that page splits left of it.
/// Emptying the table zeroes all its pages, at a fraction of the cost of `VACUUM`.
async fn rewrite_players(connection: &mut SqliteConnection) -> Result<(), StoreError> {
    let statements = [
        "CREATE TEMP TABLE kept AS SELECT * FROM players",
        "DELETE FROM players",
        "INSERT INTO players SELECT * FROM kept",
        "DROP TABLE kept",
    ];
    each(connection, &[], &statements).await.map(drop)
}

async fn purge(connection: &mut SqliteConnection, guild: GuildId) -> Result<(), StoreError> {
    // The bot may have come back earlier in this very batch.
    let removed = ["UPDATE guilds SET id = id WHERE id = ? AND removed_at IS NOT NULL"];
    if each(connection, &[guild.key()], &removed).await? == 0 {
        return Ok(());
    }
    let in_parts = [
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild = ? LIMIT 200)",
        "DELETE FROM results WHERE (guild, kind, player, game) IN
             (SELECT guild, kind, player, game FROM results WHERE guild = ? LIMIT 5000)",
    ];
    for statement in in_parts {
        if each(connection, &[guild.key()], &[statement]).await? > 0 {
            return Ok(());
        }
    }
    let rest = [
        "DELETE FROM ratings WHERE guild = ?",
        "DELETE FROM players WHERE guild = ?",
        "DELETE FROM guilds WHERE id = ?",
    ];
    each(connection, &[guild.key()], &rest).await?;
    rewrite_players(connection).await
}

/// A server that removed the bot long enough ago for its data to go.
pub async fn guild_to_purge(store: &mut Store, now: Moment) -> Result<Option<GuildId>, StoreError> {
    let guild: Option<i64> = sqlx::query_scalar(
        "SELECT id FROM guilds WHERE removed_at <= ?
         AND id NOT IN (SELECT guild FROM games WHERE state = 'live') LIMIT 1",
    )
    .bind(now.0 - KEPT_AFTER_REMOVAL_MS)
    .fetch_optional(&mut store.connection)
    .await?;
    Ok(guild.map(|guild| GuildId(guild.cast_unsigned())))
}
