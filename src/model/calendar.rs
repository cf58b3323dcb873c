//! Where a server's days, weeks and months begin.

use std::ops::Range;

use jiff::civil::{Date, DateTime};
use jiff::tz::{self, Offset, TimeZone};
use jiff::{Timestamp, ToSpan};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::text::unicode::{ascii_digits, fold};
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
    /// The zone with this IANA name, in any case, or at an offset such as `GMT+2`.
    pub fn named(name: &str) -> Option<Self> {
        if let Some(offset) = read_offset(name) {
            return Some(Self(TimeZone::fixed(offset)));
        }
        let zone = TimeZone::get(&name.trim().replace(' ', "_")).ok()?;
        zone.iana_name().is_some().then_some(Self(zone))
    }

    pub fn names() -> impl Iterator<Item = String> {
        tz::db().available().map(|name| name.as_str().to_owned())
    }

    /// As it is shown and stored.
    pub fn name(&self) -> String {
        match self.0.iana_name() {
            Some(name) => name.to_owned(),
            None => Timestamp::UNIX_EPOCH
                .to_zoned_datetime(self.0.clone())
                .strftime("UTC%:z")
                .to_string(),
        }
    }

    pub fn offset(&self, moment: Moment) -> Offset {
        self.0.to_offset(timestamp(moment))
    }

    /// Such as `EST`, or in summer `EDT`.
    pub fn abbreviation(&self, moment: Moment) -> String {
        self.0.to_offset_info(timestamp(moment)).abbreviation().to_owned()
    }

    pub fn local_time(&self, moment: Moment) -> DateTime {
        self.0.to_datetime(timestamp(moment))
    }

    pub fn date(&self, moment: Moment) -> Date {
        self.local_time(moment).date()
    }

    /// The day's first moment, which is not midnight where the clocks skip that.
    pub fn start_of(&self, date: Date) -> Moment {
        self.at_hour(date, 0)
    }

    /// An hour that the clocks skip is taken as the next.
    pub fn at_hour(&self, date: Date, hour: u8) -> Moment {
        let time = DateTime::from(date).saturating_add(i64::from(hour).hours());
        Moment(self.0.to_timestamp(time).map_or(0, Timestamp::as_millisecond))
    }

    pub fn span(&self, period: Period, now: Moment) -> Range<Moment> {
        let today = self.date(now);
        let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
        let first = today.first_of_month();
        let (start, length) = match period {
            Period::All => return ALL_TIME,
            Period::Today => (today, 1.day()),
            Period::Week => (monday, 1.week()),
            Period::Month => (first, 1.month()),
            Period::LastWeek => (monday.saturating_sub(1.week()), 1.week()),
            Period::LastMonth => (first.saturating_sub(1.month()), 1.month()),
        };
        self.start_of(start)..self.start_of(start.saturating_add(length))
    }
}

fn timestamp(moment: Moment) -> Timestamp {
    Timestamp::from_millisecond(moment.0).unwrap_or_default()
}

/// Reads `GMT+2`, `UTC -3:30` or `+0545`. Plus is east of Greenwich, as everyone but IANA has it.
pub(super) fn read_offset(text: &str) -> Option<Offset> {
    const FURTHEST_HOURS: u8 = 14;

    let text = ascii_digits(&fold(text)).replace(' ', "");
    let text = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(&text);
    let (sign, time) = match text.split_at_checked(1)? {
        ("+", time) => (1, time),
        ("-", time) => (-1, time),
        _ => return None,
    };
    let (hours, minutes) = match time.split_once(':') {
        Some(parts) => parts,
        None if time.len() > 2 => time.split_at_checked(time.len() - 2)?,
        None => (time, "0"),
    };
    let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= FURTHEST_HOURS)?;
    let minutes = minutes.parse::<u8>().ok().filter(|minutes| [0, 30, 45].contains(minutes))?;
    Offset::from_seconds(sign * (i32::from(hours) * 60 + i32::from(minutes)) * 60).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Moment {
        Moment(time.parse::<Timestamp>().unwrap().as_millisecond())
    }

    #[test]
    fn periods_begin_and_end_at_the_zones_own_midnight_even_when_its_clocks_change() {
        for (zone, period, now, start, end) in [
            ("UTC", Period::Week, "2026-03-01T23:59:59Z", "2026-02-23T00:00Z", "2026-03-02T00:00Z"),
            ("UTC", Period::Week, "2026-03-02T00:00Z", "2026-03-02T00:00Z", "2026-03-09T00:00Z"),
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
            (
                "europe/berlin",
                Period::Today,
                "2026-10-25T22:59Z",
                "2026-10-24T22:00Z",
                "2026-10-25T23:00Z",
            ),
            (
                "America/New York",
                Period::Month,
                "2026-11-01T03:59Z",
                "2026-10-01T04:00Z",
                "2026-11-01T04:00Z",
            ),
            // Here the clocks go from 23:59 to 01:00.
            (
                "America/Santiago",
                Period::Today,
                "2026-09-06T12:00Z",
                "2026-09-06T04:00Z",
                "2026-09-07T03:00Z",
            ),
        ] {
            assert_eq!(
                Zone::named(zone).unwrap().span(period, at(now)),
                at(start)..at(end),
                "{zone} {now}"
            );
        }
        assert_eq!((Zone::named("Mars/Olympus"), Zone::default().name()), (None, "UTC".into()));
    }

    #[test]
    fn an_offset_means_what_it_says_and_is_read_back_from_its_name() {
        for (typed, name, hour) in [
            ("GMT+2", "UTC+02:00", 14),
            ("utc − 3:30", "UTC-03:30", 8),
            ("+0545", "UTC+05:45", 17),
            ("ＵＴＣ＋９", "UTC+09:00", 21),
            ("GMT+0", "UTC", 12),
            ("Etc/GMT+2", "Etc/GMT+2", 10),
        ] {
            let zone = Zone::named(typed).unwrap();
            assert_eq!(zone.name(), name);
            assert_eq!(zone.local_time(at("2026-07-01T12:00Z")).hour(), hour, "{typed}");
            assert_eq!(Zone::named(name), Some(zone));
        }
        for wrong in ["GMT+15", "UTC+5.5", "+2:61", "2", "UTC+", "+é1"] {
            assert_eq!(Zone::named(wrong), None, "{wrong}");
        }
    }
}
