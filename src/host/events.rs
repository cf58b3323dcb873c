//! What the front end reports of messages, channels and servers, and what that does to a game. Pure.

use std::time::Duration;

use super::absences::Absence;
use super::live::LiveGames;
use super::{Notice, Reminder, tournaments};
use crate::model::{
    ChannelId, GameId, GuildId, MessageId, Session, SessionKind, Shard, Sleep, UserId, Wait,
};
use crate::rules::Closing;
use crate::store::Write;
use crate::store::daily::posts::PostWrite;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A game's board is now this message.
    Posted(GameId, MessageId),
    /// A reminder went out as this message.
    Reminded(Reminder, MessageId),
    /// For this long a board has been waiting to be painted, so its clock must wait too.
    BoardBehind(GameId, Duration),
    BoardCaughtUp(GameId),
    /// A board cannot be painted, or its reminder sent, for this reason.
    OutOfReach(GameId, Sleep),
    ChannelDeleted(ChannelId),
    /// A thread was archived or locked, or opened again.
    Thread {
        channel: ChannelId,
        shut: Option<Sleep>,
    },
    GuildJoined(GuildId),
    GuildRemoved(GuildId),
    /// A server is down, until it is joined again.
    GuildUnavailable(GuildId),
    /// All the servers that a shard has.
    GuildsListed(Shard, Vec<GuildId>),
}

pub fn apply(live: &mut LiveGames, event: Event) {
    tournaments::apply_event(live, &event);
    match event {
        Event::Posted(game, message) => posted(live, game, message),
        Event::Reminded(reminder, message) => reminded(live, reminder, message),
        Event::BoardBehind(game, late) => {
            let since = live.now() - late;
            live.update(game, |session| session.adjust_clock(|clock| clock.hold(since)));
        }
        Event::BoardCaughtUp(game) => release_clock(live, game),
        Event::OutOfReach(game, why) => out_of_reach(live, game, why),
        Event::ChannelDeleted(channel) => {
            for game in live.ids_in(channel) {
                abandon(live, game);
            }
            live.write(Write::Post(PostWrite::ChannelLost(channel)));
        }
        Event::Thread { channel, shut } => thread_changed(live, channel, shut),
        Event::GuildUnavailable(guild) => live.absences.begin(guild, Absence::Outage, live.now()),
        Event::GuildJoined(guild) => {
            end_absence(live, guild);
            if !live.settings(Some(guild)).joined {
                live.write(Write::GuildJoined(guild));
            }
        }
        Event::GuildRemoved(guild) => {
            live.absences.end(guild);
            for game in live.games_where(|session| session.meta.place.guild == Some(guild)) {
                abandon(live, game);
            }
            live.write(Write::GuildRemoved(guild));
        }
        Event::GuildsListed(shard, guilds) => guilds_listed(live, shard, guilds),
    }
}

/// A game that was waiting only for its message now starts.
fn posted(live: &mut LiveGames, game: GameId, message: MessageId) {
    let has_started =
        |live: &LiveGames| live.session(game).is_ok_and(|session| session.play().is_some());
    let had_started = has_started(live);
    let noted = live.edit(game, |session| session.shown_in(Some(message)));
    if noted.is_ok() && has_started(live) && !had_started {
        live.notify(Notice::Paint(game));
    }
}

/// A reminder that a move has overtaken is taken back at once.
fn reminded(live: &mut LiveGames, reminder: Reminder, message: MessageId) {
    if live.session(reminder.game).is_ok_and(|session| session.version() == reminder.version) {
        live.update(reminder.game, |session| session.meta.board.reminder = Some(message));
    } else {
        live.notify(Notice::Unremind(reminder.place.channel, message));
    }
}

fn out_of_reach(live: &mut LiveGames, game: GameId, why: Sleep) {
    release_clock(live, game);
    live.update(game, |session| {
        // A game that was never seen is left to expire, and a lock outweighs any other cause.
        if session.meta.board.message.is_some() && session.meta.board.asleep != Some(Sleep::Locked)
        {
            session.meta.board.asleep = Some(why);
        }
    });
}

fn thread_changed(live: &mut LiveGames, thread: ChannelId, shut: Option<Sleep>) {
    let changed = live.in_channel(thread).filter(|session| session.meta.board.asleep != shut);
    let changed: Vec<GameId> = changed.map(|session| session.meta.id).collect();
    for game in changed {
        live.update(game, |session| session.meta.board.asleep = shut);
        if shut.is_none() {
            live.notify(Notice::Paint(game));
        }
    }
}

/// A server that is missing from its shard's list may have removed the bot while it was away.
fn guilds_listed(live: &mut LiveGames, shard: Shard, listed: Vec<GuildId>) {
    let missing: Vec<GuildId> =
        live.joined_guilds().filter(|guild| shard.has(*guild) && !listed.contains(guild)).collect();
    for guild in missing {
        live.absences.begin(guild, Absence::Unlisted, live.now());
    }
    // The list also has the servers that are down.
    for guild in listed {
        if live.absences.of(guild) != Some(Absence::Outage) {
            apply(live, Event::GuildJoined(guild));
        }
    }
}

/// Gives a server's clocks back the time for which it was absent, if it was.
pub fn end_absence(live: &mut LiveGames, guild: GuildId) {
    let Some(since) = live.absences.end(guild) else { return };
    let now = live.now();
    let games = live.games_where(|session| session.meta.place.guild == Some(guild));
    let tournaments =
        live.tournaments.ids_where(|tournament| tournament.place.guild == Some(guild));
    for id in games.into_iter().chain(tournaments) {
        live.adjust_clock_of(id, |clock| {
            *clock = clock.restarted(since, now);
            clock.release(now);
        });
        if live.clock_of(id).is_some_and(|clock| clock.wait == Wait::Turn) {
            live.notify(Notice::Paint(id));
        }
    }
}

fn release_clock(live: &mut LiveGames, game: GameId) {
    let now = live.now();
    live.update(game, |session| session.adjust_clock(|clock| clock.release(now)));
}

/// Takes a person out of every game, and deletes them everywhere.
pub fn erase(live: &mut LiveGames, user: UserId) {
    let names_them =
        |session: &Session| session.meta.seat_of(user).is_some() || session.meta.is_opener(user);
    for game in live.games_where(names_them) {
        live.update(game, |session| session.erase(user));
        // A run's board changes only in answer to a press.
        if live.session(game).is_ok_and(|session| session.meta.kind == SessionKind::Table) {
            live.notify(Notice::Paint(game));
        }
    }
    tournaments::erase(live, user);
    live.write(Write::Erase(user));
}

/// Closes a game whose board can never be painted again.
pub fn abandon(live: &mut LiveGames, game: GameId) {
    // Refused if it ended earlier in this batch.
    if live.edit(game, |session| session.close(Closing::ChannelGone)).is_ok() {
        live.notify(Notice::Forget(game));
    }
}
