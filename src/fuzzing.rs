//! Laws of the parsers that this project wrote. The fuzzer and the seeded tests both run these.

#![allow(missing_docs, clippy::unwrap_used)]

use crate::config::{Token, env_file};
use crate::games::Puzzle;
use crate::model::{Person, PuzzleId, PuzzleRecord, TypedName, UserId, Zone, zone_search};
use crate::requests::{Action, commands};
use crate::rules::Entry;
use crate::terminal::{editor, typed};
use crate::text::{Moment, Name};
use crate::verify::Record;
use crate::view::pages;

pub fn button_id(text: &str) {
    if let Ok(action) = text.parse::<Action>() {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
}

/// Lines of a stored game, replayed on every game in the list.
pub fn entries(text: &str) {
    use crate::games::{ALL, Opponents};
    use crate::rules::{Options, Role};

    let entries: Vec<Entry> = text.lines().filter_map(|line| line.parse().ok()).collect();
    for entry in &entries {
        assert_eq!(entry.to_string().parse().as_ref(), Ok(entry));
    }
    for spec in ALL {
        let seats = vec![Role::Person; if spec.is_open_to_anyone() { 0 } else { 3 }];
        let setup = spec.setup(Options::default(), Opponents::People, seats);
        let mut play = (spec.start)(&setup).unwrap();
        for entry in &entries {
            _ = play.apply(entry);
        }
        assert_eq!(play.outcome().is_some(), play.step() == crate::rules::Step::Over);
    }
}

pub fn export(bytes: &[u8]) {
    if let Ok(record) = Record::read(bytes) {
        let saved_again = Record::read(&serde_json::to_vec(&record).unwrap()).unwrap();
        assert_eq!(saved_again.verify(), record.verify());
    }
}

/// Whatever the parser accepts, the game must be able to start from.
pub fn terminal_command(text: &str) {
    let (start, completions) = editor::complete(text);
    assert!(completions.iter().all(|completion| completion.starts_with(&text[start..])));
    _ = typed::nearest_command(&typed::half_width(text));
    let command = typed::read(text).and_then(|typed| commands::parse(&typed.invocation, UserId(1)));
    if let Ok(commands::Command::Open(mut opening)) = command {
        if opening.against != crate::model::Against::Anyone {
            opening.setup.seats = vec![crate::rules::Role::Person; 2];
        }
        (opening.spec.start)(&opening.setup).unwrap();
    }
}

/// Saving a token in `.env` changes no other setting, unless one line depends on another.
pub fn env_file(text: &str) {
    let Ok(mut expected) = env_file::parse(text) else { return };
    if text.contains('$') || text.lines().any(|line| env_file::parse(line).is_err()) {
        return;
    }
    let saved = env_file::with_token(text, &Token::new("a.b.c").unwrap());
    expected.insert("DISCORD_TOKEN".into(), vec!["a.b.c".into()]);
    assert_eq!(env_file::parse(&saved).unwrap(), expected);
}

/// Whatever the gateway sends is read or refused, and never panics.
pub fn interaction(json: &str) {
    if let Ok(payload) = serde_json::from_str::<crate::discord::Payload>(json) {
        _ = payload.read(UserId(1), std::time::Duration::ZERO);
    }
}

/// Whatever is found or suggested is a zone that can be stored, and read again.
pub fn time_zone(text: &str) {
    let found = zone_search::find(text).map(|zone| zone.name());
    for name in found.into_iter().chain(zone_search::suggest(text, Moment(0))) {
        assert_eq!(Zone::named(&name).map(|zone| zone.name()), Some(name));
    }
}

/// Anyone can be found by their name as it is shown, and by their label among namesakes.
pub fn player_name(text: &str) {
    let named = |id| Person { id: UserId(id), name: Name::new(text) };
    let name = named(1).name;
    assert_eq!(TypedName::new(name.as_str()).choose(vec![named(1)]), Ok(named(1)));
    let label = TypedName::new(&format!("{} #0002", name.as_str()));
    assert_eq!(label.choose(vec![named(1), named(2)]), Ok(named(2)));
}

/// A stored puzzle that is damaged is refused, and never panics.
pub fn puzzle(json: &str) {
    if let Ok(puzzle) = serde_json::from_str::<Puzzle>(json) {
        _ = pages::puzzle(&puzzle, PuzzleId(1), None);
        _ = pages::puzzle_verdict(&puzzle, "hold", None, PuzzleRecord::default());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    const EXPORT: &[u8] = include_bytes!("../tests/fixtures/v1/pig.json");
    const INTERACTION: &[u8] = br#"{"id":"1","type":2,"token":"t","guild_id":"2","channel_id":"3",
        "locale":"de","member":{"user":{"id":"4","username":"Ann"},"permissions":"8"},"data":{
        "name":"pig","options":[{"name":"opponent","type":6,"value":"5"},{"name":"seed","type":4,"value":7}]}}"#;
    const PUZZLE: &[u8] = br#"{"setup":{"game":"pig","rules":1,"options":{"limit":15,"target":100,"variant":"two-dice"},
        "seats":["person","person"],"computer":"casual","dice":"committed","practice":false},
        "entries":["move 0 roll","dice 3 4"],"answers":["roll","hold"]}"#;
    const NUMBER: &str = "(-?[0-9]|[0-9]{1,21})";

    fn like(pattern: &str) -> impl Strategy<Value = String> {
        prop_oneof![9 => proptest::string::string_regex(&pattern.replace('N', NUMBER)).unwrap(), 1 => ".*"]
    }

    proptest! {
        #![proptest_config(crate::seeded::config(2000))]

        #[test]
        fn button_ids(id in like("d1:(N:N:(move:.{0,5}|(pick|hold|retry|ask):N|answer:N:.{0,5}|picked:[a-z]*|quit|join)|reroll:N:[0-7]{0,22}:N:N|page:pig:all:wins:N|erase:N|reset|day:N:(answer:N:.{0,5}|share)|puzzle:(pig)?:(answer:N:.{0,5}|next)|play:pig(:tournament)?|run:N:N:(move:roll|pick:N)|contest:N:(N:play|play|join|place|.{0,3}))")) {
            super::button_id(&id);
        }

        #[test]
        fn stored_entries(log in like("((move|clock) [0-3] (roll|hold|keep|reroll [0-6]|N)\n|dice( [0-7]){1,6}\n|(join|timeout|leave|idle|round) [0-3]\n){0,60}")) {
            super::entries(&log);
        }

        #[test]
        fn exports(edits in proptest::collection::vec((0..EXPORT.len(), prop_oneof![b'0'..=b'9', any::<u8>()]), 1..3)) {
            let mut bytes = EXPORT.to_vec();
            for (at, byte) in edits {
                bytes[at] = byte;
            }
            super::export(&bytes);
        }

        #[test]
        fn env_files(text in like("((export[ \t])?(DISCORD_TOKEN|A) ?= ?(N|\"x y\"|.{0,3})( #.)?(\n|\r\n)){0,4}")) {
            super::env_file(&text);
        }

        #[test]
        fn interactions(at in 0..INTERACTION.len(), byte in prop_oneof![b'0'..=b'9', b' '..=b'~']) {
            let mut bytes = INTERACTION.to_vec();
            bytes[at] = byte;
            super::interaction(std::str::from_utf8(&bytes).unwrap());
        }

        #[test]
        fn time_zones(text in like("(GMT|utc )?[-+−]N(:N)?|Europe/.{0,3}|[a-z]{2,4}")) {
            super::time_zone(&text);
        }

        #[test]
        fn player_names(text in like(".{0,6}( ?#N)?")) {
            super::player_name(&text);
        }

        #[test]
        fn puzzles(at in 0..PUZZLE.len(), byte in prop_oneof![b'0'..=b'9', b' '..=b'~']) {
            let mut bytes = PUZZLE.to_vec();
            bytes[at] = byte;
            super::puzzle(std::str::from_utf8(&bytes).unwrap());
        }

        #[test]
        fn terminal_commands(line in like("/?(pig|yacht|quispe|poker|guess|roll|tournament|manage (clock|language|timezone))( (language|zone|game|limit|rounds|target|seed|players|hints|opponent|number)?:?(N|true|.{0,3})){0,3}")) {
            super::terminal_command(&line);
        }
    }
}
