//! Tournaments.

use serde::{Deserialize, Serialize};
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row, SqliteConnection};

use super::columns::{
    BoardColumns, ClockColumns, OpenerColumns, PlaceColumns, asleep_column, guild_column,
    milliseconds, person_in_json,
};
use super::{Reader, Store, StoreError, guilds, people};
use crate::games::RunGame;
use crate::model::tournament::{Entrant, Honour, Presence, Run, Status, Tournament, awards};
use crate::model::{DamagedGame, GameId, GuildId, SavedClock, TournamentId};
use crate::rules::{BadSetup, Secret};
use crate::text::{Language, Moment};

/// One tournament as it now stands, beside what the database already has of it.
#[derive(Debug)]
pub struct TournamentChange<'a> {
    pub before: Option<&'a Tournament>,
    pub after: &'a Tournament,
}

/// The column `format`. It is stored as JSON, so its names never change.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Tournament { heats: u32 },
}

/// A row of the view `saved_contests`.
#[derive(FromRow)]
struct TournamentRow {
    id: TournamentId,
    #[sqlx(flatten)]
    place: PlaceColumns,
    #[sqlx(flatten)]
    opener: OpenerColumns,
    kind: String,
    format: Json<Format>,
    status: Json<Status>,
    secret: Vec<u8>,
    salt: Option<String>,
    #[sqlx(flatten)]
    board: BoardColumns,
    #[sqlx(flatten)]
    clock: ClockColumns,
    heat: u32,
    owes_announcement: bool,
    opened_at: Moment,
    language: Option<String>,
    entrants: Json<Vec<EntrantRow>>,
}

#[derive(Deserialize)]
struct EntrantRow {
    user: i64,
    name: String,
    first_heat: u32,
    presence: u8,
    runs: Vec<Run>,
    won: u8,
    podium: u8,
}

impl From<EntrantRow> for Entrant {
    fn from(row: EntrantRow) -> Self {
        let honour = if row.won > 0 { Honour::Champion } else { Honour::Podium };
        Self {
            person: person_in_json(row.user, &row.name),
            first_heat: row.first_heat,
            presence: Presence::from_repr(row.presence).unwrap_or(Presence::Playing),
            runs: row.runs,
            honour: (row.podium > 0).then_some(honour),
        }
    }
}

pub struct SavedTournament {
    pub tournament: Tournament,
    pub clock: SavedClock,
}

fn saved(row: &SqliteRow) -> Result<SavedTournament, DamagedGame> {
    let row = TournamentRow::from_row(row)?;
    let Format::Tournament { heats } = row.format.0;
    let mut tournament = Tournament {
        id: row.id,
        place: row.place.place(),
        game: RunGame::named(&row.kind).ok_or(BadSetup::UnknownGame)?,
        heats,
        status: row.status.0,
        secret: Secret::new(row.secret.as_slice().try_into()?),
        salt: row.salt,
        board: row.board.board(),
        heat: row.heat,
        owes_announcement: row.owes_announcement,
        opener: row.opener.person(),
        opened_at: row.opened_at,
        entrants: row.entrants.0.into_iter().map(Entrant::from).collect(),
        language: Language::of(row.language.as_deref()),
        clock: None,
    };
    // The oldest runs were stored without their points.
    awards::points(&mut tournament);
    Ok(SavedTournament { tournament, clock: row.clock.clock() })
}

/// Those that are live, and those whose end has yet to be announced.
pub async fn unfinished(
    store: &mut Store,
) -> Result<Vec<(TournamentId, Result<SavedTournament, DamagedGame>)>, StoreError> {
    let query = sqlx::query("SELECT * FROM saved_contests WHERE is_open OR owes_announcement");
    let rows = query.fetch_all(&mut store.connection).await?;
    rows.iter().map(|row| Ok((row.try_get("id")?, saved(row)))).collect()
}

/// A tournament of this server, if it can be read.
pub async fn find(
    reader: &Reader,
    guild: Option<GuildId>,
    id: TournamentId,
) -> Result<Option<Tournament>, StoreError> {
    let query = sqlx::query("SELECT * FROM saved_contests WHERE id = ? AND guild = ?");
    let row = query.bind(id).bind(guild_column(guild)).fetch_optional(&reader.0).await?;
    Ok(row.and_then(|row| saved(&row).ok()).map(|saved| saved.tournament))
}

