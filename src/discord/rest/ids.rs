//! The model's ids as serenity's.

use std::num::NonZeroU64;

use serenity::all as discord;

use crate::model::{ChannelId, GuildId, MessageId, RoleId, UserId};

/// serenity panics on an id of 0, which a damaged database could hold. Discord knows no id 1 either.
fn non_zero(id: u64) -> NonZeroU64 {
    NonZeroU64::new(id).unwrap_or(NonZeroU64::MIN)
}

impl From<ChannelId> for discord::ChannelId {
    fn from(id: ChannelId) -> Self {
        non_zero(id.0).into()
    }
}

impl From<GuildId> for discord::GuildId {
    fn from(id: GuildId) -> Self {
        non_zero(id.0).into()
    }
}

impl From<MessageId> for discord::MessageId {
    fn from(id: MessageId) -> Self {
        non_zero(id.0).into()
    }
}

impl From<RoleId> for discord::RoleId {
    fn from(id: RoleId) -> Self {
        non_zero(id.0).into()
    }
}

impl From<UserId> for discord::UserId {
    fn from(id: UserId) -> Self {
        non_zero(id.0).into()
    }
}
