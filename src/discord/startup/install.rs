//! What `dicehall setup` asks of Discord.

use serde_json::{Value, json};
use serenity::all::{InstallationContext, Permissions, Scope};
use serenity::http::Route;

use super::application::{AddApp, Application, CODE_GRANT_PROBLEM, NEEDED, UserInstall};
use super::error::StartError;
use crate::config::Hosting;
use crate::discord::rest::{Call, Rest};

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

    pub fn user_install(&self) -> UserInstall {
        self.application.user_install()
    }

    pub fn user_install_link(&self) -> String {
        self.application.user_install_link()
    }

    /// Makes the profile's Add App button add the bot to a server.
    pub async fn mend_add_app(&mut self) -> anyhow::Result<()> {
        let params = install_params(&[Scope::Bot, Scope::ApplicationsCommands], NEEDED);
        let installs = self.installs_with(InstallationContext::Guild, &params);
        self.change(json!({ "install_params": params, "integration_types_config": installs })).await
    }

    pub async fn turn_on_user_install(&mut self) -> anyhow::Result<()> {
        let params = install_params(&[Scope::ApplicationsCommands], Permissions::empty());
        let installs = self.installs_with(InstallationContext::User, &params);
        self.change(json!({ "integration_types_config": installs })).await
    }

    /// Sets one kind of install, and keeps the other.
    fn installs_with(&self, kind: InstallationContext, params: &Value) -> Value {
        let mut installs = json!({});
        for (&kept, config) in &self.application.info.integration_types_config {
            // Discord gives the permissions as a string, and takes them as a number.
            installs[u8::from(kept).to_string()] = match &config.oauth2_install_params {
                Some(kept) => {
                    json!({ "oauth2_install_params": install_params(&kept.scopes, kept.permissions) })
                }
                None => json!({}),
            };
        }
        installs[u8::from(kind).to_string()] = json!({ "oauth2_install_params": params });
        installs
    }

    /// serenity has no builder for an application's settings.
    async fn change(&mut self, settings: Value) -> anyhow::Result<()> {
        let route = Route::Oauth2ApplicationCurrent;
        self.rest.send(Call::patch(route, &settings)).await?;
        self.application.info = self.rest.get(route).await?;
        Ok(())
    }
}

fn install_params(scopes: &[Scope], permissions: Permissions) -> Value {
    json!({ "scopes": scopes, "permissions": permissions.bits() })
}
