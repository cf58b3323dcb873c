//! Reading and writing the ratings of a game's people.

use sqlx::SqliteConnection;

use super::{Key, RatingChange, StoreError};
use crate::model::GameMeta;
use crate::model::rating::Rating;
use crate::rules::{Outcome, Verdict};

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
    let mut table = Vec::new();
    for standing in &people {
        let query = sqlx::query_as(
            "SELECT ratings.mean, ratings.uncertainty FROM seats JOIN ratings USING (player) WHERE game = ? AND seat = ? AND guild = ? AND kind = ?",
        );
        let stored = query
            .bind(game)
            .bind(standing.seat.0)
            .bind(guild)
            .bind(kind)
            .fetch_optional(&mut *connection)
            .await?;
        table.push((
            stored.map_or_else(Rating::default, |(mean, uncertainty)| Rating { mean, uncertainty }),
            standing.place,
        ));
    }

    let mut changes = Vec::new();
    for (standing, &(before, place)) in people.iter().zip(&table) {
        // A win that is not counted over people earns no rating, while the leaver still pays.
        let counts =
            standing.verdict.is_some_and(|verdict| verdict != Verdict::Win || standing.over_people);
        if !counts || meta.person_at(standing.seat).is_none() {
            continue;
        }
        let rated = before.after(place, &table);
        for (statement, figure) in [
            (
                "REPLACE INTO ratings SELECT ?6, ?7, player, ?3, ?4, ?5 FROM seats WHERE game = ?1 AND seat = ?2",
                rated.rating.shown(),
            ),
            (
                "UPDATE seats SET mean = ?3, uncertainty = ?4, rating_change = ?5 WHERE game = ?1 AND seat = ?2",
                rated.change,
            ),
        ] {
            let query = sqlx::query(statement)
                .bind(game)
                .bind(standing.seat.0)
                .bind(rated.rating.mean)
                .bind(rated.rating.uncertainty);
            query.bind(figure).bind(guild).bind(kind).execute(&mut *connection).await?;
        }
        changes.push(RatingChange { game: meta.id, seat: standing.seat, rated });
    }
    Ok(changes)
}
