//! Tournaments.

use serde::{Deserialize, Serialize};
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row, SqliteConnection};

use super::columns::{OpenerColumns, PlaceColumns, guild_column, person_in_json};
use super::{Reader, Store, StoreError, guilds, people};
use crate::games;
use crate::model::tournament::{Entrant, Run, Status, Tournament};
use crate::model::{DamagedGame, GameId, GuildId, MessageId, UserId};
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

/// A row of the view `saved_tournaments`.
#[derive(FromRow)]
struct TournamentRow {
    id: GameId,
    #[sqlx(flatten)]
    place: PlaceColumns,
    #[sqlx(flatten)]
    opener: OpenerColumns,
    kind: String,
    format: Json<Format>,
    status: Json<Status>,
    secret: Vec<u8>,
    salt: Option<String>,
    message: Option<MessageId>,
    heat: u32,
    asleep: bool,
    opened_at: i64,
    language: Option<String>,
    entrants: Json<Vec<EntrantRow>>,
}

#[derive(Deserialize)]
struct EntrantRow {
    user: i64,
    name: String,
    first_heat: u32,
    runs: Vec<Run>,
}

fn tournament(row: &SqliteRow) -> Result<Tournament, DamagedGame> {
    let row = TournamentRow::from_row(row)?;
    let entrant = |EntrantRow { user, name, first_heat, runs }| Entrant {
        person: person_in_json(user, &name),
        first_heat,
        runs,
    };
    let Format::Tournament { heats } = row.format.0;
    Ok(Tournament {
        id: row.id,
        place: row.place.place(),
        spec: games::find(&row.kind).ok_or(BadSetup::UnknownGame)?,
        heats,
        status: row.status.0,
        secret: Secret::new(row.secret.as_slice().try_into()?),
        salt: row.salt,
        message: row.message,
        heat: row.heat,
        is_asleep: row.asleep,
        opener: row.opener.person(),
        opened_at: Moment(row.opened_at),
        entrants: row.entrants.0.into_iter().map(entrant).collect(),
        language: Language::of(row.language.as_deref()),
        clock: None,
    })
}

pub async fn open_tournaments(
    store: &mut Store,
) -> Result<Vec<(GameId, Result<Tournament, DamagedGame>)>, StoreError> {
    let query = sqlx::query("SELECT * FROM saved_contests WHERE is_open");
    let rows = query.fetch_all(&mut store.connection).await?;
    rows.iter().map(|row| Ok((row.try_get("id")?, tournament(row)))).collect()
}

/// A tournament of this server that is over.
pub async fn closed(
    reader: &Reader,
    guild: Option<GuildId>,
    id: GameId,
) -> Result<Option<Tournament>, StoreError> {
    let query =
        sqlx::query("SELECT * FROM saved_contests WHERE id = ? AND guild = ? AND NOT is_open");
    let row = query.bind(id).bind(guild_column(guild)).fetch_optional(&reader.0).await?;
    Ok(row.and_then(|row| tournament(&row).ok()))
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    &TournamentChange { before, after }: &TournamentChange<'_>,
    now: Moment,
) -> Result<(), StoreError> {
    let guild = after.place.guild;
    if before.is_none()
        && let Some(opener) = &after.opener
    {
        people::save(connection, guild, opener).await?;
        guilds::note_play_in(connection, after.place, Some(opener)).await?;
    }
    let channel = people::channel_key(connection, after.place).await?.unwrap_or_default();
    let opener = people::find_if_any(connection, guild, after.opener.as_ref()).await?;
    sqlx::query(
        "INSERT INTO contests (id, guild, kind, format, secret, opened_at, channel, status,
                               salt, message, heat, asleep, opener, is_open, language, closed_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET
             channel = excluded.channel, status = excluded.status, salt = excluded.salt,
             message = excluded.message, heat = excluded.heat, asleep = excluded.asleep,
             opener = excluded.opener, is_open = excluded.is_open, language = excluded.language,
             closed_at = excluded.closed_at",
    )
    .bind(after.id)
    .bind(guild_column(guild))
    .bind(after.spec.name)
    .bind(Json(Format::Tournament { heats: after.heats }))
    .bind(after.secret.bytes().as_slice())
    .bind(after.opened_at.0)
    .bind(channel)
    .bind(Json(after.status))
    .bind(after.salt.as_deref())
    .bind(after.message)
    .bind(after.heat)
    .bind(after.is_asleep)
    .bind(opener)
    .bind(after.is_open())
    .bind(after.language.locale())
    .bind((!after.is_open()).then_some(now.0))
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
    let guild = tournament.place.guild;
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
    let winners = tournament.winners();
    for entrant in &tournament.entrants {
        let user = entrant.person.id;
        let has_won = winners.iter().any(|winner| winner.person.id == user);
        let before = saved.iter().find(|saved| saved.person.id == user);
        if before == Some(entrant) && !has_won {
            continue;
        }
        // The name that they joined with may be older than the one stored since.
        if before.is_none() {
            people::save(connection, guild, &entrant.person).await?;
        }
        let player = people::find(connection, guild, user).await?;
        sqlx::query(
            "REPLACE INTO entrants (contest, player, first_heat, runs, won) VALUES (?, ?, ?, ?, ?)",
        )
        .bind(tournament.id)
        .bind(player)
        .bind(entrant.first_heat)
        .bind(Json(&entrant.runs))
        .bind(has_won)
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

pub async fn tournaments_won(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<u32, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_scalar("SELECT count(*) FROM entrants WHERE player = ? AND won");
    Ok(query.bind(player).fetch_one(connection).await?)
}
