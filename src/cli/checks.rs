//! `dicehall status` and `dicehall doctor`.

use std::process::ExitCode;

use anyhow::Context;

use crate::config::Config;
use crate::config::output::show;
use crate::discord::{self, BotState, Finding};
use crate::store::{self, Health, Unwell};

const WELL: &str = "the bot is running, hears Discord, and can save";

fn health(config: &Config) -> anyhow::Result<Health> {
    let path = config.database();
    store::health(&path).with_context(|| {
        format!("{} cannot be looked at. Run this as the bot's user", path.display())
    })
}

pub fn status(config: &Config) -> anyhow::Result<ExitCode> {
    let Err(why) = health(config)? else {
        show(&format!("ok: {WELL}."));
        return Ok(ExitCode::SUCCESS);
    };
    let path = std::path::absolute(config.database())?;
    show(&format!("FAIL: {why}. Its database is {}", path.display()));
    Ok(ExitCode::FAILURE)
}

pub async fn doctor(config: &Config) -> ExitCode {
    let path = config.database();
    let database = match store::check(&path).await {
        Ok(()) if path.exists() => Ok(format!("{} is sound", path.display())),
        Ok(()) => Ok(format!("{} will be created", path.display())),
        Err(error) => Err(format!("{}: {error}", path.display())),
    };
    let mut findings: Vec<Finding> = vec![("Database", database)];
    let health = health(config);
    let bot = match health {
        Ok(Err(Unwell::NotRunning | Unwell::Starting)) => BotState::NotStarted,
        _ => BotState::Started,
    };
    match config.hosting() {
        Ok(hosting) => findings.extend(discord::examine(&hosting, bot).await),
        Err(error) => findings.push(("Settings", Err(error.to_string()))),
    }
    // The doctor is also for before the first start.
    let mut note = None;
    match health {
        Ok(Ok(())) => findings.push(("Bot", Ok(WELL.into()))),
        Ok(Err(why @ (Unwell::NotRunning | Unwell::Starting))) => note = Some(why),
        Ok(Err(why)) => findings.push(("Bot", Err(why.to_string()))),
        Err(error) => findings.push(("Bot", Err(error.to_string()))),
    }
    for (what, finding) in &findings {
        show(&match finding {
            Ok(found) => format!("ok    {what}: {found}"),
            Err(problem) => format!("FAIL  {what}: {problem}."),
        });
    }
    if let Some(note) = note {
        show(&format!("note  Bot: {note}"));
    }
    if findings.iter().all(|(_, finding)| finding.is_ok()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
