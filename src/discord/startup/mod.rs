//! What the bot must learn from Discord before it connects.

pub mod doctor;
pub mod emojis;
pub mod install;
pub mod register;

use serde::Deserialize;
use serenity::all::{ApplicationId, Permissions, UserId};

use crate::discord::rest::{Rest, RestError, Route};
use crate::store::StoreError;

pub const ENDPOINT_PROBLEM: &str = "an Interactions Endpoint URL is set, so Discord sends every command there and none here. \
     Clear it on the General Information page of the developer portal";

const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of https://discord.com/developers/applications, and use the new one"
    )]
    Token,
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

#[derive(Debug, Deserialize)]
pub struct BotUser {
    pub id: UserId,
    pub username: String,
}

#[derive(Debug, Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    install_params: Option<serde_json::Value>,
    integration_types_config: Option<serde_json::Value>,
}

impl Application {
    /// Whether the profile's Add App button adds the bot itself. `None` if there is no such button.
    pub fn installs_the_bot(&self) -> Option<bool> {
        let for_servers = self
            .integration_types_config
            .as_ref()
            .and_then(|types| types.pointer("/0/oauth2_install_params/scopes"));
        let scopes =
            for_servers.or(self.install_params.as_ref().and_then(|params| params.get("scopes")))?;
        Some(scopes.as_array()?.iter().any(|scope| scope == "bot"))
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            NEEDED.bits()
        )
    }
}

#[derive(Debug, Deserialize)]
pub struct GatewayAdvice {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: StartLimit,
}

#[derive(Debug, Deserialize)]
pub struct StartLimit {
    pub remaining: u32,
    /// In milliseconds.
    pub reset_after: u64,
}

pub async fn identity(rest: &Rest) -> Result<(BotUser, Application), StartError> {
    Ok((rest.get(Route::BotUser).await?, rest.get(Route::Application).await?))
}

/// Refuses to spend the last identifies, which a loop of restarts would otherwise do.
pub async fn gateway_advice(rest: &Rest) -> Result<GatewayAdvice, StartError> {
    let mut advice: GatewayAdvice = rest.get(Route::GatewayAdvice).await?;
    advice.shards = advice.shards.max(1);
    let limit = &advice.session_start_limit;
    if limit.remaining < advice.shards.saturating_mul(4) {
        return Err(StartError::Identifies(limit.reset_after.div_ceil(60_000)));
    }
    Ok(advice)
}
