//! Reading and writing the ratings of a game's people.

use sqlx::SqliteConnection;

use super::StoreError;
use super::columns::guild_column;
use crate::model::rating::{Rated, Rating};
use crate::model::{GameId, GameMeta};
use crate::rules::{Outcome, Seat, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub game: GameId,
    pub seat: Seat,
    pub rated: Rated,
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
    let mut table = Vec::new();
    for standing in &people {
        table.push((rating_at(connection, meta, standing.seat).await?, standing.place));
    }
    let mut changes = Vec::new();
    for (standing, &(before, place)) in people.iter().zip(&table) {
        let counts = match standing.verdict {
            // A win that is not over people earns nothing, though whoever left still pays.
            Some(Verdict::Win) => standing.over_people,
            Some(Verdict::Draw | Verdict::Loss) => true,
            None => false,
        };
        if counts && meta.person_at(standing.seat).is_some() {
            let rated = before.after(place, &table);
            save(connection, meta, standing.seat, rated).await?;
            changes.push(RatingChange { game: meta.id, seat: standing.seat, rated });
        }
    }
    Ok(changes)
}

async fn rating_at(
    connection: &mut SqliteConnection,
    meta: &GameMeta,
    seat: Seat,
) -> Result<Rating, StoreError> {
    let stored = sqlx::query_as(
        "SELECT ratings.mean, ratings.uncertainty FROM seats JOIN ratings USING (player)
         WHERE game = ? AND seat = ? AND guild = ? AND kind = ?",
    )
    .bind(meta.id)
    .bind(seat.0)
    .bind(guild_column(meta.place.guild()))
    .bind(&meta.setup.game)
    .fetch_optional(connection)
    .await?;
    Ok(stored.map(|(mean, uncertainty)| Rating { mean, uncertainty }).unwrap_or_default())
}

async fn save(
    connection: &mut SqliteConnection,
    meta: &GameMeta,
    seat: Seat,
    Rated { rating, change }: Rated,
) -> Result<(), StoreError> {
    sqlx::query(
        "REPLACE INTO ratings (guild, kind, player, mean, uncertainty, shown)
         SELECT ?, ?, player, ?, ?, ? FROM seats WHERE game = ? AND seat = ?",
    )
    .bind(guild_column(meta.place.guild()))
    .bind(&meta.setup.game)
    .bind(rating.mean)
    .bind(rating.uncertainty)
    .bind(rating.shown())
    .bind(meta.id)
    .bind(seat.0)
    .execute(&mut *connection)
    .await?;
    sqlx::query(
        "UPDATE seats SET mean = ?, uncertainty = ?, rating_change = ? WHERE game = ? AND seat = ?",
    )
    .bind(rating.mean)
    .bind(rating.uncertainty)
    .bind(change)
    .bind(meta.id)
    .bind(seat.0)
    .execute(connection)
    .await?;
    Ok(())
}
