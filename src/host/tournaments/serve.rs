//! Takes each request to the loop, or to the database if its tournament is over.

use super::{presses, runs, stopping};
use crate::games::{RunGame, Tap};
use crate::host::handle::Lookup;
use crate::host::live::LiveGames;
use crate::host::secrets::new_secret;
use crate::host::{Caller, HostHandle, Response, buttons};
use crate::model::tournament::Tournament;
use crate::model::{GameRef, Mistake, Refusal, TournamentId, Version};
use crate::requests::{EntrantVerb, PublicVerb, StopVerb, TournamentVerb};
use crate::rules::Illegal;
use crate::store::daily::days;
use crate::store::tournaments;
use crate::text::words;
use crate::view::{View, tournament as view};

pub async fn serve_command(
    host: &HostHandle,
    caller: &Caller,
    game: RunGame,
    heats: u32,
) -> Result<Response, Refusal> {
    let secret = new_secret()?;
    host.play(caller, move |live, caller| presses::open(live, caller, game, heats, secret)).await
}

pub async fn serve_rematch(
    host: &HostHandle,
    caller: &Caller,
    previous: GameRef,
) -> Result<Response, Refusal> {
    let id = TournamentId::numbered(buttons::stored(host, caller, previous).await?);
    let found = tournaments::find(&host.reader, caller.place.guild(), id).await?;
    let Tournament { game, heats, .. } = found.ok_or(Mistake::LostGame)?;
    let secret = new_secret()?;
    host.play(caller, move |live, caller| presses::rematch(live, caller, game, heats, secret)).await
}

pub async fn serve_tap(
    host: &HostHandle,
    caller: &Caller,
    game: GameRef,
    version: Version,
    tap: Tap,
) -> Result<Response, Refusal> {
    // A run has its tournament's secret, and so its stamp.
    let is_here = move |live: &LiveGames, caller: &Caller| {
        live.tournament_in(caller.place.channel).is_some_and(|tournament| {
            tournament.run(game.id).is_some()
                && game.is_of(tournament.fingerprint(), caller.message)
        })
    };
    let tapped = host.play_if(caller, is_here, move |live, caller| {
        runs::tap(live, caller, game.id, version, &tap)
    });
    if let Lookup::Here(response) = tapped.await? {
        return Ok(response);
    }
    let run = buttons::stored(host, caller, game).await?;
    if days::has_run(&host.reader, run).await? {
        return Err(Mistake::DayOver.into());
    }
    let id = tournaments::of_run(&host.reader, run).await?.ok_or(Illegal::Over)?;
    let tournament = over(host, caller, id).await?;
    let heat = tournament.run(run).ok_or(Illegal::Over)?.heat;
    Ok(Response::Replace(view::run::after(&tournament, caller.person.id, heat)))
}

pub async fn serve_press(
    host: &HostHandle,
    caller: &Caller,
    tournament: GameRef,
    verb: TournamentVerb,
) -> Result<Response, Refusal> {
    let id = TournamentId::numbered(tournament.id);
    let pressed = host.play_in(caller, tournament, move |live, caller| match verb {
        TournamentVerb::Board(verb) => presses::press(live, caller, id, verb),
        TournamentVerb::Entrant(verb) => runs::press(live, caller, id, verb),
        TournamentVerb::Confirm(verb) => stopping::confirm(live, caller, id, verb),
    });
    if let Lookup::Here(response) = pressed.await? {
        return Ok(response);
    }
    buttons::stored(host, caller, tournament).await?;
    press_when_over(&over(host, caller, id).await?, caller, verb)
}

fn press_when_over(
    tournament: &Tournament,
    caller: &Caller,
    verb: TournamentVerb,
) -> Result<Response, Refusal> {
    let user = caller.person.id;
    let after = |heat| view::run::after(tournament, user, heat);
    Ok(match verb {
        TournamentVerb::Board(PublicVerb::PlayHeat(heat)) => Response::private(after(heat)),
        // The board missed the end. No revision can follow this one.
        TournamentVerb::Board(_) => Response::Update(view::board(tournament, u64::MAX)),
        TournamentVerb::Entrant(EntrantVerb::Play) => Response::private(after(tournament.heat)),
        TournamentVerb::Entrant(EntrantVerb::Next) => Response::Replace(after(tournament.heat)),
        TournamentVerb::Entrant(EntrantVerb::MyPlace) => {
            Response::private(view::own_place(tournament, user)?)
        }
        TournamentVerb::Confirm(StopVerb::End | StopVerb::Void | StopVerb::Leave) => {
            Response::Replace(View::remark(words::ILLEGAL_OVER))
        }
    })
}

/// A reset of the leaderboards deletes a tournament, but not its buttons.
async fn over(host: &HostHandle, caller: &Caller, id: TournamentId) -> Result<Tournament, Refusal> {
    let found = tournaments::find(&host.reader, caller.place.guild(), id).await?;
    Ok(found.filter(|tournament| !tournament.is_live()).ok_or(Illegal::Over)?)
}
