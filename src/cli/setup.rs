//! `dicehall setup`: from nothing to the invite link.

use std::io::{self, IsTerminal, Write};
use std::{env, fs};

use anyhow::{Context, bail};

use crate::config::input::read_line;
use crate::config::output::show;
use crate::config::{self, BadConfig, Config, Token};
use crate::discord::Installation;

pub const WHERE_THE_TOKEN_IS: &str = "\
To host on Discord, Dicehall needs a bot token:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.";

pub async fn run(config: &Config) -> anyhow::Result<()> {
    show(WHERE_THE_TOKEN_IS);
    let (token, bot) = ask_for_token(config).await?;
    save(&with_token(&config::env_text()?, &token)).context(".env cannot be written")?;
    show(&format!("The token belongs to {}, and is saved in .env.", bot.name()));
    if env::var_os("DISCORD_TOKEN").is_some_and(|set| !set.is_empty() && set != token.bare()) {
        show("DISCORD_TOKEN is also set in the environment, which wins over .env. Unset it there.");
    }
    if !bot.add_app_works()
        && agrees("Set the install settings, so that Add App on its profile adds the bot?")
    {
        show(&match bot.mend_add_app().await {
            Ok(()) => "Add App now adds the bot.".to_owned(),
            Err(error) => format!("They were not changed: {error}. The invite link works anyway."),
        });
    }
    show(&format!("Invite the bot with {}", bot.invite_link()));
    show("Then start it, by running dicehall with no arguments, and type /pig in a channel.");
    Ok(())
}

async fn ask_for_token(config: &Config) -> anyhow::Result<(Token, Installation)> {
    loop {
        show("Paste the token, and press Enter. It is not shown.");
        let given = match io::stdin().is_terminal() {
            true => rpassword::read_password().ok(),
            false => read_line(),
        };
        let Some(given) = given else { bail!("no token was given, so nothing was changed") };
        match Token::new(&given) {
            Err(BadConfig::NotAToken(what)) => {
                show(&format!("That looks like {what}, not a bot token."))
            }
            Err(_) => show("That was empty."),
            Ok(token) => match Installation::of(&config.hosting_with(token.clone())?)
                .await
                .context("the token cannot be checked")?
            {
                Some(bot) => return Ok((token, bot)),
                None => {
                    show("Discord rejected that token. Press Reset Token, and use the new one.")
                }
            },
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

/// The token takes the place of the first line that set one. Every other line is kept.
pub fn with_token(text: &str, token: &Token) -> String {
    let sets_token = |line: &&str| {
        line.split_once('=').is_some_and(|(name, _)| {
            name.trim().trim_start_matches("export ").trim() == "DISCORD_TOKEN"
        })
    };
    let (text, setting) =
        (text.replace("\r\n", "\n").replace('\r', "\n"), format!("DISCORD_TOKEN={}", token.bare()));
    let mut lines: Vec<&str> = text.lines().filter(|line| !sets_token(line)).collect();
    lines.insert(text.lines().position(|line| sets_token(&line)).unwrap_or(lines.len()), &setting);
    lines.join("\n") + "\n"
}

/// Renamed into place, so that a full disk loses nothing and no one else can ever read the token.
fn save(text: &str) -> io::Result<()> {
    let target = fs::canonicalize(".env").unwrap_or_else(|_| ".env".into());
    let draft = target.with_file_name(format!(".env.{}", std::process::id()));
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(&draft)?;
    file.write_all(text.as_bytes())
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, target))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
