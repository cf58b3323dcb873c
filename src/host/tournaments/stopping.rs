//! Leaving a tournament, and stopping it. Pure.

use super::heats;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Response};
use crate::model::tournament::{Presence, Status, StopRight, Tournament};
use crate::model::{Mistake, TournamentId};
use crate::requests::StopVerb;
use crate::rules::Closing;
use crate::text::{say, words};
use crate::view::{View, tournament as view};

/// The Leave button.
pub(super) fn press_leave(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    if let Some(question) = ask_before_leaving(live.tournament(id)?, caller)? {
        return Ok(Response::private(question));
    }
    leave(live, caller, id)?;
    let tournament = live.tournament(id)?;
    if tournament.heat > 0 && tournament.is_open() {
        return Ok(Response::private(View::remark(words::TOURNAMENT_YOU_LEFT)));
    }
    Ok(Response::Update(id.number()))
}

/// `/stop`. As in a game, it takes out a player who may not end it for everyone.
pub fn stop(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    let tournament = live.tournament(id)?;
    if tournament.entrant(caller.person.id).is_none() || right(live, caller, id).is_ok() {
        return Ok(Response::private(ask(live, caller, id)?));
    }
    if let Some(question) = ask_before_leaving(tournament, caller)? {
        return Ok(Response::private(question));
    }
    confirm(live, caller, id, StopVerb::Leave)
}

/// The question to put first, if their leaving would end the tournament.
fn ask_before_leaving(tournament: &Tournament, caller: &Caller) -> Result<Option<View>, Mistake> {
    tournament.may_leave(caller.person.id)?;
    Ok(tournament.is_down_to_two().then(|| view::confirm_leave(tournament)))
}

fn leave(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Result<(), Mistake> {
    let user = caller.person.id;
    live.tournament(id)?.may_leave(user)?;
    live.update_tournament(id, |tournament| tournament.leave(user));
    heats::after_departure(live, id);
    Ok(())
}

pub(super) fn ask(live: &LiveGames, caller: &Caller, id: TournamentId) -> Result<View, Mistake> {
    Ok(view::confirm_stop(live.tournament(id)?, right(live, caller, id)?))
}

pub fn confirm(live: &mut LiveGames, caller: &Caller, id: TournamentId, verb: StopVerb) -> Staged {
    let name = &caller.person.name;
    let line = match verb {
        StopVerb::Leave => {
            leave(live, caller, id)?;
            say!(TournamentLeftBy, name)
        }
        StopVerb::Void if right(live, caller, id)? != StopRight::EndInLastPlace => {
            heats::end(live, id, Status::Closed(Closing::Stopped));
            say!(TournamentVoidedBy, name)
        }
        StopVerb::End if right(live, caller, id)? != StopRight::CallOff => {
            live.update_tournament(id, |tournament| {
                tournament.set_presence(caller.person.id, Presence::Stopped);
            });
            heats::end(live, id, Status::CutShort);
            say!(TournamentEndedBy, name)
        }
        // It has begun, or they have entered, since they were asked.
        StopVerb::Void | StopVerb::End => return Ok(Response::Replace(ask(live, caller, id)?)),
    };
    Ok(Response::public(View::remark(line)))
}

fn right(live: &LiveGames, caller: &Caller, id: TournamentId) -> Result<StopRight, Mistake> {
    live.tournament(id)?.stop_right(caller.person.id, caller.rights.manage_messages)
}
