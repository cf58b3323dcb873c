//! A warning that could come with every press, said once a minute at most.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::discord::lock::lock;

const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Throttle(Mutex<Tally>);

#[derive(Default)]
struct Tally {
    since_warning: u32,
    warned_at: Option<Instant>,
}

impl Throttle {
    /// Counts one more. If a warning is due, gives how many there have been since the last.
    pub fn count(&self) -> Option<u32> {
        let mut tally = lock(&self.0);
        tally.since_warning += 1;
        if tally.warned_at.is_some_and(|then| then.elapsed() < BETWEEN_WARNINGS) {
            return None;
        }
        tally.warned_at = Some(Instant::now());
        Some(std::mem::take(&mut tally.since_warning))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn what_was_not_said_is_counted_in_the_next_warning() {
        let throttle = Throttle::default();
        assert_eq!([throttle.count(), throttle.count(), throttle.count()], [Some(1), None, None]);
        tokio::time::advance(BETWEEN_WARNINGS).await;
        assert_eq!(throttle.count(), Some(3));
    }
}
