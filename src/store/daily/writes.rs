use sqlx::SqliteConnection;

use super::attempts::{self, Answered};
use super::{days, messages, misdated, outages};
use crate::games::Puzzle;
use crate::model::daily::{DayMessage, DayPlan, Owner};
use crate::model::{DayId, GuildId, MessageId, Person, Place, UserId};
use crate::store::{StoreError, groups, guilds};
use crate::text::Moment;

#[derive(Clone, Debug, PartialEq)]
pub enum DailyWrite {
    /// Stores a person outside any server, so that a day can be theirs.
    Meet(Place, Person),
    Open(Owner, DayPlan, Vec<Puzzle>),
    Close(DayId),
    Misdated(Owner),
    ClockReturned(Owner),
    Answer(Answered),
    Share(DayId, Option<GuildId>, UserId),
    /// A message that shows the day was posted, or pressed.
    Shown(DayId, Option<GuildId>, DayMessage),
    /// A message can no longer be written.
    Unshown(DayId, MessageId),
    /// The hosted bot is up.
    Up,
}

impl DailyWrite {
    pub(in crate::store) async fn run(
        &self,
        connection: &mut SqliteConnection,
        now: Moment,
    ) -> Result<(), StoreError> {
        match self {
            Self::Meet(place, person) => {
                groups::save_person(connection, *place, person, now).await?;
                guilds::note_play_in(connection, *place, Some(person)).await
            }
            Self::Open(owner, plan, puzzles) => {
                days::open(connection, *owner, plan, puzzles, now).await
            }
            Self::Close(day) => days::close(connection, *day, now).await,
            Self::Misdated(owner) => misdated::take_out(connection, *owner, now).await,
            Self::ClockReturned(owner) => misdated::put_back(connection, *owner, now).await,
            Self::Answer(answered) => attempts::save(connection, answered, now).await,
            Self::Share(day, guild, user) => {
                attempts::note_shared(connection, *day, *guild, *user).await
            }
            Self::Shown(day, guild, message) => {
                messages::note(connection, *day, *guild, message, now).await
            }
            Self::Unshown(day, message) => messages::forget(connection, *day, *message).await,
            Self::Up => outages::note_up(connection, now).await,
        }
    }
}
