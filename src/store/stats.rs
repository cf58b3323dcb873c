//! One player's record in one game.

use sqlx::FromRow;

use super::tables::totals;
use super::{Key, Reader, StoreError, Totals};
use crate::model::{GuildId, UserId};

#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct PlayerRecord {
    #[sqlx(flatten)]
    pub totals: Totals,
    /// The mean luck of a solved game.
    pub luck: Option<f64>,
    /// `w`, `d` or `l` for each counted game, oldest first.
    form: Option<String>,
    /// Games in which they placed above, level with and below the caller.
    pub above: u32,
    pub level: u32,
    pub below: u32,
}

impl PlayerRecord {
    /// The run of wins that is still going, and the longest.
    pub fn streaks(&self) -> (usize, usize) {
        let runs = || self.form.as_deref().unwrap_or_default().split(['d', 'l']).map(str::len);
        (runs().next_back().unwrap_or(0), runs().max().unwrap_or(0))
    }
}

pub(super) const RECORD: &str = concat!(
    "WITH theirs AS (
        SELECT *, (SELECT place FROM results callers
                   WHERE (callers.guild, callers.kind, callers.game) = (?1, ?2, results.game)
                   AND callers.player = (SELECT id FROM players WHERE user = ?4 AND guild = ?1)
                   AND results.between_people AND results.verdict IS NOT NULL
                   AND callers.verdict IS NOT NULL AND ?3 <> ?4) AS callers_place
        FROM results WHERE guild = ?1 AND kind = ?2
        AND player = (SELECT id FROM players WHERE user = ?3 AND guild = ?1))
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
        sqlx::query_as(RECORD).bind(guild.key()).bind(game).bind(player.key()).bind(caller.key());
    Ok(query.fetch_optional(&reader.0).await?)
}
