//! What the daily's messages are drawn from.

use super::day::Day;
use super::marks::Marks;
use super::results::Results;
use crate::model::ids::{ChannelId, MessageId};
use crate::model::leaderboard::Champions;
use crate::model::person::Person;
use crate::text::Language;

/// The most players that a day's message lists.
pub const LISTED: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct DayStanding {
    pub person: Person,
    pub marks: Marks,
    pub streak: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub day: Day,
    pub results: Results,
    /// Best first.
    pub top: Vec<DayStanding>,
}

/// A public message with a day's standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DayMessage {
    pub channel: ChannelId,
    pub id: MessageId,
    pub language: Language,
}

/// What the bot says above the standings when it posts them itself.
#[derive(Clone, Debug, PartialEq)]
pub struct News {
    pub yesterdays_winners: Champions,
    /// The days in a row on which someone here finished.
    pub server_streak: u32,
    /// Nobody, except on a Monday.
    pub last_weeks_champions: Champions,
}
