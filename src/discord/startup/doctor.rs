//! The checks of `dicehall doctor` that ask Discord. None of them changes anything.

use serenity::all::{Command, CommandType, InstallationContext};

use super::application::{AddApp, Application, CODE_GRANT_PROBLEM, ENDPOINT_PROBLEM, UserInstall};
use super::error::StartError;
use super::register::commands_in;
use super::start::fetch_gateway;
use crate::config::Hosting;
use crate::discord::gateway::Gateway;
use crate::discord::rest::{Rest, RestError};
use crate::requests::commands::{self, Scope};

/// What was found, or else what is wrong and how to mend it.
type Verdict = Result<String, String>;

/// What was checked, and how that went.
pub type Finding = (&'static str, Verdict);

/// A bot registers its commands when it starts, so they are amiss only once it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotState {
    Started,
    NotStarted,
}

impl BotState {
    fn unregistered(self, what: &str) -> Verdict {
        match self {
            Self::Started => {
                Err(format!("{what}. Restart the bot, which mends that, or see its log"))
            }
            Self::NotStarted => Ok(format!("{what}, which the next start mends")),
        }
    }
}

pub async fn examine(hosting: &Hosting, bot: BotState) -> Vec<Finding> {
    let rest = match Rest::new(hosting) {
        Ok(rest) => rest,
        Err(error) => return vec![("Token", Err(error.to_string()))],
    };
    let application = match Application::fetch(&rest, hosting).await {
        Ok(application) => application,
        Err(error) => return vec![("Token", Err(explain(error)))],
    };
    let owner = format!(
        "belongs to {}. Invite it with {}",
        application.bot_name(),
        application.invite_link()
    );
    vec![
        ("Token", Ok(owner)),
        ("Gateway", check_gateway(&rest, hosting, &application).await),
        ("Commands", check_commands(&rest, hosting, &application, bot).await),
        ("Interactions Endpoint URL", check_endpoint(&application)),
        ("Install settings", check_install_settings(&application)),
        ("User install", check_user_install(&rest, hosting, &application, bot).await),
    ]
}

fn explain(error: impl Into<StartError>) -> String {
    match error.into() {
        StartError::Discord(error @ RestError::Unanswered(_)) => {
            format!("{error}. Check the network, and DISCORD_API_URL if it is set")
        }
        other => other.to_string(),
    }
}

async fn check_gateway(rest: &Rest, hosting: &Hosting, application: &Application) -> Verdict {
    let advice = fetch_gateway(rest).await.map_err(explain)?;
    let gateway =
        Gateway::new(hosting, &advice, application.bot_id()).map_err(|error| error.to_string())?;
    match gateway.check().await {
        Ok(()) => Ok("answers".into()),
        Err(cause) if cause.is_deliberate() => Err(cause.to_string()),
        Err(cause) => Err(format!(
            "{cause}. Check that the network lets WebSockets through; they ignore HTTPS_PROXY"
        )),
    }
}

async fn check_commands(
    rest: &Rest,
    hosting: &Hosting,
    application: &Application,
    bot: BotState,
) -> Verdict {
    let global: Vec<Command> =
        rest.get(commands_in(application.id(), None)).await.map_err(explain)?;
    let Some(guild) = hosting.guild else {
        if let Some(missing) = missing_from(&global) {
            return bot.unregistered(&missing);
        }
        return Ok(format!("{} are registered globally", global.len()));
    };
    let in_guild: Vec<Command> = rest
        .get(commands_in(application.id(), Some(guild)))
        .await
        .map_err(|error| explain(StartError::of_guild(error)))?;
    if let Some(missing) = missing_from(&in_guild) {
        return bot.unregistered(&missing);
    }
    if global.iter().any(|command| command.kind != CommandType::PrimaryEntryPoint) {
        return bot.unregistered("registered both globally and in one server, so each shows twice");
    }
    Ok(format!("{} are registered in one server", in_guild.len()))
}

fn missing_from(registered: &[Command]) -> Option<String> {
    let missing: Vec<&str> = commands::all()
        .iter()
        .map(|wanted| wanted.name)
        .filter(|&name| !registered.iter().any(|command| command.name == name))
        .collect();
    (!missing.is_empty()).then(|| format!("not registered: {}", missing.join(", ")))
}

fn check_endpoint(application: &Application) -> Verdict {
    if application.has_endpoint() {
        Err(ENDPOINT_PROBLEM.into())
    } else {
        Ok("not set, as it should be".into())
    }
}

fn check_install_settings(application: &Application) -> Verdict {
    const REMEDY: &str =
        "Run \"dicehall setup\", or add the scope `bot` to Guild Install on the Installation page";
    if application.needs_code_grant() {
        return Err(CODE_GRANT_PROBLEM.into());
    }
    match application.add_app() {
        AddApp::Private => {
            Ok("the bot is private, so only its owner can add it, with the invite link".into())
        }
        AddApp::NoButton => Ok("none, so only the invite link adds the bot".into()),
        AddApp::AddsTheBot => Ok("Add App adds the bot".into()),
        AddApp::AddsOnlyCommands => {
            Err(format!("Add App adds the commands without the bot. {REMEDY}"))
        }
    }
}

async fn check_user_install(
    rest: &Rest,
    hosting: &Hosting,
    application: &Application,
    bot: BotState,
) -> Verdict {
    if application.user_install() == UserInstall::Off {
        return Ok(
            "off, so nobody can play in groups. \"dicehall setup\" offers to turn it on".into()
        );
    } else if hosting.guild.is_some() {
        return Ok("on, but it has no commands while DISCORD_GUILD_ID is set".into());
    }
    let mut global: Vec<Command> =
        rest.get(commands_in(application.id(), None)).await.map_err(explain)?;
    global.retain(|command| command.integration_types.contains(&InstallationContext::User));
    let mut wanted = commands::all().iter().filter(|spec| spec.scope == Scope::Anywhere);
    if wanted.all(|spec| global.iter().any(|command| command.name == spec.name)) {
        Ok(format!("on. People add it with {}", application.user_install_link()))
    } else {
        bot.unregistered("on, but it lacks commands")
    }
}
