//! Looking at a game without changing it. The loop only hands out a copy.

use super::buttons::is_running;
use super::handle::{Lookup, off_loop};
use super::{Caller, HostHandle, Response, ended, tables};
use crate::model::{GameRef, Mistake, Refusal};
use crate::view::pages;

pub async fn hint(host: &HostHandle, caller: &Caller, game: GameRef) -> Result<Response, Refusal> {
    let asker = caller.clone();
    let position = host.apply(move |live| {
        if !is_running(game)(live, &asker) {
            return Ok(Lookup::Elsewhere);
        }
        tables::position_for_hint(live, &asker, game.id).map(Lookup::Here)
    });
    match position.await? {
        Lookup::Here(position) => {
            off_loop(move || pages::hint(position.as_ref())).await.map(Response::private)
        }
        Lookup::Elsewhere => ended::final_board(host, caller, game).await,
    }
}

pub async fn sheet(host: &HostHandle, caller: &Caller, game: GameRef) -> Result<Response, Refusal> {
    let asker = caller.clone();
    let running = host.apply(move |live| {
        if !is_running(game)(live, &asker) {
            return Ok(Lookup::Elsewhere);
        }
        Ok(Lookup::Here(live.session(game.id)?.clone()))
    });
    let session = match running.await? {
        Lookup::Here(session) => session,
        Lookup::Elsewhere => ended::pressed(host, caller, game).await?.session,
    };
    Ok(Response::private(pages::sheet(&session).ok_or(Mistake::UnknownButton)?))
}
