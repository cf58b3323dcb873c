//! What people ask of tournaments and their runs.

use super::{edit, end, next_heat, repaint, tournament_in, update};
use crate::games::Spec;
use crate::games::run;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Response};
use crate::model::contest::{Contest, Run, Status};
use crate::model::{GameId, GameMeta, Lobby, Mistake, Player, Session, Wait};
use crate::requests::ContestVerb;
use crate::rules::{Closing, Illegal, Secret};
use crate::text::{say, words};
use crate::view::board::board;
use crate::view::{View, contest as view};

pub fn tournament(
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
    let mut contest =
        Contest::tournament(live.take_id(), caller.place, spec, heats, secret, live.now());
    contest.opener = Some(caller.person.clone());
    contest.language = caller.shared_language(&live.settings(caller.place.guild));
    contest.join(&caller.person)?;
    contest.restart_clock(live.now());
    let id = contest.id;
    live.contests.stage(contest);
    Ok(Response::Post(id))
}

pub fn press(live: &mut LiveGames, caller: &Caller, id: GameId, verb: ContestVerb) -> Staged {
    let person = &caller.person;
    let now = live.now();
    let contest = live.contests.get(id).ok_or(Illegal::Over)?;
    let heat = contest.heat;
    let count = contest.entrants.len();
    let is_opener = contest.opener.as_ref().is_some_and(|opener| opener.id == person.id);
    if contest.salt.is_none() || (contest.is_asleep && caller.locked != Some(true)) {
        update(live, id, |contest| {
            contest.shown_in(caller.message);
            contest.set_asleep(false, now);
        });
        repaint(live, id);
    }
    match verb {
        ContestVerb::PlayHeat(pressed) if pressed == heat && heat > 0 => {
            return play(live, caller, id);
        }
        ContestVerb::PlayHeat(_) => return Err(Mistake::HeatOver.into()),
        ContestVerb::MyPlace => {
            let contest = live.contests.get(id).ok_or(Illegal::Over)?;
            return Ok(Response::private(view::own_place(contest, person.id)?));
        }
        ContestVerb::Stop => return stop(live, caller, id),
        ContestVerb::Join => edit(live, id, |contest| {
            contest.join(person)?;
            if let Some(clock) = &mut contest.clock
                && clock.wait == Wait::Lobby
            {
                clock.extend();
            }
            Ok(())
        })?,
        ContestVerb::Leave | ContestVerb::Start if heat > 0 => {
            return Err(Mistake::AlreadyStarted.into());
        }
        ContestVerb::Leave => edit(live, id, |contest| {
            contest.entrant(person.id).ok_or(Mistake::Spectator)?;
            contest.remove(person.id);
            if contest.entrants.is_empty() {
                contest.status = Status::Closed(Closing::CalledOff);
            }
            Ok(())
        })?,
        ContestVerb::Start if !is_opener => return Err(Mistake::NotOpener.into()),
        ContestVerb::Start if count < 2 => return Err(Mistake::TournamentTooFew.into()),
        ContestVerb::Start => next_heat(live, id),
    }
    if verb == ContestVerb::Join && heat > 0 {
        repaint(live, id);
        return Ok(Response::private(View::remark(words::TOURNAMENT_JOINED_LATE)));
    }
    Ok(Response::Update(id))
}

pub fn stop(live: &mut LiveGames, caller: &Caller, id: GameId) -> Staged {
    let opener = live.contests.get(id).and_then(|contest| contest.opener.as_ref());
    if !caller.rights.manage_messages && opener.is_none_or(|opener| opener.id != caller.person.id) {
        return Err(Mistake::MayNotStop.into());
    }
    end(live, id, Status::Closed(Closing::Stopped));
    Ok(Response::public(View::remark(say!(StoppedGame, name = &caller.person.name))))
}

/// Starts the caller's run of the open heat, or shows it again.
fn play(live: &mut LiveGames, caller: &Caller, id: GameId) -> Staged {
    let person = &caller.person;
    let mut contest = live.contests.get(id).ok_or(Illegal::Over)?.clone();
    if contest.entrant(person.id).is_none() {
        contest.join(person)?;
        live.contests.stage(contest);
        repaint(live, id);
        return Ok(Response::private(View::remark(words::TOURNAMENT_JOINED_LATE)));
    }
    let heat = contest.heat;
    let spec = contest.spec;
    let secret = contest.secret;
    let salt = contest.heat_salt();
    let entrant = contest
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
                GameMeta { salt: Some(salt), contest: Some(id), ..meta },
                Lobby::Invitation,
                None,
            )?;
            entrant.runs.push(Run { heat, game: session.meta.id.0, result: None });
            live.contests.stage(contest);
            live.add(session)
        }
    };
    Ok(Response::private(board(live.session(game)?, 0).view))
}

/// Whether the contest is open, and in the caller's channel.
pub fn is_open(live: &LiveGames, caller: &Caller, id: GameId) -> bool {
    live.contests.get(id).is_some_and(|contest| contest.is_open() && contest.place == caller.place)
}

pub fn is_run_open(live: &LiveGames, caller: &Caller, run: GameId) -> bool {
    let contest = live.session(run).ok().and_then(|session| session.meta.contest);
    contest.is_some_and(|id| is_open(live, caller, id))
}

/// A run's private board, in place of the one pressed.
pub fn run_board(live: &LiveGames, run: GameId) -> Staged {
    Ok(Response::Replace(board(live.session(run)?, 0).view))
}
