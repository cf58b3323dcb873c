//! What `dicehall setup` asks of Discord.

use reqwest::Method;
use serde_json::json;

use super::{Application, NEEDED, StartError, identity};
use crate::config::Hosting;
use crate::discord::rest::{Call, Rest, Route};
use crate::text::unicode::printable;

/// The bot that a token belongs to.
pub struct Installation {
    rest: Rest,
    application: Application,
    pub name: String,
}

impl Installation {
    /// `None` if Discord rejects the token.
    pub async fn of(hosting: &Hosting) -> anyhow::Result<Option<Self>> {
        let rest = Rest::new(hosting)?;
        match identity(&rest).await {
            Ok((user, application)) => {
                Ok(Some(Self { rest, application, name: printable(&user.username) }))
            }
            Err(StartError::Token) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    pub fn invite_link(&self) -> String {
        self.application.invite_link()
    }

    pub fn add_app_works(&self) -> bool {
        self.application.installs_the_bot() == Some(true)
    }

    /// Makes the profile's Add App button add the bot to a server. Other kinds of install are kept.
    pub async fn mend_add_app(&self) -> anyhow::Result<()> {
        let params =
            json!({ "scopes": ["bot", "applications.commands"], "permissions": NEEDED.bits() });
        let known = self.application.integration_types_config.as_ref();
        let mut types = known.and_then(|types| types.as_object()).cloned().unwrap_or_default();
        types.insert("0".into(), json!({ "oauth2_install_params": params }));
        let changes = json!({ "install_params": params, "integration_types_config": types });
        self.rest.send(Call::new(Method::PATCH, Route::ApplicationSettings).json(&changes)).await?;
        Ok(())
    }
}
