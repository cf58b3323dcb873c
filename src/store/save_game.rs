//! Writing one game: its row, its seats and its entries.

use std::time::Duration;

use sqlx::SqliteConnection;
use sqlx::types::Json;

use super::columns::{asleep_column, guild_column, milliseconds};
use super::stage::Stage;
use super::{StoreError, groups, guilds, people};
use crate::model::{
    Clock, GameId, GameMeta, Identity, Pace, Person, PlaceKind, Session, SessionKind,
};
use crate::text::Moment;

/// One game as it now stands, beside what the database already has of it.
#[derive(Debug)]
pub struct Change<'a> {
    pub before: Option<&'a Session>,
    pub after: &'a Session,
}

impl Change<'_> {
    /// Whether the game's own row and its seats stay as they are.
    pub(super) fn only_adds_entries(&self) -> bool {
        let Self { before: Some(before), after } = self else { return false };
        after.is_live()
            && before.meta == after.meta
            && Stage::of(before.phase()) == Stage::of(after.phase())
            // What is left of a long wait is saved in the row.
            && !after.clock.is_some_and(Clock::is_long)
    }
}

/// Saves all but the entries.
pub(super) async fn save(
    connection: &mut SqliteConnection,
    change: &Change<'_>,
    now: Moment,
) -> Result<(), StoreError> {
    let meta = &change.after.meta;
    let before = change.before.map(|before| &before.meta);
    save_people(connection, before, meta, now).await?;
    if before.is_none() {
        guilds::note_play_in(connection, meta.place, meta.opener.as_ref()).await?;
    }
    save_row(connection, change.after, now).await?;
    save_seats(connection, before, meta).await
}

/// Only those who are new to the game or newly named: a name that it has had for a while may be
/// older than the one stored.
async fn save_people(
    connection: &mut SqliteConnection,
    before: Option<&GameMeta>,
    meta: &GameMeta,
    now: Moment,
) -> Result<(), StoreError> {
    let known: Vec<&Person> =
        before.iter().flat_map(|before| before.people().chain(&before.opener)).collect();
    let unseated_opener = meta.opener.iter().filter(|opener| meta.seat_of(opener.id).is_none());
    for person in meta.people().chain(unseated_opener) {
        if !known.contains(&person) {
            groups::save_person(connection, meta.place, person, now).await?;
        }
    }
    Ok(())
}

async fn save_row(
    connection: &mut SqliteConnection,
    session: &Session,
    now: Moment,
) -> Result<(), StoreError> {
    let meta = &session.meta;
    let channel = people::channel_key(connection, meta.place).await?.unwrap_or_default();
    let opener = people::find_if_any(connection, meta.place.guild(), meta.opener.as_ref()).await?;
    let (state, ended_at) = if session.is_live() { ("live", None) } else { ("ended", Some(now)) };
    let is_solved = session.play().is_some_and(|play| play.adviser().is_ok());
    let awaits_analysis = is_solved && session.ranked_outcome().is_some();
    let tournament = match meta.kind {
        SessionKind::Table | SessionKind::Private => None,
        SessionKind::Run(tournament) => Some(tournament),
    };
    let group_guild = if let PlaceKind::Group { server } = meta.place.kind { server } else { None };
    let clock = session.clock.map(|clock| clock.saved(now)).unwrap_or_default();
    sqlx::query(
        "INSERT INTO games (id, guild, channel, secret, contest, language, is_slow,
                            state, stage, setup, salt, message, reminder, picks, asleep,
                            opener, previous, ended_at, unpriced, time_left, time_kept, restarts,
                            pinged, is_private, in_group, group_guild)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                 ?, ?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET
             state = excluded.state, stage = excluded.stage, setup = excluded.setup,
             salt = excluded.salt, message = excluded.message, reminder = excluded.reminder,
             picks = excluded.picks, asleep = excluded.asleep, opener = excluded.opener,
             previous = excluded.previous, ended_at = excluded.ended_at,
             unpriced = excluded.unpriced, time_left = excluded.time_left,
             time_kept = excluded.time_kept, restarts = excluded.restarts,
             pinged = excluded.pinged, is_private = excluded.is_private",
    )
    .bind(meta.id)
    .bind(guild_column(meta.place.guild()))
    .bind(channel)
    .bind(meta.secret.bytes().as_slice())
    .bind(tournament)
    .bind(meta.language.locale())
    .bind(meta.pace == Pace::Slow)
    .bind(state)
    .bind(Json(Stage::of(session.phase())))
    .bind(Json(meta.setup.as_ref()))
    .bind(meta.salt.as_deref())
    .bind(meta.board.message)
    .bind(meta.board.reminder)
    .bind(meta.draft.0)
    .bind(asleep_column(meta.board))
    .bind(opener)
    .bind(meta.previous)
    .bind(ended_at)
    .bind(awaits_analysis)
    .bind(clock.left.map(milliseconds))
    .bind(clock.kept.map(milliseconds))
    .bind(meta.restarts)
    .bind(meta.pings.last.map(|ping| ping as u8))
    .bind(meta.is_private())
    .bind(meta.place.is_group())
    .bind(group_guild)
    .execute(connection)
    .await?;
    Ok(())
}

