//! How a channel's tables are shared: who may open one, who may sit, and which one is meant. Pure.

use crate::games::{Capacity, Spec};
use crate::host::Caller;
use crate::host::live::LiveGames;
use crate::model::{Activity, GameId, Lineup, Mistake, Session, TableSummary};

/// The channel's tables and its tournament.
pub fn running(live: &LiveGames, caller: &Caller) -> Vec<TableSummary> {
    live.in_channel(caller.place.channel).map(Activity::summary).collect()
}

fn summaries(live: &LiveGames, caller: &Caller) -> Vec<TableSummary> {
    live.tables_in(caller.place.channel).map(Session::summary).collect()
}

/// The terminal has one conversation, and so one table.
fn limit(live: &LiveGames, caller: &Caller) -> usize {
    if caller.place.is_terminal() { 1 } else { live.settings(caller.place.guild()).tables }
}

/// Checks that the caller sits at no other table here than `game`.
pub fn may_sit(live: &LiveGames, caller: &Caller, game: Option<GameId>) -> Result<(), Mistake> {
    let mut others =
        live.tables_in(caller.place.channel).filter(|other| Some(other.meta.id) != game);
    match others.find(|session| session.seats(caller.person.id)) {
        Some(session) => Err(Mistake::AlreadyPlaying {
            table: session.summary(),
            leaving_loses: session.quitting_loses(),
        }),
        None => Ok(()),
    }
}

pub fn may_open(
    live: &LiveGames,
    caller: &Caller,
    spec: &Spec,
    lineup: &Lineup,
) -> Result<(), Mistake> {
    let running = live.tables_in(caller.place.channel);
    if let Capacity::Open { already_running, .. } = spec.capacity {
        if let Some(session) = running.clone().find(|session| session.spec == spec) {
            return Err(Mistake::AlreadyRunning(already_running, session.summary()));
        }
    } else {
        may_sit(live, caller, None)?;
        let is_theirs = |session: &&Session| {
            !session.is_open_to_anyone() && session.meta.is_opener(caller.person.id)
        };
        if let Some(session) = running.clone().find(is_theirs) {
            return Err(Mistake::AlreadyOpened(session.summary()));
        }
    }
    let count = running.count();
    let limit = limit(live, caller);
    if count >= limit {
        Err(Mistake::ChannelFull(summaries(live, caller)))
    } else if lineup.is_against_computer() && limit > 1 && count + 1 == limit {
        Err(Mistake::LastTable(summaries(live, caller)))
    } else {
        Ok(())
    }
}

/// Checks that a lobby which starts against the Computer alone does not hold the table kept for people.
pub fn may_start_alone(live: &LiveGames, caller: &Caller) -> Result<(), Mistake> {
    let limit = limit(live, caller);
    if limit > 1 && live.tables_in(caller.place.channel).count() >= limit {
        return Err(Mistake::LastTable(summaries(live, caller)));
    }
    Ok(())
}

/// The game that `/board` or `/stop` means, or `None` if the caller must be asked.
pub fn meant(
    live: &LiveGames,
    caller: &Caller,
    named: Option<GameId>,
) -> Result<Option<GameId>, Mistake> {
    let channel = caller.place.channel;
    if let Some(game) = named {
        return if live.is_running_in(channel, game) { Ok(named) } else { Err(Mistake::NotHere) };
    }
    let own: Vec<GameId> =
        [own_table(live, caller), own_tournament(live, caller)].into_iter().flatten().collect();
    let candidates = if own.is_empty() { live.ids_in(channel) } else { own };
    match candidates.as_slice() {
        [] => Err(Mistake::NoGame),
        [only] => Ok(Some(*only)),
        _ => Ok(None),
    }
}

fn own_table(live: &LiveGames, caller: &Caller) -> Option<GameId> {
    let user = caller.person.id;
    let tables = || live.tables_in(caller.place.channel);
    let seated_at = tables().find(|session| session.seats(user));
    // A moderator who opened a game for anyone may well mean another.
    let opened = tables().find(|session| {
        session.is_open_to_anyone()
            && session.meta.is_opener(user)
            && !caller.rights.manage_messages
    });
    seated_at.or(opened).map(|session| session.meta.id)
}

fn own_tournament(live: &LiveGames, caller: &Caller) -> Option<GameId> {
    let tournament = live.tournament_in(caller.place.channel)?;
    tournament.entrant(caller.person.id)?.has_stayed().then_some(tournament.id.number())
}
