//! The checks of `dicehall doctor` that ask Discord. None of them changes anything.

use serde::Deserialize;

use super::{Application, BotUser, ENDPOINT_PROBLEM, StartError};
use crate::config::Hosting;
use crate::discord::gateway::Gateway;
use crate::discord::rest::{Rest, RestError, Route};
use crate::discord::startup;
use crate::model::UserId;
use crate::requests::commands;
use crate::text::unicode::printable;

/// What was checked, and either what was found or what is wrong and how to mend it.
pub type Finding = (&'static str, Result<String, String>);

#[derive(Deserialize)]
struct Registered {
    name: String,
    r#type: Option<u64>,
}

fn explain(error: StartError) -> String {
    match error {
        StartError::Discord(error @ RestError::Unanswered(_)) => {
            format!("{error}. Check the network, and DISCORD_API_URL if it is set")
        }
        other => other.to_string(),
    }
}

pub async fn examine(hosting: &Hosting) -> Vec<Finding> {
    let rest = match Rest::new(hosting) {
        Ok(rest) => rest,
        Err(error) => return vec![("Token", Err(error.to_string()))],
    };
    let (user, application) = match startup::identity(&rest).await {
        Ok(identity) => identity,
        Err(error) => return vec![("Token", Err(explain(error)))],
    };
    let endpoint = if application.has_endpoint() {
        Err(ENDPOINT_PROBLEM.into())
    } else {
        Ok("not set, as it should be".into())
    };
    vec![
        (
            "Token",
            Ok(format!(
                "belongs to {}. Invite it with {}",
                printable(&user.username),
                application.invite_link()
            )),
        ),
        ("Gateway", check_gateway(&rest, hosting, &user).await),
        ("Commands", check_commands(&rest, hosting, &application).await),
        ("Interactions Endpoint URL", endpoint),
        ("Install settings", check_install_settings(&application)),
    ]
}

fn check_install_settings(application: &Application) -> Result<String, String> {
    const REMEDY: &str =
        "Run \"dicehall setup\", or add the scope `bot` to Guild Install on the Installation page";
    match application.installs_the_bot() {
        None => Ok("none, so only the invite link adds the bot".into()),
        Some(true) => Ok("Add App adds the bot".into()),
        Some(false) => Err(format!("Add App adds the commands without the bot. {REMEDY}")),
    }
}

async fn check_gateway(rest: &Rest, hosting: &Hosting, user: &BotUser) -> Result<String, String> {
    let advice = startup::gateway_advice(rest).await.map_err(explain)?;
    let gateway =
        Gateway::new(hosting, &advice, UserId(user.id.get())).map_err(|error| error.to_string())?;
    match gateway.check().await {
        Ok(()) => Ok("answers".into()),
        Err(cause) => Err(format!(
            "{cause}. Check that the network lets WebSockets through; they ignore HTTPS_PROXY"
        )),
    }
}

async fn check_commands(
    rest: &Rest,
    hosting: &Hosting,
    application: &Application,
) -> Result<String, String> {
    let list = async |guild| {
        rest.get::<Vec<Registered>>(Route::Commands(application.id, guild)).await.map_err(|error| {
            match error {
                RestError::Refused { status: 403 | 404, .. } if guild.is_some() => {
                    explain(StartError::NotInGuild)
                }
                error => explain(error.into()),
            }
        })
    };
    let registered = list(hosting.guild).await?;
    let wanted = commands::all().iter().map(|command| command.name);
    let missing: Vec<&str> =
        wanted.filter(|&name| !registered.iter().any(|command| command.name == name)).collect();
    if !missing.is_empty() {
        return Err(format!(
            "not registered: {}. Run \"dicehall serve\", which registers them",
            missing.join(", ")
        ));
    }
    if hosting.guild.is_some()
        && list(None)
            .await?
            .iter()
            .any(|command| command.r#type != Some(super::register::ENTRY_POINT))
    {
        return Err("registered both globally and in one server, so each shows twice. Run \"dicehall serve\", which mends that".into());
    }
    Ok(format!(
        "{} are registered {}",
        registered.len(),
        if hosting.guild.is_some() { "in one server" } else { "globally" }
    ))
}
