//! Leaving a tournament, and stopping it. Pure.

use super::heats;
use crate::host::live::{LiveGames, Staged};
use crate::host::{Caller, Response};
use crate::model::tournament::{Presence, Status, StopRight};
use crate::model::{Mistake, TournamentId};
use crate::requests::StopVerb;
use crate::rules::{Closing, Illegal};
use crate::text::say;
use crate::view::{View, tournament as view};

pub(super) fn leave(
    live: &mut LiveGames,
    caller: &Caller,
    id: TournamentId,
) -> Result<(), Mistake> {
    let user = caller.person.id;
    let tournament = live.tournament(id)?;
    if !tournament.is_open() {
        return Err(Illegal::Over.into());
    } else if !tournament.entrant(user).ok_or(Mistake::Spectator)?.has_stayed() {
        return Err(Mistake::AlreadyLeft);
    }
    live.update_tournament(id, |tournament| tournament.leave(user));
    heats::after_departure(live, id);
    Ok(())
}

/// `/stop`. As in a game, it takes out a player who may not end it for everyone.
pub fn stop(live: &mut LiveGames, caller: &Caller, id: TournamentId) -> Staged {
    let is_entrant = live.tournament(id)?.entrant(caller.person.id).is_some();
    if is_entrant && right(live, caller, id).is_err() {
        leave(live, caller, id)?;
        let line = say!(TournamentLeftBy, name = &caller.person.name);
        return Ok(Response::public(View::remark(line)));
    }
    ask(live, caller, id).map(Response::private).map_err(Into::into)
}

pub(super) fn ask(live: &LiveGames, caller: &Caller, id: TournamentId) -> Result<View, Mistake> {
    Ok(view::confirm_stop(live.tournament(id)?, right(live, caller, id)?))
}

pub fn confirm(live: &mut LiveGames, caller: &Caller, id: TournamentId, verb: StopVerb) -> Staged {
    let name = &caller.person.name;
    let line = match (verb, right(live, caller, id)?) {
        (StopVerb::Void, StopRight::CallOff | StopRight::EndOrVoid) => {
            heats::end(live, id, Status::Closed(Closing::Stopped));
            say!(TournamentVoidedBy, name)
        }
        (StopVerb::End, StopRight::EndInLastPlace | StopRight::EndOrVoid) => {
            live.update_tournament(id, |tournament| {
                tournament.set_presence(caller.person.id, Presence::Stopped);
            });
            heats::end(live, id, Status::CutShort);
            say!(TournamentEndedBy, name)
        }
        // It has begun, or they have entered, since they were asked.
        (StopVerb::Void, StopRight::EndInLastPlace) | (StopVerb::End, StopRight::CallOff) => {
            return Ok(Response::Replace(ask(live, caller, id)?));
        }
    };
    Ok(Response::public(View::remark(line)))
}

fn right(live: &LiveGames, caller: &Caller, id: TournamentId) -> Result<StopRight, Mistake> {
    live.tournament(id)?.stop_right(caller.person.id, caller.rights.manage_messages)
}
