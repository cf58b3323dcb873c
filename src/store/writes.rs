//! Writes that are not moves: settings, analyses, and deleting data.

use sqlx::SqliteConnection;

use super::{Key, Store, StoreError, json, people};
use crate::model::{GameId, GuildId, Person, UserId};
use crate::rules::Seat;
use crate::text::Moment;

const KEPT_AFTER_REMOVAL_MS: i64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// Updates a name that is already stored, and stores no new one.
    Rename(Option<GuildId>, Person),
    Setting(GuildId, crate::model::GuildSetting),
    Analysed(GameId, Vec<(Seat, Analysis)>),
    SetAside(GameId),
    /// Deletes a person everywhere.
    Erase(UserId),
    /// Takes a person off one server's tables.
    Remove(GuildId, UserId),
    Reset(GuildId),
    GuildJoined(GuildId),
    GuildRemoved(GuildId),
    /// What is left of each long wait, in milliseconds.
    TimesLeft(Vec<(GameId, u64)>),
    /// Deletes a part of this server's data; a small one, since play waits for it.
    Purge(GuildId),
    /// Writes a page, to learn whether the disk works again.
    Probe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    pub decisions: u32,
    pub cost: f64,
    pub stake: f64,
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
        Write::Rename(guild, ref person) => {
            return people::rename(connection, guild, person).await.map(drop);
        }
        Write::Analysed(game, ref analyses) => {
            return save_analysis(connection, game, analyses).await;
        }
        Write::TimesLeft(ref times) => return save_times_left(connection, times).await,
        Write::Erase(user) => return people::erase(connection, user).await,
        Write::Remove(guild, user) => {
            return people::delete_results(connection, user, Some(guild)).await;
        }
        Write::Purge(guild) => return purge(connection, guild).await,
        Write::Setting(guild, ref setting) => {
            return super::guilds::save(connection, guild, setting).await;
        }
        Write::SetAside(game) => (
            vec![game.key()],
            &[
                "UPDATE games SET state = 'set aside' WHERE id = ?",
                "UPDATE contests SET is_open = 0 WHERE id = ?",
            ],
        ),
        Write::Reset(guild) => (
            vec![guild.key()],
            &[
                "DELETE FROM results WHERE guild = ?",
                "DELETE FROM ratings WHERE guild = ?",
                "DELETE FROM contests WHERE guild = ? AND NOT is_open",
            ],
        ),
        Write::GuildJoined(guild) => (
            vec![guild.key()],
            &[
                "INSERT INTO guilds (id, joined) VALUES (?, 1) ON CONFLICT DO UPDATE SET joined = 1, removed_at = NULL",
            ],
        ),
        Write::GuildRemoved(guild) => (
            vec![guild.key(), now.0],
            &["UPDATE guilds SET joined = 0, removed_at = coalesce(removed_at, ?2) WHERE id = ?1"],
        ),
        Write::Probe => (Vec::new(), &["PRAGMA user_version = 0"]),
    };
    each(connection, &numbers, statements).await.map(drop)
}

/// A server in which people play is not to be purged, whether or not the bot is a member.
pub(super) async fn note_game_in(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<(), StoreError> {
    let statement = "INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL WHERE removed_at IS NOT NULL";
    each(connection, &[guild.key()], &[statement]).await.map(drop)
}

async fn save_analysis(
    connection: &mut SqliteConnection,
    game: GameId,
    analyses: &[(Seat, Analysis)],
) -> Result<(), StoreError> {
    for (seat, save_analysis) in analyses {
        sqlx::query(
            "UPDATE results SET decisions = ?, cost = ?, stake = ?, luck = ?
             WHERE (guild, kind, player, game) = (
                 SELECT guild, setup ->> 'game', player, id FROM games JOIN seats ON game = id
                 WHERE id = ? AND seat = ?)",
        )
        .bind(save_analysis.decisions)
        .bind(save_analysis.cost)
        .bind(save_analysis.stake)
        .bind(save_analysis.luck)
        .bind(game.key())
        .bind(seat.0)
        .execute(&mut *connection)
        .await?;
    }
    each(connection, &[game.key()], &["UPDATE games SET unpriced = 0 WHERE id = ?"]).await.map(drop)
}

async fn save_times_left(
    connection: &mut SqliteConnection,
    times: &[(GameId, u64)],
) -> Result<(), StoreError> {
    let times: Vec<_> = times.iter().map(|&(game, left)| (game.key(), left)).collect();
    let update =
        "UPDATE games SET time_left = value ->> 1 FROM json_each(?) WHERE games.id = value ->> 0";
    sqlx::query(update).bind(json(&times)?).execute(connection).await?;
    Ok(())
}

async fn purge(connection: &mut SqliteConnection, guild: GuildId) -> Result<(), StoreError> {
    // The bot may have come back earlier in this very batch.
    let removed = ["UPDATE guilds SET id = id WHERE id = ? AND removed_at IS NOT NULL"];
    if each(connection, &[guild.key()], &removed).await? == 0 {
        return Ok(());
    }
    let in_parts = [
        "DELETE FROM contests WHERE id IN (SELECT id FROM contests WHERE guild = ? LIMIT 20)",
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild = ? LIMIT 200)",
        "DELETE FROM results WHERE (guild, kind, player, game) IN
             (SELECT guild, kind, player, game FROM results WHERE guild = ? LIMIT 5000)",
    ];
    for statement in in_parts {
        if each(connection, &[guild.key()], &[statement]).await? > 0 {
            return Ok(());
        }
    }
    if people::erase_some_in(connection, guild).await? {
        return Ok(());
    }
    let rest = ["DELETE FROM ratings WHERE guild = ?", "DELETE FROM guilds WHERE id = ?"];
    each(connection, &[guild.key()], &rest).await.map(drop)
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
