//! Reading games back.

use std::sync::Arc;

use futures_util::TryStreamExt;
use serde::Deserialize;
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::columns::{
    BoardColumns, ClockColumns, OpenerColumns, PlaceColumns, guild_column, person_in_json,
};
use super::stage::Stage;
use super::{Reader, Store, StoreError, people};
use crate::games::Draft;
use crate::model::rating::{Rated, Rating};
use crate::model::{
    Attendance, DamagedGame, Fingerprint, GameId, GameMeta, Identity, MessageId, Pace, Ping, Pings,
    Place, Player, SavedGame, SessionKind, TournamentId, UserId,
};
use crate::rules::{Entry, Secret, Setup};
use crate::text::Language;

/// What a game's number leads to. A game that is still running is never handed out here.
#[derive(Debug)]
pub enum Found {
    Ended(Box<SavedGame>),
    Running,
    /// A run of a tournament that is still open.
    Sealed,
    SetAside,
    Nothing,
}

/// A row of the view `saved_games`.
#[derive(FromRow)]
struct GameRow {
    id: GameId,
    #[sqlx(flatten)]
    place: PlaceColumns,
    #[sqlx(flatten)]
    opener: OpenerColumns,
    is_private: bool,
    is_slow: bool,
    pinged: Option<u8>,
    stage: Json<Stage>,
    setup: Json<Setup>,
    secret: Vec<u8>,
    salt: Option<String>,
    #[sqlx(flatten)]
    board: BoardColumns,
    picks: u32,
    previous: Option<GameId>,
    restarts: u32,
    contest: Option<TournamentId>,
    language: Option<String>,
    #[sqlx(flatten)]
    clock: ClockColumns,
    seats: Json<Vec<SeatRow>>,
    entries: Json<Vec<Entry>>,
    next_entry: u64,
}

#[derive(Deserialize)]
struct SeatRow {
    computer: u8,
    user: Option<i64>,
    name: Option<String>,
    agreed: u8,
    series: u32,
    rating_change: Option<i64>,
    mean: Option<f64>,
    uncertainty: Option<f64>,
}

impl SeatRow {
    fn player(&self) -> Player {
        let identity = match (self.user, &self.name) {
            _ if self.computer != 0 => Identity::Computer,
            (Some(user), Some(name)) => Identity::Person(person_in_json(user, name)),
            _ => Identity::Former,
        };
        let attendance = Attendance::from_repr(self.agreed).unwrap_or(Attendance::Seated);
        Player { identity, attendance, series: self.series, rated: self.rated() }
    }

    fn rated(&self) -> Option<Rated> {
        let rating = Rating { mean: self.mean?, uncertainty: self.uncertainty? };
        Some(Rated { rating, change: self.rating_change? })
    }
}

/// Each row is decoded by itself, so that one damaged game does not hide the others.
fn saved(row: &SqliteRow) -> Result<SavedGame, DamagedGame> {
    let row = GameRow::from_row(row)?;
    // A log with a gap may still replay, but its next entry would take a number that is in use.
    if row.entries.len() as u64 != row.next_entry {
        return Err(DamagedGame("entries are missing".into()));
    }
    let meta = GameMeta {
        id: row.id,
        kind: match row.contest {
            Some(tournament) => SessionKind::Run(tournament),
            None if row.is_private => SessionKind::Private,
            None => SessionKind::Table,
        },
        place: row.place.place(),
        pace: if row.is_slow { Pace::Slow } else { Pace::Live },
        setup: Arc::new(row.setup.0),
        secret: Secret::new(row.secret.as_slice().try_into()?),
        salt: row.salt,
        board: row.board.board(),
        pings: Pings { last: row.pinged.and_then(Ping::from_repr), ..Pings::default() },
        draft: Draft(row.picks),
        opener: row.opener.person(),
        previous: row.previous,
        restarts: row.restarts,
        language: Language::of(row.language.as_deref()),
        players: row.seats.iter().map(SeatRow::player).collect(),
    };
    Ok(SavedGame { meta, phase: row.stage.with(row.entries.0), clock: row.clock.clock() })
}

fn found(row: Option<SqliteRow>) -> Result<Found, StoreError> {
    let Some(row) = row else { return Ok(Found::Nothing) };
    Ok(match row.try_get("shown_state")? {
        "sealed" => Found::Sealed,
        "live" => Found::Running,
        "ended" => saved(&row).map_or(Found::SetAside, |saved| Found::Ended(saved.into())),
        _ => Found::SetAside,
    })
}

