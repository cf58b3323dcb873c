//! A button acts only on the game that drew it.

use super::live::LiveGames;
use super::{Caller, HostHandle, draw};
use crate::model::{GameId, GameRef, Mistake, Refusal};
use crate::store::load;
use crate::view::View;

/// The number to look for in the database, unless it has gone to another game.
pub async fn stored(host: &HostHandle, caller: &Caller, game: GameRef) -> Result<GameId, Refusal> {
    match load::fingerprint(&host.reader, game.id).await? {
        Some(stored) if !game.is_of(stored, caller.message) => Err(Mistake::LostGame.into()),
        _ => Ok(game.id),
    }
}

/// For a press on a board. Message ids grow with time, and the newest message is the board, so this
/// gives what to leave on an older one.
pub fn note_pressed(
    live: &mut LiveGames,
    caller: &Caller,
    id: GameId,
) -> Result<Option<View>, Refusal> {
    let newest = live.activity(id)?.board().message;
    if caller.message < newest {
        return draw::moved(live, id).map(Some);
    }
    if caller.message > newest {
        live.edit_activity(id, |activity| activity.shown_in(caller.message))?;
    }
    Ok(None)
}
