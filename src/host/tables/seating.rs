//! How a channel's tables are shared: who may open one, who may sit, and which one is meant. Pure.

use crate::games::{Capacity, Spec};
use crate::host::Caller;
use crate::host::live::LiveGames;
use crate::model::{
    Activity, GameId, Lineup, MOST_SLOW_GAMES, Mistake, Pace, PlaceKind, Session, SessionKind,
    TableSummary,
};

/// The channel's games and its tournament, with the caller's own first.
pub fn running(live: &LiveGames, caller: &Caller) -> Vec<TableSummary> {
    let mut running: Vec<&Activity> = visible(live, caller).collect();
    running.sort_by_key(|activity| !activity.is_played_by(caller.person.id));
    running.into_iter().map(Activity::summary).collect()
}

/// All that is running in the channel, but for others' private games.
pub fn visible<'a>(
    live: &'a LiveGames,
    caller: &Caller,
) -> impl Iterator<Item = &'a Activity> + use<'a> {
    let user = caller.person.id;
    live.in_channel(caller.place.channel).filter(move |activity| activity.is_visible_to(user))
}

/// The games that count against the channel's limit.
fn tables<'a>(
    live: &'a LiveGames,
    caller: &Caller,
) -> impl Iterator<Item = &'a Session> + Clone + use<'a> {
    live.games_in(caller.place.channel)
        .filter(|session| session.meta.pace == Pace::Live && !session.meta.is_private())
}

fn summaries(live: &LiveGames, caller: &Caller) -> Vec<TableSummary> {
    tables(live, caller).map(Session::summary).collect()
}

/// The terminal has one conversation, and so one table.
fn limit(live: &LiveGames, caller: &Caller) -> usize {
    if caller.place.is_terminal() { 1 } else { live.guilds.settings(caller.place.guild()).tables }
}

pub fn may_join(live: &LiveGames, caller: &Caller, game: GameId) -> Result<(), Mistake> {
    let session = live.session(game)?;
    match session.meta.pace {
        // The lobby has its own answer to that.
        _ if session.seats(caller.person.id) => Ok(()),
        Pace::Live => may_sit(live, caller),
        Pace::Slow => may_play_slow(live, caller),
    }
}

/// A person sits at one live game in a channel.
fn may_sit(live: &LiveGames, caller: &Caller) -> Result<(), Mistake> {
    let mut games = live.games_in(caller.place.channel);
    match games.find(|session| session.meta.pace == Pace::Live && session.seats(caller.person.id)) {
        Some(session) => Err(Mistake::AlreadyPlaying {
            table: session.summary(),
            leaving_loses: session.quitting_loses(),
        }),
        None => Ok(()),
    }
}

/// A challenge that they have yet to accept seats only its sender.
fn may_play_slow(live: &LiveGames, caller: &Caller) -> Result<(), Mistake> {
    let theirs = live.activities().filter(|activity| {
        activity.pace() == Pace::Slow
            && activity.place().guild() == caller.place.guild()
            && activity.is_played_by(caller.person.id)
    });
    if theirs.count() < MOST_SLOW_GAMES { Ok(()) } else { Err(Mistake::TooManySlowGames) }
}

pub fn may_open_slow(live: &LiveGames, caller: &Caller) -> Result<(), Mistake> {
    match caller.place.kind {
        PlaceKind::Server(_) | PlaceKind::Direct => may_play_slow(live, caller),
        PlaceKind::Group { .. } => Err(Mistake::NoSlowGamesHere),
        PlaceKind::Terminal => Err(Mistake::NoClocks),
    }
}

/// Whether a new live game gets a table, or is played privately for want of one.
pub fn may_open(
    live: &LiveGames,
    caller: &Caller,
    spec: &Spec,
    lineup: &Lineup,
) -> Result<SessionKind, Mistake> {
    let running = tables(live, caller);
    if let Capacity::Open { already_running, .. } = spec.capacity {
        if let Some(session) = game_of(live, caller, spec) {
            return Err(Mistake::AlreadyRunning(already_running, session.summary()));
        }
    } else {
        may_sit(live, caller)?;
        let is_theirs = |session: &&Session| {
            !session.is_open_to_anyone() && session.meta.is_opener(caller.person.id)
        };
        if let Some(session) = running.clone().find(is_theirs) {
            return Err(Mistake::AlreadyOpened(session.summary()));
        }
    }
    let count = running.count();
    let limit = limit(live, caller);
    let kept_for_people = usize::from(limit > 1);
    if lineup.is_against_computer()
        && count + kept_for_people >= limit
        && !caller.place.is_terminal()
    {
        Ok(SessionKind::Private)
    } else if count >= limit {
        Err(Mistake::ChannelFull(summaries(live, caller)))
    } else {
        Ok(SessionKind::Table)
    }
}

/// The oldest game of this kind that the caller can see here.
pub fn game_of<'a>(live: &'a LiveGames, caller: &Caller, spec: &Spec) -> Option<&'a Session> {
    visible(live, caller).filter_map(Activity::session).find(|session| session.spec == spec)
}

/// Checks that a lobby which starts against the Computer alone does not hold the table kept for people.
pub fn may_start_alone(live: &LiveGames, caller: &Caller, game: GameId) -> Result<(), Mistake> {
    let limit = limit(live, caller);
    let is_table = live.session(game)?.meta.pace == Pace::Live;
    if is_table && limit > 1 && tables(live, caller).count() >= limit {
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
    let here: Vec<GameId> = visible(live, caller).map(Activity::number).collect();
    if let Some(game) = named {
        return if here.contains(&game) { Ok(named) } else { Err(Mistake::NotHere) };
    }
    let own = likely_games(live, caller);
    let candidates = if own.is_empty() { here } else { own };
    match candidates.as_slice() {
        [] => Err(Mistake::NoGame),
        [only] => Ok(Some(*only)),
        _ => Ok(None),
    }
}

/// Whoever plays a live game means one of their own. Anyone else may well have come about another,
/// and must not lose a slow game of many days by that.
fn likely_games(live: &LiveGames, caller: &Caller) -> Vec<GameId> {
    let user = caller.person.id;
    let is_playing_live =
        visible(live, caller).any(|game| game.pace() == Pace::Live && game.is_played_by(user));
    let has_opened_for_anyone = |game: &Activity| {
        game.session().is_some_and(|game| game.is_open_to_anyone() && game.meta.is_opener(user))
    };
    let is_likely = |game: &&Activity| {
        if is_playing_live {
            return game.is_played_by(user);
        }
        caller.rights.manage_messages
            || game.is_played_by(user)
            || game.waits_for(user)
            || has_opened_for_anyone(game)
    };
    visible(live, caller).filter(is_likely).map(Activity::number).collect()
}
