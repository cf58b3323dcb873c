//! The machine's clock, which can be set, against one that cannot.

use std::time::{Duration, SystemTime};

use tokio::time::Instant;

use crate::text::Moment;

/// The two clocks never agree exactly.
const TOLERANCE_MS: i64 = 250;

/// The date and time of day. Nothing in the host reads them from anywhere else.
#[derive(Clone, Copy, Debug, Default)]
pub struct WallClock {
    shift_seconds: i32,
}

impl WallClock {
    /// The machine's clock, ahead or behind by this much, so that a test can choose the day.
    pub fn shifted(seconds: i32) -> Self {
        Self { shift_seconds: seconds }
    }

    pub fn now(self) -> Moment {
        let epoch = Moment(i64::from(self.shift_seconds) * 1000);
        epoch + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

/// Both clocks, read together.
#[derive(Clone, Copy, Debug)]
pub struct ClockReading {
    pub moment: Moment,
    pub instant: Instant,
}

impl ClockReading {
    pub fn take(clock: WallClock) -> Self {
        Self { moment: clock.now(), instant: Instant::now() }
    }

    /// By how many milliseconds the machine's clock was set since `earlier`, if it was.
    pub fn step_since(self, earlier: Self) -> Option<i64> {
        let step = self.moment.0 - (earlier.moment + (self.instant - earlier.instant)).0;
        (step.abs() > TOLERANCE_MS).then_some(step)
    }

    /// What the machine's clock, as it is set now, would have said at `instant`. It errs late,
    /// so that rounding never puts an instant before the reading that it followed.
    pub fn moment_at(self, instant: Instant) -> Moment {
        self.moment - (self.instant - instant) + Duration::from_millis(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_what_the_steady_clock_did_not_see() {
        let earlier = ClockReading { moment: Moment(0), instant: Instant::now() };
        let later = |ms| ClockReading {
            moment: Moment(earlier.moment.0 + ms),
            instant: earlier.instant + Duration::from_secs(2),
        };
        assert_eq!(
            [2010, -3_598_000, 7000].map(|ms| later(ms).step_since(earlier)),
            [None, Some(-3_600_000), Some(5000)]
        );
    }
}
