//! One player's record in one game.

use std::ops::Range;

use sqlx::query::QueryAs;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{FromRow, Sqlite, SqliteConnection};

use super::columns::guild_column;
use super::people::{self, PlayerId};
use super::{Reader, StoreError, results};
use crate::games::skill::{Graded, Skill};
use crate::games::{self, Spec, Unit};
use crate::model::leaderboard::{PlayerRecord, RECENT_GAMES, RecentGame, Totals};
use crate::model::rating::Rating;
use crate::model::{ALL_TIME, GameId, GameRef, GuildId, Place, UserId};
use crate::rules::Secret;
use crate::text::Moment;

pub(super) const TOTALS: &str = "
    SELECT count(*) AS games,
           count(*) FILTER (WHERE verdict = 'win') AS wins,
           count(*) FILTER (WHERE verdict = 'win' AND between_people) AS wins_over_people,
           count(*) FILTER (WHERE verdict = 'draw') AS draws,
           count(*) FILTER (WHERE verdict = 'loss') AS losses,
           coalesce(sum(points) FILTER (WHERE rounds > 0), 0) AS points,
           coalesce(sum(rounds), 0) AS rounds,
           coalesce(sum(feats), 0) AS feats,
           max(best) AS highest,
           min(best) AS lowest,
           mean, uncertainty
    FROM results LEFT JOIN ratings USING (guild, kind, player)
    WHERE guild = ? AND kind = ? AND player = ? AND ended_at >= ? AND ended_at < ?";

pub(super) const FORM: &str = "
    SELECT group_concat(substr(verdict, 1, 1), '' ORDER BY ended_at, game)
    FROM results
    WHERE guild = ? AND kind = ? AND player = ?";

pub(super) const LUCK: &str = "
    SELECT unit, avg(luck)
    FROM results
    WHERE guild = ? AND kind = ? AND player = ? AND unit IS NOT NULL AND luck IS NOT NULL
    GROUP BY unit";

/// A row for each unit, over the newest games that had anything at stake.
pub(super) const SKILL: &str = "
    SELECT sum(decisions), total(cost), total(stake), total(cautious), total(bold)
    FROM (SELECT * FROM results
          WHERE guild = ? AND kind = ? AND player = ? AND stake > 0
          ORDER BY ended_at DESC, game DESC LIMIT ?)
    GROUP BY unit";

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

/// Whose results are read, and in which game.
#[derive(Clone, Copy)]
struct Record<'a> {
    guild: Option<GuildId>,
    spec: &'a Spec,
    player: PlayerId,
}

impl Record<'_> {
    /// Binds the three values with which each statement here begins.
    fn query<T>(self, statement: &'static str) -> QueryAs<'static, Sqlite, T, SqliteArguments>
    where
        T: for<'r> FromRow<'r, SqliteRow>,
    {
        sqlx::query_as(statement)
            .bind(guild_column(self.guild))
            .bind(self.spec.name)
            .bind(self.player)
    }

    async fn skill(self, connection: &mut SqliteConnection, games: u32) -> sqlx::Result<Skill> {
        let graded = |(decisions, cost, stake, cautious, bold)| Graded {
            decisions,
            cost,
            stake,
            cautious,
            bold,
        };
        let rows = self.query(SKILL).bind(games).fetch_all(connection).await?;
        Ok(Skill(rows.into_iter().map(graded).collect()))
    }

    async fn luck(self, connection: &mut SqliteConnection) -> sqlx::Result<Vec<(Unit, f64)>> {
        let rows: Vec<(String, f64)> = self.query(LUCK).fetch_all(connection).await?;
        Ok(rows.into_iter().filter_map(|(unit, luck)| Some((unit.parse().ok()?, luck))).collect())
    }
}

pub(super) async fn totals(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    spec: &Spec,
    player: PlayerId,
    span: &Range<Moment>,
) -> Result<Totals, StoreError> {
    let row: TotalsRow = Record { guild, spec, player }
        .query(TOTALS)
        .bind(span.start)
        .bind(span.end)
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
        let record = Record { guild, spec, player };
        let (form,) = record.query(FORM).fetch_one(&mut *connection).await?;
        let luck = record.luck(connection).await?;
        let skill = record.skill(connection, u32::MAX).await?;
        let recent_skill = record.skill(connection, RECENT_GAMES).await?;
        let (above, level, below) =
            record.query(HEAD_TO_HEAD).bind(caller).fetch_one(&mut *connection).await?;
        records.push((
            spec,
            PlayerRecord { totals, skill, recent_skill, luck, form, above, level, below },
        ));
    }
    Ok(records)
}

/// A person's last games here in which a die was thrown, newest first. Outside a server, "here"
/// is the channel.
pub async fn recent_games(
    reader: &Reader,
    place: Place,
    user: UserId,
) -> Result<Vec<RecentGame>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, place.guild(), user).await?;
    let channel = people::channel_key(connection, place).await?;
    let rows: Vec<RecentRow> = sqlx::query_as(
        "SELECT g.id, secret, setup ->> 'game' AS kind,
                (SELECT count(*) FROM seats WHERE game = g.id) AS seats,
                (SELECT verdict FROM results
                 WHERE guild = g.guild AND kind = setup ->> 'game' AND player = own.player
                   AND game = g.id) AS verdict
         FROM seats AS own CROSS JOIN shown_games AS g ON g.id = own.game
         WHERE own.player = ? AND (g.guild <> 0 OR g.channel = ?) AND shown_state = 'ended'
           AND salt IS NOT NULL AND json_valid(setup)
         ORDER BY own.game DESC LIMIT 100",
    )
    .bind(player)
    .bind(channel)
    .fetch_all(connection)
    .await?;
    let recent = |row: RecentRow| {
        let verdict = row.verdict.as_deref().and_then(results::verdict_named);
        let game = GameRef::new(row.id, &Secret::new(row.secret.try_into().ok()?));
        Some(RecentGame { game, spec: games::find(&row.kind)?, seats: row.seats, verdict })
    };
    Ok(rows.into_iter().filter_map(recent).collect())
}
