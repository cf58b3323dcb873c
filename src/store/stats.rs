//! One player's record in one game.

use sqlx::Row;

use super::leaderboard::{totals, totals_of};
use super::people::player_id;
use super::{Key, Reader, StoreError};
use crate::games;
use crate::model::leaderboard::{PlayerRecord, RecentGame};
use crate::model::{GameId, GuildId, UserId};
use crate::rules::Verdict;

pub(super) const RECORD: &str =
    concat!(
    "WITH theirs AS (
        SELECT *, (SELECT place FROM results callers
                   WHERE (callers.guild, callers.kind, callers.game) = (?1, ?2, results.game)
                   AND callers.player = ", player_id!("?4", "?1"), "
                   AND results.between_people AND results.verdict IS NOT NULL
                   AND callers.verdict IS NOT NULL AND ?3 <> ?4) AS callers_place
        FROM results WHERE guild = ?1 AND kind = ?2
        AND player = ", player_id!("?3", "?1"), ")
     SELECT ",
    totals!(),
    ", avg(luck) AS luck, group_concat(substr(verdict, 1, 1), '' ORDER BY ended_at, game) AS form,
        count(*) FILTER (WHERE place < callers_place) AS above,
        count(*) FILTER (WHERE place = callers_place) AS level,
        count(*) FILTER (WHERE place > callers_place) AS below
     FROM theirs AS results GROUP BY player"
);

pub async fn record(
    reader: &Reader,
    guild: Option<GuildId>,
    game: &str,
    player: UserId,
    caller: UserId,
) -> Result<Option<PlayerRecord>, StoreError> {
    let query =
        sqlx::query(RECORD).bind(guild.key()).bind(game).bind(player.key()).bind(caller.key());
    let Some(row) = query.fetch_optional(&reader.0).await? else { return Ok(None) };
    Ok(Some(PlayerRecord {
        totals: totals_of(&row)?,
        luck: row.try_get("luck")?,
        form: row.try_get("form")?,
        above: row.try_get("above")?,
        level: row.try_get("level")?,
        below: row.try_get("below")?,
    }))
}

/// A person's last games here in which a die was thrown, newest first.
pub async fn recent_games(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Vec<RecentGame>, StoreError> {
    let query = sqlx::query_as(concat!(
        "SELECT id, setup ->> 'game', (SELECT count(*) FROM seats others WHERE others.game = id),
                (SELECT verdict FROM results
                 WHERE (results.guild, kind, results.player, results.game) = (?2, setup ->> 'game', seats.player, id))
         FROM seats CROSS JOIN games ON id = game
         WHERE state = 'ended' AND salt IS NOT NULL AND json_valid(setup) AND ",
        super::contests::unsealed!(),
        " AND player = ",
        player_id!("?1", "?2"),
        " ORDER BY game DESC LIMIT 100"
    ));
    let rows: Vec<(u64, String, u32, Option<String>)> =
        query.bind(user.key()).bind(guild.key()).fetch_all(&reader.0).await?;
    let recent = |(id, kind, seats, verdict): (u64, String, u32, Option<String>)| {
        let verdict = verdict.and_then(|word| serde_json::from_value::<Verdict>(word.into()).ok());
        Some(RecentGame { id: GameId(id), spec: games::find(&kind)?, seats, verdict })
    };
    Ok(rows.into_iter().filter_map(recent).collect())
}