/// Hands over each live game in turn, so that their logs are never all in memory.
pub async fn each_live_game(
    store: &mut Store,
    mut take: impl FnMut(GameId, Result<SavedGame, DamagedGame>),
) -> Result<(), StoreError> {
    let query = sqlx::query("SELECT * FROM saved_games WHERE state = 'live'");
    let mut rows = query.fetch(&mut store.connection);
    while let Some(row) = rows.try_next().await? {
        take(row.try_get("id")?, saved(&row));
    }
    Ok(())
}

/// One database never uses a number twice.
pub async fn next_game_id(store: &mut Store) -> Result<GameId, StoreError> {
    let query = sqlx::query_scalar(
        "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name IN ('games', 'contests')",
    );
    Ok(query.fetch_one(&mut store.connection).await?)
}

/// Of the game or the tournament that has this number, if there is one that can be read.
pub async fn fingerprint(reader: &Reader, id: GameId) -> Result<Option<Fingerprint>, StoreError> {
    let query = sqlx::query_as(
        "SELECT secret, salt, message FROM games WHERE id = ?1
         UNION ALL SELECT secret, salt, message FROM contests WHERE id = ?1",
    );
    let row: Option<(Vec<u8>, Option<String>, Option<MessageId>)> =
        query.bind(id).fetch_optional(&reader.0).await?;
    Ok(row.and_then(|(secret, salt, message)| {
        Some(Fingerprint::new(&Secret::new(secret.try_into().ok()?), salt.as_deref(), message))
    }))
}

/// A game of this server, or one of no server that was played in this channel.
pub async fn game(reader: &Reader, place: Place, game: GameId) -> Result<Found, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let channel = people::channel_key(connection, place).await?;
    let query = sqlx::query(
        "SELECT * FROM saved_games WHERE id = ? AND iif(guild <> 0, guild = ?, channel = ?)",
    );
    found(
        query
            .bind(game)
            .bind(guild_column(place.guild()))
            .bind(channel)
            .fetch_optional(connection)
            .await?,
    )
}

/// The channel's last game in which a die was thrown, or its last tournament to have begun: one that
/// is over, if there is any. Others' private games are passed over.
pub async fn last_number(
    reader: &Reader,
    place: Place,
    asker: UserId,
) -> Result<Option<GameId>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let channel = people::channel_key(connection, place).await?;
    let asker = people::find(connection, place.guild(), asker).await?;
    let query = sqlx::query_scalar(
        "SELECT id FROM (
             SELECT id, state = 'live' AS is_live FROM games
             WHERE guild = ?1 AND channel = ?2 AND contest IS NULL AND (NOT is_private OR opener = ?3)
               AND (state = 'live' OR (state = 'ended' AND salt IS NOT NULL))
             UNION ALL
             SELECT id, is_open FROM contests WHERE guild = ?1 AND channel = ?2 AND heat > 0)
         ORDER BY is_live, id DESC LIMIT 1",
    );
    Ok(query
        .bind(guild_column(place.guild()))
        .bind(channel)
        .bind(asker)
        .fetch_optional(connection)
        .await?)
}

/// A run, even one that is sealed. Its record is for its review, and must not be shown.
pub async fn run(
    reader: &Reader,
    run: GameId,
) -> Result<Result<SavedGame, DamagedGame>, StoreError> {
    let query = sqlx::query("SELECT * FROM saved_games WHERE id = ?").bind(run);
    let row = query.fetch_optional(&reader.0).await?;
    Ok(row.ok_or(DamagedGame("it is missing".into())).and_then(|row| saved(&row)))
}

/// The newest of the finished games that have no luck and skill figures yet.
pub async fn unanalysed_games(
    reader: &Reader,
) -> Result<Vec<(GameId, Result<SavedGame, DamagedGame>)>, StoreError> {
    let query =
        sqlx::query("SELECT * FROM saved_games WHERE unpriced = 1 ORDER BY id DESC LIMIT 64");
    let rows = query.fetch_all(&reader.0).await?;
    rows.iter().map(|row| Ok((row.try_get("id")?, saved(row)))).collect()
}
