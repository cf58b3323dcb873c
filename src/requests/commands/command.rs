//! A command whose options are checked.

use crate::games::{RunGame, Spec};
use crate::model::daily::PickedRole;
use crate::model::leaderboard::{Competition, LeaderboardChoice};
use crate::model::{GameId, GuildSetting, Opening, Period, Person};
use crate::requests::Audience;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open(Box<Opening>),
    Daily,
    Puzzle(Option<&'static Spec>),
    Tournament {
        game: RunGame,
        heats: u32,
    },
    Games,
    Board(Option<GameId>),
    Stop(Option<GameId>),
    Roll(usize),
    Leaderboard(LeaderboardChoice),
    CompetitionLeaderboard(Competition, Period),
    Stats(Option<Person>),
    Review(Option<GameId>),
    Verify(Option<GameId>),
    Help(Option<&'static Spec>),
    Export,
    Delete,
    /// Changes a setting if one is given, and shows them all.
    Settings(Option<GuildSetting>),
    /// Has the daily posted in the caller's channel.
    PostDaily {
        hour: u8,
        ping: Option<PickedRole>,
    },
    StopPostingDaily,
    Overview,
    Remove(Whom),
    Reset,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Whom {
    Person(Person),
    /// As it was typed. A label is longer than a name can be.
    Named(String),
}

impl Command {
    /// Who sees the answer. A refusal, or a question back, is always the caller's alone.
    pub fn audience(&self) -> Audience {
        match self {
            Self::Open(_)
            | Self::Daily
            | Self::Tournament { .. }
            | Self::Board(_)
            | Self::Stop(_)
            | Self::Roll(_)
            | Self::Leaderboard(_)
            | Self::CompetitionLeaderboard(..)
            | Self::Stats(_)
            | Self::Review(_)
            | Self::Verify(_) => Audience::Channel,
            Self::Puzzle(_)
            | Self::Games
            | Self::Help(_)
            | Self::Export
            | Self::Delete
            | Self::Settings(_)
            | Self::PostDaily { .. }
            | Self::StopPostingDaily
            | Self::Overview
            | Self::Remove(_)
            | Self::Reset => Audience::Caller,
        }
    }
}
