//! Takes each request to the loop, or to the database if its tournament is over.

use super::{presses, runs};
use crate::games::{RunGame, Tap};
use crate::host::handle::Lookup;
use crate::host::live::LiveGames;
use crate::host::secrets::new_secret;
use crate::host::{Caller, HostHandle, Response, buttons, reads};
use crate::model::{GameRef, Mistake, Refusal, TournamentId, Version};
use crate::requests::TournamentVerb;
use crate::rules::Illegal;
use crate::store::daily::days;

pub async fn serve_command(
    host: &HostHandle,
    caller: &Caller,
    game: RunGame,
    heats: u32,
) -> Result<Response, Refusal> {
    let secret = new_secret()?;
    host.play(caller, move |live, caller| presses::open(live, caller, game, heats, secret)).await
}

pub async fn serve_tap(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
    version: Version,
    tap: Tap,
) -> Result<Response, Refusal> {
    // A run has its tournament's secret, and so its stamp.
    let is_here = move |live: &mut LiveGames, caller: &Caller| {
        live.tournament_in(caller.place.channel).is_some_and(|tournament| {
            tournament.run(game.id).is_some()
                && game.is_of(tournament.fingerprint(), caller.message)
        }) && live.session(game.id).is_ok()
    };
    let tapped = host.play_if(caller, is_here, move |live, caller| {
        runs::tap(live, caller, game.id, version, &tap)
    });
    if let Lookup::Here(response) = tapped.await? {
        return Ok(response);
    }
    buttons::stored(host, caller, game).await?;
    if days::has_run(&host.reader, game.id).await? {
        return Err(Mistake::DayOver.into());
    }
    Err(Mistake::AlreadyPlayed.into())
}

pub async fn serve_press(
    host: &HostHandle,
    caller: &Caller,
    tournament: GameRef,
    verb: TournamentVerb,
) -> Result<Response, Refusal> {
    let id = TournamentId::numbered(tournament.id);
    let is_open = move |live: &mut LiveGames, caller: &Caller| {
        buttons::is_running(tournament)(live, caller)
            && live.tournament(id).is_ok_and(|tournament| tournament.is_open())
    };
    let pressed =
        host.play_if(caller, is_open, move |live, caller| presses::press(live, caller, id, verb));
    if let Lookup::Here(response) = pressed.await? {
        return Ok(response);
    }
    buttons::stored(host, caller, tournament).await?;
    match verb {
        TournamentVerb::MyPlace => {
            reads::final_place(host, caller, id).await.map(Response::private)
        }
        TournamentVerb::PlayHeat(_) => Err(Mistake::HeatOver.into()),
        _ => Err(Illegal::Over.into()),
    }
}
