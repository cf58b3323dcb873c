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

/// Whether the game or the tournament that drew the caller's button is running in their channel.
pub fn is_running(game: GameRef) -> impl FnOnce(&mut LiveGames, &Caller) -> bool {
    move |live, caller| {
        live.is_running_in(caller.place.channel, game.id)
            && live
                .activity(game.id)
                .is_ok_and(|found| game.is_of(found.fingerprint(), caller.message))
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
