//! An entrant's own board: starting a run, and moving in it. Pure.

use super::heats;
use crate::games::Tap;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Notice, Response, tables};
use crate::model::tournament::Presence;
use crate::model::{
    GameId, GameMeta, Lobby, Mistake, Player, Refusal, Session, SessionKind, Sleep, TournamentId,
    UserId, Version,
};
use crate::requests::EntrantVerb;
use crate::text::words;
use crate::view::{View, tournament as view};

pub fn press(live: &mut LiveGames, caller: &Caller, id: TournamentId, verb: EntrantVerb) -> Staged {
    Ok(match verb {
        EntrantVerb::Play => Response::private(play(live, caller, id)?),
        EntrantVerb::Next => Response::Replace(play(live, caller, id)?),
        EntrantVerb::MyPlace => {
            Response::private(view::own_place(live.tournament(id)?, caller.person.id)?)
        }
    })
}

/// Starts the caller's run of the open heat, or shows how it stands. A newcomer joins by it.
pub(super) fn play(
    live: &mut LiveGames,
    caller: &Caller,
    id: TournamentId,
) -> Result<View, Refusal> {
    let user = caller.person.id;
    let tournament = live.tournament(id)?;
    let heat = tournament.heat;
    if !tournament.is_open() {
        return Ok(view::run::after(tournament, user, heat));
    }
    let entrant = tournament.entrant(user).cloned();
    note_playing(live, user, id);
    let Some(entrant) = entrant else { return Ok(join_late(live, caller, id)?) };
    let game = match entrant.run(heat) {
        Some(run) => run.game,
        None if entrant.first_heat > heat => return Err(Mistake::NextHeat.into()),
        None => start(live, caller, id)?,
    };
    Ok(board(live, caller, id, game)?)
}

/// Someone who was away, or had left, is waited for again. A heat that slept for want of answers
/// goes on, until this one fails too.
fn note_playing(live: &mut LiveGames, user: UserId, id: TournamentId) {
    let Ok(tournament) = live.tournament(id) else { return };
    let is_back = tournament.entrant(user).is_some_and(|it| it.presence != Presence::Playing);
    if is_back || tournament.board.asleep == Some(Sleep::Unanswered) {
        live.update_tournament(id, |tournament| {
            tournament.set_presence(user, Presence::Playing);
            tournament.board.asleep.take_if(|why| *why == Sleep::Unanswered);
        });
        live.notify(Notice::Paint(id.number()));
    }
}

fn join_late(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Result<View, Mistake> {
    live.tournament(id)?.admit(caller.person.id)?;
    live.update_tournament(id, |tournament| tournament.join(&caller.person));
    live.notify(Notice::Paint(id.number()));
    Ok(View::remark(words::TOURNAMENT_JOINED_LATE))
}

fn start(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Result<GameId, Refusal> {
    let game = live.take_id();
    let now = live.now();
    let tournament = live.tournament(id)?;
    let person = &caller.person;
    let setup = tournament.game.setup();
    let players = vec![Player::seated(person)];
    let meta = GameMeta {
        kind: SessionKind::Run(id),
        salt: Some(tournament.heat_salt()),
        ..GameMeta::new(game, tournament.place, setup, tournament.secret, person, players)
    };
    let session = Session::open(tournament.game.spec, meta, Lobby::Invitation, None)?;
    live.update_tournament(id, |tournament| tournament.add_run(person.id, game, now));
    Ok(live.add(session))
}

/// A tap in a run of the channel's tournament. One that comes too late changes nothing.
pub fn tap(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    version: Version,
    tap: &Tap,
) -> Staged {
    let id = live.tournament_in(caller.place.channel).ok_or(Mistake::NoGame)?.id;
    if live.session(game).is_ok_and(Session::is_live) {
        note_playing(live, caller.person.id, id);
        tables::tap(live, caller, game, version, tap)?;
        if !live.session(game)?.is_live() {
            heats::score(live, id, game);
            heats::carry_on(live, id);
        }
    }
    Ok(Response::Replace(board(live, caller, id, game)?))
}

/// The loop has a run until the end of the batch that finishes it, and then only its score.
fn board(
    live: &LiveGames,
    caller: &Caller,
    id: TournamentId,
    game: GameId,
) -> Result<View, Mistake> {
    let user = caller.person.id;
    let tournament = live.tournament(id)?;
    let own_runs = &tournament.entrant(user).ok_or(Mistake::Spectator)?.runs;
    let run = own_runs.iter().find(|run| run.game == game).ok_or(Mistake::Spectator)?;
    let was_cut_off = run.result.as_ref().is_some_and(|result| !result.is_finished);
    if !was_cut_off
        && let Ok(session) = live.session(game)
        && let Some(play) = session.play()
    {
        return Ok(view::run::board(tournament, user, run.heat, session, play));
    }
    Ok(view::run::after(tournament, user, run.heat))
}
