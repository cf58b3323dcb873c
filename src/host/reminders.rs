//! Reminding people of a clock, and taking the reminder back. Pure.

use std::time::Duration;

use super::live::LiveGames;
use super::{Notice, Reminder, ReminderKind};
use crate::model::{
    Activity, GameId, MessageId, Pace, Ping, Reach, SLOW_TIME, Sleep, TO_PING_ASLEEP, UserId, Wait,
};
use crate::text::Moment;

/// A ping that Discord has not taken by then is sent again.
const TO_PING: Duration = Duration::from_secs(10 * 60);

/// Serves a clock's warning.
pub fn warn(live: &mut LiveGames, id: GameId) {
    let Some(clock) = live.activity(id).ok().and_then(Activity::clock) else { return };
    match (clock.wait, clock.pace) {
        (Wait::Lobby, _) => remind_once(live, id, ReminderKind::Lobby),
        (_, Pace::Live) => remind_once(live, id, ReminderKind::HalfTime),
        (Wait::Asleep, Pace::Slow) => ping_to_wake(live, id),
        (_, Pace::Slow) => ping_if_due(live, id),
    }
}

fn remind_once(live: &mut LiveGames, id: GameId, kind: ReminderKind) {
    look_for_board(live, id);
    if let Ok(activity) = live.activity(id)
        && activity.board().reminder.is_none()
        && let Some(person) = activity.keeping_others_waiting()
        && let Some(reminder) = reminder(activity, kind, person.id)
    {
        live.notify(Notice::Remind(reminder));
    }
    live.adjust_clock(id, |clock| clock.warning = None);
}

fn ping_if_due(live: &mut LiveGames, id: GameId) {
    let now = live.now();
    let look_again = match live.activity(id).ok().and_then(|game| next_ping(game, now)) {
        None => None,
        Some((_, due)) if due > now => Some(due),
        Some((ping, _)) => {
            live.notify(Notice::Remind(ping));
            Some(now + TO_PING)
        }
    };
    live.adjust_clock(id, |clock| clock.warning = look_again);
}

/// Tries again to tell a mover who could not be reached. Nobody else is about to wake a slow game.
fn ping_to_wake(live: &mut LiveGames, id: GameId) {
    let now = live.now();
    let Ok(game) = live.activity(id) else { return };
    let mut look_again = None;
    if game.board().asleep == Some(Sleep::Unseen)
        && let Some((ping, _)) = next_ping(game, now)
        && let ReminderKind::Slow(Ping::Turn, _) = ping.kind
    {
        live.notify(Notice::Remind(Reminder { deadline: now + SLOW_TIME, ..ping }));
        look_again = Some(now + TO_PING_ASLEEP);
    }
    live.adjust_clock(id, |clock| clock.warning = look_again);
}

/// A slow game's next ping, and from when it is due.
fn next_ping(game: &Activity, now: Moment) -> Option<(Reminder, Moment)> {
    let session = game.session()?;
    let mover = session.mover()?.id;
    let (ping, due) = session.meta.pings.next(mover, game.clock()?.deadline, now)?;
    Some((reminder(game, ReminderKind::Slow(ping, session.spec), mover)?, due))
}

/// Silence may mean that the board was deleted. Painting it finds out, and posts it again.
fn look_for_board(live: &mut LiveGames, id: GameId) {
    if live.activity(id).is_ok_and(|activity| activity.reach() == Reach::Channel) {
        live.notify(Notice::Paint(id));
    }
}

fn reminder(activity: &Activity, kind: ReminderKind, user: UserId) -> Option<Reminder> {
    Some(Reminder {
        kind,
        game: activity.number(),
        version: activity.clock_version(),
        place: activity.place(),
        board: activity.board().message?,
        user,
        deadline: activity.clock()?.deadline,
        language: activity.language(),
    })
}

/// The reminder went out as `message`. One that a move has overtaken is taken back at once.
pub fn sent(live: &mut LiveGames, reminder: Reminder, message: MessageId) {
    let id = reminder.game;
    if !live.activity(id).is_ok_and(|activity| is_wanted(activity, reminder)) {
        return live.notify(Notice::Unremind(reminder.place, message));
    }
    take_back(live, id);
    if let ReminderKind::Slow(ping, _) = reminder.kind {
        // The bot can post there, and a post opens an archived thread.
        live.update(id, |session| {
            _ = session.meta.board.asleep.take_if(|why| *why != Sleep::Locked)
        });
        live.update(id, |session| session.meta.pings.last = Some(ping));
        look_for_board(live, id);
    }
    live.update_activity(id, |activity| activity.board_mut().reminder = Some(message));
}

fn is_wanted(activity: &Activity, reminder: Reminder) -> bool {
    let is_needless = match (reminder.kind, activity.session()) {
        (ReminderKind::Slow(ping, _), Some(session)) => session.meta.pings.last >= Some(ping),
        _ => false,
    };
    activity.clock_version() == reminder.version && !is_needless
}

fn take_back(live: &mut LiveGames, id: GameId) {
    let Ok(activity) = live.activity(id) else { return };
    if let Some(message) = activity.board().reminder {
        live.notify(Notice::Unremind(activity.place(), message));
        live.update_activity(id, |activity| activity.board_mut().reminder = None);
    }
}

/// A game's board is the answer to `user`, who therefore needs no ping about it for now.
pub fn note_playing(live: &mut LiveGames, game: GameId, user: UserId) {
    let now = live.now();
    let Ok(session) = live.session(game) else { return };
    if session.meta.pace == Pace::Live || !session.seats(user) {
        return;
    }
    let is_mover = session.mover().is_some_and(|mover| mover.id == user);
    // Whoever has only accepted may have gone again.
    if session.dice_thrown() > 0 {
        live.update(game, |session| _ = session.meta.pings.played_at.insert(user, now));
    }
    if is_mover {
        take_back(live, game);
        live.update(game, |session| _ = session.meta.pings.last.get_or_insert(Ping::Turn));
    }
}
