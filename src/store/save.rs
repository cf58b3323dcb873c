//! Committing one batch of changes, whole or not at all.

use futures_util::TryStreamExt;
use sqlx::{Executor, SqliteConnection};

use super::contests::ContestChange;
use super::people::{self, channel_key, player_id};
use super::stage::Stage;
use super::{Key, Store, StoreError, Write, json, ratings, writes};
use crate::model::{GameId, GameMeta, Identity, Progress, Session};
use crate::rules::{Outcome, Seat, Verdict};
use crate::text::Moment;

/// One game as it now stands, beside what the database already has of it.
#[derive(Debug)]
pub struct Change<'a> {
    pub before: Option<&'a Session>,
    pub after: &'a Session,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub game: GameId,
    pub seat: Seat,
    pub rated: crate::model::rating::Rated,
}

impl Change<'_> {
    fn only_appends(&self) -> bool {
        let after = self.after;
        let is_alike = |before: &Session| {
            before.meta == after.meta && Stage::of(before.phase()) == Stage::of(after.phase())
        };
        let has_long_wait =
            after.clock.is_some_and(|clock| clock.long_time_left(clock.deadline).is_some());
        after.is_live() && !has_long_wait && self.before.is_some_and(is_alike)
    }
}

/// What one commit saves, in this order.
#[derive(Debug, Default)]
pub struct Batch<'a> {
    pub contests: Vec<ContestChange<'a>>,
    pub games: Vec<Change<'a>>,
    pub writes: &'a [Write],
}

/// After an error nothing has changed.
pub async fn commit(
    store: &mut Store,
    batch: &Batch<'_>,
    now: Moment,
) -> Result<Vec<RatingChange>, StoreError> {
    let (connection, changes, writes) = (&mut store.connection, &batch.games, batch.writes);
    // Most batches are moves alone, and one statement is a transaction by itself.
    if writes.is_empty() && batch.contests.is_empty() && changes.iter().all(Change::only_appends) {
        return append(connection, changes).await.map(|()| Vec::new());
    }
    // Plain statements: SQLite rolls back by itself on a full disk, which sqlx does not track.
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    let written = write_batch(connection, batch, now).await;
    match written {
        Ok(_) if writes.iter().any(Write::erases) => store.empty_wal().await,
        Ok(_) => {}
        Err(_) => drop(sqlx::query("ROLLBACK").execute(connection).await),
    }
    written
}

async fn write_batch(
    connection: &mut SqliteConnection,
    Batch { contests, games: changes, writes }: &Batch<'_>,
    now: Moment,
) -> Result<Vec<RatingChange>, StoreError> {
    let mut rating_changes = Vec::new();
    for change in contests {
        super::contests::save(connection, change).await?;
    }
    for change in changes.iter().filter(|change| !change.only_appends()) {
        save_meta(connection, change, now).await?;
        if let Some(outcome) = change.after.ranked_outcome() {
            let meta = &change.after.meta;
            save_results(connection, meta, &outcome, now).await?;
            if change.after.spec.rated {
                rating_changes.extend(ratings::update(connection, meta, &outcome).await?);
            }
        }
    }
    append(connection, changes).await?;
    for write in *writes {
        writes::run(connection, write, now).await?;
    }
    sqlx::query("COMMIT").execute(connection).await?;
    Ok(rating_changes)
}

