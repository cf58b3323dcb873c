//! Each server's settings, as the loop has them in memory. Pure.

use std::collections::HashMap;

use crate::model::{GuildId, GuildSettings};
use crate::store::Write;

#[derive(Debug)]
pub struct Guilds(pub HashMap<GuildId, GuildSettings>);

impl Guilds {
    pub fn settings(&self, guild: Option<GuildId>) -> GuildSettings {
        guild.and_then(|guild| self.0.get(&guild)).cloned().unwrap_or_default()
    }

    /// The servers of which the bot is a member.
    pub fn joined(&self) -> impl Iterator<Item = GuildId> {
        self.0.iter().filter(|(_, settings)| settings.joined).map(|(&guild, _)| guild)
    }

    /// Keeps in step with a write that was saved.
    pub fn note_saved(&mut self, write: Write) {
        match write {
            Write::Setting(guild, setting) => self.0.entry(guild).or_default().set(setting),
            Write::GuildJoined(guild) => self.0.entry(guild).or_default().joined = true,
            Write::GuildRemoved(guild) => self.0.entry(guild).or_default().joined = false,
            Write::Purge(guild) if !self.settings(Some(guild)).joined => {
                self.0.remove(&guild);
            }
            _ => {}
        }
    }
}
