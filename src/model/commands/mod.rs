//! The slash commands, as Discord and the terminal both take them.

mod list;
mod opening;
mod options;
mod parse;

pub use list::{CommandSpec, all};
pub use options::{OptionKind, OptionSpec, Suggestion};
pub use parse::{Account, BadCommand, Given, Invocation, parse};

use super::{GameId, GuildSetting, Person};
use crate::games::Spec;
use crate::rules::Setup;
use crate::text::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open(Box<Opening>),
    Roll(usize),
    Board(Option<GameId>),
    Stop(Option<GameId>),
    Leaderboard(TableChoice),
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

/// A request for a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub spec: &'static Spec,
    /// With no seats yet.
    pub setup: Setup,
    pub against: Against,
    pub first_move: Option<FirstMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Against {
    Computer,
    Opponent(Person),
    /// A lobby of this many seats.
    Lobby(usize),
    Anyone,
}

/// A move typed with a game's command.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstMove {
    pub text: String,
    /// Whether it came with no other option, and so may go to a game that is already running.
    pub alone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Whom {
    Person(Person),
    Named(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableChoice {
    pub game: Option<&'static Spec>,
    pub period: Period,
    pub by: Option<By>,
    /// From 0.
    pub page: u32,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    All,
    Month,
    Week,
    Today,
    LastWeek,
    LastMonth,
}

impl Worded for Period {
    const VALUES: &[Self] =
        &[Self::All, Self::Month, Self::Week, Self::Today, Self::LastWeek, Self::LastMonth];
    const WORDS: &[&str] = &["all", "month", "week", "today", "last-week", "last-month"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Wins,
    Points,
    Rating,
    Skill,
}

impl Worded for By {
    const VALUES: &[Self] = &[Self::Wins, Self::Points, Self::Rating, Self::Skill];
    const WORDS: &[&str] = &["wins", "points", "rating", "skill"];
}

impl Worded for crate::rules::Level {
    const VALUES: &[Self] = &[Self::Casual, Self::Perfect];
    const WORDS: &[&str] = &["casual", "perfect"];
}
