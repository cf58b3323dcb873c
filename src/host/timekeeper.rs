//! Sets each game's clock, and knows whether the clocks are running at all. Pure, given the time.

use std::time::Duration;

use crate::model::{Activity, Clock, GuildSettings, Sleep, Wait};
use crate::text::Moment;

/// A shorter outage leaves the deadlines on the boards close enough.
const WORTH_REPAINTING: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
enum State {
    NotStarted(Moment),
    Running,
    StoppedSince(Moment),
}

#[derive(Debug)]
pub struct Timekeeper {
    now: Moment,
    state: State,
}

/// A time for which the clocks stood still, and which has just ended.
#[derive(Clone, Copy, Debug)]
pub struct Pause {
    pub since: Moment,
    /// Whether the boards' deadlines are now wrong. After a crash, so may their last change be.
    pub outdates_boards: bool,
}

impl Timekeeper {
    pub fn new(now: Moment) -> Self {
        Self { now, state: State::NotStarted(now) }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn set_time(&mut self, now: Moment) {
        self.now = now;
    }

    /// The machine's clock was set forward by this many milliseconds, or back.
    pub fn shift_time(&mut self, by: i64) {
        self.now.0 += by;
        if let State::NotStarted(since) | State::StoppedSince(since) = &mut self.state {
            since.0 += by;
        }
    }

    /// The moment that the clocks have reached, which is earlier than now while they are stopped.
    pub fn reached(&self) -> Moment {
        match self.state {
            State::Running => self.now,
            State::NotStarted(since) | State::StoppedSince(since) => since,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running)
    }

    pub fn stop(&mut self) {
        if self.is_running() {
            self.state = State::StoppedSince(self.now);
        }
    }

    /// `None` if they were running already.
    pub fn start(&mut self) -> Option<Pause> {
        match std::mem::replace(&mut self.state, State::Running) {
            State::Running => None,
            State::NotStarted(since) => Some(Pause { since, outdates_boards: true }),
            State::StoppedSince(since) => {
                Some(Pause { since, outdates_boards: self.now - since >= WORTH_REPAINTING })
            }
        }
    }

    /// Starts a clock afresh. One that was held stays so, since its board is still behind.
    pub fn restart(&self, activity: &mut Activity, settings: &GuildSettings) {
        if activity.place().is_terminal() || !activity.has_board() {
            return;
        }
        let turn_time = activity.turn_time(settings);
        let was_held = activity.clock().is_some_and(Clock::is_held);
        *activity.clock_mut() =
            activity.wait().map(|wait| Clock::start(wait, activity.pace(), turn_time, self.now));
        if was_held {
            activity.adjust_clock(|clock| clock.hold(self.now));
        }
    }

    /// Sets the clock for what a change has left the game waiting for.
    pub fn follow_change(&self, before: &Activity, after: &mut Activity, settings: &GuildSettings) {
        if after.clock_version() != before.clock_version() {
            self.restart(after, settings);
        } else if after.wait() != before.wait() {
            self.restart(after, settings);
            // The ping went when the game fell asleep, and its deadline has moved.
            if let (Some(Wait::Asleep), Activity::Game(session)) = (before.wait(), &mut *after) {
                session.meta.pings.last = None;
            }
            // A mover whose board could not be painted may never have seen that it was their turn.
            if after.board().asleep != Some(Sleep::Unseen)
                && let Some(before) = before.clock()
            {
                after.adjust_clock(|clock| clock.carry_on_from(before, self.reached()));
            }
        }
    }
}
