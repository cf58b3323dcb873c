//! What happens to a tournament without an entrant asking: clocks, events from Discord, and erasure.

use super::{close_heat_if_played, end, next_heat, ping, repaint, update};
use crate::host::Event;
use crate::host::live::LiveGames;
use crate::model::tournament::{Status, Tournament};
use crate::model::{Clock, GameId, Sleep, UserId, Wait};
use crate::rules::Closing;
use crate::text::say;
use crate::view::View;

/// Does what a tournament's clock is due for.
pub fn run_clock(live: &mut LiveGames, id: GameId) {
    match live.tournaments.get(id).and_then(|tournament| tournament.clock) {
        None => {}
        Some(Clock { warning: Some(_), deadline: when, .. }) => {
            update(live, id, |tournament| tournament.adjust_clock(|clock| clock.warning = None));
            ping(live, id, |tournament, link| {
                if tournament.entrants.len() < 2 {
                    return None;
                }
                let opener = tournament.opener.as_ref()?;
                Some(View {
                    notify: vec![opener.id],
                    ..View::remark(say!(LobbyWarning, when, link))
                })
            });
        }
        Some(Clock { wait: Wait::Turn, .. }) => {
            next_heat(live, id);
            repaint(live, id);
        }
        Some(_) => end(live, id, Status::Closed(Closing::Expired)),
    }
}

/// Takes in an event that may be of a tournament's message or channel.
pub fn apply_event(live: &mut LiveGames, event: &Event) {
    let now = live.now();
    let clock_time = live.clock_time();
    let tournaments_in = |live: &LiveGames, channel| {
        live.tournaments.ids_where(|tournament| tournament.place.channel == channel)
    };
    let gone = Status::Closed(Closing::ChannelGone);
    match *event {
        Event::Posted(id, message) => {
            update(live, id, |tournament| tournament.shown_in(Some(message)))
        }
        Event::BoardBehind(id, _) => {
            update(live, id, |tournament| tournament.adjust_clock(|clock| clock.hold(now)))
        }
        Event::BoardCaughtUp(id) => {
            update(live, id, |tournament| tournament.adjust_clock(|clock| clock.release(now)))
        }
        Event::OutOfReach(id, why) => update(live, id, |tournament| {
            tournament.set_asleep(true, clock_time);
            // Entrants may never have seen that the heat had begun, so it begins again.
            if why == Sleep::Unseen {
                tournament.adjust_clock(|clock| clock.kept = None);
            }
        }),
        Event::Thread { channel, shut } => {
            for id in tournaments_in(live, channel) {
                if shut.is_none()
                    && live.tournaments.get(id).is_some_and(|tournament| tournament.is_asleep)
                {
                    repaint(live, id);
                }
                update(live, id, |tournament| tournament.set_asleep(shut.is_some(), clock_time));
            }
        }
        Event::ChannelDeleted(channel) => {
            for id in tournaments_in(live, channel) {
                end(live, id, gone);
            }
        }
        Event::GuildRemoved(guild) => {
            for id in live.tournaments.ids_where(|tournament| tournament.place.guild == Some(guild))
            {
                end(live, id, gone);
            }
        }
        _ => {}
    }
}

pub fn erase(live: &mut LiveGames, user: UserId) {
    let is_theirs = |tournament: &Tournament| {
        tournament.entrant(user).is_some()
            || tournament.opener.as_ref().is_some_and(|opener| opener.id == user)
    };
    for id in live.tournaments.ids_where(is_theirs) {
        update(live, id, |tournament| tournament.remove(user));
        let Some(tournament) = live.tournaments.get(id) else { continue };
        if tournament.entrants.is_empty() {
            end(live, id, Status::Closed(Closing::CalledOff));
        } else {
            close_heat_if_played(live, id);
            repaint(live, id);
        }
    }
}
