//! What people ask of tournaments and their runs.

use super::{edit, end, next_heat, repaint, tournament_in, update};
use crate::games::Spec;
use crate::games::run;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Response};
use crate::model::tournament::{Run, Status, Tournament};
use crate::model::{
    GameId, GameMeta, Lobby, Mistake, Player, Session, SessionKind, TournamentId, Wait,
};
use crate::requests::TournamentVerb;
use crate::rules::{Closing, Illegal, Secret};
use crate::text::{say, words};
use crate::view::board::board;
use crate::view::{View, tournament as view};

pub fn open(
    live: &mut LiveGames,
    caller: &Caller,
    spec: &'static Spec,
    heats: u32,
    secret: Secret,
) -> Staged {
    if caller.place.guild.is_none() || !live.has_clocks() {
        return Err(Mistake::TournamentNeedsServer.into());
    } else if tournament_in(live, caller.place).is_some() {
        return Err(Mistake::TournamentRunning.into());
    }
    let mut tournament =
        Tournament::new(live.take_id(), caller.place, spec, heats, secret, live.now());
    tournament.opener = Some(caller.person.clone());
    tournament.language = caller.shared_language(&live.settings(caller.place.guild));
    tournament.join(&caller.person)?;
    tournament.restart_clock(live.now());
    let id = tournament.id;
    live.tournaments.stage(tournament);
    Ok(Response::Post(id))
}

pub fn press(live: &mut LiveGames, caller: &Caller, id: GameId, verb: TournamentVerb) -> Staged {
    let person = &caller.person;
    let now = live.now();
    let tournament = live.tournaments.get(id).ok_or(Illegal::Over)?;
    let heat = tournament.heat;
    let count = tournament.entrants.len();
    let is_opener = tournament.opener.as_ref().is_some_and(|opener| opener.id == person.id);
    if tournament.salt.is_none() || (tournament.is_asleep && caller.locked != Some(true)) {
        update(live, id, |tournament| {
            tournament.shown_in(caller.message);
            tournament.set_asleep(false, now);
        });
        repaint(live, id);
    }
    match verb {
        TournamentVerb::PlayHeat(pressed) if pressed == heat && heat > 0 => {
            return play(live, caller, id);
        }
        TournamentVerb::PlayHeat(_) => return Err(Mistake::HeatOver.into()),
        TournamentVerb::MyPlace => {
            let tournament = live.tournaments.get(id).ok_or(Illegal::Over)?;
            return Ok(Response::private(view::own_place(tournament, person.id)?));
        }
        TournamentVerb::Stop => return stop(live, caller, id),
        TournamentVerb::Join => edit(live, id, |tournament| {
            tournament.join(person)?;
            if let Some(clock) = &mut tournament.clock
                && clock.wait == Wait::Lobby
            {
                clock.extend();
            }
            Ok(())
        })?,
        TournamentVerb::Leave | TournamentVerb::Start if heat > 0 => {
            return Err(Mistake::AlreadyStarted.into());
        }
        TournamentVerb::Leave => edit(live, id, |tournament| {
            tournament.entrant(person.id).ok_or(Mistake::Spectator)?;
            tournament.remove(person.id);
            if tournament.entrants.is_empty() {
                tournament.status = Status::Closed(Closing::CalledOff);
            }
            Ok(())
        })?,
        TournamentVerb::Start if !is_opener => return Err(Mistake::NotOpener.into()),
        TournamentVerb::Start if count < 2 => return Err(Mistake::TournamentTooFew.into()),
        TournamentVerb::Start => next_heat(live, id),
    }
    if verb == TournamentVerb::Join && heat > 0 {
        repaint(live, id);
        return Ok(Response::private(View::remark(words::TOURNAMENT_JOINED_LATE)));
    }
    Ok(Response::Update(id))
}

pub fn stop(live: &mut LiveGames, caller: &Caller, id: GameId) -> Staged {
    let opener = live.tournaments.get(id).and_then(|tournament| tournament.opener.as_ref());
    if !caller.rights.manage_messages && opener.is_none_or(|opener| opener.id != caller.person.id) {
        return Err(Mistake::MayNotStop.into());
    }
    end(live, id, Status::Closed(Closing::Stopped));
    Ok(Response::public(View::remark(say!(StoppedGame, name = &caller.person.name))))
}

/// Starts the caller's run of the open heat, or shows it again.
fn play(live: &mut LiveGames, caller: &Caller, id: GameId) -> Staged {
    let person = &caller.person;
    let mut tournament = live.tournaments.get(id).ok_or(Illegal::Over)?.clone();
    if tournament.entrant(person.id).is_none() {
        tournament.join(person)?;
        live.tournaments.stage(tournament);
        repaint(live, id);
        return Ok(Response::private(View::remark(words::TOURNAMENT_JOINED_LATE)));
    }
    let heat = tournament.heat;
    let spec = tournament.spec;
    let secret = tournament.secret;
    let salt = tournament.heat_salt();
    let entrant = tournament
        .entrant_mut(person.id)
        .filter(|entrant| entrant.first_heat <= heat)
        .ok_or(Mistake::NextHeat)?;
    let game = match entrant.run(heat).map(|run| GameId(run.game)) {
        Some(game) if live.session(game).is_ok_and(Session::is_live) => game,
        Some(_) => return Err(Mistake::AlreadyPlayed.into()),
        None => {
            let players = vec![Player::seated(person)];
            let meta = GameMeta::new(
                live.take_id(),
                caller.place,
                run::setup(spec),
                secret,
                person,
                players,
            );
            let session = Session::open(
                spec,
                GameMeta {
                    salt: Some(salt),
                    kind: SessionKind::Run(TournamentId::numbered(id)),
                    ..meta
                },
                Lobby::Invitation,
                None,
            )?;
            entrant.runs.push(Run { heat, game: session.meta.id.0, result: None });
            live.tournaments.stage(tournament);
            live.add(session)
        }
    };
    Ok(Response::private(board(live.session(game)?, 0).view))
}

/// Whether the tournament is open, and in the caller's channel.
pub fn is_open(live: &LiveGames, caller: &Caller, id: GameId) -> bool {
    live.tournaments
        .get(id)
        .is_some_and(|tournament| tournament.is_open() && tournament.place == caller.place)
}

pub fn is_run_open(live: &LiveGames, caller: &Caller, run: GameId) -> bool {
    let kind = live.session(run).map(|session| session.meta.kind);
    matches!(kind, Ok(SessionKind::Run(id)) if is_open(live, caller, id.number()))
}

/// A run's private board, in place of the one pressed.
pub fn run_board(live: &LiveGames, run: GameId) -> Staged {
    Ok(Response::Replace(board(live.session(run)?, 0).view))
}
