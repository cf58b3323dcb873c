//! Finding a time zone from what someone types: a city, an abbreviation or an offset.

use std::time::Duration;

use super::calendar::{Zone, read_offset};
use crate::text::Moment;
use crate::text::unicode::search_key;

const HALF_A_YEAR: Duration = Duration::from_secs(182 * 24 * 60 * 60);

/// IANA's other names mislead: `Etc/GMT+2` is two hours behind, and `EST` has no summer time.
const REGIONS: [&str; 9] = [
    "Africa/",
    "America/",
    "Antarctica/",
    "Asia/",
    "Atlantic/",
    "Australia/",
    "Europe/",
    "Indian/",
    "Pacific/",
];

/// Some sixty zones can share an abbreviation or an offset, so these stand for them.
const LARGE_CITIES: [&str; 67] = [
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Paris",
    "Europe/Madrid",
    "Europe/Rome",
    "Europe/Warsaw",
    "Europe/Istanbul",
    "Europe/Moscow",
    "America/Sao_Paulo",
    "America/Mexico_City",
    "Asia/Tokyo",
    "Asia/Seoul",
    "Asia/Shanghai",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Jakarta",
    "Asia/Dubai",
    "Australia/Sydney",
    "Africa/Lagos",
    "Africa/Johannesburg",
    "America/Toronto",
    "America/Vancouver",
    "America/Phoenix",
    "America/Anchorage",
    "America/Halifax",
    "America/St_Johns",
    "America/Panama",
    "America/Bogota",
    "America/Lima",
    "America/Caracas",
    "America/Santiago",
    "America/Argentina/Buenos_Aires",
    "Pacific/Honolulu",
    "Atlantic/Azores",
    "Europe/Dublin",
    "Europe/Lisbon",
    "Europe/Amsterdam",
    "Europe/Zurich",
    "Europe/Stockholm",
    "Europe/Athens",
    "Europe/Bucharest",
    "Europe/Helsinki",
    "Europe/Kyiv",
    "Africa/Accra",
    "Africa/Cairo",
    "Africa/Maputo",
    "Africa/Nairobi",
    "Asia/Jerusalem",
    "Asia/Riyadh",
    "Asia/Tehran",
    "Asia/Karachi",
    "Asia/Kathmandu",
    "Asia/Dhaka",
    "Asia/Bangkok",
    "Asia/Makassar",
    "Asia/Hong_Kong",
    "Asia/Taipei",
    "Asia/Manila",
    "Australia/Perth",
    "Australia/Adelaide",
    "Australia/Brisbane",
    "Australia/Melbourne",
    "Pacific/Auckland",
];

/// The zone that is meant, if there is no doubt of it.
pub fn find(typed: &str) -> Option<Zone> {
    if let Some(zone) = Zone::named(typed) {
        return Some(zone);
    }
    let wanted = key(typed);
    let is_meant = |name: &String| {
        let name = key(name);
        name == wanted || name.rsplit('/').next() == Some(&wanted)
    };
    Zone::named(&cities().into_iter().find(is_meant)?)
}

/// The names of the zones that may be meant, the likeliest first.
pub fn suggest(typed: &str, now: Moment) -> Vec<String> {
    let large_cities = || LARGE_CITIES.into_iter().filter_map(Zone::named);
    if let Some(offset) = read_offset(typed) {
        let there_now = large_cities().filter(|zone| zone.offset(now) == offset);
        return Zone::named(typed).into_iter().chain(there_now).map(|zone| zone.name()).collect();
    }
    let wanted = key(typed);
    let is_abbreviated_so = |zone: &Zone| {
        [now, now + HALF_A_YEAR].into_iter().any(|then| key(&zone.abbreviation(then)) == wanted)
    };
    let mut names: Vec<String> =
        large_cities().filter(is_abbreviated_so).map(|zone| zone.name()).collect();
    for name in [Zone::default().name()].into_iter().chain(cities()) {
        if key(&name).contains(&wanted) && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Every zone that is named for a place, the large cities first.
fn cities() -> Vec<String> {
    let is_in_a_region = |name: &str| REGIONS.iter().any(|region| name.starts_with(region));
    let mut others: Vec<String> = Zone::names()
        .filter(|name| is_in_a_region(name) && !LARGE_CITIES.contains(&name.as_str()))
        .collect();
    others.sort();
    LARGE_CITIES.into_iter().map(String::from).chain(others).collect()
}

fn key(name: &str) -> String {
    search_key(name.trim()).replace(['_', '-'], " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 15 January 2026.
    const WINTER: Moment = Moment(1_768_435_200_000);

    #[test]
    fn a_city_is_found_as_people_write_it() {
        for (typed, name) in [
            ("Zürich", "Europe/Zurich"),
            ("europe/zürich", "Europe/Zurich"),
            ("São Paulo", "America/Sao_Paulo"),
            ("İSTANBUL", "Europe/Istanbul"),
            ("port au prince", "America/Port-au-Prince"),
        ] {
            assert_eq!(find(typed).unwrap().name(), name);
            assert_eq!(suggest(typed, WINTER)[0], name);
        }
        assert_eq!([find("Eastern"), find("PST"), find("")], [None, None, None]);
    }

    #[test]
    fn an_abbreviation_of_either_season_and_an_offset_suggest_their_cities() {
        assert_eq!(suggest("EST", WINTER)[..2], ["America/New_York", "America/Toronto"]);
        assert_eq!(suggest("pdt", WINTER), ["America/Los_Angeles", "America/Vancouver"]);
        assert_eq!(
            suggest("GMT+2", WINTER)[..3],
            ["UTC+02:00", "Africa/Johannesburg", "Europe/Athens"]
        );
        assert_eq!(suggest("gmt", WINTER), ["Europe/London", "Europe/Dublin", "Africa/Accra"]);
    }

    #[test]
    fn every_suggestion_is_accepted_as_it_is() {
        for name in suggest("", WINTER) {
            assert_eq!(find(&name).map(|zone| zone.name()), Some(name));
        }
    }
}
