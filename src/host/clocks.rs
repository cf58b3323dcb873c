//! What happens when a clock is due: a reminder, and the rules' penalty at the end. Pure.

use super::events::abandon;
use super::live::LiveGames;
use super::{Notice, reminders, tournaments};
use crate::model::{GameId, Refusal, Session, Wait};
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
        reminders::warn(live, id);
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
