//! What happens to the live games without a player asking: clocks, and news from Discord. Pure.

use super::live::LiveGames;
use super::{Notice, Reminder, contests};
use crate::model::{
    ChannelId, GameId, GuildId, Lobby, MessageId, Phase, Refusal, Session, Shard, Sleep, UserId,
    Wait,
};
use crate::rules::Closing;
use crate::store::Write;
use crate::text::Moment;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A game's board is now this message.
    Posted(GameId, MessageId),
    /// A reminder went out as this message.
    Reminded(Reminder, MessageId),
    /// For this long a board has been waiting to be painted, so its clock must wait too.
    BoardBehind(GameId, std::time::Duration),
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
    /// All the servers that a shard has.
    GuildsListed(Shard, Vec<GuildId>),
}

pub fn apply(live: &mut LiveGames, event: Event) {
    contests::apply_event(live, &event);
    match event {
        Event::Posted(game, message) => {
            let has_started =
                |live: &LiveGames| live.session(game).is_ok_and(|s| s.play().is_some());
            let had_started = has_started(live);
            if live.edit(game, |session| session.shown_in(Some(message))).is_ok()
                && has_started(live) != had_started
            {
                live.notify(Notice::Paint(game));
            }
        }
        Event::Reminded(reminder, message) => {
            if live
                .session(reminder.game)
                .is_ok_and(|session| session.version() == reminder.version)
            {
                live.update(reminder.game, |session| session.meta.reminder = Some(message));
            } else {
                live.notify(Notice::Unremind(reminder.place.channel, message));
            }
        }
        Event::BoardBehind(game, late) => {
            let since = Moment(live.now().0 - late.as_millis() as i64);
            live.update(game, |session| {
                session.clock.iter_mut().for_each(|clock| clock.hold(since))
            });
        }
        Event::BoardCaughtUp(game) => release(live, game),
        Event::OutOfReach(game, why) => {
            release(live, game);
            live.update(game, |session| {
                // A game that was never seen is left to expire, and a lock outweighs any other cause.
                if session.meta.message.is_some() && session.meta.asleep != Some(Sleep::Locked) {
                    session.meta.asleep = Some(why);
                }
            });
        }
        Event::ChannelDeleted(channel) => {
            live.ids_in(channel).into_iter().for_each(|game| abandon(live, game));
        }
        Event::Thread { channel, shut } => {
            let changed = live.in_channel(channel).filter(|session| session.meta.asleep != shut);
            for game in changed.map(|session| session.meta.id).collect::<Vec<_>>() {
                live.update(game, |session| session.meta.asleep = shut);
                if shut.is_none() {
                    live.notify(Notice::Paint(game));
                }
            }
        }
        Event::GuildJoined(guild) => {
            if !live.settings(Some(guild)).joined {
                live.write(Write::GuildJoined(guild));
            }
        }
        Event::GuildRemoved(guild) => {
            for game in live.games_where(|session| session.meta.place.guild == Some(guild)) {
                abandon(live, game);
            }
            live.write(Write::GuildRemoved(guild));
        }
        Event::GuildsListed(shard, guilds) => {
            let removed: Vec<GuildId> = live
                .joined_guilds()
                .filter(|guild| shard.has(*guild) && !guilds.contains(guild))
                .collect();
            removed.into_iter().for_each(|guild| apply(live, Event::GuildRemoved(guild)));
            guilds.into_iter().for_each(|guild| apply(live, Event::GuildJoined(guild)));
        }
    }
}

fn release(live: &mut LiveGames, game: GameId) {
    let now = live.now();
    live.update(game, |session| session.clock.iter_mut().for_each(|clock| clock.release(now)));
}

/// Takes a person out of every game, and deletes them everywhere.
pub fn erase(live: &mut LiveGames, user: UserId) {
    for game in live.games_where(|s| s.meta.seat_of(user).is_some() || s.meta.is_opener(user)) {
        live.update(game, |session| session.erase(user));
        // A run's board changes only in answer to a press.
        if live.session(game).is_ok_and(|session| session.meta.contest.is_none()) {
            live.notify(Notice::Paint(game));
        }
    }
    contests::erase(live, user);
    live.write(Write::Erase(user));
}

/// Closes a game whose board can never be painted again.
fn abandon(live: &mut LiveGames, game: GameId) {
    // Refused if it ended earlier in this batch.
    if live.edit(game, |session| session.close(Closing::ChannelGone)).is_ok() {
        live.notify(Notice::Forget(game));
    }
}

/// Serves up to `most` of the clocks that were due by `received_until`: a press that beat a later
/// one may still be on its way. Gives the games whose rules refused the clock.
pub fn run_due_clocks(
    live: &mut LiveGames,
    received_until: Moment,
    most: usize,
) -> Vec<(GameId, Refusal)> {
    let mut broken = Vec::new();
    for _ in 0..most {
        let Some(game) = live.due_by(received_until) else { break };
        let Ok(session) = live.session(game) else {
            contests::run_clock(live, game);
            continue;
        };
        if session.clock.is_some_and(|clock| clock.deadline > received_until.min(live.now())) {
            warn(live, game);
        } else if session.meta.message.is_none() {
            // Its board never reached the channel, so nobody could have moved.
            abandon(live, game);
        } else if let Err(refusal) = live.edit(game, |session| session.time_out()) {
            live.set_aside(game);
            broken.push((game, refusal));
        } else {
            live.notify(Notice::Paint(game));
        }
    }
    broken
}

fn warn(live: &mut LiveGames, game: GameId) {
    // Silence may mean that the board was deleted. Painting it finds out, and posts it again.
    live.notify(Notice::Paint(game));
    if let Some(reminder) = live.session(game).ok().and_then(reminder) {
        live.notify(Notice::Remind(reminder));
    }
    live.update(game, |session| session.clock.iter_mut().for_each(|clock| clock.warning = None));
}

fn reminder(session: &Session) -> Option<Reminder> {
    let (meta, clock) = (&session.meta, session.clock?);
    let person = match session.phase() {
        _ if meta.reminder.is_some() => None,
        Phase::Lobby(Lobby::Open(_) | Lobby::Rematch(_)) if meta.present().count() >= 2 => {
            meta.opener.as_ref()
        }
        _ => session.mover().filter(|_| clock.wait == Wait::Turn),
    };
    Some(Reminder {
        game: session.meta.id,
        version: session.version(),
        place: session.meta.place,
        board: session.meta.message?,
        user: person?.id,
        deadline: clock.deadline,
        is_for_lobby: clock.wait == Wait::Lobby,
        language: meta.language,
    })
}
