//! What happens when a clock is due: a reminder at half time, and the rules' penalty at the end. Pure.

use super::events::abandon;
use super::live::LiveGames;
use super::{Notice, Reminder, tournaments};
use crate::model::{GameId, Lobby, Person, Phase, Refusal, Session, Wait};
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
        let Some(game) = live.due_by(received_until) else { break };
        if let Some(since) = live.absent_since(game)
            && live.clock_of(game).is_some_and(|clock| clock.wait != Wait::Asleep)
        {
            live.adjust_clock_of(game, |clock| clock.hold(since));
            continue;
        }
        let Ok(session) = live.session(game) else {
            tournaments::run_clock(live, game);
            continue;
        };
        if session.clock.is_some_and(|clock| clock.deadline > received_until.min(live.now())) {
            remind(live, game);
        } else if session.meta.board.message.is_none() {
            // Its board never reached the channel, so nobody could have moved.
            abandon(live, game);
        } else if let Err(refusal) = live.edit(game, Session::time_out) {
            live.set_aside(game);
            broken.push((game, refusal));
        } else {
            live.notify(Notice::Paint(game));
        }
    }
    broken
}

fn remind(live: &mut LiveGames, game: GameId) {
    // Silence may mean that the board was deleted. Painting it finds out, and posts it again.
    live.notify(Notice::Paint(game));
    if let Some(reminder) = live.session(game).ok().and_then(reminder) {
        live.notify(Notice::Remind(reminder));
    }
    live.update(game, |session| session.adjust_clock(|clock| clock.warning = None));
}

/// `None` if there is nobody to remind, or a reminder stands already.
fn reminder(session: &Session) -> Option<Reminder> {
    let meta = &session.meta;
    if meta.board.reminder.is_some() {
        return None;
    }
    let clock = session.clock?;
    Some(Reminder {
        game: meta.id,
        version: session.version(),
        place: meta.place,
        board: meta.board.message?,
        user: keeping_others_waiting(session)?.id,
        deadline: clock.deadline,
        is_for_lobby: clock.wait == Wait::Lobby,
        language: meta.language,
    })
}

fn keeping_others_waiting(session: &Session) -> Option<&Person> {
    match session.phase() {
        Phase::Lobby(Lobby::Open(_) | Lobby::Rematch(_)) if session.meta.present().count() >= 2 => {
            session.meta.opener.as_ref()
        }
        _ if session.wait() == Some(Wait::Turn) => session.mover(),
        _ => None,
    }
}
