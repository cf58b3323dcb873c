//! Opening a tournament, and the buttons of its public message. Pure.

use super::{heats, runs};
use crate::games::RunGame;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Notice, Response, buttons};
use crate::model::tournament::{Presence, Status, Tournament};
use crate::model::{Mistake, TournamentId};
use crate::requests::TournamentVerb;
use crate::rules::{Closing, Secret};
use crate::text::{say, words};
use crate::view::{View, tournament as view};

pub fn open(
    live: &mut LiveGames,
    caller: &Caller,
    game: RunGame,
    heats: u32,
    secret: Secret,
) -> Staged {
    if caller.place.guild.is_none() || !live.has_clocks() {
        return Err(Mistake::TournamentNeedsServer.into());
    } else if live.tournament_in(caller.place.channel).is_some() {
        return Err(Mistake::TournamentRunning.into());
    }
    let id = TournamentId::numbered(live.take_id());
    let mut tournament = Tournament::new(id, caller.place, game, heats, secret, live.now());
    tournament.opener = Some(caller.person.clone());
    tournament.language = caller.shared_language(&live.settings(caller.place.guild));
    tournament.join(&caller.person);
    Ok(Response::Post(live.add(tournament)))
}

pub fn press(
    live: &mut LiveGames,
    caller: &Caller,
    id: TournamentId,
    verb: TournamentVerb,
) -> Staged {
    if let Some(moved) = buttons::note_pressed(live, caller, id.number())? {
        return Ok(Response::Replace(moved));
    }
    let tournament = live.tournament(id)?;
    let user = caller.person.id;
    match verb {
        TournamentVerb::PlayHeat(heat) if heat != tournament.heat || heat == 0 => {
            Err(Mistake::HeatOver.into())
        }
        TournamentVerb::PlayHeat(_) if tournament.entrant(user).is_some() => {
            runs::play(live, caller, id).map(Response::private)
        }
        TournamentVerb::PlayHeat(_) | TournamentVerb::Join => join(live, caller, id),
        TournamentVerb::MyPlace => Ok(Response::private(view::own_place(tournament, user)?)),
        TournamentVerb::Leave => leave(live, caller, id),
        TournamentVerb::Start => start(live, caller, id),
        TournamentVerb::Stop => stop(live, caller, id),
    }
}

fn join(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    let tournament = live.tournament(id)?;
    let entrant = tournament.entrant(caller.person.id);
    if entrant.is_some_and(|entrant| entrant.presence != Presence::Playing) {
        return runs::play(live, caller, id).map(Response::private);
    }
    tournament.admit(caller.person.id)?;
    live.update_tournament(id, |tournament| tournament.join(&caller.person));
    if live.tournament(id)?.heat == 0 {
        return Ok(Response::Update(id.number()));
    }
    live.notify(Notice::Paint(id.number()));
    Ok(Response::private(View::remark(words::TOURNAMENT_JOINED_LATE)))
}

fn leave(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    let has_begun = live.tournament(id)?.heat > 0;
    withdraw(live, caller, id)?;
    if has_begun {
        return Ok(Response::private(View::remark(words::TOURNAMENT_YOU_LEFT)));
    }
    Ok(Response::Update(id.number()))
}

fn withdraw(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Result<(), Mistake> {
    let user = caller.person.id;
    if !live.tournament(id)?.entrant(user).ok_or(Mistake::Spectator)?.has_stayed() {
        return Err(Mistake::AlreadyLeft);
    }
    live.update_tournament(id, |tournament| tournament.leave(user));
    heats::after_departure(live, id);
    Ok(())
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

pub fn stop(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    if !caller.rights.manage_messages && !live.tournament(id)?.is_opener(caller.person.id) {
        return Err(Mistake::MayNotStop.into());
    }
    heats::end(live, id, Status::Closed(Closing::Stopped));
    Ok(Response::public(View::remark(say!(StoppedGame, name = &caller.person.name))))
}
