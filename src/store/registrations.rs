//! Which servers were given commands of their own. Discord offers no way to ask.

use super::{Store, StoreError};
use crate::model::GuildId;

pub async fn command_guilds(store: &mut Store) -> Result<Vec<GuildId>, StoreError> {
    Ok(sqlx::query_scalar("SELECT id FROM command_guilds").fetch_all(&mut store.connection).await?)
}

pub async fn add(store: &mut Store, guild: GuildId) -> Result<(), StoreError> {
    let insert = sqlx::query("INSERT OR IGNORE INTO command_guilds VALUES (?)");
    insert.bind(guild).execute(&mut store.connection).await?;
    Ok(())
}

pub async fn remove(store: &mut Store, guild: GuildId) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM command_guilds WHERE id = ?");
    delete.bind(guild).execute(&mut store.connection).await?;
    Ok(())
}
