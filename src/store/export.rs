//! Everything held on one person.

use sqlx::types::Json;

use super::{Reader, StoreError, people};
use crate::model::UserId;

/// As JSON.
pub async fn export(reader: &Reader, user: UserId) -> Result<String, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let memberships = people::memberships(connection, user).await?;
    let players: Vec<_> = memberships.iter().map(|membership| membership.id).collect();
    let query = sqlx::query_scalar(include_str!("export.sql"));
    Ok(query.bind(user).bind(Json(players)).fetch_one(connection).await?)
}
