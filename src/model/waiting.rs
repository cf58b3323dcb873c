//! What a game waits for.

use super::{GameMeta, Pace, Phase, Reach, Sleep, Wait};
use crate::games::Play;
use crate::rules::{Mover, Step};

/// What the clock is for, unless the game is over.
pub(super) fn wait(meta: &GameMeta, phase: &Phase) -> Option<Wait> {
    let play = match phase {
        Phase::Lobby(_) => return Some(Wait::Lobby),
        Phase::Started(progress) => progress.play(),
        Phase::Closed(_) => return None,
    };
    match play.step() {
        Step::Over => None,
        _ if is_asleep(meta, play) => Some(Wait::Asleep),
        Step::Decide(Mover::Anyone) => Some(Wait::Idle),
        _ if play.roster().people_playing() > 1 => Some(Wait::Turn),
        _ => Some(Wait::Idle),
    }
}

fn is_asleep(meta: &GameMeta, play: &dyn Play) -> bool {
    match meta.board.asleep {
        None => false,
        Some(Sleep::Locked) => true,
        // A thread is archived for being quiet, as a slow game's is bound to be.
        Some(Sleep::Archived) if meta.pace == Pace::Slow => false,
        // Tokens run out whenever people walk away, which must not spare them a loss.
        Some(_) if meta.reach() == Reach::Token => passes_between_people(meta, play),
        Some(Sleep::Archived | Sleep::Unseen | Sleep::Unanswered) => true,
    }
}

/// Whether the turn can come to someone by another person's doing, and so without their knowing.
fn passes_between_people(meta: &GameMeta, play: &dyn Play) -> bool {
    let people = meta.seated().filter(|&(seat, _)| !meta.is_computer(seat));
    play.step().on_turn().is_some() && people.count() > 1
}
