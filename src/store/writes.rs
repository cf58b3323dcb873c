//! Writes that are not moves: the daily, puzzles, settings, analyses, and deleting data.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::daily::DailyWrite;
use super::daily::posts::PostWrite;
use super::puzzles::PuzzleWrite;
use super::{
    Analysis, StoreError, deletion, groups, guilds, people, results, save_game, tournaments,
};
use crate::model::{GameId, GuildId, GuildSetting, Person, Place, PuzzleId, TournamentId, UserId};
use crate::rules::Seat;
use crate::text::Moment;

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// Updates a name that is already stored, and stores no new one.
    Rename(Option<GuildId>, Person),
    Setting(GuildId, GuildSetting),
    Analysed(GameId, Vec<(Seat, Analysis)>),
    SetAside(GameId),
    EndAnnounced(TournamentId),
    Daily(Box<DailyWrite>),
    Post(PostWrite),
    Puzzle(Place, Person, PuzzleId, PuzzleWrite),
    /// Deletes a person everywhere.
    Erase(UserId),
    /// Takes a person off one server's leaderboards.
    Remove(GuildId, UserId),
    BeginReset(GuildId),
    /// Deletes a small part of what a server's reset has left.
    ResetSome(GuildId),
    GuildJoined(GuildId),
    GuildRemoved(GuildId),
    /// What is left of each long wait.
    TimesLeft(Vec<(GameId, Duration)>),
    /// Deletes a part of this server's data; a small one, since play waits for it.
    Purge(GuildId),
    /// As `Purge`, for what has expired of groups' data.
    Expire,
    /// Writes a page, to learn whether the disk works.
    Probe,
}

impl From<DailyWrite> for Write {
    fn from(write: DailyWrite) -> Self {
        Self::Daily(Box::new(write))
    }
}

impl Write {
    /// Whether it deletes what identifies someone.
    pub(super) fn erases(&self) -> bool {
        matches!(self, Self::Erase(_) | Self::Purge(_) | Self::Expire)
    }

    pub(super) async fn run(
        &self,
        connection: &mut SqliteConnection,
        now: Moment,
    ) -> Result<(), StoreError> {
        match self {
            Self::Rename(guild, person) => {
                people::rename(connection, *guild, person).await.map(drop)
            }
            Self::Setting(guild, setting) => guilds::save(connection, *guild, setting).await,
            Self::Analysed(game, analyses) => {
                results::save_analyses(connection, *game, analyses).await
            }
            Self::SetAside(game) => save_game::set_aside(connection, *game).await,
            Self::EndAnnounced(id) => tournaments::note_end_announced(connection, *id).await,
            Self::Daily(write) => write.run(connection, now).await,
            Self::Post(write) => write.run(connection, now).await,
            Self::Puzzle(place, person, id, write) => {
                write.run(connection, *place, person, *id, now).await
            }
            Self::Erase(user) => deletion::erase(connection, *user).await,
            Self::Remove(guild, user) => deletion::remove(connection, *guild, *user).await,
            Self::BeginReset(guild) => deletion::begin_reset(connection, *guild, now).await,
            Self::ResetSome(guild) => deletion::reset_some(connection, *guild).await,
            Self::GuildJoined(guild) => guilds::note_joined(connection, *guild).await,
            Self::GuildRemoved(guild) => guilds::note_removed(connection, *guild, now).await,
            Self::TimesLeft(times) => save_game::save_times_left(connection, times).await,
            Self::Purge(guild) => deletion::purge(connection, *guild).await,
            Self::Expire => groups::delete_some(connection, now).await,
            Self::Probe => {
                sqlx::query("PRAGMA user_version = 0").execute(connection).await?;
                Ok(())
            }
        }
    }
}
