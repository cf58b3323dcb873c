//! The puzzles that `/puzzle` has set, and how each player has done at them.

use sqlx::SqliteConnection;
use sqlx::types::Json;

use super::columns::guild_column;
use super::{Reader, StoreError, groups, guilds, people};
use crate::games::Puzzle;
use crate::model::{GuildId, Person, Place, PuzzleId, PuzzleRecord, UserId};
use crate::text::Moment;

/// A player may have this many messages open at once, each with its own puzzle.
const KEPT: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleWrite {
    Set(Box<Puzzle>),
    /// Only a puzzle's first answer counts.
    Answer {
        text: String,
        is_right: bool,
    },
}

impl PuzzleWrite {
    pub(super) async fn run(
        &self,
        connection: &mut SqliteConnection,
        place: Place,
        person: &Person,
        id: PuzzleId,
        now: Moment,
    ) -> Result<(), StoreError> {
        match self {
            Self::Set(puzzle) => set(connection, place, person, id, puzzle, now).await,
            Self::Answer { text, is_right } => {
                answer(connection, place.guild(), person.id, id, text, *is_right).await
            }
        }
    }
}

async fn set(
    connection: &mut SqliteConnection,
    place: Place,
    person: &Person,
    id: PuzzleId,
    puzzle: &Puzzle,
    now: Moment,
) -> Result<(), StoreError> {
    let player = groups::save_person(connection, place, person, now).await?;
    guilds::note_play_in(connection, place, None).await?;
    let guild = guild_column(place.guild());
    sqlx::query("INSERT INTO puzzles (guild, player, id, puzzle) VALUES (?, ?, ?, ?)")
        .bind(guild)
        .bind(player)
        .bind(id)
        .bind(Json(puzzle))
        .execute(&mut *connection)
        .await?;
    sqlx::query(
        "DELETE FROM puzzles WHERE rowid IN (
             SELECT rowid FROM puzzles WHERE guild = ? AND player = ?
             ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
    )
    .bind(guild)
    .bind(player)
    .bind(KEPT)
    .execute(connection)
    .await?;
    Ok(())
}

async fn answer(
    connection: &mut SqliteConnection,
    guild: Option<GuildId>,
    user: UserId,
    id: PuzzleId,
    text: &str,
    is_right: bool,
) -> Result<(), StoreError> {
    let player = people::find(connection, guild, user).await?;
    let answered = sqlx::query(
        "UPDATE puzzles SET answer = ? WHERE guild = ? AND player = ? AND id = ? AND answer IS NULL",
    )
    .bind(text)
    .bind(guild_column(guild))
    .bind(player)
    .bind(id)
    .execute(&mut *connection)
    .await?;
    if answered.rows_affected() == 0 {
        return Ok(());
    }
    sqlx::query(
        "INSERT INTO puzzle_records (guild, player, answered, solved, run, best_run)
         VALUES (?1, ?2, 1, ?3, ?3, ?3)
         ON CONFLICT DO UPDATE SET
             answered = answered + 1, solved = solved + ?3, run = iif(?3, run + 1, 0),
             best_run = max(best_run, iif(?3, run + 1, 0))",
    )
    .bind(guild_column(guild))
    .bind(player)
    .bind(is_right)
    .execute(connection)
    .await?;
    Ok(())
}

/// A puzzle that was set this person, and their answer if they have given one.
pub async fn find(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
    id: PuzzleId,
) -> Result<Option<(Puzzle, Option<String>)>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_as(
        "SELECT puzzle, answer FROM puzzles WHERE guild = ? AND player = ? AND id = ?",
    );
    let row =
        query.bind(guild_column(guild)).bind(player).bind(id).fetch_optional(connection).await?;
    Ok(row.map(|(Json(puzzle), answer)| (puzzle, answer)))
}

pub async fn record(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<PuzzleRecord, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_as(
        "SELECT answered, solved, run, best_run FROM puzzle_records WHERE guild = ? AND player = ?",
    );
    let row = query.bind(guild_column(guild)).bind(player).fetch_optional(connection).await?;
    let (answered, solved, run, best_run) = row.unwrap_or_default();
    Ok(PuzzleRecord { answered, solved, run, best_run })
}
