//! Why a request failed.

use std::borrow::Cow;
use std::error::Error;
use std::time::Duration;

use serenity::http::DiscordJsonError;

use crate::model::Sleep;

/// Discord's error codes that change what the bot does next.
pub mod code {
    /// What an error has if it gives no code.
    pub const NONE: u32 = 0;
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const TOO_MANY_FOLLOW_UPS: u32 = 40094;
    pub const NO_ACCESS: u32 = 50001;
    pub const NO_PERMISSION: u32 = 50013;
    pub const EXPIRED_TOKEN: u32 = 50027;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const AUTOMOD: u32 = 200_000;

    /// What a message that has nothing wrong with it can be refused with.
    pub(super) const EXPECTED: [u32; 12] = [
        UNKNOWN_CHANNEL,
        UNKNOWN_MESSAGE,
        UNKNOWN_WEBHOOK,
        UNKNOWN_INTERACTION,
        ALREADY_ANSWERED,
        TOO_MANY_FOLLOW_UPS,
        NO_ACCESS,
        NO_PERMISSION,
        EXPIRED_TOKEN,
        THREAD_ARCHIVED,
        THREAD_LOCKED,
        AUTOMOD,
    ];
}

/// Never holds a URL, since those contain tokens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestError {
    #[error("Discord refused it with status {status} and code {code}: {detail}")]
    Refused { status: u16, code: u32, detail: String },
    #[error("Discord asks for a wait of {0:.0?}")]
    Limited(Duration),
    #[error(
        "Discord is refusing every request from this address with status {status}, and asks for a wait of {wait:.0?}. A shared host can inherit such a ban"
    )]
    Banned { status: u16, wait: Duration },
    /// The request may or may not have taken effect.
    #[error("{0}")]
    Unanswered(Cow<'static, str>),
}

impl RestError {
    /// What Discord says in the `body` of a refusal.
    pub(super) fn refused(status: u16, body: &[u8]) -> Self {
        let Ok(error) = serde_json::from_slice::<DiscordJsonError>(body) else {
            return Self::unexplained(status);
        };
        let mut detail = error.message;
        for field in error.errors {
            detail += &format!(" ({}: {})", field.path, field.message);
        }
        Self::Refused { status, code: error.code.try_into().unwrap_or(code::NONE), detail }
    }

    pub(super) fn unexplained(status: u16) -> Self {
        Self::Refused { status, code: code::NONE, detail: "no reason given".into() }
    }

    pub fn code(&self) -> Option<u32> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// Whether the server's AutoMod blocked the message, which only a player's name can cause.
    pub fn is_automod(&self) -> bool {
        self.code() == Some(code::AUTOMOD)
    }

    /// Whether the channel is gone, or shut to the bot.
    pub fn is_channel_lost(&self) -> bool {
        use code::{NO_ACCESS, NO_PERMISSION, THREAD_ARCHIVED, THREAD_LOCKED, UNKNOWN_CHANNEL};
        matches!(
            self.code(),
            Some(UNKNOWN_CHANNEL | NO_ACCESS | NO_PERMISSION | THREAD_ARCHIVED | THREAD_LOCKED)
        )
    }

    /// Why the bot cannot post in a channel, if this refusal of a post shows that it cannot.
    pub fn shuts_out(&self) -> Option<Sleep> {
        match self.code()? {
            code::AUTOMOD => None,
            code::THREAD_ARCHIVED => Some(Sleep::Archived),
            code::THREAD_LOCKED => Some(Sleep::Locked),
            _ => Some(Sleep::Unseen),
        }
    }

    /// Whether nothing more can be sent by the interaction's token.
    pub fn is_token_dead(&self) -> bool {
        use code::{EXPIRED_TOKEN, UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK};
        matches!(self.code(), Some(UNKNOWN_INTERACTION | UNKNOWN_WEBHOOK | EXPIRED_TOKEN))
    }

    /// Whether Discord refused what an answer said, and so might take another.
    pub fn rejects_the_answer(&self) -> bool {
        self.code().is_some() && !self.is_token_dead()
    }

    /// Whether Discord refused a message for a reason that points to a fault in the bot or its set-up.
    pub fn is_unexpected(&self) -> bool {
        self.code().is_some_and(|code| !code::EXPECTED.contains(&code))
    }

    /// Whether every other request is likely to fail too.
    pub fn suggests_an_outage(&self) -> bool {
        matches!(self, Self::Unanswered(_) | Self::Banned { .. })
    }

    /// How long to wait before another attempt: what Discord asked for, or else `backoff`.
    /// `None` if no attempt could succeed.
    pub fn pause(&self, backoff: Duration) -> Option<Duration> {
        match self {
            Self::Refused { .. } => None,
            Self::Limited(wait) | Self::Banned { wait, .. } => Some(*wait),
            Self::Unanswered(_) => Some(backoff),
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        // The error's own text holds the URL, and its innermost cause does not.
        let innermost = std::iter::successors(error.source(), |&cause| cause.source()).last();
        Self::Unanswered(match innermost {
            _ if error.is_timeout() => "the request timed out".into(),
            Some(cause) if error.is_connect() => {
                format!("no connection could be made ({cause})").into()
            }
            _ => "the connection broke".into(),
        })
    }
}
