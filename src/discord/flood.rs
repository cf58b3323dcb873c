//! Limits how fast one person can make the bot work.

use std::num::NonZeroU32;

use governor::clock::{Clock, DefaultClock};
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::model::UserId;

const BURST: NonZeroU32 = NonZeroU32::new(30).unwrap();
/// At each multiple of this, the people who have their whole burst back are forgotten.
const MANY_PEOPLE: usize = 1024;

type Limiter<C> =
    RateLimiter<UserId, HashMapStateStore<UserId>, C, NoOpMiddleware<<C as Clock>::Instant>>;

pub struct Flood<C: Clock = DefaultClock>(Limiter<C>);

impl<C: Clock> Flood<C> {
    pub fn new(per_second: NonZeroU32, clock: C) -> Self {
        let quota = Quota::per_second(per_second).allow_burst(BURST);
        Self(RateLimiter::hashmap_with_clock(quota, clock))
    }

    pub fn allows(&self, user: UserId) -> bool {
        if self.0.len().is_multiple_of(MANY_PEOPLE) {
            self.0.retain_recent();
        }
        self.0.check_key(&user).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use governor::clock::FakeRelativeClock;

    use super::*;

    const FIVE: NonZeroU32 = NonZeroU32::new(5).unwrap();

    #[test]
    fn allows_a_burst_and_then_the_rate() {
        let clock = FakeRelativeClock::default();
        let flood = Flood::new(FIVE, clock.clone());
        let allowed = |user| (0..100).map(|_| u32::from(flood.allows(UserId(user)))).sum::<u32>();
        assert_eq!(allowed(1), 30);
        assert_eq!(allowed(2), 30);
        clock.advance(Duration::from_secs(2));
        assert_eq!(allowed(1), 10);
    }

    #[test]
    fn forgets_people_who_have_stopped() {
        let clock = FakeRelativeClock::default();
        let flood = Flood::new(FIVE, clock.clone());
        for user in 0..100_000 {
            flood.allows(UserId(user));
            clock.advance(Duration::from_millis(10));
        }
        assert!(flood.0.len() <= MANY_PEOPLE);
    }
}
