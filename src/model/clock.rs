//! How long a game waits. Pure, given the time.

use std::time::Duration;

use super::Pace;
use crate::text::Moment;

const LOBBY_TIME: Duration = Duration::from_secs(5 * 60);
const TIME_FOR_A_JOIN: Duration = Duration::from_secs(2 * 60);
const LONGEST_LOBBY: Duration = Duration::from_secs(15 * 60);
const LOBBY_WARNING: Duration = Duration::from_secs(60);
const IDLE_TIME: Duration = Duration::from_secs(10 * 60);
pub const SLOW_TIME: Duration = Duration::from_secs(24 * 60 * 60);
/// A slow game warns this long before its time is up.
pub(super) const LAST_CALL: Duration = Duration::from_secs(2 * 60 * 60);
/// How often a slow game tries again to ping a mover whom it could not reach.
pub const TO_PING_ASLEEP: Duration = Duration::from_secs(60 * 60);
const ASLEEP_TIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// After an outage everyone gets at least this long, or their whole limit if that is less.
const LEAST_AFTER_OUTAGE: Duration = Duration::from_secs(60);
/// After a thread is opened again, a live game's mover gets at least this long.
const LEAST_AFTER_REOPENING: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Lobby,
    /// For the only person, or for anyone at all.
    Idle,
    /// For one of several people, or for the entrants of a heat.
    Turn,
    /// For the board to be within everyone's reach again.
    Asleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub wait: Wait,
    pub pace: Pace,
    pub deadline: Moment,
    /// When whoever it waits for is warned, unless they have been. In a slow game, when to look
    /// whether a ping is due.
    pub warning: Option<Moment>,
    pub limit: Duration,
    /// Since when it has stood still, because its board is behind or its server is absent.
    held_since: Option<Moment>,
    /// While its thread is closed, what was left of the wait for a move.
    pub kept: Option<Duration>,
}

/// What outlives a restart. A short wait starts afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SavedClock {
    /// What was left of a long wait.
    pub left: Option<Duration>,
    /// See [`Clock::kept`].
    pub kept: Option<Duration>,
}

impl Clock {
    /// `turn_time` is the length of a live [`Wait::Turn`].
    pub fn start(wait: Wait, pace: Pace, turn_time: Duration, now: Moment) -> Self {
        // How long it runs, and how long before the end it warns.
        let (limit, notice) = match (wait, pace) {
            (Wait::Asleep, Pace::Live) => (ASLEEP_TIME, None),
            // A ping that gets through wakes it.
            (Wait::Asleep, Pace::Slow) => (ASLEEP_TIME, Some(ASLEEP_TIME - TO_PING_ASLEEP)),
            (Wait::Lobby, Pace::Live) => (LOBBY_TIME, Some(LOBBY_WARNING)),
            (Wait::Idle, Pace::Live) => (IDLE_TIME, Some(IDLE_TIME / 2)),
            (Wait::Turn, Pace::Live) => (turn_time, Some(turn_time / 2)),
            (Wait::Lobby, Pace::Slow) => (SLOW_TIME, Some(LAST_CALL)),
            // The first ping may be due at once.
            (Wait::Idle | Wait::Turn, Pace::Slow) => (SLOW_TIME, Some(SLOW_TIME)),
        };
        let deadline = now + limit;
        let warning = notice.map(|notice| deadline - notice);
        Self { wait, pace, deadline, warning, limit, held_since: None, kept: None }
    }

    /// Gives a lobby more time, and a new warning before the end of it.
    pub fn extend(&mut self) {
        let more = TIME_FOR_A_JOIN.min(LONGEST_LOBBY.saturating_sub(self.limit));
        if !more.is_zero() {
            self.limit += more;
            self.deadline = self.deadline + more;
            self.warning = Some(self.deadline - LOBBY_WARNING);
        }
    }

    /// When the clock next needs attention, unless it is held.
    pub fn alarm(self) -> Option<Moment> {
        self.held_since.is_none().then(|| self.warning.unwrap_or(self.deadline).min(self.deadline))
    }

    /// Whether the wait is too long to start afresh at every restart.
    pub fn is_long(self) -> bool {
        self.limit > IDLE_TIME
    }

    /// What is left at `now`, if the wait is a long one.
    pub fn long_time_left(self, now: Moment) -> Option<Duration> {
        self.is_long().then(|| self.time_left(now))
    }

    pub fn saved(self, now: Moment) -> SavedClock {
        SavedClock { left: self.long_time_left(now), kept: self.kept }
    }

    /// For a new clock, after a restart.
    pub fn resume(&mut self, saved: SavedClock, now: Moment) {
        self.kept = saved.kept;
        if let Some(left) = saved.left {
            *self = self.with_time_left(left, now);
        }
    }

    fn time_left(self, now: Moment) -> Duration {
        self.deadline - self.held_since.unwrap_or(now)
    }

    /// For a new clock whose thread has just been closed or opened. The wait for the move goes on
    /// from where `before` had it, or else a thread's owner could stall for ever.
    pub fn carry_on_from(&mut self, before: Self, now: Moment) {
        match (before.wait, self.wait, before.kept) {
            (Wait::Turn | Wait::Idle, Wait::Asleep, _) => self.kept = Some(before.time_left(now)),
            (Wait::Asleep, Wait::Turn | Wait::Idle, Some(kept)) => {
                let least = if self.pace == Pace::Slow { LAST_CALL } else { LEAST_AFTER_REOPENING };
                let left = kept.max(least).min(self.limit);
                self.deadline = now + left;
                // Past half time, a live game's reminder has been given.
                if self.pace == Pace::Live {
                    let until_half_time = left.checked_sub(self.limit / 2);
                    self.warning = self.warning.and(until_half_time).map(|time| now + time);
                }
            }
            _ => {}
        }
    }

    /// For a sleeping clock, so that whoever was cut off can still use what it has kept.
    pub fn keep_enough_after_outage(&mut self) {
        self.kept = self.kept.map(|kept| kept.max(LEAST_AFTER_OUTAGE));
    }

    /// The clock with `left` to run from `now`, though never so little that nobody could use it.
    #[must_use]
    pub fn with_time_left(self, left: Duration, now: Moment) -> Self {
        let left = left.clamp(LEAST_AFTER_OUTAGE.min(self.limit), self.limit);
        let warning =
            self.warning.map(|warning| now + left.saturating_sub(self.deadline - warning));
        Self { deadline: now + left, warning, held_since: self.held_since.map(|_| now), ..self }
    }

    /// The clock with the time from `stopped` to `now` given back.
    #[must_use]
    pub fn restarted(self, stopped: Moment, now: Moment) -> Self {
        self.with_time_left(self.deadline - self.held_since.unwrap_or(stopped).min(stopped), now)
    }

    pub fn is_held(self) -> bool {
        self.held_since.is_some()
    }

    /// A sleeping game is never held, so that it always ends.
    pub fn hold(&mut self, since: Moment) {
        if self.wait != Wait::Asleep {
            self.held_since.get_or_insert(since);
        }
    }

    /// Lets a held clock run on from where it stood.
    pub fn release(&mut self, now: Moment) {
        if let Some(since) = self.held_since.take() {
            self.shift(now.0.saturating_sub(since.0).max(0));
        }
    }

    /// Moves all its moments by this many milliseconds.
    pub fn shift(&mut self, by: i64) {
        let shifted = |moment: Moment| Moment(moment.0.saturating_add(by));
        self.warning = self.warning.map(shifted);
        self.held_since = self.held_since.map(shifted);
        self.deadline = shifted(self.deadline);
    }
}
