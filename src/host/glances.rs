//! Looking at a game without changing it. The loop only hands out a copy.

use super::handle::{Lookup, off_loop};
use super::{Caller, HostHandle, Response, ended};
use crate::model::{GameRef, Mistake, Refusal, Session};
use crate::view::pages;

pub async fn hint(host: &HostHandle, caller: &Caller, game: GameRef) -> Result<Response, Refusal> {
    let Lookup::Here(session) = copy_of(host, caller, game).await? else {
        return ended::final_board(host, caller, game).await;
    };
    let position = session.admit(session.seat(caller.person.id)?)?.boxed_clone();
    if !session.offers_hint() {
        return Err(Mistake::NoHint.into());
    }
    off_loop(move || pages::hint(position.as_ref())).await.map(Response::private)
}

pub async fn sheet(host: &HostHandle, caller: &Caller, game: GameRef) -> Result<Response, Refusal> {
    let session = match copy_of(host, caller, game).await? {
        Lookup::Here(session) => session,
        Lookup::Elsewhere => ended::pressed(host, caller, game).await?.session,
    };
    Ok(Response::private(pages::sheet(&session).ok_or(Mistake::UnknownButton)?))
}

async fn copy_of(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
) -> Result<Lookup<Session>, Refusal> {
    host.ask(caller, move |live, caller| {
        if live.has_game_of_button(game, caller) {
            Ok(Lookup::Here(live.session(game.id)?.clone()))
        } else {
            Ok(Lookup::Elsewhere)
        }
    })
    .await
}
