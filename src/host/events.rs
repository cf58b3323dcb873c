//! What the front end reports of messages, channels and servers, and what that does to a game. Pure.

use std::time::Duration;

use super::absences::Absence;
use super::live::LiveGames;
use super::{Notice, Reminder, reminders, tournaments};
use crate::model::tournament::Milestone;
use crate::model::{
    Activity, ChannelId, Clock, GameId, GuildId, MessageId, Session, Shard, Sleep, TournamentId,
    UserId, Wait,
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
    Announced(TournamentId, Milestone),
    /// For this long a board has been waiting to be painted, so its clock must wait too.
    BoardBehind(GameId, Duration),
    BoardCaughtUp(GameId),
    /// A board cannot be painted, or its reminder sent, for this reason.
    OutOfReach(GameId, Sleep),
    /// A private board did not reach an entrant of this tournament, or the player of this run.
    Unanswered(GameId),
    /// Discord showed a new game's board to its opener alone.
    ForcedPrivate(GameId),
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
    match event {
        Event::Posted(game, message) => posted(live, game, message),
        Event::Reminded(reminder, message) => reminders::sent(live, reminder, message),
        Event::Announced(id, milestone) => tournaments::announced(live, id, milestone),
        Event::BoardBehind(game, late) => {
            let since = live.now() - late;
            live.adjust_clock(game, |clock| clock.hold(since));
        }
        Event::BoardCaughtUp(game) => release_clock(live, game),
        Event::OutOfReach(game, why) => out_of_reach(live, game, why),
        Event::Unanswered(id) => unanswered(live, id),
        Event::ForcedPrivate(game) => {
            live.update(game, Session::make_private);
            live.notify(Notice::Paint(game));
        }
        Event::ChannelDeleted(channel) => {
            for game in live.ids_where(|activity| activity.place().channel == channel) {
                abandon(live, game);
            }
            live.write(Write::Post(PostWrite::ChannelLost(channel)));
        }
        Event::Thread { channel, shut } => thread_changed(live, channel, shut),
        Event::GuildUnavailable(guild) => live.absences.begin(guild, Absence::Outage, live.now()),
        Event::GuildJoined(guild) => {
            end_absence(live, guild);
            if !live.guilds.settings(Some(guild)).joined {
                live.write(Write::GuildJoined(guild));
            }
        }
        Event::GuildRemoved(guild) => {
            live.absences.end(guild);
            for game in live.ids_where(|activity| activity.place().guild() == Some(guild)) {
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
    let noted = live.edit_activity(game, |activity| activity.shown_in(Some(message)));
    if noted.is_ok() && has_started(live) && !had_started {
        live.notify(Notice::Paint(game));
    }
}

fn out_of_reach(live: &mut LiveGames, game: GameId, why: Sleep) {
    release_clock(live, game);
    live.update_activity(game, |activity| {
        let board = activity.board_mut();
        // A game that was never seen is left to expire, and a lock outweighs any other cause.
        if board.message.is_some() && board.asleep != Some(Sleep::Locked) {
            board.asleep = Some(why);
        }
    });
}

/// Nobody can play a heat without answers, so it sleeps until someone asks for a board again.
fn unanswered(live: &mut LiveGames, id: GameId) {
    let Ok(channel) = live.activity(id).map(|activity| activity.place().channel) else { return };
    if let Some(tournament) = live.tournament_in(channel)
        && tournament.wait() == Some(Wait::Turn)
    {
        let id = tournament.id.number();
        out_of_reach(live, id, Sleep::Unanswered);
        live.adjust_clock(id, Clock::keep_enough_after_outage);
        live.notify(Notice::Paint(id));
    }
}

fn thread_changed(live: &mut LiveGames, thread: ChannelId, shut: Option<Sleep>) {
    let changed = live.in_channel(thread).filter(|activity| activity.board().asleep != shut);
    let changed: Vec<GameId> = changed.map(Activity::number).collect();
    for game in changed {
        live.update_activity(game, |activity| activity.board_mut().asleep = shut);
        if shut.is_none() {
            live.notify(Notice::Paint(game));
        }
    }
}

/// A server that is missing from its shard's list may have removed the bot while it was away.
fn guilds_listed(live: &mut LiveGames, shard: Shard, listed: Vec<GuildId>) {
    let missing: Vec<GuildId> =
        live.guilds.joined().filter(|guild| shard.has(*guild) && !listed.contains(guild)).collect();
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
    for id in live.ids_where(|activity| activity.place().guild() == Some(guild)) {
        live.adjust_clock(id, |clock| {
            *clock = clock.restarted(since, now);
            clock.release(now);
        });
        if live.activity(id).is_ok_and(|activity| activity.wait() == Some(Wait::Turn)) {
            live.notify(Notice::Paint(id));
        }
    }
}

fn release_clock(live: &mut LiveGames, game: GameId) {
    let now = live.now();
    live.adjust_clock(game, |clock| clock.release(now));
}

/// Takes a person out of every game, and deletes them everywhere.
pub fn erase(live: &mut LiveGames, user: UserId) {
    let names_them =
        |session: &Session| session.meta.seat_of(user).is_some() || session.meta.is_opener(user);
    for game in live.ids_where(|activity| activity.session().is_some_and(names_them)) {
        live.update(game, |session| session.erase(user));
        live.notify(Notice::Paint(game));
    }
    tournaments::erase(live, user);
    live.cooldowns.forget_invitee(user);
    live.write(Write::Erase(user));
}

/// Closes a game whose board can never be painted again.
pub fn abandon(live: &mut LiveGames, game: GameId) {
    // Refused if it ended earlier in this batch.
    if live.edit_activity(game, |activity| activity.close(Closing::ChannelGone)).is_ok() {
        live.notify(Notice::Forget(game));
    }
}
