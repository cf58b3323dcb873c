//! What `dicehall setup` asks of Discord.

use serde_json::json;
use serenity::all::Scope;
use serenity::http::Route;

use super::application::{AddApp, Application, CODE_GRANT_PROBLEM, NEEDED};
use super::error::StartError;
use crate::config::Hosting;
use crate::discord::rest::{Call, Rest};

/// The key of a server's install among an application's settings.
const GUILD_INSTALL: &str = "0";

/// The bot that a token belongs to.
pub struct Installation {
    rest: Rest,
    application: Application,
}

impl Installation {
    /// `None` if Discord rejects the token.
    pub async fn of(hosting: &Hosting) -> anyhow::Result<Option<Self>> {
        let rest = Rest::new(hosting)?;
        match Application::fetch(&rest, hosting).await {
            Ok(application) => Ok(Some(Self { rest, application })),
            Err(StartError::Token) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    pub fn name(&self) -> String {
        self.application.bot_name()
    }

    pub fn invite_link(&self) -> String {
        self.application.invite_link()
    }

    pub fn add_app(&self) -> AddApp {
        self.application.add_app()
    }

    /// What keeps the invite link from working, if anything.
    pub fn invite_problem(&self) -> Option<&'static str> {
        self.application.needs_code_grant().then_some(CODE_GRANT_PROBLEM)
    }

    /// Makes the profile's Add App button add the bot to a server. Other kinds of install are kept.
    pub async fn mend_add_app(&self) -> anyhow::Result<()> {
        // serenity has no builder for an application's settings.
        let params = json!({
            "scopes": [Scope::Bot, Scope::ApplicationsCommands],
            "permissions": NEEDED.bits(),
        });
        let mut installs = serde_json::to_value(&self.application.info.integration_types_config)?;
        installs[GUILD_INSTALL] = json!({ "oauth2_install_params": params });
        let changes = json!({ "install_params": params, "integration_types_config": installs });
        self.rest.send(Call::patch(Route::Oauth2ApplicationCurrent, &changes)).await?;
        Ok(())
    }
}
