//! How long a game waits. Pure, given the time.

use std::time::Duration;

use super::Moment;

pub const DEFAULT_TURN_TIME: Duration = Duration::from_secs(60);
const LOBBY_TIME: Duration = Duration::from_secs(5 * 60);
const IDLE_TIME: Duration = Duration::from_secs(10 * 60);
const ASLEEP_TIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// After an outage everyone gets at least this long, or their whole limit if that is less.
const LEAST_AFTER_OUTAGE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Lobby,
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
            Wait::Lobby => LOBBY_TIME,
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
