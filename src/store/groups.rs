//! What is stored for groups expires. The bot never hears that an install is gone, and someone who
//! only pressed a button there has no command with which to delete their data.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::columns::NO_GUILD;
use super::people::{self, Membership, PlayerId};
use super::{Store, StoreError, deletion};
use crate::model::{GameId, Person, Place, PlaceKind};
use crate::text::Moment;

const KEPT: Duration = Duration::from_hours(30 * 24);

/// A game that was set aside has no end, and goes at once. Play waits for each step, so they are small.
pub(super) const EXPIRED_GAMES: &str = "
    SELECT id FROM games
    WHERE in_group AND state <> 'live' AND (ended_at IS NULL OR ended_at <= ?) LIMIT 50";

pub(super) const EXPIRED_PLAYERS: &str = "
    SELECT player FROM group_players
    WHERE seen_at <= ? AND NOT EXISTS (SELECT 1 FROM seats WHERE player = group_players.player)
    LIMIT 20";

/// As [`people::save`], and notes whether they are known only from groups.
pub(super) async fn save_person(
    connection: &mut SqliteConnection,
    place: Place,
    person: &Person,
    now: Moment,
) -> Result<PlayerId, StoreError> {
    let is_new = place.is_group() && people::find(connection, None, person.id).await?.is_none();
    let player = people::save(connection, place.guild(), person).await?;
    let note = match place.kind {
        PlaceKind::Group { .. } if is_new => {
            sqlx::query("INSERT INTO group_players (seen_at, player) VALUES (?, ?)").bind(now)
        }
        PlaceKind::Group { .. } => {
            sqlx::query("UPDATE group_players SET seen_at = ? WHERE player = ?").bind(now)
        }
        PlaceKind::Direct => sqlx::query("DELETE FROM group_players WHERE player = ?"),
        PlaceKind::Server(_) | PlaceKind::Terminal => return Ok(player),
    };
    note.bind(player).execute(connection).await?;
    Ok(player)
}

async fn expired(
    connection: &mut SqliteConnection,
    now: Moment,
) -> Result<(Vec<GameId>, Vec<PlayerId>), StoreError> {
    let until = now - KEPT;
    let games = sqlx::query_scalar(EXPIRED_GAMES).bind(until).fetch_all(&mut *connection).await?;
    let players = sqlx::query_scalar(EXPIRED_PLAYERS).bind(until).fetch_all(connection).await?;
    Ok((games, players))
}

pub async fn has_expired_data(store: &mut Store, now: Moment) -> Result<bool, StoreError> {
    let (games, players) = expired(&mut store.connection, now).await?;
    Ok(!games.is_empty() || !players.is_empty())
}

pub(super) async fn delete_some(
    connection: &mut SqliteConnection,
    now: Moment,
) -> Result<(), StoreError> {
    let (games, players) = expired(connection, now).await?;
    for game in games {
        for statement in [
            "DELETE FROM results WHERE (guild, kind, player, game) IN (
                 SELECT guild, setup ->> 'game', player, id FROM games JOIN seats ON game = id
                 WHERE id = ? AND json_valid(setup))",
            "DELETE FROM games WHERE id = ?",
        ] {
            sqlx::query(statement).bind(game).execute(&mut *connection).await?;
        }
    }
    for id in players {
        deletion::erase_player(connection, Membership { id, guild: NO_GUILD }).await?;
    }
    Ok(())
}
