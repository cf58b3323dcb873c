//! The endpoints that the bot uses.

use std::fmt;

use serenity::all::{ApplicationId, InteractionId};

use crate::model::{ChannelId, GuildId, MessageId};

/// It displays as its path, and has no `Debug`, since some paths hold an interaction's token.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    BotUser,
    Application,
    /// The same application, where it can be edited.
    ApplicationSettings,
    Gateway,
    GatewayAdvice,
    /// A server's own commands, or with `None` the global ones.
    Commands(ApplicationId, Option<GuildId>),
    Emojis(ApplicationId),
    FirstAnswer(InteractionId, &'a str),
    /// The message that an interaction was answered with, or whose button it was.
    Original(ApplicationId, &'a str),
    FollowUps(ApplicationId, &'a str),
    FollowUp(ApplicationId, &'a str, MessageId),
    Messages(ChannelId),
    Message(ChannelId, MessageId),
}

impl fmt::Display for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BotUser => write!(f, "users/@me"),
            Self::Application => write!(f, "oauth2/applications/@me"),
            Self::ApplicationSettings => write!(f, "applications/@me"),
            Self::Gateway => write!(f, "gateway"),
            Self::GatewayAdvice => write!(f, "gateway/bot"),
            Self::Commands(app, None) => write!(f, "applications/{app}/commands"),
            Self::Commands(app, Some(guild)) => {
                write!(f, "applications/{app}/guilds/{guild}/commands")
            }
            Self::Emojis(app) => write!(f, "applications/{app}/emojis"),
            Self::FirstAnswer(id, token) => write!(f, "interactions/{id}/{token}/callback"),
            Self::Original(app, token) => write!(f, "webhooks/{app}/{token}/messages/@original"),
            Self::FollowUps(app, token) => write!(f, "webhooks/{app}/{token}"),
            Self::FollowUp(app, token, id) => write!(f, "webhooks/{app}/{token}/messages/{id}"),
            Self::Messages(channel) => write!(f, "channels/{channel}/messages"),
            Self::Message(channel, id) => write!(f, "channels/{channel}/messages/{id}"),
        }
    }
}
