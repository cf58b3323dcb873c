//! A day of the daily, and which day comes next.

use std::ops::Range;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::model::calendar::Zone;
use crate::model::ids::{DayId, GuildId, UserId};
use crate::model::place::Place;
use crate::text::Moment;

const DAY_ZERO: Date = date(2025, 12, 31);
/// No change of zone makes a day this long. One that closes later still came of a wrong clock.
pub const LONGEST_DAY: Duration = Duration::from_hours(72);
/// Where a change of zone would leave less than this of a day, it runs on to the next midnight.
pub const SHORTEST_DAY: Duration = Duration::from_hours(12);

/// Whose daily it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Server(GuildId),
    /// In a direct message.
    Person(UserId),
}

/// A date, as the daily's title shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayNumber(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Open,
    Closed,
    /// Closed, and missing it costs no streak: it was cut short, or took the place of one that was.
    Excused,
}

/// What is settled when a day opens, whatever zone is set later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayPlan {
    pub number: DayNumber,
    pub closes_at: Moment,
    /// A streak goes on if the last day that it counted is this one or a later one.
    pub streaks_from: DayNumber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub id: DayId,
    pub plan: DayPlan,
    pub state: DayState,
}

impl Owner {
    pub fn of(place: Place, caller: UserId) -> Self {
        place.guild().map_or(Self::Person(caller), Self::Server)
    }

    pub fn guild(self) -> Option<GuildId> {
        if let Self::Server(guild) = self { Some(guild) } else { None }
    }
}

impl DayNumber {
    pub fn at(moment: Moment, zone: &Zone) -> Self {
        Self(zone.date(moment).duration_since(DAY_ZERO).as_hours() / 24)
    }

    pub fn date(self) -> Date {
        DAY_ZERO.saturating_add(self.0.clamp(-1_000_000, 1_000_000).days())
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn span(self, zone: &Zone) -> Range<Moment> {
        zone.start_of(self.date())..zone.start_of(self.next().date())
    }
}

impl Day {
    /// Whether it takes answers. One that is past its time may not have been closed yet.
    pub fn is_open(&self, now: Moment) -> bool {
        self.state == DayState::Open && now < self.plan.closes_at && !self.is_misdated(now)
    }

    /// Whether the clock was far ahead when it opened, or is far behind now.
    pub fn is_misdated(&self, now: Moment) -> bool {
        self.plan.closes_at > now + LONGEST_DAY
    }
}

impl DayPlan {
    /// The day to open `now`, after the `previous` one has closed. `outages` are the hosted bot's.
    pub fn after(
        previous: Option<&Day>,
        zone: &Zone,
        outages: &[Range<Moment>],
        now: Moment,
    ) -> Self {
        let today = DayNumber::at(now, zone);
        let plan = |number: DayNumber, streaks_from| Self {
            number,
            closes_at: number.span(zone).end,
            streaks_from,
        };
        let Some(&Day { plan: last, state, .. }) = previous else { return plan(today, today) };
        // It was closed before its time, by an upgrade or a wrong clock, so its date is set again.
        if now < last.closes_at {
            return last;
        }
        let not_too_short = DayNumber::at(last.closes_at + SHORTEST_DAY, zone);
        let number = today.max(last.number.next()).max(not_too_short);
        if was_a_day_missed(&last, now, zone, outages) {
            plan(number, number)
        } else if state == DayState::Excused {
            plan(number, last.streaks_from)
        } else {
            plan(number, last.number)
        }
    }
}

/// Whether a whole later day has gone by since `last`, on which the daily could have been played.
fn was_a_day_missed(last: &DayPlan, now: Moment, zone: &Zone, outages: &[Range<Moment>]) -> bool {
    let holds = |outer: &Range<Moment>, day: &Range<Moment>| {
        outer.start <= day.start && day.end <= outer.end
    };
    let gap = last.closes_at..now;
    let numbers = last.number.next().0..DayNumber::at(now, zone).0;
    let mut days = numbers.map(|number| DayNumber(number).span(zone));
    days.any(|day| holds(&gap, &day) && !outages.iter().any(|outage| holds(outage, &day)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Moment {
        Moment(format!("2027-03-{time}Z").parse::<jiff::Timestamp>().unwrap().as_millisecond())
    }

    fn zone(name: &str) -> Zone {
        Zone::named(name).unwrap()
    }

    /// It opened at noon UTC on the 10th.
    fn closed_day(zone: &Zone) -> Day {
        let plan = DayPlan::after(None, zone, &[], at("10T12:00"));
        Day { id: DayId(7), plan, state: DayState::Closed }
    }

    #[test]
    fn a_whole_day_unplayed_ends_streaks_unless_the_bot_was_down_throughout() {
        let utc = Zone::default();
        let first = closed_day(&utc);
        let goes_on = |outages: &[Range<Moment>], now| {
            DayPlan::after(Some(&first), &utc, outages, at(now)).streaks_from == first.plan.number
        };
        assert!(goes_on(&[], "11T23:59"));
        assert!(!goes_on(&[], "12T00:00"));
        assert!(goes_on(&[at("10T13:00")..at("14T09:00")], "14T20:00"));
        assert!(!goes_on(&[at("10T13:00")..at("14T09:00")], "15T00:00"));
        assert!(!goes_on(&[at("11T00:10")..at("14T09:00")], "14T20:00"));
    }

    #[test]
    fn no_change_of_zone_repeats_a_day_leaves_a_short_one_or_ends_a_streak() {
        let offsets = || (-12..=14).map(|hours| zone(&format!("UTC{hours:+}")));
        for before in offsets() {
            let first = closed_day(&before);
            for after in offsets() {
                let now = first.plan.closes_at;
                let plan = DayPlan::after(Some(&first), &after, &[], now);
                assert!(plan.number > first.plan.number && plan.streaks_from == first.plan.number);
                assert!((SHORTEST_DAY..LONGEST_DAY).contains(&(plan.closes_at - now)), "{plan:?}");
            }
        }
    }

    #[test]
    fn a_date_that_a_change_of_zone_brings_back_is_not_a_missed_day() {
        let first = closed_day(&zone("Pacific/Auckland"));
        let now = first.plan.closes_at + Duration::from_hours(30);
        let next = DayPlan::after(Some(&first), &zone("Pacific/Pago_Pago"), &[], now);
        assert_eq!((next.number, next.streaks_from), (first.plan.number.next(), first.plan.number));
    }

    #[test]
    fn a_day_that_is_cut_short_is_set_again_and_costs_no_streak() {
        let utc = Zone::default();
        let mut first = closed_day(&utc);
        first.plan.streaks_from = DayNumber(5);
        assert_eq!(DayPlan::after(Some(&first), &utc, &[], at("10T13:00")), first.plan);
        let cut_short = Day { state: DayState::Excused, ..first };
        let next = DayPlan::after(Some(&cut_short), &utc, &[], at("11T13:00"));
        assert_eq!((next.number, next.streaks_from), (first.plan.number.next(), DayNumber(5)));
    }
}
