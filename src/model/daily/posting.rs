//! When the bot posts the daily by itself.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use super::day::{LONGEST_DAY, SHORTEST_DAY};
use crate::model::calendar::Zone;
use crate::model::ids::{ChannelId, GuildId, RoleId};
use crate::text::{Language, Mention, Moment};

/// After this many days in a row with no player, the posts stop.
pub const MOST_IDLE_DAYS: u32 = 14;

/// A role that a manager has picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickedRole {
    pub id: RoleId,
    /// Whether the bot may ping it in this channel.
    pub can_be_pinged: bool,
}

/// What `/manage daily` sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub hour: u8,
    pub role: Option<RoleId>,
    /// The manager's, for a server that sets none.
    pub language: Language,
    pub set_at: Moment,
}

/// Its words are stored, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PostingState {
    On,
    Off,
    NoPlayers,
    LostChannel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posting {
    pub schedule: Schedule,
    pub state: PostingState,
    /// The end of the last day that was posted.
    pub posted_until: Moment,
    /// When that post was first tried, until it is known how it went.
    pub sending_since: Option<Moment>,
}

impl Schedule {
    /// Discord gives the role @everyone its server's id.
    pub fn ping(&self) -> Option<Mention> {
        let RoleId(role) = self.role?;
        Some(if role == self.guild.0 { Mention::Everyone } else { Mention::Role(role) })
    }
}

impl Posting {
    /// `now` if a post is due. A schedule that is set after its hour begins the next day.
    pub fn next_post(&self, zone: &Zone, now: Moment) -> Moment {
        let was_clock_wrong = self.posted_until > now + LONGEST_DAY;
        let posted_until = if was_clock_wrong { Moment(0) } else { self.posted_until };
        let earliest = now.max(posted_until);
        // After a change of zone, the next day may open on the evening before its date.
        let date = zone.date(now.max(posted_until + SHORTEST_DAY));
        let time = zone.at_hour(date, self.schedule.hour);
        let too_late = time + Duration::from_hours(1)..=now;
        match date.tomorrow() {
            Ok(tomorrow) if too_late.contains(&self.schedule.set_at) => {
                zone.at_hour(tomorrow, self.schedule.hour)
            }
            _ => time.max(earliest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Moment {
        Moment(format!("20{time}Z").parse::<jiff::Timestamp>().unwrap().as_millisecond())
    }

    #[test]
    fn a_post_is_due_once_a_day_from_its_hour_on() {
        let berlin = Zone::named("Europe/Berlin").unwrap();
        for (hour, set_at, posted_until, now, next) in [
            (9, "27-03-10T07:00", "27-01-01T00:00", "27-03-10T07:00", "27-03-10T08:00"),
            (9, "27-03-10T08:59", "27-01-01T00:00", "27-03-10T08:59", "27-03-10T08:59"),
            (9, "27-03-10T09:00", "27-01-01T00:00", "27-03-10T09:30", "27-03-11T08:00"),
            (9, "27-03-10T07:00", "27-03-10T23:00", "27-03-10T08:01", "27-03-11T08:00"),
            // The last post was made while the zone was further east.
            (9, "27-03-01T07:00", "27-03-10T15:00", "27-03-10T15:00", "27-03-11T08:00"),
            // Late, after days of being down.
            (9, "27-03-01T07:00", "27-03-02T23:00", "27-03-10T22:00", "27-03-10T22:00"),
            // After a clock that was a year ahead.
            (9, "28-03-10T07:00", "28-03-10T23:00", "27-03-10T12:00", "27-03-10T12:00"),
            // On this night the clocks go from 02:00 to 03:00.
            (2, "27-03-01T07:00", "27-03-27T23:00", "27-03-27T12:00", "27-03-28T01:00"),
        ] {
            let schedule = Schedule {
                guild: GuildId(1),
                channel: ChannelId(1),
                hour,
                role: None,
                language: Language::ENGLISH,
                set_at: at(set_at),
            };
            let posting = Posting {
                schedule,
                state: PostingState::On,
                posted_until: at(posted_until),
                sending_since: None,
            };
            assert_eq!(posting.next_post(&berlin, at(now)), at(next), "set {set_at}, now {now}");
        }
    }
}
