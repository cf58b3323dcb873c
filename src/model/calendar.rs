//! Where a server's days, weeks and months begin.

use std::ops::Range;

use jiff::civil::Date;
use jiff::tz::{self, TimeZone};
use jiff::{Timestamp, ToSpan};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::text::{Moment, Phrase, words};

pub const ALL_TIME: Range<Moment> = Moment(i64::MIN)..Moment(i64::MAX);

/// Its words are in commands and button ids, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    All,
    Month,
    Week,
    Today,
    LastWeek,
    LastMonth,
}

impl Period {
    pub fn name(self) -> Phrase {
        match self {
            Self::All => words::PERIOD_ALL,
            Self::Month => words::PERIOD_MONTH,
            Self::Week => words::PERIOD_WEEK,
            Self::Today => words::PERIOD_TODAY,
            Self::LastWeek => words::PERIOD_LAST_WEEK,
            Self::LastMonth => words::PERIOD_LAST_MONTH,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// The zone with this IANA name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(&name.trim().replace(' ', "_"))
            .ok()
            .filter(|zone| zone.iana_name().is_some())
            .map(Self)
    }

    pub fn names() -> impl Iterator<Item = String> {
        tz::db().available().map(|name| name.as_str().to_owned())
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or_default()
    }

    pub fn date(&self, moment: Moment) -> Date {
        self.0.to_datetime(Timestamp::from_millisecond(moment.0).unwrap_or_default()).date()
    }

    /// The day's first moment, which is not midnight where the clocks skip that.
    pub fn start_of(&self, date: Date) -> Moment {
        Moment(self.0.to_timestamp(date.into()).map_or(0, Timestamp::as_millisecond))
    }

    pub fn span(&self, period: Period, now: Moment) -> Range<Moment> {
        let today = self.date(now);
        let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
        let first = today.first_of_month();
        let (start, end) = match period {
            Period::All => return ALL_TIME,
            Period::Today => (today, None),
            Period::Week => (monday, None),
            Period::Month => (first, None),
            Period::LastWeek => (monday.saturating_sub(7.days()), Some(monday)),
            Period::LastMonth => (first.saturating_sub(1.month()), Some(first)),
        };
        self.start_of(start)..end.map_or(Moment(i64::MAX), |end| self.start_of(end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Moment {
        Moment(time.parse::<Timestamp>().map_or(i64::MAX, |time| time.as_millisecond()))
    }

    #[test]
    fn periods_begin_at_the_zones_own_midnight_even_when_its_clocks_change() {
        for (zone, period, now, start, end) in [
            ("UTC", Period::Week, "2026-03-01T23:59:59Z", "2026-02-23T00:00Z", ""),
            ("UTC", Period::Week, "2026-03-02T00:00Z", "2026-03-02T00:00Z", ""),
            (
                "UTC",
                Period::LastMonth,
                "2026-03-31T12:00Z",
                "2026-02-01T00:00Z",
                "2026-03-01T00:00Z",
            ),
            // A week of 167 hours, and a day of 25.
            (
                "Europe/Berlin",
                Period::LastWeek,
                "2026-03-29T22:00Z",
                "2026-03-22T23:00Z",
                "2026-03-29T22:00Z",
            ),
            ("europe/berlin", Period::Today, "2026-10-25T22:59Z", "2026-10-24T22:00Z", ""),
            ("America/New York", Period::Month, "2026-11-01T03:59Z", "2026-10-01T04:00Z", ""),
            // Here the clocks go from 23:59 to 01:00.
            ("America/Santiago", Period::Today, "2026-09-06T12:00Z", "2026-09-06T04:00Z", ""),
        ] {
            assert_eq!(
                Zone::named(zone).unwrap().span(period, at(now)),
                at(start)..at(end),
                "{zone} {now}"
            );
        }
        assert_eq!((Zone::named("Mars/Olympus"), Zone::default().name()), (None, "UTC"));
    }
}
