//! Games that are over. Only the database has these.

use super::handle::off_loop;
use super::{Caller, HostHandle, Response, buttons};
use crate::model::{Fault, GameId, GameRef, Mistake, Refusal, SavedGame, Session};
use crate::requests::RetryVerb;
use crate::store::{Found, load};
use crate::text::Language;
use crate::view::board::board;
use crate::view::pages::Reviewed;
use crate::view::{View, pages};

pub struct EndedGame {
    pub session: Session,
    pub saved: SavedGame,
}

/// The game that drew the caller's button.
pub async fn pressed(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
) -> Result<EndedGame, Refusal> {
    find(host, caller, buttons::stored(host, caller, game).await?).await
}

pub async fn find(host: &HostHandle, caller: &Caller, game: GameId) -> Result<EndedGame, Refusal> {
    let saved = match load::game(&host.reader, caller.place, game).await? {
        Found::Ended(saved) => *saved,
        Found::Running => return Err(Mistake::StillRunning.into()),
        Found::Sealed => return Err(Mistake::Sealed.into()),
        Found::SetAside => return Err(Fault::SetAside.into()),
        Found::Nothing => return Err(Mistake::UnknownGame.into()),
    };
    off_loop(move || match Session::resume(&saved) {
        Ok(session) if !session.is_live() => Ok(EndedGame { session, saved }),
        _ => Err(Fault::SetAside.into()),
    })
    .await?
}

/// Draws one of a review's pages for the caller, away from the loop.
pub async fn review<T: Send + 'static>(
    EndedGame { session, saved }: EndedGame,
    caller: &Caller,
    language: Language,
    page: impl FnOnce(Reviewed<'_>) -> T + Send + 'static,
) -> Result<T, Refusal> {
    let reader = caller.person.id;
    off_loop(move || match (session.play(), session.outcome()) {
        (Some(play), Some(outcome)) if session.dice_thrown() > 0 => Ok(page(Reviewed {
            session: &session,
            saved: &saved,
            play,
            outcome: &outcome,
            reader,
            language,
        })),
        _ => Err(Mistake::NothingPlayed.into()),
    })
    .await?
}

/// Try again opens a private message, and then goes on in it.
pub async fn retry(game: EndedGame, caller: &Caller, verb: RetryVerb) -> Result<Response, Refusal> {
    let begins = matches!(verb, RetryVerb::Begin(_));
    let view = review(game, caller, caller.language, move |game| pages::retry(game, &verb)).await?;
    let view = view.ok_or(Mistake::UnknownButton)?;
    Ok(if begins { Response::private(view) } else { Response::Replace(view) })
}

pub async fn proof(EndedGame { session, saved }: EndedGame) -> Result<View, Refusal> {
    let outcome = session.outcome().ok_or(Mistake::NothingPlayed)?;
    off_loop(move || pages::proof(session.spec, saved, &outcome)).await
}

/// For a press on a board that missed the end of its game.
pub async fn final_board(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
) -> Result<Response, Refusal> {
    let ended = pressed(host, caller, game).await?;
    // No revision can follow this one.
    Ok(Response::Update(board(&ended.session, u64::MAX)))
}
