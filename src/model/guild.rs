use std::time::Duration;

/// What the bot keeps of a server. A direct message has the defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct GuildSettings {
    /// For a move between people.
    pub turn_time: Duration,
    /// Whether the bot is a member. A server can have its commands without it.
    pub joined: bool,
}

impl Default for GuildSettings {
    fn default() -> Self {
        Self { turn_time: Duration::from_secs(60), joined: false }
    }
}
