//! The bot and the application that a token belongs to.

use serenity::all::{
    ApplicationId, CurrentApplicationInfo, CurrentUser, InstallationContext, Permissions, Scope,
};
use serenity::http::Route;

use super::error::StartError;
use crate::config::Hosting;
use crate::discord::rest::Rest;
use crate::model::UserId;
use crate::text::unicode::printable;

pub const ENDPOINT_PROBLEM: &str = "an Interactions Endpoint URL is set, so Discord sends every command there and none here. \
     Clear it on the General Information page of the developer portal";

pub const CODE_GRANT_PROBLEM: &str = "Requires OAuth2 Code Grant is on, so the invite link does not add the bot. \
     Turn it off on the Bot page of the developer portal";

pub const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

/// What the Add App button on the bot's profile adds to a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddApp {
    /// Only its owner may add the bot, and Discord allows it no install settings.
    Private,
    NoButton,
    AddsTheBot,
    AddsOnlyCommands,
}

/// Whether people may add the application to their own accounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserInstall {
    On,
    Off,
}

pub struct Application {
    bot: CurrentUser,
    pub info: CurrentApplicationInfo,
}

impl Application {
    /// The first request with a token, and so the one that finds out whether it is good.
    pub async fn fetch(rest: &Rest, hosting: &Hosting) -> Result<Self, StartError> {
        let bot = rest.get(Route::UserMe).await.map_err(|error| {
            match (error.into(), &hosting.other_token) {
                (StartError::Token, Some(other)) => StartError::WrongToken(other.clone()),
                (error, _) => error,
            }
        })?;
        Ok(Self { bot, info: rest.get(Route::Oauth2ApplicationCurrent).await? })
    }

    pub fn id(&self) -> ApplicationId {
        self.info.id
    }

    pub fn bot_id(&self) -> UserId {
        UserId(self.bot.id.get())
    }

    pub fn bot_name(&self) -> String {
        printable(&self.bot.name)
    }

    pub fn add_app(&self) -> AddApp {
        if !self.info.bot_public {
            return AddApp::Private;
        }
        let for_servers = self.info.integration_types_config.get(&InstallationContext::Guild);
        let for_servers = for_servers.and_then(|config| config.oauth2_install_params.as_ref());
        match for_servers.or(self.info.install_params.as_ref()) {
            None => AddApp::NoButton,
            Some(params) if params.scopes.contains(&Scope::Bot) => AddApp::AddsTheBot,
            Some(_) => AddApp::AddsOnlyCommands,
        }
    }

    pub fn user_install(&self) -> UserInstall {
        let is_on = self.info.integration_types_config.contains_key(&InstallationContext::User);
        if is_on { UserInstall::On } else { UserInstall::Off }
    }

    pub fn user_install_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.id()
        )
    }

    pub fn needs_code_grant(&self) -> bool {
        self.info.bot_require_code_grant
    }

    pub fn has_endpoint(&self) -> bool {
        self.info.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id(),
            NEEDED.bits()
        )
    }
}
