//! The servers of which the bot is a member. A server can have its commands without it.

use std::collections::HashSet;
use std::sync::Mutex;

use super::lock::lock;
use crate::host::Event;
use crate::model::GuildId;

#[derive(Default)]
pub struct Memberships(Mutex<HashSet<GuildId>>);

impl Memberships {
    pub fn contains(&self, guild: GuildId) -> bool {
        lock(&self.0).contains(&guild)
    }

    pub fn update(&self, event: &Event) {
        let mut guilds = lock(&self.0);
        match event {
            Event::GuildJoined(guild) => _ = guilds.insert(*guild),
            Event::GuildRemoved(guild) => _ = guilds.remove(guild),
            Event::GuildsListed(shard, listed) => {
                guilds.retain(|&guild| !shard.has(guild));
                guilds.extend(listed);
            }
            _ => {}
        }
    }
}
