//! Deleting data: one person's, one server's leaderboards, and all of a server that has gone.

use std::time::Duration;

use sqlx::SqliteConnection;
use sqlx::types::Json;

use super::people::{self, Membership, PlayerId};
use super::{Reader, Store, StoreError};
use crate::games;
use crate::model::{ALL_TIME, GuildId, UserId};
use crate::text::Moment;

const KEPT_AFTER_REMOVAL: Duration = Duration::from_hours(30 * 24);

/// Deletes a person everywhere. Their seats stay, as those of a former player.
pub(super) async fn erase(
    connection: &mut SqliteConnection,
    user: UserId,
) -> Result<(), StoreError> {
    for membership in people::memberships(connection, user).await? {
        erase_player(connection, membership).await?;
    }
    Ok(())
}

pub(super) async fn erase_player(
    connection: &mut SqliteConnection,
    Membership { id: player, guild }: Membership,
) -> Result<(), StoreError> {
    delete_results(connection, guild, player).await?;
    for statement in [
        "DELETE FROM entrants WHERE player = ?",
        "DELETE FROM days WHERE guild = 0 AND owner = ?",
        "DELETE FROM day_players WHERE player = ?",
        "DELETE FROM day_removals WHERE player = ?",
        "DELETE FROM group_players WHERE player = ?",
        "UPDATE seats SET player = NULL, rating_change = NULL, mean = NULL, uncertainty = NULL
         WHERE player = ?",
    ] {
        sqlx::query(statement).bind(player).execute(&mut *connection).await?;
    }
    people::erase(connection, player).await
}

/// Takes a person off one server's leaderboards. They stay in any tournament that is open.
pub(super) async fn remove(
    connection: &mut SqliteConnection,
    guild: GuildId,
    user: UserId,
) -> Result<(), StoreError> {
    let Some(player) = people::find(connection, Some(guild), user).await? else { return Ok(()) };
    delete_results(connection, guild, player).await?;
    for statement in [
        "DELETE FROM entrants
         WHERE player = ? AND NOT (SELECT is_open FROM contests WHERE id = contest)",
        "INSERT OR IGNORE INTO day_removals
         SELECT player, day FROM day_players CROSS JOIN days ON id = day
         WHERE player = ? AND closed_at IS NULL",
        "DELETE FROM day_players WHERE player = ?",
    ] {
        sqlx::query(statement).bind(player).execute(&mut *connection).await?;
    }
    Ok(())
}

