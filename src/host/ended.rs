//! Games that are over. Only the database has these.

use super::handle::off_loop;
use super::{Caller, HostHandle};
use crate::games::Play;
use crate::model::{GameId, Refusal, SavedGame, Session};
use crate::rules::Outcome;
use crate::store::{Found, load};
use crate::view::{View, pages};

pub struct EndedGame {
    pub session: Session,
    pub saved: SavedGame,
}

/// The game with this number, or else the channel's last.
pub async fn find(
    host: &HostHandle,
    caller: &Caller,
    game: Option<GameId>,
) -> Result<EndedGame, Refusal> {
    let found = match game {
        Some(game) => load::game(&host.reader, caller.place, game).await?,
        None => load::last_game(&host.reader, caller.place).await?,
    };
    let saved = match found {
        Found::Ended(saved) => *saved,
        Found::Running => return Err(Refusal::StillRunning),
        Found::Sealed => return Err(Refusal::Sealed),
        Found::SetAside => return Err(Refusal::SetAside),
        Found::Nothing => return Err(Refusal::UnknownGame),
    };
    off_loop(move || match Session::resume(&saved) {
        Ok(session) if !session.is_live() => Ok(EndedGame { session, saved }),
        _ => Err(Refusal::SetAside),
    })
    .await?
}

/// Draws one of a review's pages, away from the loop.
pub async fn review(
    EndedGame { session, saved }: EndedGame,
    page: fn(&Session, &SavedGame, &dyn Play, &Outcome) -> View,
) -> Result<View, Refusal> {
    off_loop(move || match (session.play(), session.outcome()) {
        (Some(play), Some(outcome)) if session.dice_thrown() > 0 => {
            Ok(page(&session, &saved, play, &outcome))
        }
        _ => Err(Refusal::NothingPlayed),
    })
    .await?
}

pub async fn proof(EndedGame { session, saved }: EndedGame) -> Result<View, Refusal> {
    let outcome = session.outcome().ok_or(Refusal::NothingPlayed)?;
    off_loop(move || pages::proof(session.spec, saved, &outcome)).await
}
