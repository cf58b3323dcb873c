//! Weng-Lin ratings, per server and game, among the people at a table.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use sqlx::SqliteConnection;

use super::{Key, RatingChange, StoreError};
use crate::model::GameMeta;
use crate::rules::{Outcome, Standing, Verdict};

/// The cautious estimate, three deviations under the mean, scaled so that a newcomer has 1000.
fn shown(rating: WengLinRating) -> i64 {
    (1000.0 + 40.0 * (rating.rating - 3.0 * rating.uncertainty)).round() as i64
}

/// Weng-Lin adds up a duel with every rival, so one large table would swing a rating wildly and
/// leave it certain for good. Taking the mean of those duels makes every game weigh the same.
fn averaged(before: WengLinRating, after: WengLinRating, rivals: usize) -> WengLinRating {
    let share = |before: f64, after: f64| before + (after - before) / rivals as f64;
    WengLinRating {
        rating: share(before.rating, after.rating),
        uncertainty: share(before.uncertainty, after.uncertainty),
    }
}

pub(super) async fn update(
    connection: &mut SqliteConnection,
    meta: &GameMeta,
    outcome: &Outcome,
) -> Result<Vec<RatingChange>, StoreError> {
    let people = meta.people_in(outcome);
    if people.len() < 2 {
        return Ok(Vec::new());
    }
    let (game, guild, kind) = (meta.id.key(), meta.place.guild.key(), &meta.setup.game);
    let mut before = Vec::new();
    for standing in &people {
        let stored: Option<(f64, f64)> = sqlx::query_as(
            "SELECT mean, uncertainty FROM seats JOIN ratings USING (player)
             WHERE game = ? AND seat = ? AND guild = ? AND kind = ?",
        )
        .bind(game)
        .bind(standing.seat.0)
        .bind(guild)
        .bind(kind)
        .fetch_optional(&mut *connection)
        .await?;
        before.push([stored.map_or_else(WengLinRating::new, WengLinRating::from)]);
    }
    let places = people.iter().map(|standing| MultiTeamOutcome::new(standing.place));
    let teams: Vec<_> = before.iter().map(|team| team.as_slice()).zip(places).collect();
    let after = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();

    let mut changes = Vec::new();
    // A win that is not counted earns no rating either, while the leaver still pays.
    let is_rated = |s: &Standing| {
        s.verdict.is_some_and(|verdict| verdict != Verdict::Win || s.over_people)
            && meta.person_at(s.seat).is_some()
    };
    let rerated = people.iter().zip(before).zip(after).filter(|((s, _), _)| is_rated(s));
    for ((standing, [before]), after) in rerated {
        let after = averaged(before, after, people.len() - 1);
        let change = shown(after) - shown(before);
        sqlx::query(
            "REPLACE INTO ratings SELECT ?1, ?2, player, ?3, ?4, ?5 FROM seats WHERE game = ?6 AND seat = ?7",
        )
        .bind(guild)
        .bind(kind)
        .bind(after.rating)
        .bind(after.uncertainty)
        .bind(shown(after))
        .bind(game)
        .bind(standing.seat.0)
        .execute(&mut *connection)
        .await?;
        let note = sqlx::query("UPDATE seats SET rating_change = ? WHERE game = ? AND seat = ?");
        note.bind(change).bind(game).bind(standing.seat.0).execute(&mut *connection).await?;
        changes.push(RatingChange { game: meta.id, seat: standing.seat, change });
    }
    Ok(changes)
}
