//! Why a request failed.

use std::borrow::Cow;
use std::time::Duration;

/// Discord's error codes that change what the bot does next.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const NO_ACCESS: u32 = 50001;
    pub const NO_PERMISSION: u32 = 50013;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const AUTOMOD: u32 = 200_000;
}

/// Never holds a URL, since those contain tokens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestError {
    #[error("Discord refused it with status {status} and code {code}: {detail}")]
    Refused { status: u16, code: u32, detail: String },
    #[error("Discord asks for a wait of {0:.0?}")]
    Limited(Duration),
    /// Every request is being refused, as when Discord bans an address.
    #[error(
        "Discord is refusing every request from this address with status {status}, and asks for a wait of {wait:.0?}. A shared host can inherit such a ban"
    )]
    Blocked { status: u16, wait: Duration },
    /// The request may or may not have taken effect.
    #[error("{0}")]
    Unanswered(Cow<'static, str>),
}

impl RestError {
    pub fn code(&self) -> Option<u32> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// How long to wait before another attempt, if one could succeed.
    pub fn pause(&self, attempt: u32) -> Option<Duration> {
        match self {
            Self::Refused { .. } => None,
            Self::Limited(wait) | Self::Blocked { wait, .. } => Some(*wait),
            Self::Unanswered(_) => Some(Duration::from_millis(250) * (1 << attempt.min(7))),
        }
    }
}
