//! What happens when a clock is due: a reminder at half time, and the rules' penalty at the end. Pure.

use super::events::abandon;
use super::live::LiveGames;
use super::{Notice, Reminder, tournaments};
use crate::model::{Activity, GameId, Refusal, Session, Wait};
use crate::text::Moment;

/// Serves up to `most` of the clocks that were due by `received_until`: a press that beat a later
/// one may still be on its way. Gives the games whose rules refused the clock.
pub fn run_due(
    live: &mut LiveGames,
    received_until: Moment,
    most: usize,
) -> Vec<(GameId, Refusal)> {
    let mut broken = Vec::new();
    for _ in 0..most {
        let Some(id) = live.due_by(received_until) else { break };
        if let Err(refusal) = run(live, id, received_until.min(live.now())) {
            live.set_aside(id);
            broken.push((id, refusal));
        }
    }
    broken
}

fn run(live: &mut LiveGames, id: GameId, now: Moment) -> Result<(), Refusal> {
    let activity = live.activity(id)?;
    let Some(clock) = activity.clock() else { return Ok(()) };
    let absent_since = activity.place().guild().and_then(|guild| live.absences.since(guild));
    if let Some(since) = absent_since
        && clock.wait != Wait::Asleep
    {
        live.adjust_clock(id, |clock| clock.hold(since));
    } else if clock.deadline > now {
        remind(live, id);
    } else if activity.board().message.is_none() {
        // Its board never reached the channel, so nobody could have moved.
        abandon(live, id);
    } else if let Some(tournament) = activity.tournament() {
        tournaments::time_out(live, tournament.id);
    } else {
        live.edit(id, Session::time_out)?;
        live.notify(Notice::Paint(id));
    }
    Ok(())
}

fn remind(live: &mut LiveGames, id: GameId) {
    // Silence may mean that the board was deleted. Painting it finds out, and posts it again.
    live.notify(Notice::Paint(id));
    if let Some(reminder) = live.activity(id).ok().and_then(reminder) {
        live.notify(Notice::Remind(reminder));
    }
    live.adjust_clock(id, |clock| clock.warning = None);
}

/// `None` if there is nobody to remind, or a reminder stands already.
fn reminder(activity: &Activity) -> Option<Reminder> {
    let board = activity.board();
    if board.reminder.is_some() {
        return None;
    }
    let clock = activity.clock()?;
    Some(Reminder {
        game: activity.number(),
        version: activity.clock_version(),
        place: activity.place(),
        board: board.message?,
        user: activity.keeping_others_waiting()?.id,
        deadline: clock.deadline,
        is_for_lobby: clock.wait == Wait::Lobby,
        language: activity.language(),
    })
}
