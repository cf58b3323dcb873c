//! A button acts only on the game that drew it.

use super::live::LiveGames;
use super::{Caller, HostHandle};
use crate::model::{GameId, GameRef, Mistake, Refusal};
use crate::store::load;

/// Whether the loop has the game or the tournament that drew the caller's button.
pub fn is_live(live: &LiveGames, caller: &Caller, game: GameRef) -> bool {
    let fingerprint = match (live.tournaments.get(game.id), live.session(game.id)) {
        (Some(tournament), _) => tournament.fingerprint(),
        (None, Ok(session)) => session.meta.fingerprint(),
        (None, Err(_)) => return false,
    };
    game.is_of(fingerprint, caller.message)
}

/// The number to look for in the database, unless it has gone to another game.
pub async fn stored(host: &HostHandle, caller: &Caller, game: GameRef) -> Result<GameId, Refusal> {
    match load::fingerprint(&host.reader, game.id).await? {
        Some(stored) if !game.is_of(stored, caller.message) => Err(Mistake::LostGame.into()),
        _ => Ok(game.id),
    }
}

/// Whether the game that drew the caller's button is running in their channel.
pub fn is_running(game: GameRef) -> impl FnOnce(&mut LiveGames, &Caller) -> bool {
    move |live, caller| {
        live.is_running_in(caller.place.channel, game.id) && is_live(live, caller, game)
    }
}
