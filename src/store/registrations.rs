//! Which servers were given commands of their own. Discord offers no way to ask.

use super::{Key, Store, StoreError};
use crate::model::GuildId;

pub async fn command_guilds(store: &mut Store) -> Result<Vec<GuildId>, StoreError> {
    let guilds =
        sqlx::query_scalar("SELECT id FROM command_guilds").fetch_all(&mut store.connection);
    Ok(guilds.await?.into_iter().map(|guild: i64| GuildId(guild.cast_unsigned())).collect())
}

pub async fn set_has_commands(
    store: &mut Store,
    guild: GuildId,
    has_commands: bool,
) -> Result<(), StoreError> {
    let statement = match has_commands {
        true => "INSERT OR IGNORE INTO command_guilds VALUES (?)",
        false => "DELETE FROM command_guilds WHERE id = ?",
    };
    sqlx::query(statement).bind(guild.key()).execute(&mut store.connection).await?;
    Ok(())
}
