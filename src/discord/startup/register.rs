//! Registering the commands in one place, and in no other.

use std::collections::HashMap;

use serde_json::{Value, json};
use serenity::all::{ApplicationId, Command, CommandId, CommandType, CreateCommand};
use serenity::http::Route;

use super::definitions;
use super::error::StartError;
use crate::discord::rest::{self, Call, Rest, RestError};
use crate::model::GuildId;
use crate::store::{Store, registrations};

/// A server's own commands, or with `None` the global ones.
pub fn commands_in(application_id: ApplicationId, guild: Option<GuildId>) -> Route<'static> {
    match guild {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.into() },
        None => Route::Commands { application_id },
    }
}

/// Overwrites the commands in `guild`, or globally, and clears every other place that had them.
/// Gives each command's id.
pub async fn register(
    rest: &Rest,
    store: &mut Store,
    application: ApplicationId,
    guild: Option<GuildId>,
) -> Result<HashMap<String, CommandId>, StartError> {
    let registered = match guild {
        None => set_global(rest, application, &definitions::global()).await?,
        Some(guild) => {
            registrations::add(store, guild).await?;
            let registered = set_in_guild(rest, application, guild, &definitions::for_one_guild())
                .await
                .map_err(StartError::of_guild)?;
            set_global(rest, application, &[]).await?;
            registered
        }
    };
    for former in registrations::command_guilds(store).await? {
        if Some(former) == guild {
            continue;
        }
        match set_in_guild(rest, application, former, &[]).await.map_err(StartError::of_guild) {
            // If the bot has left that server, its commands went with it.
            Ok(_) | Err(StartError::NotInGuild) => registrations::remove(store, former).await?,
            Err(error) => return Err(error),
        }
    }
    Ok(registered.into_iter().map(|command| (command.name, command.id)).collect())
}

async fn set_in_guild(
    rest: &Rest,
    application: ApplicationId,
    guild: GuildId,
    commands: &[CreateCommand],
) -> Result<Vec<Command>, RestError> {
    rest::read(&rest.send(Call::put(commands_in(application, Some(guild)), &commands)).await?)
}

/// Discord refuses a global list that leaves out the command that launches the application's
/// Activity. That one is sent back as JSON, so that no field of it is lost.
async fn set_global(
    rest: &Rest,
    application: ApplicationId,
    commands: &[CreateCommand],
) -> Result<Vec<Command>, RestError> {
    let route = commands_in(application, None);
    let mut list: Vec<Value> = rest.get(route).await?;
    list.retain(|command| command["type"] == json!(CommandType::PrimaryEntryPoint));
    list.extend(commands.iter().map(|command| json!(command)));
    rest::read(&rest.send(Call::put(route, &list)).await?)
}
