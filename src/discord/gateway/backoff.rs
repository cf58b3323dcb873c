//! How long a shard rests before it connects again.

use std::time::Duration;

const FIRST_PAUSE: Duration = Duration::from_secs(5);
/// Per shard, so that all of them together stay far below the day's identifies.
const LONGEST_PAUSE: Duration = Duration::from_secs(5 * 60);
/// A connection that lasts this long is forgiven the drops before it.
const STABLE: Duration = Duration::from_secs(10 * 60);
const DROPS_FORGIVEN: u32 = 5;
/// A resume that fails is followed at once by one more try.
const FAILURES_FORGIVEN: u32 = 1;

/// How far a connection got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    Nothing,
    /// It was answered, but not with a greeting that can be used.
    Socket,
    Greeting,
    /// It carried events for this long.
    Session(Duration),
}

#[derive(Debug, Default)]
pub struct Backoff {
    /// Connections in a row that never got a session, and those of them that had a socket.
    failures: u32,
    rejections: u32,
    /// Sessions in a row that did not last.
    drops: u32,
}

impl Backoff {
    pub fn pause_after(&mut self, reached: Reached, shards: u32) -> Duration {
        let strikes = match reached {
            // Failing to connect at all spends nothing, so it needs no growing rest.
            Reached::Nothing => {
                self.failures += 1;
                u32::from(self.failures > FAILURES_FORGIVEN)
            }
            Reached::Socket | Reached::Greeting => {
                self.failures += 1;
                self.rejections += 1;
                self.rejections.saturating_sub(FAILURES_FORGIVEN)
            }
            Reached::Session(lasted) => {
                *self = Self {
                    drops: if lasted < STABLE { self.drops + 1 } else { 0 },
                    ..Self::default()
                };
                self.drops.saturating_sub(DROPS_FORGIVEN)
            }
        };
        let Some(doublings) = strikes.checked_sub(1) else { return Duration::ZERO };
        (FIRST_PAUSE * (1 << doublings.min(20))).min(LONGEST_PAUSE * shards)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_rejections_or_drops_spends_under_a_third_of_the_identifies() {
        for reached in [Reached::Socket, Reached::Greeting, Reached::Session(Duration::ZERO)] {
            let mut backoff = Backoff::default();
            let rests: Vec<Duration> = (0..333).map(|_| backoff.pause_after(reached, 1)).collect();
            assert!(
                rests[0].is_zero() && rests.iter().sum::<Duration>() > Duration::from_secs(86_400)
            );
            assert!(backoff.pause_after(Reached::Session(STABLE), 1).is_zero());
        }
    }
}
