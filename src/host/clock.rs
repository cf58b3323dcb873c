//! How long a game waits, and what happens then. Pure, given the time.

use std::time::Duration;

use super::session::Session;
use crate::model::{Moment, Sleep};
use crate::rules::{Closing, Entry, Illegal};

pub const DEFAULT_TURN_TIME: Duration = Duration::from_secs(60);
const GATHERING_TIME: Duration = Duration::from_secs(5 * 60);
const IDLE_TIME: Duration = Duration::from_secs(10 * 60);
const ASLEEP_TIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// After an outage everyone gets at least this long, or their whole limit if that is less.
const LEAST_AFTER_OUTAGE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Gathering,
    /// For the only person, or for anyone at all.
    Idle,
    /// For one of several people.
    Turn,
    /// For an archived or locked thread to open again.
    Asleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub wait: Wait,
    pub deadline: Moment,
    pub half_time: Option<Moment>,
    limit: Duration,
}

impl Clock {
    pub fn start(wait: Wait, turn_time: Duration, now: Moment) -> Self {
        let limit = match wait {
            Wait::Gathering => GATHERING_TIME,
            Wait::Idle => IDLE_TIME,
            Wait::Turn => turn_time,
            Wait::Asleep => ASLEEP_TIME,
        };
        Self {
            wait,
            deadline: now + limit,
            half_time: matches!(wait, Wait::Turn | Wait::Idle).then(|| now + limit / 2),
            limit,
        }
    }

    /// When the clock next needs attention.
    pub fn alarm(self) -> Moment {
        self.half_time.unwrap_or(self.deadline)
    }

    /// The clock with the time from `stopped` to `now` given back.
    #[must_use]
    pub fn restarted(self, stopped: Moment, now: Moment) -> Self {
        let left = (self.deadline - stopped).clamp(LEAST_AFTER_OUTAGE.min(self.limit), self.limit);
        let half_time = self.half_time.map(|_| now + left.saturating_sub(self.limit / 2));
        Self { deadline: now + left, half_time, ..self }
    }
}

impl Session {
    pub fn wait(&self) -> Option<Wait> {
        self.is_live().then(|| match &self.play {
            None => Wait::Gathering,
            Some(_) if self.meta.asleep.is_some() => Wait::Asleep,
            Some(play) if play.roster().people_playing() > 1 && !self.is_open_to_anyone() => {
                Wait::Turn
            }
            Some(_) => Wait::Idle,
        })
    }

    fn could_play_on_alone(&self) -> bool {
        self.meta.asleep == Some(Sleep::Archived)
            && self.play.as_ref().is_some_and(|play| play.roster().people_playing() == 1)
    }

    /// Does what the rules say when the time is up.
    pub fn time_out(&mut self, wait: Wait) -> Result<(), Illegal> {
        let on_turn = self.step().and_then(|step| step.on_turn());
        let seat = match (wait, on_turn) {
            // Otherwise archiving one's own thread would be a way out of a loss.
            (Wait::Asleep, Some(seat)) if self.could_play_on_alone() => {
                return self.enter(Entry::Idle(seat));
            }
            (Wait::Asleep, _) => return self.close(Closing::ChannelGone),
            (Wait::Gathering, _) | (_, None) => return self.close(Closing::Expired),
            (Wait::Idle, Some(seat)) => return self.enter(Entry::Idle(seat)),
            (Wait::Turn, Some(seat)) => seat,
        };
        let moves = self.play.as_ref().map(|play| play.clock_moves()).unwrap_or_default();
        self.enter(Entry::Timeout(seat))?;
        for chosen in moves {
            let still_playing =
                self.play.as_ref().is_some_and(|play| play.roster().is_playing(seat));
            if still_playing && self.is_live() {
                self.enter(Entry::Clock(seat, chosen))?;
            }
        }
        Ok(())
    }
}
