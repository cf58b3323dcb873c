//! What any request shows in passing: whether its server is up and its channel open, and the caller's newest name.

use crate::host::absences::Absence;
use crate::host::live::LiveGames;
use crate::host::{Caller, Notice, Response, events, reminders};
use crate::model::{Activity, GameId, Reach, Sleep};

pub fn note_caller(live: &mut LiveGames, caller: &Caller) {
    // An unlisted server can have the commands without the bot, so this tells nothing of one.
    if let Some(guild) = caller.place.guild()
        && live.absences.of(guild) == Some(Absence::Outage)
    {
        events::end_absence(live, guild);
    }
    let person = &caller.person;
    for game in live.ids_in(caller.place.channel) {
        let Ok(activity) = live.activity(game) else { continue };
        let is_renamed = activity.person(person.id).is_some_and(|known| known != person);
        let was_asleep = activity.board().asleep;
        let asleep = sleep_after(caller, activity);
        if was_asleep == Some(Sleep::Unseen) && activity.reach() == Reach::Channel {
            live.notify(Notice::Woken(game));
        }
        if was_asleep.is_some() && asleep.is_none() {
            live.notify(Notice::Paint(game));
        }
        if is_renamed || asleep != was_asleep {
            live.update_activity(game, |activity| {
                activity.board_mut().asleep = asleep;
                activity.rename(person);
            });
        }
    }
}

/// What follows from a board being the caller's answer.
pub fn note_answer(live: &mut LiveGames, caller: &Caller, answer: &Response<GameId>) {
    if let Response::Post(game) | Response::Update(game) = *answer {
        if live.activity(game).is_ok_and(awaits_a_token) {
            live.update_activity(game, |activity| activity.board_mut().asleep = None);
        }
        reminders::note_playing(live, game, caller.person.id);
    }
}

/// Whether its board is behind, and only an answer can bring it up to date.
pub(super) fn awaits_a_token(activity: &Activity) -> bool {
    activity.reach() == Reach::Token && activity.board().asleep == Some(Sleep::Unseen)
}

/// Whether a game still sleeps, given that this caller could reach it.
fn sleep_after(caller: &Caller, activity: &Activity) -> Option<Sleep> {
    let asleep = activity.board().asleep;
    // Only a moderator can act in a locked thread, so theirs is no sign that it is open.
    let is_moderator = caller.rights.manage_threads || caller.rights.manage_messages;
    let is_locked = caller.locked.unwrap_or(is_moderator && asleep == Some(Sleep::Locked));
    if is_locked {
        Some(Sleep::Locked)
    } else if activity.reach() == Reach::Token {
        asleep.and(Some(Sleep::Unseen))
    } else {
        asleep.filter(|&why| why == Sleep::Unanswered)
    }
}
