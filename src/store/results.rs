//! What a ranked game leaves for the leaderboards: a row for each person in it.

use sqlx::SqliteConnection;

use super::StoreError;
use super::columns::guild_column;
use crate::games::Unit;
use crate::games::skill::Graded;
use crate::model::{GameId, GameMeta};
use crate::rules::{Outcome, Seat, Verdict};
use crate::text::Moment;

/// One seat's luck and skill in one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    pub unit: Unit,
    pub graded: Graded,
    pub luck: f64,
}

fn verdict_column(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    }
}

pub(super) fn verdict_named(column: &str) -> Option<Verdict> {
    [Verdict::Win, Verdict::Draw, Verdict::Loss]
        .into_iter()
        .find(|&verdict| verdict_column(verdict) == column)
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    meta: &GameMeta,
    outcome: &Outcome,
    now: Moment,
) -> Result<(), StoreError> {
    let people = meta.people_in(outcome);
    for standing in &people {
        let is_win = standing.verdict == Some(Verdict::Win);
        let between_people = if is_win { standing.over_people } else { people.len() > 1 };
        sqlx::query(
            "INSERT INTO results (guild, kind, player, game, ended_at, place, verdict,
                                  between_people, points, rounds, feats, best)
             SELECT ?, ?, player, game, ?, ?, ?, ?, ?, ?, ?, ?
             FROM seats WHERE game = ? AND seat = ? AND player IS NOT NULL",
        )
        .bind(guild_column(meta.place.guild()))
        .bind(&meta.setup.game)
        .bind(now)
        .bind(standing.place as i64)
        .bind(standing.verdict.map(verdict_column))
        .bind(between_people)
        .bind(standing.tally.score)
        .bind(standing.tally.rounds)
        .bind(standing.tally.feats)
        .bind(standing.tally.best)
        .bind(meta.id)
        .bind(standing.seat.0)
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

pub(super) async fn save_analyses(
    connection: &mut SqliteConnection,
    game: GameId,
    analyses: &[(Seat, Analysis)],
) -> Result<(), StoreError> {
    for (seat, analysis) in analyses {
        sqlx::query(
            "UPDATE results
             SET unit = ?, decisions = ?, cost = ?, stake = ?, cautious = ?, bold = ?, luck = ?
             WHERE (guild, kind, player, game) = (
                 SELECT guild, setup ->> 'game', player, id FROM games JOIN seats ON game = id
                 WHERE id = ? AND seat = ?)",
        )
        .bind(<&str>::from(analysis.unit))
        .bind(analysis.graded.decisions)
        .bind(analysis.graded.cost)
        .bind(analysis.graded.stake)
        .bind(analysis.graded.cautious)
        .bind(analysis.graded.bold)
        .bind(analysis.luck)
        .bind(game)
        .bind(seat.0)
        .execute(&mut *connection)
        .await?;
    }
    // `unpriced` is the stored name for awaiting analysis.
    sqlx::query("UPDATE games SET unpriced = 0 WHERE id = ?")
        .bind(game)
        .execute(connection)
        .await?;
    Ok(())
}
