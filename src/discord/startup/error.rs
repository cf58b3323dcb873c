//! Why the bot cannot start.

use std::time::Duration;

use crate::config::OtherToken;
use crate::discord::rest::RestError;
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of https://discord.com/developers/applications, and use the new one"
    )]
    Token,
    #[error("Discord rejected DISCORD_TOKEN. {0}")]
    WrongToken(OtherToken),
    #[error(
        "the bot is not in the server that DISCORD_GUILD_ID names. Invite it there, or unset the variable"
    )]
    NotInGuild,
    #[error(
        "the bot has connected too often today, and Discord would reset its token. Try again in {0} minutes"
    )]
    Identifies(u64),
    #[error("{0}")]
    Discord(RestError),
    #[error("{0}")]
    Database(#[from] StoreError),
}

impl From<RestError> for StartError {
    fn from(error: RestError) -> Self {
        if matches!(error, RestError::Refused { status: 401, .. }) {
            Self::Token
        } else {
            Self::Discord(error)
        }
    }
}

impl StartError {
    /// How long to wait before another attempt. `None` if waiting is unlikely to help.
    pub fn pause(&self, backoff: Duration) -> Option<Duration> {
        if let Self::Discord(error) = self { error.pause(backoff) } else { None }
    }

    /// What it means when a request for one server's commands fails.
    pub fn of_guild(error: RestError) -> Self {
        match error {
            RestError::Refused { status: 403 | 404, .. } => Self::NotInGuild,
            error => error.into(),
        }
    }
}
