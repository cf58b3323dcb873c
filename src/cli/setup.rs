//! `dicehall setup`: from nothing to the invite link.

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, bail};

use crate::config::input::read_line;
use crate::config::output::show;
use crate::config::{BadConfig, Config, Token, env_file};
use crate::discord::{AddApp, Installation, UserInstall};

pub const WHERE_THE_TOKEN_IS: &str = "\
To host on Discord, Dicehall needs a bot token:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.";

pub async fn run(config: &Config) -> anyhow::Result<ExitCode> {
    show(WHERE_THE_TOKEN_IS);
    let (token, mut bot) = ask_for_token(config).await?;
    env_file::save(&env_file::with_token(&env_file::read()?, &token))
        .context(".env cannot be written")?;
    show(&format!("The token belongs to {}, and is saved in .env.", bot.name()));
    if env::var_os("DISCORD_TOKEN").is_some_and(|set| !set.is_empty() && set != token.bare()) {
        show("DISCORD_TOKEN is also set in the environment, which wins over .env. Unset it there.");
    }
    match bot.add_app() {
        AddApp::AddsTheBot => {}
        AddApp::Private => {
            show("The bot is private, so only its owner can add it, with the invite link.")
        }
        AddApp::NoButton | AddApp::AddsOnlyCommands => offer_to_mend_add_app(&mut bot).await,
    }
    // Commands that are registered in one server exist nowhere else.
    let is_global = config.hosting_with(token)?.guild.is_none();
    if is_global && bot.user_install() == UserInstall::Off && bot.add_app() != AddApp::Private {
        offer_user_install(&mut bot).await;
    }
    if let Some(problem) = bot.invite_problem() {
        show(&format!("{problem}."));
    }
    show(&format!("Invite the bot with {}", bot.invite_link()));
    if is_global && bot.user_install() == UserInstall::On {
        show(&format!(
            "To play in groups too, add it to your account with {}",
            bot.user_install_link()
        ));
    }
    show("Then start it, by running dicehall with no arguments, and type /pig in a channel.");
    Ok(ExitCode::SUCCESS)
}

async fn offer_to_mend_add_app(bot: &mut Installation) {
    if agrees("Set the install settings, so that Add App on its profile adds the bot?") {
        show(&match bot.mend_add_app().await {
            Ok(()) => "Add App now adds the bot.".to_owned(),
            Err(error) => {
                format!("They were not changed: {error}. The invite link does not need them.")
            }
        });
    }
}

async fn offer_user_install(bot: &mut Installation) {
    if agrees("Let people add it to their own accounts, to play in groups and in any server?")
        && let Err(error) = bot.turn_on_user_install().await
    {
        show(&format!(
            "That was not changed: {error}. Tick User Install on the Installation page."
        ));
    }
}

async fn ask_for_token(config: &Config) -> anyhow::Result<(Token, Installation)> {
    loop {
        show("Paste the token, and press Enter. It is not shown.");
        let given =
            if io::stdin().is_terminal() { rpassword::read_password().ok() } else { read_line() };
        let Some(given) = given else { bail!("no token was given, so nothing was changed") };
        let token = match Token::new(&given) {
            Ok(token) => token,
            Err(BadConfig::NotAToken(what)) => {
                show(&format!("That looks like {what}, not a bot token."));
                continue;
            }
            Err(_) => {
                show("That was empty.");
                continue;
            }
        };
        let hosting = config.hosting_with(token.clone())?;
        match Installation::of(&hosting).await.context("the token cannot be checked")? {
            Some(bot) => return Ok((token, bot)),
            None => show("Discord rejected that token. Press Reset Token, and use the new one."),
        }
    }
}

/// The end of the input is a no.
fn agrees(question: &str) -> bool {
    loop {
        show(&format!("{question} (y/n)"));
        match read_line().map(|line| line.to_lowercase()).as_deref() {
            Some("y" | "yes") => return true,
            Some("n" | "no") | None => return false,
            Some(_) => {}
        }
    }
}
