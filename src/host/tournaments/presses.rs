//! Opening a tournament, and the buttons of its public message. Pure.

use super::{heats, runs, stopping};
use crate::games::RunGame;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Notice, Response, buttons};
use crate::model::tournament::Tournament;
use crate::model::{Mistake, PlaceKind, TournamentId};
use crate::requests::PublicVerb;
use crate::rules::Secret;
use crate::view::{pages, tournament as view};

pub fn open(
    live: &mut LiveGames,
    caller: &Caller,
    game: RunGame,
    heats: u32,
    secret: Secret,
) -> Staged {
    if !matches!(caller.place.kind, PlaceKind::Server(_)) {
        return Err(Mistake::TournamentNeedsServer.into());
    } else if let Some(running) = live.tournament_in(caller.place.channel) {
        return Err(Mistake::TournamentRunning(running.summary()).into());
    }
    let id = TournamentId::numbered(live.take_id());
    let mut tournament = Tournament::new(id, caller.place, game, heats, secret, live.now());
    tournament.opener = Some(caller.person.clone());
    tournament.language = caller.shared_language(&live.guilds.settings(caller.place.guild()));
    tournament.join(&caller.person);
    Ok(Response::Post(live.add(tournament)))
}

/// Whoever presses Rematch after the first to do so joins their lobby.
pub fn rematch(
    live: &mut LiveGames,
    caller: &Caller,
    game: RunGame,
    heats: u32,
    secret: Secret,
) -> Staged {
    let offered = live.tournament_in(caller.place.channel);
    let Some(id) = offered.filter(|next| next.heat == 0 && next.game == game).map(|next| next.id)
    else {
        return open(live, caller, game, heats, secret);
    };
    join(live, caller, id)?;
    live.notify(Notice::Paint(id.number()));
    Ok(Response::private(pages::joined(&live.tournament(id)?.summary())))
}

pub fn press(live: &mut LiveGames, caller: &Caller, id: TournamentId, verb: PublicVerb) -> Staged {
    if let Some(moved) = buttons::note_pressed(live, caller, id.number())? {
        return Ok(Response::Replace(moved));
    }
    match verb {
        PublicVerb::PlayHeat(heat) => play_heat(live, caller, id, heat),
        PublicVerb::Join => join(live, caller, id),
        PublicVerb::Leave => stopping::press_leave(live, caller, id),
        PublicVerb::Start => start(live, caller, id),
        PublicVerb::Stop => Ok(Response::private(stopping::ask(live, caller, id)?)),
    }
}

fn play_heat(live: &mut LiveGames, caller: &Caller, id: TournamentId, heat: u32) -> Staged {
    let tournament = live.tournament(id)?;
    if heat >= tournament.heat {
        return runs::play(live, caller, id).map(Response::private);
    }
    let closed = view::run::after(tournament, caller.person.id, heat);
    // They may be looking at a board that missed the close.
    live.notify(Notice::Paint(id.number()));
    Ok(Response::private(closed))
}

fn join(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    let tournament = live.tournament(id)?;
    if tournament.heat > 0 {
        return runs::play(live, caller, id).map(Response::private);
    }
    let admitted = tournament.admit(caller.person.id);
    if admitted.is_err() {
        // They may be looking at a board that missed their first press.
        live.notify(Notice::Paint(id.number()));
    }
    admitted?;
    live.update_tournament(id, |tournament| tournament.join(&caller.person));
    Ok(Response::Update(id.number()))
}

fn start(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    let tournament = live.tournament(id)?;
    if tournament.heat > 0 {
        // They are looking at a board that missed the start.
        return Ok(Response::Update(id.number()));
    } else if !tournament.is_opener(caller.person.id) {
        return Err(Mistake::NotOpener.into());
    } else if tournament.entrants.len() < 2 {
        return Err(Mistake::TournamentTooFew.into());
    }
    heats::open_heat(live, id);
    Ok(Response::Update(id.number()))
}
