//! Which servers were given commands of their own. Discord offers no way to ask.

use super::{Key, Store, StoreError};
use crate::model::GuildId;

impl Store {
    pub async fn command_guilds(&mut self) -> Result<Vec<GuildId>, StoreError> {
        let guilds =
            sqlx::query_scalar("SELECT id FROM command_guilds").fetch_all(&mut self.connection);
        Ok(guilds.await?.into_iter().map(|guild: i64| GuildId(guild.cast_unsigned())).collect())
    }

    pub async fn set_has_commands(
        &mut self,
        guild: GuildId,
        has_commands: bool,
    ) -> Result<(), StoreError> {
        let statement = match has_commands {
            true => "INSERT OR IGNORE INTO command_guilds VALUES (?)",
            false => "DELETE FROM command_guilds WHERE id = ?",
        };
        sqlx::query(statement).bind(guild.key()).execute(&mut self.connection).await?;
        Ok(())
    }
}
