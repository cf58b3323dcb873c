//! Registering the commands in one place, and in no other.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandId, CommandType, CreateCommand};
use serenity::http::Route;
use tokio::time::timeout;
use tracing::{info, warn};

use super::application::UserInstall;
use super::background::keep_trying;
use super::comparison::is_same_list;
use super::definitions;
use super::error::StartError;
use crate::discord::rest::{self, Api, Call, RestError};
use crate::model::GuildId;
use crate::store::{Store, registrations};

/// The bot connects after this long, and registers behind the games.
const TO_REGISTER: Duration = Duration::from_secs(10);

/// A server's own commands, or with `None` the global ones.
pub fn commands_in(application_id: ApplicationId, guild: Option<GuildId>) -> Route<'static> {
    match guild {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.into() },
        None => Route::Commands { application_id },
    }
}

/// Puts the commands in `guild`, or else everywhere, and clears every other place that had them.
/// A failure stops the start only if there are no commands and waiting cannot mend that.
pub async fn register(
    api: &Arc<Api>,
    store: &mut Store,
    guild: Option<GuildId>,
    user_install: UserInstall,
) -> Result<(), StartError> {
    if let Some(guild) = guild {
        registrations::add(store, guild).await?;
    }
    let mut former = registrations::command_guilds(store).await?;
    former.retain(|&other| Some(other) != guild);
    let registration = Registration { api: api.clone(), guild, user_install, former };

    let too_slow = RestError::Unanswered("Discord is slow to answer".into());
    match timeout(TO_REGISTER, registration.attempt()).await.unwrap_or(Err(too_slow.into())) {
        Ok(()) => {
            for guild in registration.former {
                registrations::remove(store, guild).await?;
            }
        }
        Err(error) if api.commands.has_any() || error.pause(Duration::ZERO).is_some() => {
            warn!("The commands could not be brought up to date: {error}. The bot keeps trying.");
            tokio::spawn(registration.finish(error));
        }
        Err(error) => return Err(error),
    }
    Ok(())
}

struct Registration {
    api: Arc<Api>,
    guild: Option<GuildId>,
    user_install: UserInstall,
    /// The other servers that were given commands of their own.
    former: Vec<GuildId>,
}

/// As much of a registered command as a mention needs.
#[derive(Deserialize)]
struct Registered {
    name: String,
    id: CommandId,
}

impl Registration {
    async fn finish(self, failed: StartError) {
        keep_trying(failed, || self.attempt()).await;
        info!("The commands are up to date.");
    }

    async fn attempt(&self) -> Result<(), StartError> {
        if self.guild.is_some() {
            let commands = definitions::for_one_guild;
            self.overwrite(self.guild, commands).await.map_err(StartError::of_guild)?;
            self.overwrite(None, Vec::new).await?;
        } else {
            self.overwrite(None, || definitions::global(self.user_install)).await?;
        }
        for &guild in &self.former {
            match self.overwrite(Some(guild), Vec::new).await.map_err(StartError::of_guild) {
                // If the bot has left that server, its commands went with it.
                Ok(()) | Err(StartError::NotInGuild) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Sends a list only if it differs from the one in `place`, since Discord rations that request.
    async fn overwrite(
        &self,
        place: Option<GuildId>,
        commands: impl FnOnce() -> Vec<CreateCommand>,
    ) -> Result<(), RestError> {
        let route = commands_in(self.api.application, place);
        let listed = self.api.rest.send(Call::get(route).with_localizations()).await?;
        self.learn_ids(place, &listed)?;
        let Some(list) = list_to_send(rest::read(&listed)?, commands()) else { return Ok(()) };
        let listed = self.api.rest.send(Call::put(route, &list)).await?;
        self.learn_ids(place, &listed)
    }

    fn learn_ids(&self, place: Option<GuildId>, listed: &[u8]) -> Result<(), RestError> {
        if place == self.guild {
            for Registered { name, id } in rest::read::<Vec<Registered>>(listed)? {
                self.api.commands.learn(&name, id);
            }
        }
        Ok(())
    }
}

/// `None` if nothing would change. Discord refuses a list that leaves out the command that launches
/// the application's Activity. That one is sent back as JSON, so that no field of it is lost.
fn list_to_send(registered: Vec<Value>, wanted: Vec<CreateCommand>) -> Option<Vec<Value>> {
    let is_entry_point = |command: &Value| command["type"] == json!(CommandType::PrimaryEntryPoint);
    let (mut list, ours): (Vec<Value>, Vec<Value>) =
        registered.into_iter().partition(is_entry_point);
    let wanted: Vec<Value> = wanted.into_iter().map(|command| json!(command)).collect();
    if is_same_list(&ours, &wanted) {
        return None;
    }
    list.extend(wanted);
    Some(list)
}