async fn append(
    connection: &mut SqliteConnection,
    changes: &[Change<'_>],
) -> Result<(), StoreError> {
    let mut rows = Vec::new();
    for change in changes {
        let unsaved = change.after.progress().into_iter().flat_map(Progress::unsaved);
        rows.extend(unsaved.map(|(n, entry)| (change.after.meta.id.key(), n, entry)));
    }
    if !rows.is_empty() {
        let insert =
            "INSERT INTO entries SELECT value ->> 0, value ->> 1, value ->> 2 FROM jsonb_each(?)";
        // Its one result comes once it is done. `execute` would wait for the end of the results
        // too, and often be woken a second time for that.
        let mut results = connection.fetch_many(sqlx::query(insert).bind(json(&rows)?));
        results.try_next().await?.ok_or(sqlx::Error::WorkerCrashed)?;
    }
    Ok(())
}

async fn save_meta(
    connection: &mut SqliteConnection,
    change: &Change<'_>,
    now: Moment,
) -> Result<(), StoreError> {
    let (session, before) = (change.after, change.before.map(|before| &before.meta));
    let (meta, guild) = (&session.meta, session.meta.place.guild);
    // A name that this game already had may be older than the one stored.
    let known = |person| before.is_some_and(|b| b.people().chain(&b.opener).any(|p| p == person));
    let unseated_opener = meta.opener.iter().filter(|opener| meta.seat_of(opener.id).is_none());
    for person in meta.people().chain(unseated_opener).filter(|&person| !known(person)) {
        people::save(connection, guild, person).await?;
    }
    match (before, guild, &meta.opener) {
        (None, Some(guild), _) => writes::note_game_in(connection, guild).await?,
        (None, None, Some(opener)) => {
            people::save_direct_channel(connection, meta.place, opener.id).await?
        }
        _ => {}
    }
    let can_be_analysed = session.play().is_some_and(|play| play.unit().is_ok());
    let time_left = session.clock.and_then(|clock| clock.long_time_left(now));
    let upsert = concat!(
        "INSERT INTO games (id, guild, channel, state, stage, setup, secret, salt, message,
             reminder, picks, asleep, opener, previous, ended_at, unpriced, time_left, restarts,
             contest, language)
         VALUES (?1, ?2, coalesce(",
        channel_key!("?2", "?3"),
        ", 0), ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ",
        player_id!("?13", "?2"),
        ", ?14, ?15, ?16, ?17, ?18, ?19, ?20)
         ON CONFLICT (id) DO UPDATE SET state = ?4, stage = ?5, setup = ?6, salt = ?8, message = ?9,
             reminder = ?10, picks = ?11, asleep = ?12, opener = excluded.opener, ended_at = ?15,
             unpriced = ?16, time_left = ?17, restarts = ?18, previous = ?14"
    );
    sqlx::query(upsert)
        .bind(meta.id.key())
        .bind(guild.key())
        .bind(meta.place.channel.key())
        .bind(if session.is_live() { "live" } else { "ended" })
        .bind(json(&Stage::of(session.phase()))?)
        .bind(json(meta.setup.as_ref())?)
        .bind(meta.secret.bytes().as_slice())
        .bind(meta.salt.as_deref())
        .bind(meta.message.map(Key::key))
        .bind(meta.reminder.map(Key::key))
        .bind(meta.draft.0)
        .bind(meta.asleep.map_or(0, |shut| shut as u8))
        .bind(meta.opener.as_ref().map(|opener| opener.id.key()))
        .bind(meta.previous.map(Key::key))
        .bind((!session.is_live()).then_some(now.0))
        .bind(can_be_analysed && session.ranked_outcome().is_some())
        .bind(time_left.map(|left| left.as_millis() as i64))
        .bind(meta.restarts)
        .bind(meta.contest.map(Key::key))
        .bind(meta.language.locale())
        .execute(&mut *connection)
        .await?;
    if before.is_none_or(|before| before.players != meta.players) {
        save_seats(connection, change).await?;
    }
    Ok(())
}

async fn save_seats(
    connection: &mut SqliteConnection,
    change: &Change<'_>,
) -> Result<(), StoreError> {
    let (meta, before) =
        (&change.after.meta, change.before.map_or(&[][..], |before| &before.meta.players));
    if before.len() > meta.players.len() {
        let delete = sqlx::query("DELETE FROM seats WHERE game = ? AND seat >= ?");
        delete
            .bind(meta.id.key())
            .bind(meta.players.len() as i64)
            .execute(&mut *connection)
            .await?;
    }
    for (seat, player) in
        meta.seated().filter(|&(seat, player)| before.get(seat.index()) != Some(player))
    {
        sqlx::query(concat!(
            "REPLACE INTO seats (game, seat, computer, player, agreed, series) VALUES (?1, ?2, ?3, ",
            player_id!("?4", "?5"),
            ", ?6, ?7)"
        ))
        .bind(meta.id.key())
        .bind(seat.0)
        .bind(player.identity == Identity::Computer)
        .bind(player.person().map(|person| person.id.key()))
        .bind(meta.place.guild.key())
        .bind(player.attendance as u8)
        .bind(player.series)
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

async fn save_results(
    connection: &mut SqliteConnection,
    meta: &GameMeta,
    outcome: &Outcome,
    now: Moment,
) -> Result<(), StoreError> {
    let people = meta.people_in(outcome);
    for standing in &people {
        sqlx::query(
            "INSERT INTO results (guild, kind, player, game, ended_at, place, verdict, between_people,
                                  points, rounds, feats, best)
             SELECT ?, ?, player, game, ?, ?, ?, ?, ?, ?, ?, ?
             FROM seats WHERE game = ? AND seat = ? AND player IS NOT NULL",
        )
        .bind(meta.place.guild.key())
        .bind(&meta.setup.game)
        .bind(now.0)
        .bind(standing.place as i64)
        .bind(standing.verdict.map(|verdict| match verdict {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        }))
        .bind(if standing.verdict == Some(Verdict::Win) { standing.over_people } else { people.len() > 1 })
        .bind(standing.tally.score)
        .bind(standing.tally.rounds)
        .bind(standing.tally.feats)
        .bind(standing.tally.best)
        .bind(meta.id.key())
        .bind(standing.seat.0)
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}