pub async fn of_run(reader: &Reader, run: GameId) -> Result<Option<TournamentId>, StoreError> {
    let query =
        sqlx::query_scalar("SELECT contest FROM games WHERE id = ? AND contest IS NOT NULL");
    Ok(query.bind(run).fetch_optional(&reader.0).await?)
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    &TournamentChange { before, after }: &TournamentChange<'_>,
    now: Moment,
) -> Result<(), StoreError> {
    let guild = after.place.guild();
    if before.is_none()
        && let Some(opener) = &after.opener
    {
        people::save(connection, guild, opener).await?;
        guilds::note_play_in(connection, after.place, Some(opener)).await?;
    }
    let opener = people::find_if_any(connection, guild, after.opener.as_ref()).await?;
    let clock = after.clock.map(|clock| clock.saved(now)).unwrap_or_default();
    sqlx::query(
        "INSERT INTO contests (id, guild, kind, format, secret, opened_at, channel, language,
                               status, salt, message, reminder, asleep, time_left, time_kept,
                               heat, owes_announcement, opener, is_open, closed_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET
             status = excluded.status, salt = excluded.salt, message = excluded.message,
             reminder = excluded.reminder, asleep = excluded.asleep,
             time_left = excluded.time_left, time_kept = excluded.time_kept, heat = excluded.heat,
             owes_announcement = excluded.owes_announcement, opener = excluded.opener,
             is_open = excluded.is_open, closed_at = excluded.closed_at",
    )
    .bind(after.id)
    .bind(guild_column(guild))
    .bind(after.game.spec.name)
    .bind(Json(Format::Tournament { heats: after.heats }))
    .bind(after.secret.bytes().as_slice())
    .bind(after.opened_at)
    .bind(after.place.channel)
    .bind(after.language.locale())
    .bind(Json(after.status))
    .bind(after.salt.as_deref())
    .bind(after.board.message)
    .bind(after.board.reminder)
    .bind(asleep_column(after.board))
    .bind(clock.left.map(milliseconds))
    .bind(clock.kept.map(milliseconds))
    .bind(after.heat)
    .bind(after.owes_announcement)
    .bind(opener)
    .bind(after.is_live())
    .bind((!after.is_live()).then_some(now))
    .execute(&mut *connection)
    .await?;
    let saved = before.map(|before| before.entrants.as_slice()).unwrap_or_default();
    save_entrants(connection, saved, after).await
}

/// Writes only those who differ from `saved`.
async fn save_entrants(
    connection: &mut SqliteConnection,
    saved: &[Entrant],
    tournament: &Tournament,
) -> Result<(), StoreError> {
    let guild = tournament.place.guild();
    for user in saved.iter().map(|entrant| entrant.person.id) {
        if tournament.entrant(user).is_none() {
            let player = people::find(connection, guild, user).await?;
            sqlx::query("DELETE FROM entrants WHERE contest = ? AND player = ?")
                .bind(tournament.id)
                .bind(player)
                .execute(&mut *connection)
                .await?;
        }
    }
    for entrant in &tournament.entrants {
        let user = entrant.person.id;
        let before = saved.iter().find(|saved| saved.person.id == user);
        if before == Some(entrant) {
            continue;
        }
        // The name that they joined with may be older than the one stored since.
        if before.is_none_or(|before| before.person != entrant.person) {
            people::save(connection, guild, &entrant.person).await?;
        }
        let player = people::find(connection, guild, user).await?;
        sqlx::query(
            "REPLACE INTO entrants (contest, player, first_heat, presence, runs, won, podium)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(tournament.id)
        .bind(player)
        .bind(entrant.first_heat)
        .bind(entrant.presence as u8)
        .bind(Json(&entrant.runs))
        .bind(entrant.honour == Some(Honour::Champion))
        .bind(entrant.honour.is_some())
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

pub(super) async fn note_end_announced(
    connection: &mut SqliteConnection,
    id: TournamentId,
) -> Result<(), StoreError> {
    let query = sqlx::query("UPDATE contests SET owes_announcement = 0 WHERE id = ?");
    query.bind(id).execute(connection).await?;
    Ok(())
}