async fn save_seats(
    connection: &mut SqliteConnection,
    before: Option<&GameMeta>,
    meta: &GameMeta,
) -> Result<(), StoreError> {
    let saved = before.map(|before| before.players.as_slice()).unwrap_or_default();
    if saved.len() > meta.players.len() {
        sqlx::query("DELETE FROM seats WHERE game = ? AND seat >= ?")
            .bind(meta.id)
            .bind(meta.players.len() as i64)
            .execute(&mut *connection)
            .await?;
    }
    for (seat, player) in meta.seated() {
        if saved.get(seat.index()) == Some(player) {
            continue;
        }
        let person = people::find_if_any(connection, meta.place.guild(), player.person()).await?;
        sqlx::query(
            "REPLACE INTO seats (game, seat, computer, player, agreed, series)
             VALUES (?, ?, ?, ?, ?, ?)",
        )
        .bind(meta.id)
        .bind(seat.0)
        .bind(player.identity == Identity::Computer)
        .bind(person)
        .bind(player.attendance as u8)
        .bind(player.series)
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

/// Saves the new entries of all these games, in one statement.
pub(super) async fn save_entries(
    connection: &mut SqliteConnection,
    changes: &[Change<'_>],
) -> Result<(), StoreError> {
    let mut rows = Vec::new();
    for Change { after, .. } in changes {
        if let Some(progress) = after.progress() {
            rows.extend(progress.unsaved().map(|(n, entry)| (after.meta.id.0, n, entry)));
        }
    }
    if !rows.is_empty() {
        sqlx::query(
            "INSERT INTO entries (game, n, entry)
             SELECT value ->> 0, value ->> 1, value ->> 2 FROM jsonb_each(?)",
        )
        .bind(Json(rows))
        .execute(connection)
        .await?;
    }
    Ok(())
}

pub(super) async fn save_times_left(
    connection: &mut SqliteConnection,
    times: &[(GameId, Duration)],
) -> Result<(), StoreError> {
    let rows: Vec<_> = times.iter().map(|&(game, left)| (game.0, milliseconds(left))).collect();
    for statement in [
        "UPDATE games SET time_left = value ->> 1 FROM json_each(?) WHERE games.id = value ->> 0",
        "UPDATE contests SET time_left = value ->> 1 FROM json_each(?)
         WHERE contests.id = value ->> 0",
    ] {
        sqlx::query(statement).bind(Json(&rows)).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Games and tournaments share their numbers, so only one of the two has this id.
pub(super) async fn set_aside(
    connection: &mut SqliteConnection,
    id: GameId,
) -> Result<(), StoreError> {
    for statement in [
        "UPDATE games SET state = 'set aside' WHERE id = ?",
        "UPDATE contests SET is_open = 0, owes_announcement = 0 WHERE id = ?",
    ] {
        sqlx::query(statement).bind(id).execute(&mut *connection).await?;
    }
    Ok(())
}
