//! An entrant's own board: starting a run, and moving in it. Pure.

use super::heats;
use crate::games::Tap;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Notice, Response, tables};
use crate::model::tournament::{Presence, Run};
use crate::model::{
    GameId, GameMeta, Lobby, Mistake, Player, Refusal, Session, SessionKind, TournamentId, Version,
};
use crate::view::View;
use crate::view::board::board;

/// Starts the caller's run of the open heat, or shows it again.
pub(super) fn play(
    live: &mut LiveGames,
    caller: &Caller,
    id: TournamentId,
) -> Result<View, Refusal> {
    come_back(live, caller, id)?;
    let tournament = live.tournament(id)?;
    let entrant = tournament.entrant(caller.person.id).ok_or(Mistake::Spectator)?;
    if entrant.first_heat > tournament.heat {
        return Err(Mistake::NextHeat.into());
    }
    let game = match entrant.run(tournament.heat) {
        Some(Run { result: Some(_), .. }) => return Err(Mistake::AlreadyPlayed.into()),
        Some(run) => GameId(run.game),
        None => start(live, caller, id)?,
    };
    Ok(board(live.session(game)?, 0).view)
}

/// Someone who was away, or had left, is waited for again.
fn come_back(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Result<(), Mistake> {
    let user = caller.person.id;
    if live.tournament(id)?.entrant(user).ok_or(Mistake::Spectator)?.presence != Presence::Playing {
        live.update_tournament(id, |tournament| tournament.set_presence(user, Presence::Playing));
        live.notify(Notice::Paint(id.number()));
    }
    Ok(())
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

pub fn tap(
    live: &mut LiveGames,
    caller: &Caller,
    game: GameId,
    version: Version,
    tap: &Tap,
) -> Staged {
    let run = live.session(game)?;
    let (SessionKind::Run(id), true) = (run.meta.kind, run.is_live()) else {
        return Err(Mistake::AlreadyPlayed.into());
    };
    tables::tap(live, caller, game, version, tap)?;
    if !live.session(game)?.is_live() {
        heats::score(live, id, game);
        heats::carry_on(live, id);
    }
    Ok(Response::Replace(board(live.session(game)?, 0).view))
}
