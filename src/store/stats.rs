//! One player's record in one game.

use std::ops::Range;

use sqlx::{FromRow, SqliteConnection};

use super::columns::guild_column;
use super::people::{self, PlayerId};
use super::{Reader, StoreError, results};
use crate::games::{self, Spec};
use crate::model::leaderboard::{PlayerRecord, RecentGame, Totals};
use crate::model::rating::Rating;
use crate::model::{ALL_TIME, GameId, GameRef, GuildId, UserId};
use crate::rules::Secret;
use crate::text::Moment;

pub(super) const TOTALS: &str = "
    SELECT count(*) AS games,
           count(*) FILTER (WHERE verdict = 'win') AS wins,
           count(*) FILTER (WHERE verdict = 'win' AND between_people) AS wins_over_people,
           count(*) FILTER (WHERE verdict = 'draw') AS draws,
           count(*) FILTER (WHERE verdict = 'loss') AS losses,
           coalesce(sum(points), 0) AS points,
           coalesce(sum(rounds), 0) AS rounds,
           coalesce(sum(feats), 0) AS feats,
           max(best) AS highest,
           min(best) AS lowest,
           coalesce(sum(decisions) FILTER (WHERE stake > 0), 0) AS decisions,
           total(cost) FILTER (WHERE stake > 0) AS cost,
           total(stake) AS stake,
           mean, uncertainty
    FROM results LEFT JOIN ratings USING (guild, kind, player)
    WHERE guild = ? AND kind = ? AND player = ? AND ended_at >= ? AND ended_at < ?";

pub(super) const LUCK_AND_FORM: &str = "
    SELECT avg(luck), group_concat(substr(verdict, 1, 1), '' ORDER BY ended_at, game)
    FROM results
    WHERE guild = ? AND kind = ? AND player = ?";

pub(super) const HEAD_TO_HEAD: &str = "
    SELECT count(*) FILTER (WHERE results.place < callers.place),
           count(*) FILTER (WHERE results.place = callers.place),
           count(*) FILTER (WHERE results.place > callers.place)
    FROM results JOIN results AS callers USING (guild, kind, game)
    WHERE guild = ? AND kind = ? AND results.player = ? AND callers.player = ?
      AND results.player <> callers.player AND results.between_people
      AND results.verdict IS NOT NULL AND callers.verdict IS NOT NULL";

#[derive(FromRow)]
struct TotalsRow {
    games: u32,
    wins: u32,
    wins_over_people: u32,
    draws: u32,
    losses: u32,
    points: i64,
    rounds: u32,
    feats: u32,
    highest: Option<i64>,
    lowest: Option<i64>,
    decisions: u32,
    cost: f64,
    stake: f64,
    mean: Option<f64>,
    uncertainty: Option<f64>,
}

impl From<TotalsRow> for Totals {
    fn from(row: TotalsRow) -> Self {
        Self {
            games: row.games,
            wins: row.wins,
            wins_over_people: row.wins_over_people,
            draws: row.draws,
            losses: row.losses,
            points: row.points,
            rounds: row.rounds,
            feats: row.feats,
            highest: row.highest,
            lowest: row.lowest,
            decisions: row.decisions,
            cost: row.cost,
            stake: row.stake,
            rating: row
                .mean
                .zip(row.uncertainty)
                .map(|(mean, uncertainty)| Rating { mean, uncertainty }),
        }
    }
}

#[derive(FromRow)]
struct RecentRow {
    id: GameId,
    secret: Vec<u8>,
    kind: String,
    seats: u32,
    verdict: Option<String>,
}

pub(super) async fn totals(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    spec: &Spec,
    player: PlayerId,
    span: &Range<Moment>,
) -> Result<Totals, StoreError> {
    let row: TotalsRow = sqlx::query_as(TOTALS)
        .bind(guild_column(guild))
        .bind(spec.name)
        .bind(player)
        .bind(span.start.0)
        .bind(span.end.0)
        .fetch_one(connection)
        .await?;
    Ok(row.into())
}

/// Someone's record in each game that they have finished here, and how it stands against `caller`.
pub async fn records(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
    caller: UserId,
) -> Result<Vec<(&'static Spec, PlayerRecord)>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let Some(player) = people::find(connection, guild, user).await? else { return Ok(Vec::new()) };
    let caller = people::find(connection, guild, caller).await?;
    let mut records = Vec::new();
    for &spec in games::ALL {
        let totals = totals(connection, guild, spec, player, &ALL_TIME).await?;
        if totals.games == 0 {
            continue;
        }
        let (luck, form) = sqlx::query_as(LUCK_AND_FORM)
            .bind(guild_column(guild))
            .bind(spec.name)
            .bind(player)
            .fetch_one(&mut *connection)
            .await?;
        let (above, level, below) = sqlx::query_as(HEAD_TO_HEAD)
            .bind(guild_column(guild))
            .bind(spec.name)
            .bind(player)
            .bind(caller)
            .fetch_one(&mut *connection)
            .await?;
        records.push((spec, PlayerRecord { totals, luck, form, above, level, below }));
    }
    Ok(records)
}

/// A person's last games here in which a die was thrown, newest first.
pub async fn recent_games(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Vec<RecentGame>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let rows: Vec<RecentRow> = sqlx::query_as(
        "SELECT g.id, secret, setup ->> 'game' AS kind,
                (SELECT count(*) FROM seats WHERE game = g.id) AS seats,
                (SELECT verdict FROM results
                 WHERE guild = g.guild AND kind = setup ->> 'game' AND player = own.player
                   AND game = g.id) AS verdict
         FROM seats AS own CROSS JOIN unsealed_games AS g ON g.id = own.game
         WHERE own.player = ? AND state = 'ended' AND salt IS NOT NULL AND json_valid(setup)
         ORDER BY own.game DESC LIMIT 100",
    )
    .bind(player)
    .fetch_all(connection)
    .await?;
    let recent = |row: RecentRow| {
        let verdict = row.verdict.as_deref().and_then(results::verdict_named);
        let game = GameRef::new(row.id, &Secret::new(row.secret.try_into().ok()?));
        Some(RecentGame { game, spec: games::find(&row.kind)?, seats: row.seats, verdict })
    };
    Ok(rows.into_iter().filter_map(recent).collect())
}
