use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// The first version of every game's rules. [`Game::RULES`](super::Game::RULES) has any later ones.
pub const RULES_VERSION: u32 = 1;

/// The length of a run, in every game but Yacht, where it is a whole sheet.
pub const RUN_ROUNDS: u32 = 5;

/// Everything that is settled before a game's first entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The game's command name, such as `pig`.
    pub game: String,
    /// The version of that game's rules.
    pub rules: u32,
    /// The game's own options, with defaults spelled out.
    pub options: Options,
    /// Who fills each seat at the start, in the order of play.
    pub seats: Vec<Role>,
    /// How the Computer plays.
    pub computer: Level,
    /// Where the dice come from.
    pub dice: Dice,
    /// Whether the game stays off the leaderboards.
    pub practice: bool,
}

impl Setup {
    /// A ranked game with committed dice and the casual Computer.
    pub fn new(game: &str, options: Options, seats: Vec<Role>) -> Self {
        Self {
            game: game.to_owned(),
            rules: RULES_VERSION,
            options,
            seats,
            computer: Level::Casual,
            dice: Dice::Committed,
            practice: false,
        }
    }

    /// Whether this is a run: one seat alone, for the most points.
    pub fn is_run(&self) -> bool {
        self.options.flag("run") == Ok(true)
    }

    /// The number of seats of a game that has runs: one for a run, and else from two to `most`.
    pub(crate) fn run_or_table(&self, most: usize) -> Result<usize, BadSetup> {
        self.seat_count(if self.is_run() { 1..=1 } else { 2..=most })
    }

    /// The number of seats, if the game allows that many.
    pub fn seat_count(&self, allowed: RangeInclusive<usize>) -> Result<usize, BadSetup> {
        Some(self.seats.len()).filter(|count| allowed.contains(count)).ok_or(BadSetup::Seats)
    }
}

/// What kind of player fills a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// A person.
    Person,
    /// The Computer.
    Computer,
}

/// How well the Computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// By a rule of thumb.
    Casual,
    /// By the solver.
    Perfect,
}

/// Which kind of [`DiceSource`](super::DiceSource) a game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Dice {
    /// A secret whose hash is shown first.
    Committed,
    /// A seed that a player chose.
    Seed(i64),
    /// A list that a player chose.
    Listed,
}

/// The value of one option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Setting {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// One of a few words.
    Word(String),
}

/// Written out because serde would first copy whatever it is given, however large, into memory.
impl<'de> Deserialize<'de> for Setting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Scalar;
        impl Visitor<'_> for Scalar {
            type Value = Setting;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a flag, a whole number or a word")
            }

            fn visit_bool<E>(self, flag: bool) -> Result<Setting, E> {
                Ok(flag.into())
            }

            fn visit_i64<E>(self, number: i64) -> Result<Setting, E> {
                Ok(number.into())
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Setting, E> {
                i64::try_from(number).map(Setting::Number).map_err(E::custom)
            }

            fn visit_str<E>(self, word: &str) -> Result<Setting, E> {
                Ok(word.into())
            }
        }
        deserializer.deserialize_any(Scalar)
    }
}

/// Far more than any game has. A map takes many times the memory of its text.
const MOST_OPTIONS: usize = 64;

fn few_options<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, Setting>, D::Error> {
    struct Few;
    impl<'de> Visitor<'de> for Few {
        type Value = BTreeMap<String, Setting>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("options by name")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut options = BTreeMap::new();
            while let Some((name, value)) = map.next_entry()? {
                options.insert(name, value);
                if options.len() > MOST_OPTIONS {
                    return Err(Error::custom("too many options"));
                }
            }
            Ok(options)
        }
    }
    deserializer.deserialize_map(Few)
}

impl From<bool> for Setting {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i64> for Setting {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Setting {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

/// A game's options by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(#[serde(deserialize_with = "few_options")] BTreeMap<String, Setting>);

impl Options {
    /// These options, with `name` set to `value` unless it is set already.
    #[must_use]
    pub fn or(mut self, name: &str, value: impl Into<Setting>) -> Self {
        self.0.entry(name.to_owned()).or_insert(value.into());
        self
    }

    /// The value of `name`, of whatever kind.
    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.0.get(name)
    }

    /// The number called `name`, which must lie in `allowed`.
    pub fn number(
        &self,
        name: &'static str,
        allowed: RangeInclusive<u32>,
    ) -> Result<u32, BadSetup> {
        match self.get(name) {
            Some(&Setting::Number(number)) => u32::try_from(number).ok(),
            _ => None,
        }
        .filter(|number| allowed.contains(number))
        .ok_or(BadSetup::Option(name))
    }

    /// The word called `name`.
    pub fn word(&self, name: &'static str) -> Result<&str, BadSetup> {
        match self.get(name) {
            Some(Setting::Word(word)) => Ok(word),
            _ => Err(BadSetup::Option(name)),
        }
    }

    /// The flag called `name`.
    pub fn flag(&self, name: &'static str) -> Result<bool, BadSetup> {
        match self.get(name) {
            Some(&Setting::Flag(flag)) => Ok(flag),
            _ => Err(BadSetup::Option(name)),
        }
    }
}

/// Why no game can start from a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum BadSetup {
    #[error("it names a game that this version does not have")]
    UnknownGame,
    #[error("it uses version {0} of the rules, which this version does not have")]
    Rules(u32),
    #[error("the game cannot be played with those seats")]
    Seats,
    #[error("the option `{0}` is missing or out of range")]
    Option(&'static str),
}
