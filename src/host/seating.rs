//! How a channel's tables are shared: who may open one, who may sit, and which one is meant. Pure.

use super::Caller;
use super::live::LiveGames;
use crate::games::{Capacity, Spec};
use crate::model::{GameId, Lineup, Refusal, Session, TableSummary};

pub fn summaries(live: &LiveGames, caller: &Caller) -> Vec<TableSummary> {
    live.in_channel(caller.place.channel).map(Session::summary).collect()
}

/// The terminal has one conversation, and so one table.
fn limit(live: &LiveGames, caller: &Caller) -> usize {
    if live.has_clocks() { live.settings(caller.place.guild).tables } else { 1 }
}

/// Checks that the caller sits at no other table here than `game`.
pub fn may_sit(live: &LiveGames, caller: &Caller, game: Option<GameId>) -> Result<(), Refusal> {
    match live
        .in_channel(caller.place.channel)
        .find(|session| Some(session.meta.id) != game && session.seats(caller.person.id))
    {
        Some(session) => Err(Refusal::AlreadyPlaying(session.summary(), session.quitting_loses())),
        None => Ok(()),
    }
}

pub fn may_open(
    live: &LiveGames,
    caller: &Caller,
    spec: &Spec,
    lineup: &Lineup,
) -> Result<(), Refusal> {
    let running = live.in_channel(caller.place.channel);
    if let Capacity::Open { already_running, .. } = spec.capacity {
        if let Some(session) = running.clone().find(|session| session.spec == spec) {
            return Err(Refusal::AlreadyRunning(already_running, session.summary()));
        }
    } else {
        may_sit(live, caller, None)?;
        if let Some(session) = running.clone().find(|session| {
            !session.is_open_to_anyone() && session.meta.is_opener(caller.person.id)
        }) {
            return Err(Refusal::AlreadyOpened(session.summary()));
        }
    }
    let (count, limit) = (running.count(), limit(live, caller));
    if count >= limit {
        Err(Refusal::ChannelFull(summaries(live, caller)))
    } else if lineup.is_against_computer() && limit > 1 && count + 1 == limit {
        Err(Refusal::LastTable(summaries(live, caller)))
    } else {
        Ok(())
    }
}

/// For a run in the terminal, where it takes the one table.
pub fn may_take_a_table(live: &LiveGames, caller: &Caller) -> Result<(), Refusal> {
    let tables = summaries(live, caller);
    if tables.len() < limit(live, caller) { Ok(()) } else { Err(Refusal::ChannelFull(tables)) }
}

/// Whether every table is taken, in a channel that keeps its last one for people.
pub fn is_at_last_table(live: &LiveGames, caller: &Caller) -> bool {
    let limit = limit(live, caller);
    limit > 1 && live.in_channel(caller.place.channel).count() >= limit
}

/// The game that `/board` or `/stop` means, or `None` if the caller must be asked.
pub fn meant(
    live: &LiveGames,
    caller: &Caller,
    named: Option<GameId>,
) -> Result<Option<GameId>, Refusal> {
    let (running, user) = (live.in_channel(caller.place.channel), caller.person.id);
    let found = |wanted: &dyn Fn(&Session) -> bool| {
        running.clone().find(|session| wanted(session)).map(|session| session.meta.id)
    };
    if named.is_some() {
        return found(&|session| Some(session.meta.id) == named).map(Some).ok_or(Refusal::NotHere);
    }
    // A moderator who only opened the Guess may well mean another game.
    let has_own_guess = |session: &Session| {
        session.is_open_to_anyone()
            && session.meta.is_opener(user)
            && !caller.rights.manage_messages
    };
    match (
        found(&|session| session.seats(user)).or_else(|| found(&has_own_guess)),
        running.clone().count(),
    ) {
        (Some(own), _) => Ok(Some(own)),
        (None, 0) => Err(Refusal::NoGame),
        (None, 1) => Ok(found(&|_| true)),
        (None, _) => Ok(None),
    }
}
