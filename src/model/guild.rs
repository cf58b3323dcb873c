use std::time::Duration;

use super::Zone;
use crate::text::Language;

/// What the bot keeps of a server. A direct message has the defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct GuildSettings {
    /// For a move between people.
    pub turn_time: Duration,
    /// How many games a channel holds at once.
    pub tables: usize,
    pub zone: Zone,
    /// For what everyone sees. With none, it follows the server or whoever asks.
    pub language: Option<Language>,
    /// Whether the bot is a member. A server can have its commands without it.
    pub joined: bool,
}

/// One thing that `/manage` sets.
#[derive(Clone, Debug, PartialEq)]
pub enum GuildSetting {
    TurnTime(Duration),
    Tables(usize),
    Zone(Zone),
    Language(Option<Language>),
}

impl Default for GuildSettings {
    fn default() -> Self {
        Self {
            turn_time: Duration::from_secs(60),
            tables: 5,
            zone: Zone::default(),
            language: None,
            joined: false,
        }
    }
}

impl GuildSettings {
    pub fn set(&mut self, setting: GuildSetting) {
        match setting {
            GuildSetting::TurnTime(time) => self.turn_time = time,
            GuildSetting::Tables(count) => self.tables = count,
            GuildSetting::Zone(zone) => self.zone = zone,
            GuildSetting::Language(language) => self.language = language,
        }
    }
}

/// How much a server used the bot in its last few days.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usage {
    pub days: u32,
    pub games: u32,
    pub players: u32,
}
