//! What a game waits for, and what happens when the wait is over.

use super::Session;
use crate::model::{Lobby, Pace, Person, Phase, Progress, Reach, Sleep, Version, Wait};
use crate::rules::{Closing, Entry, Illegal, Mover, Seat, Step};

impl Session {
    pub fn keeping_others_waiting(&self) -> Option<&Person> {
        match self.phase {
            Phase::Lobby(Lobby::Open(_) | Lobby::Rematch(_))
                if self.meta.present().count() >= 2 =>
            {
                self.meta.opener.as_ref()
            }
            _ if self.wait() == Some(Wait::Turn) => self.mover(),
            _ => None,
        }
    }

    /// What the clock is for, unless the game is over.
    pub fn wait(&self) -> Option<Wait> {
        let play = match &self.phase {
            Phase::Lobby(_) => return Some(Wait::Lobby),
            Phase::Started(progress) => progress.play(),
            Phase::Closed(_) => return None,
        };
        match play.step() {
            Step::Over => None,
            _ if self.is_asleep() => Some(Wait::Asleep),
            Step::Decide(Mover::Anyone) => Some(Wait::Idle),
            _ if play.roster().people_playing() > 1 => Some(Wait::Turn),
            _ => Some(Wait::Idle),
        }
    }

    fn is_asleep(&self) -> bool {
        let meta = &self.meta;
        match meta.board.asleep {
            None => false,
            Some(Sleep::Locked) => true,
            // A thread is archived for being quiet, as a slow game's is bound to be.
            Some(Sleep::Archived) if meta.pace == Pace::Slow => false,
            // Tokens run out whenever people walk away, which must not spare them a loss.
            Some(_) if meta.reach() == Reach::Token => self.passes_between_people(),
            Some(Sleep::Archived | Sleep::Unseen | Sleep::Unanswered) => true,
        }
    }

    /// Whether the turn can come to someone by another person's doing, and so without their knowing.
    fn passes_between_people(&self) -> bool {
        let people = self.meta.seated().filter(|&(seat, _)| !self.meta.is_computer(seat));
        !self.is_open_to_anyone() && people.count() > 1
    }

    /// Changes whenever the clock is to start afresh: at each move, or in a slow game each turn.
    pub fn clock_version(&self) -> Version {
        match self.meta.pace {
            Pace::Live => self.version(),
            Pace::Slow => Version(self.progress().map_or(0, Progress::turn)),
        }
    }

    /// Does what the rules say when the time is up.
    pub fn time_out(&mut self) -> Result<(), Illegal> {
        let on_turn = self.play().and_then(|play| play.step().on_turn());
        let is_alone = self.play().is_some_and(|play| play.roster().people_playing() == 1);
        match (self.wait(), on_turn) {
            // Otherwise archiving one's own thread would be a way out of a loss.
            (Some(Wait::Asleep), Some(seat))
                if is_alone && self.meta.board.asleep == Some(Sleep::Archived) =>
            {
                self.enter(Entry::Idle(seat))
            }
            (Some(Wait::Asleep), _) => self.close(Closing::ChannelGone),
            (Some(Wait::Idle), Some(seat)) => self.enter(Entry::Idle(seat)),
            (Some(Wait::Turn), Some(seat)) => self.miss_turn(seat),
            _ => self.close(Closing::Expired),
        }
    }

    fn miss_turn(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.enter(Entry::Timeout(seat))?;
        // Another person is playing, so the turn comes to them before it could come round again.
        while let Some(play) = self.play()
            && play.step().on_turn() == Some(seat)
            && let Some(chosen) = play.clock_moves().into_iter().next()
        {
            self.enter(Entry::Clock(seat, chosen))?;
        }
        Ok(())
    }
}
