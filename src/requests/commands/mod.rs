//! The slash commands, as Discord and the terminal both take them.

mod list;
mod opening;
mod options;
mod parse;

pub use list::{CommandSpec, all};
pub use options::{OptionKind, OptionSpec, Suggestion};
pub use parse::{Account, BadCommand, Invocation, OptionValue, parse};

use crate::games::Spec;
use crate::model::leaderboard::{By, LeaderboardChoice};
use crate::model::{GameId, GuildSetting, Opening, Period, Person};
use crate::text::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open(Box<Opening>),
    Roll(usize),
    Board(Option<GameId>),
    Stop(Option<GameId>),
    Leaderboard(LeaderboardChoice),
    Stats(Option<Person>),
    Review(Option<GameId>),
    Verify(Option<GameId>),
    Help(Option<&'static Spec>),
    Export,
    Delete,
    /// Changes a setting if one is given, and shows them all.
    Settings(Option<GuildSetting>),
    Overview,
    Daily,
    DailyTable(Period),
    /// The game, and the number of heats.
    Tournament(&'static Spec, u32),
    Remove(Whom),
    Reset,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Whom {
    Person(Person),
    Named(Name),
}

/// An option whose values are a few fixed words.
pub trait Worded: Copy + PartialEq + 'static {
    const VALUES: &[Self];
    const WORDS: &[&str];

    fn named(word: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .zip(Self::VALUES)
            .find(|(name, _)| **name == word)
            .map(|(_, &value)| value)
    }

    fn word(self) -> &'static str {
        Self::WORDS
            .iter()
            .zip(Self::VALUES)
            .find(|(_, value)| **value == self)
            .map_or("", |(word, _)| word)
    }
}

impl Worded for Period {
    const VALUES: &[Self] =
        &[Self::All, Self::Month, Self::Week, Self::Today, Self::LastWeek, Self::LastMonth];
    const WORDS: &[&str] = &["all", "month", "week", "today", "last-week", "last-month"];
}

impl Worded for By {
    const VALUES: &[Self] = &[Self::Wins, Self::Points, Self::Rating, Self::Skill];
    const WORDS: &[&str] = &["wins", "points", "rating", "skill"];
}

impl Worded for crate::rules::Level {
    const VALUES: &[Self] = &[Self::Casual, Self::Perfect];
    const WORDS: &[&str] = &["casual", "perfect"];
}