async fn delete_results(
    connection: &mut SqliteConnection,
    guild: GuildId,
    player: PlayerId,
) -> Result<(), StoreError> {
    // The key has the game before the player, so naming every game saves reading the whole server.
    let kinds: Vec<&str> = games::ALL.iter().map(|spec| spec.name).collect();
    for statement in [
        "DELETE FROM results
         WHERE guild = ? AND kind IN (SELECT value FROM json_each(?)) AND player = ?",
        "DELETE FROM ratings
         WHERE guild = ? AND kind IN (SELECT value FROM json_each(?)) AND player = ?",
    ] {
        sqlx::query(statement)
            .bind(guild)
            .bind(Json(&kinds))
            .bind(player)
            .execute(&mut *connection)
            .await?;
    }
    for statement in [
        "DELETE FROM puzzles WHERE guild = ? AND player = ?",
        "DELETE FROM puzzle_records WHERE guild = ? AND player = ?",
    ] {
        sqlx::query(statement).bind(guild).bind(player).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Begins a reset. It is finished by [`reset_some`], in steps, since play waits for each.
pub(super) async fn begin_reset(
    connection: &mut SqliteConnection,
    guild: GuildId,
    now: Moment,
) -> Result<(), StoreError> {
    sqlx::query(
        "INSERT INTO guilds (id, reset_at) VALUES (?, ?)
         ON CONFLICT DO UPDATE SET reset_at = excluded.reset_at",
    )
    .bind(guild)
    .bind(now)
    .execute(&mut *connection)
    .await?;
    delete_running_totals(connection, guild).await
}

/// These have no date and take a short row a player, so they go in one step.
async fn delete_running_totals(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<(), StoreError> {
    for statement in
        ["DELETE FROM ratings WHERE guild = ?", "DELETE FROM puzzle_records WHERE guild = ?"]
    {
        sqlx::query(statement).bind(guild).execute(&mut *connection).await?;
    }
    Ok(())
}

/// The servers whose reset has begun and is not finished.
pub async fn unfinished_resets(reader: &Reader) -> Result<Vec<GuildId>, StoreError> {
    let query = sqlx::query_scalar("SELECT id FROM guilds WHERE reset_at IS NOT NULL");
    Ok(query.fetch_all(&reader.0).await?)
}

/// Takes the next step of a reset. What has ended since it began is kept.
pub(super) async fn reset_some(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<(), StoreError> {
    let query =
        sqlx::query_scalar("SELECT reset_at FROM guilds WHERE id = ? AND reset_at IS NOT NULL");
    let Some(began) = query.bind(guild).fetch_optional(&mut *connection).await? else {
        return Ok(());
    };
    if !delete_some_standings(connection, guild, began).await? {
        sqlx::query("UPDATE guilds SET reset_at = NULL WHERE id = ?")
            .bind(guild)
            .execute(connection)
            .await?;
    }
    Ok(())
}

/// Deletes some of a server's results, closed days and closed tournaments from up to `until`, and says
/// whether there were any. Their players go one by one, which changes far fewer pages than day by day.
async fn delete_some_standings(
    connection: &mut SqliteConnection,
    guild: GuildId,
    until: Moment,
) -> Result<bool, StoreError> {
    for part in [
        "DELETE FROM results WHERE (guild, kind, player, game) IN (
             SELECT guild, kind, player, game FROM results
             WHERE guild = ? AND ended_at <= ? LIMIT 2000)",
        "DELETE FROM entrants WHERE (contest, player) IN (
             SELECT contest, player FROM players
             CROSS JOIN entrants ON player = players.id
             CROSS JOIN contests ON contests.id = contest
             WHERE players.guild = ? AND NOT is_open AND coalesce(closed_at, 0) <= ? LIMIT 2000)",
        "DELETE FROM day_players WHERE (day, player) IN (
             SELECT day, player FROM players
             CROSS JOIN day_players ON player = players.id
             CROSS JOIN days ON days.id = day
             WHERE players.guild = ? AND closed_at <= ? LIMIT 2000)",
        "DELETE FROM days WHERE id IN (
             SELECT id FROM days WHERE guild = ? AND closed_at <= ? LIMIT 200)",
        "DELETE FROM contests WHERE id IN (
             SELECT id FROM contests
             WHERE guild = ? AND NOT is_open AND coalesce(closed_at, 0) <= ? LIMIT 200)",
    ] {
        let deleted = sqlx::query(part).bind(guild).bind(until).execute(&mut *connection).await?;
        if deleted.rows_affected() > 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A server that removed the bot long enough ago for its data to go.
pub async fn guild_to_purge(store: &mut Store, now: Moment) -> Result<Option<GuildId>, StoreError> {
    let query = sqlx::query_scalar(
        "SELECT id FROM guilds
         WHERE removed_at <= ? AND id NOT IN (SELECT guild FROM games WHERE state = 'live')
         LIMIT 1",
    );
    Ok(query.bind(now - KEPT_AFTER_REMOVAL).fetch_optional(&mut store.connection).await?)
}

/// Deletes the next part of a server's data. The last part is the server's own row.
pub(super) async fn purge(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<(), StoreError> {
    // The bot may have come back earlier in this very batch.
    let is_removed: bool =
        sqlx::query_scalar("SELECT count(*) FROM guilds WHERE id = ? AND removed_at IS NOT NULL")
            .bind(guild)
            .fetch_one(&mut *connection)
            .await?;
    if !is_removed {
        return Ok(());
    }
    if delete_some_standings(connection, guild, ALL_TIME.end).await? {
        return Ok(());
    }
    for part in [
        "DELETE FROM contests WHERE id IN (SELECT id FROM contests WHERE guild = ? LIMIT 20)",
        "DELETE FROM days WHERE guild = ?",
        "DELETE FROM puzzles WHERE rowid IN (SELECT rowid FROM puzzles WHERE guild = ? LIMIT 200)",
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild = ? LIMIT 200)",
    ] {
        let deleted = sqlx::query(part).bind(guild).execute(&mut *connection).await?;
        if deleted.rows_affected() > 0 {
            return Ok(());
        }
    }
    if people::erase_some_in(connection, guild).await? {
        return Ok(());
    }
    delete_running_totals(connection, guild).await?;
    sqlx::query("DELETE FROM guilds WHERE id = ?").bind(guild).execute(connection).await?;
    Ok(())
}
